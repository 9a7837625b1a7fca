/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/desk.h"

#define AMEND(rifles) "'do': 'amend', 'entry': 7, 'with': {" RED_WINS (rifles) "}"
#define INSERT(rifles) "'do': 'insert', 'before': 7, 'with': {" RED_WINS (rifles) "}"
#define SURVIVAL "FROM die WHERE purpose = 'survival'"

/* Entry 7 is a bloodless battle. In entry 8 the Rifles lose all ten men, who all come back: it
 * holds only if nobody has died before it. */
static Desk *
new_desk_that_needs_ten_men (void)
{
  Desk *desk = desk_new_with_forces ();

  desk_do (desk, RED_WINS (""));
  desk_do (desk, RED_WINS (", 'lost': 10, 'dice': {'survival': [6, 6, 6, 6, 6, 6, 6, 6, 6, 6]}"));
  return desk;
}

static void
test_recording_again_after_undo_shows_both_sets (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  g_autoptr (GPtrArray) effects = NULL;

  desk_do (desk, RED_WINS (", 'lost': 3"));
  desk_undo (desk);
  desk_do (desk, RED_WINS (", 'lost': 3"));
  desk_reopen (desk);

  desk_assert_query (desk, "7|3\n9|3", "SELECT entry, count (*) " SURVIVAL " GROUP BY entry");
  effects = orbat_document_load_effects (desk->document, 7, NULL);
  g_assert_cmpint (orbat_effect_list_find (effects, ORBAT_EFFECT_TERRITORY_ROLLED)->n_dice, ==, 1);
  g_assert_cmpint (desk_entry (desk, 7)->status, ==, ORBAT_STATUS_UNDONE);
}

static void
test_the_history_knows_which_were_typed (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();

  desk_do (desk, RED_WINS (", 'lost': 3, 'dice': {'survival': [2, 5]}"));
  desk_assert_query (desk, "1\n1\n0", "SELECT typed " SURVIVAL " ORDER BY position");
}

static void
test_an_amendment_uses_the_dice_as_they_fell (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();

  desk_do (desk, RED_WINS (", 'lost': 3, 'dice': {'survival': [1, 6, 1]}"));
  desk_do (desk, AMEND (", 'lost': 2"));
  g_assert_cmpint (desk_unit (desk, "Rifles")->men, ==, 9);

  /* The third die was not needed for a while, and is still a 1. */
  desk_reopen (desk);
  desk_do (desk, AMEND (", 'lost': 3"));
  g_assert_cmpint (desk_unit (desk, "Rifles")->men, ==, 8);
  desk_assert_query (desk, "4", "SELECT count (*) FROM die");
}

static void
test_a_die_typed_wrongly_can_be_put_right (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();

  desk_do (desk, RED_WINS (", 'lost': 2, 'dice': {'survival': [1, 1]}"));
  desk_do (desk, AMEND (", 'lost': 2, 'dice': {'survival': [1, 6]}"));
  desk_do (desk, AMEND (", 'lost': 2, 'deeds': {'shot': 1}"));
  desk_reopen (desk);
  g_assert_cmpint (desk_unit (desk, "Rifles")->men, ==, 9);
  desk_assert_query (desk, "7|0|1\n7|1|1\n8|1|6", "SELECT entry, position, face " SURVIVAL);

  desk_undo (desk);
  desk_undo (desk);
  g_assert_cmpint (desk_unit (desk, "Rifles")->men, ==, 8);
  desk_check (desk);
}

static void
test_later_battles_keep_their_dice (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  const char *later = "SELECT dice FROM effect WHERE entry = 8 AND dice != ''";
  g_autofree char *dice = NULL;

  desk_do (desk, RED_WINS (", 'lost': 2"));
  desk_do (desk, RED_WINS (", 'lost': 6"));
  dice = desk_query (desk, "%s", later);
  desk_reopen (desk);
  desk_do (desk, "'do': 'void', 'entry': 7");
  desk_assert_query (desk, dice, "%s", later);
}

static void
test_undoing_an_amendment_is_no_way_to_roll_again (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  g_autofree char *amended = NULL;

  desk_do (desk, RED_WINS (""));
  desk_do (desk, AMEND (", 'lost': 9"));
  amended = desk_snapshot (desk);

  for (int i = 0; i < 3; i++) {
    desk_undo (desk);
    desk_reopen (desk);
    desk_do (desk, AMEND (", 'lost': 9"));
    desk_assert_snapshot (desk, amended);
  }
  desk_assert_query (desk, "7|9", "SELECT entry, count (*) " SURVIVAL " GROUP BY entry");
}

