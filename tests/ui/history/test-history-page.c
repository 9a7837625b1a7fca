/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/ui/support/hall.h"
#include "ui/history/page/history-row.h"

static GtkListView *
get_list (GtkWidget *page)
{
  return GTK_LIST_VIEW (drive_find_type (page, GTK_TYPE_LIST_VIEW));
}

static guint
count_entries (GtkWidget *page)
{
  return g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (get_list (page))));
}

static GtkWidget *
find_entry (GtkWidget *page, const char *line)
{
  return gtk_widget_get_ancestor (drive_find (page, line), ORBAT_TYPE_HISTORY_ROW);
}

static void
test_first_of_sixty_battles (void)
{
  OrbatWindow *window = hall_open_new ();
  int red = hall_add_force (window, "Red");
  int blue = hall_add_force (window, "Blue");
  GtkWidget *page;
  GtkWidget *first;

  hall_fight (window, blue, red, 3);
  for (int i = 1; i < 60; i++)
    hall_fight (window, red, blue, 6);

  page = hall_go (window, "History");
  gtk_widget_activate_action (GTK_WIDGET (get_list (page)), "list.scroll-to-item", "u", 59);
  drive_settle ();
  first = find_entry (page, "Blue beat Red*");
  drive_assert_shows (first, "Week 1");
  drive_assert_hides (first, "typed 3");
  drive_click (first, "Show Details");
  drive_assert_shows (first, "typed 3");
  drive_find (first, "Die showing 3");

  /* It stays open through a change. */
  hall_fight (window, red, blue, 6);
  drive_settle ();
  drive_assert_shows (find_entry (page, "Blue beat Red*"), "typed 3");
  hall_close (window);
}

static void
test_undone_entries_are_marked (void)
{
  OrbatWindow *window = hall_open_new ();
  GtkWidget *page = hall_go (window, "History");

  drive_apply (orbat_window_get_session (window), "{'do': 'add-force', 'force': '%s'}",
               AWKWARD_JSON);
  drive_settle ();
  drive_assert_hides (find_entry (page, AWKWARD_NAME " joined*"), "Undone");
  drive_click (window, "Undo");
  drive_assert_shows (find_entry (page, AWKWARD_NAME " joined*"), "Undone");
  drive_click (window, "Redo");
  drive_assert_hides (find_entry (page, AWKWARD_NAME " joined*"), "Undone");
  hall_close (window);
}

static void
test_search_and_filter (void)
{
  OrbatWindow *window = hall_open_new ();
  int red = hall_add_force (window, "Red");
  int other = hall_add_force (window, AWKWARD_JSON);
  GtkWidget *page;

  hall_add_force (window, "Green");
  hall_fight (window, red, other, 4);
  page = hall_go (window, "History");

  drive_type (page, "Search the history", "BEAT muller");
  g_assert_cmpuint (count_entries (page), ==, 1);
  drive_type (page, "Search the history", "zeppelin");
  drive_assert_shows (page, "No Entries Found");
  drive_type (page, "Search the history", "");

  /* It joined, bought a squad and fought. */
  drive_choose (page, "Filter by Force", "Red");
  g_assert_cmpuint (count_entries (page), ==, 3);
  drive_choose (page, "Filter by Unit", "Rifles");
  g_assert_cmpuint (count_entries (page), ==, 2);
  drive_assert_shows (page, "Rifles earned");
  drive_choose (page, "Filter by Force", "Green");
  g_assert_cmpuint (count_entries (page), ==, 2);
  drive_assert_hides (page, "beat");
  hall_close (window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/history-page/first-of-sixty-battles", test_first_of_sixty_battles);
  g_test_add_func ("/history-page/undone-entries-are-marked", test_undone_entries_are_marked);
  g_test_add_func ("/history-page/search-and-filter", test_search_and_filter);
  return g_test_run ();
}
