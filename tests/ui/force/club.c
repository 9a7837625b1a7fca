/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/ui/force/club.h"

#include "ui/force/page/force-page.h"

static void
set_up (Club *club, gconstpointer data)
{
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 0, NULL);
  club->session = drive_session_new ();
  club->force = drive_apply (
    club->session, "{'do': 'add-force', 'force': 'Able', 'player': 'Ann', 'nation': 'Poland'}");
  drive_apply (club->session, "{'do': 'add-force', 'force': 'Baker', 'nation': 'Italy'}");
  club->page = orbat_force_page_new (club->session);
  orbat_force_page_set_force (ORBAT_FORCE_PAGE (club->page), club->force);
  club->window = drive_show (club->page);
}

static void
tear_down (Club *club, gconstpointer data)
{
  GtkWindow *dialog = club->window ? drive_get_dialog (club->window) : NULL;

  if (dialog)
    gtk_window_destroy (dialog);
  g_clear_pointer (&club->window, gtk_window_destroy);
  drive_settle ();
  g_object_unref (club->session);
}

void
club_add_test (const char *path, ClubTest test)
{
  g_test_add (path, Club, NULL, set_up, test, tear_down);
}

const OrbatForce *
club_get_force (Club *club)
{
  return orbat_campaign_get_force (orbat_session_get_campaign (club->session), club->force);
}

const OrbatUnit *
club_get_unit (Club *club, const char *name)
{
  const OrbatUnit *unit = orbat_force_find_unit (club_get_force (club), name);

  g_assert_nonnull (unit);
  return unit;
}

guint
club_count_entries (Club *club)
{
  return orbat_document_get_entries (orbat_session_get_document (club->session))->len;
}

int
club_add_squad (Club *club, const char *name, int men)
{
  return drive_apply (club->session,
                      "{'do': 'add-unit', 'force': 'Able', 'unit': '%s', 'list': 'generic-2e',"
                      " 'type': 'Rifle squad', 'men': %d}",
                      name, men);
}

int
club_add_team (Club *club, const char *name, int price)
{
  return drive_apply (club->session,
                      "{'do': 'add-unit', 'force': 'Able', 'unit': '%s',"
                      " 'profile': {'type': '%s', 'kind': 'team', 'price': {'regular': %d}}}",
                      name, name, price);
}

static void
fight (Club *club, int unit, const char *what_happened)
{
  drive_apply (club->session,
               "{'do': 'battle', 'winner': 0, 'forces': [{'force': 'Able',"
               " 'units': [{'unit': %d, %s}]}, {'force': 'Baker'}]}",
               unit, what_happened);
}

void
club_earn (Club *club, int unit, int xp)
{
  g_autofree char *deeds = g_strdup_printf ("\"deeds\": {\"shot\": %d}", xp - 1);

  fight (club, unit, deeds);
}

void
club_bury (Club *club, int unit, int dead)
{
  g_autoptr (GString) losses = g_string_new (NULL);

  g_string_printf (losses, "\"lost\": %d, \"dice\": {\"survival\": [1", dead);
  for (int i = 1; i < dead; i++)
    g_string_append (losses, ", 1");
  g_string_append (losses, "]}");
  fight (club, unit, losses->str);
}

GtkWindow *
club_open (Club *club, const char *button)
{
  GtkWindow *dialog;

  drive_click (club->page, button);
  dialog = drive_get_dialog (club->window);
  g_assert_nonnull (dialog);
  return dialog;
}

void
club_click_quickly (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", G_MAXINT, NULL);
}
