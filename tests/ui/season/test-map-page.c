/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/images/image.h"
#include "core/rules/model/ownership.h"
#include "tests/ui/support/hall.h"
#include "ui/season/map/front-view.h"
#include "ui/season/map/map-editor.h"

static OrbatWindow *window;
static OrbatSession *session;

/* Three regions in a row. Red takes the middle one in week 2. */
static GtkWidget *
open_war (void)
{
  window = hall_open_new ();
  session = orbat_window_get_session (window);
  hall_add_force (window, "Red");
  hall_add_force (window, "Blue");
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "show-map"));
  drive_apply (session,
               "{'do': 'use-map', 'regions': ["
               " {'name': 'Ash', 'owner': 'Red', 'x': 0.1, 'y': 0.5},"
               " {'name': 'Mill <&>', 'owner': 'Blue', 'x': 0.5, 'y': 0.5, 'value': 3,"
               "  'supply': 50, 'bonus': 'A free <spotter>', 'neighbours': ['Ash', 'Ford']},"
               " {'name': 'Ford', 'owner': 'Blue', 'x': 0.9, 'y': 0.5}]}");
  drive_apply (session, "{'do': 'start-week'}");
  drive_apply (session, "{'do': 'start-week'}");
  drive_apply (session, "{'do': 'battle', 'region': 'Mill <&>', 'winner': 1, 'forces': ["
                        " {'force': 'Red', 'units': [{'unit': 'Rifles'}]},"
                        " {'force': 'Blue', 'units': [{'unit': 'Rifles'}]}]}");
  drive_settle ();
  return hall_go (window, "Map");
}

static const OrbatRegion *
get_region (const char *name)
{
  const OrbatRegion *region = orbat_campaign_find_region (hall_campaign (window), name);

  g_assert_nonnull (region);
  return region;
}

static void
pick (gpointer root, int region)
{
  orbat_front_view_select (ORBAT_FRONT_VIEW (drive_find_type (root, ORBAT_TYPE_FRONT_VIEW)),
                           region);
  drive_settle ();
}

static void
press (const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (guint i = 0; each[i]; i++)
    drive_press (each[i]);
}

static void
test_a_region_through_the_weeks (void)
{
  GtkWidget *page = open_war ();
  GtkWindow *dialog;

  drive_assert_shows (page, "Changed Hands");
  drive_click (page, "Mill <&>");
  drive_assert_shows (page, "Worth 3 · 50 supply a week");
  drive_assert_shows (page, "A free <spotter>");
  drive_find (page, "Mill <&> · Held by Red since week 2 · Worth 3 · * · Next to Ash · Ford");
  gtk_window_destroy (hall_open_dialog (window, "Week 2 · Taken by Red"));
  drive_click (page, "The Week Before");
  drive_assert_shows (page, "Held by Blue");
  drive_assert_hides (page, "Taken by Red");
  drive_click (page, "The Week After");

  pick (page, 2);
  dialog = hall_open_dialog (window, "Plan Attack…");
  drive_assert_shows (dialog, "Red attacks Ford");
  gtk_window_destroy (dialog);
  dialog = hall_open_dialog (window, "Give To…");
  drive_choose (dialog, "Held By", "Nobody");
  drive_type (dialog, "Reason", "Flooded");
  drive_click (dialog, "Give");
  drive_assert_shows (page, "Held by nobody");
  g_assert_true (orbat_holder_is_nobody (get_region ("Ford")->owner));

  drive_click (page, "Print, Share or Replace the Map");
  drive_click (page, "Remove the Map");
  g_assert_true (hall_page (window) != page);
  g_assert_true (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "use-map"));
  hall_close (window);
}

