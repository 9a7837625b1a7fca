/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/dialogs.h"

#include <glib/gi18n-lib.h>

#include "core/base/json.h"
#include "ui/compat/chooser.h"
#include "ui/compat/message.h"
#include "ui/widgets/widgets.h"

typedef struct {
  GtkWidget *parent;
  GtkEditable *entry;
  OrbatAnswerFunc answer;
  OrbatTextFunc text;
  gpointer data;
  OrbatFilesFunc files;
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
question_response_cb (GtkWindow *dialog, const char *response, Request *request)
{
  g_signal_handlers_disconnect_by_data (dialog, request);

  if (g_str_equal (response, "accept") && request->entry) {
    g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (request->entry)));

    request->text (request->parent, text, request->data);
  } else if (g_str_equal (response, "accept"))
    request->answer (request->parent, request->data);
}

static GtkWindow *
question_new (Request *request, const char *heading, const char *body, const char *verb,
              gboolean destructive)
{
  GtkWindow *dialog =
    orbat_message_new (orbat_get_window (request->parent), heading, body, _ ("_Cancel"));

  orbat_message_add_answer (dialog, "accept", verb);
  if (destructive)
    orbat_message_warn_of_answer (dialog, "accept");
  else
    orbat_message_suggest_answer (dialog, "accept");
  g_object_set_data_full (G_OBJECT (dialog), "request", request, (GDestroyNotify) request_free);
  g_signal_connect (dialog, "response", G_CALLBACK (question_response_cb), request);
  return dialog;
}

void
orbat_tell (GtkWidget *parent, const char *heading, const char *body)
{
  gtk_window_present (orbat_message_new (orbat_get_window (parent), heading, body, _ ("_Close")));
}

void
orbat_ask (GtkWidget *parent, const char *heading, const char *body, const char *verb,
           gboolean destructive, OrbatAnswerFunc callback, gpointer data)
{
  Request *request = request_new (parent, callback, NULL, data);

  gtk_window_present (question_new (request, heading, body, verb, destructive));
}

static void
text_changed_cb (GtkWindow *dialog, GtkEditable *entry)
{
  orbat_message_enable_answer (dialog, "accept",
                               !orbat_same_name (gtk_editable_get_text (entry), ""));
}

void
orbat_ask_text (GtkWidget *parent, const char *heading, const char *text, const char *verb,
                OrbatTextFunc callback, gpointer data)
{
  Request *request = request_new (parent, NULL, callback, data);
  GtkWindow *dialog = question_new (request, heading, NULL, verb, FALSE);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "max-length", ORBAT_MAX_NAME,
                                   "activates-default", TRUE, NULL);

  request->entry = GTK_EDITABLE (entry);
  orbat_set_accessible_name (entry, heading);
  orbat_message_set_child (dialog, entry);
  g_signal_connect_object (entry, "changed", G_CALLBACK (text_changed_cb), dialog,
                           G_CONNECT_SWAPPED);
  text_changed_cb (dialog, request->entry);
  gtk_window_present (dialog);
  gtk_widget_grab_focus (entry);
}

static void
chosen_cb (GFile *file, gpointer data)
{
  Request *request = data;
  g_autofree char *path = file ? g_file_get_path (file) : NULL;

  if (path)
    request->text (request->parent, path, request->data);
  else if (file)
    orbat_tell (request->parent, _ ("Cannot Use That Place"),
                _ ("Choose a file or folder on this computer."));
  request_free (request);
}

static void
choose (const OrbatChooser *chooser, GtkWidget *parent, OrbatTextFunc callback, gpointer data)
{
  orbat_chooser_show (chooser, orbat_get_window (parent), chosen_cb,
                      request_new (parent, NULL, callback, data));
}

/* The wanted files, and then all files. */
static GPtrArray *
make_filters (const char *filter_name, const char *suffix)
{
  GPtrArray *filters = g_ptr_array_new_null_terminated (2, g_object_unref, TRUE);
  GtkFileFilter *wanted = gtk_file_filter_new ();
  GtkFileFilter *all = gtk_file_filter_new ();
  g_auto (GStrv) suffixes = g_strsplit (suffix, " ", -1);

  gtk_file_filter_set_name (wanted, filter_name);
  for (guint i = 0; suffixes[i]; i++)
    gtk_file_filter_add_suffix (wanted, suffixes[i]);
  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  g_ptr_array_add (filters, wanted);
  g_ptr_array_add (filters, all);
  return filters;
}

void
orbat_choose_file (GtkWidget *parent, const char *title, const char *filter_name,
                   const char *suffix, OrbatTextFunc callback, gpointer data)
{
  g_autoptr (GPtrArray) filters = make_filters (filter_name, suffix);

  choose (&(OrbatChooser){ ORBAT_CHOOSE_FILE, title, .filters = (GtkFileFilter **) filters->pdata },
          parent, callback, data);
}

static void
several_chosen_cb (GListModel *files, gpointer data)
{
  Request *request = data;

  if (files)
    request->files (request->parent, files);
  request_free (request);
}

void
orbat_choose_files (GtkWidget *parent, const char *title, const char *filter_name,
                    const char *suffix, OrbatFilesFunc callback)
{
  g_autoptr (GPtrArray) filters = make_filters (filter_name, suffix);
  Request *request = request_new (parent, NULL, NULL, NULL);

  request->files = callback;
  orbat_chooser_show_several (
    &(OrbatChooser){ ORBAT_CHOOSE_FILE, title, .filters = (GtkFileFilter **) filters->pdata },
    orbat_get_window (parent), several_chosen_cb, request);
}

void
orbat_choose_save_file (GtkWidget *parent, const char *title, const char *folder, const char *name,
                        OrbatTextFunc callback, gpointer data)
{
  choose (&(OrbatChooser){ ORBAT_CHOOSE_NEW_FILE, title, folder, name }, parent, callback, data);
}

void
orbat_choose_folder (GtkWidget *parent, const char *title, const char *folder,
                     OrbatTextFunc callback, gpointer data)
{
  choose (&(OrbatChooser){ ORBAT_CHOOSE_FOLDER, title, folder }, parent, callback, data);
}
