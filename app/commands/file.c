/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The commands about the file as a whole: new and check. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "app/commands/command.h"
#include "core/lists/action-reader.h"
#include "core/report/state-json.h"

static char *name;
static char **settings;
static gboolean demo;

static gboolean
add_setting (GPtrArray *actions, const char *assignment, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (assignment, "=", 2);
  OrbatSetting setting;
  JsonObject *action;
  int value;

  if (!orbat_command_check_text (assignment, error))
    return FALSE;

  if (g_strv_length (parts) != 2)
    return orbat_command_misused (error, _("--set takes KEY=VALUE, not “%s”."), assignment);

  if (!orbat_setting_from_id (g_strstrip (parts[0]), &setting, error) ||
      !orbat_setting_parse (setting, g_strstrip (parts[1]), &value, error))
    return FALSE;

  action = orbat_action_new ("set", 0, 0);
  json_object_set_string_member (action, "setting", orbat_setting_get_info (setting)->id);
  json_object_set_member (action, "value", orbat_setting_to_json (setting, value));
  g_ptr_array_add (actions, action);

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
  g_autoptr (GPtrArray) actions = NULL;

  if (name != NULL && !orbat_command_check_text (name, error))
    return FALSE;

  actions = demo ? orbat_actions_read_demo (error) : orbat_action_list_new ();
  if (actions == NULL)
    return FALSE;

  /* The demo names itself, and its story is only sure to hold under its own settings. */
  if (demo && name != NULL) {
    JsonObject *renaming = orbat_action_new ("rename-campaign", 0, 0);

    json_object_set_string_member (renaming, "name", name);
    g_ptr_array_add (actions, renaming);
  }

  for (guint i = 0; settings != NULL && settings[i] != NULL; i++)
    if (!add_setting (actions, settings[i], error))
      return FALSE;

  document = orbat_document_create (operands[0], name != NULL ? name : fallback, actions, error);
  if (document == NULL)
    return FALSE;

  /* Translators: a campaign's name, then its file's. */
  g_print (_("Made the campaign “%s” in %s.\n"), orbat_document_get_campaign (document)->name,
              shown);

  return TRUE;
}

static const GOptionEntry new_options[] = {
  { "name", 0, 0, G_OPTION_ARG_FILENAME, &name,
    N_("The campaign’s name; otherwise, the file’s"), N_("NAME") },
    { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &settings,
      N_("A house rule, such as start-supply=750; may be repeated"), N_("KEY=VALUE") },
      { "demo", 0, 0, G_OPTION_ARG_NONE, &demo,
        N_("Fill it with a fictional campaign, some weeks in") },
        { NULL },
     };

const OrbatCommand orbat_command_new = {
  .name = "new",
  .synopsis = N_("FILE [--name NAME] [--set KEY=VALUE]... [--demo]"),
                  .summary = N_("Make a campaign"),
                                 .details =
                                   N_("Makes a campaign in FILE, which must not exist yet."),
                                       .min_operands = 1, .max_operands = 1, .saves = TRUE,
                                       .options = new_options, .run = run_new,
                                 };

static gboolean
run_check (char **operands, GError **error)
{
  g_autoptr (OrbatDocument) document = orbat_document_open (operands[0], error);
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
  .synopsis = N_("FILE"), .summary = N_("Check a campaign for damage"),
                            .details = N_("Checks the file, then replays its history and compares the outcome with its\ntables. Nothing is changed."),
                                           .min_operands = 1, .max_operands = 1, .run = run_check,
                            };
