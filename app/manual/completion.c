/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/manual/manual.h"

typedef struct {
  const char *name; /* Of an option, or of a command. */
  const char *words;
  int operand; /* For a command: which one the words are for, from 1. */
} Choice;

#define ROLLS                                                                                      \
  "mission dice scatter jump glider impact drift water dismount order-test air-strike disengage "  \
  "bog jam wire damage assault fubar"

/* tests/install checks these against each command's help. */
static const Choice operand_choices[] = {
  { "print", "roster battle standings week fixtures map book", 2 },
  { "roll", ROLLS, 1 },
  { "odds", ROLLS, 1 },
  { NULL },
};

static const Choice option_choices[] = {
  { "format", "actions units-csv standings-csv battles-csv text standings-text pairings-text "
              "map-png map-svg" },
  { "encoding", "windows-1250 windows-1251 windows-1252" },
  { "paper", "a4 letter a3" },
  { "kind", "written gentle map league ladder round-robin" },
  { "held-by", "forces sides" },
  { "keep", "rules players veterans" },
  { "preset", "written gentle" },
  { "schedule", "open from-500 from-250" },
  { NULL },
};

static const Choice *
find_choice (const Choice *choices, const char *name)
{
  for (const Choice *choice = choices; choice->name; choice++)
    if (g_str_equal (choice->name, name))
      return choice;
  return NULL;
}

static gboolean
takes_file (const GOptionEntry *option)
{
  static const char *const files[] = { "FILE", "DIR", "XML", "OLD", NULL };

  return g_str_has_prefix (option->arg_description, "OUT") ||
         g_strv_contains (files, option->arg_description);
}

static void
append_bash_value (GString *out, const GOptionEntry *option)
{
  const Choice *choice = find_choice (option_choices, option->long_name);

  g_string_append_printf (out, "        --%s", option->long_name);
  if (option->short_name)
    g_string_append_printf (out, " | -%c", option->short_name);
  if (takes_file (option))
    g_string_append (out, ") files=true ;;\n");
  else
    g_string_append_printf (out, ") words='%s' ;;\n", choice ? choice->words : "");
}

static void
append_bash_command (GString *out, const OrbatCommand *command)
{
  const Choice *choice = find_choice (operand_choices, command->name);

  g_string_append_printf (out, "    %s)\n      options='--help", command->name);
  for (const GOptionEntry *option = command->options; option && option->long_name; option++)
    g_string_append_printf (out, " --%s", option->long_name);
  g_string_append (out, "'\n      case $previous in\n");

  for (const GOptionEntry *option = command->options; option && option->long_name; option++)
    if (option->arg_description)
      append_bash_value (out, option);

  if (choice)
    g_string_append_printf (out, "        *) ((COMP_CWORD == %d)) && words='%s' || files=true ;;\n",
                            choice->operand + 1, choice->words);
  else
    g_string_append (out, "        *) files=true ;;\n");
  g_string_append (out, "      esac\n      ;;\n");
}

void
orbat_write_bash_completion (GString *out)
{
  g_string_append (out, "# shellcheck shell=bash\n\n"
                        "_orbat() {\n"
                        "  local current=$2 previous=$3 options='' words='' files=false word\n\n"
                        "  case $( ((COMP_CWORD == 1)) || echo \"${COMP_WORDS[1]}\") in\n"
                        "    '')\n"
                        "      options='--help --version' files=true\n"
                        "      words='");
  for (const OrbatCommand *const *command = orbat_commands; *command; command++)
    g_string_append_printf (out, "%s%s", (*command)->name, command[1] ? " " : "'\n      ;;\n");
  for (const OrbatCommand *const *command = orbat_commands; *command; command++)
    append_bash_command (out, *command);

  g_string_append (out, "  esac\n\n"
                        "  [[ $current != -* ]] || words=$options files=false\n"
                        "  COMPREPLY=()\n"
                        "  for word in $words; do\n"
                        "    [[ $word != \"$current\"* ]] || COMPREPLY+=(\"$word\")\n"
                        "  done\n"
                        "  ! $files || compopt -o default 2>/dev/null\n"
                        "  return 0\n"
                        "}\n\n"
                        "complete -F _orbat orbat\n");
}

/* For text inside single quotes, in which the shell gives a meaning to each of @special. */
static void
append_escaped (GString *out, const char *text, const char *special)
{
  for (const char *at = text; *at != '\0'; at++) {
    if (strchr (special, *at))
      g_string_append_c (out, '\\');
    if (*at == '\'')
      g_string_append (out, "'\\''");
    else
      g_string_append_c (out, *at);
  }
}

