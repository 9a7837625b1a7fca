/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/actions/ground.h"
#include "core/rules/actions/muster.h"
#include "core/rules/model/round.h"
#include "core/rules/season/limits.h"
#include "core/rules/season/season.h"

#include <glib/gi18n-lib.h>

static gboolean
rename_campaign (OrbatDraft *draft, GError **error)
{
  g_free (draft->campaign->name);
  draft->campaign->name = orbat_json_dup_name (draft->action, "name");
  ORBAT_TELL (draft, NULL, NULL, CAMPAIGN_NAMED, .text = draft->campaign->name);
  return TRUE;
}

/* Raises every limit that is below what supply-follows-week promises. */
static void
raise_supply_to_week (OrbatDraft *draft)
{
  int least = orbat_campaign_get_least_supply (draft->campaign);

  for (guint i = 0; i < draft->campaign->forces->len; i++) {
    const OrbatForce *force = draft->campaign->forces->pdata[i];
    int gain = least - force->supply_limit;

    if (gain > 0)
      orbat_draft_gain_supply (draft, orbat_draft_edit_force (draft, force), gain);
  }
}

/* A week's open games that had its @old points take its new ones. */
static void
move_games_to_week (OrbatDraft *draft, const OrbatWeek *week, int old)
{
  OrbatCampaign *campaign = draft->campaign;

  if (!ORBAT_DRAFT_FOLLOWS (draft, GAMES_FOLLOW_WEEK) || week->points == old)
    return;

  for (guint i = campaign->closed_battles; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];
    OrbatBattle *game;

    if (!orbat_battle_is_open (battle) || battle->week != week->number || battle->points != old)
      continue;

    game = orbat_draft_edit_battle (draft, battle);
    game->points = week->points;
    orbat_draft_tell_battle (draft, game, ORBAT_EFFECT_POINTS_FOLLOWED);
    for (guint j = 0; j < game->parties->len; j++)
      orbat_draft_warn_of_muster (draft, game, game->parties->pdata[j]);
  }
}

static void
change_setting (OrbatDraft *draft, OrbatSetting setting, int value)
{
  ORBAT_TELL (draft, NULL, NULL, SETTING_CHANGED, .text = orbat_setting_get_info (setting)->id,
              .value = value, .old = draft->campaign->settings[setting]);
  draft->campaign->settings[setting] = value;
  if (setting == ORBAT_SETTING_SUPPLY_FOLLOWS_WEEK)
    raise_supply_to_week (draft);
}

static OrbatRuleSet *
read_rules (OrbatDraft *draft, GError **error)
{
  OrbatMemo *memo = draft->memo;
  OrbatRuleSet *rules;

  if (memo && memo->rules)
    return orbat_rule_set_ref (memo->rules);

  rules =
    draft->context->library->read_rule_set (orbat_json_get_text (draft->action, "xml", ""), error);
  if (memo && rules)
    memo->rules = orbat_rule_set_ref (rules);
  return rules;
}

/* House rules stay as they are, except where the new rule set's default differs from the old's. */
static gboolean
use_rules (OrbatDraft *draft, GError **error)
{
  OrbatCampaign *campaign = draft->campaign;
  OrbatRuleSet *rules = read_rules (draft, error);

  if (!rules)
    return FALSE;

  ORBAT_TELL (draft, NULL, NULL, RULES_ADOPTED, .text = rules->name);
  for (int i = 0; i < ORBAT_N_SETTINGS; i++)
    if (rules->settings[i] != campaign->rules->settings[i] &&
        rules->settings[i] != campaign->settings[i])
      change_setting (draft, i, rules->settings[i]);

  orbat_rule_set_unref (campaign->rules);
  campaign->rules = rules;
  return TRUE;
}

static gboolean
set (OrbatDraft *draft, GError **error)
{
  JsonNode *node = orbat_json_get (draft->action, "value");
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  const char *text = orbat_json_is_number (node)
                       ? g_ascii_dtostr (number, sizeof number, json_node_get_double (node))
                       : orbat_json_get_text (draft->action, "value", "");
  OrbatSetting setting = 0;
  int value = 0;

  if (!orbat_setting_from_id (orbat_json_get_text (draft->action, "setting", ""), &setting,
                              error) ||
      !orbat_setting_parse (setting, text, &value, error))
    return FALSE;

  change_setting (draft, setting, value);
  return TRUE;
}

