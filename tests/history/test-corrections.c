/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/desk.h"

#define PROMOTE "'do': 'promote', 'force': 'Red', 'unit': 'Rifles'"
#define BUY_SKILL "'do': 'buy-skill', 'force': 'Red', 'unit': 'Rifles'"
#define BUY_SUPPLY "'do': 'buy-supply', 'force': 'Red'"
#define TERRITORY(face) ", 'dice': {'territory': " #face "}"

static int
get_break (Desk *desk, guint index)
{
  g_assert_cmpuint (index, <, desk->change->breaks->len);
  return ((const OrbatBreak *) desk->change->breaks->pdata[index])->entry;
}

static void
test_voiding_a_result_keeps_the_pairing (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  g_autofree char *planned = NULL;
  int battle, correction;

  desk_do (desk, "'do': 'plan-battle', 'id': 50, 'forces': [{'force': 'Red'}, {'force': 'Blue'}]");
  planned = desk_snapshot (desk);
  battle = desk_do (desk, RED_WINS (", 'lost': 4") ", 'plan': 50");
  correction = desk_do (desk, "'do': 'void', 'entry': %d, 'reason': 'Wrong table'", battle);

  desk_reopen (desk);
  desk_assert_snapshot (desk, planned);
  g_assert_cmpint (orbat_campaign_get_battle (desk_campaign (desk), 50)->state, ==,
                   ORBAT_BATTLE_PLANNED);
  g_assert_cmpint (desk_entry (desk, battle)->status, ==, ORBAT_STATUS_VOIDED);
  g_assert_cmpint (desk_entry (desk, battle)->voided_by, ==, correction);
  desk_assert_query (desk, "voided|Wrong table", "SELECT code, text FROM effect WHERE entry = %d",
                     correction);
  desk_check (desk);
}

static void
test_what_a_battle_paid_for_is_named_before_it_is_voided (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  g_autofree char *spent = NULL;
  g_autofree char *checksum = NULL;

  desk_do (desk, "%s\n%s\n%s\n%s\n%s", BUY_SUPPLY, BUY_SUPPLY, BUY_SUPPLY, BUY_SUPPLY, BUY_SUPPLY);
  g_assert_cmpint (desk_do (desk, RED_WINS (", 'deeds': {'shot': 4}")), ==, 12);
  desk_do (desk, BUY_SKILL);
  desk_do (desk, "'do': 'buy-supply', 'force': 'Blue'");
  desk_do (desk, BUY_SUPPLY);
  spent = desk_snapshot (desk);
  checksum = desk_checksum (desk);

  desk_refuse (desk, ORBAT_ERROR_DEPENDENTS, "'do': 'void', 'entry': 12");
  assert_contains (desk->error->message, "Entry 13: Needs 5 XP");
  assert_contains (desk->error->message, "Entry 15: ");
  g_assert_null (strstr (desk->error->message, "Entry 14"));
  desk_refuse (desk, ORBAT_ERROR_DEPENDENTS, "'do': 'void', 'entry': 12, 'cascade': [13]");
  g_assert_null (strstr (desk->error->message, "Entry 13"));

  desk_preview (desk, "'do': 'void', 'entry': 12, 'cascade': true");
  g_assert_cmpint (get_break (desk, 0), ==, 13);
  g_assert_cmpint (get_break (desk, 1), ==, 15);
  desk_assert_checksum (desk, checksum);
  desk_assert_snapshot (desk, spent);

  desk_do (desk, "'do': 'void', 'entry': 12, 'cascade': [13, 14, 15]");
  g_assert_cmpint (desk_force (desk, "Red")->rp, ==, 0);
  g_assert_cmpint (desk_force (desk, "Red")->supply_limit, ==, 750);
  g_assert_cmpint (desk_force (desk, "Blue")->supply_limit, ==, 550);
  g_assert_cmpint (desk_unit (desk, "Rifles")->xp, ==, 0);
  g_assert_cmpuint (desk_unit (desk, "Rifles")->skills->len, ==, 0);
  desk_check (desk);

  desk_reopen (desk);
  desk_undo (desk);
  desk_assert_snapshot (desk, spent);
  desk_check (desk);
}

static void
test_a_cascade_follows_the_whole_chain (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();

  desk_do (desk, RED_WINS (", 'deeds': {'shot': 4}"));
  desk_do (desk, PROMOTE);
  desk_do (desk, "'do': 'void', 'entry': 5, 'cascade': true");

  /* Without Blue there are no Tommies and no battle, and without that no promotion. */
  g_assert_cmpuint (desk->change->breaks->len, ==, 3);
  g_assert_cmpuint (desk_campaign (desk)->forces->len, ==, 1);
  g_assert_cmpint (desk_unit (desk, "Rifles")->quality, ==, ORBAT_INEXPERIENCED);
  desk_check (desk);
}

