/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/page/purchases.h"

#include "ui/force/editors/outcome.h"
#include "ui/force/page/purchase-row.h"

struct _OrbatPurchaseList {
  AdwBin parent_instance;

  /* Borrowed */
  GtkBox *box;
  GtkWidget *outcome;
  GtkWidget *rows[ORBAT_N_BUYS]; /* Each is made when first needed. */

  OrbatSession *session;
  int unit;
  gboolean full;
  OrbatCampaign *outcome_campaign; /* The outcome shows for as long as this is the session's. */
};

G_DEFINE_FINAL_TYPE (OrbatPurchaseList, orbat_purchases, ADW_TYPE_BIN)

static void
taken_cb (OrbatPurchaseList *self, const OrbatChange *change)
{
  /* GTK keeps the old size of a box whose children change while it is hidden. */
  gtk_widget_set_visible (self->outcome, TRUE);
  orbat_outcome_show (self->outcome, change, FALSE);
  g_clear_pointer (&self->outcome_campaign, orbat_campaign_unref);
  self->outcome_campaign = orbat_campaign_ref (orbat_session_get_campaign (self->session));
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);

  /* The button may be gone, and a key still held down must not buy again. */
  gtk_widget_grab_focus (self->outcome);
}

static void
add_row (OrbatPurchaseList *self, OrbatBuy buy)
{
  GtkWidget *before = NULL;

  for (OrbatBuy earlier = 0; earlier < buy; earlier++)
    before = self->rows[earlier] ? self->rows[earlier] : before;
  self->rows[buy] = orbat_purchase_row_new (self->session, buy);
  gtk_box_insert_child_after (self->box, self->rows[buy], before);
  g_signal_connect_object (orbat_purchase_row_get_guard (ORBAT_PURCHASE_ROW (self->rows[buy])),
                           "taken", G_CALLBACK (taken_cb), self, G_CONNECT_SWAPPED);
}

static void
refresh (OrbatPurchaseList *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  const OrbatUnit *unit = orbat_campaign_get_unit (campaign, self->unit);
  gboolean any = FALSE;

  if (self->outcome_campaign != campaign)
    gtk_widget_set_visible (self->outcome, FALSE);

  for (OrbatBuy buy = 0; buy < ORBAT_N_BUYS; buy++) {
    gboolean open = orbat_buy_is_open (buy, campaign, unit, !self->full);

    if (open && !self->rows[buy])
      add_row (self, buy);
    if (self->rows[buy])
      orbat_purchase_row_show (ORBAT_PURCHASE_ROW (self->rows[buy]), open ? unit : NULL);
    any = any || open;
  }
  gtk_widget_set_visible (GTK_WIDGET (self), any || gtk_widget_get_visible (self->outcome));
}

static void
orbat_purchases_finalize (GObject *object)
{
  OrbatPurchaseList *self = ORBAT_PURCHASES (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->outcome_campaign, orbat_campaign_unref);

  G_OBJECT_CLASS (orbat_purchases_parent_class)->finalize (object);
}

static void
orbat_purchases_class_init (OrbatPurchaseListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orbat_purchases_finalize;
}

static void
orbat_purchases_init (OrbatPurchaseList *self)
{
  self->box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  self->outcome = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS, "focusable", TRUE,
                                "visible", FALSE, NULL);
  gtk_widget_add_css_class (self->outcome, "purchase-outcome");
  gtk_widget_add_css_class (GTK_WIDGET (self->box), "form");
  gtk_widget_add_css_class (GTK_WIDGET (self->box), "purchases");
  gtk_widget_set_overflow (GTK_WIDGET (self->box), GTK_OVERFLOW_HIDDEN);
  gtk_box_append (self->box, self->outcome);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));
}

static GtkWidget *
create (OrbatSession *session, int unit, gboolean full)
{
  OrbatPurchaseList *self = g_object_new (ORBAT_TYPE_PURCHASES, NULL);

  self->session = g_object_ref (session);
  self->unit = unit;
  self->full = full;
  refresh (self);

  /* It follows even while it is hidden, since a change may give it something to show. */
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

GtkWidget *
orbat_purchases_new (OrbatSession *session, int unit)
{
  return create (session, unit, FALSE);
}

GtkWidget *
orbat_purchases_new_full (OrbatSession *session, int unit)
{
  return create (session, unit, TRUE);
}