static gboolean
read_limits (OrbatWeek *week, JsonObject *object, GError **error)
{
  guint length = orbat_json_get_length (object, "limits");
  g_autoptr (GString) lines = g_string_new (NULL);

  if (length > ORBAT_MAX_LIMITS)
    return orbat_refuse (error, "limits", ORBAT_ERROR_INVALID,
                         _ ("“%s” must list from %d to %d items."), "limits", 0, ORBAT_MAX_LIMITS);

  for (guint i = 0; i < length; i++) {
    g_autofree char *line = NULL;
    OrbatLimit limit;

    if (!orbat_limit_read (&limit, orbat_json_get_object_item (object, "limits", i), error))
      return FALSE;
    line = orbat_limit_print (&limit);
    g_string_append_printf (lines, "%s%s", i ? "\n" : "", line);
  }
  orbat_set_text (&week->limits, lines->str);
  return TRUE;
}

static void
read_text (char **text, JsonObject *object, const char *key)
{
  orbat_set_text (text, orbat_json_get_text (object, key, *text));
  g_strstrip (*text);
}

static gboolean
read_week (OrbatWeek *week, JsonObject *object, GError **error)
{
  week->points = orbat_json_get_int (object, "points", week->points);
  week->order_dice = orbat_json_get_int (object, "order_dice", week->order_dice);
  week->max_damage = orbat_json_get_int (object, "max_damage", week->max_damage);
  read_text (&week->date, object, "date");
  read_text (&week->scenario, object, "scenario");
  read_text (&week->name, object, "name");
  read_text (&week->note, object, "note");
  return !orbat_json_has (object, "limits") || read_limits (week, object, error);
}

static void
warn_of_schedule (OrbatDraft *draft, int first)
{
  OrbatSupplyGap gap;

  if (orbat_campaign_find_supply_gap (draft->campaign, first, &gap))
    ORBAT_TELL (draft, NULL, NULL, SUPPLY_LAGS, .week = gap.week, .points = gap.points,
                .supply = gap.supply);
}

static gboolean
start_week (OrbatDraft *draft, GError **error)
{
  int number = orbat_campaign_get_next_week (draft->campaign);
  OrbatWeek *week;
  int old;

  if (!orbat_draft_check_running (draft, error))
    return FALSE;
  if (number > ORBAT_MAX_WEEKS)
    return orbat_fail (
      error, ORBAT_ERROR_REFUSED,
      orbat_round_text (draft->campaign, _ ("A campaign can run for at most %d weeks.")),
      ORBAT_MAX_WEEKS);

  week = orbat_draft_edit_week (draft, number);
  old = week->points;
  if (!read_week (week, draft->action, error))
    return FALSE;

  draft->campaign->week = number;
  draft->campaign->week_started = TRUE;
  ORBAT_TELL (draft, NULL, NULL, WEEK_STARTED, .week = number, .points = week->points,
              .order_dice = week->order_dice, .text = week->scenario);
  move_games_to_week (draft, week, old);
  raise_supply_to_week (draft);
  orbat_draft_pay_income (draft);
  return TRUE;
}

static gboolean
edit_week (OrbatDraft *draft, GError **error)
{
  int number = orbat_json_get_int (draft->action, "week", draft->campaign->week);
  OrbatWeek *week;
  int old;

  if (!orbat_campaign_get_week (draft->campaign, number))
    return orbat_fail (error, ORBAT_ERROR_REFUSED,
                       orbat_round_text (draft->campaign, _ ("Week %d has not started.")), number);

  week = orbat_draft_edit_week (draft, number);
  old = week->points;
  if (!read_week (week, draft->action, error))
    return FALSE;

  ORBAT_TELL (draft, NULL, NULL, WEEK_EDITED, .week = number);
  move_games_to_week (draft, week, old);
  if (number == draft->campaign->week && week->points > old)
    raise_supply_to_week (draft);
  return TRUE;
}

