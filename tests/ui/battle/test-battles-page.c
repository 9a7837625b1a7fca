/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/words/words.h"
#include "tests/support/switches.h"
#include "tests/ui/battle/club.h"
#include "ui/battle/form/parts.h"
#include "ui/battle/page/battle-dialog.h"
#include "ui/battle/page/battles-page.h"
#include "ui/battle/plan/plan-dialog.h"
#include "ui/history/corrections/corrections.h"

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
choose_not_played (Club *club, int plan, const char *item)
{
  GtkWindow *dialog = open_dialog (club, plan);

  drive_click (dialog, "Not Played");
  drive_click (dialog, item);
}

static void
assert_requested (Club *club, const char *action, int battle)
{
  g_autofree char *wanted = g_strdup_printf ("%s(%d) ", action, battle);

  g_assert_cmpstr (club->requests->str, ==, wanted);
  g_string_truncate (club->requests, 0);
}

/* Clicks Amend, and does what the main window would on being asked. */
static GtkWindow *
amend (Club *club, int battle)
{
  int entry = orbat_campaign_get_battle (orbat_session_get_campaign (club->session), battle)->entry;

  g_string_truncate (club->requests, 0);
  drive_click (open_dialog (club, battle), "Amend…");
  assert_requested (club, "amend-entry", entry);
  orbat_start_amend (club->session, club->window, entry);
  drive_settle ();
  return drive_get_dialog (club->window);
}

static void
test_planned_first_then_by_week (Club *club, gconstpointer data)
{
  GtkWidget *page = show_page (club);
  g_autofree char *text = NULL;
  int plan;

  drive_click (page, "Plan Battle…");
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

  drive_assert_hides (page, "Nothing Planned");
  drive_apply (club->session, "{'do': 'cancel-battle', 'plan': %d}", plan);
  drive_settle ();
  drive_assert_shows (page, "Nothing Planned");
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

  choose_not_played (club, plan, "Cancel Plan");
  g_assert_null (drive_get_dialog (club->window));
  g_assert_cmpint (club_last_battle (club)->state, ==, ORBAT_BATTLE_CANCELLED);
  drive_assert_shows (page, "No Battles Yet");
}

static void
test_postpone_and_resume (Club *club, gconstpointer data)
{
  GtkWidget *page = show_page (club);
  int plan;

  drive_apply (club->session, "{'do': 'start-week'}");
  plan = club_pair (club);
  drive_settle ();
  drive_click (page, "Muster");
  assert_requested (club, "plan-battle", plan);

  choose_not_played (club, plan, "Postpone");
  drive_apply (club->session, "{'do': 'start-week'}");
  drive_settle ();
  drive_assert_shows (page, "Postponed from week 1");

  choose_not_played (club, plan, "Resume This Week");
  drive_assert_hides (page, "Postponed");
  g_assert_cmpint (club_last_battle (club)->week, ==, 2);
  drive_find (page, "Muster");
}

static void
test_no_show (Club *club, gconstpointer data)
{
  GtkWidget *page = show_page (club);
  int plan = club_plan (club);
  g_autofree char *text = NULL;

  choose_not_played (club, plan, "Only Blue Came");
  text = drive_read (page);
  g_assert_true (g_pattern_match_simple ("*Red*No-Show*+0*Blue*Came*+4*", text));
  drive_assert_shows (open_dialog (club, plan), "Red did not turn up against Blue");
}

static void
test_bye (Club *club, gconstpointer data)
{
  g_autofree char *text = NULL;
  GtkWindow *dialog;

  drive_apply (club->session, "{'do': 'bye', 'force': 'Red'}");
  text = drive_read (show_page (club));
  g_assert_true (g_pattern_match_simple ("*Week 1*Red*Bye*+2*", text));

  dialog = open_dialog (club, club_last_battle (club)->id);
  drive_assert_shows (dialog, "Red has a bye");
  g_assert_null (drive_try_find (dialog, "Amend…"));
  drive_click (dialog, "Void…");
  assert_requested (club, "void-entry", club_last_battle (club)->entry);
  orbat_start_void (club->session, club->window, club_last_battle (club)->entry);
  drive_settle ();
  drive_click (drive_get_dialog (club->window), "Void");
  g_assert_cmpint (club_force (club, "Red")->territory, ==, 0);
}

static char *
dup_dice (Club *club, int force, int unit)
{
  g_autoptr (GPtrArray) effects = orbat_document_load_effects (
    orbat_session_get_document (club->session), club_last_battle (club)->entry, NULL);
  const OrbatEffect *effect = orbat_effects_find (effects, ORBAT_EFFECT_MEN_DIED, force, unit);

  if (effect == NULL)
    effect = orbat_effects_find (effects, ORBAT_EFFECT_ALL_RETURNED, force, unit);
  g_assert_nonnull (effect);
  return orbat_effect_describe_dice (effect);
}

