/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/dice/chance.h"
#include "core/rules/model/rule-set.h"

/* Table-side procedures: the rolls and look-ups of the add-ons. None needs a campaign.
 * Distances are inches, and bearings degrees clockwise from north. */

typedef enum {
  ORBAT_ADD_ON_AIRBORNE,
  ORBAT_ADD_ON_AMPHIBIOUS,
  ORBAT_ADD_ON_STRAY_SHELLS,
  ORBAT_ADD_ON_GREAT_WAR,
  ORBAT_N_ADD_ONS,
  ORBAT_NO_ADD_ON = ORBAT_N_ADD_ONS,
} OrbatAddOn;

typedef enum {
  ORBAT_INPUT_BEARING, /* The way that a drop or a craft is heading. */
  ORBAT_INPUT_TWIST,
  ORBAT_INPUT_MEN,
  ORBAT_INPUT_CHUTE,
  ORBAT_INPUT_OBSTACLE, /* How far ahead the first solid object is; 0 for none. */
  ORBAT_INPUT_STRUCK,
  ORBAT_INPUT_VEHICLE,
  ORBAT_INPUT_MOVER,
  ORBAT_INPUT_ZONE,
  ORBAT_INPUT_QUALITY,
  ORBAT_INPUT_PINS,
  ORBAT_INPUT_BONUS, /* From an officer nearby. */
  ORBAT_INPUT_NEED,
  ORBAT_INPUT_ARROW, /* Where the order die points; ORBAT_SPIN to leave it to chance. */
  ORBAT_INPUT_BLAST, /* The template's diameter. */
  ORBAT_INPUT_FUBAR,
  ORBAT_INPUT_BOGGED,
  ORBAT_INPUT_SHOTS,
  ORBAT_INPUT_SUPPRESS,
  ORBAT_INPUT_DAMAGE,
  ORBAT_INPUT_EXPOSED, /* Open-topped, and hit by indirect fire. */
  ORBAT_INPUT_ATTACKERS,
  ORBAT_INPUT_ANTI_TANK,
  ORBAT_INPUT_ARMOUR,
  ORBAT_INPUT_ADVANCING,
  ORBAT_INPUT_COUNT,
  ORBAT_INPUT_SCORE, /* What each plain die must reach; 0 to add them up. */
  ORBAT_N_INPUTS
} OrbatInput;

#define ORBAT_SPIN (-1)

enum {
  ORBAT_MOVER_INFANTRY,
  ORBAT_MOVER_ARTILLERY,
  ORBAT_MOVER_VEHICLE,
  ORBAT_MOVER_AMPHIBIOUS,
  ORBAT_MOVER_CRAFT
};
enum {
  ORBAT_ZONE_DEEP,
  ORBAT_ZONE_SHALLOW,
  ORBAT_ZONE_LAND
};
enum {
  ORBAT_DAMAGE_SUPERFICIAL,
  ORBAT_DAMAGE_FULL,
  ORBAT_DAMAGE_MASSIVE
};

typedef struct {
  const char *id;
  int fallback;
  int min;
  int max;
  gboolean flag;
  const char *choices[6]; /* Ends with NULL; none for a number or a flag. */
} OrbatInputInfo;

typedef struct {
  int values[ORBAT_N_INPUTS];
} OrbatInputs;

/* clang-format off */
#define ORBAT_RESULTS(X) \
  X (NONE, NULL) \
  X (CLEAR, "clear") X (STRUCK, "struck") \
  X (OUT, "out") X (STUNNED, "stunned") X (INJURED, "injured") \
  X (BARRED, "barred") X (WADES, "wades") X (SWIMS, "swims") X (MOVES, "moves") X (BEACHES, "beaches") \
  X (SAFE, "safe") X (MUST_REACH_SHALLOWS, "must-reach-shallows") X (MUST_REACH_LAND, "must-reach-land") \
  X (PASSED, "passed") X (FAILED, "failed") \
  X (HIT, "hit") X (MISS, "miss") X (AWFUL_MISS, "awful-miss") X (FUBAR, "fubar") \
  X (NO_PINS, "no-pins") X (ONE_PIN, "one-pin") X (TWO_PINS, "two-pins") \
  X (DISENGAGED, "disengaged") X (CAUGHT, "caught") \
  X (THROUGH, "through") X (BOGGED, "bogged") X (BROKEN_DOWN, "broken-down") \
  X (FIRES, "fires") X (JAMMED, "jammed") \
  X (INTACT, "intact") X (CUT, "cut") \
  X (UNHARMED, "unharmed") X (CREW_STUNNED, "crew-stunned") X (IMMOBILISED, "immobilised") \
  X (ON_FIRE, "on-fire") X (KNOCKED_OUT, "knocked-out") \
  X (FRIENDLY_FIRE, "friendly-fire") X (PANIC, "panic")

typedef enum {
#define X(code, id) ORBAT_RESULT_##code,
  ORBAT_RESULTS (X)
#undef X
  ORBAT_N_RESULTS
} OrbatResult;
/* clang-format on */

