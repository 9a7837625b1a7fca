/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/ui/support/hall.h"

#include "ui/window/sidebar.h"

OrbatWindow *
hall_welcome (void)
{
  return ORBAT_WINDOW (drive_show (GTK_WIDGET (orbat_window_new (NULL))));
}

OrbatWindow *
hall_open_new (void)
{
  g_autoptr (OrbatSession) session = drive_session_new ();
  OrbatWindow *window = orbat_window_new (NULL);

  orbat_window_open (window, orbat_document_get_path (orbat_session_get_document (session)));
  return ORBAT_WINDOW (drive_show (GTK_WIDGET (window)));
}

void
hall_close (OrbatWindow *window)
{
  OrbatSession *session = orbat_window_get_session (window);
  gpointer document = session ? orbat_session_get_document (session) : NULL;

  if (document)
    g_object_add_weak_pointer (document, &document);
  gtk_window_destroy (GTK_WINDOW (window));
  drive_settle ();
  g_assert_null (document);
}

const OrbatCampaign *
hall_campaign (OrbatWindow *window)
{
  return orbat_session_get_campaign (orbat_window_get_session (window));
}

GtkWidget *
hall_page (OrbatWindow *window)
{
  return gtk_stack_get_visible_child (GTK_STACK (drive_find_type (window, GTK_TYPE_STACK)));
}

GtkWidget *
hall_go (OrbatWindow *window, const char *name)
{
  drive_click (drive_find_type (window, ORBAT_TYPE_SIDEBAR), name);
  return hall_page (window);
}

int
hall_add_force (OrbatWindow *window, const char *name)
{
  OrbatSession *session = orbat_window_get_session (window);
  int force = drive_apply (session, "{'do': 'add-force', 'force': '%s'}", name);

  drive_apply (session,
               "{'do': 'add-unit', 'force': %d, 'unit': 'Rifles', 'list': 'generic-2e',"
               " 'type': 'Rifle squad', 'men': 10}",
               force);
  return force;
}

void
hall_fight (OrbatWindow *window, int winner, int loser, int territory)
{
  drive_apply (orbat_window_get_session (window),
               "{'do': 'battle', 'winner': 1, 'dice': {'territory': [%d]}, 'forces': ["
               " {'force': %d, 'units': [{'unit': 'Rifles'}]},"
               " {'force': %d, 'units': [{'unit': 'Rifles'}]}]}",
               territory, winner, loser);
}

GtkWindow *
hall_open_dialog (OrbatWindow *window, const char *control)
{
  drive_click (window, control);
  g_assert_nonnull (drive_get_dialog (window));
  return drive_get_dialog (window);
}

void
hall_assert_focus (gpointer window, const char *name)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  g_assert_nonnull (focus);
  drive_find (GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : focus, name);
}