/* The schedule is the weeks that are still to start. */
static gboolean
set_schedule (OrbatDraft *draft, GError **error)
{
  int first = orbat_campaign_get_next_week (draft->campaign);
  int length = (int) orbat_json_get_length (draft->action, "weeks");
  int old = orbat_campaign_get_week (draft->campaign, draft->campaign->week)->points;

  if (first + length - 1 > ORBAT_MAX_WEEKS)
    return orbat_fail (
      error, ORBAT_ERROR_REFUSED,
      orbat_round_text (draft->campaign, _ ("A campaign can run for at most %d weeks.")),
      ORBAT_MAX_WEEKS);

  orbat_draft_edit_week (draft, 1);
  g_ptr_array_set_size (draft->campaign->weeks, first - 1);
  orbat_draft_edit_week (draft, 1);
  for (int i = 0; i < length; i++)
    if (!read_week (orbat_draft_edit_week (draft, first + i),
                    orbat_json_get_object_item (draft->action, "weeks", i), error))
      return FALSE;

  ORBAT_TELL (draft, NULL, NULL, SCHEDULED, .total = length, .week = first);
  move_games_to_week (draft, orbat_campaign_get_week (draft->campaign, draft->campaign->week), old);
  warn_of_schedule (draft, first);
  return TRUE;
}

gboolean
orbat_draft_check_running (OrbatDraft *self, GError **error)
{
  return !self->campaign->ended || orbat_fail (error, ORBAT_ERROR_REFUSED,
                                               _ ("The campaign has ended. Reopen it to play on."));
}

static gboolean
end_campaign (OrbatDraft *draft, GError **error)
{
  if (!orbat_draft_check_running (draft, error))
    return FALSE;

  draft->campaign->ended = TRUE;
  ORBAT_TELL (draft, NULL, NULL, CAMPAIGN_ENDED, .week = draft->campaign->week);
  return TRUE;
}

static gboolean
reopen_campaign (OrbatDraft *draft, GError **error)
{
  if (!draft->campaign->ended)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("The campaign has not ended."));

  draft->campaign->ended = FALSE;
  ORBAT_TELL (draft, NULL, NULL, CAMPAIGN_REOPENED, .week = draft->campaign->week);
  return TRUE;
}

/* clang-format off */
#define WEEK_KEYS \
  ORBAT_POINTS_KEY ("points"), ORBAT_COUNT_KEY ("order_dice", 0), \
  ORBAT_NAME_KEY ("scenario", FALSE), { "date", ORBAT_KEY_DATE }, ORBAT_NAME_KEY ("name", FALSE), \
  { "note", ORBAT_KEY_TEXT, FALSE, 0, ORBAT_MAX_WEEK_NOTE }, \
  { "max_damage", ORBAT_KEY_NUMBER, FALSE, 0, ORBAT_MAX_DAMAGE }, \
  { "limits", ORBAT_KEY_OBJECTS, .keys = orbat_limit_keys }
/* clang-format on */

const OrbatActionType orbat_campaign_actions[] = {
  { "rename-campaign", rename_campaign, ORBAT_KEYS (ORBAT_DO_KEY, ORBAT_NAME_KEY ("name", TRUE)) },
  { "use-rules", use_rules,
    ORBAT_KEYS (ORBAT_DO_KEY, { "xml", ORBAT_KEY_TEXT, TRUE, 1, ORBAT_MAX_RULE_SET }) },
  { "set", set,
    ORBAT_KEYS (ORBAT_DO_KEY, ORBAT_NAME_KEY ("setting", TRUE), { "value", ORBAT_KEY_ANY, TRUE }) },
  { "start-week", start_week, ORBAT_KEYS (ORBAT_DO_KEY, WEEK_KEYS) },
  { "edit-week", edit_week,
    ORBAT_KEYS (ORBAT_DO_KEY, { "week", ORBAT_KEY_NUMBER, FALSE, 1, ORBAT_MAX_WEEKS }, WEEK_KEYS) },
  { "set-schedule", set_schedule,
    ORBAT_KEYS (ORBAT_DO_KEY,
                { "weeks", ORBAT_KEY_OBJECTS, TRUE, .keys = ORBAT_KEYS (WEEK_KEYS) }) },
  { "end-campaign", end_campaign, ORBAT_KEYS (ORBAT_DO_KEY) },
  { "reopen-campaign", reopen_campaign, ORBAT_KEYS (ORBAT_DO_KEY) },
  { NULL },
};