#define ORBAT_MAX_THROW_DICE 20
#define ORBAT_MAX_TOTAL (6 * ORBAT_MAX_THROW_DICE)
#define ORBAT_NOT_MEASURED (-1)

typedef struct OrbatProcedure OrbatProcedure;

/* One run of a procedure. */
typedef struct {
  const OrbatProcedure *procedure;
  OrbatInputs inputs;
  OrbatDie dice[ORBAT_MAX_THROW_DICE]; /* In the order rolled. */
  int n_dice;
  OrbatResult result;
  OrbatResult also; /* The lesser result of massive damage, if the vehicle is left to suffer it. */
  int total;        /* Each of these three may be ORBAT_NOT_MEASURED. */
  int distance;
  int bearing;
  int need; /* What the roll was against, or 0. */

  const OrbatRuleSet *rules;
  const int *typed; /* These three are set only while it runs. */
  int n_typed;
  OrbatDice *source;
} OrbatThrow;

struct OrbatProcedure {
  const char *id;
  OrbatAddOn add_on;
  guint inputs; /* A bit (1 << input) for each that it takes. */
  void (*run) (OrbatThrow *self);
};

const OrbatProcedure *orbat_procedures_get (void); /* Ends with an empty one. */
const OrbatProcedure *orbat_procedure_find (const char *id);
const char *orbat_result_to_id (OrbatResult result);

const OrbatInputInfo *orbat_input_get_info (OrbatInput input);
OrbatInputs orbat_inputs_default (void);
gboolean orbat_inputs_parse (OrbatInputs *self, OrbatInput input, const char *text, GError **error);

/* Runs it with the @typed faces, in the order that it rolls, and then with @random ones. Every
 * input must be in its range.  */
OrbatThrow orbat_procedure_throw (const OrbatProcedure *self, const OrbatRuleSet *rules,
                                  const OrbatInputs *inputs, const int *typed, int n_typed,
                                  OrbatRandomDice *random);

gboolean orbat_procedure_is (const OrbatProcedure *self, const char *id);
gboolean orbat_procedure_takes (const OrbatProcedure *self, OrbatInput input);

/* The same throw with other @inputs. Its dice stand, and the @typed ones follow them. */
OrbatThrow orbat_throw_revise (const OrbatThrow *self, const OrbatInputs *inputs, const int *typed,
                               int n_typed, OrbatRandomDice *random);

typedef enum {
  ORBAT_MEASURE_RESULT,
  ORBAT_MEASURE_TOTAL, /* Only where there is no result. */
  ORBAT_MEASURE_DISTANCE,
  ORBAT_N_MEASURES
} OrbatMeasure;

/* From 0 to ORBAT_MAX_TOTAL, or ORBAT_NOT_MEASURED. */
int orbat_throw_measure (const OrbatThrow *self, OrbatMeasure measure);

typedef struct {
  OrbatChance chances[ORBAT_N_MEASURES][ORBAT_MAX_TOTAL + 1];
  int most_dice; /* That any one throw needs. */
} OrbatThrowOdds;

/* Found by running the procedure over every way that its dice can fall, once the first have
 * fallen as @typed. */
void orbat_procedure_get_odds (const OrbatProcedure *self, const OrbatRuleSet *rules,
                               const OrbatInputs *inputs, const int *typed, int n_typed,
                               OrbatThrowOdds *odds);

/* What a firer needs on its next shot at the same unmoved target. The first shot needs 6. */
int orbat_throw_get_next_need (const OrbatThrow *self);

/* The heading, once the opponent has twisted it. */
int orbat_inputs_get_course (const OrbatInputs *self);

/* What a passenger adds to its impact rolls. */
int orbat_inputs_get_impact (const OrbatInputs *self);

/* The inputs for the impact rolls of those aboard a glider that landed so. */
OrbatInputs orbat_throw_get_passenger (const OrbatThrow *self);

/* One unit through a run of throws: a firer ranging in, a passenger getting out of its glider, or
 * a vehicle in the mud. */
typedef struct {
  OrbatInputs inputs; /* For its next throw. */
  int throws;
  int men_lost;
  OrbatResult end; /* Why it throws no more: out, the last man injured, FUBAR or broken down. */
} OrbatTrack;

void orbat_track_follow (OrbatTrack *self, const OrbatThrow *throw);

/* After a move, a new target or a turn out of the mud. Men who were lost stay lost. */
void orbat_track_restart (OrbatTrack *self);

#define ORBAT_GLIDER_LENGTH 12
#define ORBAT_GLIDER_WIDTH 3
#define ORBAT_BASE_SIZE 1.0
#define ORBAT_MARKER_SIZE 0.625 /* An order die. */

typedef struct {
  double x; /* East. */
  double y; /* North. */
} OrbatPoint;

OrbatPoint orbat_point_move (OrbatPoint from, double bearing, double distance);

/* From the aim point: where it came down, and the centre of the stick's model number @index. */
OrbatPoint orbat_throw_get_landing (const OrbatThrow *self);
OrbatPoint orbat_throw_get_jumper (const OrbatThrow *self, int index);
int orbat_throw_get_stick_length (const OrbatThrow *self);
