/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/map/editor-private.h"

#include <glib/gi18n-lib.h>

#include "core/images/image.h"
#include "core/lists/library.h"
#include "ui/compat/message.h"
#include "ui/gallery/adding.h"
#include "ui/season/map/map-frame.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

G_DEFINE_FINAL_TYPE (OrbatMapEditor, orbat_map_editor, ADW_TYPE_WINDOW)

static const OrbatMap *
get_map (OrbatMapEditor *self)
{
  return orbat_sketch_get_campaign (self->sketch)->map;
}

static void
tell (OrbatMapEditor *self, const char *text, const char *tone)
{
  orbat_status_show (self->status, text, tone);
}

static void
show_hint (OrbatMapEditor *self)
{
  gboolean adding = gtk_toggle_button_get_active (self->add_button);
  guint unlinked = orbat_sketch_count_unlinked (self->sketch);
  g_autofree char *lonely =
    g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u region has no neighbours.",
                                  "%u regions have no neighbours.", unlinked),
                     unlinked);

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->view),
                                   adding || self->anchor >= 0 ? "crosshair" : NULL);
  if (self->anchor >= 0)
    tell (self, _ ("Click the other region, or go to it and press Enter."), "dim-label");
  else if (adding)
    tell (self, _ ("Click a place, type its name, and click the next."), "dim-label");
  else if (unlinked > 0)
    tell (self, lonely, "warning");
  else
    tell (self, _ ("Drag a region to move it. Shift+click another to link it."), "dim-label");
}

static void
show_form (OrbatMapEditor *self)
{
  orbat_region_form_show (
    self->form, self->anchor >= 0 ? self->anchor : orbat_front_view_get_selected (self->view));
  show_hint (self);
}

static void
show_map (OrbatMapEditor *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  orbat_front_view_show (self->view, orbat_sketch_get_campaign (self->sketch), 0);
  gtk_widget_action_set_enabled (widget, "editor.undo", orbat_sketch_can_undo (self->sketch));
  gtk_widget_action_set_enabled (widget, "editor.redo", orbat_sketch_can_redo (self->sketch));
  gtk_widget_action_set_enabled (widget, "editor.link-all", get_map (self)->regions->len > 1);
  gtk_widget_action_set_enabled (widget, "editor.drop-picture", *get_map (self)->picture != '\0');
  show_hint (self);
}

void
orbat_map_editor_refresh (OrbatMapEditor *self)
{
  show_map (self);
  show_form (self);
}

/* Positions may have changed, so a link in the making is given up. */
static void
start_over_at (OrbatMapEditor *self, int region)
{
  self->anchor = self->pressed = ORBAT_NO_REGION;
  orbat_front_view_set_anchor (self->view, ORBAT_NO_REGION);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  show_map (self);
  orbat_front_view_select (self->view, region);
  show_form (self);
}

void
orbat_map_editor_add (OrbatMapEditor *self, OrbatSpot spot)
{
  g_autoptr (GError) error = NULL;
  int region = orbat_sketch_add (self->sketch, _ ("Region"), spot, &error);

  if (region < 0) {
    tell (self, error->message, "error");
    return;
  }
  start_over_at (self, region);
  orbat_region_form_focus_name (self->form);
}

void
orbat_map_editor_set_anchor (OrbatMapEditor *self, int region)
{
  self->anchor = region;
  orbat_front_view_set_anchor (self->view, region);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  show_hint (self);
}

void
orbat_map_editor_link (OrbatMapEditor *self, int from, int to)
{
  if (to >= 0)
    orbat_sketch_toggle_link (self->sketch, from, to);
  start_over_at (self, from);
}

static void
link_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatMapEditor *self = ORBAT_MAP_EDITOR (widget);

  orbat_map_editor_set_anchor (self, orbat_front_view_get_selected (self->view));
}

static void
unlink_cb (GtkWidget *widget, const char *name, GVariant *other)
{
  OrbatMapEditor *self = ORBAT_MAP_EDITOR (widget);

  orbat_map_editor_link (self, orbat_region_form_get_region (self->form),
                         g_variant_get_int32 (other));
}

