/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/table/procedure.h"

#define INPUT(name) (self->inputs.values[ORBAT_INPUT_##name])
#define TAKES(name) (1U << ORBAT_INPUT_##name)

static int
d6 (OrbatThrow *self)
{
  OrbatDie *die = &self->dice[self->n_dice];

  *die = (OrbatDie){ .purpose = self->procedure->id, .index = self->n_dice++ };
  die->typed = die->index < self->n_typed;
  if (die->typed)
    die->face = self->typed[die->index];
  else
    self->source->roll (self->source, die);
  return die->face;
}

static int
two_d6 (OrbatThrow *self)
{
  int first = d6 (self);

  return first + d6 (self);
}

/* How many of @n dice show @need or more. */
static int
count_passes (OrbatThrow *self, int n, int need)
{
  int end = self->n_dice + n;
  int passes = 0;

  self->need = need;
  while (self->n_dice < end && (self->n_dice < self->n_typed || !self->source->roll_against))
    d6 (self);
  if (self->n_dice < end)
    self->source->roll_against (self->source, &self->dice[self->n_dice], end - self->n_dice, need);
  self->n_dice = end;

  for (int i = end - n; i < end; i++)
    passes += self->dice[i].face >= need;
  return passes;
}

static void
mission (OrbatThrow *self)
{
  self->total = two_d6 (self);
}

static void
plain_dice (OrbatThrow *self)
{
  if (INPUT (SCORE)) {
    self->total = count_passes (self, INPUT (COUNT), INPUT (SCORE));
    return;
  }

  self->total = 0;
  for (int i = 0; i < INPUT (COUNT); i++)
    self->total += d6 (self);
}

int
orbat_inputs_get_course (const OrbatInputs *self)
{
  return (self->values[ORBAT_INPUT_BEARING] + self->values[ORBAT_INPUT_TWIST] + 360) % 360;
}

static void
combat_jump (OrbatThrow *self)
{
  self->bearing = orbat_inputs_get_course (&self->inputs);
  self->distance = two_d6 (self);
}

/* Ruling: a chute die above the run stops the glider at the aim point, and it stops at the first
 * solid object. */
static void
glider_run (OrbatThrow *self)
{
  combat_jump (self);
  if (INPUT (CHUTE)) {
    int braking = d6 (self);

    self->distance = MAX (0, self->distance - braking);
  }
  if (INPUT (OBSTACLE)) {
    self->result = self->distance >= INPUT (OBSTACLE) ? ORBAT_RESULT_STRUCK : ORBAT_RESULT_CLEAR;
    self->distance = MIN (self->distance, INPUT (OBSTACLE));
  }
}

int
orbat_inputs_get_impact (const OrbatInputs *self)
{
  return self->values[ORBAT_INPUT_CHUTE] + self->values[ORBAT_INPUT_STRUCK];
}

OrbatInputs
orbat_throw_get_passenger (const OrbatThrow *self)
{
  OrbatInputs passenger = self->inputs;

  passenger.values[ORBAT_INPUT_STRUCK] = self->result == ORBAT_RESULT_STRUCK;
  return passenger;
}

/* Ruling: a jeep or tank has no man to lose, and is only stunned. */
static void
glider_impact (OrbatThrow *self)
{
  int score = d6 (self) + orbat_inputs_get_impact (&self->inputs);

  if (score <= 4)
    self->result = ORBAT_RESULT_OUT;
  else
    self->result = score <= 6 || INPUT (VEHICLE) ? ORBAT_RESULT_STUNNED : ORBAT_RESULT_INJURED;
}

static void
drift (OrbatThrow *self)
{
  self->bearing = INPUT (BEARING);
  self->distance = d6 (self);
}

static void
enter_water (OrbatThrow *self)
{
  if (INPUT (ZONE) == ORBAT_ZONE_LAND)
    self->result = INPUT (MOVER) == ORBAT_MOVER_CRAFT ? ORBAT_RESULT_BEACHES : ORBAT_RESULT_MOVES;
  else if (INPUT (MOVER) == ORBAT_MOVER_CRAFT || INPUT (MOVER) == ORBAT_MOVER_AMPHIBIOUS)
    self->result = ORBAT_RESULT_SWIMS;
  else if (INPUT (MOVER) == ORBAT_MOVER_INFANTRY && INPUT (ZONE) == ORBAT_ZONE_SHALLOW)
    self->result = ORBAT_RESULT_WADES;
  else
    self->result = ORBAT_RESULT_BARRED;
}

/* Ruling: an ordinary vehicle fares as a gun does, and neither is saved by reaching the shallows.
 */
