/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "app/commands/command.h"
#include "core/store/rebuild.h"
#include "core/words/words-backup.h"

static gboolean
run_backups (char **operands, GError **error)
{
  g_autoptr (GPtrArray) backups = orbat_backups_list (operands ? operands[0] : NULL);

  for (guint i = 0; i < backups->len; i++) {
    const OrbatBackup *backup = backups->pdata[i];
    g_autoptr (GError) fault = NULL;
    g_autofree char *title = orbat_backup_describe (backup);
    g_autofree char *contents = orbat_backup_describe_contents (backup->path, &fault);
    g_autofree char *shown = g_filename_display_name (backup->path);

    g_print ("%s\n  %s\n  %s\n", title, contents ? contents : fault->message, shown);
  }
  if (backups->len == 0)
    g_printerr ("%s\n", _ ("There are no backups yet."));
  return TRUE;
}

const OrbatCommand orbat_command_backups = {
  .name = "backups",
  .synopsis = N_ ("[FILE]"),
  .summary = N_ ("List the automatic backups"),
  .details = N_ ("Lists the backups of FILE, or of every campaign, newest first."),
  .max_operands = 1,
  .run = run_backups,
};

static gboolean
print_made (const char *path)
{
  g_autofree char *shown = g_filename_display_name (path);

  g_print (_ ("The campaign is now in %s.\n"), shown);
  return TRUE;
}

static gboolean
run_restore (char **operands, GError **error)
{
  return orbat_backup_restore (operands[0], operands[1], error) && print_made (operands[1]);
}

const OrbatCommand orbat_command_restore = {
  .name = "restore",
  .synopsis = N_ ("BACKUP NEW-FILE"),
  .summary = N_ ("Make a campaign from a backup"),
  .details = N_ ("Checks BACKUP and copies it to NEW-FILE, which must not exist yet."),
  .min_operands = 2,
  .max_operands = 2,
  .run = run_restore,
};

static gboolean
run_rebuild (char **operands, GError **error)
{
  return orbat_rebuild (operands[0], operands[1], error) && print_made (operands[1]);
}

const OrbatCommand orbat_command_rebuild = {
  .name = "rebuild",
  .synopsis = N_ ("FILE NEW-FILE"),
  .summary = N_ ("Mend a damaged campaign from its history"),
  .details = N_ ("Replays the history in FILE into NEW-FILE, which must not exist yet.\n"
                 "FILE is only read."),
  .min_operands = 2,
  .max_operands = 2,
  .run = run_rebuild,
};