static void
test_an_amended_battle_keeps_its_id_date_and_place (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  int first = desk_do (desk, RED_WINS ("") ", 'date': '2027-01-07'" TERRITORY (6));
  int second = desk_do (desk, RED_WINS ("") TERRITORY (2));

  desk_do (desk,
           "'do': 'amend', 'entry': %d, 'with': {'do': 'battle', 'winner': 2,"
           "'forces': [{'force': 'Red'}, {'force': 'Blue'}]}",
           first);
  desk_assert_query (desk, "5|7|2027-01-07|2",
                     "SELECT id, entry, date, winner FROM battle WHERE position = 0");
  g_assert_cmpint (desk_force (desk, "Red")->territory, ==, 3 + 2);
  g_assert_cmpint (desk_force (desk, "Blue")->territory, ==, 6 + 1);

  /* The later battle's running totals are told anew. */
  desk_assert_query (desk, "5\n7",
                     "SELECT b FROM effect WHERE entry = %d AND code = 'territory-gained'", second);
  desk_check (desk);
}

static void
test_an_amended_unit_keeps_its_id_name_and_service (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();

  desk_do (desk, RED_WINS (", 'lost': 1, 'dice': {'survival': 1}"));
  desk_do (desk,
           "'do': 'amend', 'entry': %d, 'with': {'do': 'add-unit', 'force': 'Red',"
           "'list': 'generic-2e', 'type': 'Rifle squad', 'men': 7}",
           DESK_RIFLES_ENTRY);
  desk_assert_query (desk, "2|6|1", "SELECT id, men, xp FROM unit WHERE name = 'Rifles'");
  desk_check (desk);
}

static void
test_a_note_can_be_moved_from_a_unit_to_its_force (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  int note = desk_do (desk, "'do': 'note', 'force': 'Red', 'unit': 'Rifles', 'text': 'Owes subs'");

  desk_do (
    desk, "'do': 'amend', 'entry': %d, 'with': {'do': 'note', 'force': 'Red', 'text': 'Owes subs'}",
    note);
  g_assert_cmpstr (desk_force (desk, "Red")->notes, ==, "Owes subs");
  g_assert_cmpstr (desk_unit (desk, "Rifles")->notes, ==, "");
}

static void
test_the_latest_amendment_wins_until_it_is_undone (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  int battle = desk_do (desk, RED_WINS (", 'deeds': {'shot': 1}"));

  for (int shot = 2; shot <= 3; shot++)
    desk_do (desk, "'do': 'amend', 'entry': %d, 'with': {" RED_WINS (", 'deeds': {'shot': %d}") "}",
             battle, shot);
  for (int shot = 3; shot >= 1; shot--) {
    desk_reopen (desk);
    g_assert_cmpint (desk_unit (desk, "Rifles")->xp, ==, shot + 1);
    desk_check (desk);
    desk_undo (desk);
  }
}

static void
test_a_forgotten_battle_goes_where_it_belongs (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  int week, inserted;

  desk_do (desk, "'do': 'start-week'");
  week = desk_do (desk, "'do': 'start-week'");
  desk_do (desk, RED_WINS ("") TERRITORY (2));
  inserted =
    desk_do (desk, "'do': 'insert', 'before': %d, 'with': {" RED_WINS ("") TERRITORY (5) "}", week);
  desk_assert_query (desk, "6|1\n5|2", "SELECT id, week FROM battle ORDER BY position");
  g_assert_cmpint (desk_force (desk, "Red")->territory, ==, 7);

  /* It is an entry like any other, and outlives the one that it was put before. */
  desk_do (desk, "'do': 'amend', 'entry': %d, 'with': {" RED_WINS ("") TERRITORY (1) "}", inserted);
  desk_do (desk, "'do': 'void', 'entry': %d", week);
  desk_reopen (desk);
  desk_assert_query (desk, "6|1\n5|1", "SELECT id, week FROM battle ORDER BY position");
  g_assert_cmpint (desk_force (desk, "Red")->territory, ==, 3);
  desk_do (desk, "'do': 'void', 'entry': %d", inserted);
  g_assert_cmpint (desk_force (desk, "Red")->territory, ==, 2);
  desk_check (desk);
}

static void
test_an_insert_can_break_what_came_later (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  const char *removal = "'do': 'remove-unit', 'force': 'Red', 'unit': 'Rifles'";
  int battle = desk_do (desk, RED_WINS (""));

  desk_refuse (desk, ORBAT_ERROR_DEPENDENTS, "'do': 'insert', 'before': %d, 'with': {%s}", battle,
               removal);
  desk_do (desk, "'do': 'insert', 'before': %d, 'with': {%s}, 'cascade': true", battle, removal);
  g_assert_cmpint (get_break (desk, 0), ==, battle);
  g_assert_cmpuint (desk_campaign (desk)->battles->len, ==, 0);
  desk_check (desk);
}

