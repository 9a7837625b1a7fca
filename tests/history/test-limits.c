/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The figures here are those of docs/limits.md. */

#include "core/base/xml.h"
#include "core/import/messages/report-reader.h"
#include "core/import/roster/roster.h"
#include "core/lists/action-reader.h"
#include "core/lists/army-list.h"
#include "core/lists/rule-set-reader.h"
#include "tests/support/desk.h"

#define MIB (1024 * 1024)
#define RIFLES "'force': 'Red', 'unit': 'Rifles'"

/* @head, then @part @times over with its # as a count from 1, then @tail. */
typedef struct {
  const char *head;
  const char *part;
  const char *tail;
  int times;
} Pattern;

static char *
expand (const Pattern *pattern, int times)
{
  g_auto (GStrv) halves = g_strsplit (pattern->part, "#", 2);
  GString *text = g_string_new (pattern->head);
  gsize end = text->len + times * strlen (pattern->part);
  gsize start = text->len;

  for (int i = 1; halves[1] && i <= times; i++)
    g_string_append_printf (text, "%s%d%s", halves[0], i, halves[1]);

  /* Doubling keeps the longest texts quick. */
  if (!halves[1]) {
    g_string_append (text, pattern->part);
    while (text->len < end)
      g_string_append_len (text, text->str + start,
                           (gssize) MIN (text->len - start, end - text->len));
  }
  g_string_append (text, pattern->tail);
  return g_string_free (text, FALSE);
}

static void
test_an_action_may_reach_each_limit_but_not_pass_it (void)
{
  static const Pattern patterns[] = {
    { "'do': 'rename', " RIFLES ", 'name': '", "é", "'", 200 },
    { "'do': 'note', 'force': 'Red', 'text': '", "戦", "'", 20000 },
    { "'do': 'set-schedule', 'weeks': [", "{}, ", "{}]", 499 },
    { "'do': 'plan-battle', 'forces': [{'force': 'Blue'}, {'force': 'Red', 'platoons': [",
      "'rifle', ", "'rifle']}]", 19 },
  };
  static const struct {
    const char *start;
    int most;
  } numbers[] = {
    { "'do': 'start-week', 'points'", 100000 },
    { "'do': 'start-week', 'order_dice'", 200 },
    { "'do': 'adjust', 'force': 'Red', 'reason': 'Why not', 'supply'", 100000 },
    { "'do': 'set', 'setting': 'start-supply', 'value'", 100000 },
    { "'do': 'add-force', 'force': 'Last', 'id'", 1000000000 },
  };
  g_autoptr (Desk) desk = desk_new_with_forces ();

  for (guint i = 0; i < G_N_ELEMENTS (patterns); i++) {
    g_autofree char *most = expand (&patterns[i], patterns[i].times);
    g_autofree char *more = expand (&patterns[i], patterns[i].times + 1);
    g_autofree char *limit = g_strdup_printf ("%d", (patterns[i].times + 1) / 10 * 10);

    g_assert_false (desk_try (desk, "%s", more));
    assert_contains (desk->error->message, limit);
    desk_do (desk, "%s", most);
  }

  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++) {
    g_autofree char *limit = g_strdup_printf ("to %d.", numbers[i].most);

    desk_refuse (desk, ORBAT_ERROR_INVALID, "%s: %d", numbers[i].start, numbers[i].most + 1);
    assert_contains (desk->error->message, limit);
    desk_refuse (desk, ORBAT_ERROR_INVALID, "%s: 4294967297", numbers[i].start);
    desk_do (desk, "%s: %d", numbers[i].start, numbers[i].most);
  }
  desk_refuse (desk, ORBAT_ERROR_REFUSED, "'do': 'add-force', 'force': 'One more'");
  assert_contains (desk->error->message, "used up its ids");
  desk_reopen (desk);
  desk_check (desk);
}

