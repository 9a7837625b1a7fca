/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>

#include "core/lists/rule-set-reader.h"
#include "core/words/words-season.h"
#include "core/words/words-table.h"

/* A roll is written as its id and its inputs, "scatter need=4", and its dice as "123". */

static OrbatRuleSet *rules;
static OrbatRandomDice random_dice;

static const OrbatProcedure *
parse (const char *roll, OrbatInputs *inputs)
{
  g_auto (GStrv) words = g_strsplit_set (roll, " =", -1);

  *inputs = orbat_inputs_default ();
  for (guint i = 1; words[i]; i += 2) {
    OrbatInput input = 0;

    while (!g_str_equal (orbat_input_get_info (input)->id, words[i]))
      input++;
    g_assert_true (orbat_inputs_parse (inputs, input, words[i + 1], NULL));
  }
  return orbat_procedure_find (words[0]);
}

static OrbatThrow
throw_with (const OrbatProcedure *procedure, const OrbatInputs *inputs, const char *dice)
{
  int faces[ORBAT_MAX_THROW_DICE] = { 0 };
  int n = 0;
  OrbatThrow throw;

  for (; dice[n]; n++)
    faces[n] = dice[n] - '0';
  throw = orbat_procedure_throw (procedure, rules, inputs, faces, n, &random_dice);
  g_assert_cmpint (throw.n_dice, ==, n);
  return throw;
}

static OrbatThrow
roll (const char *what, const char *dice)
{
  OrbatInputs inputs;
  const OrbatProcedure *procedure = parse (what, &inputs);

  return throw_with (procedure, &inputs, dice);
}

/* The chances of one measure. Valid until the next call. */
G_GNUC_PRINTF (2, 3)
static const OrbatChance *
odds (OrbatMeasure measure, const char *format, ...)
{
  static OrbatThrowOdds all;
  g_autofree char *what = NULL;
  const OrbatProcedure *procedure;
  OrbatInputs inputs;
  va_list values;

  va_start (values, format);
  what = g_strdup_vprintf (format, values);
  va_end (values);
  procedure = parse (what, &inputs);
  orbat_procedure_get_odds (procedure, rules, &inputs, NULL, 0, &all);
  return all.chances[measure];
}

#define chance_of(result, ...) odds (ORBAT_MEASURE_RESULT, __VA_ARGS__)[ORBAT_RESULT_##result]

#define assert_chance(chance, expected)                                                            \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *fraction = orbat_chance_to_fraction (chance);                                 \
    g_assert_cmpstr (fraction, ==, expected);                                                      \
  }                                                                                                \
  G_STMT_END

/* @counts are out of @out_of, from @first up. Nothing else may have a chance. */
static void
assert_counts (const OrbatChance *chances, int first, guint64 out_of, const char *counts)
{
  g_auto (GStrv) words = g_strsplit (counts, ",", -1);
  int n = (int) g_strv_length (words);

  for (int i = 0; i <= ORBAT_MAX_TOTAL; i++) {
    guint64 count = i >= first && i < first + n ? g_ascii_strtoull (words[i - first], NULL, 10) : 0;

    g_assert_cmpuint (chances[i].numerator * out_of, ==, count * chances[i].denominator);
  }
}

static double
mean (const OrbatChance *chances)
{
  double sum = 0, weight = 0;

  for (int i = 0; i <= ORBAT_MAX_TOTAL; i++) {
    sum += i * chances[i].value;
    weight += chances[i].value;
  }
  return sum / weight;
}

static void
assert_point (OrbatPoint point, double x, double y)
{
  g_assert_cmpfloat (hypot (point.x - x, point.y - y), <, 0.001);
}

