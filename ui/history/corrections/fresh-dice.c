/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/history/corrections/fresh-dice.h"

#include <glib/gi18n-lib.h>

#include "ui/compat/message.h"
#include "ui/history/corrections/review-parts.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"

#define MOST_HEIGHT 360

GArray *
orbat_count_dice (OrbatDocument *document)
{
  GPtrArray *entries = orbat_document_get_entries (document);
  GArray *counts = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < entries->len; i++) {
    const OrbatEntry *entry = entries->pdata[i];
    guint count = entry->dice ? entry->dice->len : 0;

    g_array_append_val (counts, count);
  }
  return counts;
}

static gboolean
follows_from (const OrbatEffect *effect, const OrbatDie *die)
{
  if (die->subject == 0)
    return effect->code == ORBAT_EFFECT_TERRITORY_ROLLED ||
           effect->code == ORBAT_EFFECT_TERRITORY_GAINED;
  if (effect->unit)
    return effect->unit == die->subject && effect->code != ORBAT_EFFECT_XP_EARNED;
  return effect->force == die->subject && effect->n_dice > 0;
}

static gboolean
is_fresh (const OrbatEffect *effect, const OrbatEntry *entry, guint known)
{
  for (guint i = known; i < entry->dice->len; i++) {
    const OrbatDie *die = &g_array_index (entry->dice, OrbatDie, i);

    if (!die->typed && follows_from (effect, die))
      return TRUE;
  }
  return FALSE;
}

static void
add_entry (GtkBox *box, OrbatDocument *document, const OrbatEntry *entry, guint known)
{
  g_autoptr (GPtrArray) effects = orbat_document_load_effects (document, entry->number, NULL);
  g_autofree char *heading = NULL;

  for (guint i = 0; effects && i < effects->len; i++) {
    if (!is_fresh (effects->pdata[i], entry, known))
      continue;
    if (!heading) {
      heading = i > 0 ? orbat_describe_entry (document, entry->number)
                      : g_strdup_printf (_ ("Entry %d"), entry->number);
      gtk_box_append (box, orbat_label_new (heading, "heading"));
    }
    gtk_box_append (box, orbat_effect_line_new (effects->pdata[i]));
  }
}

void
orbat_show_fresh_dice (GtkWindow *parent, OrbatDocument *document, GArray *counts)
{
  GPtrArray *entries = orbat_document_get_entries (document);
  g_autoptr (GtkWidget) box = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  GtkWindow *dialog;

  for (guint i = 0; i < entries->len; i++) {
    const OrbatEntry *entry = entries->pdata[i];
    guint known = i < counts->len ? g_array_index (counts, guint, i) : 0;

    if (entry->status == ORBAT_STATUS_COUNTS && orbat_entry_can_be_corrected (entry) &&
        entry->dice && entry->dice->len > known)
      add_entry (GTK_BOX (box), document, entry, known);
  }
  if (!gtk_widget_get_first_child (box))
    return;

  dialog = orbat_message_new (
    parent, _ ("Dice Rolled"),
    _ ("The correction is made. These dice were missing, so Orbat rolled them."), _ ("_Close"));
  orbat_message_set_child (dialog, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box,
                                                 "hscrollbar-policy", GTK_POLICY_NEVER,
                                                 "propagate-natural-height", TRUE,
                                                 "max-content-height", MOST_HEIGHT, NULL));
  gtk_window_present (dialog);
}