static void
test_a_refused_amendment_keeps_what_it_rolled (void)
{
  g_autoptr (Desk) desk = new_desk_that_needs_ten_men ();
  g_autofree char *before = desk_snapshot (desk);
  g_autofree char *checksum = NULL;

  desk_refuse (desk, ORBAT_ERROR_DEPENDENTS, AMEND (", 'lost': 9"));
  assert_contains (desk->error->message, "Entry 8");
  desk_assert_snapshot (desk, before);
  desk_assert_query (desk, "9", "SELECT count (*) " SURVIVAL " AND entry = 7");
  checksum = desk_checksum (desk);

  desk_reopen (desk);
  desk_refuse (desk, ORBAT_ERROR_DEPENDENTS, AMEND (", 'lost': 9"));
  desk_preview (desk, AMEND (", 'lost': 9") ", 'cascade': true");
  g_assert_false (desk->change->undecided);
  desk_assert_checksum (desk, checksum);

  desk_do (desk, AMEND (", 'lost': 9") ", 'cascade': true");
  desk_assert_query (desk, "9", "SELECT count (*) " SURVIVAL " AND entry = 7");
  desk_check (desk);
}

static void
test_a_refused_insert_keeps_what_it_rolled (void)
{
  g_autoptr (Desk) desk = new_desk_that_needs_ten_men ();
  g_autofree char *dice = NULL;
  int inserted;

  desk_refuse (desk, ORBAT_ERROR_DEPENDENTS, INSERT (", 'lost': 9"));
  g_assert_cmpint (desk_entry (desk, 9)->kind, ==, ORBAT_ENTRY_ATTEMPT);
  g_assert_cmpint (orbat_document_get_undo_step (desk->document), ==, 8);
  dice = desk_query (desk, "SELECT purpose, face FROM die WHERE entry = 9");
  desk_check (desk);

  /* Neither another step nor a restart in between shakes them off. */
  desk_do (desk, "'do': 'buy-supply', 'force': 'Blue'");
  desk_reopen (desk);
  desk_refuse (desk, ORBAT_ERROR_DEPENDENTS, INSERT (", 'lost': 9"));
  g_assert_cmpint (desk_count_entries (desk), ==, 10);
  inserted = desk_do (desk, INSERT (", 'lost': 9") ", 'cascade': true");
  desk_assert_query (desk, dice, "SELECT purpose, face FROM die WHERE entry = %d", inserted);
  desk_check (desk);
}

static void
test_a_later_refusal_in_the_step_is_no_way_to_roll_again (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();

  desk_do (desk, RED_WINS (""));
  desk_refuse (desk, ORBAT_ERROR_CONDITION, AMEND (", 'lost': 9") "\n" RED_WINS (", 'lost': 10"));
  desk_assert_query (desk, "7|9", "SELECT entry, count (*) " SURVIVAL " GROUP BY entry");
  g_assert_cmpint (desk_unit (desk, "Rifles")->men, ==, 10);
  desk_check (desk);
}

static void
test_nothing_is_rolled_for_a_correction_that_cannot_hold (void)
{
  g_autoptr (Desk) desk = desk_new_with_forces ();
  g_autofree char *checksum = NULL;

  desk_do (desk, RED_WINS (", 'deeds': {'shot': 4}"));
  desk_do (desk, "'do': 'promote', 'force': 'Red', 'unit': 'Rifles'");
  checksum = desk_checksum (desk);
  desk_refuse (desk, ORBAT_ERROR_DEPENDENTS, AMEND (", 'lost': 5"));
  desk_assert_checksum (desk, checksum);
}

static void
test_a_preview_rolls_and_writes_nothing (void)
{
  g_autoptr (Desk) desk = new_desk_that_needs_ten_men ();
  g_autoptr (Desk) twin = new_desk_that_needs_ten_men ();
  g_autofree char *checksum = desk_checksum (desk);
  g_autofree char *dice = NULL;
  const char *const previews[] = { RED_WINS (", 'lost': 9"), AMEND (", 'lost': 9"),
                                   INSERT (", 'lost': 9") };

  for (guint i = 0; i < G_N_ELEMENTS (previews); i++) {
    desk_preview (desk, "%s", previews[i]);
    g_assert_true (desk->change->undecided);
  }
  desk_assert_checksum (desk, checksum);
  g_assert_cmpint (desk_count_entries (desk), ==, 8);

  /* The twin has the same seed, and previewed nothing. */
  desk_do (desk, RED_WINS (", 'lost': 9"));
  desk_do (twin, RED_WINS (", 'lost': 9"));
  dice = desk_query (twin, "SELECT * FROM die");
  desk_assert_query (desk, dice, "SELECT * FROM die");
  desk_check (desk);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/dice", test_recording_again_after_undo_shows_both_sets);
  ADD_TEST ("/dice", test_the_history_knows_which_were_typed);
  ADD_TEST ("/dice", test_an_amendment_uses_the_dice_as_they_fell);
  ADD_TEST ("/dice", test_a_die_typed_wrongly_can_be_put_right);
  ADD_TEST ("/dice", test_later_battles_keep_their_dice);
  ADD_TEST ("/dice", test_undoing_an_amendment_is_no_way_to_roll_again);
  ADD_TEST ("/dice", test_a_refused_amendment_keeps_what_it_rolled);
  ADD_TEST ("/dice", test_a_refused_insert_keeps_what_it_rolled);
  ADD_TEST ("/dice", test_a_later_refusal_in_the_step_is_no_way_to_roll_again);
  ADD_TEST ("/dice", test_nothing_is_rolled_for_a_correction_that_cannot_hold);
  ADD_TEST ("/dice", test_a_preview_rolls_and_writes_nothing);
  return g_test_run ();
}
