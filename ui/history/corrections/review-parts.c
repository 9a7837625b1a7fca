/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/history/corrections/review-parts.h"

#include <glib/gi18n-lib.h>

#include "core/words/difference.h"
#include "core/words/words.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"

#define BADGE_SIZE 30
#define MOST_LINES 50

static char *
dup_headline (GPtrArray *effects)
{
  return effects && effects->len > 0 ? orbat_effect_describe (effects->pdata[0]) : NULL;
}

char *
orbat_dup_headline (OrbatDocument *document, int entry)
{
  g_autoptr (GPtrArray) effects = orbat_document_load_effects (document, entry, NULL);

  return dup_headline (effects);
}

static char *
describe_account (int entry, GPtrArray *effects)
{
  g_autofree char *headline = dup_headline (effects);

  /* Translators: an entry of the history, and the sentence that says what it did. */
  return g_strdup_printf (_ ("Entry %d: %s"), entry, headline ? headline : "");
}

char *
orbat_describe_entry (OrbatDocument *document, int entry)
{
  g_autoptr (GPtrArray) effects = orbat_document_load_effects (document, entry, NULL);

  return describe_account (entry, effects);
}

static GtkBox *
add_box (GtkBox *parent, GtkOrientation orientation, int spacing)
{
  GtkWidget *box = gtk_box_new (orientation, spacing);

  gtk_widget_set_hexpand (box, TRUE);
  gtk_box_append (parent, box);
  return GTK_BOX (box);
}

/* Keeps each "108 → 78" on one line. */
static GtkWidget *
keep_arrows_whole (GtkWidget *label)
{
  static const char arrow[] = " → ";
  const char *text = gtk_label_get_text (GTK_LABEL (label));
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  for (const char *at = strstr (text, arrow); at; at = strstr (at + 1, arrow)) {
    PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);
    const char *after = at + strlen (arrow);

    whole->start_index = at - text;
    whole->end_index = (*after ? g_utf8_next_char (after) : after) - text;
    pango_attr_list_insert (attributes, whole);
  }
  gtk_label_set_attributes (GTK_LABEL (label), attributes);
  return label;
}

static GtkBox *
add_pair (GtkBox *parent, const char *first, const char *first_style, const char *second,
          const char *second_style)
{
  GtkBox *box = add_box (parent, GTK_ORIENTATION_VERTICAL, 2);

  gtk_box_append (box, orbat_label_new (first, first_style));
  if (second)
    gtk_box_append (box, keep_arrows_whole (orbat_label_new (second, second_style)));
  return box;
}

static void
add_new_reading (GtkBox *parent, const char *caption, GPtrArray *effects)
{
  g_autofree char *headline = orbat_effect_describe (effects->pdata[0]);
  GtkBox *box = add_pair (parent, caption, "caption dim-label", headline, "heading");

  for (guint i = 1; i < effects->len; i++)
    if (orbat_effect_get_tone (effects->pdata[i]) == ORBAT_TONE_WARNING)
      gtk_box_append (box, orbat_effect_line_new (effects->pdata[i]));
}

void
orbat_review_fill_subject (GtkBox *box, OrbatDocument *document, const OrbatChange *preview,
                           OrbatEntryKind kind, int entry)
{
  g_autofree char *target = orbat_describe_entry (document, entry);

  orbat_clear (GTK_WIDGET (box));
  for (guint i = 0; preview && i < preview->accounts->len; i++) {
    const OrbatAccount *account = preview->accounts->pdata[i];

    if (orbat_effect_list_find (account->effects, ORBAT_EFFECT_INSERTED))
      add_new_reading (box, _ ("To be put in"), account->effects);
  }

  if (kind == ORBAT_ENTRY_INSERT)
    add_pair (box, _ ("Just before"), "caption dim-label", target, "");
  else if (kind == ORBAT_ENTRY_AMEND)
    add_pair (box, _ ("As it reads now"), "caption dim-label", target, "");
  else
    add_pair (box, _ ("To be struck out, as if it had never happened"), "caption dim-label", target,
              "heading");

  for (guint i = 0; preview && kind == ORBAT_ENTRY_AMEND && i < preview->revised->len; i++) {
    const OrbatAccount *account = preview->revised->pdata[i];

    if (account->entry == entry)
      add_new_reading (box, _ ("As amended"), account->effects);
  }
}