static void
test_an_edit_is_one_step (void)
{
  GtkWindow *editor;
  const OrbatRegion *mill;

  open_war ();
  editor = hall_open_dialog (window, "Edit Map…");
  pick (editor, 1);
  drive_type (editor, "Name", "For");
  drive_type (editor, "Name", "Ford");
  drive_assert_shows (editor, "The map already has “Ford”.");
  drive_find (editor, "Mill <&> · Held by Red*");
  drive_type (editor, "Name", "Weir");
  drive_type (editor, "Worth", "5");
  drive_type (editor, "RP", "1");
  drive_type (editor, "Scenario", "Envelopment");
  drive_choose (editor, "Terrain", "Marsh");
  drive_click (editor, "Airborne");
  drive_click (editor, "Unlink Ford");
  pick (editor, 0);
  drive_click (editor, "Remove Region");
  drive_click (editor, "Undo");
  drive_choose (editor, "Held By", "Blue");
  drive_click (editor, "Done");

  mill = get_region ("Weir");
  g_assert_cmpint (mill->value, ==, 5);
  g_assert_cmpint (mill->supply, ==, 50);
  g_assert_cmpint (mill->rp, ==, 1);
  g_assert_cmpstr (mill->scenario, ==, "Envelopment");
  g_assert_cmpstr (mill->terrain, ==, "marsh");
  g_assert_cmpstr (mill->add_ons, ==, "airborne");
  g_assert_cmpuint (mill->captures->len, ==, 1);
  g_assert_false (orbat_region_touches (mill, get_region ("Ford")));
  g_assert_true (orbat_holder_equal (get_region ("Ash")->owner, get_region ("Ford")->owner));

  orbat_session_undo (session);
  g_assert_cmpint (get_region ("Mill <&>")->value, ==, 3);
  g_assert_true (orbat_holder_equal (get_region ("Ash")->owner, get_region ("Mill <&>")->owner));
  hall_close (window);
}

static void
test_by_keyboard_alone (void)
{
  if (!drive_can_press ()) {
    g_test_skip ("needs xdotool");
    return;
  }

  open_war ();
  press ("ctrl+5 Right Right");
  hall_assert_focus (window, "Mill <&> · Held by Red*");
  press ("Page_Up");
  hall_assert_focus (window, "Mill <&> · Held by Blue*");
  press ("ctrl+e");
  press ("Right shift+Up l Right l");               /* Moves Ash, and unlinks it from the mill. */
  press ("Right Right Delete Right Delete ctrl+z"); /* Removes Ford, and Ash by mistake. */
  press ("n Escape ctrl+z");
  press ("n E l m Return ctrl+Return");
  drive_click (drive_get_dialog (drive_get_dialog (window)), "Leave Unlinked");

  g_assert_cmpfloat_with_epsilon (get_region ("Ash")->y, 0.48, 1e-6);
  g_assert_cmpuint (get_region ("Ash")->neighbours->len, ==, 0);
  g_assert_null (orbat_campaign_find_region (hall_campaign (window), "Ford"));
  g_assert_cmpint (get_region ("Elm")->position, ==, 2);
  hall_close (window);
}

static gboolean
is_read (gpointer editor)
{
  return !drive_try_find (editor, "Reading…");
}

static void
test_a_picture_and_its_links (void)
{
  g_autofree char *path = drive_scratch_path ("map.png");
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 60, 40);
  g_autoptr (OrbatImage) stored = NULL;
  GtkWindow *editor;

  open_war ();
  editor = hall_open_dialog (window, "Edit Map…");
  g_assert_true (g_file_set_contents (path, "No picture", -1, NULL));
  orbat_map_editor_use_picture (GTK_WIDGET (editor), path, NULL);
  drive_wait (is_read, editor);
  drive_assert_shows (editor, "map.png");

  cairo_surface_write_to_png (surface, path);
  cairo_surface_destroy (surface);
  orbat_map_editor_use_picture (GTK_WIDGET (editor), path, NULL);
  drive_wait (is_read, editor);
  drive_click (editor, "More");
  drive_click (editor, "New Region");
  drive_click (editor, "Done");
  drive_click (drive_get_dialog (editor), "Link");
  g_assert_cmpuint (get_region ("Region 4")->neighbours->len, >, 0);
  stored = orbat_image_find (hall_campaign (window)->map->picture);
  g_assert_nonnull (stored);
  g_assert_cmpint (stored->width, ==, 60);
  hall_close (window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/map-page/a-region-through-the-weeks", test_a_region_through_the_weeks);
  g_test_add_func ("/map-page/an-edit-is-one-step", test_an_edit_is_one_step);
  g_test_add_func ("/map-page/a-picture-and-its-links", test_a_picture_and_its_links);
  g_test_add_func ("/map-page/by-keyboard-alone", test_by_keyboard_alone);
  return g_test_run ();
}
