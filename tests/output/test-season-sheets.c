/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The promises of the map and the chart, and the sheets that a season calls for. */

#include "core/output/paper/strip.h"
#include "tests/output/club.h"
#include "tests/support/pdf.h"

static const OrbatProvince *
get_province (const OrbatAtlas *atlas, guint position)
{
  return &g_array_index (atlas->provinces, OrbatProvince, position);
}

static void
test_one_hex_for_each_territory (void)
{
  g_autoptr (Story) story = club_new (3, 0);
  g_autoptr (OrbatAtlas) atlas = NULL;

  club_gain (story, 0, 7);
  club_gain (story, 1, 91);
  atlas = orbat_atlas_new (story->campaign);

  g_assert_cmpint (atlas->per_hex, ==, 1);
  g_assert_cmpint (get_province (atlas, 0)->held, ==, 7);
  g_assert_cmpint (get_province (atlas, 1)->held, ==, 91);
  g_assert_cmpint (get_province (atlas, 2)->held, ==, 0);
}

static void
test_land_is_joined_and_never_shared (void)
{
  g_autoptr (Story) story = club_new (64, 0);
  g_autoptr (OrbatAtlas) atlas = orbat_atlas_new (story->campaign);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < 64; i++) {
    const OrbatHex *hexes = get_province (atlas, i)->hexes;

    for (int j = 0; j < ORBAT_PROVINCE_HEXES; j++) {
      gboolean joined = j == 0;

      for (int k = 0; k < j; k++)
        joined |= orbat_hex_distance (hexes[j], hexes[k]) == 1;
      g_assert_true (joined);
      g_assert_true (g_hash_table_add (taken, g_strdup_printf ("%d %d", hexes[j].q, hexes[j].r)));
    }
  }
}

static void
test_land_stays_put (void)
{
  g_autoptr (Story) early = club_new (11, 3);
  g_autoptr (Story) late = club_new (64, 8);
  g_autoptr (OrbatAtlas) before = orbat_atlas_new (early->campaign);
  g_autoptr (OrbatAtlas) after = orbat_atlas_new (late->campaign);

  for (guint i = 0; i < 11; i++) {
    gsize size = get_province (before, i)->held * sizeof (OrbatHex);

    g_assert_cmpint (get_province (after, i)->held, >, get_province (before, i)->held);
    g_assert_cmpmem (get_province (before, i)->hexes, size, get_province (after, i)->hexes, size);
  }
}

static void
test_gains_and_losses_are_marked (void)
{
  g_autoptr (Story) story = club_new (2, 0);
  g_autoptr (OrbatAtlas) atlas = NULL;
  g_autofree char *map = NULL;
  g_autofree char *chart = NULL;

  story_do (story, "'do': 'start-week'");
  club_gain (story, 0, 5);
  club_gain (story, 1, 6);
  story_do (story, "'do': 'start-week'");
  club_gain (story, 0, 3);
  club_gain (story, 1, -2);
  story_do (story, "'do': 'start-week'");
  atlas = orbat_atlas_new (story->campaign);
  map = orbat_picture_describe (ORBAT_PICTURE_MAP, story->campaign);
  chart = orbat_picture_describe (ORBAT_PICTURE_CHART, story->campaign);

  g_assert_cmpint (get_province (atlas, 0)->held_before, ==, 5);
  g_assert_cmpint (get_province (atlas, 0)->held, ==, 8);
  g_assert_cmpint (get_province (atlas, 1)->held_before, ==, 6);
  g_assert_cmpint (get_province (atlas, 1)->held, ==, 4);
  g_assert_cmpstr (map, ==,
                   "Kampfgruppe Adler holds 8, having gained 3 in week 2.\n"
                   "Baker Company holds 4, having lost 2 in week 2.");
  g_assert_cmpstr (chart, ==,
                   "Kampfgruppe Adler, from week 1: 5, 8, 8.\n"
                   "Baker Company, from week 1: 6, 4, 4.");
}

static char *
read_standings (Story *story)
{
  g_autoptr (OrbatSheet) sheet = orbat_sheet_new_standings (story->campaign);

  return pdf_read_text (sheet, ORBAT_PAPER_A4);
}

