/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The commands for the table: roll and odds. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/lists/rule-set-reader.h"
#include "core/words/words-season.h"
#include "core/words/words-table.h"

static gboolean json;
static char *dice_text;
static char *texts[ORBAT_N_INPUTS];
static gboolean flags[ORBAT_N_INPUTS];

typedef struct {
  const OrbatProcedure *procedure;
  OrbatInputs inputs;
  int faces[ORBAT_MAX_THROW_DICE];
  int n_faces;
} Request;

static gboolean
refuse_procedure (const char *id, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (const OrbatProcedure *procedure = orbat_procedures_get (); procedure->id; procedure++)
    g_string_append_printf (known, "%s%s", known->len ? ", " : "", procedure->id);
  return orbat_command_misused (error, _ ("There is no roll “%s”. The rolls are: %s."), id,
                                known->str);
}

static gboolean
read_input (Request *request, OrbatInput input, GError **error)
{
  g_autoptr (GError) fault = NULL;

  if (!texts[input] && !flags[input])
    return TRUE;
  if (!orbat_procedure_takes (request->procedure, input))
    return orbat_command_misused (error, _ ("“%s” does not take --%s."), request->procedure->id,
                                  orbat_input_get_info (input)->id);
  return orbat_inputs_parse (&request->inputs, input, texts[input] ? texts[input] : "1", &fault) ||
         orbat_command_misused (error, "%s", fault->message);
}

/* Faces past the most that any throw needs are checked, and left out. */
static gboolean
read_dice (Request *request, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (dice_text, ", ", -1);

  for (guint i = 0; words[i]; i++) {
    gint64 face;

    if (!*words[i])
      continue;
    if (!g_ascii_string_to_signed (words[i], 10, 1, 6, &face, NULL))
      return orbat_command_misused (
        error, _ ("A die cannot show “%s”. Give faces from 1 to 6, as in --dice 3,4."), words[i]);
    if (request->n_faces < ORBAT_MAX_THROW_DICE)
      request->faces[request->n_faces++] = (int) face;
  }
  return request->n_faces > 0 ||
         orbat_command_misused (error, _ ("--dice needs at least one face, as in --dice 3,4."));
}

/* Gives the rules to roll under. */
static OrbatRuleSet *
read_request (Request *request, const char *id, GError **error)
{
  *request = (Request){ orbat_procedure_find (id), orbat_inputs_default () };
  if (!request->procedure) {
    refuse_procedure (id, error);
    return NULL;
  }

  for (OrbatInput input = 0; input < ORBAT_N_INPUTS; input++)
    if (!read_input (request, input, error))
      return NULL;
  if (dice_text && !read_dice (request, error))
    return NULL;
  return orbat_rule_set_read (orbat_rule_set_get_built_in (), error);
}

static JsonObject *
throw_to_json (const OrbatThrow *throw)
{
  JsonObject *object = json_object_new ();
  JsonArray *dice = orbat_json_ensure_array (object, "dice");

  for (int i = 0; i < throw->n_dice; i++)
    json_array_add_int_element (dice, throw->dice[i].face);
  if (throw->result)
    json_object_set_string_member (object, "result", orbat_result_to_id (throw->result));
  if (throw->also)
    json_object_set_string_member (object, "also", orbat_result_to_id (throw->also));
  if (throw->total != ORBAT_NOT_MEASURED)
    json_object_set_int_member (object, "total", throw->total);
  if (orbat_procedure_is (throw->procedure, "mission"))
    json_object_set_string_member (object, "mission",
                                   orbat_rule_set_get_mission (throw->rules, throw->total)->name);

  if (throw->distance != ORBAT_NOT_MEASURED) {
    json_object_set_int_member (object, "distance", throw->distance);
    json_object_set_int_member (object, "bearing", throw->bearing);
  } else if (orbat_procedure_is (throw->procedure, "scatter")) {
    json_object_set_int_member (object, "distance", 0);
    json_object_set_null_member (object, "bearing");
  }
  return object;
}

