/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/season/next-muster.h"
#include "tests/ui/force/club.h"

static GtkWindow *
open_desk (Club *club)
{
  return drive_show (GTK_WIDGET (club_open (club, "Spend and Muster…")));
}

static OrbatNextMuster
get_muster (Club *club)
{
  return orbat_campaign_get_next_muster (orbat_session_get_campaign (club->session),
                                         club_get_force (club));
}

static void
press_all (const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (guint i = 0; each[i]; i++)
    drive_press (each[i]);
}

/* A rifleman costs 7 points, and 10 once he is regular. */
static void
test_prices_and_reasons (Club *club, gconstpointer data)
{
  int squad = club_add_squad (club, "First", 10);
  GtkWindow *desk;

  club_add_squad (club, "Second", 5);
  club_earn (club, squad, 5);
  club_bury (club, squad, 7);
  desk = open_desk (club);
  drive_assert_shows (drive_find (desk, "First: Promote"),
                      "Regular\n5 XP, +9 points\n100 points once refilled");
  drive_assert_shows (drive_find (desk, "First: Fresh Recruits"), "1 RP, up to +49 points");
  drive_assert_shows (drive_find (desk, "Second: Promote"), "Needs 5 more XP");

  drive_click (desk, "Second: Promote");
  drive_assert_shows (desk, "Needs 5 XP, and Second has 0.");
  g_assert_cmpint (club_get_unit (club, "Second")->quality, ==, ORBAT_INEXPERIENCED);
}

static void
test_way_out (Club *club, gconstpointer data)
{
  GtkWindow *desk;

  club_earn (club, club_add_squad (club, "First", 10), 5);
  club_add_team (club, "Ballast", 424);
  desk = open_desk (club);
  drive_assert_shows (drive_find (desk, "First: Promote"), "24 supply short: +1 RP");
  drive_click (desk, "First: Promote");
  drive_click (desk, "Increase and Buy");
  drive_assert_shows (desk, "Supply 524 of 550");
  g_assert_cmpint (club_get_unit (club, "First")->quality, ==, ORBAT_REGULAR);

  drive_click (desk, "Undo");
  drive_assert_shows (desk, "Supply 494 of 500");
  drive_assert_shows (desk, "Undone: ");
}

static void
test_choices (Club *club, gconstpointer data)
{
  GtkWindow *desk;

  club_earn (club, club_add_squad (club, "First", 5), 5);
  drive_apply (club->session, "{'do': 'set', 'setting': 'skills', 'value': 'choose'}");
  drive_apply (club->session,
               "{'do': 'add-scar', 'force': 'Able', 'unit': 'First', 'scar': 'Shy'}");
  drive_apply (club->session,
               "{'do': 'add-scar', 'force': 'Able', 'unit': 'First', 'scar': '<b>'}");
  desk = open_desk (club);
  drive_click (desk, "First: Skill");
  drive_click (desk, "Learn First Aid");
  g_assert_true (orbat_unit_has_skill (club_get_unit (club, "First"), "first-aid"));
  drive_click (desk, "First: Repair");
  drive_click (desk, "Repair “<b>”");
  g_assert_cmpuint (club_get_unit (club, "First")->scars->len, ==, 1);
  g_assert_cmpstr (club_get_unit (club, "First")->scars->pdata[0], ==, "Shy");
}

static void
test_double_click (Club *club, gconstpointer data)
{
  GtkWindow *desk;

  club_earn (club, club_add_squad (club, "First", 5), 15);
  desk = open_desk (club);
  club_click_quickly ();
  drive_click (desk, "First: Skill");
  drive_click (desk, "First: Skill");
  g_assert_cmpint (club_get_unit (club, "First")->xp, ==, 10);
}

static void
test_muster (Club *club, gconstpointer data)
{
  GtkWindow *desk;

  club_add_squad (club, "First", 10);
  club_add_team (club, "Sniper", 50);
  drive_apply (club->session, "{'do': 'plan-battle', 'points': 100,"
                              " 'forces': [{'force': 'Able'}, {'force': 'Baker'}]}");
  desk = open_desk (club);
  drive_click (desk, "Muster Everyone");
  drive_assert_shows (desk, "120 of 100");
  drive_click (desk, "Muster Sniper");
  drive_assert_shows (desk, "70 of 100");
  g_assert_cmpint (get_muster (club).order_dice, ==, 1);
  drive_click (desk, "Muster First");
  g_assert_false (get_muster (club).mustered);
}

static void
test_a_week_by_keys (Club *club, gconstpointer data)
{
  int first = club_add_squad (club, "First", 5);
  int second = club_add_squad (club, "Second", 5);
  GtkWindow *desk;
  int rp;

  if (!drive_can_press ()) {
    g_test_skip ("needs xdotool");
    return;
  }
  club_earn (club, first, 5);
  club_earn (club, second, 5);
  rp = club_get_force (club)->rp;
  desk = open_desk (club);
  press_all ("p m m ctrl+z space Down s r Return l");
  g_assert_cmpint (club_get_unit (club, "First")->quality, ==, ORBAT_REGULAR);
  g_assert_cmpint (get_muster (club).points, ==, 60);
  g_assert_cmpuint (club_get_unit (club, "Second")->skills->len, ==, 1);
  g_assert_cmpuint (club_get_unit (club, "Second")->equipment->len, ==, 1);
  g_assert_cmpint (club_get_force (club)->supply_limit, ==, 550);
  g_assert_cmpint (club_get_force (club)->rp, ==, rp - 2);

  club_add_team (club, "Sniper", 50);
  press_all ("space");
  g_assert_cmpint (get_muster (club).points, ==, 110);

  press_all ("n p e r Down");
  drive_assert_shows (desk, "This force has no units yet.");
  press_all ("a");
  g_assert_nonnull (drive_get_dialog (desk));
  gtk_window_destroy (drive_get_dialog (desk));
}

static void
test_force_undone (Club *club, gconstpointer data)
{
  GtkWindow *desk = open_desk (club);

  drive_click (desk, "Next Force");
  drive_click (desk, "Undo");
  drive_assert_shows (desk, "Nothing done here is left to undo.");
  orbat_session_undo (club->session);
  drive_settle ();
  g_assert_null (drive_get_dialog (club->window));
}

static void
test_lets_go_of_the_campaign (Club *club, gconstpointer data)
{
  guint holders;

  club_earn (club, club_add_squad (club, "First", 5), 5);
  drive_settle ();
  holders = G_OBJECT (club->session)->ref_count;
  for (int bought = 0; bought < 2; bought++) {
    GtkWindow *desk = open_desk (club);

    drive_click (desk, "First: Rearm");
    if (bought)
      drive_click (desk, "Rearm: add LMG");
    gtk_window_destroy (desk);
    drive_settle ();
    g_assert_cmpuint (G_OBJECT (club->session)->ref_count, ==, holders);
  }
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  club_add_test ("/desk/prices-and-reasons", test_prices_and_reasons);
  club_add_test ("/desk/way-out", test_way_out);
  club_add_test ("/desk/choices", test_choices);
  club_add_test ("/desk/double-click", test_double_click);
  club_add_test ("/desk/muster", test_muster);
  club_add_test ("/desk/a-week-by-keys", test_a_week_by_keys);
  club_add_test ("/desk/force-undone", test_force_undone);
  club_add_test ("/desk/lets-go-of-the-campaign", test_lets_go_of_the_campaign);
  return g_test_run ();
}
