/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "app/manual/manual.h"

static const char opening[] =
  ".TH ORBAT 1 " ORBAT_RELEASE_DATE " \"Orbat " ORBAT_VERSION "\" \"User Commands\"\n"
  ".SH NAME\n"
  "orbat \\- run a Bolt Action escalation campaign\n"
  ".SH SYNOPSIS\n"
  "\\fBorbat\\fR [\\fIFILE\\fR]\n"
  ".br\n"
  "\\fBorbat\\fR \\fICOMMAND\\fR [\\fIARGUMENT\\fR]...\n"
  ".br\n"
  "\\fBorbat\\fR [\\fICOMMAND\\fR] \\fB\\-\\-help\\fR\n"
  ".br\n"
  "\\fBorbat \\-\\-version\\fR\n"
  ".SH DESCRIPTION\n"
  "Orbat keeps every Order of Battle, pairs the players, prints their sheets,\n"
  "records results and rolls the aftermath.\n"
  "A campaign is one file, and every change is saved at once.\n"
  ".PP\n"
  "Alone, or with a campaign file, \\fBorbat\\fR opens its window.\n"
  "With a command it needs no display.\n"
  "Arguments and output are UTF-8 in every locale.\n"
  ".SH COMMANDS\n";

static const char closing[] =
  ".SH ENVIRONMENT\n"
  ".TP\n.B ORBAT_BACKUP_DIR\n"
  "The folder for automatic backups.\n"
  "If it is set but empty, none are made.\n"
  ".SH FILES\n"
  ".TP\n.I ~/.local/share/orbat\n"
  "Automatic backups, and your own army lists.\n"
  "XDG_DATA_HOME moves it.\n"
  ".SH EXIT STATUS\n"
  ".TP\n.B 0\nDone.\n"
  ".TP\n.B 1\nRefused: by the rules, for bad input, or because output could not be written.\n"
  ".TP\n.B 2\nWrong usage.\n"
  ".SH EXAMPLES\n"
  ".nf\n"
  "orbat new club.orbat \\-\\-demo\n"
  "orbat show club.orbat\n"
  "orbat print club.orbat week \\-o week.pdf\n"
  ".fi\n"
  ".SH SEE ALSO\n"
  "The manual in \\fIshare/doc/orbat\\fR, under the prefix that Orbat is installed in:\n"
  "\\fIguide.md\\fR for the window, and \\fIcommands.md\\fR for actions and JSON.\n";

/* Appends a line of text, so that roff reads none of it as a request or an escape. */
static void
append_line (GString *out, const char *text)
{
  if (text[0] == '.' || text[0] == '\'')
    g_string_append (out, "\\&");

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);

    if (character == '-')
      g_string_append (out, "\\-");
    else if (character == '\\')
      g_string_append (out, "\\e");
    else if (character > G_MAXINT8)
      g_string_append_printf (out, "\\[u%04X]", character);
    else
      g_string_append_c (out, *at);
  }
  g_string_append_c (out, '\n');
}

/* Prose is filled to the reader's width; indented lines are tables, and keep their shape. */
static void
append_details (GString *out, const char *details)
{
  g_auto (GStrv) lines = g_strsplit (details, "\n", -1);
  gboolean in_table = FALSE;

  for (guint i = 0; lines[i]; i++) {
    if (in_table != (lines[i][0] == ' ')) {
      in_table = !in_table;
      g_string_append (out, in_table ? ".nf\n" : ".fi\n");
    }
    if (lines[i][0] == '\0')
      g_string_append (out, ".PP\n");
    else
      append_line (out, lines[i]);
  }
  if (in_table)
    g_string_append (out, ".fi\n");
}

static void
append_command (GString *out, const OrbatCommand *command)
{
  g_string_append_printf (out, ".SS %s\n\\fBorbat %s\\fR ", command->name, command->name);
  append_line (out, command->synopsis);
  g_string_append (out, ".PP\n");
  append_details (out, command->details);

  for (const GOptionEntry *option = command->options; option && option->long_name; option++) {
    g_autofree char *spelling = orbat_option_spell (option);

    g_string_append (out, ".TP\n.B ");
    append_line (out, spelling);
    append_line (out, option->description);
  }
}

void
orbat_write_man_page (GString *out)
{
  g_string_append (out, opening);
  for (const OrbatCommand *const *command = orbat_commands; *command; command++)
    append_command (out, *command);
  g_string_append (out, closing);
}
