/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/welcome/new-campaign-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/report/output.h"
#include "core/store/document.h"
#include "ui/common/dialogs.h"
#include "ui/common/paths.h"
#include "ui/common/widgets.h"

struct _OrbatNewCampaignDialog {
  AdwWindow parent_instance;

  GtkEditable *name_row;
  AdwActionRow *place_row;
  GtkWidget *create_button;
  GtkLabel *error_label;

  char *folder;
};

G_DEFINE_FINAL_TYPE (OrbatNewCampaignDialog, orbat_new_campaign_dialog, ADW_TYPE_WINDOW)

static guint created_signal;

static char *
dup_name (OrbatNewCampaignDialog *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (self->name_row)));
}

/* A path named after the campaign, which no file has yet. */
static char *
propose_path (OrbatNewCampaignDialog *self)
{
  g_autofree char *name = dup_name (self);

  for (int copy = 1;; copy++) {
    g_autofree char *extension =
      copy == 1 ? g_strdup ("orbat") : g_strdup_printf ("%d.orbat", copy);
    g_autofree char *file = orbat_make_file_name (*name ? name : _("Campaign"), extension);
    g_autofree char *path = g_build_filename (self->folder, file, NULL);

    if (!g_file_test (path, G_FILE_TEST_EXISTS))
      return g_steal_pointer (&path);
  }
}

static void
update_cb (OrbatNewCampaignDialog *self)
{
  g_autofree char *name = dup_name (self);
  g_autofree char *path = propose_path (self);
  g_autofree char *place = orbat_path_describe (path);

  adw_action_row_set_subtitle (self->place_row, place);
  gtk_widget_set_sensitive (self->create_button, *name != '\0');
  orbat_label_show (self->error_label, NULL);
}

static void
folder_chosen_cb (GtkWidget *widget, const char *folder, gpointer data)
{
  OrbatNewCampaignDialog *self = ORBAT_NEW_CAMPAIGN_DIALOG (widget);

  orbat_set_text (&self->folder, folder);
  update_cb (self);
}

static void
choose_folder_cb (OrbatNewCampaignDialog *self)
{
  orbat_choose_folder (GTK_WIDGET (self), _("Choose a Folder for the Campaign"), self->folder,
                                             folder_chosen_cb, NULL);
}

static void
create_cb (OrbatNewCampaignDialog *self)
{
  g_autofree char *name = dup_name (self);
  g_autofree char *path = propose_path (self);
  g_autoptr (OrbatDocument) document = NULL;
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_sensitive (self->create_button))
    return;

  document = orbat_document_create (path, name, NULL, &error);
  if (!document) {
    orbat_label_show (self->error_label, error->message);
    return;
  }

  gtk_widget_set_sensitive (self->create_button, FALSE);
  g_signal_emit (self, created_signal, 0, document);
  gtk_window_close (GTK_WINDOW (self));
}

static void
orbat_new_campaign_dialog_finalize (GObject *object)
{
  g_free (ORBAT_NEW_CAMPAIGN_DIALOG (object)->folder);

  G_OBJECT_CLASS (orbat_new_campaign_dialog_parent_class)->finalize (object);
}

static void
orbat_new_campaign_dialog_class_init (OrbatNewCampaignDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_new_campaign_dialog_finalize;
  created_signal = g_signal_new ("created", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, ORBAT_TYPE_DOCUMENT);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/welcome/new-campaign-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, name_row);
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, place_row);
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, create_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatNewCampaignDialog, error_label);
  gtk_widget_class_bind_template_callback (widget_class, update_cb);
  gtk_widget_class_bind_template_callback (widget_class, choose_folder_cb);
  gtk_widget_class_bind_template_callback (widget_class, create_cb);
}

static void
orbat_new_campaign_dialog_init (OrbatNewCampaignDialog *self)
{
  self->folder = orbat_get_documents_folder ();
  gtk_widget_init_template (GTK_WIDGET (self));
  update_cb (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->name_row));
}

GtkWindow *
orbat_new_campaign_dialog_new (GtkWindow *parent)
{
  return g_object_new (ORBAT_TYPE_NEW_CAMPAIGN_DIALOG, "transient-for", parent, NULL);
}
