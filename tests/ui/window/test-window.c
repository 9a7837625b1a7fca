/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/ui/support/hall.h"

#include "ui/force/page/force-page.h"
#include "ui/widgets/widgets.h"

static void
test_empty_campaign_says_what_next (void)
{
  OrbatWindow *window = hall_open_new ();

  drive_assert_shows (window, "Add a force for each player");
  drive_click (window, "Record Battle");
  drive_assert_shows (drive_get_dialog (window), "A Battle Needs a Force");
  drive_click (drive_get_dialog (window), "Cancel");

  hall_add_force (window, "Red");
  drive_assert_shows (window, "Add an Opponent");
  hall_add_force (window, "Blue");
  drive_assert_hides (window, "Add an Opponent");
  drive_assert_shows (window, "No games yet");
  hall_close (window);
}

static void
test_one_force_meets_a_guest (void)
{
  OrbatWindow *window = hall_open_new ();
  GtkWindow *dialog;

  hall_add_force (window, "Red");
  dialog = hall_open_dialog (window, "Record Battle");
  drive_type (dialog, "Second guest’s name", "Sam");
  drive_click (dialog, "Red won");
  drive_click (dialog, "Next");
  drive_click (dialog, "Record");
  drive_click (dialog, "Done");
  drive_find (window, "Place 1: Red, * territory, 1 won, 0 drawn, 0 lost");
  hall_close (window);
}

static void
test_standings_and_attention (void)
{
  OrbatWindow *window = hall_open_new ();
  int red = hall_add_force (window, "Red");
  int other = hall_add_force (window, AWKWARD_JSON);

  hall_fight (window, other, red, 5);
  drive_find (window, "Place 1: " AWKWARD_NAME ", 5 territory, 1 won, 0 drawn, 0 lost");
  drive_find (window, "Place 2: Red, 3 territory, 0 won, 0 drawn, 1 lost");

  drive_click (window, "No officer to lead it*");
  g_assert_true (ORBAT_IS_FORCE_PAGE (hall_page (window)));
  drive_assert_shows (hall_page (window), "Rifles");
  hall_close (window);
}

static void
test_cap_is_said_once (void)
{
  OrbatWindow *window = hall_open_new ();
  g_autofree char *text = NULL;
  g_auto (GStrv) around = NULL;
  const char *names[] = { "Red", "Blue", "Green" };
  int forces[3];

  for (int i = 0; i < 3; i++) {
    forces[i] = hall_add_force (window, names[i]);
    drive_apply (orbat_window_get_session (window),
                 "{'do': 'add-unit', 'force': %d, 'type': 'Officer', 'list': 'generic-2e'}",
                 forces[i]);
  }
  drive_assert_hides (window, "At the cap of");
  hall_fight (window, forces[0], forces[1], 5);
  drive_assert_shows (drive_find_row (window, "At the cap of *"), "Red · Blue\n");
  text = drive_read (hall_page (window));
  around = g_strsplit (text, "At the cap of", -1);
  g_assert_cmpuint (g_strv_length (around), ==, 2);
  hall_close (window);
}

#define PLAN "{'do': 'plan-battle', 'points': %d, 'forces': [{'force': 'Red'}, {'force': 'Blue'}]}"

static void
test_postponed_games_come_later (void)
{
  OrbatWindow *window = hall_open_new ();
  OrbatSession *session = orbat_window_get_session (window);
  g_autofree char *text = NULL;

  hall_add_force (window, "Red");
  hall_add_force (window, "Blue");
  drive_apply (session, "{'do': 'postpone-battle', 'plan': %d}", drive_apply (session, PLAN, 611));
  drive_apply (session, PLAN, 622);
  drive_settle ();
  text = drive_read (hall_page (window));
  g_assert_nonnull (strstr (text, "622"));
  g_assert_nonnull (strstr (strstr (text, "622"), "611"));
  hall_close (window);
}