static void
test_several_corrections_make_one_step (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  int first = desk_do (desk, RED_WINS ("") TERRITORY (6));
  int second = desk_do (desk, RED_WINS ("") TERRITORY (4));
  g_autofree char *before = desk_snapshot (desk);
  g_autofree char *after = NULL;
  g_autofree char *step = g_strdup_printf ("'do': 'void', 'entry': %d\n"
                                           "'do': 'amend', 'entry': %d, 'with': {%s}\n" PROMOTE "\n"
                                           "'do': 'insert', 'before': %d, 'with': {%s}",
                                           first, second, RED_WINS (", 'deeds': {'shot': 4}"),
                                           second, RED_WINS ("") TERRITORY (1));

  desk_refuse (desk, ORBAT_ERROR_XP, "%s\n" PROMOTE, step);
  g_assert_cmpint (desk->failed, ==, 4);
  g_assert_cmpint (desk_count_entries (desk), ==, second);
  desk_assert_snapshot (desk, before);
  desk_check (desk);

  desk_do (desk, "%s", step);
  g_assert_cmpint (desk_force (desk, "Red")->territory, ==, 1 + 4);
  g_assert_cmpint (desk_unit (desk, "Rifles")->quality, ==, ORBAT_REGULAR);
  g_assert_cmpint (desk_unit (desk, "Rifles")->xp, ==, 1);
  after = desk_snapshot (desk);
  desk_check (desk);

  desk_undo (desk);
  desk_assert_snapshot (desk, before);
  desk_reopen (desk);
  desk_redo (desk);
  desk_assert_snapshot (desk, after);
  desk_check (desk);
}

static void
test_a_correction_is_held_to_the_rules_of_its_day (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  int battle = desk_do (desk, RED_WINS (", 'deeds': {'shot': 9}"));

  desk_refuse (desk, ORBAT_ERROR_XP, "'do': 'insert', 'before': %d, 'with': {" PROMOTE "}", battle);
  desk_refuse (desk, ORBAT_ERROR_CONDITION,
               "'do': 'amend', 'entry': %d, 'cascade': true, 'with': {%s}", battle,
               RED_WINS (", 'lost': 11"));
}

static void
test_only_an_ordinary_entry_that_counts_can_be_corrected (void)
{
  const struct {
    OrbatErrorCode code;
    const char *members;
    const char *words;
  } cases[] = {
    { ORBAT_ERROR_NOT_FOUND, "'do': 'void', 'entry': 99", "no entry 99" },
    { ORBAT_ERROR_REFUSED, "'do': 'void', 'entry': 1", "made the campaign" },
    { ORBAT_ERROR_REFUSED, "'do': 'void', 'entry': 2", "its name" },
    { ORBAT_ERROR_REFUSED, "'do': 'amend', 'entry': 2, 'with': {'do': 'start-week'}", "its name" },
    { ORBAT_ERROR_REFUSED, "'do': 'void', 'entry': 7", "already void" },
    { ORBAT_ERROR_REFUSED, "'do': 'void', 'entry': 8", "itself a correction" },
    { ORBAT_ERROR_REFUSED, "'do': 'void', 'entry': 9", "was undone" },
    { ORBAT_ERROR_REFUSED, "'do': 'void', 'entry': 10", "an undo" },
    { ORBAT_ERROR_INVALID, "'do': 'void', 'entry': 6, 'cascade': 'yes'", "cascade" },
    { ORBAT_ERROR_INVALID, "'do': 'void', 'entry': 6, 'why': 'Oops'", "why" },
    { ORBAT_ERROR_INVALID, "'do': 'amend', 'entry': 6", "with" },
    { ORBAT_ERROR_INVALID, "'do': 'amend', 'entry': 6, 'with': {'do': 'void', 'entry': 4}",
      "ordinary action" },
  };
  g_autoptr (Desk) desk = desk_new_with_forces ();
  g_autofree char *checksum = NULL;

  desk_do (desk, "'do': 'void', 'entry': %d", desk_do (desk, BUY_SUPPLY));
  desk_do (desk, BUY_SUPPLY);
  desk_undo (desk);
  checksum = desk_checksum (desk);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    desk_refuse (desk, cases[i].code, "%s", cases[i].members);
    assert_contains (desk->error->message, cases[i].words);
  }
  desk_assert_checksum (desk, checksum);
}