static void
test_amend_keeps_the_dice (Club *club, gconstpointer data)
{
  int battle = drive_apply (
    club->session,
    "{'do': 'battle', 'winner': 1, 'dice': {'territory': 5}, 'forces': ["
    "{'force': 'Red', 'units': [{'unit': 'Red 1', 'lost': 3}, "
    "{'unit': 'Red 2', 'lost': 3, 'dice': {'survival': [1, 6, 1]}}]}, {'force': 'Blue'}]}");
  int red = club_force (club, "Red")->id;
  int squad = club_unit (club, "Red", "1")->id;
  g_autofree char *before = dup_dice (club, red, squad);
  g_autofree char *after = NULL;
  GtkWindow *dialog;

  dialog = amend (club, battle);
  drive_assert_shows (dialog, "Amend Battle");
  drive_click (dialog, "Blue won");
  drive_click (dialog, "Next");
  g_assert_cmpstr (
    gtk_editable_get_text (GTK_EDITABLE (drive_find (dialog, "Red 2: Survival dice"))), ==, "161");
  drive_type (dialog, "Red 2: Men Lost", "2");
  drive_click (dialog, "Review…");
  g_assert_cmpint (club_force (club, "Blue")->territory, ==, 3);
  drive_click (drive_get_dialog (dialog), "Amend");

  g_assert_null (drive_get_dialog (club->window));
  g_assert_cmpint (club_force (club, "Blue")->territory, ==, 5);
  g_assert_cmpint (club_unit (club, "Red", "2")->men, ==, 9);
  after = dup_dice (club, red, squad);
  g_assert_true (g_str_has_prefix (after, "rolled"));
  g_assert_cmpstr (after, ==, before);
}

static void
test_amend_who_fought_a_plan (Club *club, gconstpointer data)
{
  int plan = club_plan (club);
  GtkWindow *dialog;

  club_add_force (club, "Green");
  drive_apply (club->session,
               "{'do': 'battle', 'plan': %d, 'winner': 1, 'dice': {'territory': 5}, "
               "'forces': [{'force': 'Red'}, {'force': 'Blue'}]}",
               plan);
  dialog = amend (club, plan);
  drive_click (dialog, "Change Forces");
  drive_choose (dialog, "Second force", "Green · Pat");
  drive_click (dialog, "Next");
  drive_click (dialog, "Review…");
  drive_click (drive_get_dialog (dialog), "Amend");

  g_assert_cmpint (club_force (club, "Red")->territory, ==, 5);
  g_assert_cmpint (club_force (club, "Green")->territory, ==, 3);
  g_assert_cmpint (club_force (club, "Blue")->territory, ==, 0);
}

static void
test_put_in_late (Club *club, gconstpointer data)
{
  GtkWindow *dialog;

  drive_apply (club->session, "{'do': 'start-week', 'date': '2027-01-07'}");
  drive_apply (club->session, "{'do': 'start-week'}");
  orbat_start_late_battle (
    club->session, club->window,
    orbat_document_get_undo_step (orbat_session_get_document (club->session)));
  drive_settle ();
  dialog = drive_get_dialog (club->window);
  drive_assert_shows (dialog, "Put In a Late Battle");
  drive_click (dialog, "Blue won");
  drive_click (dialog, "Next");
  drive_click (dialog, "Review…");
  drive_click (drive_get_dialog (dialog), "Put In");

  g_assert_cmpint (club_last_battle (club)->week, ==, 1);
  g_assert_cmpstr (club_last_battle (club)->date, ==, "2027-01-07");
  g_assert_cmpint (club_force (club, "Blue")->wins, ==, 1);
}

/* The story of @battle and the musters of @plan. */
static char *
read_battles (Club *club, int battle, int plan)
{
  GtkWindow *dialogs[] = {
    open_dialog (club, battle),
    open_dialog (club, plan),
    drive_show (GTK_WIDGET (orbat_plan_dialog_new (club->session, club->window, plan))),
  };
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (dialogs); i++) {
    g_autofree char *text = drive_read (dialogs[i]);

    g_string_append (all, text);
    gtk_window_destroy (dialogs[i]);
  }
  return g_string_free (all, FALSE);
}

static void
test_switched_off_mid_season (Club *club, gconstpointer data)
{
  int battle =
    drive_apply (club->session,
                 "{'do': 'battle', 'winner': 0, 'forces': [{'force': 'Red', 'mission_done': true, "
                 "'units': [{'unit': 'Red 1', 'lost': 1, 'dice': {'survival': [1]}}]}, "
                 "{'force': 'Blue'}]}");
  int plan = club_plan (club);
  g_autofree char *before = read_battles (club, battle, plan);

  g_assert_nonnull (strstr (before, "turned a draw into a victory"));
  g_assert_nonnull (strstr (before, "9 men, 1 vacancy"));
  for (guint i = 0; i < 2; i++) {
    g_autofree char *after = NULL;

    drive_apply (club->session, "{'do': 'set', 'setting': '%s', 'value': 'off'}",
                 switches[i].setting);
    after = read_battles (club, battle, plan);
    switch_assert_unmentioned (&switches[i], after);
  }
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  club_add_test ("/battles/planned-first-then-by-week", test_planned_first_then_by_week);
  club_add_test ("/battles/first-of-sixty", test_first_of_sixty);
  club_add_test ("/battles/plan-actions", test_plan_actions);
  club_add_test ("/battles/postpone-and-resume", test_postpone_and_resume);
  club_add_test ("/battles/no-show", test_no_show);
  club_add_test ("/battles/bye", test_bye);
  club_add_test ("/battles/amend-keeps-the-dice", test_amend_keeps_the_dice);
  club_add_test ("/battles/amend-who-fought-a-plan", test_amend_who_fought_a_plan);
  club_add_test ("/battles/put-in-late", test_put_in_late);
  club_add_test ("/battles/switched-off-mid-season", test_switched_off_mid_season);
  return g_test_run ();
}
