/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/words/words-backup.h"

#include <glib/gi18n-lib.h>

#include "core/store/document.h"
#include "core/words/words.h"

char *
orbat_backup_describe_time (const OrbatBackup *backup)
{
  g_autofree char *date = g_date_time_format (backup->time, "%Y-%m-%d");
  g_autofree char *day = orbat_date_describe (date);
  g_autofree char *clock = g_date_time_format (backup->time, "%H:%M");

  /* Translators: a date, then a time of day. */
  return g_strdup_printf (C_ ("date and time", "%s, %s"), day, clock);
}

char *
orbat_backup_describe (const OrbatBackup *backup)
{
  static const char *const words[] = {
    [ORBAT_BACKUP_LATEST] = N_ ("While working"),
    [ORBAT_BACKUP_CORRECTION] = N_ ("Before a correction"),
    [ORBAT_BACKUP_DAY] = N_ ("Start of the day"),
    [ORBAT_BACKUP_WEEK] = N_ ("Before a new round"),
    [ORBAT_BACKUP_UPGRADE] = N_ ("Before an upgrade"),
    [ORBAT_BACKUP_REPLACED] = N_ ("Before the file was replaced"),
  };
  g_autofree char *time = orbat_backup_describe_time (backup);
  g_autofree char *source =
    /* Translators: the name of another file that holds, or held, the same campaign. */
    backup->other_file ? g_strdup_printf (_ ("From another copy, “%s”"), backup->other_file) : NULL;

  return g_strjoin (" · ", time, _ (words[backup->reason]), source, NULL);
}

char *
orbat_backup_describe_contents (const char *path, GError **error)
{
  g_autoptr (OrbatDocument) document = orbat_document_open_read_only (path, error);
  g_autoptr (GPtrArray) effects =
    document ? orbat_document_load_effects (document,
                                            (int) orbat_document_get_entries (document)->len, error)
             : NULL;
  g_autofree char *last = NULL;
  const OrbatCampaign *campaign;
  int fought = 0;

  if (!effects)
    return NULL;

  campaign = orbat_document_get_campaign (document);
  for (guint i = 0; i < campaign->battles->len; i++)
    fought += ((const OrbatBattle *) campaign->battles->pdata[i])->state == ORBAT_BATTLE_FOUGHT;
  last = effects->len > 0 ? orbat_effect_describe (effects->pdata[0]) : g_strdup ("");
  return g_strdup_printf (
    orbat_round_text (campaign,
                      g_dngettext (GETTEXT_PACKAGE, "%s, week %d, %d battle. Last entry: %s",
                                   "%s, week %d, %d battles. Last entry: %s", fought)),
    campaign->name, campaign->week, fought, last);
}
