/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/session/dialog-frame.h"

#include <glib/gi18n-lib.h>

#include "ui/compat/toolkit.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/text-layout.h"

/* Room for the desktop's panels and the window's shadow. */
#define SCREEN_MARGIN 72

void
orbat_dialog_place (GtkWindow *dialog, GtkWindow *parent, int width, int height)
{
  gtk_window_set_transient_for (dialog, parent);
  if (parent && gtk_widget_get_width (GTK_WIDGET (parent)) > 0) {
    width = MIN (width, gtk_widget_get_width (GTK_WIDGET (parent)));
    height = MIN (height, gtk_widget_get_height (GTK_WIDGET (parent)));
  }
  gtk_window_set_default_size (dialog, width, height);
  g_signal_connect (dialog, "realize", G_CALLBACK (orbat_text_layout_use), NULL);
}

static void
companion_closed_cb (GtkWindow *window, GObject *parent)
{
  g_object_set_data (parent, g_object_get_data (G_OBJECT (window), "companion-key"), NULL);
}

void
orbat_companion_place (GtkWindow *window, GtkWindow *parent, const char *key, int width, int height)
{
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  orbat_dialog_place (window, parent, width, height);
  gtk_window_set_modal (window, FALSE);
  gtk_window_set_destroy_with_parent (window, TRUE);
  gtk_window_group_add_window (group, window);
  g_object_set_data (G_OBJECT (parent), key, window);
  g_object_set_data (G_OBJECT (window), "companion-key", (gpointer) key);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (companion_closed_cb), parent, 0);
}

/* Quitting would take the dialog with it, so the dialog has its say first. */
static gboolean
parent_close_request_cb (GtkWindow *dialog)
{
  gboolean stays = FALSE;

  g_signal_emit_by_name (dialog, "close-request", &stays);
  return stays;
}

void
orbat_dialog_attach (GtkWindow *dialog, GtkWindow *parent, int width, int height)
{
  GdkSurface *surface = parent ? gtk_native_get_surface (GTK_NATIVE (parent)) : NULL;
  GdkMonitor *monitor =
    surface ? gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface)
            : NULL;
  GtkEventController *keys = gtk_shortcut_controller_new ();

  if (monitor != NULL) {
    GdkRectangle screen;

    gdk_monitor_get_geometry (monitor, &screen);
    width = MIN (width, screen.width);
    height = MIN (height, screen.height - SCREEN_MARGIN);
  }
  gtk_window_set_default_size (dialog, width, height);
  gtk_widget_set_size_request (GTK_WIDGET (dialog), 360, 360);
  gtk_window_set_transient_for (dialog, parent);
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  gtk_window_set_modal (dialog, TRUE);
  if (parent != NULL)
    g_signal_connect_object (parent, "close-request", G_CALLBACK (parent_close_request_cb), dialog,
                             G_CONNECT_SWAPPED);

  gtk_shortcut_controller_add_shortcut (
    GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                      gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);
  g_signal_connect (dialog, "realize", G_CALLBACK (orbat_text_layout_use), NULL);
}

static void
discard_cb (GtkWidget *dialog, gpointer data)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (dialog));

  gtk_window_destroy (GTK_WINDOW (dialog));

  /* The question and the dialog go together, which can leave no window with the keyboard. */
  if (parent != NULL)
    gtk_window_present (parent);
}

gboolean
orbat_dialog_guard (GtkWindow *dialog, gboolean typed_in, const char *heading)
{
  if (typed_in)
    orbat_ask (GTK_WIDGET (dialog), heading, _ ("What you have entered will be lost."),
               _ ("_Discard"), TRUE, discard_cb, NULL);
  return typed_in;
}

typedef struct {
  OrbatListActionsFunc list_actions;
  GPtrArray *untouched;
  const char *heading;
} Guard;

static void
free_guard (gpointer data, GClosure *closure)
{
  Guard *guard = data;

  g_ptr_array_unref (guard->untouched);
  g_free (guard);
}

static gboolean
guard_close_cb (GtkWindow *dialog, const Guard *guard)
{
  g_autoptr (GPtrArray) actions = guard->list_actions (dialog);
  gboolean changed = actions->len != guard->untouched->len;

  for (guint i = 0; !changed && i < actions->len; i++)
    changed = !json_object_equal (actions->pdata[i], guard->untouched->pdata[i]);
  return orbat_dialog_guard (dialog, changed, guard->heading);
}

void
orbat_dialog_guard_actions (GtkWindow *dialog, OrbatListActionsFunc list_actions,
                            const char *heading)
{
  Guard *guard = g_new (Guard, 1);

  *guard = (Guard){ list_actions, list_actions (dialog), heading };
  g_signal_connect_data (dialog, "close-request", G_CALLBACK (guard_close_cb), guard, free_guard,
                         0);
}

static void
toast_cb (GtkOverlay *overlay, AdwToast *toast)
{
  g_autoptr (AdwToast) echo = NULL;

  /* One that shows progress has no text to repeat. */
  if (adw_toast_get_custom_title (toast))
    return;
  echo = adw_toast_new (adw_toast_get_title (toast));
  orbat_toast_show (overlay, echo);
}

void
orbat_echo_toasts (GtkOverlay *overlay, OrbatSession *session)
{
  g_signal_connect_object (session, "toast", G_CALLBACK (toast_cb), overlay, G_CONNECT_SWAPPED);
}

void
orbat_dialog_hand_over (GtkWindow *dialog, const char *action, GVariant *target)
{
  g_autoptr (GVariant) owned = target ? g_variant_ref_sink (target) : NULL;
  GtkWindow *parent = gtk_window_get_transient_for (dialog);

  gtk_window_destroy (dialog);
  if (parent != NULL)
    gtk_widget_activate_action_variant (GTK_WIDGET (parent), action, owned);
}