static void
test_a_great_empire_changes_the_scale (void)
{
  g_autoptr (Story) story = club_new (2, 0);
  g_autoptr (OrbatAtlas) atlas = NULL;
  g_autofree char *text = NULL;

  club_gain (story, 0, 4000);
  club_gain (story, 1, 1);
  atlas = orbat_atlas_new (story->campaign);
  text = read_standings (story);

  g_assert_cmpint (get_province (atlas, 0)->held, ==, 80);
  g_assert_cmpint (get_province (atlas, 1)->held, ==, 1);
  assert_contains (text, "One hex is up to 50 territory");
}

static void
assert_sound (const OrbatPicture *picture)
{
  const double slack = 0.01;
  guint named = 0;

  for (guint i = 0; i < picture->labels->len; i++) {
    const OrbatLabel *label = picture->labels->pdata[i];
    cairo_rectangle_t a = label->box;

    named += label->kind == ORBAT_LABEL_FORCE;
    g_assert_cmpfloat (MIN (a.x, a.y), >=, -slack);
    g_assert_cmpfloat (a.x + a.width, <=, picture->width + slack);
    g_assert_cmpfloat (a.y + a.height, <=, picture->height);
    for (guint j = 0; j < i; j++) {
      cairo_rectangle_t b = ((const OrbatLabel *) picture->labels->pdata[j])->box;
      double across = MIN (a.x + a.width, b.x + b.width) - MAX (a.x, b.x);
      double down = MIN (a.y + a.height, b.y + b.height) - MAX (a.y, b.y);

      g_assert_cmpfloat (MIN (across, down), <=, slack);
    }
  }
  g_assert_cmpuint (named, ==, picture->campaign->forces->len);
}

static void
test_labels_never_overlap (void)
{
  const int clubs[][2] = { { 0, 0 }, { 2, 0 }, { 12, 0 }, { 11, 8 }, { 12, 40 }, { 64, 8 } };
  const int widths[] = { 330, 500, 1100 };
  PangoContext *context = orbat_text_context_new ();

  for (guint i = 0; i < G_N_ELEMENTS (clubs); i++) {
    g_autoptr (Story) story = club_new (clubs[i][0], clubs[i][1]);

    for (guint j = 0; j < G_N_ELEMENTS (widths); j++) {
      g_autoptr (OrbatPicture) map =
        orbat_picture_new (ORBAT_PICTURE_MAP, story->campaign, context, 12, widths[j], 520);
      g_autoptr (OrbatPicture) chart =
        orbat_picture_new (ORBAT_PICTURE_CHART, story->campaign, context, 12, widths[j], 280);

      assert_sound (map);
      assert_sound (chart);
    }
  }
  g_object_unref (context);
}

static Story *
busy_club_new (int forces)
{
  Story *story = club_new (forces, 7);

  club_pair (story, "battle");
  story_do (story, "'do': 'start-week'");
  club_pair (story, "plan-battle");
  story_do (story, "'do': 'retire', 'force': 'Folgore'");
  return story;
}

static void
test_a_club_of_twelve_fits_one_page (void)
{
  g_autoptr (Story) story = busy_club_new (12);
  g_autoptr (OrbatSheet) sheet = orbat_sheet_new_standings (story->campaign);
  g_autofree char *text = pdf_read_text (sheet, ORBAT_PAPER_LETTER);

  assert_contains (text, "Page 1 of 1");
  assert_contains (text, "Folgore Alex Morgan · Great Britain · South · Retired");
  assert_contains (text, "Folgore (retired)");
  assert_contains (text, "Gained in week 7");
  assert_contains (text, "Territory by Week");
  assert_contains (text, "North 6 6 0 0");
  assert_contains (text, "South 6 0 0 6");
}

static void
test_a_league_of_64_runs_over (void)
{
  g_autoptr (Story) story = busy_club_new (64);
  g_autofree char *text = read_standings (story);

  /* In the table, the map's key, the chart, a result and a game to come. */
  g_assert_cmpint (count_occurrences (text, "Platoon 64"), ==, 5);
}

static void
test_final_standings (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  g_autofree char *running = NULL;
  g_autofree char *ended = NULL;

  story_add_unit (story, "Red", "Rifles", "Rifle squad", 8);
  story_earn (story, "Rifles", 2);
  running = read_standings (story);
  story_do (story, "'do': 'end-campaign'");
  ended = read_standings (story);

  g_assert_null (strstr (running, "Honours"));
  assert_contains (ended, "Final Standings");
  assert_contains (ended, "Honours");
  assert_contains (ended, "Rifles Red · 2 battles");
}

