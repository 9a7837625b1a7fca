/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/error.h"
#include "core/rules/table/procedure.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define FULL_CIRCLE 360

static const OrbatInputInfo inputs_info[ORBAT_N_INPUTS] = {
  [ORBAT_INPUT_BEARING] = { "bearing", 0, 0, FULL_CIRCLE - 1 },
  [ORBAT_INPUT_TWIST] = { "twist", 0, -45, 45 },
  [ORBAT_INPUT_MEN] = { "men", 10, 1, 30 },
  [ORBAT_INPUT_CHUTE] = { "chute", 0, 0, 1, TRUE },
  [ORBAT_INPUT_OBSTACLE] = { "obstacle", 0, 0, 12 },
  [ORBAT_INPUT_STRUCK] = { "struck", 0, 0, 1, TRUE },
  [ORBAT_INPUT_VEHICLE] = { "vehicle", 0, 0, 1, TRUE },
  [ORBAT_INPUT_MOVER] = { "unit", 0, 0, 4,
                          .choices = { "infantry", "artillery", "vehicle", "amphibious",
                                       "craft" } },
  [ORBAT_INPUT_ZONE] = { "zone", 0, 0, 2, .choices = { "deep", "shallow", "land" } },
  [ORBAT_INPUT_QUALITY] = { "quality", ORBAT_REGULAR, 0, 2,
                            .choices = { "inexperienced", "regular", "veteran" } },
  [ORBAT_INPUT_PINS] = { "pins", 0, 0, 12 },
  [ORBAT_INPUT_BONUS] = { "bonus", 0, 0, 4 },
  [ORBAT_INPUT_NEED] = { "need", 6, 2, 6 },
  [ORBAT_INPUT_ARROW] = { "arrow", ORBAT_SPIN, 0, FULL_CIRCLE - 1 },
  [ORBAT_INPUT_BLAST] = { "blast", 2, 1, 4 },
  [ORBAT_INPUT_FUBAR] = { "fubar", 0, 0, 1, .choices = { "self-hit", "removed" } },
  [ORBAT_INPUT_BOGGED] = { "bogged", 0, 0, 1, TRUE },
  [ORBAT_INPUT_SHOTS] = { "shots", 4, 1, ORBAT_MAX_THROW_DICE },
  [ORBAT_INPUT_SUPPRESS] = { "suppress", 2, 2, 6 },
  [ORBAT_INPUT_DAMAGE] = { "damage", ORBAT_DAMAGE_FULL, 0, 2,
                           .choices = { "superficial", "full", "massive" } },
  [ORBAT_INPUT_EXPOSED] = { "exposed", 0, 0, 1, TRUE },
  [ORBAT_INPUT_ATTACKERS] = { "attackers", 5, 1, 15 },
  [ORBAT_INPUT_ANTI_TANK] = { "anti-tank", 0, 0, 1, TRUE },
  [ORBAT_INPUT_ARMOUR] = { "armour", 7, 6, 11 },
  [ORBAT_INPUT_ADVANCING] = { "advancing", 0, 0, 1, TRUE },
  [ORBAT_INPUT_COUNT] = { "count", 2, 1, ORBAT_MAX_THROW_DICE },
  [ORBAT_INPUT_SCORE] = { "score", 0, 0, 6 },
};

const OrbatProcedure *
orbat_procedure_find (const char *id)
{
  for (const OrbatProcedure *procedure = orbat_procedures_get (); procedure->id; procedure++)
    if (g_str_equal (procedure->id, id))
      return procedure;
  return NULL;
}

const char *
orbat_result_to_id (OrbatResult result)
{
  static const char *const ids[] = {
#define X(code, id) id,
    ORBAT_RESULTS (X)
#undef X
  };

  return ids[result];
}

const OrbatInputInfo *
orbat_input_get_info (OrbatInput input)
{
  return &inputs_info[input];
}

OrbatInputs
orbat_inputs_default (void)
{
  OrbatInputs self;

  for (int i = 0; i < ORBAT_N_INPUTS; i++)
    self.values[i] = inputs_info[i].fallback;
  return self;
}

gboolean
orbat_inputs_parse (OrbatInputs *self, OrbatInput input, const char *text, GError **error)
{
  const OrbatInputInfo *info = &inputs_info[input];

  return orbat_parse_choice (info->id, info->choices, info->min, info->max, text,
                             &self->values[input], error);
}

gboolean
orbat_procedure_is (const OrbatProcedure *self, const char *id)
{
  return g_str_equal (self->id, id);
}

gboolean
orbat_procedure_takes (const OrbatProcedure *self, OrbatInput input)
{
  return (self->inputs & (1U << input)) != 0;
}

static OrbatThrow
run (const OrbatProcedure *self, const OrbatRuleSet *rules, const OrbatInputs *inputs,
     const int *typed, int n_typed, OrbatDice *source)
{
  OrbatThrow throw = { self,
                       *inputs,
                       .total = ORBAT_NOT_MEASURED,
                       .distance = ORBAT_NOT_MEASURED,
                       .bearing = ORBAT_NOT_MEASURED,
                       .rules = rules,
                       .typed = typed,
                       .n_typed = n_typed,
                       .source = source };

  self->run (&throw);
  throw.typed = NULL;
  throw.n_typed = 0;
  throw.source = NULL;
  return throw;
}

