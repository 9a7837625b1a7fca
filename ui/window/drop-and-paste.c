/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/window/drop-and-paste.h"

#include <glib/gi18n-lib.h>

#include "core/import/content.h"
#include "core/import/roster/workbook.h"
#include "ui/battle/reports/receiving.h"
#include "ui/force/import/import-dialog.h"
#include "ui/force/lists/add-list-dialog.h"
#include "ui/gallery/gallery.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/window-private.h"

/* Each may open a dialog. */
#define MAX_FILES 12

static gboolean
can_change (OrbatWindow *self)
{
  if (!self->session)
    orbat_tell (
      GTK_WIDGET (self), _ ("Open a Campaign First"),
      _ ("Orders, reports, rosters and army lists go into a campaign. Open one or start one, "
         "then try again."));
  else if (orbat_document_is_read_only (orbat_session_get_document (self->session)))
    orbat_session_toast (self->session, _ ("This campaign is read-only"));
  else
    return TRUE;
  return FALSE;
}

/* Here and below, @name is the file's, or NULL for text. */
static void
refuse (OrbatWindow *self, const char *name, const GError *error)
{
  g_autofree char *heading =
    name ? g_strdup_printf (_ ("Cannot Read “%s”"), name) : g_strdup (_ ("Cannot Read That Text"));

  orbat_tell (GTK_WIDGET (self), heading, error->message);
}

static void
receive_roster (OrbatWindow *self, GBytes *bytes, const char *name)
{
  g_autoptr (GError) error = NULL;
  GtkWindow *dialog = orbat_import_dialog_new (self->session, GTK_WINDOW (self), bytes,
                                               orbat_campaign_view_get_force (self->view), &error);

  if (dialog) {
    gtk_window_present (dialog);
    return;
  }
  if (!name)
    g_prefix_error (&error, "%s\n\n",
                    _ ("It holds no battle report and no orders. Orders start with a line such as "
                       "“Orders for Anna”."));
  refuse (self, name, error);
}

/* Returns FALSE, having done nothing, if @bytes can only be a roster. */
static gboolean
offer_to_inbox (OrbatWindow *self, GBytes *bytes, const char *name)
{
  g_autoptr (GError) error = NULL;
  OrbatArrivals arrivals;

  if (orbat_workbook_detect (bytes))
    return FALSE;

  if (!orbat_inbox_receive (orbat_session_get_inbox (self->session), bytes, &arrivals, &error)) {
    refuse (self, name, error);
  } else if (arrivals.found > 0) {
    orbat_campaign_view_show_page (self->view, "inbox");
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
    if (arrivals.fresh == 0)
      orbat_session_toast (self->session, _ ("The inbox already has all of that"));
  } else if (arrivals.chat) {
    orbat_session_toast (self->session, _ ("No orders, reports or rosters were found"));
  } else {
    return FALSE;
  }
  return TRUE;
}

/* Hands the file on, unless it can only be a roster; then it gives its bytes. */
static GBytes *
sort_file (OrbatWindow *self, const char *path, const char *name)
{
  g_autoptr (GError) error = NULL;
  OrbatContent content;
  g_autoptr (GBytes) bytes = orbat_content_load (path, &content, &error);

  if (!bytes)
    refuse (self, name, error);
  else if (content == ORBAT_CONTENT_CAMPAIGN)
    orbat_window_open (self, path);
  else if (!can_change (self))
    return NULL;
  else if (content != ORBAT_CONTENT_OTHER)
    orbat_lists_add_file (GTK_WIDGET (self), self->session, path);
  else if (!offer_to_inbox (self, bytes, name))
    return g_steal_pointer (&bytes);
  return NULL;
}

void
orbat_window_receive_file (OrbatWindow *self, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GBytes) roster = sort_file (self, path, name);

  if (roster)
    receive_roster (self, roster, name);
}

