/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "app/commands/console.h"
#include "core/words/words.h"

#define NUMBER_WIDTH 4

/* The errno of the first write to standard output that failed. */
static int write_failure;

static void
print_cb (const char *text)
{
  if (fputs (text, stdout) == EOF && write_failure == 0)
    write_failure = errno;
}

static void
printerr_cb (const char *text)
{
  fputs (text, stderr);
}

void
orbat_console_init (void)
{
  g_set_print_handler (print_cb);
  g_set_printerr_handler (printerr_cb);
}

gboolean
orbat_console_flush (GError **error)
{
  if (fflush (stdout) == EOF && write_failure == 0)
    write_failure = errno;

  if (write_failure != 0)
    return orbat_fail (error, ORBAT_ERROR_IO, _ ("Could not write to standard output: %s."),
                       g_strerror (write_failure));

  return TRUE;
}

void
orbat_console_complain (const char *message)
{
  g_autofree char *valid = g_utf8_make_valid (message, -1);

  g_printerr ("%s: %s\n", g_get_prgname (), valid);
}

void
orbat_console_take_json (JsonObject *object, gboolean pretty)
{
  g_autofree char *text = orbat_json_print (object, pretty);

  g_print ("%s\n", text);
  json_object_unref (object);
}

static void
print_effect (const OrbatEffect *effect)
{
  g_autofree char *sentence = orbat_effect_describe (effect);
  g_autofree char *dice = orbat_effect_describe_dice (effect);
  g_autofree char *id = g_strdup_printf (" %d", effect->battle);
  gboolean has_id = effect->code == ORBAT_EFFECT_PLANNED && g_str_has_suffix (sentence, id);

  g_print ("%s", sentence);
  if (dice[0] != '\0')
    g_print (" (%s)", dice);

  /* Scripts name a battle by its id. */
  if ((effect->code == ORBAT_EFFECT_PLANNED && !has_id) || effect->code == ORBAT_EFFECT_FOUGHT) {
    g_print (" ");
    g_print (_ ("[battle %d]"), effect->battle);
  }
}

void
orbat_console_print_headline (const OrbatAccount *account, const char *remark)
{
  g_print ("%*d  ", NUMBER_WIDTH, account->entry);
  if (remark != NULL)
    g_print ("[%s] ", remark);
  if (account->effects->len > 0)
    print_effect (account->effects->pdata[0]);
  g_print ("\n");
}

void
orbat_console_print_account (const OrbatAccount *account, const char *remark)
{
  orbat_console_print_headline (account, remark);

  for (guint i = 1; i < account->effects->len; i++) {
    g_print ("%*s    ", NUMBER_WIDTH, "");
    print_effect (account->effects->pdata[i]);
    g_print ("\n");
  }
}