static void
test_a_campaign_keeps_a_name (void)
{
  g_autoptr (Desk) desk = desk_new_bare ();

  desk->document = orbat_document_create_demo (desk->path, NULL);
  g_assert_cmpint (desk_entry (desk, 2)->step, ==, 1);

  desk_do (desk, "'do': 'amend', 'entry': 2, 'with': {'do': 'rename-campaign', 'name': 'First'}");
  desk_do (desk, "'do': 'void', 'entry': %d",
           desk_do (desk, "'do': 'rename-campaign', 'name': 'Second'"));
  g_assert_cmpstr (desk_campaign (desk)->name, ==, "First");
}

static void
test_a_run_of_voids_leaves_what_single_ones_would (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  int first = desk_do (desk, RED_WINS ("") TERRITORY (1));
  int voids;

  desk_do (desk, RED_WINS ("") TERRITORY (2));
  desk_do (desk, RED_WINS ("") TERRITORY (4));
  voids = desk_do (desk, "'do': 'void', 'entry': %d\n'do': 'void', 'entry': %d, 'reason': 'Twice'",
                   first, first + 1);
  g_assert_cmpint (desk_force (desk, "Red")->territory, ==, 4);
  g_assert_cmpint (desk_entry (desk, first + 1)->voided_by, ==, voids + 1);
  desk_assert_query (desk, "voided|Twice", "SELECT code, text FROM effect WHERE entry = %d",
                     voids + 1);
  desk_check (desk);
  desk_undo (desk);
  g_assert_cmpint (desk_force (desk, "Red")->territory, ==, 1 + 2 + 4);

  /* The one at fault is still named, and none of the others is kept. */
  desk_refuse (desk, ORBAT_ERROR_DEPENDENTS, "'do': 'void', 'entry': %d\n'do': 'void', 'entry': %d",
               first, DESK_RIFLES_ENTRY);
  g_assert_cmpint (desk->failed, ==, 1);
  desk_refuse (desk, ORBAT_ERROR_REFUSED, "'do': 'void', 'entry': %d\n'do': 'void', 'entry': %d",
               first, first);
  g_assert_cmpint (desk->failed, ==, 1);
  g_assert_cmpint (desk_entry (desk, first)->status, ==, ORBAT_STATUS_COUNTS);
  desk_check (desk);
}

/* A step changes the lists of battles and of the fallen in place, once it has its own. */
static void
test_a_refused_step_leaves_battles_and_the_fallen_alone (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  g_autofree char *before = NULL;

  desk_do (desk, RED_WINS ("") "\n'do': 'remove-unit', 'force': 'Blue', 'unit': 'Tommies'");
  before = desk_snapshot (desk);
  desk_refuse (desk, ORBAT_ERROR_NOT_FOUND,
               "'do': 'bye', 'force': 'Red'\n'do': 'bye', 'force': 'Blue'\n"
               "'do': 'rename', 'force': 'Blue', 'unit': 4, 'name': 'Gone'\n"
               "'do': 'remove-unit', 'force': 'Red', 'unit': 'Rifles'\n" PROMOTE);
  g_assert_cmpuint (desk_campaign (desk)->battles->len, ==, 1);
  g_assert_cmpuint (desk_force (desk, "Red")->fallen->len, ==, 0);
  g_assert_cmpint (desk_unit (desk, "Tommies")->fate, ==, ORBAT_FATE_REMOVED);
  desk_assert_snapshot (desk, before);
  desk_check (desk);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/corrections", test_voiding_a_result_keeps_the_pairing);
  ADD_TEST ("/corrections", test_what_a_battle_paid_for_is_named_before_it_is_voided);
  ADD_TEST ("/corrections", test_a_cascade_follows_the_whole_chain);
  ADD_TEST ("/corrections", test_an_amended_battle_keeps_its_id_date_and_place);
  ADD_TEST ("/corrections", test_an_amended_unit_keeps_its_id_name_and_service);
  ADD_TEST ("/corrections", test_a_note_can_be_moved_from_a_unit_to_its_force);
  ADD_TEST ("/corrections", test_the_latest_amendment_wins_until_it_is_undone);
  ADD_TEST ("/corrections", test_a_forgotten_battle_goes_where_it_belongs);
  ADD_TEST ("/corrections", test_an_insert_can_break_what_came_later);
  ADD_TEST ("/corrections", test_several_corrections_make_one_step);
  ADD_TEST ("/corrections", test_a_correction_is_held_to_the_rules_of_its_day);
  ADD_TEST ("/corrections", test_only_an_ordinary_entry_that_counts_can_be_corrected);
  ADD_TEST ("/corrections", test_a_campaign_keeps_a_name);
  ADD_TEST ("/corrections", test_a_run_of_voids_leaves_what_single_ones_would);
  ADD_TEST ("/corrections", test_a_refused_step_leaves_battles_and_the_fallen_alone);
  return g_test_run ();
}