static void
test_a_campaign_fills_up (void)
{
  static const struct {
    const char *start; /* A count and a closing quote follow. */
    int room;
    const char *words;
  } cases[] = {
    { "'do': 'add-force', 'force': 'F", 498, "500 forces" },
    { "'do': 'add-unit', 'force': 'Blue', 'profile': {'type': 'T', 'kind': 'team', "
      "'price': {'regular': 0}}, 'unit': 'U",
      500, "500 units" },
    { "'do': 'add-scar', " RIFLES ", 'scar': 'S", 500, "500 scars" },
    { "'do': 'start-week', 'scenario': 'W", 1000, "1000 weeks" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (Story) story = story_new_with_forces ();

    story_add_unit (story, "Red", "Rifles", "Rifle squad", 0);
    for (int n = 0; n < cases[i].room; n++)
      story_do (story, "%s%d'", cases[i].start, n);
    story_refuse_saying (story, cases[i].words, "%s'", cases[i].start);
  }
}

static void
test_costs_stop_at_two_million (void)
{
  static const Pattern kit = { "'do': 'adjust', " RIFLES ", 'reason': 'Gold', 'equipment': [",
                               "{'name': 'Bar #', 'points': 100000, 'count': 'each'}, ",
                               "{'name': 'Bag', 'points': 1}]" };
  g_autofree char *action = expand (&kit, 499);
  g_autoptr (Desk) desk = desk_new_with_forces ();
  const OrbatBattle *battle;

  desk_do (desk, "%s", action);
  desk_do (desk, "'do': 'battle', 'winner': 1, 'forces': [{'force': 'Red', 'units': [{'unit': "
                 "'Rifles'}], 'borrowed': [{'name': 'Loan', 'points': 9}]}, {'force': 'Blue'}]");
  desk_reopen (desk);
  battle = desk_campaign (desk)->battles->pdata[0];
  g_assert_cmpint (orbat_unit_get_cost (desk_unit (desk, "Rifles")), ==, 2000000);
  g_assert_cmpint (
    orbat_campaign_get_muster_points (desk_campaign (desk), battle, battle->parties->pdata[0]), ==,
    2000000);
}

/* Territory that is won in one week and taken away in another never reaches the force's ceiling. */
static void
test_one_weeks_territory_stops_too (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();

  desk_tamper (desk, "INSERT INTO territory VALUES (1, 1, 1999999)");
  desk_do (desk, "'do': 'adjust', 'force': 'Red', 'reason': 'More', 'territory': 5");
  desk_reopen (desk);
  g_assert_cmpint (g_array_index (desk_force (desk, "Red")->gains, int, 0), ==, 2000000);
}

typedef enum {
  ACTIONS,
  REPORTS,
  RULE_SET,
  ARMY_LIST,
  ROSTER,
  XML
} Reader;

static GError *
try_reading (Reader reader, const Pattern *pattern, int times)
{
  g_autofree char *text = expand (pattern, times);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  GError *error = NULL;
  g_autoptr (GPtrArray) actions =
    reader == ACTIONS ? orbat_actions_read (bytes, NULL, &error) : NULL;
  g_autoptr (GPtrArray) reports = reader == REPORTS ? orbat_reports_read (bytes, &error) : NULL;
  g_autoptr (OrbatRuleSet) rules = reader == RULE_SET ? orbat_rule_set_read (text, &error) : NULL;
  g_autoptr (OrbatArmyList) list =
    reader == ARMY_LIST ? orbat_army_list_read (bytes, &error) : NULL;
  g_autoptr (OrbatRoster) roster =
    reader == ROSTER ? orbat_roster_read (bytes, NULL, &error) : NULL;
  g_autoptr (xmlDoc) xml = reader == XML ? orbat_xml_parse (text, &error) : NULL;

  g_assert_true ((actions || reports || rules || list || roster || xml) == (error == NULL));
  return error;
}

static void
test_a_file_past_a_limit_is_refused (void)
{
  static const struct {
    Reader reader;
    Pattern pattern; /* As many times as are allowed. */
    const char *words;
    gboolean reads; /* Whether that many is quick and sound enough to read as well. */
  } cases[] = {
    { ACTIONS, { "", " ", "", 64 * MIB }, "64.0" },
    { ACTIONS, { "", "{}\n", "", 250000 }, "250000 actions" },
    { ACTIONS, { "{\"a\": [", "1,", "1]}", 1999999 }, "2000000 values" },
    { ACTIONS, { "{", "\"#\": 1, ", "\"a\": 1}", 999 }, "1000 keys", TRUE },
    { ACTIONS, { "{\"a\": ", "[", "", 63 }, "64 deep" },
    { REPORTS, { "", " ", "", 4 * MIB }, "4.0" },
    { REPORTS, { "", "ORBAT-R1 # OVER\n", "", 200 }, "200 reports", TRUE },
    { RULE_SET, { "<rule-set><deeds>", "<deed/>", "</deeds></rule-set>", 20 }, "at most 20 " },
    { RULE_SET, { "<rule-set><skills>", "<skill/>", "</skills></rule-set>", 200 }, "at most 200 " },
    { ARMY_LIST, { "", " ", "", 16 * MIB }, "16.0" },
    { ARMY_LIST,
      { "<army-list id='a' name='A'><weapons>", "<weapon name='W#'/>", "</weapons></army-list>",
        2000 },
      "2000",
      TRUE },
    { ARMY_LIST,
      { "<army-list id='a' name='A'><weapons/>",
        "<entry type='T#' kind='team'><price regular='1'/></entry>", "</army-list>", 2000 },
      "2000" },
    { ROSTER, { "Unit,Points\n", " ", "", 2 * MIB - 12 }, "2.0" },
    { ROSTER, { "Unit,Points\nSniper,5", ",", "\nSniper,5\n", 998 }, "1000 columns", TRUE },
    { ROSTER, { "Unit,Points\n", "\n", "Sniper,5", 19998 }, "20000 rows", TRUE },
    { ROSTER,
      { "Unit,Kind,Quality,Men,Points\n", "A,team,regular,2,5\n", "", 5000 },
      "5000 units" },
    { ROSTER, { "Sniper [50pts]\n", "x", "", 10000 }, "10000 bytes", TRUE },
    { XML, { "<a", " a#='1'", "/>", 500 }, "500 attributes", TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    const Pattern *pattern = &cases[i].pattern;
    g_autoptr (GError) past = try_reading (cases[i].reader, pattern, pattern->times + 1);
    g_autoptr (GError) within =
      cases[i].reads ? try_reading (cases[i].reader, pattern, pattern->times) : NULL;

    g_test_message ("%s", cases[i].words);
    g_assert_no_error (within);
    g_assert_error (past, ORBAT_ERROR, ORBAT_ERROR_INVALID);
    assert_contains (past->message, cases[i].words);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/limits", test_an_action_may_reach_each_limit_but_not_pass_it);
  ADD_TEST ("/limits", test_a_campaign_fills_up);
  ADD_TEST ("/limits", test_costs_stop_at_two_million);
  ADD_TEST ("/limits", test_one_weeks_territory_stops_too);
  ADD_TEST ("/limits", test_a_file_past_a_limit_is_refused);
  return g_test_run ();
}
