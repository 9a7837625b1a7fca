/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/session/follow.h"

#include "ui/widgets/text-layout.h"

#define FOLLOWER "orbat-follower"

typedef struct {
  OrbatRefreshFunc refresh;
  gboolean stale;
} Follower;

/* The way down from @ancestor to @widget, as each one's index among its siblings. */
static GArray *
trace_path (GtkWidget *ancestor, GtkWidget *widget)
{
  GArray *path = g_array_new (FALSE, FALSE, sizeof (int));

  for (; widget != ancestor; widget = gtk_widget_get_parent (widget)) {
    int index = 0;

    for (GtkWidget *w = widget; (w = gtk_widget_get_prev_sibling (w));)
      index++;
    g_array_prepend_val (path, index);
  }
  return path;
}

static void
focus_path (GtkWidget *ancestor, GArray *path)
{
  GtkWidget *widget = ancestor;

  for (guint i = 0; i < path->len && gtk_widget_get_first_child (widget); i++) {
    widget = gtk_widget_get_first_child (widget);
    for (int n = g_array_index (path, int, i); n > 0 && gtk_widget_get_next_sibling (widget); n--)
      widget = gtk_widget_get_next_sibling (widget);
  }

  while (widget != ancestor && !(gtk_widget_is_visible (widget) && gtk_widget_grab_focus (widget)))
    widget = gtk_widget_get_parent (widget);
}

static void
catch_up (GtkWidget *widget)
{
  Follower *follower = g_object_get_data (G_OBJECT (widget), FOLLOWER);
  g_autoptr (GtkWidget) focus = NULL;
  g_autoptr (GArray) path = NULL;
  GtkWidget *holder;

  if (!follower->stale || !gtk_widget_get_mapped (widget))
    return;
  follower->stale = FALSE;

  holder = gtk_root_get_focus (gtk_widget_get_root (widget));
  if (holder && gtk_widget_is_ancestor (holder, widget)) {
    focus = g_object_ref (holder);
    path = trace_path (widget, focus);
  }

  follower->refresh (widget);
  orbat_text_layout_use (widget);

  if (focus && !gtk_widget_get_root (focus))
    focus_path (widget, path);
}

static void
changed_cb (GtkWidget *widget)
{
  Follower *follower = g_object_get_data (G_OBJECT (widget), FOLLOWER);

  follower->stale = TRUE;
  catch_up (widget);
}

void
orbat_follow_session (GtkWidget *widget, OrbatSession *session, OrbatRefreshFunc refresh)
{
  Follower *follower = g_new (Follower, 1);

  follower->refresh = refresh;
  g_object_set_data_full (G_OBJECT (widget), FOLLOWER, follower, g_free);
  g_signal_connect_object (session, "changed", G_CALLBACK (changed_cb), widget, G_CONNECT_SWAPPED);
  g_signal_connect_after (widget, "map", G_CALLBACK (catch_up), NULL);
  changed_cb (widget);
}
