/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How one unit of a roster joins a force. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/import/roster/enlist.h"
#include "core/import/roster/outfit.h"
#include "core/import/roster/private.h"
#include "core/lists/library.h"
#include "core/lists/selector-reader.h"
#include "core/rules/model/nations.h"
#include "core/rules/model/queries.h"

#define USUAL_FULL_SQUAD 10

static void
add_traits (JsonObject *profile, JsonArray *weapons)
{
  g_autoptr (GPtrArray) traits = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < json_array_get_length (weapons); i++) {
    JsonObject *weapon = json_array_get_object_element (weapons, i);

    if (orbat_text_mentions (orbat_json_get_text (weapon, "name", ""), "pintle"))
      orbat_roster_add_name (traits, "pintle");
    if (g_ascii_strtoll (orbat_json_get_text (weapon, "penetration", ""), NULL, 10) > 0)
      orbat_roster_add_name (traits, "penetrating");
    if (i > 0 || orbat_json_get_int (weapon, "count", 1) > 1)
      orbat_roster_add_name (traits, "two-weapons");
  }
  orbat_json_set_texts (profile, "traits", traits);
}

OrbatProfile *
orbat_roster_unit_make_profile (const OrbatRosterUnit *self)
{
  g_autoptr (JsonObject) object = json_object_new ();
  const char *quality = orbat_quality_to_id (self->quality);
  JsonObject *priced = object;
  int places = self->men + self->vacancies;

  json_object_set_string_member (object, "type", self->type);
  json_object_set_string_member (object, "kind", orbat_kind_to_id (self->kind));
  if (self->kind == ORBAT_KIND_OFFICER && *self->rank != '\0') {
    priced = orbat_json_append_object (object, "ranks");
    json_object_set_string_member (priced, "name", self->rank);
  }
  json_object_set_int_member (orbat_json_ensure_object (priced, "price"), quality, self->points);

  /* No roster prices a man, and without that a squad would cost the same whatever its losses. */
  if (self->kind == ORBAT_KIND_SQUAD && self->points >= self->men) {
    json_object_set_int_member (orbat_json_ensure_object (object, "man_price"), quality,
                                self->points / self->men);
    json_object_set_boolean_member (object, "estimate", TRUE);
    places = MAX (places, USUAL_FULL_SQUAD);
  }
  json_object_set_int_member (object, "men", self->men);
  json_object_set_int_member (object, "max_men", places);

  if (orbat_kind_is_vehicle (self->kind)) {
    json_object_set_int_member (object, "damage", self->damage);
    add_traits (object, self->weapons);
  }
  orbat_json_set_texts (object, "rules", self->rules);
  json_object_set_array_member (object, "weapons", json_array_ref (self->weapons));
  return orbat_profile_from_json (object, NULL);
}

static gboolean
fits (const OrbatRosterUnit *unit, const OrbatProfile *entry, int rank)
{
  const char *rank_name = ((const OrbatRank *) entry->ranks->pdata[rank])->name;
  gboolean named = orbat_same_name (entry->type, unit->type);

  if (*rank_name != '\0')
    named = *unit->rank != '\0' ? orbat_same_name (rank_name, unit->rank)
                                : (named && rank == 0) || orbat_same_name (rank_name, unit->type);

  return named && unit->men + unit->vacancies <= entry->max_men &&
         orbat_profile_get_price (entry, rank, unit->quality) != ORBAT_NO_PRICE;
}

/* The unit as the force's army list would have it; NULL if that has no such entry. The entry brings
 * the prices of other qualities and ranks, and the options. A list builder's unit must have the
 * entry's very name, and comes without its equipment. */
