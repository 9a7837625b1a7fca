/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/app/program.h"

#define rolls(expected, ...) assert_json (succeeds ("roll", "--json", __VA_ARGS__), "$.*", expected)
#define odds(...) succeeds ("odds", "--json", __VA_ARGS__)

static void
test_roll (void)
{
  rolls ("[1,2],3,'Decapitation'", "mission", "--dice", "1,2");
  rolls ("[3,4],'miss',7,225", "scatter", "--need", "6", "--dice", "3,4", "--arrow", "225");
  rolls ("[6],'hit',0,null", "scatter", "--need", "6", "--dice", "6,1,1");
  rolls ("[1,6,6],'fubar',0,null", "scatter", "--need=4", "--dice", "1, 6, 6");
  rolls ("[6,6],12,315", "jump", "--twist", "-45", "--dice", "6,6");
  rolls ("[5,4,3],6,45", "glider", "--chute", "--twist", "+45", "--dice", "5,4,3");
  rolls ("[5],'injured'", "impact", "--chute", "--struck", "--dice", "5");
  rolls ("[4],4,0", "drift", "--dice", "4");
  rolls ("[],'wades'", "water", "--unit", "Infantry", "--zone", "shallow");
  rolls ("[1],'broken-down'", "bog", "--bogged", "--dice", "1");
  rolls ("[2,3],'on-fire','immobilised'", "damage", "--damage", "massive", "--dice", "2,3");
  rolls ("[6,5,6,5],'immobilised',7", "assault", "--attackers", "2", "--advancing", "--anti-tank",
         "--dice", "6,5,6,5");
  rolls ("[2],'friendly-fire'", "fubar", "--dice", "2");
  assert_contains (succeeds ("roll", "scatter", "--dice", "1,6,5", "--arrow", "90"),
                   "Awful miss: 16″ east\n");
}

static void
test_missing_dice_are_rolled (void)
{
  const char *answer = succeeds ("roll", "scatter", "--dice", "3", "--json");

  g_assert_true (g_regex_match_simple (
    "\"dice\":\\[3,[1-6]\\].*\"distance\":[4-9],\"bearing\":\\d+", answer, 0, 0));
}

static void
test_odds (void)
{
  assert_json (odds ("scatter", "--need", "4"), "$.results",
               "{'hit':'1/2','miss':'1/3','awful-miss':'35/216','fubar':'1/216'}");
  assert_json (odds ("scatter", "--need", "2"), "$.*",
               "{'hit':'5/6','miss':'1/6'},{'2':'1/36','3':'1/36','4':'1/36','5':'1/36','6':'1/"
               "36','7':'1/36'}");
  assert_json (odds ("impact"), "$.*", "{'out':'2/3','stunned':'1/3'}");
  assert_json (odds ("mission"), "$.results['7']", "'1/6'");
  assert_json (odds ("glider", "--chute"), "$.distances['0']", "'35/216'");
  assert_json (odds ("glider", "--chute", "--dice", "1,1"), "$.distances", "{'0':'5/6','1':'1/6'}");
  assert_contains (succeeds ("odds", "jam"), "Jammed: 13% (19/144)\n");
}

static void
test_the_impossible_is_refused (void)
{
  assert_contains (is_misused ("roll", "jump", "--twist", "46"), "from -45 to 45");
  assert_contains (is_misused ("odds", "scatter", "--need", "1"), "from 2 to 6");
  assert_contains (is_misused ("roll", "scatter", "--need", "7"), "from 2 to 6");
  assert_contains (is_misused ("roll", "jump", "--dice", "3,7"), "“7”");
  assert_contains (is_misused ("roll", "drift", "--dice", "3,0"), "“0”");
  assert_contains (is_misused ("roll", "jump", "--dice", "three"), "“three”");
  if (program_takes_any_argument ())
    assert_contains (is_misused ("roll", "jump", "--dice", ""), "at least one");
  assert_contains (is_misused ("roll", "jump", "--chute"), "does not take --chute");
  assert_contains (is_misused ("odds", "water", "--zone", "bog"), "deep, shallow, land");
  assert_contains (is_misused ("roll", "over"), "scatter");
}

int
main (int argc, char **argv)
{
  program_init (&argc, &argv);
  g_test_add_func ("/command/table/roll", test_roll);
  g_test_add_func ("/command/table/missing-dice-are-rolled", test_missing_dice_are_rolled);
  g_test_add_func ("/command/table/odds", test_odds);
  g_test_add_func ("/command/table/the-impossible-is-refused", test_the_impossible_is_refused);
  return g_test_run ();
}
