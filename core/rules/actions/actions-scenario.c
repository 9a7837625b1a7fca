/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/actions/scenarios.h"

#include "core/rules/actions/ground.h"
#include "core/rules/actions/muster.h"
#include "core/rules/model/photo.h"
#include "core/rules/model/round.h"
#include "core/rules/table/add-ons.h"

#include <glib/gi18n-lib.h>

#define MAX_DICE 36 /* For one roll, with its rerolls. */

/* clang-format off */
#define PART_KEY(name) { name, ORBAT_KEY_TEXT, FALSE, 0, ORBAT_MAX_SCENARIO_TEXT }
#define SCENARIO_KEYS \
  ORBAT_NAME_KEY ("name", TRUE), PART_KEY ("setup"), PART_KEY ("objectives"), \
  PART_KEY ("attacker_briefing"), PART_KEY ("defender_briefing"), \
  { "add_ons", ORBAT_KEY_TEXTS }, ORBAT_NAME_KEY ("picture", FALSE)
/* clang-format on */

const OrbatKey orbat_scenario_copies_key = { "scenario_copies", ORBAT_KEY_OBJECTS,
                                             .keys = ORBAT_KEYS (SCENARIO_KEYS) };

/* Takes over @scenario, in place of @old. Either may be NULL. */
static void
put_scenario (OrbatDraft *draft, OrbatScenario *scenario, const OrbatScenario *old)
{
  g_autoptr (GPtrArray) shared = draft->campaign->scenarios;
  GPtrArray *list = draft->campaign->scenarios = orbat_scenario_list_new ();

  for (guint i = 0; i < shared->len; i++) {
    if (shared->pdata[i] != old)
      g_ptr_array_add (list, orbat_scenario_ref (shared->pdata[i]));
    else if (scenario)
      g_ptr_array_add (list, g_steal_pointer (&scenario));
  }
  if (scenario)
    g_ptr_array_add (list, scenario);
}

static gboolean
read_picture (OrbatScenario *scenario, JsonObject *source, GError **error)
{
  const char *hash = orbat_json_get_text (source, "picture", scenario->picture);

  if (!orbat_check_picture (hash, error))
    return FALSE;
  orbat_set_text (&scenario->picture, hash);
  return TRUE;
}

/* Whatever @source leaves out stays as it is in @old, if there is one. */
static gboolean
store_scenario (OrbatDraft *draft, JsonObject *source, const OrbatScenario *old, GError **error)
{
  g_autoptr (OrbatScenario) scenario = old ? orbat_scenario_copy (old) : orbat_scenario_new ();
  g_autofree char *name = orbat_json_dup_name (source, "name");
  guint add_ons;

  if (!read_picture (scenario, source, error) ||
      !orbat_action_read_add_ons (source, &add_ons, error))
    return FALSE;

  if (!old)
    orbat_set_text (&scenario->name, name);
  for (int i = 0; i < ORBAT_N_SCENARIO_PARTS; i++) {
    orbat_set_text (&scenario->parts[i], orbat_json_get_text (source, orbat_scenario_part_to_id (i),
                                                              scenario->parts[i]));
    g_strstrip (scenario->parts[i]);
  }
  if (orbat_json_has (source, "add_ons"))
    orbat_add_ons_print (&scenario->add_ons, add_ons, "");
  put_scenario (draft, g_steal_pointer (&scenario), old);
  return TRUE;
}

static gboolean
write_scenario (OrbatDraft *draft, GError **error)
{
  g_autofree char *name = orbat_json_dup_name (draft->action, "name");
  const OrbatScenario *old = orbat_scenario_list_find (draft->campaign->scenarios, name);

  if (!old && draft->campaign->scenarios->len >= ORBAT_MAX_SCENARIOS)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("A campaign can have at most %d scenarios."),
                       ORBAT_MAX_SCENARIOS);

  ORBAT_TELL (draft, NULL, NULL, SCENARIO_WRITTEN, .text = name, .old = old != NULL);
  return store_scenario (draft, draft->action, old, error);
}

static const OrbatScenario *
read_scenario (OrbatDraft *draft, GError **error)
{
  const char *name = orbat_json_get_text (draft->action, "scenario", "");
  const OrbatScenario *scenario = orbat_scenario_list_find (draft->campaign->scenarios, name);

  if (!scenario)
    orbat_refuse (error, "scenario", ORBAT_ERROR_NOT_FOUND,
                  _ ("The campaign has no written scenario “%s”."), name);
  return scenario;
}

