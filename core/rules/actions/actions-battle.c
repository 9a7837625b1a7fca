/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/actions/aftermath.h"
#include "core/rules/actions/ground.h"
#include "core/rules/actions/muster.h"
#include "core/rules/table/add-ons.h"

#include <glib/gi18n-lib.h>

#define RECENT_BATTLES 500

static gboolean
read_losses (const OrbatUnit *unit, OrbatMuster *muster, JsonObject *source, GError **error)
{
  gboolean has_leader = orbat_kind_has_leader (unit->profile->kind);
  gboolean leader_lost = orbat_json_get_flag (source, "leader_lost");

  muster->cost = orbat_unit_get_cost (unit);
  muster->men = unit->men;
  muster->lost = orbat_json_get_int (source, "lost", 0);
  if (muster->lost > unit->men)
    return orbat_refuse (error, "lost", ORBAT_ERROR_CONDITION,
                         ngettext ("%s has %d model, so it cannot lose %d.",
                                   "%s has %d models, so it cannot lose %d.", unit->men),
                         unit->name, unit->men, muster->lost);
  if (leader_lost && !has_leader)
    return orbat_refuse (error, "leader_lost", ORBAT_ERROR_REFUSED,
                         _ ("%s is no officer, medic or observer, so it has no leader to lose."),
                         unit->name);
  if (leader_lost && !muster->lost)
    return orbat_refuse (error, "leader_lost", ORBAT_ERROR_REFUSED,
                         _ ("%s lost no models, so it cannot have lost its leader."), unit->name);

  muster->leader_lost = has_leader && (leader_lost || muster->lost == unit->men);
  muster->destroyed = muster->leader_lost || muster->lost == unit->men;
  return TRUE;
}

static gboolean
read_deeds (OrbatDraft *draft, const OrbatUnit *unit, OrbatMuster *muster, JsonObject *deeds,
            GError **error)
{
  JsonObjectIter iter;
  const char *id;
  JsonNode *node;

  if (!deeds || !ORBAT_USES (draft->campaign, EXPERIENCE))
    return TRUE;

  json_object_iter_init_ordered (&iter, deeds);
  while (json_object_iter_next_ordered (&iter, &id, &node)) {
    const OrbatDeed *deed = orbat_rule_set_find_deed (draft->campaign->rules, id);

    if (!deed)
      return orbat_refuse (error, "deeds", ORBAT_ERROR_INVALID, _ ("There is no deed “%s”."), id);
    if (!orbat_json_check_value (node, &(OrbatKey) ORBAT_COUNT_KEY (id, 0), error))
      return orbat_blame (error, 0, 0, orbat_deed_key (id));
    if (!json_node_get_int (node))
      continue;
    if (!orbat_deed_suits (deed, unit->profile->kind))
      return orbat_refuse (error, orbat_deed_key (id), ORBAT_ERROR_REFUSED,
                           _ ("%s is not the kind of unit that earns XP for “%s”."), unit->name,
                           id);
    orbat_muster_add_deed (muster, id, (int) json_node_get_int (node));
  }
  return TRUE;
}

static gboolean
read_donor (OrbatDraft *draft, const OrbatParty *party, const OrbatUnit *unit, JsonNode *reference,
            GHashTable *donors, GError **error)
{
  const OrbatUnit *donor;

  if (!reference || !ORBAT_USES (draft->campaign, CASUALTIES))
    return TRUE;
  if (!orbat_kind_has_crew (unit->profile->kind))
    return orbat_refuse (error, "donor", ORBAT_ERROR_REFUSED,
                         _ ("%s is no team or gun, so it takes no men from a donor."), unit->name);

  donor =
    orbat_draft_read_unit (draft, orbat_draft_edit_party_force (draft, party), reference, error);
  if (!donor)
    return orbat_blame (error, 0, 0, "donor");
  if (donor->profile->kind != ORBAT_KIND_SQUAD)
    return orbat_refuse (error, "donor", ORBAT_ERROR_REFUSED,
                         _ ("Only a squad can give men to a crew, and %s is not one."),
                         donor->name);

  g_hash_table_insert (donors, GINT_TO_POINTER (unit->id), GINT_TO_POINTER (donor->id));
  return TRUE;
}

/* Where the action lists no units, those of the plan fought. */
static void
settle_planned_units (OrbatDraft *draft, JsonObject *source, const OrbatParty *planned)
{
  if (!planned || draft->context->replay || orbat_json_has (source, "units"))
    return;

  for (guint i = 0; i < planned->muster->len; i++) {
    const OrbatMuster *muster = planned->muster->pdata[i];

    if (muster->unit)
      json_object_set_int_member (orbat_json_append_object (source, "units"), "unit", muster->unit);
  }
}

