/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A campaign of rounds, months or turns never speaks of weeks. */

#include "core/import/messages/orders-reader.h"
#include "core/import/messages/wordings.h"
#include "core/output/exports/chat.h"
#include "core/output/pictures/picture.h"
#include "core/output/sheets/pack.h"
#include "core/output/site/site.h"
#include "core/words/words.h"
#include "tests/support/desk.h"
#include "tests/support/season.h"

#define TRIES 400 /* Invented actions, for their effects and refusals. */

static void
test_english_changes_the_noun (void)
{
  const char *text = "Start _Week %d: two weeks, a week’s games";

  g_assert_cmpstr (orbat_round_text (NULL, text), ==, text);
  g_assert_cmpstr (orbat_round_text_as (ORBAT_ROUND_MONTH, text), ==,
                   "Start _Month %d: two months, a month’s games");
  g_assert_cmpstr (orbat_round_text_as (ORBAT_ROUND_TURN, text), ==,
                   "Start _Turn %d: two turns, a turn’s games");
}

static void
test_translations_choose_a_form (void)
{
  const char *text = "{Die|Die|Der|Der} {Woche|Runde|Monat|Zug} läuft";
  const char *forms[] = { "Die Woche läuft", "Die Runde läuft", "Der Monat läuft",
                          "Der Zug läuft" };

  for (OrbatRound round = 0; round < ORBAT_N_ROUNDS; round++)
    g_assert_cmpstr (orbat_round_text_as (round, text), ==, forms[round]);
  g_assert_cmpstr (orbat_round_text_as (ORBAT_ROUND_TURN, "{a|b} {} {c"), ==, "{a|b} {} {c");
}

static void
test_names_are_left_alone (void)
{
  g_autoptr (Story) story = story_new ();
  g_autofree char *sentence = NULL;

  story_set (story, "round", "turn");
  story_add_force (story, "Week {a|b|c|d}", "Germany");
  story_do (story, "'do': 'bye', 'force': 'Week {a|b|c|d}'");
  sentence = orbat_effect_describe (story->outcome->effects->pdata[0]);
  g_assert_cmpstr (sentence, ==, "Week {a|b|c|d} had a bye in turn 1");
}

static void
test_orders_name_any_round (void)
{
  const char *words[] = { "Week",  "Round", "Month",   "Turn",   "Woche", "Runde",
                          "Monat", "Zug",   "semaine", "manche", "mois",  "tour" };
  const char *written[] = { "week #", "round #", "month #", "turn #" };
  g_autoptr (Story) story = story_new_with_forces ();

  for (guint i = 0; i < G_N_ELEMENTS (words); i++) {
    g_autofree char *text = g_strdup_printf ("Orders for Red, %s 3\nSupply", words[i]);
    OrbatOrderSet *set = orbat_order_set_read (text, story->campaign);

    g_assert_cmpint (set->week, ==, 3);
    g_assert_cmpint (set->force, ==, story_force (story, "Red")->id);
    orbat_order_set_free (set);
  }
  for (OrbatRound round = 0; round < ORBAT_N_ROUNDS; round++)
    g_assert_cmpstr (orbat_wordings_get (ORBAT_WORDING_WEEK, round), ==, written[round]);
}

static void
test_own_reminder_is_no_order (void)
{
  g_autoptr (GArray) lines = orbat_chat_split ("Month 3: still to come\n", NULL);

  g_assert_cmpint (g_array_index (lines, OrbatChatLine, 0).kind, ==, ORBAT_CHAT_REPLY);
}

static void
take (GString *words, char *text)
{
  g_string_append_printf (words, "%s\n", text);
  g_free (text);
}

static void
take_sheet (GString *words, OrbatSheet *sheet)
{
  take (words, g_strdup (orbat_sheet_get_title (sheet)));
  take (words, orbat_sheet_to_text (sheet));
  orbat_sheet_free (sheet);
}

static void
add_effects (GString *words, GPtrArray *effects)
{
  for (guint i = 0; i < effects->len; i++)
    take (words, orbat_effect_describe (effects->pdata[i]));
}

