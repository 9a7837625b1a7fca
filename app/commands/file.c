/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The commands about the file as a whole: new, rules and check. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "app/commands/command.h"
#include "core/base/file-write.h"
#include "core/lists/action-reader.h"
#include "core/lists/rule-set-file.h"
#include "core/output/exports/state-json.h"
#include "core/rules/season/kinds.h"
#include "core/rules/season/next-season.h"
#include "core/store/map-demo.h"
#include "core/words/words-season.h"

static char *name;
static char **settings;
static gboolean demo;
static gboolean map_demo;
static char *rules_path;
static char *preset;
static char *schedule;
static char *kind;
static char *from;
static char *keep;
static char *output;

static gboolean
add_rules (GPtrArray *actions, GError **error)
{
  JsonObject *action;

  if (rules_path == NULL)
    return TRUE;

  action = orbat_rule_set_load_action_as (rules_path, &orbat_command_encoding, error);
  orbat_command_warn_of_encoding (rules_path);
  if (action != NULL)
    g_ptr_array_add (actions, action);
  return action != NULL;
}

static gboolean
add_kind (GPtrArray *actions, GError **error)
{
  const OrbatCampaignKind *found = kind ? orbat_campaign_kind_find (kind) : orbat_campaign_kinds;
  g_autoptr (GString) known = g_string_new (NULL);

  if (found != NULL) {
    orbat_campaign_kind_append_settings (found, actions);
    orbat_levels_append_actions (&found->levels, actions);
    return TRUE;
  }

  for (found = orbat_campaign_kinds; found->id != NULL; found++)
    g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", found->id);
  return orbat_command_check_text (kind, error) &&
         orbat_command_misused (error, _ ("--kind takes one of %s, not “%s”."), known->str, kind);
}

static gboolean
read_keep (OrbatKeep *choice, GError **error)
{
  static const char *const ids[] = { "rules", "players", "veterans" };

  if (from == NULL && keep != NULL)
    return orbat_command_misused (error, _ ("--keep needs --from, to name the earlier campaign."));
  if (from != NULL && (demo || kind != NULL || preset != NULL))
    return orbat_command_misused (
      error, _ ("--from brings its own rules, so it cannot go with --kind, --preset or --demo."));
  if (keep == NULL)
    return TRUE;

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++) {
    if (g_str_equal (keep, ids[i])) {
      *choice = i;
      return TRUE;
    }
  }
  return orbat_command_check_text (keep, error) &&
         orbat_command_misused (error, _ ("--keep takes rules, players or veterans, not “%s”."),
                                keep);
}

/* Opened only to read, the old file is neither upgraded nor backed up. */
static GPtrArray *
follow_old_campaign (OrbatDocument **old, OrbatKeep choice, GPtrArray *changes, GError **error)
{
  *old = orbat_document_open_read_only (from, error);
  return *old ? orbat_next_season_to_actions (orbat_document_get_campaign (*old), choice, changes)
              : NULL;
}

static gboolean
add_preset (GPtrArray *actions, GError **error)
{
  if (preset == NULL || g_str_equal (preset, "written"))
    return TRUE;
  if (!orbat_command_check_text (preset, error))
    return FALSE;
  if (!g_str_equal (preset, "gentle"))
    return orbat_command_misused (error, _ ("--preset takes written or gentle, not “%s”."), preset);

  orbat_append_gentle_preset (actions);
  return TRUE;
}

static gboolean
add_schedule (GPtrArray *actions, GError **error)
{
  gboolean from_500 = g_strcmp0 (schedule, "from-500") == 0;

  if (schedule == NULL || g_str_equal (schedule, "open"))
    return TRUE;
  if (!orbat_command_check_text (schedule, error))
    return FALSE;
  if (!from_500 && !g_str_equal (schedule, "from-250"))
    return orbat_command_misused (
      error, _ ("--schedule takes open, from-500 or from-250, not “%s”."), schedule);

  g_ptr_array_add (actions, orbat_build_set (ORBAT_SETTING_SUPPLY_FOLLOWS_WEEK, TRUE));
  g_ptr_array_add (
    actions, orbat_schedule_to_action (from_500 ? ORBAT_SCHEDULE_FROM_500 : ORBAT_SCHEDULE_FROM_250,
                                       ORBAT_WEEKS_PER_LEVEL));
  return TRUE;
}

