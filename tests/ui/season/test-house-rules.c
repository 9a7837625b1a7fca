/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/ui/support/hall.h"

#include "core/rules/model/relevance.h"
#include "core/rules/table/add-ons.h"
#include "core/words/words.h"
#include "ui/season/house-rules/scoring-bar.h"

static int
get_setting (OrbatWindow *window, OrbatSetting setting)
{
  return hall_campaign (window)->settings[setting];
}

/* Types a number, and presses Enter. */
static void
enter (GtkWidget *page, const char *name, const char *number)
{
  GtkWidget *spin = drive_find_type (drive_find_row (page, name), GTK_TYPE_SPIN_BUTTON);

  drive_type (page, name, number);
  g_signal_emit_by_name (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activate");
  drive_settle ();
}

static void
test_every_setting_has_a_row (void)
{
  OrbatWindow *window = hall_open_new ();
  GtkWidget *page = hall_go (window, "House Rules");

  for (int round = 0; round < 2; round++) {
    const OrbatCampaign *campaign = hall_campaign (window);

    for (OrbatSetting setting = 0; setting < ORBAT_N_SETTINGS; setting++)
      if (orbat_setting_matters (campaign->settings, setting) &&
          orbat_campaign_plays (campaign, orbat_setting_get_add_on (setting)))
        drive_find (page, orbat_setting_get_title (setting));
    drive_click (page, "Points");
    enter (page, "Scored games a round", "2");
  }
  hall_close (window);
}

static void
test_what_does_not_matter_vanishes (void)
{
  OrbatWindow *window = hall_open_new ();
  GtkWidget *page = hall_go (window, "House Rules");

  drive_assert_hides (page, "Points for a win");
  drive_click (page, "Points");
  enter (page, "Points for a win", "5");
  g_assert_cmpint (get_setting (window, ORBAT_SETTING_POINTS_WIN), ==, 5);
  drive_assert_shows (page, "Win: 5 points");
  drive_assert_hides (page, "Territory in a draw");

  drive_find (page, "Survival bonus");
  drive_activate (drive_find_type (drive_find_row (page, "Casualties"), GTK_TYPE_SWITCH));
  drive_settle ();
  g_assert_false (orbat_settings_use (hall_campaign (window)->settings, ORBAT_SETTING_CASUALTIES));
  g_assert_null (drive_try_find (page, "Survival bonus"));
  hall_close (window);
}

static void
test_contradiction_waits_to_be_put_right (void)
{
  OrbatWindow *window = hall_open_new ();
  GtkWidget *page = hall_go (window, "House Rules");

  drive_click (page, "Points");
  enter (page, "Points for a draw", "5");
  drive_assert_shows (page, "“Points for a draw: 5” contradicts “Points for a win: 3”");
  g_assert_false (gtk_widget_get_sensitive (drive_find (page, "Apply")));
  g_assert_cmpint (get_setting (window, ORBAT_SETTING_POINTS_DRAW), ==, 1);

  enter (page, "Points for a win", "10");
  drive_assert_hides (page, "contradicts");
  g_assert_cmpint (get_setting (window, ORBAT_SETTING_POINTS_DRAW), ==, 5);
  g_assert_cmpint (get_setting (window, ORBAT_SETTING_POINTS_WIN), ==, 10);

  /* A ladder has no use for this setting, but it stays in sight until it is cleared. */
  enter (page, "Scored games a round", "2");
  drive_click (page, "Ladder");
  drive_assert_shows (page, "“Scored games a round: 2” contradicts “Scoring: Ladder”");
  enter (page, "Scored games a round", "0");
  g_assert_cmpint (get_setting (window, ORBAT_SETTING_SCORING), ==, ORBAT_SCORING_LADDER);
  drive_assert_hides (page, "Scored games a round");
  hall_close (window);
}

static void
test_new_standings_come_first (void)
{
  OrbatWindow *window = hall_open_new ();
  int able = hall_add_force (window, "Able");
  int baker = hall_add_force (window, "Baker");
  GtkWidget *page;
  GtkWidget *bar;

  /* Able has 6 + 1 + 1 territory, and Baker 3 + 1 + 1. At 5/3/1, Able has 7 and Baker 11. */
  hall_fight (window, able, baker, 6);
  hall_fight (window, baker, able, 1);
  hall_fight (window, baker, able, 1);
  page = hall_go (window, "House Rules");
  bar = drive_find_type (page, ORBAT_TYPE_SCORING_BAR);

  drive_click (page, "Ladder");
  drive_click (bar, "Discard");
  drive_assert_shows (page, "Territory in a draw");

  drive_click (page, "Points");
  enter (page, "Points for a win", "5");
  enter (page, "Points for a draw", "3");
  enter (page, "Points for a loss", "1");
  drive_assert_shows (bar, "Now\n1\nAble\n8\n2\nBaker\n5\n"
                           "After the change\n1\nBaker\n11\n↑1\n2\nAble\n7\n↓1");
  g_assert_cmpint (get_setting (window, ORBAT_SETTING_SCORING), ==, ORBAT_SCORING_TERRITORY);

  hall_go (window, "Overview");
  drive_assert_shows (window, "has not been applied");
  page = hall_go (window, "House Rules");
  drive_type (page, "Points for a bye", "5");
  drive_click (page, "Apply");
  drive_assert_hides (page, "After the change");
  g_assert_cmpint (get_setting (window, ORBAT_SETTING_POINTS_DRAW), ==, 3);
  g_assert_cmpint (get_setting (window, ORBAT_SETTING_POINTS_BYE), ==, 5);

  orbat_session_undo (orbat_window_get_session (window));
  g_assert_cmpint (get_setting (window, ORBAT_SETTING_SCORING), ==, ORBAT_SCORING_TERRITORY);
  g_assert_cmpint (get_setting (window, ORBAT_SETTING_POINTS_DRAW), ==, 1);
  hall_close (window);
}

static void
test_points_table_by_keyboard (void)
{
  OrbatWindow *window = hall_open_new ();
  GtkWidget *page = hall_go (window, "House Rules");
  static const char *const keys[] = { "Tab", "5", "Tab", "3", "Tab", "1", "Return" };

  if (drive_can_press ()) {
    drive_click (page, "Points");
    gtk_widget_grab_focus (
      gtk_widget_get_ancestor (drive_find (page, "Points"), GTK_TYPE_CHECK_BUTTON));
    for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
      drive_press (keys[i]);
    hall_go (window, "Overview");
    g_assert_cmpint (get_setting (window, ORBAT_SETTING_POINTS_WIN), ==, 5);
    g_assert_cmpint (get_setting (window, ORBAT_SETTING_POINTS_DRAW), ==, 3);
    g_assert_cmpint (get_setting (window, ORBAT_SETTING_POINTS_LOSS), ==, 1);
  } else {
    g_test_skip ("No keys can be pressed here");
  }
  hall_close (window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/house-rules/every-setting-has-a-row", test_every_setting_has_a_row);
  g_test_add_func ("/house-rules/what-does-not-matter-vanishes",
                   test_what_does_not_matter_vanishes);
  g_test_add_func ("/house-rules/contradiction-waits-to-be-put-right",
                   test_contradiction_waits_to_be_put_right);
  g_test_add_func ("/house-rules/new-standings-come-first", test_new_standings_come_first);
  g_test_add_func ("/house-rules/points-table-by-keyboard", test_points_table_by_keyboard);
  return g_test_run ();
}