static OrbatUnit *
match_entry (const OrbatRosterUnit *unit, const OrbatCampaign *campaign, const OrbatForce *force)
{
  const OrbatArmyList *list = orbat_library_get_force_list (campaign, force);
  const OrbatCandidate *candidate = orbat_roster_unit_get_match (unit);

  if (orbat_roster_unit_is_matchable (unit))
    return candidate != NULL ? orbat_roster_unit_outfit (unit, candidate) : NULL;

  for (guint i = 0; i < list->entries->len; i++) {
    const OrbatProfile *entry = list->entries->pdata[i];

    if (entry->kind != unit->kind ||
        (*entry->nation && !orbat_same_nation (entry->nation, force->nation)))
      continue;

    for (int rank = 0; rank < (int) entry->ranks->len; rank++) {
      if (fits (unit, entry, rank)) {
        OrbatUnit *match = orbat_unit_new (entry);

        match->rank = rank;
        match->quality = unit->quality;
        match->men = unit->men;
        return match;
      }
    }
  }
  return NULL;
}

/* A type that no list knows is taken to exist at every quality. */
static OrbatProfile *
make_open_profile (const OrbatRosterUnit *unit)
{
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "type", unit->type);
  json_object_set_string_member (object, "kind", orbat_kind_to_id (unit->kind));
  for (int quality = 0; quality < ORBAT_N_QUALITIES; quality++)
    json_object_set_int_member (orbat_json_ensure_object (object, "price"),
                                orbat_quality_to_id (quality), unit->points);
  return orbat_profile_from_json (object, NULL);
}

gboolean
orbat_roster_unit_is_above_start (const OrbatRosterUnit *self, const OrbatCampaign *campaign,
                                  const OrbatForce *force, OrbatQuality *start, int *points)
{
  g_autoptr (OrbatUnit) match = match_entry (self, campaign, force);
  g_autoptr (OrbatProfile) profile =
    match != NULL ? orbat_profile_ref (match->profile) : make_open_profile (self);
  int rank = match != NULL ? match->rank : 0;
  OrbatQuality first = orbat_campaign_get_start_quality (campaign, profile, rank);
  gboolean above =
    self->quality > first && !orbat_campaign_may_start_at (campaign, profile, rank, self->quality);
  gboolean listed = match != NULL && (self->guessed & ORBAT_GUESSED_POINTS);
  int price = ORBAT_NO_PRICE;

  /* Points written without a quality are taken to be for the one that it may start at. */
  if (!above || ((self->guessed & ORBAT_GUESSED_QUALITY) && !listed)) {
    price = self->points;
  } else if (match != NULL) {
    int extras = self->points - orbat_unit_get_cost (match);

    match->quality = first;
    price = CLAMP (orbat_unit_get_cost (match) + extras, 0, ORBAT_MAX_POINTS);
  }

  if (start != NULL)
    *start = above ? first : self->quality;
  if (points != NULL)
    *points = price;
  return above;
}

/* What is not one of the profile's options is listed at no cost, being in the price already. */
static void
equip (OrbatUnit *recruit, const OrbatRosterUnit *unit)
{
  for (guint i = 0; i < MIN (unit->equipment->len, ORBAT_MAX_ITEMS - 1); i++) {
    int count;
    const char *name = orbat_text_skip_count (unit->equipment->pdata[i], &count);
    const OrbatOption *option = orbat_profile_find_option (recruit->profile, name);

    count = MAX (1, count);
    if (option != NULL && option->options->len == 0)
      g_ptr_array_add (recruit->equipment,
                       orbat_equipment_new (option->name, option->id, option->points,
                                            option->each ? ORBAT_EACH : count));
    else
      g_ptr_array_add (recruit->equipment, orbat_equipment_new (name, "", 0, count));
  }
}

/* Gives whether @recruit came to the unit's points without help. */
static gboolean
make_up_price (OrbatUnit *recruit, const OrbatRosterUnit *unit)
{
  int difference;

  /* A cost stops at 0, which would hide how far a discount has taken it below. */
  if (orbat_unit_get_cost (recruit) == 0 && unit->points > 0)
    g_ptr_array_set_size (recruit->equipment, 0);

  difference = unit->points - orbat_unit_get_cost (recruit);
  if (difference != 0)
    g_ptr_array_add (recruit->equipment,
                     orbat_equipment_new (ORBAT_PRICE_DIFFERENCE, "", difference, 1));
  return difference == 0;
}

