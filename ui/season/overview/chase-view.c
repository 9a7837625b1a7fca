/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/overview/chase-view.h"

#include <glib/gi18n-lib.h>

#include "core/import/messages/chase.h"
#include "core/words/words.h"
#include "ui/battle/reports/receiving.h"
#include "ui/share/exports.h"
#include "ui/widgets/widgets.h"

/* NULL if there are no @forces. */
static char *
name_forces (gboolean owing, GPtrArray *forces)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < forces->len; i++)
    orbat_names_add (names, ((const OrbatForce *) forces->pdata[i])->name);
  if (forces->len == 0)
    return NULL;
  return g_strdup_printf (owing ? _ ("Waiting for %s") : _ ("Sent by %s"), names->str);
}

static GtkWidget *
row_new (const char *title, GPtrArray *done, GPtrArray *owing)
{
  g_autofree char *waiting = name_forces (TRUE, owing);
  g_autofree char *sent = name_forces (FALSE, done);
  g_autofree char *count = g_strdup_printf (_ ("%u of %u"), done->len, done->len + owing->len);
  GtkWidget *row = orbat_row_new (title, done->len == 0 ? _ ("Waiting for everybody") : waiting);

  adw_action_row_set_subtitle_lines (ADW_ACTION_ROW (row), 2);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             orbat_tag_new (count, owing->len ? "numeric" : "numeric success"));
  if (sent)
    orbat_set_tooltip (row, sent);
  return row;
}

gboolean
orbat_chase_fill (GtkListBox *list, OrbatSession *session)
{
  const char *const titles[] = { _ ("Orders"), _ ("Musters"), _ ("Battle reports") };
  g_autoptr (OrbatChase) chase = orbat_chase_new (orbat_session_get_inbox (session));
  gboolean owed = FALSE;

  orbat_clear (GTK_WIDGET (list));
  for (int duty = 0; duty < ORBAT_N_DUTIES; duty++) {
    if (chase->done[duty]->len + chase->owing[duty]->len > 0)
      gtk_list_box_append (list, row_new (titles[duty], chase->done[duty], chase->owing[duty]));
    owed |= chase->owing[duty]->len > 0;
  }
  return owed;
}

void
orbat_chase_copy_reminder (GtkWidget *parent, OrbatSession *session)
{
  g_autoptr (OrbatChase) chase = orbat_chase_new (orbat_session_get_inbox (session));
  g_autofree char *reminder = orbat_chase_to_reminder (chase, orbat_session_get_campaign (session));

  orbat_copy_for_chat (session, parent, reminder);
}