/* A game of this week that was never planned is the one that a kept muster waited for. */
static OrbatParty *
take_kept_muster (OrbatDraft *draft, const OrbatParty *party)
{
  const OrbatForce *force = orbat_campaign_get_force (draft->campaign, party->force);
  int week = draft->campaign->week;
  OrbatParty *kept;

  if (!force->kept->muster->len || orbat_json_get_int (draft->action, "week", week) != week)
    return NULL;

  kept = orbat_party_copy (force->kept);
  orbat_draft_drop_kept_muster (draft, party);
  return kept;
}

static gboolean
read_units (OrbatDraft *draft, OrbatParty *party, JsonObject *source, const OrbatBattle *plan,
            GHashTable *donors, GError **error)
{
  g_autoptr (OrbatParty) kept = plan ? NULL : take_kept_muster (draft, party);
  const OrbatParty *planned = plan ? orbat_battle_find_party (plan, party->force) : kept;

  if (plan && !planned && !orbat_json_get_flag (draft->action, "stand_ins"))
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("%s is not in the plan for battle %d."),
                       orbat_campaign_get_force (draft->campaign, party->force)->name, plan->id);

  settle_planned_units (draft, source, planned);
  for (guint i = 0; i < orbat_json_get_length (source, "units"); i++) {
    JsonObject *item = orbat_json_get_object_item (source, "units", i);
    const OrbatUnit *unit =
      orbat_draft_muster_unit (draft, party, orbat_json_get (item, "unit"), error);
    OrbatMuster *muster = unit ? party->muster->pdata[i] : NULL;

    if (!unit || !read_losses (unit, muster, item, error) ||
        !read_deeds (draft, unit, muster, orbat_json_get_object (item, "deeds"), error) ||
        !read_donor (draft, party, unit, orbat_json_get (item, "donor"), donors, error))
      return orbat_blame (error, party->force, orbat_json_get_int (item, "unit", 0), "unit");
    orbat_draft_take_dice (draft, item, unit->id);
  }
  return orbat_draft_read_line_up (draft, party, source, planned, error);
}

static gboolean
same_players (const OrbatBattle *a, const OrbatBattle *b)
{
  for (guint i = 0; i < a->parties->len; i++)
    if (!orbat_battle_find_party (b, ((const OrbatParty *) a->parties->pdata[i])->force))
      return FALSE;
  return a->parties->len == b->parties->len;
}

static void
warn_of_double_entry (OrbatDraft *draft, const OrbatBattle *battle)
{
  GPtrArray *battles = draft->campaign->battles;
  guint reach = ORBAT_DRAFT_FOLLOWS (draft, RECENT_DOUBLES) ? RECENT_BATTLES : G_MAXUINT;

  for (guint i = battles->len; *battle->date && i-- > 0 && battles->len - i <= reach;) {
    const OrbatBattle *other = battles->pdata[i];

    if (other != battle && other->state == ORBAT_BATTLE_FOUGHT &&
        g_str_equal (other->date, battle->date) && same_players (other, battle)) {
      ORBAT_TELL (draft, NULL, NULL, DOUBLE_ENTRY, .text = battle->date);
      return;
    }
  }
}

static void
warn_of_open_plan (OrbatDraft *draft, const OrbatBattle *battle)
{
  GPtrArray *battles = draft->campaign->battles;

  for (guint i = MAX (battles->len, RECENT_BATTLES) - RECENT_BATTLES; i < battles->len; i++) {
    const OrbatBattle *other = battles->pdata[i];

    if (orbat_battle_is_open (other) && same_players (other, battle))
      orbat_draft_tell_battle (draft, other, ORBAT_EFFECT_PLAN_LEFT_OPEN);
  }
}