OrbatThrow
orbat_procedure_throw (const OrbatProcedure *self, const OrbatRuleSet *rules,
                       const OrbatInputs *inputs, const int *typed, int n_typed,
                       OrbatRandomDice *random)
{
  OrbatInputs spun = *inputs;

  if (spun.values[ORBAT_INPUT_ARROW] == ORBAT_SPIN)
    spun.values[ORBAT_INPUT_ARROW] = orbat_random_dice_pick (random, FULL_CIRCLE);
  return run (self, rules, &spun, typed, n_typed, &random->source);
}

OrbatThrow
orbat_throw_revise (const OrbatThrow *self, const OrbatInputs *inputs, const int *typed,
                    int n_typed, OrbatRandomDice *random)
{
  int faces[ORBAT_MAX_THROW_DICE] = { 0 };
  int n = MIN (self->n_dice + n_typed, ORBAT_MAX_THROW_DICE);
  OrbatThrow revised;

  for (int i = 0; i < n; i++)
    faces[i] = i < self->n_dice ? self->dice[i].face : typed[i - self->n_dice];
  revised = orbat_procedure_throw (self->procedure, self->rules, inputs, faces, n, random);
  for (int i = 0; i < self->n_dice; i++)
    revised.dice[i].typed = self->dice[i].typed;
  return revised;
}

int
orbat_throw_measure (const OrbatThrow *self, OrbatMeasure measure)
{
  if (measure == ORBAT_MEASURE_DISTANCE)
    return self->distance;
  if (measure == ORBAT_MEASURE_TOTAL)
    return self->result ? ORBAT_NOT_MEASURED : self->total;
  return self->result ? (int) self->result : ORBAT_NOT_MEASURED;
}

static void
clear_odds (OrbatThrowOdds *odds)
{
  odds->most_dice = 0;
  for (int measure = 0; measure < ORBAT_N_MEASURES; measure++)
    for (int i = 0; i <= ORBAT_MAX_TOTAL; i++)
      odds->chances[measure][i] = ORBAT_NEVER;
}

static void
walk (const OrbatProcedure *self, const OrbatRuleSet *rules, const OrbatInputs *inputs,
      const int *typed, int n_typed, OrbatThrowOdds *odds)
{
  g_auto (OrbatWalker) walker = { 0 };

  clear_odds (odds);
  orbat_walker_init (&walker);
  do {
    OrbatThrow throw = run (self, rules, inputs, typed, n_typed, &walker.source);

    odds->most_dice = MAX (odds->most_dice, throw.n_dice);
    for (OrbatMeasure measure = 0; measure < ORBAT_N_MEASURES; measure++) {
      int value = orbat_throw_measure (&throw, measure);

      if (value != ORBAT_NOT_MEASURED)
        odds->chances[measure][value] =
          orbat_chance_add (odds->chances[measure][value], walker.chance);
    }
  } while (orbat_walker_advance (&walker));
}

/* Makes @sum the odds of its total and one more die's together. */
static void
add_die (OrbatChance *sum, const OrbatChance *die)
{
  for (int total = ORBAT_MAX_TOTAL; total >= 0; total--) {
    OrbatChance chance = ORBAT_NEVER;

    for (int face = 0; face <= MIN (6, total); face++)
      chance = orbat_chance_add (chance, orbat_chance_multiply (sum[total - face], die[face]));
    sum[total] = chance;
  }
}

/* Twenty plain dice fall too many ways to walk, so each is walked alone. */
static void
walk_singly (const OrbatProcedure *self, const OrbatRuleSet *rules, const OrbatInputs *inputs,
             const int *typed, int n_typed, OrbatThrowOdds *odds)
{
  OrbatInputs single = *inputs;
  OrbatThrowOdds die;

  single.values[ORBAT_INPUT_COUNT] = 1;
  clear_odds (odds);
  odds->most_dice = inputs->values[ORBAT_INPUT_COUNT];
  odds->chances[ORBAT_MEASURE_TOTAL][0] = orbat_chance_new (1, 1);
  for (int i = 0; i < odds->most_dice; i++) {
    walk (self, rules, &single, i < n_typed ? &typed[i] : NULL, i < n_typed, &die);
    add_die (odds->chances[ORBAT_MEASURE_TOTAL], die.chances[ORBAT_MEASURE_TOTAL]);
  }
}

void
orbat_procedure_get_odds (const OrbatProcedure *self, const OrbatRuleSet *rules,
                          const OrbatInputs *inputs, const int *typed, int n_typed,
                          OrbatThrowOdds *odds)
{
  if (orbat_procedure_takes (self, ORBAT_INPUT_COUNT))
    walk_singly (self, rules, inputs, typed, n_typed, odds);
  else
    walk (self, rules, inputs, typed, n_typed, odds);
}

OrbatPoint
orbat_point_move (OrbatPoint from, double bearing, double distance)
{
  double angle = bearing * 2 * G_PI / FULL_CIRCLE;

  return (OrbatPoint){ from.x + distance * sin (angle), from.y + distance * cos (angle) };
}

OrbatPoint
orbat_throw_get_landing (const OrbatThrow *self)
{
  return orbat_point_move ((OrbatPoint){ 0 }, self->bearing, MAX (0, self->distance));
}

/* The men trail back from the marker, an inch apart. */
OrbatPoint
orbat_throw_get_jumper (const OrbatThrow *self, int index)
{
  return orbat_point_move (
    orbat_throw_get_landing (self), self->bearing,
    -((ORBAT_MARKER_SIZE + ORBAT_BASE_SIZE) / 2 + index * (ORBAT_BASE_SIZE + 1)));
}

int
orbat_throw_get_stick_length (const OrbatThrow *self)
{
  return (int) (self->inputs.values[ORBAT_INPUT_MEN] * (ORBAT_BASE_SIZE + 1) - 1);
}