static void
rename_uses (OrbatDraft *draft, const char *old, const char *name)
{
  OrbatCampaign *campaign = draft->campaign;

  for (int i = 1; i <= (int) campaign->weeks->len; i++)
    if (orbat_same_name (orbat_campaign_get_week (campaign, i)->scenario, old))
      orbat_set_text (&orbat_draft_edit_week (draft, i)->scenario, name);
  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];

    if (orbat_same_name (battle->scenario, old))
      orbat_set_text (&orbat_draft_edit_battle (draft, battle)->scenario, name);
  }
  for (guint i = 0; i < campaign->map->regions->len; i++) {
    const OrbatRegion *region = campaign->map->regions->pdata[i];

    if (orbat_same_name (region->scenario, old))
      orbat_set_text (&orbat_draft_edit_region (draft, region)->scenario, name);
  }
}

static gboolean
rename_scenario (OrbatDraft *draft, GError **error)
{
  const OrbatScenario *old = read_scenario (draft, error);
  g_autofree char *name = orbat_json_dup_name (draft->action, "name");
  const OrbatScenario *other = orbat_scenario_list_find (draft->campaign->scenarios, name);
  OrbatScenario *scenario;

  if (!old)
    return FALSE;
  if (other && other != old)
    return orbat_refuse (error, "name", ORBAT_ERROR_REFUSED,
                         _ ("There is already a scenario “%s”."), other->name);

  ORBAT_TELL (draft, NULL, NULL, SCENARIO_RENAMED, .text = name, .other = old->name);
  rename_uses (draft, old->name, name);
  scenario = orbat_scenario_copy (old);
  orbat_set_text (&scenario->name, name);
  put_scenario (draft, scenario, old);
  return TRUE;
}

/* Whatever played it keeps the bare name. */
static gboolean
remove_scenario (OrbatDraft *draft, GError **error)
{
  const OrbatScenario *old = read_scenario (draft, error);

  if (!old)
    return FALSE;

  ORBAT_TELL (draft, NULL, NULL, SCENARIO_REMOVED, .text = old->name);
  put_scenario (draft, NULL, old);
  return TRUE;
}

/* Picks from 0 to @n - 1, or -1 while a die is undecided. As few dice as will do are read as the
 * digits of one number. Each choice has an equal run of those, and the rest are rolled again. */
static int
roll_among (OrbatDraft *draft, int n, OrbatDie *dice, int *n_dice)
{
  int value, share;

  do {
    int range = 1;

    value = 0;
    do {
      OrbatDie die = orbat_draft_roll (draft, 0, "scenario", *n_dice);

      dice[(*n_dice)++] = die;
      if (!die.face)
        return -1;
      value = value * 6 + die.face - 1;
      range *= 6;
    } while (range < n);
    share = range / n;
  } while (value / share >= n && *n_dice < MAX_DICE);
  return value / share % n;
}

/* The scenario of the week, plan or region that the action names, if it names one. */
static gboolean
read_target (OrbatDraft *draft, char ***target, GError **error)
{
  int week = orbat_json_get_int (draft->action, "week", 0);

  if ((week != 0) + orbat_json_has (draft->action, "plan") +
        orbat_json_has (draft->action, "region") >
      1)
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("Give only one of “%s”, “%s” and “%s”."),
                       "week", "plan", "region");
  if (week && !orbat_campaign_get_week (draft->campaign, week))
    return orbat_refuse (error, "week", ORBAT_ERROR_REFUSED,
                         orbat_round_text (draft->campaign, _ ("Week %d has not started.")), week);

  if (week) {
    *target = &orbat_draft_edit_week (draft, week)->scenario;
  } else if (orbat_json_has (draft->action, "plan")) {
    const OrbatBattle *plan = orbat_draft_read_plan (draft, error);

    if (!plan)
      return FALSE;
    *target = &orbat_draft_edit_battle (draft, plan)->scenario;
  } else if (orbat_json_has (draft->action, "region")) {
    const OrbatRegion *region = orbat_draft_read_region (draft, error);

    if (!region)
      return FALSE;
    *target = &orbat_draft_edit_region (draft, region)->scenario;
  }
  return TRUE;
}

