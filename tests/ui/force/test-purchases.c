/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/ui/force/club.h"
#include "ui/force/page/purchases.h"

static void
test_skill_double_click (Club *club, gconstpointer data)
{
  club_earn (club, club_add_squad (club, "First", 5), 15);
  drive_click (club->page, "First");
  club_click_quickly ();
  drive_click (club->page, "Buy Skill");
  drive_click (club->page, "Buy Skill");
  g_assert_cmpuint (club_get_unit (club, "First")->skills->len, ==, 1);
  g_assert_cmpint (club_get_unit (club, "First")->xp, ==, 10);
}

static void
test_skill_typed_then_chosen (Club *club, gconstpointer data)
{
  club_earn (club, club_add_squad (club, "First", 5), 15);
  drive_click (club->page, "First");
  drive_type (club->page, "Skill Dice", "2");
  drive_click (club->page, "Buy Skill");
  g_assert_true (orbat_unit_has_skill (club_get_unit (club, "First"), "fieldcraft"));

  drive_apply (club->session, "{'do': 'set', 'setting': 'skills', 'value': 'choose'}");
  g_assert_null (drive_try_find (club->page, "Skill Dice"));
  drive_choose (club->page, "Skill to Learn", "First Aid");
  drive_click (club->page, "Buy Skill");
  g_assert_true (orbat_unit_has_skill (club_get_unit (club, "First"), "first-aid"));
  g_assert_false (gtk_widget_is_sensitive (drive_find (club->page, "Buy Skill")));
  drive_assert_shows (club->page, "15 XP · It has 0");
}

static void
test_promotion_way_out (Club *club, gconstpointer data)
{
  club_earn (club, club_add_squad (club, "First", 10), 5);
  club_add_team (club, "Ballast", 424);
  drive_click (club->page, "First");
  drive_assert_shows (club->page, "Needs 24 more supply. Increase Supply Limit for 1 RP?");
  g_assert_false (gtk_widget_is_sensitive (drive_find (club->page, "Promote")));

  drive_click (club->page, "Increase and Promote");
  drive_assert_shows (club->page, "Supply 524 of 550");
  g_assert_cmpint (club_get_unit (club, "First")->quality, ==, ORBAT_REGULAR);
  g_assert_cmpint (club_get_force (club)->rp, ==, 4);

  orbat_session_undo (club->session);
  drive_assert_shows (club->page, "Supply 494 of 500");
  g_assert_cmpint (club_get_force (club)->rp, ==, 5);
}

static void
test_promotion_price (Club *club, gconstpointer data)
{
  club_earn (club, club_add_team (club, "Sniper", 50), 5);
  drive_click (club->page, "Sniper");
  drive_assert_shows (club->page, "5 XP, +15 points");
  drive_type (club->page, "New Price", "67");
  drive_assert_shows (club->page, "5 XP, +17 points");
  drive_click (club->page, "Promote");
  drive_assert_shows (club->page, "Supply 67 of 500");
}

static void
test_rank (Club *club, gconstpointer data)
{
  drive_apply (club->session, "{'do': 'add-unit', 'force': 'Able', 'unit': 'HQ',"
                              " 'list': 'generic-2e', 'type': 'Officer'}");
  for (int i = 0; i < 2; i++)
    drive_apply (
      club->session,
      "{'do': 'battle', 'winner': 0, 'forces': [{'force': 'Baker'},"
      " {'force': 'Able', 'units': [{'unit': 'HQ', 'deeds': {'snap': 1, 'lead': 1}}]}]}");
  drive_click (club->page, "HQ");
  drive_assert_shows (club->page, "Promote to First Lieutenant");
  drive_click (club->page, "Raise Rank");
  drive_assert_shows (club->page, "Supply 60 of 500");
}

