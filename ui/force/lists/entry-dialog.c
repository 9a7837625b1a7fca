/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/lists/entry-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/lists/army-list-edits.h"
#include "core/words/words.h"
#include "ui/force/editors/profile-form.h"
#include "ui/force/lists/changes.h"
#include "ui/force/lists/price-form.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"

struct _OrbatEntryDialog {
  AdwWindow parent_instance;

  /* Template children */
  AdwWindowTitle *heading;
  GtkBox *estimate_card;
  OrbatProfileForm *form;
  OrbatPriceForm *prices;
  GtkWidget *remove;
  GtkLabel *error;

  GtkCheckButton *estimate;

  /* Owned */
  char *list_id;
  OrbatProfile *entry; /* NULL for a new one. */

  gboolean corrected; /* A price has been typed. */
  gboolean touched;
};

G_DEFINE_FINAL_TYPE (OrbatEntryDialog, orbat_entry_dialog, ADW_TYPE_WINDOW)

static OrbatProfile *
read_entry (OrbatEntryDialog *self, GError **error)
{
  g_autoptr (OrbatProfile) typed = orbat_profile_form_read (self->form, error);
  g_autoptr (JsonObject) object = NULL;

  if (!typed || !orbat_price_form_write (self->prices, typed, error))
    return NULL;
  typed->estimate = gtk_check_button_get_active (self->estimate);

  /* Reading it back checks the new prices. */
  object = orbat_profile_to_json (typed);
  return orbat_profile_from_json (object, error);
}

static gboolean
same_prices (const OrbatProfile *a, const OrbatProfile *b)
{
  for (int rank = 0; rank < (int) a->ranks->len; rank++)
    for (OrbatQuality quality = 0; quality < ORBAT_N_QUALITIES; quality++)
      if (orbat_profile_get_price (a, rank, quality) != orbat_profile_get_price (b, rank, quality))
        return FALSE;
  return TRUE;
}

/* A corrected price is no longer an estimate, unless the organiser then says that it is. */
static void
changed_cb (OrbatEntryDialog *self)
{
  g_autoptr (OrbatProfile) typed = self->entry && !self->corrected ? read_entry (self, NULL) : NULL;

  self->touched = TRUE;
  orbat_label_show (self->error, NULL);
  if (typed && !same_prices (self->entry, typed)) {
    self->corrected = TRUE;
    gtk_check_button_set_active (self->estimate, FALSE);
  }
}

static void
finish (OrbatEntryDialog *self, const OrbatArmyList *list, const char *done, GError **error)
{
  if (list && orbat_list_commit (GTK_WIDGET (self), self->list_id, list, done, error))
    gtk_window_destroy (GTK_WINDOW (self));
  else
    orbat_label_show (self->error, (*error)->message);
}

static void
save_cb (OrbatEntryDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatProfile) entry = read_entry (self, &error);
  const OrbatArmyList *old = entry ? orbat_list_get_latest (self->list_id, &error) : NULL;
  g_autoptr (OrbatArmyList) list = NULL;
  g_autofree char *done = NULL;

  if (entry && self->entry && orbat_profile_equal (entry, self->entry)) {
    gtk_window_destroy (GTK_WINDOW (self));
    return;
  }
  if (old) {
    list = orbat_army_list_with_entry (old, self->entry ? self->entry->type : NULL, entry, &error);
    done = g_strdup_printf (_ ("Saved %s"), orbat_translate (entry->type));
  }
  finish (self, list, done, &error);
}

static void
remove_cb (OrbatEntryDialog *self)
{
  g_autoptr (GError) error = NULL;
  const OrbatArmyList *old = orbat_list_get_latest (self->list_id, &error);
  g_autoptr (OrbatArmyList) list =
    old ? orbat_army_list_without_entry (old, self->entry->type) : NULL;
  g_autofree char *done = g_strdup_printf (_ ("Removed %s"), orbat_translate (self->entry->type));

  finish (self, list, done, &error);
}

static gboolean
orbat_entry_dialog_close_request (GtkWindow *window)
{
  return orbat_dialog_guard (window, ORBAT_ENTRY_DIALOG (window)->touched,
                             _ ("Discard the Changes?")) ||
         GTK_WINDOW_CLASS (orbat_entry_dialog_parent_class)->close_request (window);
}

static void
orbat_entry_dialog_finalize (GObject *object)
{
  OrbatEntryDialog *self = ORBAT_ENTRY_DIALOG (object);

  g_free (self->list_id);
  g_clear_pointer (&self->entry, orbat_profile_unref);

  G_OBJECT_CLASS (orbat_entry_dialog_parent_class)->finalize (object);
}

static void
orbat_entry_dialog_class_init (OrbatEntryDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_entry_dialog_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = orbat_entry_dialog_close_request;
  orbat_list_saved_signal_new (klass);

  g_type_ensure (ORBAT_TYPE_PRICE_FORM);
  g_type_ensure (ORBAT_TYPE_PROFILE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/lists/entry-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatEntryDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, OrbatEntryDialog, estimate_card);
  gtk_widget_class_bind_template_child (widget_class, OrbatEntryDialog, form);
  gtk_widget_class_bind_template_child (widget_class, OrbatEntryDialog, prices);
  gtk_widget_class_bind_template_child (widget_class, OrbatEntryDialog, remove);
  gtk_widget_class_bind_template_child (widget_class, OrbatEntryDialog, error);
  gtk_widget_class_bind_template_callback (widget_class, save_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
}

static void
orbat_entry_dialog_init (OrbatEntryDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->estimate = GTK_CHECK_BUTTON (gtk_check_button_new ());
  gtk_box_append (self->estimate_card,
                  orbat_field_new (_ ("Estimated Price"),
                                   _ ("Marked as such in the window and on paper"),
                                   GTK_WIDGET (self->estimate)));
}

GtkWindow *
orbat_entry_dialog_new (GtkWindow *parent, const OrbatArmyList *list, const OrbatProfile *entry)
{
  OrbatEntryDialog *self = g_object_new (ORBAT_TYPE_ENTRY_DIALOG, NULL);
  const char *title = entry ? _ ("Edit Entry") : _ ("New Entry");

  self->list_id = g_strdup (list->id);
  self->entry = entry ? orbat_profile_ref (entry) : NULL;
  orbat_dialog_attach (GTK_WINDOW (self), parent, 480, 720);
  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->heading, title);
  adw_window_title_set_subtitle (self->heading, orbat_translate (list->name));
  gtk_check_button_set_active (self->estimate, entry && entry->estimate);
  gtk_widget_set_visible (self->remove, entry != NULL);
  orbat_profile_form_reset (self->form, list, entry);
  orbat_price_form_load (self->prices, entry);
  orbat_profile_form_focus (self->form);

  g_signal_connect_object (self->form, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->prices, "changed", G_CALLBACK (changed_cb), self,
                           G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}
