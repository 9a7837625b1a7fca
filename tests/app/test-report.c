/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/app/program.h"

/* From a site that Orbat 1.0 published. Each side claims battle 20, and both give 21 to Blue. */
static const char chat[] =
  "ORBAT-R1 0YNHK71Z XGP72M13 14151617 MVJJF819 752627VR YJDDT4EQ A OVER\n"
  "ORBAT-R1 0YNHK71Z XGP72M13 24251617 MVJJF526 27VRYJD8 193904J1 8 OVER\n"
  "ORBAT-R1 0YNHK71Z XGP72N14 251617MV JJF81975 2627VRYJ D8193GVJ TP1 OVER\n";

static void
test_a_dispute_holds_up_no_other_battle (void)
{
  const ProgramRun *run;

  assert_contains (succeeds ("new", CLUB), CLUB);
  program_applies ("{'do': 'add-force', 'id': 1, 'force': 'Red'}\n"
                   "{'do': 'add-force', 'id': 2, 'force': 'Blue'}\n"
                   "{'do': 'plan-battle', 'id': 20, 'forces': [{'force': 1}, {'force': 2}]}\n"
                   "{'do': 'plan-battle', 'id': 21, 'forces': [{'force': 1}, {'force': 2}]}\n");
  program_write ("chat.txt", chat);

  run =
    program_run ((ProgramSetup){ .status = 1, .in_part = TRUE }, "report", CLUB, "chat.txt", NULL);
  assert_json (run->out, "$.plan", "21");
  assert_json (run->out, "$.winner", "2");
  assert_contains (run->err, "The reports of Red v Blue disagree");

  /* Reports of a battle that is settled are only mentioned. */
  program_applies ("{'do': 'cancel-battle', 'plan': 20}");
  assert_json (succeeds ("report", CLUB, "chat.txt"), "$.plan", "21");
}

int
main (int argc, char **argv)
{
  program_init (&argc, &argv);
  g_test_add_func ("/report/dispute", test_a_dispute_holds_up_no_other_battle);
  return g_test_run ();
}
