/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/ui/battle/club.h"
#include "ui/battles/battle-dialog.h"
#include "ui/battles/battles-page.h"

static GtkWidget *
show_page (Club *club)
{
  GtkWidget *page = orbat_battles_page_new (club->session);

  gtk_window_set_child (club->window, page);
  drive_settle ();
  return page;
}

static GtkWindow *
open_dialog (Club *club, int battle)
{
  return drive_show (GTK_WIDGET (orbat_battle_dialog_new (club->session, club->window, battle)));
}

static void
assert_requested (Club *club, const char *action, int battle)
{
  g_autofree char *wanted = g_strdup_printf ("%s(%d) ", action, battle);

  g_assert_cmpstr (club->requests->str, ==, wanted);
  g_string_truncate (club->requests, 0);
}

static void
test_planned_first_then_by_week (Club *club, gconstpointer data)
{
  GtkWidget *page = show_page (club);
  g_autofree char *text = NULL;
  int plan;

  drive_click (page, "Plan Battle");
  assert_requested (club, "plan-battle", 0);

  drive_apply (club->session, "{'do': 'start-week'}");
  plan = club_plan (club);
  club_lose_tank (club);
  drive_apply (club->session, "{'do': 'start-week'}");
  drive_apply (club->session,
               "{'do': 'battle', 'winner': 0, 'forces': [{'force': 'Red'}, {'force': 'Blue'}]}");
  drive_settle ();
  text = drive_read (page);
  g_assert_true (g_pattern_match_simple (
    "*Planned*Bridge*Week 2*Draw*Week 1*Red*Victory*+5*Blue*Defeat*+3*2027*", text));

  drive_click (page, "Record");
  assert_requested (club, "record-battle", plan);

  orbat_session_undo (club->session);
  drive_settle ();
  drive_assert_hides (page, "Week 2");
}

static void
test_first_of_sixty (Club *club, gconstpointer data)
{
  int first = club_lose_tank (club);
  GtkWidget *list;
  GtkWindow *dialog;

  for (int i = 1; i < 60; i++)
    drive_apply (club->session,
                 "{'do': 'battle', 'winner': 2, 'forces': [{'force': 'Red'}, {'force': 'Blue'}]}");
  list = drive_find_type (show_page (club), GTK_TYPE_LIST_VIEW);

  /* Two headings come before the battles. */
  gtk_widget_activate_action (list, "list.activate-item", "u", 61);
  assert_requested (club, "show-battle", first);

  dialog = open_dialog (club, first);
  drive_assert_shows (dialog, "Red beat Blue");
  drive_assert_shows (dialog, "Knocked out");
}

static void
test_plan_actions (Club *club, gconstpointer data)
{
  int plan = club_plan (club);
  GtkWidget *page = show_page (club);

  drive_click (open_dialog (club, plan), "Muster Again");
  assert_requested (club, "plan-battle", plan);
  drive_click (open_dialog (club, plan), "Record");
  assert_requested (club, "record-battle", plan);

  drive_click (open_dialog (club, plan), "Cancel Plan");
  g_assert_null (drive_get_dialog (club->window));
  g_assert_cmpint (club_last_battle (club)->state, ==, ORBAT_BATTLE_CANCELLED);
  drive_assert_shows (page, "No Battles Yet");
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  club_add_test ("/battles/planned-first-then-by-week", test_planned_first_then_by_week);
  club_add_test ("/battles/first-of-sixty", test_first_of_sixty);
  club_add_test ("/battles/plan-actions", test_plan_actions);
  return g_test_run ();
}