/* A file's name without its ending stands for a force that its roster does not name. */
static void
receive_rosters (OrbatWindow *self, GPtrArray *rosters, GPtrArray *names)
{
  GtkWindow *dialog = orbat_import_dialog_new_for_several (self->session, GTK_WINDOW (self));
  g_autoptr (GString) problems = g_string_new (NULL);
  gboolean any = FALSE;

  for (guint i = 0; i < rosters->len; i++) {
    const char *name = names->pdata[i];
    const char *ending = strrchr (name, '.');
    g_autofree char *stem = ending ? g_strndup (name, ending - name) : g_strdup (name);
    g_autoptr (GError) error = NULL;

    if (orbat_import_dialog_add (ORBAT_IMPORT_DIALOG (dialog), rosters->pdata[i], stem, &error))
      any = TRUE;
    else
      g_string_append_printf (problems, "%s: %s\n\n", name, error->message);
  }

  if (any)
    gtk_window_present (dialog);
  else
    gtk_window_destroy (dialog);
  if (problems->len > 0)
    orbat_tell (any ? GTK_WIDGET (dialog) : GTK_WIDGET (self), _ ("Cannot Read Every File"),
                g_strchomp (problems->str));
}

/* Where pictures go that land on @widget. If there is nowhere, it says so. */
static OrbatGallery *
find_gallery (OrbatWindow *self, GtkWidget *widget)
{
  OrbatGallery *gallery = orbat_gallery_find (GTK_WIDGET (self), widget);

  if (!can_change (self))
    return NULL;
  if (!gallery)
    orbat_session_toast (self->session,
                         _ ("Open a battle, a force or a unit to add pictures to it"));
  return gallery;
}

static void
receive_files (OrbatWindow *self, GListModel *files, GtkWidget *widget)
{
  g_autoptr (GPtrArray) rosters = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  if (orbat_files_include_picture (files)) {
    OrbatGallery *gallery = find_gallery (self, widget);

    if (gallery)
      orbat_gallery_add_files (gallery, files);
    return;
  }
  if (g_list_model_get_n_items (files) > MAX_FILES) {
    g_autofree char *body = g_strdup_printf (_ ("Bring in at most %d at a time."), MAX_FILES);

    orbat_tell (GTK_WIDGET (self), _ ("Too Many Files"), body);
    return;
  }

  for (guint i = 0; i < g_list_model_get_n_items (files); i++) {
    g_autoptr (GFile) file = g_list_model_get_item (files, i);
    g_autofree char *path = g_file_get_path (file);
    g_autofree char *name = path ? g_filename_display_basename (path) : NULL;
    GBytes *roster = path ? sort_file (self, path, name) : NULL;

    if (!path)
      orbat_tell (GTK_WIDGET (self), _ ("Cannot Use That Place"),
                  _ ("Save the file on this computer first."));
    if (roster) {
      g_ptr_array_add (rosters, roster);
      g_ptr_array_add (names, g_steal_pointer (&name));
    }
  }

  /* A campaign among the files may have taken this one's place. */
  if (rosters->len == 0 || !can_change (self))
    return;
  if (rosters->len == 1)
    receive_roster (self, rosters->pdata[0], names->pdata[0]);
  else
    receive_rosters (self, rosters, names);
}

void
orbat_window_receive_files (OrbatWindow *self, GListModel *files)
{
  receive_files (self, files, NULL);
}

void
orbat_window_receive_text (OrbatWindow *self, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  if (can_change (self) && !offer_to_inbox (self, bytes, NULL))
    receive_roster (self, bytes, NULL);
}

static void
receive_value (OrbatWindow *self, const GValue *value, GtkWidget *widget)
{
  g_autoptr (GListModel) files = NULL;

  if (G_VALUE_HOLDS_STRING (value)) {
    orbat_window_receive_text (self, g_value_get_string (value) ? g_value_get_string (value) : "");
    return;
  }

  files = orbat_value_list_files (value);
  receive_files (self, files, widget);
}

static gboolean
drop_cb (GtkDropTarget *target, const GValue *value, double x, double y, gpointer self)
{
  receive_value (self, value, gtk_widget_pick (self, x, y, GTK_PICK_DEFAULT));
  return TRUE;
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (OrbatWindow) self = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  if (value)
    receive_value (self, value, gtk_window_get_focus (GTK_WINDOW (self)));
  else if (self->session)
    orbat_session_toast (self->session, _ ("Copy the club’s chat or a roster, then paste it here"));
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (self);
  gboolean files =
    gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  if (orbat_clipboard_holds_picture (clipboard)) {
    OrbatGallery *gallery = find_gallery (self, gtk_window_get_focus (self));

    if (gallery)
      orbat_gallery_add_pasted (gallery);
    return;
  }
  gdk_clipboard_read_value_async (clipboard, files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, pasted_cb, g_object_ref (self));
}

void
orbat_window_accept_drop_and_paste (OrbatWindow *self)
{
  static const GActionEntry actions[] = { { "paste", paste_cb } };
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect (target, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
