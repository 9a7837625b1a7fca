/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From GTK 4.10, GtkFileDialog succeeds GtkFileChooserNative. */

#include "ui/compat/chooser.h"

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

typedef struct {
  OrbatChosenFunc callback;
  OrbatSeveralChosenFunc several; /* In place of the other. */
  gpointer data;
} Listener;

static void
response_cb (GtkFileChooser *chooser, int response, Listener *listener)
{
  g_autoptr (GListModel) files =
    response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;
  g_autoptr (GFile) file = files ? g_list_model_get_item (files, 0) : NULL;

  if (listener->several)
    listener->several (files, listener->data);
  else
    listener->callback (file, listener->data);
  g_free (listener);
  g_object_unref (chooser);
}

static void
show (const OrbatChooser *self, GtkWindow *parent, Listener wanted)
{
  static const GtkFileChooserAction actions[] = {
    [ORBAT_CHOOSE_FILE] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [ORBAT_CHOOSE_NEW_FILE] = GTK_FILE_CHOOSER_ACTION_SAVE,
    [ORBAT_CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
  };
  /* GTK holds no reference, so this one lasts until the response. */
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (
    gtk_file_chooser_native_new (self->title, parent, actions[self->kind], NULL, NULL));
  Listener *listener = g_new (Listener, 1);

  if (self->folder) {
    g_autoptr (GFile) folder = g_file_new_for_path (self->folder);

    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  }
  if (self->name)
    gtk_file_chooser_set_current_name (chooser, self->name);
  for (guint i = 0; self->filters && self->filters[i]; i++)
    gtk_file_chooser_add_filter (chooser, self->filters[i]);

  *listener = wanted;
  gtk_file_chooser_set_select_multiple (chooser, wanted.several != NULL);
  g_signal_connect (chooser, "response", G_CALLBACK (response_cb), listener);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
orbat_chooser_show (const OrbatChooser *self, GtkWindow *parent, OrbatChosenFunc callback,
                    gpointer data)
{
  show (self, parent, (Listener){ .callback = callback, .data = data });
}

void
orbat_chooser_show_several (const OrbatChooser *self, GtkWindow *parent,
                            OrbatSeveralChosenFunc callback, gpointer data)
{
  show (self, parent, (Listener){ .several = callback, .data = data });
}

G_GNUC_END_IGNORE_DEPRECATIONS