static gboolean
record_battle (OrbatDraft *draft, GError **error)
{
  g_autoptr (GHashTable) donors = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();
  g_autoptr (OrbatBattle) battle = NULL;
  g_autoptr (OrbatBattle) plan = NULL; /* Held, since the battle takes its place. */

  if (orbat_json_has (draft->action, "plan")) {
    const OrbatBattle *open = orbat_draft_read_plan (draft, error);

    if (!open)
      return FALSE;
    plan = orbat_battle_ref (open);
  }
  if (draft->context->today && !orbat_json_has (draft->action, "date"))
    orbat_draft_settle_text (draft, draft->action, "date", draft->context->today);

  battle = orbat_draft_new_battle (draft, plan, error);
  if (!battle || !orbat_draft_read_sides (draft, battle, plan, sources, error) ||
      !orbat_draft_read_attack (draft, battle, plan, error))
    return FALSE;
  for (guint i = 0; i < sources->len; i++)
    if (!read_units (draft, battle->parties->pdata[i], sources->pdata[i], plan, donors, error))
      return orbat_blame (error, orbat_json_get_int (sources->pdata[i], "force", 0), 0, NULL);

  for (guint i = 0; i < sources->len; i++)
    orbat_battle_set_tale (battle, ((const OrbatParty *) battle->parties->pdata[i])->force,
                           orbat_json_get_text (sources->pdata[i], "story", ""));

  battle->state = ORBAT_BATTLE_FOUGHT;
  battle->sequence = ++draft->campaign->decided_battles;
  orbat_battle_set_add_ons (battle, orbat_campaign_get_battle_add_ons (draft->campaign, battle));
  battle->winner = orbat_json_get_int (draft->action, "winner", 0);
  orbat_draft_take_dice (draft, draft->action, 0);
  orbat_draft_put_battle (draft, orbat_battle_ref (battle), plan);
  orbat_draft_settle_battle (draft, battle, plan, donors);
  warn_of_double_entry (draft, battle);
  if (!plan && ORBAT_DRAFT_FOLLOWS (draft, OPEN_PLANS))
    warn_of_open_plan (draft, battle);
  return TRUE;
}

/* An account may be written at any time, even once the campaign has ended. */
static gboolean
tell_story (OrbatDraft *draft, GError **error)
{
  int id = orbat_json_get_int (draft->action, "battle", 0);
  const OrbatBattle *found = orbat_campaign_get_battle (draft->campaign, id);
  const OrbatForce *force = NULL;
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  OrbatBattle *battle;
  int teller = 0;

  if (!found)
    return orbat_refuse (error, "battle", ORBAT_ERROR_NOT_FOUND,
                         _ ("There is no battle with the id %d."), id);
  if (found->state != ORBAT_BATTLE_FOUGHT)
    return orbat_refuse (error, "battle", ORBAT_ERROR_REFUSED,
                         _ ("Battle %d has not been fought, so it can have no account."), id);
  if (orbat_json_has (draft->action, "force")) {
    force = orbat_draft_read_force (draft, draft->action, error);
    if (!force)
      return FALSE;
    if (!orbat_battle_find_party (found, force->id))
      return orbat_refuse (error, "force", ORBAT_ERROR_REFUSED,
                           _ ("%s did not fight in battle %d."), force->name, id);
    teller = force->id;
  }

  battle = orbat_draft_edit_battle (draft, found);
  orbat_battle_set_tale (battle, teller, orbat_json_get_text (draft->action, "text", ""));
  first = orbat_campaign_name_side (draft->campaign, battle, 1);
  second = orbat_campaign_name_side (draft->campaign, battle, 2);
  ORBAT_TELL (draft, force, NULL, STORY_TOLD, .text = first, .other = second, .battle = id,
              .value = *orbat_battle_get_tale (battle, teller) != '\0');
  return TRUE;
}

static const OrbatKey unit_keys[] = {
  { "unit", ORBAT_KEY_REFERENCE, TRUE },
  ORBAT_COUNT_KEY ("lost", 0),
  { "leader_lost", ORBAT_KEY_FLAG },
  { "deeds", ORBAT_KEY_OBJECT },
  { "donor", ORBAT_KEY_REFERENCE },
  ORBAT_DICE_KEY (ORBAT_PURPOSE ("survival"), ORBAT_PURPOSE ("crew")),
  { NULL },
};

static const OrbatKey party_keys[] = {
  ORBAT_PARTY_KEYS,
  { "mission_done", ORBAT_KEY_FLAG },
  ORBAT_POINTS_KEY ("points_destroyed"),
  { "story", ORBAT_KEY_TEXT, FALSE, 0, ORBAT_MAX_NOTE },
  { "units", ORBAT_KEY_OBJECTS, .keys = unit_keys },
  { NULL },
};

static const OrbatKey battle_keys[] = {
  ORBAT_BATTLE_KEYS,
  ORBAT_ID_KEY ("id", FALSE),
  ORBAT_ID_KEY ("plan", FALSE),
  { "stand_ins", ORBAT_KEY_FLAG },
  { "winner", ORBAT_KEY_NUMBER, TRUE, 0, 2 },
  { "forces", ORBAT_KEY_OBJECTS, TRUE, .keys = party_keys },
  ORBAT_DICE_KEY (ORBAT_PURPOSE ("territory")),
  { NULL },
};

const OrbatActionType orbat_battle_actions[] = {
  { "battle", record_battle, battle_keys },
  { "story", tell_story,
    ORBAT_KEYS (ORBAT_DO_KEY, ORBAT_ID_KEY ("battle", TRUE), { "force", ORBAT_KEY_REFERENCE },
                { "text", ORBAT_KEY_TEXT, TRUE, 0, ORBAT_MAX_NOTE }) },
  { NULL },
};
