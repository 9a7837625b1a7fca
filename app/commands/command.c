/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/base/error.h"
#include "core/base/language.h"
#include "core/store/backup.h"

const OrbatCommand *const orbat_commands[] = {
  &orbat_command_new,
  &orbat_command_apply,
  &orbat_command_show,
  &orbat_command_log,
  &orbat_command_undo,
  &orbat_command_redo,
  &orbat_command_check,
  &orbat_command_backups,
  &orbat_command_restore,
  &orbat_command_rebuild,
  &orbat_command_print,
  &orbat_command_publish,
  &orbat_command_export,
  &orbat_command_report,
  &orbat_command_offers,
  &orbat_command_orders,
  &orbat_command_map,
  &orbat_command_rules,
  &orbat_command_inspect,
  &orbat_command_import,
  &orbat_command_picture,
  &orbat_command_roll,
  &orbat_command_odds,
  &orbat_command_reference,
  NULL,
};

OrbatEncoding orbat_command_encoding;

const OrbatCommand *
orbat_command_find (const char *name)
{
  for (guint i = 0; orbat_commands[i]; i++)
    if (g_str_equal (orbat_commands[i]->name, name))
      return orbat_commands[i];

  return NULL;
}

gboolean
orbat_command_misused (GError **error, const char *format, ...)
{
  va_list values;

  va_start (values, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, values));
  va_end (values);

  return FALSE;
}

static void
backup_failed_cb (OrbatDocument *document, const char *reason)
{
  static gboolean told;

  if (!told)
    orbat_console_complain (reason);
  told = TRUE;
}

static void
back_up_cb (OrbatDocument *document)
{
  g_autoptr (GError) error = NULL;

  if (!orbat_back_up (orbat_document_get_path (document), ORBAT_BACKUP_LATEST, &error))
    backup_failed_cb (document, error->message);
}

OrbatDocument *
orbat_command_open (const char *path, GError **error)
{
  OrbatDocument *document = orbat_document_open (path, error);

  if (document == NULL)
    return NULL;

  if (orbat_backups_are_ahead (orbat_document_get_path (document)))
    orbat_console_complain (_ ("This file lacks entries that it once had, so another version has "
                               "replaced it. “orbat backups” lists a backup that has them."));
  g_signal_connect (document, "changed", G_CALLBACK (back_up_cb), NULL);
  g_signal_connect (document, "backup-failed", G_CALLBACK (backup_failed_cb), NULL);
  return document;
}

gboolean
orbat_command_check_text (const char *argument, GError **error)
{
  return g_utf8_validate (argument, -1, NULL) ||
         orbat_command_misused (error, _ ("“%s” is not UTF-8 text."), argument);
}

