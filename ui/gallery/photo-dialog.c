/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/gallery/photo-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/images/image.h"
#include "core/rules/model/photo.h"
#include "ui/gallery/photo-view.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

struct _OrbatPhotoDialog {
  AdwWindow parent_instance;

  /* Template children */
  GtkWidget *arrows;
  GtkOverlay *toasts;
  GtkEditable *caption;

  OrbatSession *session;
  OrbatSubject subject;
  int photo;
};

G_DEFINE_FINAL_TYPE (OrbatPhotoDialog, orbat_photo_dialog, ADW_TYPE_WINDOW)

/* NULL once it has gone. */
static const OrbatPhoto *
get_photo (OrbatPhotoDialog *self)
{
  const OrbatPhoto *photo =
    orbat_campaign_get_photo (orbat_session_get_campaign (self->session), self->photo);

  return photo && !photo->removed ? photo : NULL;
}

/* Takes @action. */
static void
apply (OrbatPhotoDialog *self, JsonObject *action)
{
  g_autoptr (OrbatSession) session = g_object_ref (self->session);
  g_autoptr (OrbatChange) change = orbat_session_apply (session, action, NULL);

  json_object_unref (action);
}

static void
save_caption (OrbatPhotoDialog *self)
{
  g_autofree char *caption = g_strstrip (g_strdup (gtk_editable_get_text (self->caption)));

  if (get_photo (self) && !g_str_equal (caption, get_photo (self)->caption))
    apply (self, orbat_build_caption_picture (self->photo, caption));
}

/* Shows the picture that is @steps on from this one, going round. */
static void
show_photo (OrbatPhotoDialog *self, int steps)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  g_autoptr (GPtrArray) photos = orbat_campaign_list_photos (
    campaign, self->subject.battle, self->subject.force, self->subject.unit);
  g_autofree char *description = NULL;
  g_autofree char *title = NULL;
  const OrbatPhoto *photo;
  guint index;

  if (!g_ptr_array_find (photos, get_photo (self), &index)) {
    gtk_window_destroy (GTK_WINDOW (self));
    return;
  }

  index = (index + photos->len + steps) % photos->len;
  photo = photos->pdata[index];
  self->photo = photo->id;
  description = orbat_photo_describe (photo, campaign);
  title = g_strdup_printf (_ ("Picture %u of %u"), index + 1, photos->len);
  gtk_window_set_title (GTK_WINDOW (self), title);
  gtk_widget_set_visible (self->arrows, photos->len > 1);
  gtk_editable_set_text (self->caption, photo->caption);
  if (orbat_is_outdated (GTK_WIDGET (self), photo->hash))
    gtk_overlay_set_child (self->toasts,
                           orbat_photo_view_new (photo->hash, description, ORBAT_IMAGE_SIDE,
                                                 GTK_CONTENT_FIT_SCALE_DOWN));
}

static void
session_changed_cb (OrbatPhotoDialog *self)
{
  show_photo (self, 0);
}

static void
step_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  save_caption (ORBAT_PHOTO_DIALOG (widget));
  show_photo (ORBAT_PHOTO_DIALOG (widget), g_str_equal (name, "photo.next") ? 1 : -1);
}

static void
remove_cb (OrbatPhotoDialog *self)
{
  apply (self, orbat_build_remove_picture (self->photo));
}

static void
erase_agreed_cb (GtkWidget *widget, gpointer data)
{
  OrbatPhotoDialog *self = ORBAT_PHOTO_DIALOG (widget);

  apply (self, orbat_build_erase_picture (self->photo));
}

static void
erase_cb (OrbatPhotoDialog *self)
{
  orbat_ask (
    GTK_WIDGET (self), _ ("Erase This Picture for Good?"),
    _ ("It goes from the campaign and from all its backups, and Undo cannot bring it back. "
       "Publish again to take it off the players’ site."),
    _ ("_Erase"), TRUE, erase_agreed_cb, NULL);
}

static gboolean
close_request_cb (OrbatPhotoDialog *self)
{
  save_caption (self);
  return FALSE;
}

static void
orbat_photo_dialog_dispose (GObject *object)
{
  g_signal_handlers_disconnect_by_data (ORBAT_PHOTO_DIALOG (object)->session, object);

  G_OBJECT_CLASS (orbat_photo_dialog_parent_class)->dispose (object);
}

static void
orbat_photo_dialog_finalize (GObject *object)
{
  g_clear_object (&ORBAT_PHOTO_DIALOG (object)->session);

  G_OBJECT_CLASS (orbat_photo_dialog_parent_class)->finalize (object);
}

static void
orbat_photo_dialog_class_init (OrbatPhotoDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_photo_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = orbat_photo_dialog_finalize;

  gtk_widget_class_install_action (widget_class, "photo.previous", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "photo.next", NULL, step_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Up, 0, "photo.previous", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Down, 0, "photo.next", NULL);

  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/gallery/photo-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatPhotoDialog, arrows);
  gtk_widget_class_bind_template_child (widget_class, OrbatPhotoDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, OrbatPhotoDialog, caption);
  gtk_widget_class_bind_template_callback (widget_class, save_caption);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
  gtk_widget_class_bind_template_callback (widget_class, erase_cb);
  gtk_widget_class_bind_template_callback (widget_class, close_request_cb);
}

static void
orbat_photo_dialog_init (OrbatPhotoDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->caption), ORBAT_MAX_NAME);
}

GtkWindow *
orbat_photo_dialog_new (OrbatSession *session, GtkWindow *parent, OrbatSubject subject, int photo)
{
  OrbatPhotoDialog *self = g_object_new (ORBAT_TYPE_PHOTO_DIALOG, NULL);

  self->session = g_object_ref (session);
  self->subject = subject;
  self->photo = photo;
  orbat_dialog_attach (GTK_WINDOW (self), parent, 820, 680);
  orbat_echo_toasts (self->toasts, session);
  g_signal_connect_swapped (session, "changed", G_CALLBACK (session_changed_cb), self);
  show_photo (self, 0);
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->caption));
  return GTK_WINDOW (self);
}
