/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/error.h"
#include "core/rules/procedure.h"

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
  [ORBAT_INPUT_MOVER] = { "unit", 0, 0, 4, .choices = { "infantry", "artillery", "vehicle", "amphibious", "craft" } },
  [ORBAT_INPUT_ZONE] = { "zone", 0, 0, 2, .choices = { "deep", "shallow", "land" } },
  [ORBAT_INPUT_QUALITY] = { "quality", ORBAT_REGULAR, 0, 2, .choices = { "inexperienced", "regular", "veteran" } },
  [ORBAT_INPUT_PINS] = { "pins", 0, 0, 12 },
  [ORBAT_INPUT_NEED] = { "need", 6, 2, 6 },
  [ORBAT_INPUT_ARROW] = { "arrow", ORBAT_SPIN, 0, FULL_CIRCLE - 1 },
  [ORBAT_INPUT_BLAST] = { "blast", 2, 1, 4 },
  [ORBAT_INPUT_FUBAR] = { "fubar", 0, 0, 1, .choices = { "self-hit", "removed" } },
  [ORBAT_INPUT_BOGGED] = { "bogged", 0, 0, 1, TRUE },
  [ORBAT_INPUT_SHOTS] = { "shots", 4, 1, ORBAT_MAX_THROW_DICE },
  [ORBAT_INPUT_SUPPRESS] = { "suppress", 2, 2, 6 },
  [ORBAT_INPUT_COUNT] = { "count", 1, 1, 6 },
};

const OrbatProcedure *orbat_procedure_find (const char *id)
{
  for (const OrbatProcedure *procedure = orbat_procedures_get (); procedure->id; procedure++)
    if (g_str_equal (procedure->id, id)) return procedure;
  return NULL;
}

const char *orbat_result_to_id (OrbatResult result)
{
  static const char *const ids[] = {
#define X(code, id) id,
    ORBAT_RESULTS (X)
#undef X
  };

  return ids[result];
}

const OrbatInputInfo *orbat_input_get_info (OrbatInput input) { return &inputs_info[input]; }

OrbatInputs orbat_inputs_default (void)
{
  OrbatInputs self;

  for (int i = 0; i < ORBAT_N_INPUTS; i++) self.values[i] = inputs_info[i].fallback;
  return self;
}

gboolean orbat_inputs_parse (OrbatInputs *self, OrbatInput input, const char *text, GError **error)
{
  const OrbatInputInfo *info = &inputs_info[input];

  return orbat_parse_choice (info->id, info->choices, info->min, info->max, text, &self->values[input], error);
}

static OrbatThrow run (const OrbatProcedure *self, const OrbatRuleSet *rules, const OrbatInputs *inputs, OrbatDice *source)
{
  OrbatThrow throw = { self, *inputs, .total = ORBAT_NOT_MEASURED, .distance = ORBAT_NOT_MEASURED, .bearing = ORBAT_NOT_MEASURED, .rules = rules, .source = source };

  self->run (&throw);
  throw.source = NULL;
  return throw;
}

typedef struct {
  OrbatDice source;
  const int *typed;
  int n_typed;
  OrbatDice *random;
} TypedFirst;

static void roll_typed_first (OrbatDice *source, OrbatDie *die)
{
  TypedFirst *self = (TypedFirst *) source;

  die->typed = die->index < self->n_typed;
  if (die->typed) die->face = self->typed[die->index];
  else self->random->roll (self->random, die);
}

OrbatThrow orbat_procedure_throw (const OrbatProcedure *self, const OrbatRuleSet *rules, const OrbatInputs *inputs, const int *typed, int n_typed, OrbatRandomDice *random)
{
  TypedFirst dice = { { roll_typed_first }, typed, n_typed, &random->source };
  OrbatInputs spun = *inputs;

  if (spun.values[ORBAT_INPUT_ARROW] == ORBAT_SPIN) spun.values[ORBAT_INPUT_ARROW] = orbat_random_dice_pick (random, FULL_CIRCLE);
  return run (self, rules, &spun, &dice.source);
}

static void add (OrbatChance *table, int index, const OrbatWalker *walker)
{
  if (index != ORBAT_NOT_MEASURED) table[index] = orbat_chance_add (table[index], walker->chance);
}

void orbat_procedure_get_odds (const OrbatProcedure *self, const OrbatRuleSet *rules, const OrbatInputs *inputs, OrbatThrowOdds *odds)
{
  g_auto (OrbatWalker) walker = { 0 };

  for (int i = 0; i < ORBAT_N_RESULTS; i++) odds->results[i] = ORBAT_NEVER;
  for (int i = 0; i <= ORBAT_MAX_TOTAL; i++) odds->totals[i] = odds->distances[i] = ORBAT_NEVER;

  orbat_walker_init (&walker);
  do {
    OrbatThrow throw = run (self, rules, inputs, &walker.source);

    add (odds->results, throw.result ? (int) throw.result : ORBAT_NOT_MEASURED, &walker);
    add (odds->totals, throw.total, &walker);
    add (odds->distances, throw.distance, &walker);
  } while (orbat_walker_advance (&walker));
}

OrbatPoint orbat_point_move (OrbatPoint from, double bearing, double distance)
{
  double angle = bearing * 2 * G_PI / FULL_CIRCLE;

  return (OrbatPoint){ from.x + distance * sin (angle), from.y + distance * cos (angle) };
}

OrbatPoint orbat_throw_get_landing (const OrbatThrow *self) { return orbat_point_move ((OrbatPoint){ 0 }, self->bearing, MAX (0, self->distance)); }

/* The men trail back from the marker, an inch apart. */
OrbatPoint orbat_throw_get_jumper (const OrbatThrow *self, int index)
{
  return orbat_point_move (orbat_throw_get_landing (self), self->bearing, -((ORBAT_MARKER_SIZE + ORBAT_BASE_SIZE) / 2 + index * (ORBAT_BASE_SIZE + 1)));
}

int orbat_throw_get_stick_length (const OrbatThrow *self) { return (int) (self->inputs.values[ORBAT_INPUT_MEN] * (ORBAT_BASE_SIZE + 1) - 1); }
