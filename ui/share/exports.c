/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/share/exports.h"

#include <glib/gi18n-lib.h>

#include "core/base/file-write.h"
#include "core/output/exports/chat.h"
#include "core/output/exports/csv.h"
#include "core/rules/model/round.h"
#include "ui/compat/message.h"
#include "ui/share/printing.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#define SEMICOLONS "orbat-export-semicolons"
#define SESSION "orbat-export-session"

static void copy_part (OrbatSession *session, GtkWindow *parent, GStrv parts, guint index);

static void
next_part_cb (GtkWindow *question, const char *response, OrbatSession *session)
{
  GObject *held = G_OBJECT (question);

  if (g_str_equal (response, "next"))
    copy_part (session, g_object_get_data (held, "parent"), g_object_steal_data (held, "parts"),
               GPOINTER_TO_UINT (g_object_get_data (held, "next")));
}

/* Takes over @parts. */
static void
copy_part (OrbatSession *session, GtkWindow *parent, GStrv parts, guint index)
{
  guint count = g_strv_length (parts);
  /* Translators: a long text is copied for a chat in several messages. */
  g_autofree char *heading = g_strdup_printf (_ ("Part %u of %u Copied"), index + 1, count);
  g_autofree char *verb = g_strdup_printf (_ ("_Copy Part %u"), index + 2);
  GtkWindow *question;

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (parent)),
                          count > 0 ? parts[index] : "");
  if (index + 1 >= count) {
    orbat_session_toast (session, count > 1 ? _ ("The last part is copied")
                                            : _ ("Copied, ready to paste into a chat"));
    g_strfreev (parts);
    return;
  }

  question = orbat_message_new (
    parent, heading, _ ("This is too long for one message. Paste this part, then copy the next."),
    _ ("_Stop"));
  orbat_message_add_answer (question, "next", verb);
  orbat_message_suggest_answer (question, "next");
  g_object_set_data (G_OBJECT (question), "parent", parent);
  g_object_set_data (G_OBJECT (question), "next", GUINT_TO_POINTER (index + 1));
  g_object_set_data_full (G_OBJECT (question), "parts", parts, (GDestroyNotify) g_strfreev);
  g_signal_connect_object (question, "response", G_CALLBACK (next_part_cb), session, 0);
  gtk_window_present (question);
}

void
orbat_copy_for_chat (OrbatSession *session, GtkWidget *parent, const char *text)
{
  copy_part (session, orbat_get_window (parent), orbat_chat_make_messages (text), 0);
}

void
orbat_copy_export (OrbatSession *session, GtkWidget *parent, const char *format,
                   OrbatExportScope scope)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes =
    orbat_export_find_format (format)->make (orbat_session_get_document (session), scope, &error);
  g_autofree char *text = NULL;

  if (bytes == NULL) {
    orbat_session_toast (session, error->message);
    return;
  }
  text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  orbat_copy_for_chat (session, parent, text);
}

static void
file_chosen_cb (GtkWidget *parent, const char *chosen, gpointer data)
{
  const OrbatExportFormat *format = data;
  g_autoptr (OrbatSession) session =
    g_weak_ref_get (g_object_get_data (G_OBJECT (parent), SESSION));
  g_autofree char *path = orbat_complete_path (chosen, format->extension);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  const char *caveat;

  if (session == NULL)
    return;

  bytes = format->make (orbat_session_get_document (session), (OrbatExportScope){ 0 }, &error);
  if (bytes != NULL && g_object_get_data (G_OBJECT (parent), SEMICOLONS)) {
    g_autoptr (GBytes) commas = bytes;

    bytes = orbat_csv_with_semicolons (commas);
  }
  if (bytes == NULL || !orbat_write_output (path, g_bytes_get_data (bytes, NULL),
                                            g_bytes_get_size (bytes), &error)) {
    orbat_tell (parent, _ ("Not Exported"), error->message);
    return;
  }

  orbat_toast_saved (session, path);
  caveat = orbat_export_get_caveat (format, bytes);
  if (caveat != NULL)
    orbat_tell (parent, _ ("Exported Without Pictures"), caveat);
}

static void
release_session (gpointer held)
{
  g_weak_ref_clear (held);
  g_free (held);
}

void
orbat_save_export (OrbatSession *session, GtkWidget *parent, const char *id, gboolean semicolons)
{
  const OrbatExportFormat *format = orbat_export_find_format (id);
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  g_autofree char *folder =
    g_path_get_dirname (orbat_document_get_path (orbat_session_get_document (session)));
  /* Translators: a file's name: what it holds, such as "Units", then the campaign. */
  g_autofree char *title =
    /* Translators: a file's name: "Standings of Autumn League, week 3". */
    g_strdup_printf (orbat_round_text (campaign, _ ("%s of %s, week %d")), _ (format->name),
                     campaign->name, campaign->week);
  g_autofree char *name = orbat_make_file_name (title, format->extension);
  GWeakRef *held = g_new (GWeakRef, 1);

  /* A cancelled file chooser does not call back, so it is given nothing to free. */
  g_weak_ref_init (held, session);
  g_object_set_data_full (G_OBJECT (parent), SESSION, held, release_session);
  g_object_set_data (G_OBJECT (parent), SEMICOLONS, GINT_TO_POINTER (semicolons));
  orbat_choose_save_file (parent, _ ("Export"), folder, name, file_chosen_cb, (gpointer) format);
}
