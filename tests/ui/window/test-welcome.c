/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>
#include <sqlite3.h>

#include "tests/ui/support/hall.h"
#include "ui/season/map/choose-map-dialog.h"

static char *
dup_path (OrbatWindow *window)
{
  return g_strdup (
    orbat_document_get_path (orbat_session_get_document (orbat_window_get_session (window))));
}

static char *
make_campaign_file (void)
{
  g_autoptr (OrbatSession) session = drive_session_new ();

  return g_strdup (orbat_document_get_path (orbat_session_get_document (session)));
}

static void
create (OrbatWindow *window, const char *name)
{
  GtkWindow *dialog;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.new-campaign", NULL);
  drive_settle ();
  dialog = drive_get_dialog (window);
  g_assert_false (gtk_widget_is_sensitive (drive_find (dialog, "Create")));
  drive_type (dialog, "Campaign Name", name);
  drive_click (dialog, "Create");
  g_assert_null (drive_get_dialog (window));
}

static void
test_new_campaign_never_overwrites (void)
{
  OrbatWindow *window = hall_welcome ();
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  create (window, "East/West");
  first = dup_path (window);
  hall_add_force (window, "Red");
  create (window, "East/West");
  second = dup_path (window);

  g_assert_true (g_str_has_suffix (first, "East_West.orbat"));
  g_assert_cmpstr (first, !=, second);
  g_assert_cmpuint (hall_campaign (window)->forces->len, ==, 0);
  orbat_window_open (window, first);
  g_assert_cmpuint (hall_campaign (window)->forces->len, ==, 1);
  hall_close (window);
}

static void
test_a_round_robin_is_ready_to_pair (void)
{
  OrbatWindow *window = hall_welcome ();
  GtkWindow *dialog = hall_open_dialog (window, "New Campaign…");
  GtkTextBuffer *players =
    gtk_text_view_get_buffer (GTK_TEXT_VIEW (drive_find_type (dialog, GTK_TYPE_TEXT_VIEW)));
  const OrbatCampaign *campaign;

  drive_type (dialog, "Campaign Name", "Gathering");
  drive_assert_hides (dialog, "Points for a win");
  drive_click (dialog, "A Round Robin");
  drive_type (dialog, "Points for a draw", "4");
  drive_assert_shows (dialog, "a draw would score more than a win");
  drive_type (dialog, "Points for a win", "5");
  drive_assert_shows (dialog, "Win: 5 points\nDraw: 4 points\nLoss: 0 points");
  gtk_text_buffer_set_text (players, "Anna\nBo\nanna", -1);
  drive_click (dialog, "Create");
  drive_assert_shows (dialog, "already a force called “Anna”");
  gtk_text_buffer_set_text (players, "Anna\nBo\nCy\nDi\n", -1);
  drive_click (dialog, "Create");

  campaign = hall_campaign (window);
  g_assert_cmpint (campaign->settings[ORBAT_SETTING_PAIRING], ==, ORBAT_PAIRING_ROUND_ROBIN);
  g_assert_cmpint (campaign->settings[ORBAT_SETTING_POINTS_DRAW], ==, 4);
  g_assert_cmpint (campaign->settings[ORBAT_SETTING_POINTS_BYE], ==, 4);
  g_assert_cmpuint (campaign->forces->len, ==, 4);
  g_assert_cmpuint (campaign->weeks->len, ==, 3);
  g_assert_cmpint (orbat_campaign_get_week (campaign, 3)->points, ==, 1000);
  hall_close (window);
}

static gboolean
has_read_the_file (gpointer dialog)
{
  return drive_try_find (dialog, "Reading…") == NULL;
}

