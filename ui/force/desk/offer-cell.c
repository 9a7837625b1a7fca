/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/desk/offer-cell.h"

#include <glib/gi18n-lib.h>

#include "core/words/words-offers.h"
#include "core/words/words.h"
#include "ui/widgets/widgets.h"

struct _OrbatOfferCell {
  GtkButton parent_instance;

  /* Borrowed */
  const OrbatDeskColumn *column;
  GtkLabel *title;
  GtkLabel *price;
  GtkLabel *catch;
  GtkLabel *lack;

  /* Owned */
  GPtrArray *offers;
  GPtrArray *choices; /* Borrowed from the offers. */
  char *refusal;

  gboolean lone;
};

G_DEFINE_FINAL_TYPE (OrbatOfferCell, orbat_offer_cell, GTK_TYPE_BUTTON)

const OrbatDeskColumn orbat_desk_columns[] = {
  { ORBAT_OFFER_PROMOTION, "P", N_ ("Promote") },
  { ORBAT_OFFER_RANK, "K", N_ ("Rank") },
  { ORBAT_OFFER_SKILL, "S", N_ ("Skill") },
  { ORBAT_OFFER_RECRUITS, "F", N_ ("Fresh Recruits") },
  { ORBAT_OFFER_MAN, "M", N_ ("Extra Man") },
  { ORBAT_OFFER_OPTION, "R", N_ ("Rearm") },
  { ORBAT_OFFER_REPAIR, "X", N_ ("Repair") },
};

GtkWidget *
orbat_key_hint_new (const char *key, const char *title)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_box_append (GTK_BOX (box), orbat_tag_new (key, "desk-key"));
  gtk_box_append (GTK_BOX (box), orbat_line_new (title, ""));
  return box;
}

/* In few enough words for a cell; NULL if the offer can be had. */
static char *
describe_lack (const OrbatCampaign *campaign, const OrbatOffer *offer)
{
  int shortfall = offer->refusal ? orbat_error_get_shortfall (offer->refusal) : 0;

  if (shortfall > 0) {
    int rp = orbat_campaign_price_supply (campaign, shortfall);

    return rp > 0 ? g_strdup_printf (_ ("%d supply short: +%d RP"), shortfall, rp)
                  : g_strdup_printf (_ ("%d supply short"), shortfall);
  }
  if (g_error_matches (offer->refusal, ORBAT_ERROR, ORBAT_ERROR_XP))
    return g_strdup_printf (_ ("Needs %d more XP"), offer->xp - offer->unit->xp);
  if (g_error_matches (offer->refusal, ORBAT_ERROR, ORBAT_ERROR_RP))
    return g_strdup (_ ("Not enough RP"));
  return offer->refusal ? g_strdup (offer->refusal->message) : NULL;
}

/* What the column's heading does not say already. */
static char *
describe_gain (const OrbatOffer *offer, guint count)
{
  if (count > 1)
    return g_strdup_printf (ngettext ("%u choice…", "%u choices…", count), count);
  if (offer->kind == ORBAT_OFFER_PROMOTION)
    return g_strdup (orbat_quality_get_name (offer->after->quality));
  return g_strdup (offer->kind == ORBAT_OFFER_REPAIR ? offer->name : orbat_translate (offer->name));
}

/* Where @count offers share the cell, their points differ, and are left for the menu. */
static void
show_offer (OrbatOfferCell *self, const OrbatCampaign *campaign, const OrbatOffer *offer,
            guint count, GString *spoken)
{
  OrbatOffer shared = { .kind = offer->kind, .xp = offer->xp, .rp = offer->rp };
  g_autofree char *gain = describe_gain (offer, count);
  g_autofree char *price = orbat_offer_describe_price (count > 1 ? &shared : offer);
  g_autofree char *lack = describe_lack (campaign, offer);
  g_autofree char *catch = orbat_offer_describe_catch (count > 1 ? &shared : offer);

  /* Choices that cost only points share no price, and are not free. */
  if (count > 1 && !offer->xp && !offer->rp && offer->kind == ORBAT_OFFER_OPTION)
    *price = '\0';
  orbat_label_show (self->title, gain);
  orbat_label_show (self->price, price);
  orbat_label_show (self->catch,
                    !lack || (offer->refilled && orbat_offer_is_in_reach (offer)) ? catch : NULL);
  orbat_label_show (self->lack, lack);
  orbat_facts_add (spoken, gain);
  orbat_facts_add (spoken, price);
  orbat_facts_add (spoken, catch);
  orbat_facts_add (spoken, lack);
}