static gboolean
roll_scenario (OrbatDraft *draft, GError **error)
{
  GPtrArray *scenarios = draft->campaign->scenarios;
  OrbatDie dice[MAX_DICE];
  char **target = NULL;
  const char *name;
  int n_dice = 0;
  int index;

  if (!scenarios->len)
    return orbat_fail (error, ORBAT_ERROR_REFUSED,
                       _ ("The campaign has no written scenarios to roll among."));
  if (!read_target (draft, &target, error))
    return FALSE;

  orbat_draft_take_dice (draft, draft->action, 0);
  index = roll_among (draft, (int) scenarios->len, dice, &n_dice);
  name = index < 0 ? "" : ((const OrbatScenario *) scenarios->pdata[index])->name;
  if (target && *name)
    orbat_set_text (target, name);
  ORBAT_TELL (draft, NULL, NULL, SCENARIO_ROLLED, .text = name, .dice = dice, .n_dice = n_dice);
  return TRUE;
}

/* Adds to the action the text of a shipped scenario that @source names, so that a replay needs
 * nothing outside the file. Every such action gets it, since the first may later be voided; none
 * does once the club has rewritten the scenario. */
static void
bring_copy (OrbatDraft *draft, JsonObject *source)
{
  const char *name = orbat_json_get_text (source, "scenario", "");
  const OrbatScenario *stock =
    *name ? orbat_scenario_list_find (draft->context->library->get_scenarios (), name) : NULL;
  const OrbatScenario *own = orbat_scenario_list_find (draft->campaign->scenarios, name);
  const char *key = orbat_scenario_copies_key.name;

  if (!stock)
    return;
  for (int i = 0; own && i < ORBAT_N_SCENARIO_PARTS; i++)
    if (!g_str_equal (own->parts[i], stock->parts[i]))
      return;
  for (guint i = 0; i < orbat_json_get_length (draft->action, key); i++)
    if (orbat_same_name (
          orbat_json_get_text (orbat_json_get_object_item (draft->action, key, i), "name", ""),
          name))
      return;
  orbat_scenario_write (stock, orbat_json_append_object (draft->action, key));
}

gboolean
orbat_draft_copy_scenarios (OrbatDraft *draft, GError **error)
{
  static const char *const lists[] = { "weeks", "regions" };
  const char *key = orbat_scenario_copies_key.name;
  JsonObject *action = draft->action;

  if (!draft->context->replay && ORBAT_DRAFT_FOLLOWS (draft, STOCK_SCENARIOS) &&
      !g_str_has_suffix (orbat_action_get_name (action), "-scenario")) {
    bring_copy (draft, action);
    for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
      for (guint j = 0; j < orbat_json_get_length (action, lists[i]); j++)
        bring_copy (draft, orbat_json_get_object_item (action, lists[i], j));
  }

  for (guint i = 0; i < orbat_json_get_length (action, key); i++) {
    JsonObject *copy = orbat_json_get_object_item (action, key, i);
    GPtrArray *own = draft->campaign->scenarios;

    if (own->len < ORBAT_MAX_SCENARIOS &&
        !orbat_scenario_list_find (own, orbat_json_get_text (copy, "name", "")) &&
        !store_scenario (draft, copy, NULL, error))
      return FALSE;
  }
  return TRUE;
}

const OrbatActionType orbat_scenario_actions[] = {
  { "write-scenario", write_scenario, ORBAT_KEYS (ORBAT_DO_KEY, SCENARIO_KEYS) },
  { "rename-scenario", rename_scenario,
    ORBAT_KEYS (ORBAT_DO_KEY, ORBAT_NAME_KEY ("scenario", TRUE), ORBAT_NAME_KEY ("name", TRUE)) },
  { "remove-scenario", remove_scenario,
    ORBAT_KEYS (ORBAT_DO_KEY, ORBAT_NAME_KEY ("scenario", TRUE)) },
  { "roll-scenario", roll_scenario,
    ORBAT_KEYS (ORBAT_DO_KEY, { "week", ORBAT_KEY_NUMBER, FALSE, 1, ORBAT_MAX_WEEKS },
                ORBAT_ID_KEY ("plan", FALSE), ORBAT_NAME_KEY ("region", FALSE),
                ORBAT_DICE_KEY (ORBAT_PURPOSE ("scenario"))) },
  { NULL },
};
