/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/history/page/entry-marks.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"
#include "ui/history/corrections/review-parts.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"

static char *
describe_time (const OrbatEntry *entry)
{
  g_autoptr (GDateTime) utc = g_date_time_new_from_iso8601 (entry->time, NULL);
  g_autoptr (GDateTime) local = utc ? g_date_time_to_local (utc) : NULL;
  /* Translators: a date and time, as for g_date_time_format(). */
  char *time = local ? g_date_time_format (local, _ ("%-d %b %Y, %H:%M")) : NULL;

  return time ? time : g_strdup (entry->time);
}

static void
add_mark (OrbatWrapBox *box, const char *text, const char *classes)
{
  GtkWidget *label = orbat_label_new (text, classes);

  gtk_label_set_wrap (GTK_LABEL (label), FALSE);
  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_END);
  orbat_wrap_box_append (box, label);
}

/* Takes over @text. */
static void
add_link (OrbatWrapBox *box, char *text, int entry)
{
  GtkWidget *button = gtk_button_new_with_label (text);

  gtk_widget_add_css_class (button, "status");
  gtk_widget_add_css_class (button, "caption-heading");
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", entry);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "history.show-entry");
  orbat_wrap_box_append (box, button);
  g_free (text);
}

static void
mark_typed_dice (OrbatWrapBox *box, GPtrArray *effects)
{
  int typed = 0;
  int all = 0;
  g_autofree char *text = NULL;

  for (guint i = 0; i < effects->len; i++) {
    const OrbatEffect *effect = effects->pdata[i];

    if (effect->code == ORBAT_EFFECT_FORMERLY)
      break;
    all += effect->n_dice;
    for (int j = 0; j < effect->n_dice; j++)
      typed += effect->dice[j].typed;
  }
  if (!typed)
    return;

  text =
    typed == all
      ? g_strdup_printf (ngettext ("%d die typed", "%d dice typed", all), all)
      : g_strdup_printf (ngettext ("%d of %d die typed", "%d of %d dice typed", all), typed, all);
  add_mark (box, text, "caption status typed");
}

static void
mark_week_fought (OrbatWrapBox *box, const OrbatCampaign *campaign, GPtrArray *effects)
{
  const OrbatEffect *headline = effects->len > 0 ? effects->pdata[0] : NULL;
  const OrbatBattle *battle = headline && headline->code == ORBAT_EFFECT_FOUGHT
                                ? orbat_campaign_get_battle (campaign, headline->battle)
                                : NULL;
  g_autofree char *week = battle ? orbat_round_describe (campaign, battle->week) : NULL;

  if (week)
    add_mark (box, week, "caption-heading");
}

void
orbat_entry_fill_marks (OrbatWrapBox *box, const OrbatCampaign *campaign, const OrbatEntry *entry,
                        GPtrArray *effects)
{
  g_autofree char *time = describe_time (entry);
  g_autofree char *stamp = g_strdup_printf (_ ("Entry %d · %s"), entry->number, time);

  orbat_wrap_box_clear (box);
  add_mark (box, stamp, "caption dim-label numeric");
  if (entry->status == ORBAT_STATUS_COUNTS)
    mark_week_fought (box, campaign, effects);

  if (entry->status == ORBAT_STATUS_UNDONE)
    add_mark (box, _ ("Undone"), "caption-heading status");
  else if (entry->status == ORBAT_STATUS_VOIDED)
    add_link (box, g_strdup_printf (_ ("Voided by entry %d"), entry->voided_by), entry->voided_by);
  else if (entry->kind == ORBAT_ENTRY_ATTEMPT)
    add_mark (box, _ ("Refused"), "caption-heading status");
  else if (entry->amended_by)
    add_link (box, g_strdup_printf (_ ("Amended by entry %d"), entry->amended_by),
              entry->amended_by);

  if (entry->kind == ORBAT_ENTRY_INSERT)
    add_link (box, g_strdup_printf (_ ("Late: before entry %d"), entry->target), entry->target);
  else if (entry->kind == ORBAT_ENTRY_VOID || entry->kind == ORBAT_ENTRY_AMEND)
    add_link (box, g_strdup_printf (_ ("Corrects entry %d"), entry->target), entry->target);
  mark_typed_dice (box, effects);
}

static void
add_correction (GtkBox *box, OrbatDocument *document, int number, gboolean whole)
{
  g_autoptr (GPtrArray) effects = orbat_document_load_effects (document, number, NULL);
  g_autofree char *time = NULL;
  g_autofree char *why = NULL;
  g_autofree char *text = NULL;

  if (!effects || effects->len == 0)
    return;

  time = describe_time (orbat_document_get_entries (document)->pdata[number - 1]);
  why = orbat_effect_describe (effects->pdata[0]);
  text = g_strdup_printf ("%s · %s", time, why);
  gtk_box_append (box, orbat_label_new (text, "caption"));

  /* An amendment goes on with a lead-in, the former headline and the rest of the former account. */
  for (guint i = 1; i < effects->len && (whole || i <= 2); i++) {
    GtkWidget *line = orbat_effect_line_new (effects->pdata[i]);

    gtk_widget_add_css_class (line, "caption");
    gtk_widget_add_css_class (line, "dim-label");
    gtk_box_append (box, line);
  }
}

void
orbat_entry_fill_note (GtkBox *box, OrbatDocument *document, const OrbatEntry *entry,
                       GPtrArray *effects, gboolean whole)
{
  const OrbatEffect *late = entry->kind == ORBAT_ENTRY_INSERT
                              ? orbat_effect_list_find (effects, ORBAT_EFFECT_INSERTED)
                              : NULL;
  g_autofree char *text = NULL;

  if (late)
    text = orbat_effect_describe (late);
  else if (entry->kind == ORBAT_ENTRY_VOID)
    text = orbat_describe_entry (document, entry->target);

  orbat_clear (GTK_WIDGET (box));
  if (text)
    gtk_box_append (box, orbat_label_new (text, "caption"));
  if (entry->amended_by)
    add_correction (box, document, entry->amended_by, whole);
  if (entry->status == ORBAT_STATUS_VOIDED)
    add_correction (box, document, entry->voided_by, whole);
  gtk_widget_set_visible (GTK_WIDGET (box), gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL);
}