static void
test_worked_examples (void)
{
  static const struct {
    const char *roll, *dice, *headline;
  } examples[] = {
    { "jump bearing=90", "34", "7″ east" },
    { "jump twist=-45", "11", "2″ north-west" },
    { "glider", "54", "9″ north" },
    { "glider chute=1", "543", "6″ north" },
    { "glider chute=1", "116", "On the aim point" },
    { "glider obstacle=7", "54", "Crash: 7″ north" },
    { "glider obstacle=7 chute=1", "543", "Clear: 6″ north" },
    { "impact", "4", "Out" },
    { "impact chute=1", "4", "Stunned" },
    { "impact", "6", "Stunned" },
    { "impact struck=1", "6", "Injured" },
    { "impact chute=1 struck=1", "2", "Out" },
    { "impact chute=1 struck=1", "5", "Injured" },
    { "impact chute=1 struck=1 vehicle=1", "6", "Stunned" },
    { "scatter arrow=0", "41", "Miss: 3″ north" },
    { "scatter arrow=225", "34", "Miss: 7″ south-west" },
    { "scatter need=5 arrow=315", "42", "Miss: 3″ north-west" },
    { "scatter need=4 arrow=22", "123", "Awful miss: 8″ north" },
    { "scatter arrow=23", "165", "Awful miss: 16″ north-east" },
    { "scatter", "166", "FUBAR" },
    { "scatter need=3 arrow=359", "16", "Miss: 8″ north" },
    { "scatter need=2 arrow=180", "11", "Miss: 2″ south" },
    { "scatter need=4", "4", "Hit" },
    { "drift bearing=270", "5", "5″ west" },
    { "order-test pins=1", "44", "Passed" },
    { "order-test pins=1", "45", "Failed" },
    { "order-test pins=12", "11", "Passed" },
    { "order-test pins=2 bonus=2", "45", "Passed" },
    { "order-test quality=veteran bonus=4", "56", "Failed" },
    { "air-strike", "3", "No pins" },
    { "air-strike", "4", "One pin" },
    { "air-strike", "6", "Two pins" },
    { "disengage", "3", "Caught" },
    { "disengage", "4", "Disengaged" },
    { "jam", "1236", "No jam" },
    { "jam", "1631", "Jammed" },
    { "wire suppress=4", "3", "Wire holds" },
    { "wire suppress=4", "4", "Wire cut" },
    { "damage", "1", "Crew stunned" },
    { "damage", "2", "Immobilised" },
    { "damage", "3", "On fire" },
    { "damage", "4", "Knocked out" },
    { "damage exposed=1", "3", "Knocked out" },
    { "damage damage=superficial", "4", "Crew stunned" },
    { "damage damage=superficial", "6", "On fire" },
    { "damage damage=massive", "13", "On fire" },
    { "damage damage=massive", "22", "Knocked out" },
    { "assault attackers=2", "33", "Unharmed" },
    { "assault attackers=2 armour=6", "34", "Knocked out" },
    { "assault attackers=2 armour=6 advancing=1", "55", "Unharmed" },
    { "assault attackers=2 anti-tank=1", "444", "Unharmed" },
    { "assault attackers=2 anti-tank=1", "4455", "Immobilised" },
    { "assault attackers=2 anti-tank=1", "4464", "Knocked out" },
    { "assault attackers=2", "4464", "Crew stunned" },
    { "assault attackers=3 anti-tank=1", "44461", "Crew stunned" },
    { "assault attackers=4 anti-tank=1", "4444613", "On fire" },
    { "fubar", "2", "Friendly fire" },
    { "fubar", "3", "Panic" },
    { "mission", "11", "2 · Control the Flanks" },
    { "dice count=3", "261", "9" },
    { "dice count=4 score=4", "3461", "2 of 4" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++) {
    OrbatThrow throw = roll (examples[i].roll, examples[i].dice);
    g_autofree char *headline = orbat_throw_describe_headline (&throw);

    g_assert_cmpstr (headline, ==, examples[i].headline);
  }
}

static void
test_positions (void)
{
  OrbatThrow throw = roll ("jump bearing=90", "34");

  assert_point (orbat_throw_get_landing (&throw), 7, 0);
  assert_point (orbat_throw_get_jumper (&throw, 0), 7 - 0.3125 - 0.5, 0);
  assert_point (orbat_throw_get_jumper (&throw, 9), 7 - 0.3125 - 18.5, 0);
  g_assert_cmpint (orbat_throw_get_stick_length (&throw), ==, 19);

  throw = roll ("jump twist=45", "66");
  assert_point (orbat_throw_get_landing (&throw), 8.485, 8.485);
  throw = roll ("scatter arrow=225", "34");
  assert_point (orbat_throw_get_landing (&throw), -4.950, -4.950);
  throw = roll ("scatter need=5 arrow=315", "42");
  assert_point (orbat_throw_get_landing (&throw), -2.121, 2.121);
}

static void
test_the_chute_is_chosen_after_the_run (void)
{
  OrbatThrow run = roll ("glider obstacle=7", "54");
  OrbatInputs inputs = orbat_throw_get_passenger (&run);
  OrbatThrow braked;

  g_assert_cmpint (orbat_inputs_get_impact (&inputs), ==, 1);
  inputs = run.inputs;
  inputs.values[ORBAT_INPUT_CHUTE] = TRUE;
  for (int face = 1; face <= 6; face++) {
    OrbatInputs passenger;

    braked = orbat_throw_revise (&run, &inputs, &face, 1, &random_dice);
    passenger = orbat_throw_get_passenger (&braked);
    g_assert_cmpint (braked.distance, ==, MIN (7, 9 - face));
    g_assert_cmpint (orbat_inputs_get_impact (&passenger), ==, face <= 2 ? 2 : 1);
  }
}

static void
test_water (void)
{
  static const char *const units[][7] = {
    /* Entering deep water, the shallows and land; then dismounting in each. */
    { "infantry", "barred", "wades", "moves", "must-reach-shallows", "safe", "safe" },
    { "artillery", "barred", "barred", "moves", "must-reach-land", "must-reach-land", "safe" },
    { "vehicle", "barred", "barred", "moves", "must-reach-land", "must-reach-land", "safe" },
    { "amphibious", "swims", "swims", "moves", "safe", "safe", "safe" },
    { "craft", "swims", "swims", "beaches", "safe", "safe", "safe" },
  };
  static const char *const zones[] = { "deep", "shallow", "land" };

  for (guint unit = 0; unit < G_N_ELEMENTS (units); unit++)
    for (int i = 0; i < 6; i++) {
      g_autofree char *what = g_strdup_printf ("%s unit=%s zone=%s", i < 3 ? "water" : "dismount",
                                               units[unit][0], zones[i % 3]);

      g_assert_cmpstr (orbat_result_to_id (roll (what, "").result), ==, units[unit][i + 1]);
    }
}

static void
test_airborne_odds (void)
{
  static const char *const impacts[][4] = {
    { "impact", "2/3", "1/3", "0/1" },
    { "impact chute=1", "1/2", "1/3", "1/6" },
    { "impact chute=1 struck=1", "1/3", "1/3", "1/3" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (impacts); i++) {
    assert_chance (chance_of (OUT, "%s", impacts[i][0]), impacts[i][1]);
    assert_chance (chance_of (STUNNED, "%s", impacts[i][0]), impacts[i][2]);
    assert_chance (chance_of (INJURED, "%s", impacts[i][0]), impacts[i][3]);
  }
  assert_counts (odds (ORBAT_MEASURE_DISTANCE, "jump"), 2, 36, "1,2,3,4,5,6,5,4,3,2,1");
  assert_counts (odds (ORBAT_MEASURE_DISTANCE, "glider"), 2, 36, "1,2,3,4,5,6,5,4,3,2,1");
  assert_counts (odds (ORBAT_MEASURE_DISTANCE, "glider chute=1"), 0, 216,
                 "35,21,25,27,27,25,21,15,10,6,3,1");
  g_assert_cmpfloat_with_epsilon (mean (odds (ORBAT_MEASURE_DISTANCE, "glider chute=1")),
                                  791.0 / 216, 1e-9);
  assert_chance (chance_of (STRUCK, "glider obstacle=7"), "7/12");
  assert_chance (chance_of (STRUCK, "glider obstacle=7 chute=1"), "35/216");
}

static void
test_amphibious_odds (void)
{
  static const char *const tests[][5] = {
    { "inexperienced", "13/18", "7/12", "5/12", "5/18" },
    { "regular", "5/6", "13/18", "7/12", "5/12" },
    { "veteran", "11/12", "5/6", "13/18", "7/12" },
  };

  assert_counts (odds (ORBAT_MEASURE_DISTANCE, "drift"), 1, 6, "1,1,1,1,1,1");
  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    for (int pins = 0; pins < 4; pins++)
      assert_chance (chance_of (PASSED, "order-test quality=%s pins=%d", tests[i][0], pins),
                     tests[i][pins + 1]);
}

static void
test_scatter_odds (void)
{
  static const struct {
    const char *hit, *miss, *distances;
    double mean;
  } needs[] = {
    [6] = { "1/6", "2/3", "6,12,18,24,24,25,20,15,10,5,6,5,4,3,2", 1279.0 / 179 },
    [5] = { "1/3", "1/2", "6,12,18,18,19,20,15,10,5,6,5,4,3,2", 974.0 / 143 },
    [4] = { "1/2", "1/3", "6,12,12,13,14,15,10,5,6,5,4,3,2", 705.0 / 107 },
    [3] = { "2/3", "1/3", "6,12,12,12,12,12,6", 5 },
    [2] = { "5/6", "1/6", "6,6,6,6,6,6", 4.5 },
  };

  for (int need = 2; need <= 6; need++) {
    assert_chance (chance_of (HIT, "scatter need=%d", need), needs[need].hit);
    assert_chance (chance_of (MISS, "scatter need=%d", need), needs[need].miss);
    assert_chance (chance_of (AWFUL_MISS, "scatter need=%d", need), need >= 4 ? "35/216" : "0/1");
    assert_chance (chance_of (FUBAR, "scatter need=%d", need), need >= 4 ? "1/216" : "0/1");
    assert_counts (odds (ORBAT_MEASURE_DISTANCE, "scatter need=%d", need), 2, 216,
                   needs[need].distances);
    g_assert_cmpfloat_with_epsilon (mean (odds (ORBAT_MEASURE_DISTANCE, "scatter need=%d", need)),
                                    needs[need].mean, 1e-9);
  }
}

static void
test_great_war_odds (void)
{
  assert_chance (chance_of (JAMMED, "jam shots=1"), "0/1");
  assert_chance (chance_of (JAMMED, "jam shots=4"), "19/144");
  assert_chance (chance_of (JAMMED, "jam shots=5"), "763/3888");
  /* 1 - (5^20 + 20 * 5^19) / 6^20 */
  assert_chance (chance_of (JAMMED, "jam shots=20"), "3179321281859851/3656158440062976");
  assert_chance (chance_of (DISENGAGED, "disengage"), "1/2");
  assert_chance (chance_of (BOGGED, "bog"), "1/6");
  assert_chance (chance_of (BROKEN_DOWN, "bog bogged=1"), "1/6");
  assert_chance (chance_of (NO_PINS, "air-strike"), "1/2");
  assert_chance (chance_of (ONE_PIN, "air-strike"), "1/3");
  assert_chance (chance_of (TWO_PINS, "air-strike"), "1/6");
  assert_chance (chance_of (FRIENDLY_FIRE, "fubar"), "1/3");
}

/* The counts run from unharmed through stunned, immobilised and on fire to knocked out. */
static void
test_vehicle_odds (void)
{
  static const struct {
    const char *roll;
    int out_of;
    const char *counts;
  } cases[] = {
    { "damage", 6, "0,1,1,1,3" },
    { "damage exposed=1", 6, "0,0,1,1,4" },
    { "damage damage=superficial", 6, "0,4,1,1,0" },
    { "damage damage=superficial exposed=1", 6, "0,3,1,1,1" },
    /* 27 pairs hold a 4 or more, and one is two 2s. */
    { "damage damage=massive", 36, "0,1,2,5,28" },
    /* One man must hit (1/2) and roll a 6 (1/6), for superficial damage. */
    { "assault attackers=1", 72, "66,4,1,1,0" },
    /* Superficial: one hit and a 6 (2/24), or two and a 5 (1/24). Full: two and a 6 (1/24). */
    { "assault attackers=2 anti-tank=1", 144, "120,13,4,4,3" },
    { "assault attackers=2 armour=6 advancing=1", 36, "25,0,0,0,11" },
  };
  OrbatThrow massive = roll ("damage damage=massive", "23");
  g_autofree char *both = orbat_throw_describe (&massive);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_counts (odds (ORBAT_MEASURE_RESULT, "%s", cases[i].roll), ORBAT_RESULT_UNHARMED,
                   cases[i].out_of, cases[i].counts);
  g_assert_nonnull (strstr (both, "checks its morale"));
  g_assert_nonnull (strstr (both, "never moves again"));
}

/* Drift over several orders is a sum of plain dice. */
static void
test_plain_odds (void)
{
  static const char *const at_least[][2] = {
    { "1/6", "0/1" }, { "13/18", "1/36" }, { "103/108", "3/8" }, { "1291/1296", "493/648" }
  };

  for (int count = 1; count <= 4; count++)
    for (int feet = 0; feet < 2; feet++) {
      const OrbatChance *totals = odds (ORBAT_MEASURE_TOTAL, "dice count=%d", count);
      OrbatChance sum = ORBAT_NEVER;

      for (int total = feet ? 12 : 6; total <= ORBAT_MAX_TOTAL; total++)
        sum = orbat_chance_add (sum, totals[total]);
      assert_chance (sum, at_least[count - 1][feet]);
    }
  assert_counts (odds (ORBAT_MEASURE_TOTAL, "mission"), 2, 36, "1,2,3,4,5,6,5,4,3,2,1");
  assert_counts (odds (ORBAT_MEASURE_TOTAL, "dice count=3 score=5"), 0, 27, "8,12,6,1");
  assert_chance (odds (ORBAT_MEASURE_TOTAL, "dice count=20")[120], "1/3656158440062976");
}

static void
test_odds_given_some_dice (void)
{
  OrbatInputs inputs = orbat_inputs_default ();
  OrbatThrowOdds given;

  orbat_procedure_get_odds (orbat_procedure_find ("jam"), rules, &inputs, (int[]){ 1, 5 }, 2,
                            &given);
  assert_chance (given.chances[ORBAT_MEASURE_RESULT][ORBAT_RESULT_JAMMED], "11/36");
  orbat_procedure_get_odds (orbat_procedure_find ("dice"), rules, &inputs, (int[]){ 5 }, 1, &given);
  assert_counts (given.chances[ORBAT_MEASURE_TOTAL], 6, 6, "1,1,1,1,1,1");
  orbat_procedure_get_odds (orbat_procedure_find ("scatter"), rules, &inputs, (int[]){ 3 }, 1,
                            &given);
  g_assert_cmpint (given.most_dice, ==, 2);
}

/* The chance that @wanted comes up within so many @throws of a unit that is followed. */
static OrbatChance
chance_within (const OrbatProcedure *procedure, const OrbatTrack *track, int throws,
               OrbatResult wanted, OrbatResult stop)
{
  OrbatChance sum = ORBAT_NEVER;
  OrbatThrowOdds all;

  if (throws == 0 || track->end)
    return sum;

  orbat_procedure_get_odds (procedure, rules, &track->inputs, NULL, 0, &all);
  for (OrbatResult result = 1; result < ORBAT_N_RESULTS; result++) {
    OrbatChance chance = all.chances[ORBAT_MEASURE_RESULT][result];
    OrbatTrack next = *track;

    if (!chance.numerator || result == stop)
      continue;
    orbat_track_follow (&next, &(OrbatThrow){ procedure, track->inputs, .result = result });
    if (result != wanted)
      chance =
        orbat_chance_multiply (chance, chance_within (procedure, &next, throws - 1, wanted, stop));
    sum = orbat_chance_add (sum, chance);
  }
  return sum;
}

static void
test_odds_over_several_turns (void)
{
  static const struct {
    const char *roll;
    OrbatResult wanted;
    const char *within[6];
  } runs[] = {
    { "scatter", ORBAT_RESULT_HIT, { "1/6", "4/9", "13/18", "49/54", "319/324" } },
    { "scatter fubar=removed",
      ORBAT_RESULT_HIT,
      { "1/6", "287/648", "66925/93312", "13580729/15116544", "176663143/181398528" } },
    { "impact", ORBAT_RESULT_OUT, { "2/3", "8/9", "26/27" } },
    { "impact chute=1", ORBAT_RESULT_OUT, { "1/2", "3/4", "7/8" } },
    { "impact chute=1 struck=1", ORBAT_RESULT_OUT, { "1/3", "5/9", "19/27" } },
    { "bog", ORBAT_RESULT_BROKEN_DOWN, { "0/1", "1/36" } },
  };
  OrbatTrack track = { 0 };
  const OrbatProcedure *procedure;

  for (guint i = 0; i < G_N_ELEMENTS (runs); i++) {
    procedure = parse (runs[i].roll, &track.inputs);
    for (int n = 0; runs[i].within[n]; n++)
      assert_chance (chance_within (procedure, &track, n + 1, runs[i].wanted, 0),
                     runs[i].within[n]);
  }

  procedure = parse ("scatter", &track.inputs);
  assert_chance (chance_within (procedure, &track, 5, ORBAT_RESULT_FUBAR, ORBAT_RESULT_HIT),
                 "110917/10077696");
}

static void
follow (OrbatTrack *track, const OrbatProcedure *procedure, const char *dice, const char *expected)
{
  OrbatThrow throw = throw_with (procedure, &track->inputs, dice);
  g_autofree char *state = NULL;

  orbat_track_follow (track, &throw);
  state = orbat_track_describe (track, procedure);
  g_assert_cmpstr (state, ==, expected);
}

static void
test_units_are_followed (void)
{
  OrbatTrack firer = { 0 }, team = { 0 }, tank = { 0 };
  const OrbatProcedure *scatter = parse ("scatter", &firer.inputs);
  const OrbatProcedure *impact = parse ("impact chute=1 men=2", &team.inputs);
  const OrbatProcedure *bog = parse ("bog", &tank.inputs);

  follow (&firer, scatter, "34", "Shot 2 needs 5+");
  follow (&firer, scatter, "123", "Shot 3 needs 4+");
  follow (&firer, scatter, "4", "Shot 4 needs 2+");
  follow (&firer, scatter, "11", "Shot 5 needs 2+");
  orbat_track_restart (&firer);
  follow (&firer, scatter, "166", "Shot 2 needs 5+");

  follow (&team, impact, "6", "1 man aboard; roll 2 is at +1");
  follow (&team, impact, "5", "1 man aboard; roll 3 is at +1");
  follow (&team, impact, "6", "Lost in the glider");

  follow (&tank, bog, "1", "Bogged down last turn");
  follow (&tank, bog, "2", "Running");
  follow (&tank, bog, "1", "Bogged down last turn");
  follow (&tank, bog, "1", "Broken down");
}

static void
test_any_throw_is_possible_and_has_words (void)
{
  for (const OrbatProcedure *procedure = orbat_procedures_get (); procedure->id; procedure++)
    for (int round = 0; round < 40; round++) {
      OrbatInputs inputs;
      OrbatThrowOdds all;
      OrbatThrow throw;
      g_autofree char *sentence = NULL;

      for (OrbatInput input = 0; input < ORBAT_N_INPUTS; input++) {
        const OrbatInputInfo *info = orbat_input_get_info (input);

        inputs.values[input] =
          info->min + orbat_random_dice_pick (&random_dice, info->max - info->min + 1);
      }
      throw = orbat_procedure_throw (procedure, rules, &inputs, NULL, 0, &random_dice);
      orbat_procedure_get_odds (procedure, rules, &inputs, NULL, 0, &all);
      for (OrbatMeasure measure = 0; measure < ORBAT_N_MEASURES; measure++)
        if (orbat_throw_measure (&throw, measure) != ORBAT_NOT_MEASURED)
          g_assert_cmpuint (all.chances[measure][orbat_throw_measure (&throw, measure)].numerator,
                            >, 0);
      sentence = orbat_throw_describe (&throw);
      g_assert_true (g_str_has_suffix (sentence, "."));
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (OrbatRuleSet) built_in = orbat_rule_set_read (orbat_rule_set_get_built_in (), NULL);

  rules = built_in;
  orbat_random_dice_init (&random_dice, 1944);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/procedures/worked-examples", test_worked_examples);
  g_test_add_func ("/procedures/positions", test_positions);
  g_test_add_func ("/procedures/the-chute-is-chosen-after-the-run",
                   test_the_chute_is_chosen_after_the_run);
  g_test_add_func ("/procedures/water", test_water);
  g_test_add_func ("/procedures/airborne-odds", test_airborne_odds);
  g_test_add_func ("/procedures/amphibious-odds", test_amphibious_odds);
  g_test_add_func ("/procedures/scatter-odds", test_scatter_odds);
  g_test_add_func ("/procedures/great-war-odds", test_great_war_odds);
  g_test_add_func ("/procedures/vehicle-odds", test_vehicle_odds);
  g_test_add_func ("/procedures/plain-odds", test_plain_odds);
  g_test_add_func ("/procedures/odds-given-some-dice", test_odds_given_some_dice);
  g_test_add_func ("/procedures/odds-over-several-turns", test_odds_over_several_turns);
  g_test_add_func ("/procedures/units-are-followed", test_units_are_followed);
  g_test_add_func ("/procedures/any-throw-is-possible-and-has-words",
                   test_any_throw_is_possible_and_has_words);
  return g_test_run ();
}