gboolean
orbat_command_blame_file (const char *path, GError **error)
{
  g_autofree char *name = g_utf8_make_valid (path, -1);

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

char *
orbat_command_take_encoding_warning (void)
{
  if (!orbat_command_encoding.assumed)
    return NULL;

  orbat_command_encoding.assumed = FALSE;
  return g_strjoin (" ", orbat_text_get_encoding_warning (),
                    _ ("Name another encoding as in “--encoding windows-1250”."), NULL);
}

void
orbat_command_warn_of_encoding (const char *path)
{
  g_autofree char *warning = orbat_command_take_encoding_warning ();
  g_autofree char *message = g_strconcat (path, ": ", warning, NULL);

  if (warning != NULL)
    orbat_console_complain (message);
}

static gboolean
check_encoding (const char *name, GError **error)
{
  g_autofree char *trial =
    name != NULL && *name != '\0' ? g_convert ("", 0, "UTF-8", name, NULL, NULL, NULL) : NULL;

  return name == NULL || trial != NULL ||
         orbat_command_misused (error, _ ("There is no encoding called “%s”."), name);
}

const OrbatForce *
orbat_command_find_force (const OrbatCampaign *campaign, const char *name, GError **error)
{
  const OrbatForce *force;

  if (!orbat_command_check_text (name, error))
    return NULL;

  force = orbat_campaign_find_force (campaign, name);
  if (force == NULL)
    orbat_fail (error, ORBAT_ERROR_NOT_FOUND, _ ("There is no force called “%s”."), name);

  return force;
}

const OrbatBattle *
orbat_command_find_battle (const OrbatCampaign *campaign, const char *text, GError **error)
{
  gint64 id;

  if (!g_ascii_string_to_signed (text, 10, 0, G_MAXINT, &id, NULL)) {
    orbat_command_misused (error, _ ("A battle is given by its id, which is a number, not “%s”."),
                           text);
    return NULL;
  }

  if (orbat_campaign_get_battle (campaign, (int) id) == NULL) {
    orbat_fail (error, ORBAT_ERROR_NOT_FOUND,
                _ ("There is no battle %d. “orbat log” gives each battle’s id."), (int) id);
    return NULL;
  }

  return orbat_campaign_get_battle (campaign, (int) id);
}

static void
print_overview (void)
{
  g_print ("%s\n\n%s\n", _ ("Orbat runs a Bolt Action escalation campaign."), _ ("Usage:"));
  g_print ("  orbat %s\n      %s\n", _ ("[FILE]"), _ ("Open the window"));

  for (guint i = 0; orbat_commands[i]; i++)
    g_print ("  orbat %s %s\n      %s\n", orbat_commands[i]->name, _ (orbat_commands[i]->synopsis),
             _ (orbat_commands[i]->summary));

  g_print ("  orbat %s\n      %s\n", _ ("[COMMAND] --help"),
           _ ("Show this list, or explain a command"));
  g_print ("  orbat --version\n      %s\n\n", _ ("Show the version"));
  g_print ("%s\n", _ ("Commands need no display. Exit status: 0 done, 1 refused, 2 wrong usage."));
}

char *
orbat_option_spell (const GOptionEntry *option)
{
  GString *spelling = g_string_new (NULL);

  if (option->short_name != '\0')
    g_string_append_printf (spelling, "-%c, ", option->short_name);
  g_string_append_printf (spelling, "--%s", option->long_name);
  if (option->arg_description != NULL)
    g_string_append_printf (spelling, " %s", _ (option->arg_description));

  return g_string_free (spelling, FALSE);
}

static void
print_help (const OrbatCommand *command)
{
  g_print ("%s orbat %s %s\n\n%s\n", _ ("Usage:"), command->name, _ (command->synopsis),
           _ (command->details));

  if (command->options != NULL)
    g_print ("\n%s\n", _ ("Options:"));

  for (const GOptionEntry *option = command->options; option && option->long_name; option++) {
    g_autofree char *spelling = orbat_option_spell (option);

    g_print ("  %-22s %s\n", spelling, _ (option->description));
  }
}

static gboolean
refuse_extra (const char *argument, GError **error)
{
  return orbat_command_misused (error, _ ("Unexpected argument “%s”."), argument);
}

static gboolean
answers_in_json (const OrbatCommand *command)
{
  for (const GOptionEntry *option = command->options; option && option->long_name; option++)
    if (g_str_equal (option->long_name, "json"))
      return *(const gboolean *) option->arg_data;
  return FALSE;
}

/* @arguments begins with the command's name. @saved is set if the campaign may have changed. */
static gboolean
run_command (const OrbatCommand *command, char **arguments, gboolean *saved, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) unparsed = g_strdupv (arguments);
  g_auto (GStrv) operands = NULL;
  gboolean help = FALSE;
  guint n_operands;
  const GOptionEntry common[] = {
    { "help", 'h', 0, G_OPTION_ARG_NONE, &help },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands },
    { NULL },
  };

  /* GLib's own --help exits without looking at whether its text was written. */
  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_add_main_entries (context, common, NULL);
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, NULL);

  if (!g_option_context_parse_strv (context, &unparsed, error))
    return FALSE;

  if (help) {
    print_help (command);
    return TRUE;
  }

  n_operands = operands != NULL ? g_strv_length (operands) : 0;
  if (n_operands < command->min_operands)
    return orbat_command_misused (error, _ ("An argument is missing."));

  for (guint i = 0; i < n_operands; i++) {
    if (i == command->max_operands)
      return refuse_extra (operands[i], error);
    if (operands[i][0] == '\0')
      return orbat_command_misused (error, _ ("An argument is empty."));
  }

  if (!check_encoding (orbat_command_encoding.name, error))
    return FALSE;
  if (answers_in_json (command))
    orbat_language_drop ();
  *saved = command->saves;
  return command->run (operands, error);
}

static gboolean
run_without_command (char **arguments, GError **error)
{
  const char *word = arguments[0];

  if (g_str_equal (word, "--help") || g_str_equal (word, "-h")) {
    const OrbatCommand *topic = arguments[1] != NULL ? orbat_command_find (arguments[1]) : NULL;

    if (topic != NULL)
      print_help (topic);
    else
      print_overview ();
    return TRUE;
  }

  if (g_str_equal (word, "--version")) {
    if (arguments[1] != NULL)
      return refuse_extra (arguments[1], error);
    g_print ("orbat %s\n", ORBAT_VERSION);
    return TRUE;
  }

  if (word[0] == '-')
    return orbat_command_misused (error, _ ("Unknown option “%s”."), word);

  return orbat_command_misused (error, _ ("“%s” is not a command."), word);
}

static OrbatExitStatus
print_failure (const OrbatCommand *command, const GError *error)
{
  orbat_console_complain (error->message);

  if (g_error_matches (error, ORBAT_ERROR, ORBAT_ERROR_DAMAGED))
    orbat_console_complain (
      _ ("“orbat rebuild” may mend it, and “orbat backups” lists its backups."));
  if (error->domain != G_OPTION_ERROR)
    return ORBAT_EXIT_REFUSED;

  if (command != NULL)
    g_printerr ("%s orbat %s %s\n", _ ("Usage:"), command->name, _ (command->synopsis));
  else
    g_printerr ("%s\n", _ ("“orbat --help” lists the commands."));

  return ORBAT_EXIT_USAGE;
}

OrbatExitStatus
orbat_command_dispatch (char **arguments)
{
  const OrbatCommand *command = orbat_command_find (arguments[0]);
  g_autoptr (GError) error = NULL;
  gboolean saved = FALSE;

  if (command != NULL ? !run_command (command, arguments, &saved, &error)
                      : !run_without_command (arguments, &error))
    return print_failure (command, error);

  if (!orbat_console_flush (&error)) {
    orbat_console_complain (error->message);
    if (saved)
      orbat_console_complain (_ ("Any change to the campaign was saved; “orbat log” shows it."));
    return ORBAT_EXIT_REFUSED;
  }

  return ORBAT_EXIT_DONE;
}