static void
forced_dismount (OrbatThrow *self)
{
  enter_water (self);
  if (self->result != ORBAT_RESULT_BARRED)
    self->result = ORBAT_RESULT_SAFE;
  else
    self->result = INPUT (MOVER) == ORBAT_MOVER_INFANTRY ? ORBAT_RESULT_MUST_REACH_SHALLOWS
                                                         : ORBAT_RESULT_MUST_REACH_LAND;
}

static void
order_test (OrbatThrow *self)
{
  self->need = CLAMP (self->rules->morale[INPUT (QUALITY)] + INPUT (BONUS) - INPUT (PINS), 2, 10);
  self->total = two_d6 (self);
  self->result = self->total <= self->need ? ORBAT_RESULT_PASSED : ORBAT_RESULT_FAILED;
}

/* Ruling: a 1 is an awful miss only when 4 or more was needed. */
static void
scatter (OrbatThrow *self)
{
  int roll = d6 (self);
  gboolean awful = roll == 1 && INPUT (NEED) >= 4;
  int stray;

  self->need = INPUT (NEED);
  if (roll >= self->need) {
    self->result = ORBAT_RESULT_HIT;
    return;
  }

  stray = awful ? two_d6 (self) : d6 (self);
  if (stray == 12) {
    self->result = ORBAT_RESULT_FUBAR;
    return;
  }

  self->result = awful ? ORBAT_RESULT_AWFUL_MISS : ORBAT_RESULT_MISS;
  self->distance = self->need - roll + stray;
  self->bearing = INPUT (ARROW);
}

int
orbat_throw_get_next_need (const OrbatThrow *self)
{
  return self->result == ORBAT_RESULT_HIT ? 2 : MAX (2, INPUT (NEED) - 1);
}

static void
air_strike (OrbatThrow *self)
{
  int roll = d6 (self);

  if (roll == 6)
    self->result = ORBAT_RESULT_TWO_PINS;
  else
    self->result = roll >= 4 ? ORBAT_RESULT_ONE_PIN : ORBAT_RESULT_NO_PINS;
}

static void
disengage (OrbatThrow *self)
{
  self->result = count_passes (self, 1, 4) ? ORBAT_RESULT_DISENGAGED : ORBAT_RESULT_CAUGHT;
}

static void
bog (OrbatThrow *self)
{
  if (count_passes (self, 1, 2))
    self->result = ORBAT_RESULT_THROUGH;
  else
    self->result = INPUT (BOGGED) ? ORBAT_RESULT_BROKEN_DOWN : ORBAT_RESULT_BOGGED;
}

static void
jam (OrbatThrow *self)
{
  int ones = INPUT (SHOTS) - count_passes (self, INPUT (SHOTS), 2);

  self->result = ones >= 2 ? ORBAT_RESULT_JAMMED : ORBAT_RESULT_FIRES;
}

static void
wire (OrbatThrow *self)
{
  self->result = count_passes (self, 1, INPUT (SUPPRESS)) ? ORBAT_RESULT_CUT : ORBAT_RESULT_INTACT;
}

/* The table runs from 1 or less to 4 or more, in the order of the results. */
static OrbatResult
roll_damage (OrbatThrow *self, int modifier)
{
  int score = d6 (self) + modifier;

  return ORBAT_RESULT_CREW_STUNNED + CLAMP (score, 1, 4) - 1;
}

/* Ruling: both rolls of massive damage count, so two that immobilise knock the vehicle out. */
static void
damage_vehicle (OrbatThrow *self, int damage, int bonus)
{
  OrbatResult first = roll_damage (self, bonus - (damage == ORBAT_DAMAGE_SUPERFICIAL ? 3 : 0));
  OrbatResult second =
    damage == ORBAT_DAMAGE_MASSIVE ? roll_damage (self, bonus) : ORBAT_RESULT_NONE;

  self->result = MAX (first, second);
  if (first == ORBAT_RESULT_IMMOBILISED && second == first)
    self->result = ORBAT_RESULT_KNOCKED_OUT;
  if (self->result != ORBAT_RESULT_KNOCKED_OUT)
    self->also = MIN (first, second);
}

static void
vehicle_damage (OrbatThrow *self)
{
  damage_vehicle (self, INPUT (DAMAGE), INPUT (EXPOSED));
}

/* Ruling: with no hit there is no roll for damage. A damage value of 6 is a soft-skin's. */
static void
vehicle_assault (OrbatThrow *self)
{
  int hits = count_passes (self, INPUT (ATTACKERS), INPUT (ADVANCING) ? 6 : 4);
  int margin;

  self->result = hits && INPUT (ARMOUR) == 6 ? ORBAT_RESULT_KNOCKED_OUT : ORBAT_RESULT_UNHARMED;
  if (!hits || INPUT (ARMOUR) == 6)
    return;

  self->total = hits + d6 (self);
  margin = self->total - INPUT (ARMOUR);
  if (margin > 0 && INPUT (ANTI_TANK))
    damage_vehicle (self, margin >= 3 ? ORBAT_DAMAGE_MASSIVE : ORBAT_DAMAGE_FULL, 0);
  else if (margin >= 0)
    damage_vehicle (self, ORBAT_DAMAGE_SUPERFICIAL, 0);
}

