/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/output/site/press.h"
#include "tests/support/season.h"

static char *
replace_all (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);

  return g_regex_replace_literal (regex, text, -1, 0, replacement, 0, NULL);
}

/* A page's words, with a space for each run of tags and white space. */
static char *
read_words (const char *name)
{
  g_autofree char *html = press_read (name);

  g_assert_nonnull (html);
  return replace_all (html, "(<[^>]*>|[ \n])+", " ");
}

static void
assert_says (const char *name, const char *words)
{
  g_autofree char *text = read_words (name);

  assert_contains (text, words);
}

static void
assert_omits (const char *name, const char *words)
{
  g_autofree char *text = read_words (name);

  g_assert_null (strstr (text, words));
}

/* Every address is a file in the folder or, in the one file, a place in it. */
static void
assert_links_hold (const char *name)
{
  g_autofree char *html = press_read (name);
  g_autoptr (GRegex) regex =
    g_regex_new (" (?:href|src|srcset)=\"(?!data:)([^\"]*)", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  g_assert_true (g_regex_match (regex, html, 0, &match));
  do {
    g_autofree char *address = g_match_info_fetch (match, 1);
    g_autofree char *path = press_path (address);
    g_autofree char *id = g_strdup_printf (" id=\"%s\"", address + 1);

    if (g_str_equal (name, ORBAT_SITE_ONE_FILE) ? *address != '#' || strstr (html, id) == NULL
                                                : !g_file_test (path, G_FILE_TEST_IS_REGULAR))
      g_error ("%s leads to %s, which is not there", name, address);
  } while (g_match_info_next (match, NULL));
}

static void
assert_all_links_hold (void)
{
  g_autoptr (GPtrArray) names = press_list ();

  for (guint i = 0; i < names->len; i++) {
    if (g_str_has_suffix (names->pdata[i], ".html"))
      assert_links_hold (names->pdata[i]);
  }
}

static void
test_pages_tell_the_campaign (void)
{
  g_autoptr (Desk) desk = press_new_club ();
  g_autofree char *report = NULL;
  g_autofree char *pdf = NULL;

  desk_do (desk, "'do': 'set', 'setting': 'max-rp', 'value': 7");
  press_publish (desk);

  /* The winner gains the die's 5, and the loser half of it, rounded up. */
  assert_says ("index.html", " 1 R Red 1 1 0 0 5 2 B Blue 1 0 0 1 3 ");
  assert_says ("index.html", "Still to Fight R Red v B Blue Week 1 · 500 points · Top Secret");
  assert_says ("battles.html", "Results of Week 1 R Red Won +5 v B Blue Lost +3");

  /* Inexperienced men come back on a 6. Two kills and surviving make 3 XP. */
  assert_says ("battle-30.html", "Men lost 4 Shot 2 XP earned 3 Died 2");
  assert_says ("battle-30.html", "typed 6 2 1 6, needing 6+");
  report = press_read ("battle-30.html");
  assert_contains (report, "<i class=\"d6\"></i><i class=\"d2 miss\"></i>");

  assert_says ("force-1.html", "8 men, 2 vacancies");
  assert_says ("force-1.html", "Service Record Week 1: beat Blue");
  assert_says ("battle-40.html", "Mission 3: Decapitation");
  assert_says ("rules.html", "Our Own Rules Rule Set to Most RP held");
  assert_says ("rules.html", "next battle. 7 ");
  assert_says ("rules.html", "Decapitation Kill at least one");
  assert_says ("honours.html", "No unit has fallen.");
  assert_says (ORBAT_SITE_ONE_FILE, "typed 6 2 1 6, needing 6+");
  pdf = press_read ("force-1.pdf");
  g_assert_true (g_str_has_prefix (pdf, "%PDF-"));
}

static void
test_publishing_again_follows_corrections (void)
{
  g_autoptr (Desk) desk = press_new_club ();
  g_autofree char *gone = NULL;
  int entry = desk_do (
    desk, "'id': 60, " RED_WINS (", 'lost': 8, 'dice': {'survival': [1, 1, 1, 1, 1, 1, 1, 1]}"));

  press_publish (desk);
  assert_says ("honours.html", "Rifles Red · Inexperienced · Rifle squad Wiped out in week 1");
  assert_says ("battle-60.html", "wiped out");

  desk_do (desk, "'do': 'void', 'entry': %d", entry);
  press_publish (desk);
  gone = press_read ("battle-60.html");
  g_assert_null (gone);
  assert_says ("honours.html", "No unit has fallen.");
  assert_omits ("force-1.html", "wiped out");
  assert_all_links_hold ();
}

static void
test_names_stay_text (void)
{
  g_autoptr (Desk) desk = press_new_club ();
  g_autoptr (GPtrArray) names = NULL;

  press_add_awkward_force (desk);
  press_publish (desk);
  assert_says ("force-50.html", "&lt;script&gt;document.title=1&lt;/script&gt; &amp; &quot;Söhne");
  assert_omits ("battle-53.html", "____");

  names = press_list ();
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *text = press_read (names->pdata[i]);

    g_assert_true (g_regex_match_simple ("^[a-z0-9.-]+$", names->pdata[i], 0, 0));
    if (!g_str_has_suffix (names->pdata[i], ".pdf"))
      g_assert_true (strstr (text, "<script>document") == NULL && strstr (text, "\"Söhne") == NULL);
  }
}