static void
add_handouts (GString *words, const OrbatCampaign *campaign)
{
  OrbatSheet *past = orbat_sheet_new_standings (campaign);

  orbat_sheet_mark_as_past (past, campaign);
  take_sheet (words, past);
  take_sheet (words, orbat_sheet_new_pack (campaign, ORBAT_PACK_USUAL | ORBAT_PACK_ROSTERS, 1));
  take (words, orbat_chat_standings (campaign));
  take (words, orbat_chat_pairings (campaign));
  take (words, orbat_picture_describe (ORBAT_PICTURE_MAP, campaign));
  take (words, orbat_picture_describe (ORBAT_PICTURE_CHART, campaign));
  for (guint i = 0; i < campaign->forces->len; i++)
    take (words, orbat_chat_roster (campaign, campaign->forces->pdata[i]));
  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];

    if (orbat_sheet_check_battle (campaign, battle->id, NULL))
      take_sheet (words, orbat_sheet_new_battle (campaign, battle->id));
  }
}

/* What a reader sees of every page: its text and its labels, but no code. */
static void
add_site (GString *words, Desk *desk)
{
  g_autoptr (OrbatSite) site = orbat_site_new (desk->document, NULL);
  g_autofree char *path = g_build_filename (desk->folder, ORBAT_SITE_ONE_FILE, NULL);
  g_autoptr (GRegex) code =
    g_regex_new ("<(script|style|template).*?</\\1>| (?!aria-label|title)[-\\w]+=\"[^\"]*\"",
                 G_REGEX_DOTALL, 0, NULL);
  g_autofree char *html = NULL;

  g_assert_true (orbat_site_write_one_file (site, path, NULL));
  g_assert_true (g_file_get_contents (path, &html, NULL, NULL));
  take (words, g_regex_replace_literal (code, html, -1, 0, "", 0, NULL));
}

static void
add_history (GString *words, Desk *desk)
{
  g_autoptr (GPtrArray) accounts = orbat_document_load_accounts (desk->document, 0, 0, NULL);

  for (guint i = 0; i < accounts->len; i++)
    add_effects (words, ((OrbatAccount *) accounts->pdata[i])->effects);
}

static void
add_previews (GString *words, GRand *random, Desk *desk)
{
  for (int i = 0; i < TRIES; i++) {
    g_autoptr (JsonObject) action = season_invent_action (random, desk_campaign (desk));
    g_autoptr (GError) error = NULL;
    g_autoptr (OrbatChange) change = orbat_document_preview_one (desk->document, action, &error);

    if (!change)
      take (words, g_strdup (error->message));
    else if (change->after->settings[ORBAT_SETTING_ROUND] == ORBAT_ROUND_MONTH)
      add_effects (words, change->effects);
  }
}

/* The setting changes late, since the history that came before must follow it too. */
static void
test_months_are_never_weeks (void)
{
  g_autoptr (Desk) desk = desk_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (14);
  g_autoptr (GString) words = g_string_new (NULL);
  g_autoptr (GRegex) week = g_regex_new (".{0,60}week.{0,60}", G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *found = NULL;

  orbat_document_seed_dice (desk->document, 14);
  season_play (random, desk->document, 4, 6);
  desk_do (desk, "'do': 'set', 'setting': 'round', 'value': 'month'");
  desk_do (desk, "'do': 'start-week', 'points': 750");
  desk_do (desk, "'do': 'plan-battle', 'forces': [{'force': %d}, {'force': %d}]",
           ((const OrbatForce *) desk_campaign (desk)->forces->pdata[0])->id,
           ((const OrbatForce *) desk_campaign (desk)->forces->pdata[1])->id);

  add_handouts (words, desk_campaign (desk));
  add_site (words, desk);
  add_history (words, desk);
  add_previews (words, random, desk);

  assert_contains (words->str, "Month 2 started");
  assert_contains (words->str, "Results of Month ");
  assert_contains (words->str, "Orders for Month ");
  g_string_replace (words, "from Weeks to Months", "", 0);
  if (g_regex_match (week, words->str, 0, &match))
    found = g_match_info_fetch (match, 0);
  g_assert_cmpstr (found, ==, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/rounds", test_english_changes_the_noun);
  ADD_TEST ("/rounds", test_translations_choose_a_form);
  ADD_TEST ("/rounds", test_names_are_left_alone);
  ADD_TEST ("/rounds", test_orders_name_any_round);
  ADD_TEST ("/rounds", test_own_reminder_is_no_order);
  ADD_TEST ("/rounds", test_months_are_never_weeks);
  return g_test_run ();
}
