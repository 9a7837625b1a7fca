/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/gallery/gallery.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/photo.h"
#include "ui/gallery/photo-dialog.h"
#include "ui/gallery/photo-view.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

#define GALLERY "orbat-gallery"

#define TILE_WIDTH 136
#define TILE_HEIGHT 102
#define GAP 4

struct _OrbatGallery {
  AdwBin parent_instance;

  OrbatSession *session;
  OrbatSubject subject;
};

G_DEFINE_FINAL_TYPE (OrbatGallery, orbat_gallery, ADW_TYPE_BIN)

static void
tile_clicked_cb (GtkWidget *tile, gpointer id)
{
  OrbatGallery *self = ORBAT_GALLERY (gtk_widget_get_ancestor (tile, ORBAT_TYPE_GALLERY));

  gtk_window_present (orbat_photo_dialog_new (self->session, orbat_get_window (tile), self->subject,
                                              GPOINTER_TO_INT (id)));
}

static GtkWidget *
tile_new (const OrbatCampaign *campaign, const OrbatPhoto *photo)
{
  g_autofree char *description = orbat_photo_describe (photo, campaign);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, GAP);
  GtkWidget *tile = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "valign",
                                  GTK_ALIGN_START, "hexpand", FALSE, NULL);
  GtkWidget *view =
    orbat_photo_view_new (photo->hash, description, 2 * TILE_WIDTH, GTK_CONTENT_FIT_COVER);

  gtk_widget_set_size_request (view, TILE_WIDTH, TILE_HEIGHT);
  gtk_box_append (GTK_BOX (box), view);
  if (*photo->caption) {
    GtkWidget *caption = orbat_line_new (photo->caption, "caption");

    gtk_label_set_max_width_chars (GTK_LABEL (caption), 1);
    gtk_box_append (GTK_BOX (box), caption);
    orbat_set_tooltip (tile, photo->caption);
  }
  gtk_widget_add_css_class (tile, "photo-tile");
  orbat_set_accessible_name (tile, description);
  g_signal_connect (tile, "clicked", G_CALLBACK (tile_clicked_cb), GINT_TO_POINTER (photo->id));
  return tile;
}

static void
refresh (OrbatGallery *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  g_autoptr (GPtrArray) photos = orbat_campaign_list_photos (
    campaign, self->subject.battle, self->subject.force, self->subject.unit);
  g_autoptr (GString) summary = g_string_new (NULL);
  GtkWidget *tiles;

  if (orbat_session_is_correcting (self->session))
    g_ptr_array_set_size (photos, 0);
  for (guint i = 0; i < photos->len; i++) {
    const OrbatPhoto *photo = photos->pdata[i];

    g_string_append_printf (summary, "%d %s %s\n", photo->id, photo->hash, photo->caption);
  }
  gtk_widget_set_visible (GTK_WIDGET (self), photos->len > 0);
  if (!orbat_is_outdated (GTK_WIDGET (self), summary->str))
    return;

  tiles = orbat_wrap_box_new (GAP, GAP);
  for (guint i = 0; i < photos->len; i++)
    orbat_wrap_box_append (ORBAT_WRAP_BOX (tiles), tile_new (campaign, photos->pdata[i]));
  adw_bin_set_child (ADW_BIN (self), tiles);
}

void
orbat_gallery_set_subject (OrbatGallery *self, OrbatSubject subject)
{
  self->subject = subject;
  refresh (self);
}

/* The gallery is hidden while it is empty, and its row may go, so questions are put over its
 * window. */
static GtkWidget *
get_window (OrbatGallery *self)
{
  return GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
}

void
orbat_gallery_add_files (OrbatGallery *self, GListModel *files)
{
  if (get_window (self))
    orbat_add_picture_files (self->session, get_window (self), self->subject, files);
}

void
orbat_gallery_add_pasted (OrbatGallery *self)
{
  orbat_add_pasted_picture (self->session, get_window (self), self->subject);
}

static void
add_cb (OrbatGallery *self)
{
  orbat_choose_files (GTK_WIDGET (self), _ ("Add Pictures"), _ ("Pictures"), "jpg jpeg png",
                      (OrbatFilesFunc) orbat_gallery_add_files);
}

static gboolean
drop_cb (OrbatGallery *self, const GValue *value)
{
  g_autoptr (GListModel) files = orbat_value_list_files (value);

  orbat_gallery_add_files (self, files);
  return TRUE;
}

static void
files_pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (OrbatGallery) self = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (value)
    drop_cb (self, value);
}

static gboolean
paste_cb (GtkWidget *window, GVariant *arguments, gpointer self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (window);

  if (orbat_clipboard_holds_picture (clipboard))
    orbat_gallery_add_pasted (self);
  else
    gdk_clipboard_read_value_async (clipboard, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL,
                                    files_pasted_cb, g_object_ref (self));
  return TRUE;
}

static void
accept_drop_and_paste (OrbatGallery *self, GtkWidget *window)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  g_signal_connect_object (target, "drop", G_CALLBACK (drop_cb), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (target));
  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys),
    gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                      gtk_callback_action_new (paste_cb, self, NULL)));
  gtk_widget_add_controller (window, keys);
}

void
orbat_gallery_serve (OrbatGallery *self, GtkWidget *host)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) add = g_simple_action_new ("add", NULL);

  if (orbat_session_is_correcting (self->session))
    return;

  g_signal_connect_object (add, "activate", G_CALLBACK (add_cb), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (add));
  gtk_widget_insert_action_group (host, "gallery", G_ACTION_GROUP (group));
  g_object_set_data_full (G_OBJECT (host), GALLERY, g_object_ref (self), g_object_unref);
  if (GTK_IS_WINDOW (host))
    accept_drop_and_paste (self, host);
}

static OrbatGallery *
get_served (GtkWidget *host)
{
  OrbatGallery *self = g_object_get_data (G_OBJECT (host), GALLERY);

  return self && get_window (self) && gtk_widget_get_mapped (host) ? self : NULL;
}

static OrbatGallery *
find_within (GtkWidget *widget)
{
  OrbatGallery *found = get_served (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = gtk_widget_get_mapped (child) ? find_within (child) : NULL;
  return found;
}

OrbatGallery *
orbat_gallery_find (GtkWidget *window, GtkWidget *widget)
{
  while (widget && !get_served (widget))
    widget = gtk_widget_get_parent (widget);
  return find_within (widget ? widget : window);
}

static void
orbat_gallery_finalize (GObject *object)
{
  g_clear_object (&ORBAT_GALLERY (object)->session);

  G_OBJECT_CLASS (orbat_gallery_parent_class)->finalize (object);
}

static void
orbat_gallery_class_init (OrbatGalleryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orbat_gallery_finalize;
}

static void
orbat_gallery_init (OrbatGallery *self)
{
}

OrbatGallery *
orbat_gallery_new (OrbatSession *session, OrbatSubject subject)
{
  OrbatGallery *self = g_object_new (ORBAT_TYPE_GALLERY, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  orbat_gallery_set_subject (self, subject);
  return self;
}