static guint
link_neighbours (OrbatMapEditor *self)
{
  const OrbatFront *front = orbat_front_view_get_front (self->view);
  OrbatMapPoint near = orbat_front_from_map (front, (OrbatMapPoint){ 0, 0 });
  OrbatMapPoint far = orbat_front_from_map (front, (OrbatMapPoint){ 1, 1 });

  return orbat_sketch_link_neighbours (self->sketch, (far.x - near.x) / MAX (far.y - near.y, 1));
}

static void
link_all_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatMapEditor *self = ORBAT_MAP_EDITOR (widget);
  guint count = link_neighbours (self);
  g_autofree char *made = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%u link made.", "%u links made.", count), count);

  gtk_toggle_button_set_active (self->add_button, FALSE);
  start_over_at (self, orbat_front_view_get_selected (self->view));
  tell (self, count ? made : _ ("All neighbours are already linked."), "dim-label");
}

static void
add_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatMapEditor *self = ORBAT_MAP_EDITOR (widget);

  orbat_map_editor_add (self, orbat_sketch_find_room (self->sketch));
}

static void
remove_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatMapEditor *self = ORBAT_MAP_EDITOR (widget);
  int region = orbat_region_form_get_region (self->form);

  if (region >= 0)
    orbat_sketch_remove (self->sketch, region);
  start_over_at (self, ORBAT_NO_REGION);
}

static void
undo_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatMapEditor *self = ORBAT_MAP_EDITOR (widget);

  start_over_at (self, g_str_equal (name, "editor.undo") ? orbat_sketch_undo (self->sketch)
                                                         : orbat_sketch_redo (self->sketch));
}

static void
picture_read_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  OrbatMapEditor *self = ORBAT_MAP_EDITOR (source);
  g_autoptr (GError) error = NULL;
  OrbatImage *image = g_task_propagate_pointer (G_TASK (result), &error);

  if (image)
    g_ptr_array_add (self->pictures, image);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  if (image) {
    orbat_sketch_set_picture (self->sketch, image->hash);
    orbat_map_editor_refresh (self);
  } else {
    tell (self, error->message, "error");
  }
}

void
orbat_map_editor_use_picture (GtkWidget *editor, const char *path, gpointer data)
{
  if (!gtk_widget_get_visible (editor))
    return;
  tell (ORBAT_MAP_EDITOR (editor), _ ("Reading…"), "dim-label");
  orbat_import_picture (editor, path, picture_read_cb);
}

static void
choose_picture_cb (GtkWidget *self, const char *name, GVariant *parameter)
{
  orbat_choose_file (self, _ ("Choose a Picture"), _ ("Pictures"), "jpg jpeg png",
                     orbat_map_editor_use_picture, NULL);
}

static void
drop_picture_cb (GtkWidget *self, const char *name, GVariant *parameter)
{
  orbat_sketch_set_picture (ORBAT_MAP_EDITOR (self)->sketch, "");
  orbat_map_editor_refresh (ORBAT_MAP_EDITOR (self));
}

static void
finish (OrbatMapEditor *self)
{
  g_autoptr (GPtrArray) actions = orbat_sketch_list_actions (
    self->sketch, orbat_session_get_campaign (self->session), orbat_library_get ());
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatChange) change =
    actions->len > 0 ? orbat_session_apply_all (self->session, actions, &error) : NULL;

  if (error)
    tell (self, error->message, "error");
  else
    orbat_dialog_hand_over (GTK_WINDOW (self), "win.show-map", NULL);
}

static void
linking_answered_cb (OrbatMapEditor *self, const char *response)
{
  if (g_str_equal (response, "link"))
    link_neighbours (self);
  orbat_map_editor_refresh (self);
  if (!g_str_equal (response, "close"))
    finish (self);
}

