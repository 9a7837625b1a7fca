/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/ui/support/hall.h"

/* A campaign's first evening, with nothing but the window's own controls. */

static void
make_campaign (OrbatWindow *window)
{
  GtkWindow *dialog = hall_open_dialog (window, "New Campaign…");

  drive_type (dialog, "Campaign Name", "Thursday League");
  drive_click (dialog, "Create");
}

static void
add_unit (GtkWindow *dialog, const char *type, const char *name)
{
  drive_type (dialog, "Search Units", type);
  drive_click (dialog, type);
  drive_type (dialog, "Unit Name", name);
  drive_click (dialog, "Add");
}

static void
build_force (OrbatWindow *window, const char *name, const char *player, const char *squad)
{
  GtkWindow *dialog = hall_open_dialog (window, "Add Force…");

  drive_type (dialog, "Force Name", name);
  drive_type (dialog, "Player", player);
  drive_click (dialog, "Add");

  dialog = hall_open_dialog (window, "Add Unit…");
  add_unit (dialog, "Officer", "HQ");
  add_unit (dialog, "Rifle squad", squad);
  gtk_window_close (dialog);
  drive_settle ();
}

static void
plan_battle (OrbatWindow *window)
{
  GtkWindow *dialog;

  hall_go (window, "Overview");
  dialog = hall_open_dialog (window, "Plan Battle…");
  drive_type (dialog, "First force’s mission dice", "3 4");
  drive_click (dialog, "Roll Missions");
  drive_find (dialog, "Print Sheets…");
  drive_click (dialog, "Done");
  drive_assert_shows (hall_page (window), "Red");
  drive_assert_hides (hall_page (window), "No games yet");
}

/* Red wins with a 5 for territory. Its Grenadiers shoot four men and live, which is 5 XP. */
static void
record_battle (OrbatWindow *window)
{
  GtkWindow *dialog = hall_open_dialog (window, "Record Battle");

  drive_click (dialog, "Red");
  drive_click (dialog, "Red won");
  drive_click (dialog, "Next");
  drive_type (dialog, "Grenadiers: Shot", "4");
  drive_click (dialog, "Type the players’ own dice");
  drive_type (dialog, "Territory die", "5");
  drive_click (dialog, "Record");
  drive_assert_shows (dialog, "+5 XP");
  drive_click (dialog, "Done");
}

static void
spend (OrbatWindow *window)
{
  drive_click (hall_page (window), "*Grenadiers has 5 XP to spend*");
  drive_click (hall_page (window), "Promote*");
  drive_click (hall_page (window), "Increase Supply Limit");
}

static void
assert_all_there (OrbatWindow *window)
{
  const OrbatCampaign *campaign = hall_campaign (window);
  const OrbatForce *red = orbat_campaign_find_force (campaign, "Red");
  const OrbatForce *other = orbat_campaign_find_force (campaign, AWKWARD_NAME);
  const OrbatUnit *grenadiers = orbat_force_find_unit (red, "Grenadiers");
  const OrbatBattle *battle = campaign->battles->pdata[0];

  g_assert_cmpuint (campaign->battles->len, ==, 1);
  g_assert_cmpint (orbat_battle_find_party (battle, red->id)->mission, ==, 7);
  g_assert_cmpint (grenadiers->quality, ==, ORBAT_REGULAR);
  g_assert_cmpint (grenadiers->xp, ==, 0);
  g_assert_cmpint (grenadiers->xp_earned, ==, 5);
  g_assert_cmpint (red->supply_limit, ==, 550);
  g_assert_cmpint (red->rp, ==, 4);
  g_assert_cmpint (orbat_force_find_unit (other, "Tommies")->xp, ==, 1);

  drive_find (window, "Place 1: Red, 5 territory, 1 won, 0 drawn, 0 lost");
  drive_find (window, "Place 2: " AWKWARD_NAME ", 3 territory, 0 won, 0 drawn, 1 lost");
  drive_assert_shows (hall_go (window, "History"), "Grenadiers was promoted to Regular");
}

static void
test_first_evening (void)
{
  g_autoptr (GError) error = NULL;
  OrbatWindow *window = hall_welcome ();

  make_campaign (window);
  build_force (window, "Red", "Pat", "Grenadiers");
  build_force (window, AWKWARD_NAME, "Sam", "Tommies");
  plan_battle (window);
  record_battle (window);
  spend (window);
  hall_close (window);

  window = hall_welcome ();
  drive_click (window, "Thursday League");
  assert_all_there (window);
  orbat_document_check (orbat_session_get_document (orbat_window_get_session (window)), &error);
  g_assert_no_error (error);
  hall_close (window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  /* Two purchases in a row are not a double click here, however quick. */
  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", 0, NULL);
  g_test_add_func ("/club-night/first-evening", test_first_evening);
  return g_test_run ();
}