void
orbat_review_fill_breaks (GtkBox *box, OrbatDocument *document, const OrbatChange *preview)
{
  orbat_clear (GTK_WIDGET (box));
  for (guint i = 0; i < preview->breaks->len; i++) {
    const OrbatBreak *broken = preview->breaks->pdata[i];
    g_autofree char *entry = orbat_describe_entry (document, broken->entry);
    GtkBox *pair = add_pair (box, entry, "heading", broken->reason, "");

    if (broken->undecided)
      gtk_box_append (
        pair, orbat_label_new (
                _ ("The dice still to be rolled may let it hold, and then it stays."), "caption"));
  }
}

static void
add_unrolled (GtkBox *box, GPtrArray *accounts)
{
  for (guint i = 0; i < accounts->len; i++) {
    const OrbatAccount *account = accounts->pdata[i];

    for (guint j = 0; j < account->effects->len; j++) {
      const OrbatEffect *effect = account->effects->pdata[j];

      if (effect->undecided && effect->n_dice > 0)
        gtk_box_append (box, orbat_effect_line_new (effect));
    }
  }
}

void
orbat_review_fill_dice (GtkBox *box, const OrbatChange *preview)
{
  orbat_clear (GTK_WIDGET (box));
  add_unrolled (box, preview->accounts);
  add_unrolled (box, preview->revised);
}

/* Starts a force's row, and returns the box for its lines. */
static GtkBox *
add_force (GtkBox *parent, const OrbatChange *preview, const OrbatDifference *difference)
{
  const OrbatForce *force = orbat_campaign_get_force (preview->after, difference->force);
  GtkBox *row = add_box (parent, GTK_ORIENTATION_HORIZONTAL, 12);
  GtkBox *lines;

  if (!force)
    force = orbat_campaign_get_force (preview->before, difference->force);
  if (force) {
    GtkWidget *badge = orbat_badge_new (force, BADGE_SIZE);

    gtk_widget_set_valign (badge, GTK_ALIGN_START);
    gtk_box_append (row, badge);
  }
  lines = add_box (row, GTK_ORIENTATION_VERTICAL, 8);
  add_pair (lines, force ? difference->force_name : _ ("The campaign"), "heading",
            difference->unit ? NULL : difference->text, "numeric");
  return lines;
}

void
orbat_review_fill_changes (GtkBox *box, const OrbatChange *preview, GPtrArray *differences)
{
  GtkBox *lines = NULL;
  int force = 0;

  orbat_clear (GTK_WIDGET (box));
  for (guint i = 0; i < differences->len; i++) {
    const OrbatDifference *difference = differences->pdata[i];

    if (!lines || difference->force != force)
      lines = add_force (box, preview, difference);
    force = difference->force;
    if (difference->unit)
      add_pair (lines, difference->subject, "caption-heading", difference->text, "numeric");
  }
  if (!lines)
    add_pair (box, _ ("Every force and unit stays as it is now."), "dim-label", NULL, NULL);
}

guint
orbat_review_fill_revised (GtkBox *box, const OrbatChange *preview, int entry)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  guint count = 0;

  orbat_clear (GTK_WIDGET (box));
  for (guint i = 0; i < preview->revised->len; i++) {
    const OrbatAccount *account = preview->revised->pdata[i];

    if (account->entry != entry && g_hash_table_add (seen, GINT_TO_POINTER (account->entry)) &&
        count++ < MOST_LINES) {
      g_autofree char *text = describe_account (account->entry, account->effects);

      gtk_box_append (box, orbat_label_new (text, ""));
    }
  }
  if (count > MOST_LINES) {
    g_autofree char *more = g_strdup_printf (
      ngettext ("and %u more", "and %u more", count - MOST_LINES), count - MOST_LINES);

    gtk_box_append (box, orbat_label_new (more, "dim-label"));
  }
  return count;
}