static void
done_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatMapEditor *self = ORBAT_MAP_EDITOR (widget);
  GtkWindow *question;

  if (!orbat_sketch_has_new_unlinked (self->sketch)) {
    finish (self);
    return;
  }

  question = orbat_message_new (
    GTK_WINDOW (self), _ ("Link the Neighbours?"),
    _ ("Some new regions have no neighbours. Orbat can link each region to those around it."),
    _ ("_Cancel"));
  orbat_message_add_answer (question, "leave", _ ("Leave _Unlinked"));
  orbat_message_add_answer (question, "link", _ ("_Link"));
  orbat_message_suggest_answer (question, "link");
  g_signal_connect_object (question, "response", G_CALLBACK (linking_answered_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (question);
}

static void
refused_cb (OrbatMapEditor *self, const char *reason)
{
  tell (self, reason, "error");
}

static gboolean
orbat_map_editor_close_request (GtkWindow *window)
{
  return orbat_dialog_guard (window, orbat_sketch_can_undo (ORBAT_MAP_EDITOR (window)->sketch),
                             _ ("Discard These Changes?"));
}

static void
orbat_map_editor_finalize (GObject *object)
{
  OrbatMapEditor *self = ORBAT_MAP_EDITOR (object);

  g_clear_pointer (&self->sketch, orbat_sketch_free);
  g_ptr_array_unref (self->pictures);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (orbat_map_editor_parent_class)->finalize (object);
}

static void
orbat_map_editor_class_init (OrbatMapEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_map_editor_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = orbat_map_editor_close_request;
  gtk_widget_class_install_action (widget_class, "editor.add", NULL, add_cb);
  gtk_widget_class_install_action (widget_class, "editor.remove", NULL, remove_cb);
  gtk_widget_class_install_action (widget_class, "editor.link", NULL, link_cb);
  gtk_widget_class_install_action (widget_class, "editor.unlink", "i", unlink_cb);
  gtk_widget_class_install_action (widget_class, "editor.link-all", NULL, link_all_cb);
  gtk_widget_class_install_action (widget_class, "editor.choose-picture", NULL, choose_picture_cb);
  gtk_widget_class_install_action (widget_class, "editor.drop-picture", NULL, drop_picture_cb);
  gtk_widget_class_install_action (widget_class, "editor.undo", NULL, undo_cb);
  gtk_widget_class_install_action (widget_class, "editor.redo", NULL, undo_cb);
  gtk_widget_class_install_action (widget_class, "editor.done", NULL, done_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "editor.undo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "editor.redo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_y, GDK_CONTROL_MASK, "editor.redo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, GDK_CONTROL_MASK,
                                       "editor.done", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/season/map/map-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatMapEditor, column);
  gtk_widget_class_bind_template_child (widget_class, OrbatMapEditor, add_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatMapEditor, status);
}

static void
orbat_map_editor_init (OrbatMapEditor *self)
{
  self->anchor = self->pressed = ORBAT_NO_REGION;
  self->pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_image_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
orbat_map_editor_new (OrbatSession *session, GtkWindow *parent)
{
  OrbatMapEditor *self = g_object_new (ORBAT_TYPE_MAP_EDITOR, NULL);

  self->session = g_object_ref (session);
  self->sketch = orbat_sketch_new (orbat_session_get_campaign (session));
  self->view = orbat_front_view_new (ORBAT_FRONT_VIEW_EDITOR);
  self->form = orbat_region_form_new (session, self->sketch);
  gtk_box_append (self->column,
                  orbat_map_frame_new (GTK_WIDGET (self->view), GTK_WIDGET (self->form)));
  gtk_toggle_button_set_active (self->add_button, get_map (self)->regions->len == 0);

  orbat_map_editor_take_input (self);
  g_signal_connect_swapped (self->add_button, "toggled", G_CALLBACK (show_hint), self);
  g_signal_connect_swapped (self->view, "selected", G_CALLBACK (show_form), self);
  g_signal_connect_swapped (self->form, "changed", G_CALLBACK (show_map), self);
  g_signal_connect_swapped (self->form, "refused", G_CALLBACK (refused_cb), self);
  g_signal_connect_swapped (self->form, "confirmed", G_CALLBACK (gtk_widget_grab_focus),
                            self->view);
  orbat_dialog_attach (GTK_WINDOW (self), parent, gtk_widget_get_width (GTK_WIDGET (parent)),
                       gtk_widget_get_height (GTK_WIDGET (parent)));
  start_over_at (self, ORBAT_NO_REGION);
  return GTK_WINDOW (self);
}