static void
print_throw (const OrbatThrow *throw)
{
  g_autofree char *headline = orbat_throw_describe_headline (throw);
  g_autofree char *sentence = orbat_throw_describe (throw);
  g_autoptr (GString) faces = g_string_new (NULL);
  const char *small_print = orbat_throw_get_small_print (throw);

  g_print ("%s\n%s\n", headline, sentence);
  if (*small_print)
    g_print ("%s\n", small_print);

  for (int i = 0; i < throw->n_dice; i++)
    g_string_append_printf (faces, " %d", throw->dice[i].face);
  if (faces->len > 0)
    g_print ("%s%s\n", _ ("Dice:"), faces->str);
}

static gboolean
run_roll (char **operands, GError **error)
{
  Request request;
  g_autoptr (OrbatRuleSet) rules = read_request (&request, operands[0], error);
  OrbatRandomDice random;
  OrbatThrow throw;

  if (!rules)
    return FALSE;

  orbat_random_dice_init (&random, orbat_random_seed ());
  throw = orbat_procedure_throw (request.procedure, rules, &request.inputs, request.faces,
                                 request.n_faces, &random);
  if (json)
    orbat_console_take_json (throw_to_json (&throw), FALSE);
  else
    print_throw (&throw);
  return TRUE;
}

static void
add_chance (JsonObject *object, OrbatMeasure measure, int value, OrbatChance chance)
{
  JsonObject *table =
    orbat_json_ensure_object (object, measure == ORBAT_MEASURE_DISTANCE ? "distances" : "results");
  g_autofree char *number = g_strdup_printf ("%d", value);
  g_autofree char *fraction = orbat_chance_to_fraction (chance);

  json_object_set_string_member (
    table, measure == ORBAT_MEASURE_RESULT ? orbat_result_to_id (value) : number, fraction);
}

static gboolean
run_odds (char **operands, GError **error)
{
  Request request;
  g_autoptr (OrbatRuleSet) rules = read_request (&request, operands[0], error);
  g_autoptr (JsonObject) object = json_object_new ();
  OrbatThrowOdds odds;

  if (!rules)
    return FALSE;

  orbat_procedure_get_odds (request.procedure, rules, &request.inputs, request.faces,
                            request.n_faces, &odds);
  for (OrbatMeasure measure = 0; measure < ORBAT_N_MEASURES; measure++)
    for (int value = 0; value <= ORBAT_MAX_TOTAL; value++) {
      OrbatChance chance = odds.chances[measure][value];

      if (chance.numerator && json)
        add_chance (object, measure, value, chance);
      else if (chance.numerator) {
        g_autofree char *name = orbat_measure_describe (request.procedure, rules, measure, value);
        g_autofree char *words = orbat_chance_describe (chance);

        g_print ("%s: %s\n", name, words);
      }
    }

  if (json)
    orbat_console_take_json (g_steal_pointer (&object), FALSE);
  return TRUE;
}

