/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/common/dialogs.h"

#include <glib/gi18n-lib.h>

#include "core/rules/json.h"
#include "ui/common/widgets.h"

typedef struct {
  GtkWidget *parent;
  GtkEditable *entry;
  OrbatAnswerFunc answer;
  OrbatTextFunc text;
  gpointer data;
} Request;

static Request *
request_new (GtkWidget *parent, OrbatAnswerFunc answer, OrbatTextFunc text, gpointer data)
{
  Request *self = g_new (Request, 1);

  *self = (Request){ g_object_ref (parent), NULL, answer, text, data };
  return self;
}

static void
request_free (Request *self)
{
  g_object_unref (self->parent);
  g_free (self);
}

static void
question_response_cb (AdwMessageDialog *dialog, const char *response, Request *request)
{
  g_signal_handlers_disconnect_by_data (dialog, request);

  if (g_str_equal (response, "accept") && request->entry) {
    g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (request->entry)));

    request->text (request->parent, text, request->data);
  } else if (g_str_equal (response, "accept"))
    request->answer (request->parent, request->data);
}

static AdwMessageDialog *
message_new (GtkWidget *parent, const char *heading, const char *body, const char *dismissal)
{
  GtkWidget *widget = adw_message_dialog_new (orbat_get_window (parent), heading, body);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (widget);

  adw_message_dialog_add_response (dialog, "close", dismissal);
  adw_message_dialog_set_default_response (dialog, "close");
  return dialog;
}

static AdwMessageDialog *
question_new (Request *request, const char *heading, const char *body, const char *verb,
              gboolean destructive)
{
  AdwMessageDialog *dialog = message_new (request->parent, heading, body, _ ("_Cancel"));

  adw_message_dialog_add_response (dialog, "accept", verb);
  adw_message_dialog_set_response_appearance (
    dialog, "accept", destructive ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
  if (!destructive)
    adw_message_dialog_set_default_response (dialog, "accept");
  g_object_set_data_full (G_OBJECT (dialog), "request", request, (GDestroyNotify) request_free);
  g_signal_connect (dialog, "response", G_CALLBACK (question_response_cb), request);
  return dialog;
}

void
orbat_tell (GtkWidget *parent, const char *heading, const char *body)
{
  gtk_window_present (GTK_WINDOW (message_new (parent, heading, body, _ ("_Close"))));
}

void
orbat_ask (GtkWidget *parent, const char *heading, const char *body, const char *verb,
           gboolean destructive, OrbatAnswerFunc callback, gpointer data)
{
  Request *request = request_new (parent, callback, NULL, data);

  gtk_window_present (GTK_WINDOW (question_new (request, heading, body, verb, destructive)));
}

static void
text_changed_cb (AdwMessageDialog *dialog, GtkEditable *entry)
{
  adw_message_dialog_set_response_enabled (dialog, "accept",
                                           !orbat_same_name (gtk_editable_get_text (entry), ""));
}

void
orbat_ask_text (GtkWidget *parent, const char *heading, const char *text, const char *verb,
                OrbatTextFunc callback, gpointer data)
{
  Request *request = request_new (parent, NULL, callback, data);
  AdwMessageDialog *dialog = question_new (request, heading, NULL, verb, FALSE);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "max-length", ORBAT_MAX_NAME,
                                   "activates-default", TRUE, NULL);

  request->entry = GTK_EDITABLE (entry);
  orbat_set_accessible_name (entry, heading);
  adw_message_dialog_set_extra_child (dialog, entry);
  g_signal_connect_object (entry, "changed", G_CALLBACK (text_changed_cb), dialog,
                           G_CONNECT_SWAPPED);
  text_changed_cb (dialog, request->entry);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (entry);
}

static void
chooser_response_cb (GtkFileChooser *chooser, int response, Request *request)
{
  if (response == GTK_RESPONSE_ACCEPT) {
    g_autoptr (GFile) file = gtk_file_chooser_get_file (chooser);
    g_autofree char *path = file ? g_file_get_path (file) : NULL;

    if (path)
      request->text (request->parent, path, request->data);
    else
      orbat_tell (request->parent, _ ("Cannot Use That Place"),
                  _ ("Choose a file or folder on this computer."));
  }

  request_free (request);
  g_object_unref (chooser);
}

/* The chooser holds its own reference until it responds. */
static GtkFileChooser *
chooser_new (Request *request, const char *title, GtkFileChooserAction action, const char *folder)
{
  GtkFileChooserNative *chooser =
    gtk_file_chooser_native_new (title, orbat_get_window (request->parent), action, NULL, NULL);

  if (folder) {
    g_autoptr (GFile) file = g_file_new_for_path (folder);

    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), file, NULL);
  }
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (chooser_response_cb), request);
  return GTK_FILE_CHOOSER (chooser);
}

void
orbat_choose_file (GtkWidget *parent, const char *title, const char *filter_name,
                   const char *suffix, OrbatTextFunc callback, gpointer data)
{
  GtkFileChooser *chooser = chooser_new (request_new (parent, NULL, callback, data), title,
                                         GTK_FILE_CHOOSER_ACTION_OPEN, NULL);
  g_autoptr (GtkFileFilter) wanted = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();
  g_auto (GStrv) suffixes = g_strsplit (suffix, " ", -1);

  gtk_file_filter_set_name (wanted, filter_name);
  for (guint i = 0; suffixes[i]; i++)
    gtk_file_filter_add_suffix (wanted, suffixes[i]);
  gtk_file_chooser_add_filter (chooser, wanted);
  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, all);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
orbat_choose_save_file (GtkWidget *parent, const char *title, const char *folder, const char *name,
                        OrbatTextFunc callback, gpointer data)
{
  GtkFileChooser *chooser = chooser_new (request_new (parent, NULL, callback, data), title,
                                         GTK_FILE_CHOOSER_ACTION_SAVE, folder);

  gtk_file_chooser_set_current_name (chooser, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
orbat_choose_folder (GtkWidget *parent, const char *title, const char *folder,
                     OrbatTextFunc callback, gpointer data)
{
  GtkFileChooser *chooser = chooser_new (request_new (parent, NULL, callback, data), title,
                                         GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, folder);

  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
