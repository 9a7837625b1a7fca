/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Regions and attackers, from declaring an attack to recording its result. */

#include "core/output/exports/chat.h"
#include "core/rules/model/ownership.h"
#include "tests/ui/support/hall.h"
#include "ui/force/desk/desk-dialog.h"

/* A, B, C and D stand in that order, and hold a row of regions with their initials. */
static OrbatWindow *
open_front (void)
{
  OrbatWindow *window = hall_open_new ();

  for (const char *const *name = (const char *const[]){ "A", "B", "C", "D", NULL }; *name; name++)
    hall_add_force (window, *name);
  drive_apply (
    orbat_window_get_session (window),
    "{'do': 'use-map', 'regions': [{'name': 'Arras', 'owner': 'A', 'bonus': 'Hot food'}, "
    "{'name': 'Bayeux', 'owner': 'B', 'neighbours': ['Arras', 'Caen']}, "
    "{'name': 'Caen', 'owner': 'C'}, {'name': 'Dieppe', 'owner': 'D', 'scenario': 'Raid', "
    "'add_ons': ['amphibious'], 'neighbours': ['Caen']}]}");
  return window;
}

static const OrbatBattle *
assert_ground (OrbatWindow *window, guint index, const char *region, const char *attacker)
{
  const OrbatCampaign *campaign = hall_campaign (window);
  const OrbatBattle *battle = campaign->battles->pdata[index];

  g_assert_cmpstr (battle->region, ==, region);
  g_assert_cmpint (
    orbat_battle_find_party (battle, orbat_campaign_find_force (campaign, attacker)->id)->side, ==,
    battle->attacker);
  return battle;
}

static void
test_declare_and_pair (void)
{
  OrbatWindow *window = open_front ();
  OrbatSession *session = orbat_window_get_session (window);
  GtkWindow *dialog = drive_show (GTK_WIDGET (orbat_desk_dialog_new (
    session, GTK_WINDOW (window), orbat_campaign_find_force (hall_campaign (window), "C")->id)));
  g_autofree char *chat = NULL;

  drive_choose (dialog, "Region to attack", "Dieppe · D");
  drive_assert_shows (dialog, "C will attack Dieppe");
  gtk_window_destroy (dialog);
  drive_apply (session, "{'do': 'attack', 'force': 'B', 'region': 'Caen'}");

  dialog = hall_open_dialog (window, "Start Week 1…");
  drive_assert_shows (dialog, "B does not attack Caen: C already has a game");
  drive_choose (dialog, "Game 2: region", "Bayeux · B");
  drive_click (dialog, "Start");
  g_assert_cmpstr (assert_ground (window, 0, "Dieppe", "C")->scenario, ==, "Raid");
  assert_ground (window, 1, "Bayeux", "A");
  chat = orbat_chat_pairings (hall_campaign (window));
  g_assert_nonnull (strstr (chat, "C attacks Dieppe"));
  hall_close (window);
}

static void
test_swapped_forces_get_new_ground (void)
{
  OrbatWindow *window = open_front ();
  GtkWindow *dialog = hall_open_dialog (window, "Start Week 1…");

  drive_choose (dialog, "Game 1: second force", "D");
  drive_assert_shows (dialog, "Arras does not touch any ground that D holds");
  drive_choose (dialog, "Game 1: attacker", "D attacks");
  drive_click (dialog, "Start");
  assert_ground (window, 0, "Arras", "D");
  assert_ground (window, 1, "Caen", "B");
  hall_close (window);
}

static GtkWindow *
open_by_action (OrbatWindow *window, const char *action, GVariant *target)
{
  gtk_widget_activate_action_variant (GTK_WIDGET (window), action, target);
  drive_settle ();
  return drive_get_dialog (window);
}

static void
test_plan_and_record (void)
{
  OrbatWindow *window = open_front ();
  GtkWindow *dialog;
  const OrbatBattle *plan;

  drive_apply (orbat_window_get_session (window),
               "{'do': 'attack', 'force': 'C', 'region': 'Dieppe'}");
  dialog = open_by_action (window, "win.plan-attack", g_variant_new_string ("Dieppe"));
  drive_assert_shows (dialog, "C attacks Dieppe");
  drive_assert_shows (dialog, "Amphibious");
  drive_click (dialog, "Roll Missions");
  drive_click (dialog, "Done");
  plan = assert_ground (window, 0, "Dieppe", "C");
  g_assert_cmpstr (plan->scenario, ==, "Raid");

  dialog = open_by_action (window, "win.record-battle", g_variant_new_int32 (plan->id));
  drive_click (dialog, "C won");
  drive_assert_shows (dialog, "C took Dieppe from D");
  drive_choose (dialog, "Region", "Caen · C");
  drive_assert_shows (dialog, "C kept Caen");
  drive_choose (dialog, "Region", "No region");
  drive_assert_hides (dialog, "C took");
  drive_assert_hides (dialog, "C kept");
  gtk_window_destroy (dialog);
  hall_close (window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/attacks/declare-and-pair", test_declare_and_pair);
  g_test_add_func ("/attacks/swapped-forces-get-new-ground", test_swapped_forces_get_new_ground);
  g_test_add_func ("/attacks/plan-and-record", test_plan_and_record);
  return g_test_run ();
}
