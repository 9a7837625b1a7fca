/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/actions/draft.h"
#include "core/rules/actions/scenarios.h"

#include <glib/gi18n-lib.h>

const OrbatActionType *const orbat_action_families[] = {
  orbat_battle_actions,     orbat_plan_actions,
  orbat_unit_actions,       orbat_requisition_actions,
  orbat_experience_actions, orbat_force_actions,
  orbat_campaign_actions,   orbat_season_actions,
  orbat_map_actions,        orbat_adjustment_actions,
  orbat_veteran_actions,    orbat_photo_actions,
  orbat_scenario_actions,   NULL,
};

static const OrbatActionType *
find_type (JsonObject *action, GError **error)
{
  const char *name = orbat_action_get_name (action);

  for (guint i = 0; orbat_action_families[i]; i++)
    for (const OrbatActionType *type = orbat_action_families[i]; type->name; type++)
      if (g_str_equal (type->name, name))
        return type;

  if (*name && g_utf8_validate (name, -1, NULL))
    orbat_fail (error, ORBAT_ERROR_INVALID, _ ("There is no action “%s”."), name);
  else
    orbat_fail (error, ORBAT_ERROR_INVALID, _ ("An action needs a “do” that names it."));
  return NULL;
}

/* Any action may have a "version" and "scenario_copies", so no table of keys lists them. */
static gboolean
check_keys (const OrbatActionType *type, JsonObject *action, GError **error)
{
  static const OrbatKey version = { "version", ORBAT_KEY_NUMBER, FALSE, 1, ORBAT_RULES_VERSION };
  const OrbatKey *const common[] = { &version, &orbat_scenario_copies_key };
  g_autoptr (JsonObject) rest = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (common); i++) {
    JsonNode *node = json_object_get_member (action, common[i]->name);

    if (!node)
      continue;
    if (!orbat_json_check_value (node, common[i], error))
      return FALSE;
    if (!rest)
      rest = orbat_json_copy (action);
    json_object_remove_member (rest, common[i]->name);
  }
  return orbat_json_check (rest ? rest : action, type->keys, error);
}

gboolean
orbat_action_check (JsonObject *action, GError **error)
{
  const OrbatActionType *type = find_type (action, error);

  return type && check_keys (type, action, error);
}

static void
write_dice (JsonObject *object, GArray *bag, int subject, const OrbatKey *keys)
{
  const OrbatKey *dice = keys;

  while (dice->name && !g_str_equal (dice->name, "dice"))
    dice++;

  for (const OrbatKey *purpose = dice->keys; purpose && purpose->name; purpose++) {
    OrbatDie like = { subject, purpose->name };

    for (const OrbatDie *die; (die = orbat_dice_bag_find (bag, &like)); like.index++)
      json_array_add_int_element (
        orbat_json_ensure_array (orbat_json_ensure_object (object, "dice"), purpose->name),
        die->face);
  }

  for (const OrbatKey *key = keys; key->name; key++) {
    for (guint i = 0; key->type == ORBAT_KEY_OBJECTS && key->keys &&
                      i < orbat_json_get_length (object, key->name);
         i++) {
      JsonObject *item = orbat_json_get_object_item (object, key->name, i);

      write_dice (item, bag,
                  orbat_json_get_int (item, "unit", orbat_json_get_int (item, "force", -1)),
                  key->keys);
    }
  }
}

JsonObject *
orbat_action_with_dice (JsonObject *action, GArray *bag)
{
  const OrbatActionType *type = find_type (action, NULL);
  JsonObject *copy = orbat_json_copy (action);

  if (type)
    write_dice (copy, bag, orbat_json_get_int (copy, "unit", 0), type->keys);
  return copy;
}

void
orbat_outcome_free (OrbatOutcome *self)
{
  orbat_campaign_unref (self->campaign);
  json_object_unref (self->action);
  g_ptr_array_unref (self->effects);
  g_array_unref (self->dice);
  g_array_unref (self->typed);
  g_free (self);
}

static OrbatOutcome *
apply_to_draft (const OrbatCampaign *campaign, JsonObject *action, const OrbatContext *context,
                gboolean quoting, GError **error)
{
  static int drafts;
  const OrbatActionType *type = find_type (action, error);
  g_autoptr (OrbatOutcome) outcome = NULL;
  OrbatDraft draft;
  gboolean accepted;

  if (!type || (!context->replay && !check_keys (type, action, error)))
    return NULL;

  outcome = g_new0 (OrbatOutcome, 1);
  outcome->campaign = orbat_campaign_copy (campaign);
  outcome->action = context->replay ? json_object_ref (action) : orbat_json_copy (action);
  outcome->effects = orbat_effect_list_new ();
  outcome->dice = orbat_dice_bag_new ();
  outcome->typed = orbat_dice_bag_new ();

  outcome->version = context->version ? context->version
                                      : orbat_json_get_int (action, "version", ORBAT_RULES_VERSION);
  if (!context->replay)
    json_object_remove_member (outcome->action, "version");

  draft = (OrbatDraft){
    .before = campaign,
    .campaign = outcome->campaign,
    .context = context,
    .memo = context->memo,
    .action = outcome->action,
    .effects = outcome->effects,
    .typed = outcome->typed,
    .used = outcome->dice,
    .swaps = g_array_new (FALSE, FALSE, sizeof (OrbatSwap)),
    .id = (guint) g_atomic_int_add (&drafts, 1) + 1,
    .version = outcome->version,
    .quoting = quoting,
  };
  accepted = orbat_draft_copy_scenarios (&draft, error) && type->apply (&draft, error);
  orbat_draft_close (&draft, accepted);
  if (!accepted) {
    orbat_blame (error, orbat_json_get_int (draft.action, "force", 0),
                 orbat_json_get_int (draft.action, "unit", 0), NULL);
    return NULL;
  }

  outcome->undecided = draft.undecided;
  return g_steal_pointer (&outcome);
}

OrbatOutcome *
orbat_apply (const OrbatCampaign *campaign, JsonObject *action, const OrbatContext *context,
             GError **error)
{
  return apply_to_draft (campaign, action, context, FALSE, error);
}

OrbatOutcome *
orbat_apply_freely (const OrbatCampaign *campaign, JsonObject *action, const OrbatContext *context,
                    GError **error)
{
  return apply_to_draft (campaign, action, context, TRUE, error);
}

OrbatUnit *
orbat_quote_unit (const OrbatCampaign *campaign, JsonObject *action, const OrbatLibrary *library,
                  GError **error)
{
  OrbatContext context = { .library = library, .dice = orbat_dice_none () };
  g_autoptr (OrbatOutcome) outcome = orbat_apply_freely (campaign, action, &context, error);
  const OrbatUnit *unit;

  if (!outcome)
    return NULL;

  unit = orbat_campaign_get_unit (outcome->campaign,
                                  ((const OrbatEffect *) outcome->effects->pdata[0])->unit);
  g_return_val_if_fail (unit, NULL);
  return orbat_unit_ref (unit);
}