static void
order_fubar (OrbatThrow *self)
{
  self->result = d6 (self) <= 2 ? ORBAT_RESULT_FRIENDLY_FIRE : ORBAT_RESULT_PANIC;
}

void
orbat_track_follow (OrbatTrack *self, const OrbatThrow *throw)
{
  int *next = self->inputs.values;
  OrbatResult result = throw->result;
  gboolean last_man = result == ORBAT_RESULT_INJURED && next[ORBAT_INPUT_MEN] == 1;
  gboolean removed =
    result == ORBAT_RESULT_FUBAR && throw->inputs.values[ORBAT_INPUT_FUBAR] == ORBAT_FUBAR_REMOVED;

  self->throws++;
  self->men_lost += result == ORBAT_RESULT_INJURED;
  next[ORBAT_INPUT_MEN] -= result == ORBAT_RESULT_INJURED && !last_man;
  next[ORBAT_INPUT_BOGGED] = result == ORBAT_RESULT_BOGGED;
  if (orbat_procedure_takes (throw->procedure, ORBAT_INPUT_NEED))
    next[ORBAT_INPUT_NEED] = orbat_throw_get_next_need (throw);
  if (last_man || removed || result == ORBAT_RESULT_OUT || result == ORBAT_RESULT_BROKEN_DOWN)
    self->end = result;
}

void
orbat_track_restart (OrbatTrack *self)
{
  self->inputs.values[ORBAT_INPUT_NEED] = orbat_input_get_info (ORBAT_INPUT_NEED)->fallback;
  self->inputs.values[ORBAT_INPUT_BOGGED] = FALSE;
  self->throws = 0;
  self->end = ORBAT_RESULT_NONE;
}

const OrbatProcedure *
orbat_procedures_get (void)
{
  static const OrbatProcedure procedures[] = {
    { "scatter", ORBAT_ADD_ON_STRAY_SHELLS,
      TAKES (NEED) | TAKES (ARROW) | TAKES (BLAST) | TAKES (FUBAR), scatter },
    { "jump", ORBAT_ADD_ON_AIRBORNE, TAKES (BEARING) | TAKES (TWIST) | TAKES (MEN), combat_jump },
    { "glider", ORBAT_ADD_ON_AIRBORNE,
      TAKES (BEARING) | TAKES (TWIST) | TAKES (CHUTE) | TAKES (OBSTACLE), glider_run },
    { "impact", ORBAT_ADD_ON_AIRBORNE,
      TAKES (CHUTE) | TAKES (STRUCK) | TAKES (VEHICLE) | TAKES (MEN), glider_impact },
    { "drift", ORBAT_ADD_ON_AMPHIBIOUS, TAKES (BEARING), drift },
    { "water", ORBAT_ADD_ON_AMPHIBIOUS, TAKES (MOVER) | TAKES (ZONE), enter_water },
    { "dismount", ORBAT_ADD_ON_AMPHIBIOUS, TAKES (MOVER) | TAKES (ZONE), forced_dismount },
    { "air-strike", ORBAT_ADD_ON_GREAT_WAR, 0, air_strike },
    { "disengage", ORBAT_ADD_ON_GREAT_WAR, 0, disengage },
    { "bog", ORBAT_ADD_ON_GREAT_WAR, TAKES (BOGGED), bog },
    { "jam", ORBAT_ADD_ON_GREAT_WAR, TAKES (SHOTS), jam },
    { "wire", ORBAT_ADD_ON_GREAT_WAR, TAKES (SUPPRESS), wire },
    { "damage", ORBAT_ADD_ON_GREAT_WAR, TAKES (DAMAGE) | TAKES (EXPOSED), vehicle_damage },
    { "assault", ORBAT_ADD_ON_GREAT_WAR,
      TAKES (ATTACKERS) | TAKES (ANTI_TANK) | TAKES (ARMOUR) | TAKES (ADVANCING), vehicle_assault },
    { "fubar", ORBAT_ADD_ON_GREAT_WAR, 0, order_fubar },
    { "mission", ORBAT_NO_ADD_ON, 0, mission },
    { "order-test", ORBAT_NO_ADD_ON, TAKES (QUALITY) | TAKES (PINS) | TAKES (BONUS), order_test },
    { "dice", ORBAT_NO_ADD_ON, TAKES (COUNT) | TAKES (SCORE), plain_dice },
    { NULL },
  };

  return procedures;
}
