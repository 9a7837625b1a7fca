/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/reports/inbox.h"

#include <glib/gi18n-lib.h>

#include "core/base/file-read.h"
#include "core/import/messages/report-check.h"
#include "core/import/messages/report-merge.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#define INBOX "orbat-inbox"
#define MAX_REFUSALS_TOLD 4

struct _OrbatInbox {
  GObject parent_instance;

  /* Borrowed */
  OrbatSession *session;

  /* Owned */
  GPtrArray *reports;
  GPtrArray *refusals;
};

G_DEFINE_FINAL_TYPE (OrbatInbox, orbat_inbox, G_TYPE_OBJECT)

static guint arrived_signal;

GPtrArray *
orbat_inbox_list_reports (OrbatInbox *self, int battle)
{
  return orbat_reports_select (self->reports, orbat_session_get_campaign (self->session), battle);
}

void
orbat_inbox_discard (OrbatInbox *self, int battle)
{
  for (guint i = self->reports->len; i-- > 0;)
    if (((const OrbatReport *) self->reports->pdata[i])->battle == battle)
      g_ptr_array_remove_index (self->reports, i);
}

GPtrArray *
orbat_inbox_get_refusals (OrbatInbox *self)
{
  return self->refusals;
}

/* The end of a chat is its newest part, so that is what is told. */
static void
tell_refusals (OrbatInbox *self, GtkWidget *parent)
{
  guint n = self->refusals->len;
  const GError *last = self->refusals->pdata[n - 1];
  g_autoptr (GString) body = g_string_new (NULL);

  for (guint i = n - MIN (n, MAX_REFUSALS_TOLD); i < n; i++)
    g_string_append_printf (body, "%s%s", body->len > 0 ? "\n\n" : "",
                            ((const GError *) self->refusals->pdata[i])->message);
  orbat_tell (parent,
              n == 1 ? orbat_report_fault_get_heading (last->code) : _ ("No Report Can Be Used"),
              body->str);
  g_ptr_array_set_size (self->refusals, 0);
}

static void
open_battle (OrbatInbox *self, GtkWidget *parent, int battle)
{
  GtkWindow *window = orbat_get_window (parent);
  gboolean taken = FALSE;

  /* A dialog that has finished with its own battle closes when it hears of this one. */
  while (gtk_window_get_transient_for (window) != NULL)
    window = gtk_window_get_transient_for (window);
  g_signal_emit (self, arrived_signal, 0, battle, &taken);
  if (!taken)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.record-battle", "i", battle);
}

gboolean
orbat_inbox_receive (OrbatInbox *self, GtkWidget *parent, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) found = NULL;
  g_autoptr (GPtrArray) usable = NULL;

  if (!orbat_text_has_report (bytes))
    return FALSE;

  found = orbat_reports_read (bytes, &error);
  if (found == NULL) {
    orbat_tell (parent, _ ("No Report Can Be Used"), error->message);
    return TRUE;
  }

  g_ptr_array_set_size (self->refusals, 0);
  usable = orbat_reports_sift (found, orbat_session_get_document (self->session), self->refusals);
  for (guint i = 0; i < usable->len; i++)
    orbat_report_list_add (self->reports, usable->pdata[i]);
  if (usable->len > 0)
    open_battle (self, parent, ((const OrbatReport *) usable->pdata[0])->battle);
  else
    tell_refusals (self, parent);
  return TRUE;
}

/* Pasting and dropping over a dialog */

static void
tell_none (GtkWidget *dialog)
{
  orbat_tell (dialog, _ ("No Report Found"),
              _ ("A player’s report runs from “ORBAT-R1” to “OVER”. Copy the whole message, or "
                 "drop the file that they sent."));
}

static gboolean
receive_file (OrbatInbox *self, GtkWidget *dialog, GFile *file)
{
  g_autofree char *path = g_file_get_path (file);
  g_autoptr (GBytes) bytes = path != NULL ? orbat_source_load (path, NULL) : NULL;

  return bytes != NULL && orbat_inbox_receive (self, dialog, bytes);
}

static gboolean
receive_value (GtkWidget *dialog, const GValue *value)
{
  OrbatInbox *self = g_object_get_data (G_OBJECT (dialog), INBOX);
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (dialog));
  gboolean found = FALSE;

  if (G_VALUE_HOLDS_STRING (value)) {
    const char *text = g_value_get_string (value);
    g_autoptr (GBytes) bytes = g_bytes_new (text, text != NULL ? strlen (text) : 0);

    return orbat_inbox_receive (self, dialog, bytes);
  }

  /* The first file may close the dialog. */
  for (GSList *files = g_value_get_boxed (value); files != NULL; files = files->next)
    found |= receive_file (self, gtk_widget_get_visible (dialog) ? dialog : GTK_WIDGET (window),
                           files->data);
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
orbat_inbox_watch (OrbatInbox *self, GtkWindow *dialog)
{
  static const GActionEntry entries[] = { { "paste", paste_cb } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  g_object_set_data (G_OBJECT (dialog), INBOX, self);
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

static void
orbat_inbox_finalize (GObject *object)
{
  OrbatInbox *self = ORBAT_INBOX (object);

  g_ptr_array_unref (self->reports);
  g_ptr_array_unref (self->refusals);
  G_OBJECT_CLASS (orbat_inbox_parent_class)->finalize (object);
}

static void
orbat_inbox_class_init (OrbatInboxClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orbat_inbox_finalize;
  arrived_signal =
    g_signal_new ("arrived", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                  g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_INT);
}

static void
orbat_inbox_init (OrbatInbox *self)
{
  self->reports = orbat_report_list_new ();
  self->refusals = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
}

OrbatInbox *
orbat_inbox_get (OrbatSession *session)
{
  OrbatInbox *self = g_object_get_data (G_OBJECT (session), INBOX);

  if (self == NULL) {
    self = g_object_new (ORBAT_TYPE_INBOX, NULL);
    self->session = session;
    g_object_set_data_full (G_OBJECT (session), INBOX, self, g_object_unref);
  }
  return self;
}