/* Whether a platoon has a place for the unit by its real name, as for a Tetrarch, that it would not
 * have by the entry's. */
static gboolean
has_role_by_name (const OrbatUnit *described, const OrbatUnit *match, const char *nation)
{
  GPtrArray *roles = orbat_selector_set_get (NULL)->roles;
  OrbatKind kind = match->profile->kind;

  for (guint i = 0; (kind == ORBAT_KIND_SQUAD || kind == ORBAT_KIND_ARMOURED) && i < roles->len;
       i++) {
    const OrbatRole *role = roles->pdata[i];

    if (role->matches->len > 0 && *((const OrbatRoleMatch *) role->matches->pdata[0])->words &&
        orbat_unit_has_role (described, nation, role) && !orbat_unit_has_role (match, nation, role))
      return TRUE;
  }
  return FALSE;
}

/* A matched unit takes its entry's type, unless the player's would be lost by that: "Betty" stays a
 * Cromwell. An officer's type must suit every rank. */
static void
keep_type (OrbatUnit *match, const OrbatUnit *described, const OrbatRosterUnit *unit,
           const char *nation)
{
  g_autoptr (JsonObject) object = NULL;

  if (unit->kind == ORBAT_KIND_OFFICER || orbat_same_name (unit->type, match->profile->type) ||
      (g_str_has_prefix (unit->name, unit->type) && !has_role_by_name (described, match, nation)))
    return;

  object = orbat_profile_to_json (match->profile);
  json_object_set_string_member (object, "type", unit->type);
  orbat_profile_unref (match->profile);
  match->profile = orbat_profile_from_json (object, NULL);
}

static gboolean
needs_a_choice (GPtrArray *options)
{
  for (guint i = 0; i < options->len; i++) {
    const OrbatOption *option = options->pdata[i];

    if (option->min > 0 || needs_a_choice (option->options))
      return TRUE;
  }
  return FALSE;
}

/* Whether add-unit would sell the unit from its list just as it is. */
static gboolean
is_off_the_shelf (const OrbatUnit *match, const OrbatCampaign *campaign)
{
  return match->equipment->len == 0 && match->men >= match->profile->men &&
         !needs_a_choice (match->profile->options) &&
         orbat_campaign_may_start_at (campaign, match->profile, match->rank, match->quality);
}

static void
set_build (JsonObject *action, const OrbatUnit *unit)
{
  orbat_action_describe_unit (
    action, &(OrbatUnitSpec){ .profile = unit->profile, .rank = orbat_unit_get_rank_name (unit) });
  orbat_action_set_equipment (action, unit->equipment);
}

static const OrbatSkill *
find_skill (const OrbatRuleSet *rules, const char *text)
{
  for (guint i = 0; i < rules->skills->len; i++) {
    const OrbatSkill *skill = rules->skills->pdata[i];
    g_autofree char *words = g_strdelimit (g_ascii_strdown (skill->id, -1), "-_", ' ');

    if (orbat_same_name (text, skill->name) || orbat_text_is (text, words))
      return skill;
  }
  return NULL;
}

static gboolean
set_record (JsonObject *action, const OrbatRosterUnit *unit, const OrbatCampaign *campaign,
            GError **error)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; ORBAT_USES (campaign, EXPERIENCE) && i < unit->skills->len; i++) {
    const OrbatSkill *skill = find_skill (campaign->rules, unit->skills->pdata[i]);

    if (skill == NULL)
      return orbat_fail (error, ORBAT_ERROR_INVALID,
                         _ ("%s has the skill “%s”, which is not in this campaign’s rules."),
                         unit->name, (char *) unit->skills->pdata[i]);
    orbat_roster_add_name (ids, skill->id);
  }

  if (ids->len > 0)
    orbat_adjust_skills (action, ids);
  if (ORBAT_USES (campaign, EXPERIENCE))
    orbat_adjust_figure (action, "xp", unit->xp);
  if (!ORBAT_USES (campaign, CASUALTIES))
    return TRUE;

  if (unit->waiting && orbat_kind_is_vehicle (unit->kind))
    orbat_adjust_waiting (action, TRUE);
  orbat_adjust_figure (action, "vacancies", unit->vacancies);
  return TRUE;
}