static void
test_text_keeps_to_80_columns (void)
{
  g_autoptr (Story) story = busy_club_new (12);
  g_autofree char *name = g_strnfill (78, 'W');
  g_autoptr (OrbatSheet) sheet = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  story_add_force (story, name, "Finland");
  sheet = orbat_sheet_new_standings (story->campaign);
  text = orbat_sheet_to_text (sheet);
  lines = g_strsplit (text, "\n", -1);

  assert_contains (text, "Finland");
  for (char **line = lines; *line != NULL; line++)
    g_assert_cmpint (g_utf8_strlen (*line, -1), <=, 80);
}

static void
test_roster_of_a_retired_ally (void)
{
  g_autoptr (Story) story = busy_club_new (4);
  g_autoptr (OrbatSheet) sheet =
    orbat_sheet_new_roster (story->campaign, story_force (story, "Folgore")->id);
  g_autofree char *text = pdf_read_text (sheet, ORBAT_PAPER_A4);

  assert_contains (text, "Great Britain · Alliance: South · Retired");
}

static void
test_team_game_with_no_muster (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (OrbatSheet) sheet = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) pages = NULL;

  story_add_unit (story, "Red", "Rifles", "Rifle squad", 8);
  story_add_unit (story, "Red", "Tank", "Medium tank", 0);
  story_add_unit (story, "Red", "Wreck", "Medium tank", 0);
  story_add_unit (story, "Blue", "Tommies", "Rifle squad", 5);
  story_do (story, "'do': 'adjust', 'force': 'Red', 'unit': 'Wreck', 'waiting': true, "
                   "'reason': 'No crew'");
  story_do (story, "'do': 'plan-battle', 'points': 300, 'forces': [{'force': 'Red', 'side': 1}, "
                   "{'force': 'Blue', 'side': 1, 'units': ['Tommies']}, "
                   "{'guest': 'Sam', 'side': 2}]");
  sheet = orbat_sheet_new_battle (story->campaign, story_last_battle (story)->id);
  pages = pdf_read_pages (sheet, ORBAT_PAPER_A4);
  text = orbat_sheet_to_text (sheet);

  g_assert_cmpuint (g_strv_length (pages), ==, 2);
  assert_contains (pages[0], "Red & Blue, together against Sam");
  assert_contains (pages[0], "Tick each unit that you field");
  assert_contains (text, "Points: ____ / 300");
  assert_contains (text, "\n[ ] Rifles (");
  assert_contains (text, "\n[ ] Tank (");
  assert_contains (text, "\nTommies (");
  g_assert_null (strstr (text, "Wreck"));
}

static void
test_no_sheet_without_a_game (void)
{
  g_autoptr (Story) story = club_new (3, 1);
  g_autoptr (GError) error = NULL;
  int plan;

  club_pair (story, "plan-battle");
  plan = story_last_battle (story)->id;
  g_assert_true (orbat_sheet_check_battle (story->campaign, plan, NULL));

  story_do (story, "'do': 'no-show', 'plan': %d, 'force': 'Baker Company'", plan);
  g_assert_false (orbat_sheet_check_battle (story->campaign, plan, NULL));

  story_do (story, "'do': 'bye', 'force': '8th Guards Rifles'");
  g_assert_false (
    orbat_sheet_check_battle (story->campaign, story_last_battle (story)->id, &error));
  g_assert_cmpstr (error->message, ==,
                   "8th Guards Rifles has a bye, so there is no battle sheet to print.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/map", test_one_hex_for_each_territory);
  ADD_TEST ("/map", test_land_is_joined_and_never_shared);
  ADD_TEST ("/map", test_land_stays_put);
  ADD_TEST ("/map", test_gains_and_losses_are_marked);
  ADD_TEST ("/map", test_a_great_empire_changes_the_scale);
  ADD_TEST ("/map", test_labels_never_overlap);
  ADD_TEST ("/season-sheets", test_a_club_of_twelve_fits_one_page);
  ADD_TEST ("/season-sheets", test_a_league_of_64_runs_over);
  ADD_TEST ("/season-sheets", test_final_standings);
  ADD_TEST ("/season-sheets", test_text_keeps_to_80_columns);
  ADD_TEST ("/season-sheets", test_roster_of_a_retired_ally);
  ADD_TEST ("/season-sheets", test_team_game_with_no_muster);
  ADD_TEST ("/season-sheets", test_no_sheet_without_a_game);
  return g_test_run ();
}