static void
warn_of_supply (const OrbatCampaign *campaign)
{
  OrbatSupplyGap gap;
  g_autofree char *warning = NULL;

  if (!orbat_campaign_find_supply_gap (campaign, orbat_campaign_get_next_week (campaign), &gap))
    return;

  warning = orbat_supply_gap_describe (&gap);
  g_printerr ("%s\n", warning);
  g_printerr ("%s\n", _ ("Setting supply-follows-week to on would keep up."));
}

static gboolean
add_setting (GPtrArray *actions, const char *assignment, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (assignment, "=", 2);
  OrbatSetting setting;
  int value;

  if (!orbat_command_check_text (assignment, error))
    return FALSE;

  if (g_strv_length (parts) != 2)
    return orbat_command_misused (error, _ ("--set takes KEY=VALUE, not “%s”."), assignment);

  if (!orbat_setting_from_id (g_strstrip (parts[0]), &setting, error) ||
      !orbat_setting_parse (setting, g_strstrip (parts[1]), &value, error))
    return FALSE;

  g_ptr_array_add (actions, orbat_build_set (setting, value));

  return TRUE;
}

static char *
name_after_file (const char *path)
{
  char *base = g_filename_display_basename (path);
  char *dot = strrchr (base, '.');

  if (dot != NULL && dot != base && g_ascii_strcasecmp (dot, ".orbat") == 0)
    *dot = '\0';

  return base;
}

static gboolean
run_new (char **operands, GError **error)
{
  g_autofree char *fallback = name_after_file (operands[0]);
  g_autofree char *shown = g_filename_display_name (operands[0]);
  g_autoptr (OrbatDocument) document = NULL;
  g_autoptr (OrbatDocument) old = NULL; /* It stays open, to give its pictures. */
  g_autoptr (GPtrArray) actions = NULL;
  g_autoptr (GPtrArray) founding = NULL;
  g_autoptr (GPtrArray) images = NULL;
  OrbatKeep choice = ORBAT_KEEP_PLAYERS;

  demo = demo || map_demo;
  if ((name != NULL && !orbat_command_check_text (name, error)) || !read_keep (&choice, error))
    return FALSE;

  if (map_demo)
    actions = orbat_actions_read_map_demo (&images, error);
  else
    actions = demo ? orbat_actions_read_demo (error) : orbat_action_list_new ();
  if (actions == NULL)
    return FALSE;

  /* The demo names itself, and its story is only sure to hold under its own settings. */
  if (demo && name != NULL)
    g_ptr_array_add (actions, orbat_build_rename_campaign (name));

  if (!add_rules (actions, error) || !add_kind (actions, error) || !add_preset (actions, error) ||
      !add_schedule (actions, error))
    return FALSE;

  for (guint i = 0; settings != NULL && settings[i] != NULL; i++)
    if (!add_setting (actions, settings[i], error))
      return FALSE;

  founding =
    from != NULL ? follow_old_campaign (&old, choice, actions, error) : g_ptr_array_ref (actions);
  if (founding == NULL)
    return FALSE;

  document = orbat_document_create (operands[0], name != NULL ? name : fallback, founding, error);
  if (document == NULL)
    return FALSE;

  /* Translators: a campaign's name, then its file's. */
  g_print (_ ("Made the campaign “%s” in %s.\n"), orbat_document_get_campaign (document)->name,
           shown);
  warn_of_supply (orbat_document_get_campaign (document));

  return TRUE;
}