static JsonObject *
append_action (GPtrArray *actions, JsonObject *action, const OrbatRosterUnit *unit)
{
  orbat_action_describe_unit (action, &(OrbatUnitSpec){ .name = unit->name });
  g_ptr_array_add (actions, action);
  return action;
}

/* A unit that its list would not sell as it stands joins as the roster describes it, and is then
 * adjusted to the list's entry at the same cost. So supply is checked against its true points. */
gboolean
orbat_roster_unit_enlist (const OrbatRosterUnit *unit, const OrbatCampaign *campaign,
                          const OrbatForce *force, gboolean accepted, GPtrArray *actions,
                          GError **error)
{
  g_autoptr (OrbatProfile) own = orbat_roster_unit_make_profile (unit);
  g_autoptr (OrbatUnit) described = orbat_unit_new (own);
  g_autoptr (OrbatUnit) match = match_entry (unit, campaign, force);
  JsonObject *add = append_action (
    actions, orbat_action_new (unit->known ? "edit-unit" : "add-unit", force->id, 0), unit);
  JsonObject *adjust = append_action (actions, orbat_action_new ("adjust", force->id, 0), unit);
  OrbatUnitSpec quality = { .quality = orbat_quality_to_id (unit->quality) };
  guint bare = json_object_get_size (adjust);

  described->quality = unit->quality;
  equip (described, unit);
  make_up_price (described, unit);
  if (match != NULL && orbat_roster_unit_is_matchable (unit))
    keep_type (match, described, unit, force->nation);
  else if (match != NULL)
    equip (match, unit);

  /* An entry at another price may be another edition's, so the roster's own weapons come first. */
  if (match != NULL && !make_up_price (match, unit) && json_array_get_length (unit->weapons) > 0)
    g_clear_pointer (&match, orbat_unit_unref);

  orbat_action_describe_unit (add, &(OrbatUnitSpec){ .men = unit->men });
  if (match != NULL && is_off_the_shelf (match, campaign)) {
    set_build (add, match);
    orbat_action_describe_unit (add, &quality);
  } else {
    set_build (add, described);
    if (match != NULL)
      set_build (adjust, match);
  }

  if (accepted)
    orbat_action_describe_unit (adjust, &quality);
  if (!unit->known && !set_record (adjust, unit, campaign, error))
    return FALSE;

  if (json_object_get_size (adjust) == bare)
    g_ptr_array_remove_index (actions, actions->len - 1);
  else
    orbat_action_set_reason (adjust, accepted ? N_ ("Imported above its starting quality")
                                              : N_ ("Imported"));

  if (unit->known)
    return TRUE;

  for (guint i = 0; ORBAT_USES (campaign, CASUALTIES) && i < unit->scars->len; i++)
    append_action (actions, orbat_build_add_scar (force->id, 0, unit->scars->pdata[i]), unit);
  if (*unit->notes != '\0')
    append_action (actions, orbat_build_note (force->id, 0, unit->notes), unit);
  return TRUE;
}

gboolean
orbat_roster_unit_rearms (const OrbatRosterUnit *unit, const OrbatCampaign *campaign,
                          const OrbatForce *force)
{
  const OrbatUnit *serving = orbat_force_get_unit (force, unit->known);
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();
  g_autoptr (JsonArray) held = orbat_equipment_list_to_json (serving->equipment);
  JsonObject *build;

  orbat_roster_unit_enlist (unit, campaign, force, FALSE, actions, NULL);
  build = actions->pdata[actions->len - 1];
  return !json_array_equal (held, json_object_get_array_member (build, "equipment")) ||
         !orbat_same_name (
           serving->profile->type,
           orbat_json_get_text (orbat_json_get_object (build, "profile"), "type", ""));
}