static void
test_a_map_campaign_goes_on_to_its_map (void)
{
  OrbatWindow *window = hall_welcome ();
  GtkWindow *dialog = hall_open_dialog (window, "New Campaign…");
  g_autofree char *path = drive_scratch_path ("theirs.orbatmap");

  drive_click (dialog, "A Map Campaign");
  drive_type (dialog, "Campaign Name", "Karsk");
  gtk_text_buffer_set_text (
    gtk_text_view_get_buffer (GTK_TEXT_VIEW (drive_find_type (dialog, GTK_TYPE_TEXT_VIEW))),
    "Anna, Germany, Axis\nBo, Italy, Axis\nCy, France, Allies", -1);
  drive_click (dialog, "Create");

  dialog = drive_get_dialog (window);
  drive_assert_shows (dialog, "Each starts with");
  g_assert_true (g_file_set_contents (path, "{}", -1, NULL));
  orbat_choose_map_dialog_use_file (GTK_WIDGET (dialog), path, NULL);
  drive_wait (has_read_the_file, dialog);
  drive_assert_shows (dialog, "theirs.orbatmap: This is not a map");

  drive_click (dialog, "The City of Karsk");
  drive_click (dialog, "Use");
  g_assert_cmpuint (hall_campaign (window)->map->regions->len, ==, 9);
  g_assert_cmpuint (hall_campaign (window)->map->alliances->len, ==, 2);
  hall_close (window);
}

static void
test_a_picture_replaces_the_map_demos_map (void)
{
  OrbatWindow *window = hall_welcome ();
  g_autofree char *path = drive_scratch_path ("ours.png");
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 60, 40);
  GtkWindow *dialog;

  g_assert_cmpint (cairo_surface_write_to_png (picture, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (picture);
  drive_click (window, "Map Demo");
  drive_assert_shows (window, "made-up demo");
  g_assert_cmpuint (hall_campaign (window)->photos->len, ==, 3);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.replace-map", NULL);
  drive_settle ();
  dialog = drive_get_dialog (window);
  drive_assert_shows (dialog, "replaces the present map");
  orbat_choose_map_dialog_use_file (GTK_WIDGET (dialog), path, NULL);
  drive_wait (has_read_the_file, dialog);
  drive_click (dialog, "Use");
  g_assert_cmpstr (hall_campaign (window)->map->picture, !=, "");
  dialog = drive_get_dialog (window);
  g_assert_cmpstr (gtk_window_get_title (dialog), ==, "Edit Map");
  gtk_window_destroy (dialog);
  hall_close (window);
}

static void
test_the_next_season_is_offered_at_the_end (void)
{
  OrbatWindow *window = hall_welcome ();
  GtkWindow *dialog;
  const OrbatForce *red;

  create (window, "Season 1");
  hall_fight (window, hall_add_force (window, "Red"), hall_add_force (window, "Blue"), 5);
  drive_assert_hides (window, "Next Season");
  drive_apply (orbat_window_get_session (window), "{'do': 'end-campaign'}");
  drive_settle ();
  dialog = hall_open_dialog (window, "Next Season…");
  drive_click (dialog, "Keep Their Veterans Too");
  drive_click (dialog, "Create");

  red = orbat_campaign_find_force (hall_campaign (window), "Red");
  g_assert_cmpstr (hall_campaign (window)->name, ==, "Season 2");
  g_assert_cmpint (red->battles, ==, 0);
  g_assert_true (orbat_unit_has_fought (orbat_force_find_unit (red, "Rifles")));
  hall_close (window);
}

static void
test_recent_campaign (void)
{
  OrbatWindow *window = hall_welcome ();

  create (window, AWKWARD_NAME);
  hall_close (window);

  window = hall_welcome ();
  hall_assert_focus (window, AWKWARD_NAME);
  drive_click (window, AWKWARD_NAME);
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (window)), ==, AWKWARD_NAME);

  gtk_widget_activate_action (GTK_WIDGET (window), "win.close-campaign", NULL);
  drive_settle ();
  drive_click (window, "Take “Müller*” off This List");
  hall_close (window);

  window = hall_welcome ();
  drive_assert_hides (window, AWKWARD_NAME);
  hall_close (window);
}

static void
test_demo_is_scratch (void)
{
  OrbatWindow *window = hall_welcome ();
  g_autofree char *path = NULL;

  drive_click (window, "Try the Demo");
  drive_assert_shows (window, "made-up demo");
  g_assert_cmpuint (hall_campaign (window)->forces->len, ==, 6);
  path = dup_path (window);
  hall_close (window);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  window = hall_welcome ();
  drive_assert_hides (window, "(Demo)");
  hall_close (window);
}