static const GOptionEntry new_options[] = {
  { "name", 0, 0, G_OPTION_ARG_FILENAME, &name, N_ ("The campaign’s name; otherwise, the file’s"),
    N_ ("NAME") },
  { "kind", 0, 0, G_OPTION_ARG_FILENAME, &kind,
    N_ ("written, gentle, map, league, ladder or round-robin"), N_ ("NAME") },
  { "from", 0, 0, G_OPTION_ARG_FILENAME, &from,
    N_ ("An earlier campaign to follow on from, which is left as it is"), N_ ("OLD") },
  { "keep", 0, 0, G_OPTION_ARG_FILENAME, &keep,
    N_ ("What to keep of it: rules, players (the default) or veterans"), N_ ("WHAT") },
  { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &settings,
    N_ ("A house rule, such as start-supply=750; may be repeated"), N_ ("KEY=VALUE") },
  { "rules", 0, 0, G_OPTION_ARG_FILENAME, &rules_path,
    N_ ("A rule set to use in place of the built-in one"), N_ ("XML") },
  { "preset", 0, 0, G_OPTION_ARG_FILENAME, &preset,
    N_ ("written, or gentle: regular units and free supply"), N_ ("NAME") },
  { "schedule", 0, 0, G_OPTION_ARG_FILENAME, &schedule, N_ ("open, from-500 or from-250"),
    N_ ("NAME") },
  { "demo", 0, 0, G_OPTION_ARG_NONE, &demo,
    N_ ("Fill it with a fictional campaign, some weeks in") },
  { "map-demo", 0, 0, G_OPTION_ARG_NONE, &map_demo,
    N_ ("The same, but one that is fought over a map") },
  ORBAT_ENCODING_OPTION,
  { NULL },
};

const OrbatCommand orbat_command_new = {
  .name = "new",
  .synopsis = N_ ("FILE [OPTION]..."),
  .summary = N_ ("Make a campaign"),
  .details = N_ ("Makes a campaign in FILE, which must not exist yet."),
  .min_operands = 1,
  .max_operands = 1,
  .saves = TRUE,
  .options = new_options,
  .run = run_new,
};

static gboolean
run_rules (char **operands, GError **error)
{
  g_autoptr (OrbatDocument) document = orbat_command_open (operands[0], error);
  const char *xml;

  if (document == NULL)
    return FALSE;

  xml = orbat_document_get_campaign (document)->rules->xml;
  if (output != NULL)
    return orbat_write_output (output, xml, strlen (xml), error);

  g_print ("%s", xml);
  return TRUE;
}

static const GOptionEntry rules_options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The file to write"), N_ ("OUT.xml") },
  { NULL },
};

const OrbatCommand orbat_command_rules = {
  .name = "rules",
  .synopsis = N_ ("FILE [-o OUT.xml]"),
  .summary = N_ ("Write a campaign’s rule set as XML"),
  .details = N_ ("Writes the rule set in force, to edit and give to “new --rules”."),
  .min_operands = 1,
  .max_operands = 1,
  .options = rules_options,
  .run = run_rules,
};

static gboolean
run_check (char **operands, GError **error)
{
  g_autoptr (OrbatDocument) document = orbat_command_open (operands[0], error);
  g_autofree char *shown = g_filename_display_name (operands[0]);
  guint n_entries;

  if (document == NULL || !orbat_document_check (document, error))
    return FALSE;

  n_entries = orbat_document_get_entries (document)->len;
  g_print (
    g_dngettext (GETTEXT_PACKAGE, "%s is sound, and its history of %u entry gives its tables.\n",
                 "%s is sound, and its history of %u entries gives its tables.\n", n_entries),
    shown, n_entries);

  return TRUE;
}

const OrbatCommand orbat_command_check = {
  .name = "check",
  .synopsis = N_ ("FILE"),
  .summary = N_ ("Check a campaign for damage"),
  .details = N_ ("Checks the file, then replays its history and compares the outcome with "
                 "its\ntables. Nothing is changed."),
  .min_operands = 1,
  .max_operands = 1,
  .run = run_check,
};