static void
test_a_campaign_with_nothing_in_it (void)
{
  g_autoptr (Desk) desk = desk_new ();

  press_publish (desk);
  assert_says ("index.html", "No forces have joined yet.");
  assert_says ("battles.html", "No battles yet.");
  assert_all_links_hold ();
}

static void
note_progress_cb (double fraction, gpointer data)
{
  double *last = data;

  g_assert_cmpfloat (fraction, >, *last);
  g_assert_cmpfloat (fraction - *last, <, 0.5);
  *last = fraction;
}

static void
test_any_season_holds_together (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  g_autoptr (Desk) desk = desk_new ();
  double progress = 0;

  orbat_document_seed_dice (desk->document, 6);
  season_play (random, desk->document, 3, 4);
  for (int i = 0; i < 80; i++) {
    g_autoptr (JsonObject) action = season_invent_action (random, desk_campaign (desk));
    OrbatChange *change = orbat_document_apply_one (desk->document, action, NULL);

    g_clear_pointer (&change, orbat_change_free);
  }
  g_assert_true (press_try (desk, note_progress_cb, &progress, NULL));
  g_assert_cmpfloat (progress, ==, 1);
  assert_all_links_hold ();
}

static void
test_players_are_told_only_what_they_must_do (void)
{
  g_autoptr (Desk) desk = press_new_club ();

  press_publish (desk);
  assert_says ("index.html", "How to Take Part");
  assert_says ("start.html", "Send the organiser your army list");
  assert_omits ("start.html", "regions");

  desk_do (desk, "'do': 'set', 'setting': 'casualties', 'value': 'off'\n"
                 "'do': 'set', 'setting': 'experience', 'value': 'off'\n"
                 "'do': 'set', 'setting': 'requisitions', 'value': 'off'\n"
                 "'do': 'use-map', 'regions': [{'name': 'Ash'}]");
  press_publish (desk);
  assert_says ("start.html", "You need not hand in an army list.");
  assert_says ("start.html", "regions in reach");
  assert_omits ("start.html", "what to buy");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/site", test_pages_tell_the_campaign);
  ADD_TEST ("/site", test_publishing_again_follows_corrections);
  ADD_TEST ("/site", test_names_stay_text);
  ADD_TEST ("/site", test_a_campaign_with_nothing_in_it);
  ADD_TEST ("/site", test_any_season_holds_together);
  ADD_TEST ("/site", test_players_are_told_only_what_they_must_do);
  add_folder_tests ();
  return g_test_run ();
}
