/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/history/corrections/late-purchase-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"
#include "ui/compat/toolkit.h"
#include "ui/force/page/force-page.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

struct _OrbatLatePurchaseDialog {
  AdwWindow parent_instance;

  /* Template children */
  GtkWidget *review;
  GtkLabel *when;
  AdwBin *force_slot;
  GtkOverlay *overlay;
  GtkLabel *pending;
  GtkWidget *take_back;

  GtkWidget *forces;
  OrbatForcePage *page;
  OrbatSession *past;
};

G_DEFINE_FINAL_TYPE (OrbatLatePurchaseDialog, orbat_late_purchase_dialog, ADW_TYPE_WINDOW)

static void
chosen_cb (OrbatLatePurchaseDialog *self)
{
  orbat_force_page_set_force (self->page, orbat_choice_get (self->forces));
}

static void
show_pending (OrbatLatePurchaseDialog *self)
{
  GPtrArray *pending = orbat_session_get_pending (self->past);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < pending->len; i++) {
    const OrbatChange *change = pending->pdata[i];

    for (guint j = 0; j < change->accounts->len; j++) {
      const OrbatAccount *account = change->accounts->pdata[j];
      g_autofree char *headline = orbat_effect_describe (account->effects->pdata[0]);

      g_string_append_printf (text, "%s%s", text->len ? "\n" : "", headline);
    }
  }
  gtk_label_set_text (
    self->pending,
    pending->len
      ? text->str
      : _ ("Buy what was forgotten. Nothing is saved or rolled until you have reviewed it."));
  orbat_set_style (GTK_WIDGET (self->pending), "dim-label", pending->len == 0);
  gtk_widget_set_sensitive (self->take_back, pending->len > 0);
  gtk_widget_set_sensitive (self->review, pending->len > 0);
}

static void
take_back_cb (OrbatLatePurchaseDialog *self)
{
  orbat_session_undo (self->past);
}

static void
review_cb (OrbatLatePurchaseDialog *self)
{
  orbat_session_propose (self->past, GTK_WINDOW (self), NULL);
}

static void
toast_cb (OrbatLatePurchaseDialog *self, AdwToast *toast)
{
  orbat_toast_show (self->overlay, toast);
}

static void
discard_cb (GtkWidget *self, gpointer data)
{
  gtk_window_destroy (GTK_WINDOW (self));
}

static gboolean
orbat_late_purchase_dialog_close_request (GtkWindow *window)
{
  if (orbat_session_get_pending (ORBAT_LATE_PURCHASE_DIALOG (window)->past)->len == 0)
    return GTK_WINDOW_CLASS (orbat_late_purchase_dialog_parent_class)->close_request (window);

  orbat_ask (GTK_WIDGET (window), _ ("Discard the Purchases?"),
             _ ("They have not been put into the history yet."), _ ("_Discard"), TRUE, discard_cb,
             NULL);
  return TRUE;
}

static void
orbat_late_purchase_dialog_finalize (GObject *object)
{
  g_clear_object (&ORBAT_LATE_PURCHASE_DIALOG (object)->past);

  G_OBJECT_CLASS (orbat_late_purchase_dialog_parent_class)->finalize (object);
}

static void
orbat_late_purchase_dialog_class_init (OrbatLatePurchaseDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_late_purchase_dialog_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = orbat_late_purchase_dialog_close_request;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/history/corrections/late-purchase-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatLatePurchaseDialog, review);
  gtk_widget_class_bind_template_child (widget_class, OrbatLatePurchaseDialog, when);
  gtk_widget_class_bind_template_child (widget_class, OrbatLatePurchaseDialog, force_slot);
  gtk_widget_class_bind_template_child (widget_class, OrbatLatePurchaseDialog, overlay);
  gtk_widget_class_bind_template_child (widget_class, OrbatLatePurchaseDialog, pending);
  gtk_widget_class_bind_template_child (widget_class, OrbatLatePurchaseDialog, take_back);
  gtk_widget_class_bind_template_callback (widget_class, take_back_cb);
  gtk_widget_class_bind_template_callback (widget_class, review_cb);
}

static void
orbat_late_purchase_dialog_init (OrbatLatePurchaseDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
orbat_late_purchase_dialog_new (OrbatSession *past, GtkWindow *parent, int entry, int force)
{
  OrbatLatePurchaseDialog *self =
    g_object_new (ORBAT_TYPE_LATE_PURCHASE_DIALOG, "transient-for", parent, NULL);
  const OrbatCampaign *campaign = orbat_session_get_campaign (past);
  g_autofree char *when = g_strdup_printf (
    orbat_round_text (campaign, _ ("As it stood in week %d, just before entry %d")), campaign->week,
    entry);

  self->past = g_object_ref (past);
  self->page = ORBAT_FORCE_PAGE (orbat_force_page_new (past));
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (self->page));
  gtk_label_set_text (self->when, when);

  self->forces = orbat_choice_new (_ ("Force"), NULL);
  adw_bin_set_child (self->force_slot, self->forces);
  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *each = campaign->forces->pdata[i];

    orbat_choice_add (self->forces, each->id, each->name);
  }
  orbat_choice_set (self->forces, force);
  chosen_cb (self);
  show_pending (self);

  g_signal_connect_object (self->forces, "notify::selected", G_CALLBACK (chosen_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (past, "changed", G_CALLBACK (show_pending), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (past, "toast", G_CALLBACK (toast_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (past, "corrected", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}