static void
assert_refused (const char *path, const char *heading)
{
  OrbatWindow *window = hall_welcome ();

  orbat_window_open (window, path);
  drive_settle ();
  drive_assert_shows (drive_get_dialog (window), heading);
  drive_click (drive_get_dialog (window), "Close");
  g_assert_null (orbat_window_get_session (window));
  drive_assert_shows (window, "Welcome to Orbat");
  hall_close (window);
}

static void
test_not_a_campaign (void)
{
  g_autofree char *path = drive_scratch_path ("<shopping> & more.orbat");

  g_assert_true (g_file_set_contents (path, "Glue, primer, more riflemen\n", -1, NULL));
  assert_refused (path, "Not a Campaign");
}

static void
test_damaged (void)
{
  g_autofree char *path = make_campaign_file ();
  g_autofree char *bytes = NULL;
  gsize length;

  g_assert_true (g_file_get_contents (path, &bytes, &length, NULL));
  g_assert_true (g_file_set_contents (path, bytes, (gssize) length / 2, NULL));
  assert_refused (path, "Campaign Is Damaged");
}

static void
test_newer (void)
{
  g_autofree char *path = make_campaign_file ();
  sqlite3 *db;

  g_assert_cmpint (sqlite3_open (path, &db), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (db, "PRAGMA user_version = 9999", NULL, NULL, NULL), ==,
                   SQLITE_OK);
  sqlite3_close (db);
  assert_refused (path, "Campaign Needs a Newer Orbat");
}

static void
test_read_only (void)
{
  g_autofree char *path = make_campaign_file ();
  OrbatWindow *window = hall_welcome ();

  g_assert_cmpint (g_chmod (path, 0444), ==, 0);
  orbat_window_open (window, path);
  drive_settle ();

  if (orbat_document_is_read_only (
        orbat_session_get_document (orbat_window_get_session (window)))) {
    drive_assert_shows (window, "read-only");
    g_assert_false (gtk_widget_is_sensitive (drive_find (window, "Record Battle")));
    g_assert_true (gtk_widget_is_sensitive (drive_find (window, "Print, Copy or Export")));
  } else
    g_test_skip ("This user can write to any file");
  hall_close (window);
}

static void
test_first_steps_keep_the_keyboard (void)
{
  OrbatWindow *window = hall_welcome ();
  GtkWindow *dialog;

  while (drive_try_find (window, "Take * off This List"))
    drive_click (window, "Take * off This List");
  hall_assert_focus (window, "New Campaign…");

  create (window, "First");
  dialog = hall_open_dialog (window, "Add Force…");
  drive_type (dialog, "Force Name", "Red");
  drive_click (dialog, "Add");
  hall_assert_focus (window, "Add Unit…");
  hall_close (window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/welcome/a-round-robin-is-ready-to-pair", test_a_round_robin_is_ready_to_pair);
  g_test_add_func ("/welcome/the-next-season-is-offered-at-the-end",
                   test_the_next_season_is_offered_at_the_end);
  g_test_add_func ("/welcome/new-campaign-never-overwrites", test_new_campaign_never_overwrites);
  g_test_add_func ("/welcome/recent-campaign", test_recent_campaign);
  g_test_add_func ("/welcome/map-campaign", test_a_map_campaign_goes_on_to_its_map);
  g_test_add_func ("/welcome/own-picture", test_a_picture_replaces_the_map_demos_map);
  g_test_add_func ("/welcome/demo-is-scratch", test_demo_is_scratch);
  g_test_add_func ("/welcome/not-a-campaign", test_not_a_campaign);
  g_test_add_func ("/welcome/damaged", test_damaged);
  g_test_add_func ("/welcome/newer", test_newer);
  g_test_add_func ("/welcome/read-only", test_read_only);
  g_test_add_func ("/welcome/first-steps-keep-the-keyboard", test_first_steps_keep_the_keyboard);
  return g_test_run ();
}
