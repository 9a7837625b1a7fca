/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is handed out says how a score is made up, and speaks of territory only where it counts. */

#include "core/output/exports/chat.h"
#include "core/output/exports/csv.h"
#include "core/output/sheets/pack.h"
#include "core/output/sheets/sheet-content.h"
#include "core/output/sheets/sheet-map.h"
#include "core/output/site/site.h"
#include "tests/support/desk.h"

/* Red beats Blue before the scoring changes, and they have another game planned. */
static Desk *
league_new (const char *scoring)
{
  Desk *desk = desk_new ();

  desk_do (desk, "'do': 'add-force', 'force': 'Red', 'alliance': 'Axis'");
  desk_do (desk, "'do': 'add-force', 'force': 'Blue', 'alliance': 'Allies'");
  desk_do (desk, "'do': 'battle', 'winner': 1, 'forces': [{'force': 'Red'}, {'force': 'Blue'}]");
  desk_do (desk, "'do': 'set', 'setting': 'scoring', 'value': '%s'", scoring);
  desk_do (desk, "'do': 'plan-battle', 'forces': [{'force': 'Red'}, {'force': 'Blue'}]");
  return desk;
}

static void
take (GString *words, char *text)
{
  g_string_append (words, text);
  g_free (text);
}

static gboolean
speaks_of_territory (const char *scoring)
{
  g_autoptr (Desk) desk = league_new (scoring);
  const OrbatCampaign *campaign = desk_campaign (desk);
  g_autoptr (OrbatSite) site = orbat_site_new (desk->document, NULL);
  g_autoptr (OrbatSheet) pack =
    orbat_sheet_new_pack (campaign, ORBAT_PACK_USUAL | ORBAT_PACK_ROSTERS, 1);
  g_autofree char *path = g_build_filename (desk->folder, ORBAT_SITE_ONE_FILE, NULL);
  g_autoptr (GString) words = g_string_new (NULL);
  char *html = NULL;

  g_assert_true (orbat_site_write_one_file (site, path, NULL));
  g_assert_true (g_file_get_contents (path, &html, NULL, NULL));
  take (words, html);
  take (words, orbat_sheet_to_text (pack));
  take (words, orbat_chat_standings (campaign));
  take (words, orbat_chat_roster (campaign, desk_force (desk, "Red")));
  take (words, orbat_csv_of_standings (campaign));
  take (words, orbat_csv_of_battles (campaign));
  return strstr (words->str, "erritor") != NULL;
}

static void
test_territory_only_where_it_counts (void)
{
  g_assert_true (speaks_of_territory ("territory"));
  g_assert_false (speaks_of_territory ("points"));
  g_assert_false (speaks_of_territory ("ladder"));
}

/* One award has the name of a column that is switched off, and one would be a formula. */
static void
test_awards_are_columns (void)
{
  g_autoptr (Desk) desk = league_new ("points");
  g_autofree char *csv = NULL;
  g_autofree char *chat = NULL;

  desk_do (desk, "'do': 'set', 'setting': 'missions', 'value': 'off'");
  desk_do (desk, "'do': 'award', 'force': 'Blue', 'name': 'Mission', 'points': 5");
  desk_do (desk, "'do': 'award', 'force': 'Red', 'name': '=Late', 'points': -1");
  desk_do (desk, "'do': 'end-campaign'");

  csv = orbat_csv_of_standings (desk_campaign (desk));
  assert_contains (csv, ",Retired,Score,For wins,Mission,'=Late\r\n1,Blue,");
  assert_contains (csv, ",no,5,0,5,0\r\n2,Red,");
  assert_contains (csv, ",no,2,3,0,-1\r\n");

  chat = orbat_chat_standings (desk_campaign (desk));
  assert_contains (chat, "Winning side: Axis · Winning force: Blue");
  assert_contains (chat, "For wins: 3 · =Late: -1");
}

static void
test_a_sheet_asks_once_for_points_destroyed (void)
{
  g_autoptr (Desk) desk = league_new ("points");
  g_autoptr (OrbatSheet) sheet = NULL;
  g_autofree char *text = NULL;

  desk_do (desk, "'do': 'set', 'setting': 'tie-break', 'value': 'points-destroyed'");
  sheet = orbat_sheet_new_blank_battle (desk_campaign (desk));
  text = orbat_sheet_to_text (sheet);
  assert_contains (text, "Points destroyed");
  g_assert_true (strstr (text, "Points destroyed") == g_strrstr (text, "Points destroyed"));
}

static void
test_regions_pay_no_rp_without_requisitions (void)
{
  g_autoptr (Desk) desk = league_new ("points");
  g_autoptr (OrbatSheet) sheet = orbat_sheet_new ("");
  g_autofree char *text = NULL;

  desk_do (desk, "'do': 'set', 'setting': 'requisitions', 'value': 'off'");
  desk_do (desk, "'do': 'use-map', 'regions': [{'name': 'Caen', 'supply': 25, 'rp': 1}]");
  orbat_blocks_add_regions (orbat_sheet_add_section (sheet, NULL, NULL, 0, "", "")->blocks,
                            desk_campaign (desk));
  text = orbat_sheet_to_text (sheet);
  assert_contains (text, "+25 supply");
  g_assert_null (strstr (text, "RP"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/scores", test_territory_only_where_it_counts);
  ADD_TEST ("/scores", test_awards_are_columns);
  ADD_TEST ("/scores", test_a_sheet_asks_once_for_points_destroyed);
  ADD_TEST ("/scores", test_regions_pay_no_rp_without_requisitions);
  return g_test_run ();
}
