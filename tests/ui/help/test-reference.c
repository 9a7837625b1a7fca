/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/table/add-ons.h"
#include "tests/ui/support/hall.h"

static GtkWindow *
open_reference (OrbatWindow *window, const char *place)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-reference", "s", place);
  drive_settle ();
  return drive_get_dialog (window);
}

static void
search (GtkWindow *reference, const char *words)
{
  drive_type (reference, "Search all the rules", words);
  g_signal_emit_by_name (drive_find_type (reference, GTK_TYPE_SEARCH_ENTRY), "search-changed");
  drive_settle ();
}

static void
test_read_with_no_campaign (void)
{
  OrbatWindow *window = hall_welcome ();
  GtkWindow *reference = open_reference (window, "");

  drive_click (reference, "Missions");
  drive_assert_shows (reference, "Kill at least one enemy officer");
  search (reference, "bogs");
  drive_assert_shows (reference, "Unreliable");
  drive_assert_hides (reference, "Kill at least one enemy officer");
  search (reference, "<zeppelin> &");
  drive_assert_shows (reference, "No Rule Found");
  drive_click (reference, "Back");
  drive_assert_shows (reference, "Kill at least one enemy officer");

  search (reference, "die");
  drive_assert_hides (reference, "Morale and Command");
  drive_click (reference, "Show All Matches");
  drive_assert_shows (reference, "Morale and Command");

  g_assert_true (open_reference (window, "amphibious") == reference);
  drive_assert_shows (reference, "Forced Dismount");
  gtk_window_close (reference);
  drive_assert_shows (open_reference (window, "paper glider"), "sheet of A4");
  hall_close (window);
}

static void
test_follow_the_house_rules (void)
{
  OrbatWindow *window = hall_open_new ();
  GtkWindow *reference = open_reference (window, "");
  GtkWidget *page = hall_go (window, "House Rules");

  drive_assert_hides (reference, "Stray Shells");
  drive_click (page, "Stray Shells");
  g_assert_cmpuint (orbat_campaign_get_add_ons (hall_campaign (window)), ==,
                    1U << ORBAT_ADD_ON_STRAY_SHELLS);
  drive_assert_hides (reference, "Airborne");

  drive_click (reference, "Stray Shells");
  drive_assert_hides (reference, "in the barrel");
  drive_apply (orbat_window_get_session (window),
               "{'do': 'set', 'setting': 'fubar', 'value': 'removed'}");
  drive_settle ();
  drive_assert_shows (reference, "in the barrel");

  drive_click (page, "Read the Rules of Amphibious");
  drive_assert_shows (reference, "Forced Dismount");
  hall_close (window);
}

static void
test_choose_for_one_battle (void)
{
  OrbatWindow *window = hall_open_new ();
  g_autoptr (OrbatDocument) saved = NULL;
  const OrbatCampaign *campaign;
  GtkWindow *dialog;

  hall_add_force (window, "Red");
  hall_add_force (window, "Blue");
  drive_apply (orbat_window_get_session (window),
               "{'do': 'set', 'setting': 'stray-shells', 'value': 'on'}");
  drive_apply (orbat_window_get_session (window),
               "{'do': 'set', 'setting': 'amphibious', 'value': 'on'}");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.plan-battle", "i", 0);
  drive_settle ();
  dialog = drive_get_dialog (window);
  drive_click (dialog, "Amphibious");
  drive_click (dialog, "Roll Missions");
  drive_click (dialog, "Done");

  saved = orbat_document_open (
    orbat_document_get_path (orbat_session_get_document (orbat_window_get_session (window))), NULL);
  campaign = orbat_document_get_campaign (saved);
  g_assert_cmpuint (orbat_campaign_get_battle_add_ons (campaign, campaign->battles->pdata[0]), ==,
                    1U << ORBAT_ADD_ON_STRAY_SHELLS);
  g_assert_cmpuint (orbat_campaign_get_add_ons (campaign), ==,
                    1U << ORBAT_ADD_ON_STRAY_SHELLS | 1U << ORBAT_ADD_ON_AMPHIBIOUS);
  hall_close (window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/reference/read-with-no-campaign", test_read_with_no_campaign);
  g_test_add_func ("/reference/follow-the-house-rules", test_follow_the_house_rules);
  g_test_add_func ("/reference/choose-for-one-battle", test_choose_for_one_battle);
  return g_test_run ();
}