/* clang-format off */
#define VALUE(id, input, help, name) \
  { id, 0, 0, G_OPTION_ARG_FILENAME, &texts[ORBAT_INPUT_##input], help, name }
#define FLAG(id, input, help) { id, 0, 0, G_OPTION_ARG_NONE, &flags[ORBAT_INPUT_##input], help }
/* clang-format on */

static const GOptionEntry options[] = {
  { "dice", 0, 0, G_OPTION_ARG_FILENAME, &dice_text, N_ ("The dice so far, in the order rolled"),
    "3,4" },
  { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Give the answer as JSON") },
  VALUE ("need", NEED, N_ ("scatter: the score to hit"), "2..6"),
  VALUE ("arrow", ARROW, N_ ("scatter: where the order die points"), N_ ("DEGREES")),
  VALUE ("blast", BLAST, N_ ("scatter: the template’s diameter"), "1..4"),
  VALUE ("fubar", FUBAR, N_ ("scatter: self-hit or removed"), N_ ("VARIANT")),
  VALUE ("bearing", BEARING, N_ ("jump, glider, drift: the heading"), N_ ("DEGREES")),
  VALUE ("twist", TWIST, N_ ("jump, glider: from -45 to 45, clockwise"), N_ ("DEGREES")),
  VALUE ("men", MEN, N_ ("jump, impact: the men in the unit"), "1..30"),
  VALUE ("obstacle", OBSTACLE, N_ ("glider: inches to the first solid object"), "1..12"),
  FLAG ("chute", CHUTE, N_ ("glider, impact: the braking chute is opened")),
  FLAG ("struck", STRUCK, N_ ("impact: the glider struck something")),
  FLAG ("vehicle", VEHICLE, N_ ("impact: the passenger is a vehicle")),
  VALUE ("unit", MOVER, N_ ("water, dismount: infantry, artillery, vehicle, amphibious or craft"),
         N_ ("KIND")),
  VALUE ("zone", ZONE, N_ ("water, dismount: deep, shallow or land"), N_ ("ZONE")),
  VALUE ("quality", QUALITY, N_ ("order-test: inexperienced, regular or veteran"), N_ ("QUALITY")),
  VALUE ("pins", PINS, N_ ("order-test: the unit’s pins"), "0..12"),
  VALUE ("bonus", BONUS, N_ ("order-test: an officer’s bonus"), "0..4"),
  FLAG ("bogged", BOGGED, N_ ("bog: it bogged down last turn")),
  VALUE ("shots", SHOTS, N_ ("jam: the weapon’s shots"), "1..20"),
  VALUE ("suppress", SUPPRESS, N_ ("wire: the lowest score that suppresses"), "2..6"),
  VALUE ("damage", DAMAGE, N_ ("damage: superficial, full or massive"), N_ ("KIND")),
  FLAG ("exposed", EXPOSED, N_ ("damage: indirect fire hit an open-topped vehicle")),
  VALUE ("attackers", ATTACKERS, N_ ("assault: the men who attack"), "1..15"),
  FLAG ("anti-tank", ANTI_TANK, N_ ("assault: they have anti-tank weapons")),
  VALUE ("armour", ARMOUR, N_ ("assault: the vehicle’s damage value"), "6..11"),
  FLAG ("advancing", ADVANCING, N_ ("assault: the vehicle is advancing")),
  VALUE ("count", COUNT, N_ ("dice: how many"), "1..20"),
  VALUE ("score", SCORE, N_ ("dice: count those that reach this score"), "1..6"),
  { NULL },
};

const OrbatCommand orbat_command_roll = {
  .name = "roll",
  /* Translators: translate only the words in capitals. */
  .synopsis = N_ ("WHAT [--dice 3,4] [--json]"),
  .summary = N_ ("Resolve a roll at the table"),
  .details = N_ ("Takes the dice that you give, and rolls any that are missing. WHAT is one of:\n"
                 "  Campaign       mission, dice\n"
                 "  Stray shells   scatter\n"
                 "  Airborne       jump, glider, impact\n"
                 "  Amphibious     drift, water, dismount, order-test\n"
                 "  Great War      air-strike, disengage, bog, jam, wire, damage, assault, fubar"),
  .min_operands = 1,
  .max_operands = 1,
  .options = options,
  .run = run_roll,
};

const OrbatCommand orbat_command_odds = {
  .name = "odds",
  /* Translators: translate only the words in capitals. */
  .synopsis = N_ ("WHAT [--json]"),
  .summary = N_ ("Give a roll’s exact odds"),
  .details = N_ ("Lists every outcome with its exact chance. WHAT is as for “orbat roll”. With\n"
                 "--dice, gives the odds once those dice have fallen."),
  .min_operands = 1,
  .max_operands = 1,
  .options = options,
  .run = run_odds,
};