/* One that can be had, then one that lacks only supply, then one that has a price. */
static int
rate (const OrbatOffer *offer)
{
  return !offer->refusal + orbat_offer_is_in_reach (offer) + !offer->barred;
}

void
orbat_offer_cell_show (OrbatOfferCell *self, const OrbatCampaign *campaign, const OrbatUnit *unit,
                       GPtrArray *offers)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const char *heading = _ (self->column->title);
  g_autofree char *name = g_strdup_printf (_ ("%s: %s"), unit->name, heading);
  g_autoptr (GString) spoken = g_string_new (NULL);
  const OrbatOffer *best = NULL;
  guint priced = 0;

  g_ptr_array_set_size (self->choices, 0);
  g_clear_pointer (&self->offers, g_ptr_array_unref);
  self->offers = g_ptr_array_ref (offers);
  for (guint i = 0; i < offers->len; i++) {
    OrbatOffer *offer = offers->pdata[i];

    if (offer->kind != self->column->kind)
      continue;
    priced += !offer->barred;
    if (orbat_offer_is_in_reach (offer))
      g_ptr_array_add (self->choices, offer);
    if (!best || rate (offer) > rate (best))
      best = offer;
  }

  g_free (self->refusal);
  self->refusal = best && best->refusal
                    ? g_strdup (best->refusal->message)
                    : g_strdup_printf (_ ("“%s” does not apply to %s."), heading, unit->name);
  if (priced > 0) {
    show_offer (self, campaign, best, priced, spoken);
  } else {
    orbat_label_show (self->title, NULL);
    orbat_label_show (self->price, "–");
    orbat_label_show (self->catch, NULL);
    orbat_label_show (self->lack, NULL);
    g_string_assign (spoken, self->refusal);
  }
  orbat_set_style (widget, "open", best && !best->refusal);
  orbat_set_style (widget, "way-out", best && best->refusal && self->choices->len > 0);
  gtk_widget_set_visible (widget, priced > 0 || !self->lone);
  gtk_widget_set_focusable (widget, priced > 0);
  orbat_set_tooltip (widget, best && !best->refusal ? NULL : spoken->str);
  orbat_set_accessible_name (widget, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken->str, -1);
}

OrbatOfferKind
orbat_offer_cell_get_kind (OrbatOfferCell *self)
{
  return self->column->kind;
}

GPtrArray *
orbat_offer_cell_get_choices (OrbatOfferCell *self)
{
  return self->choices;
}

const char *
orbat_offer_cell_get_refusal (OrbatOfferCell *self)
{
  return self->refusal;
}

static void
orbat_offer_cell_finalize (GObject *object)
{
  OrbatOfferCell *self = ORBAT_OFFER_CELL (object);

  g_clear_pointer (&self->offers, g_ptr_array_unref);
  g_ptr_array_unref (self->choices);
  g_free (self->refusal);

  G_OBJECT_CLASS (orbat_offer_cell_parent_class)->finalize (object);
}

static void
orbat_offer_cell_class_init (OrbatOfferCellClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orbat_offer_cell_finalize;
}

static void
orbat_offer_cell_init (OrbatOfferCell *self)
{
  self->choices = g_ptr_array_new ();
  gtk_widget_add_css_class (GTK_WIDGET (self), "flat");
  gtk_widget_add_css_class (GTK_WIDGET (self), "offer-cell");
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
}

static GtkLabel *
add_line (GtkWidget *box, GtkWidget *label)
{
  gtk_label_set_max_width_chars (GTK_LABEL (label), 22);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

GtkWidget *
orbat_offer_cell_new (const OrbatDeskColumn *column, gboolean lone)
{
  OrbatOfferCell *self = g_object_new (ORBAT_TYPE_OFFER_CELL, "hexpand", TRUE, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->column = column;
  self->lone = lone;
  if (lone)
    gtk_box_append (GTK_BOX (box), orbat_key_hint_new (column->key, _ (column->title)));
  self->title = add_line (box, orbat_line_new ("", "caption-heading"));
  self->price = add_line (box, orbat_label_new ("", "caption"));
  self->catch = add_line (box, orbat_label_new ("", "caption"));
  self->lack = add_line (box, orbat_label_new ("", "caption"));
  gtk_widget_set_valign (box, lone ? GTK_ALIGN_START : GTK_ALIGN_CENTER);
  gtk_button_set_child (GTK_BUTTON (self), box);
  return GTK_WIDGET (self);
}
