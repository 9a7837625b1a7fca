/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/reports/receiving.h"

#include <glib/gi18n-lib.h>

#include "core/base/file-read.h"
#include "core/import/messages/report-reader.h"
#include "ui/widgets/dialogs.h"

#define INBOX "orbat-inbox"
#define RECEIVER "orbat-receiver"

typedef struct {
  OrbatInbox *inbox;
  OrbatReportsFunc arrived;
} Receiver;

OrbatInbox *
orbat_session_get_inbox (OrbatSession *session)
{
  OrbatInbox *inbox = g_object_get_data (G_OBJECT (session), INBOX);

  if (inbox == NULL) {
    inbox = orbat_inbox_new (orbat_session_get_document (session));
    g_object_set_data_full (G_OBJECT (session), INBOX, inbox, g_object_unref);
  }
  return inbox;
}

/* The end of a chat is its newest part, so the last refusal is the one to tell. */
static const char *
find_refusal (OrbatInbox *inbox)
{
  GPtrArray *items = orbat_inbox_get_items (inbox);

  for (guint i = items->len; i-- > 0;) {
    const OrbatItem *item = items->pdata[i];

    if (item->kind == ORBAT_ITEM_BATTLE && item->state == ORBAT_ITEM_FAULTY && *item->reply)
      return item->problems->pdata[0];
  }
  return _ ("Its battle is already recorded.");
}

/* Returns FALSE, having done nothing, if there is no trace of a report. */
static gboolean
receive_bytes (GtkWidget *dialog, GBytes *bytes)
{
  const Receiver *self = g_object_get_data (G_OBJECT (dialog), RECEIVER);
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (dialog));
  g_autoptr (GError) error = NULL;
  OrbatArrivals arrivals;

  if (!orbat_text_has_report (bytes))
    return FALSE;

  orbat_inbox_receive (self->inbox, bytes, &arrivals, &error);
  if (!gtk_widget_get_visible (dialog))
    return TRUE;
  if (arrivals.battle == 0)
    orbat_tell (dialog, _ ("No Report Can Be Used"),
                error != NULL ? error->message : find_refusal (self->inbox));
  else if (!self->arrived (dialog, arrivals.battle))
    gtk_widget_activate_action (GTK_WIDGET (window), "win.show-page", "s", "inbox");
  return TRUE;
}

static void
tell_none (GtkWidget *dialog)
{
  orbat_tell (dialog, _ ("No Report Found"),
              _ ("A player’s report runs from “ORBAT-R1” to “OVER”. Copy the whole message, or "
                 "drop the file that they sent."));
}

static gboolean
receive_file (GtkWidget *dialog, GFile *file)
{
  g_autofree char *path = g_file_get_path (file);
  g_autoptr (GBytes) bytes = path != NULL ? orbat_source_load (path, NULL) : NULL;

  return bytes != NULL && receive_bytes (dialog, bytes);
}

static gboolean
receive_value (GtkWidget *dialog, const GValue *value)
{
  gboolean found = FALSE;

  if (G_VALUE_HOLDS_STRING (value)) {
    const char *text = g_value_get_string (value);
    g_autoptr (GBytes) bytes = g_bytes_new (text, text != NULL ? strlen (text) : 0);

    return receive_bytes (dialog, bytes);
  }

  for (GSList *files = g_value_get_boxed (value); files != NULL; files = files->next)
    found |= receive_file (dialog, files->data);
  return found;
}

static gboolean
drop_cb (GtkDropTarget *target, const GValue *value, double x, double y, GtkWidget *data)
{
  g_autoptr (GtkWidget) dialog = g_object_ref (data);

  if (!receive_value (dialog, value))
    tell_none (dialog);
  return TRUE;
}

/* What is not a report goes to the entry that has the focus, as it would have done. */
static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) dialog = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  GtkWidget *focus;

  if (!gtk_widget_get_visible (dialog) || (value != NULL && receive_value (dialog, value)))
    return;

  focus = gtk_window_get_focus (GTK_WINDOW (dialog));
  if (focus == NULL || !gtk_widget_activate_action (focus, "clipboard.paste", NULL))
    tell_none (dialog);
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer dialog)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (dialog);
  gboolean files =
    gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, pasted_cb, g_object_ref (dialog));
}

void
orbat_dialog_receive_reports (GtkWindow *dialog, OrbatSession *session, OrbatReportsFunc arrived)
{
  static const GActionEntry entries[] = { { "paste", paste_cb } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GtkEventController *keys = gtk_shortcut_controller_new ();
  Receiver self = { orbat_session_get_inbox (session), arrived };

  g_object_set_data_full (G_OBJECT (dialog), RECEIVER, g_memdup2 (&self, sizeof self), g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), dialog);
  gtk_widget_insert_action_group (GTK_WIDGET (dialog), "reports", G_ACTION_GROUP (actions));

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect (target, "drop", G_CALLBACK (drop_cb), dialog);
  gtk_widget_add_controller (GTK_WIDGET (dialog), GTK_EVENT_CONTROLLER (target));

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                      gtk_named_action_new ("reports.paste")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);
}
