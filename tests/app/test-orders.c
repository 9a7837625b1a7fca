/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/app/program.h"

static void
test_offers (void)
{
  program_start_club ();
  assert_contains (succeeds ("offers", CLUB, "Süd"), "✗ Promote to Regular (");
  assert_contains (succeeds ("offers", CLUB, "Süd"), "✓ Extra man (+7 points; room for 5)");
  assert_json (succeeds ("offers", CLUB, "Süd", "--json"), "$.offers[1].points", "15");
  assert_json (succeeds ("offers", CLUB, "Süd", "--json"), "$.offers[1].available", "false");
  assert_contains (is_refused ("offers", CLUB, "Nord"), "Nord");
}

static void
test_a_bad_set_holds_up_no_other (void)
{
  const ProgramRun *run;

  program_start_club ();
  program_write ("chat.txt",
                 "Orders for Able\r\nPromote Scouts\r\nOrders for sud\r\nSupply x2\r\n");
  run =
    program_run ((ProgramSetup){ .status = 1, .in_part = TRUE }, "orders", CLUB, "chat.txt", NULL);
  assert_contains (run->out, "Süd: accepted\n• The supply limit rose by 100 to 600");
  assert_contains (run->err, "Line 2, “Promote Scouts”");
  assert_json (program_state (), "$.forces[*].supply_limit", "600,500");
}

static void
test_force_again_and_dry_run (void)
{
  g_autoptr (GBytes) before = NULL;
  const ProgramRun *run;

  program_start_club ();
  program_write ("able.txt", "more supply\n");
  before = program_read (CLUB);
  assert_json (succeeds ("orders", CLUB, "able.txt", "--force", "Able", "--dry-run", "--json"),
               "$.sets[*].accepted", "true");
  assert_unchanged (CLUB, before);

  assert_contains (succeeds ("orders", CLUB, "able.txt", "--force", "Able"), "550");
  run = program_run ((ProgramSetup){ .status = 1, .in_part = TRUE }, "orders", CLUB, "able.txt",
                     "--force", "Able", NULL);
  assert_contains (run->err, "--again");
  assert_contains (succeeds ("orders", CLUB, "able.txt", "--force", "Able", "--again"), "600");

  program_write ("talk.txt", "see you all on Thursday\n");
  assert_contains (is_refused ("orders", CLUB, "talk.txt"), "no orders");
}

int
main (int argc, char **argv)
{
  program_init (&argc, &argv);
  g_test_add_func ("/offers/text-and-json", test_offers);
  g_test_add_func ("/orders/bad-set", test_a_bad_set_holds_up_no_other);
  g_test_add_func ("/orders/options", test_force_again_and_dry_run);
  return g_test_run ();
}
