/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/base/text.h"
#include "core/output/sheets/sheet.h"
#include "core/store/document.h"

typedef enum {
  ORBAT_EXIT_DONE,
  ORBAT_EXIT_REFUSED,
  ORBAT_EXIT_USAGE,
} OrbatExitStatus;

/* To add a command, define one of these, declare it below and list it in command.c. */
typedef struct {
  const char *name;
  const char *synopsis; /* What follows the name. This and the next two are marked with N_(). */
  const char *summary;
  const char *details;
  guint min_operands;
  guint max_operands;
  gboolean saves; /* It may change the campaign before it prints. */

  /* Or NULL. Give text as G_OPTION_ARG_FILENAME, which no locale converts. */
  const GOptionEntry *options;

  /* @operands ends with NULL. An error in G_OPTION_ERROR is wrong usage; any other, a refusal. */
  gboolean (*run) (char **operands, GError **error);
} OrbatCommand;

extern const OrbatCommand orbat_command_new;
extern const OrbatCommand orbat_command_rules;
extern const OrbatCommand orbat_command_map;
extern const OrbatCommand orbat_command_reference;
extern const OrbatCommand orbat_command_check;
extern const OrbatCommand orbat_command_backups;
extern const OrbatCommand orbat_command_restore;
extern const OrbatCommand orbat_command_rebuild;
extern const OrbatCommand orbat_command_apply;
extern const OrbatCommand orbat_command_log;
extern const OrbatCommand orbat_command_undo;
extern const OrbatCommand orbat_command_redo;
extern const OrbatCommand orbat_command_show;
extern const OrbatCommand orbat_command_print;
extern const OrbatCommand orbat_command_publish;
extern const OrbatCommand orbat_command_export;
extern const OrbatCommand orbat_command_report;
extern const OrbatCommand orbat_command_offers;
extern const OrbatCommand orbat_command_orders;
extern const OrbatCommand orbat_command_inspect;
extern const OrbatCommand orbat_command_import;
extern const OrbatCommand orbat_command_picture;
extern const OrbatCommand orbat_command_roll;
extern const OrbatCommand orbat_command_odds;

/* In the order that --help and the man page list them. Ends with NULL. */
extern const OrbatCommand *const orbat_commands[];

/* A command that reads users' text lists this option, and gives its reader this encoding. */
extern OrbatEncoding orbat_command_encoding;
/* clang-format off */
#define ORBAT_ENCODING_OPTION \
  { "encoding", 0, 0, G_OPTION_ARG_FILENAME, &orbat_command_encoding.name, \
    N_ ("For text that is not Unicode, such as windows-1250"), N_ ("NAME") }
/* clang-format on */

/* A warning if the file just read was assumed to be Windows-1252, or else NULL. */
char *orbat_command_take_encoding_warning (void);

/* Prints that warning, if there is one, about @path. */
void orbat_command_warn_of_encoding (const char *path);

const OrbatCommand *orbat_command_find (const char *name);

/* Such as "-o, --output OUT". */
char *orbat_option_spell (const GOptionEntry *option);

/* Opens a campaign to change it. A backup that fails is reported, and stops nothing. */
OrbatDocument *orbat_command_open (const char *path, GError **error);

/* Runs a command line, less the program's name. */
OrbatExitStatus orbat_command_dispatch (char **arguments);

/* Sets @error to wrong usage and returns FALSE. */
gboolean orbat_command_misused (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Checks that an argument meant as text, rather than as a path, is UTF-8. */
gboolean orbat_command_check_text (const char *argument, GError **error);

/* Puts @path before the message of @error, and returns FALSE. */
gboolean orbat_command_blame_file (const char *path, GError **error);

const OrbatForce *orbat_command_find_force (const OrbatCampaign *campaign, const char *name,
                                            GError **error);
const OrbatBattle *orbat_command_find_battle (const OrbatCampaign *campaign, const char *text,
                                              GError **error);

/* Reads the value of --paper, which is NULL if it was not given. */
gboolean orbat_command_parse_paper (const char *name, OrbatPaper *paper, GError **error);