static void
append_zsh_option (GString *out, const GOptionEntry *option)
{
  const Choice *choice = find_choice (option_choices, option->long_name);
  const char *equals = option->arg_description ? "=" : "";

  g_string_append (out, " \\\n      ");
  if (option->arg == G_OPTION_ARG_FILENAME_ARRAY)
    g_string_append (out, "'*'");
  if (option->short_name)
    g_string_append_printf (out, "{-%c,--%s%s}'[", option->short_name, option->long_name, equals);
  else
    g_string_append_printf (out, "'--%s%s[", option->long_name, equals);
  append_escaped (out, option->description, "\\[]:");
  g_string_append_c (out, ']');

  if (option->arg_description) {
    g_string_append_c (out, ':');
    append_escaped (out, option->arg_description, "\\:");
    if (choice)
      g_string_append_printf (out, ":(%s)", choice->words);
    else
      g_string_append (out, takes_file (option) ? ":_files" : ": ");
  }
  g_string_append_c (out, '\'');
}

static void
append_zsh_command (GString *out, const OrbatCommand *command)
{
  const Choice *choice = find_choice (operand_choices, command->name);

  g_string_append_printf (out, "  %s)\n    _arguments -S '--help[Explain this command]'",
                          command->name);
  for (const GOptionEntry *option = command->options; option && option->long_name; option++)
    append_zsh_option (out, option);
  g_string_append (out, " \\\n     ");
  for (int i = 1; choice && i < choice->operand; i++)
    g_string_append (out, " ':file:_files'");
  if (choice)
    g_string_append_printf (out, " ':what:(%s)'", choice->words);
  g_string_append (out, " '*:file:_files'\n    ;;\n");
}

void
orbat_write_zsh_completion (GString *out)
{
  g_string_append (out, "#compdef orbat\n\nlocal -a subcommands=(\n");
  for (const OrbatCommand *const *command = orbat_commands; *command; command++) {
    g_string_append_printf (out, "  '%s:", (*command)->name);
    append_escaped (out, (*command)->summary, "\\");
    g_string_append (out, "'\n");
  }
  g_string_append (out,
                   ")\n\n"
                   "if ((CURRENT == 2)); then\n"
                   "  _describe command subcommands\n"
                   "  _arguments '--help[List the commands]' '--version[Show the version]' \\\n"
                   "    ':campaign:_files -g \"*.orbat\"'\n"
                   "  return 0\n"
                   "fi\n\n"
                   "shift words\n"
                   "((CURRENT--))\n"
                   "case $words[1] in\n");
  for (const OrbatCommand *const *command = orbat_commands; *command; command++)
    append_zsh_command (out, *command);
  g_string_append (out, "esac\n");
}

static void
end_fish_line (GString *out, const char *description)
{
  g_string_append (out, " -d '");
  append_escaped (out, description, "\\");
  g_string_append (out, "'\n");
}

static void
append_fish_option (GString *out, const OrbatCommand *command, const GOptionEntry *option)
{
  const Choice *choice = find_choice (option_choices, option->long_name);

  g_string_append_printf (out, "complete -c orbat -n '__orbat_at %s' -l %s", command->name,
                          option->long_name);
  if (option->short_name)
    g_string_append_printf (out, " -s %c", option->short_name);
  if (option->arg_description)
    g_string_append (out, takes_file (option) ? " -r" : " -x");
  if (choice)
    g_string_append_printf (out, " -a '%s'", choice->words);
  end_fish_line (out, option->description);
}

static void
append_fish_command (GString *out, const OrbatCommand *command)
{
  const Choice *choice = find_choice (operand_choices, command->name);

  g_string_append_printf (out, "\ncomplete -c orbat -n __fish_use_subcommand -a %s", command->name);
  end_fish_line (out, command->summary);
  if (choice)
    g_string_append_printf (out, "complete -c orbat -n '__orbat_at %s %d' -f -a '%s'\n",
                            command->name, choice->operand + 1, choice->words);
  for (const GOptionEntry *option = command->options; option && option->long_name; option++)
    append_fish_option (out, command, option);
}

void
orbat_write_fish_completion (GString *out)
{
  g_string_append (
    out, "function __orbat_at -a name position\n"
         "    set -l words (commandline -opc)\n"
         "    test \"$words[2]\" = $name; and contains -- \"$position\" '' (count $words)\n"
         "end\n\n"
         "complete -c orbat -l help -d 'Show help'\n"
         "complete -c orbat -n __fish_use_subcommand -l version -d 'Show the version'\n");
  for (const OrbatCommand *const *command = orbat_commands; *command; command++)
    append_fish_command (out, *command);
}