static void
test_recruits (Club *club, gconstpointer data)
{
  int squad = club_add_squad (club, "First", 7);

  club_earn (club, squad, 5);
  drive_click (club->page, "First");
  drive_click (club->page, "Promote");
  club_bury (club, squad, 5);
  drive_assert_shows (club->page, "Under strength");

  drive_type (club->page, "Recruit Dice", "2 3 4 5 6 6");
  drive_assert_shows (club->page, "There are more dice than vacancies.");
  drive_type (club->page, "Recruit Dice", "1 1 1 5 6");
  g_assert_null (drive_try_find (club->page, "Quality Die"));
  drive_type (club->page, "Recruit Dice", "1 2 3 5 6");
  drive_type (club->page, "Quality Die", "3");
  drive_click (club->page, "Recruit");

  g_assert_cmpint (club_get_unit (club, "First")->men, ==, 6);
  g_assert_cmpint (club_get_unit (club, "First")->quality, ==, ORBAT_INEXPERIENCED);
  drive_assert_shows (club->page, "Supply 42 of 500");
}

/* Three survivors of ten cost 7 points each, and 10 once they are regular. */
static void
test_depleted_squad (Club *club, gconstpointer data)
{
  int squad = club_add_squad (club, "First", 10);

  club_earn (club, squad, 5);
  club_bury (club, squad, 7);
  drive_click (club->page, "First");
  drive_assert_shows (club->page, "5 XP, +9 points · 100 points once refilled");
  drive_assert_shows (club->page, "1 RP, up to +49 points");
}

static void
test_scars (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  club_add_squad (club, "First", 5);
  drive_click (club->page, "First");
  drive_assert_hides (club->page, "Repair and Recuperate");
  dialog = club_open (club, "Give Scar…");
  drive_type (dialog, "Describe the Scar", "Shaken");
  drive_click (dialog, "Give Scar");
  drive_apply (club->session,
               "{'do': 'add-scar', 'force': 'Able', 'unit': 'First', 'scar': 'Deaf'}");

  drive_choose (club->page, "Scar to Remove", "Deaf");
  drive_click (club->page, "Repair");
  drive_assert_shows (club->page, "Battle Scars\nShaken\n");
  g_assert_cmpuint (club_get_unit (club, "First")->scars->len, ==, 1);
  g_assert_cmpint (club_get_force (club)->rp, ==, 4);
}

static void
test_shown_only_when_useful (Club *club, gconstpointer data)
{
  int squad = club_add_squad (club, "First", 5);
  GtkWidget *purchases = orbat_purchases_new (club->session, squad);
  GtkWindow *window;

  g_assert_false (gtk_widget_get_visible (purchases));
  club_earn (club, squad, 5);
  window = drive_show (purchases);
  drive_type (purchases, "Skill Dice", "1");
  drive_click (purchases, "Buy Skill");
  drive_assert_shows (purchases, "Stubborn");
  drive_assert_hides (purchases, "Promote");

  orbat_session_undo (club->session);
  drive_assert_shows (purchases, "Promote to Regular");
  orbat_session_undo (club->session);
  orbat_session_undo (club->session);
  g_assert_false (gtk_widget_get_visible (purchases));
  gtk_window_destroy (window);
}

static void
test_outcome_fits_its_lines (Club *club, gconstpointer data)
{
  int unit = club_add_squad (club, "First", 10);
  int long_story;

  club_earn (club, unit, 5);
  club_bury (club, unit, 6);
  drive_click (club->page, "First");
  drive_click (club->page, "Recruit");
  long_story = gtk_widget_get_height (gtk_window_get_focus (club->window));
  drive_click (club->page, "Promote");
  g_assert_cmpint (gtk_widget_get_height (gtk_window_get_focus (club->window)), <, long_story);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  club_add_test ("/purchases/skill-double-click", test_skill_double_click);
  club_add_test ("/purchases/skill-typed-then-chosen", test_skill_typed_then_chosen);
  club_add_test ("/purchases/promotion-way-out", test_promotion_way_out);
  club_add_test ("/purchases/promotion-price", test_promotion_price);
  club_add_test ("/purchases/rank", test_rank);
  club_add_test ("/purchases/recruits", test_recruits);
  club_add_test ("/purchases/depleted-squad", test_depleted_squad);
  club_add_test ("/purchases/scars", test_scars);
  club_add_test ("/purchases/shown-only-when-useful", test_shown_only_when_useful);
  club_add_test ("/purchases/outcome-fits-its-lines", test_outcome_fits_its_lines);
  return g_test_run ();
}