static void
test_cleared_box_forgets_its_size (void)
{
  g_autoptr (GtkWidget) box = g_object_ref_sink (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  int height;

  gtk_box_append (GTK_BOX (box), g_object_new (ADW_TYPE_BIN, "height-request", 50, NULL));
  gtk_widget_measure (box, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  g_assert_cmpint (height, ==, 50);
  orbat_clear (box);
  gtk_widget_measure (box, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  g_assert_cmpint (height, ==, 0);
}

static void
test_start_week (void)
{
  OrbatWindow *window = hall_open_new ();
  GtkWindow *dialog;

  hall_add_force (window, "Red");
  drive_click (window, "Start Week 1…");
  dialog = drive_get_dialog (window);
  drive_type (dialog, "Points", "750");
  drive_type (dialog, "Scenario*", "Hold <until> relieved");
  drive_click (dialog, "Start");
  drive_assert_shows (hall_page (window), "Hold <until> relieved · 750 points");

  drive_click (window, "Start Week 2…");
  drive_click (drive_get_dialog (window), "Start");
  g_assert_cmpint (hall_campaign (window)->week, ==, 2);
  g_assert_cmpint (orbat_campaign_get_week (hall_campaign (window), 2)->points, ==, 750);
  hall_close (window);
}

static void
keep_toast_cb (OrbatSession *session, AdwToast *toast, GPtrArray *toasts)
{
  g_ptr_array_add (toasts, g_object_ref (toast));
}

static void
test_toast_undoes_only_its_step (void)
{
  OrbatWindow *window = hall_open_new ();
  OrbatSession *session = orbat_window_get_session (window);
  g_autoptr (GPtrArray) toasts = g_ptr_array_new_with_free_func (g_object_unref);

  g_signal_connect (session, "toast", G_CALLBACK (keep_toast_cb), toasts);
  drive_apply (session, "{'do': 'add-force', 'force': 'Red'}");
  drive_apply (session, "{'do': 'add-force', 'force': '%s'}", AWKWARD_JSON);
  drive_settle ();
  drive_assert_hides (window, "Red joined");
  drive_assert_shows (window, AWKWARD_NAME " joined");

  g_signal_emit_by_name (toasts->pdata[0], "button-clicked");
  g_assert_cmpuint (hall_campaign (window)->forces->len, ==, 2);

  drive_click (gtk_widget_get_parent (gtk_widget_get_parent (drive_find (window, "* joined *"))),
               "Undo");
  g_assert_cmpuint (hall_campaign (window)->forces->len, ==, 1);
  drive_assert_shows (window, "Undone: " AWKWARD_NAME);
  hall_close (window);
}

static void
test_undoing_the_force_on_show (void)
{
  OrbatWindow *window = hall_open_new ();

  g_assert_false (gtk_widget_is_sensitive (drive_find (window, "Undo")));
  drive_apply (orbat_window_get_session (window), "{'do': 'add-force', 'force': 'Red'}");
  g_assert_true (ORBAT_IS_FORCE_PAGE (hall_go (window, "Red")));

  drive_click (window, "Undo");
  drive_assert_shows (window, "Muster the Forces");
  drive_click (window, "Redo");
  g_assert_true (ORBAT_IS_FORCE_PAGE (hall_go (window, "Red")));
  hall_close (window);
}

static void
test_house_rules (void)
{
  OrbatWindow *window = hall_open_new ();
  GtkWidget *page = hall_go (window, "House Rules");

  drive_click (page, "Chosen");
  g_assert_cmpint (hall_campaign (window)->settings[ORBAT_SETTING_SKILLS], ==, ORBAT_SKILLS_CHOSEN);
  drive_assert_shows (page, "Changed. The standard rule is “Rolled”.");
  drive_click (window, "Undo");
  drive_assert_hides (page, "The standard rule is");

  drive_click (page, "Rename…");
  drive_type (drive_get_dialog (window), "Rename Campaign", AWKWARD_NAME);
  drive_click (drive_get_dialog (window), "Rename");
  g_assert_cmpstr (hall_campaign (window)->name, ==, AWKWARD_NAME);
  drive_assert_shows (page, AWKWARD_NAME);

  /* A number is kept even if the page is left at once. */
  drive_type (page, "Starting supply", "750");
  hall_go (window, "Overview");
  g_assert_cmpint (hall_campaign (window)->settings[ORBAT_SETTING_START_SUPPLY], ==, 750);
  hall_close (window);
}

static void
test_number_survives_closing (void)
{
  OrbatWindow *window = hall_open_new ();
  g_autofree char *path = g_strdup (
    orbat_document_get_path (orbat_session_get_document (orbat_window_get_session (window))));

  drive_type (hall_go (window, "House Rules"), "Starting RP", "2");
  hall_close (window);

  window = hall_welcome ();
  orbat_window_open (window, path);
  g_assert_cmpint (hall_campaign (window)->settings[ORBAT_SETTING_START_RP], ==, 2);
  hall_close (window);
}

static void
test_every_page_fits_a_phone (void)
{
  static const char *const pages[] = { "Overview", "Battles", "History", "House Rules",
                                       "Thistlewick Fusiliers" };
  OrbatWindow *window = hall_welcome ();

  drive_click (window, "Try the Demo");
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++) {
    int width;

    gtk_widget_measure (hall_go (window, pages[i]), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL,
                        NULL, NULL);
    g_assert_cmpint (width, <=, 360);
  }
  hall_close (window);
}

static void
test_about_and_shortcuts (void)
{
  OrbatWindow *window = hall_welcome ();
  int width;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-about", NULL);
  drive_assert_shows (drive_get_dialog (window), "not affiliated with Warlord Games");
  gtk_window_destroy (drive_get_dialog (window));

  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-shortcuts", NULL);
  drive_assert_shows (drive_get_dialog (window), "Record a battle");
  gtk_widget_measure (GTK_WIDGET (drive_get_dialog (window)), GTK_ORIENTATION_HORIZONTAL, -1,
                      &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 360);
  gtk_window_destroy (drive_get_dialog (window));
  hall_close (window);
}

static void
test_a_rule_set_again_is_not_called_changed (void)
{
  OrbatWindow *window = hall_open_new ();

  drive_apply (orbat_window_get_session (window),
               "{'do': 'set', 'setting': 'scoring', 'value': 'territory'}");
  drive_assert_shows (hall_go (window, "History"), "“Scoring” was kept as Territory");
  hall_close (window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/window/empty-campaign-says-what-next", test_empty_campaign_says_what_next);
  g_test_add_func ("/window/one-force-meets-a-guest", test_one_force_meets_a_guest);
  g_test_add_func ("/window/standings-and-attention", test_standings_and_attention);
  g_test_add_func ("/window/start-week", test_start_week);
  g_test_add_func ("/window/toast-undoes-only-its-step", test_toast_undoes_only_its_step);
  g_test_add_func ("/window/undoing-the-force-on-show", test_undoing_the_force_on_show);
  g_test_add_func ("/window/house-rules", test_house_rules);
  g_test_add_func ("/window/number-survives-closing", test_number_survives_closing);
  g_test_add_func ("/window/every-page-fits-a-phone", test_every_page_fits_a_phone);
  g_test_add_func ("/window/about-and-shortcuts", test_about_and_shortcuts);
  g_test_add_func ("/overview/cap-is-said-once", test_cap_is_said_once);
  g_test_add_func ("/overview/postponed-games-come-later", test_postponed_games_come_later);
  g_test_add_func ("/overview/cleared-box-forgets-its-size", test_cleared_box_forgets_its_size);
  g_test_add_func ("/window/a-rule-set-again-is-not-called-changed",
                   test_a_rule_set_again_is_not_called_changed);
  return g_test_run ();
}
