/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/words/words-table.h"
#include "core/words/words.h"

#include <glib/gi18n-lib.h>
#include <math.h>

const char *
orbat_add_on_get_name (OrbatAddOn add_on)
{
  static const char *const names[] = { N_ ("Airborne"), N_ ("Amphibious"), N_ ("Stray Shells"),
                                       N_ ("Great War"), N_ ("Campaign") };

  return _ (names[add_on]);
}

char *
orbat_add_ons_describe (guint add_ons)
{
  GString *names = g_string_new (NULL);

  for (OrbatAddOn add_on = 0; add_on < ORBAT_N_ADD_ONS; add_on++)
    if (add_ons & (1U << add_on))
      orbat_names_add (names, orbat_add_on_get_name (add_on));
  return g_string_free (names, FALSE);
}

static const char *const *
get_texts (const OrbatProcedure *procedure)
{
  static const char *const texts[][3] = {
    { "mission", N_ ("Mission"), N_ ("Each player rolls two dice for their own mission.") },
    { "dice", N_ ("Plain Dice"), N_ ("Any roll that the game calls for.") },
    { "jump", N_ ("Combat Jump"),
      N_ ("Set the order die on the aim point, facing the line of flight. The opponent twists it "
          "by up to 45°. Then roll two dice.") },
    { "glider", N_ ("Glider Landing"),
      N_ ("Aim and twist as for a jump, and roll two dice. Having seen them, the owner may open "
          "the braking chute and take off a third die.") },
    { "impact", N_ ("Glider Impact"),
      N_ ("From the turn after landing, each unit still aboard rolls one die when it is given its "
          "order.") },
    { "drift", N_ ("Drift"),
      N_ ("An immobilised craft in deep water rolls one die whenever it is given an order.") },
    { "water", N_ ("Moving in Water"),
      N_ ("What each kind of unit may do in deep water, in the shallows and on land. Infantry in "
          "the water take an order test for every order, even with no pins.") },
    { "dismount", N_ ("Forced Dismount"),
      N_ ("What becomes of passengers who must leave their craft.") },
    { "order-test", N_ ("Order Test"),
      N_ ("Roll two dice. The unit passes on its morale or less, counting its pins and an officer "
          "nearby.") },
    { "scatter", N_ ("Indirect Fire"),
      N_ ("Roll one die to hit. A miss strays by its margin and one more die, or two after an "
          "awful miss, the way that a thrown order die points.") },
    { "air-strike", N_ ("Air Strike"),
      N_ ("Once the aircraft has arrived, roll one die for each unit under the large blast "
          "template.") },
    { "disengage", N_ ("Scouts Disengage"),
      N_ ("Scouts that are fired on may react by rolling one die.") },
    { "bog", N_ ("Bogging Down"),
      N_ ("An unreliable vehicle rolls one die when it tries to cross difficult ground.") },
    { "jam", N_ ("Jam"), N_ ("Use the weapon’s own dice to hit. Two or more 1s jam it.") },
    { "wire", N_ ("Wire Under Barrage"),
      N_ ("In a preliminary barrage, roll for each section of wire as for a unit. Take the score "
          "that suppresses from your rulebook’s chart.") },
    { "damage", N_ ("Vehicle Damage"),
      N_ ("Roll one die: at −3 for superficial damage, or twice for massive. The faces from 2 up "
          "are inferred.") },
    { "assault", N_ ("Assault on a Vehicle"),
      N_ ("Roll one die a man to hit, add one more to the hits against armour, then roll for "
          "damage. A running vehicle cannot be assaulted.") },
    { "fubar", N_ ("FUBAR Chart"), N_ ("A unit whose order test is a double 6 rolls one die.") },
  };
  guint i = 0;

  while (i + 1 < G_N_ELEMENTS (texts) && !g_str_equal (texts[i][0], procedure->id))
    i++;
  return texts[i];
}

const char *
orbat_procedure_get_title (const OrbatProcedure *procedure)
{
  return _ (get_texts (procedure)[1]);
}

const char *
orbat_procedure_get_help (const OrbatProcedure *procedure)
{
  return _ (get_texts (procedure)[2]);
}

static const struct {
  const char *title;
  const char *hint;
  const char *choices[5];
} inputs[ORBAT_N_INPUTS] = {
  [ORBAT_INPUT_BEARING] = { N_ ("Heading"), N_ ("Degrees from north") },
  [ORBAT_INPUT_TWIST] = { N_ ("Opponent’s twist"), N_ ("Degrees clockwise") },
  [ORBAT_INPUT_MEN] = { N_ ("Men") },
  [ORBAT_INPUT_CHUTE] = { N_ ("Braking chute opened") },
  [ORBAT_INPUT_OBSTACLE] = { N_ ("First obstacle"), N_ ("Inches ahead; 0 for none") },
  [ORBAT_INPUT_STRUCK] = { N_ ("The glider struck something") },
  [ORBAT_INPUT_VEHICLE] = { N_ ("The unit is a vehicle") },
  [ORBAT_INPUT_MOVER] = { N_ ("Unit"),
                          NULL,
                          { N_ ("Infantry"), N_ ("Artillery"), N_ ("Vehicle"),
                            N_ ("Amphibious unit"), N_ ("Waterborne craft") } },
  [ORBAT_INPUT_ZONE] = { N_ ("Where"), NULL, { N_ ("Deep water"), N_ ("Shallows"), N_ ("Land") } },
  [ORBAT_INPUT_QUALITY] = { N_ ("Quality"),
                            NULL,
                            { N_ ("Inexperienced"), N_ ("Regular"), N_ ("Veteran") } },
  [ORBAT_INPUT_PINS] = { N_ ("Pins") },
  [ORBAT_INPUT_BONUS] = { N_ ("Officer’s bonus") },
  [ORBAT_INPUT_NEED] = { N_ ("Score to hit") },
  [ORBAT_INPUT_ARROW] = { N_ ("Order die’s arrow"), N_ ("Degrees from north") },
  [ORBAT_INPUT_BLAST] = { N_ ("Blast template"), N_ ("Inches across") },
  [ORBAT_INPUT_FUBAR] = { N_ ("On a FUBAR"),
                          NULL,
                          { N_ ("Firer is hit"), N_ ("Firer is removed") } },
  [ORBAT_INPUT_BOGGED] = { N_ ("It bogged down last turn") },
  [ORBAT_INPUT_SHOTS] = { N_ ("Shots") },
  [ORBAT_INPUT_SUPPRESS] = { N_ ("Score that suppresses") },
  [ORBAT_INPUT_DAMAGE] = { N_ ("Damage"),
                           NULL,
                           { N_ ("Superficial"), N_ ("Full"), N_ ("Massive") } },
  [ORBAT_INPUT_EXPOSED] = { N_ ("Indirect fire on an open top") },
  [ORBAT_INPUT_ATTACKERS] = { N_ ("Men attacking") },
  [ORBAT_INPUT_ANTI_TANK] = { N_ ("They have anti-tank weapons") },
  [ORBAT_INPUT_ARMOUR] = { N_ ("Damage value"), N_ ("6 for a soft-skin") },
  [ORBAT_INPUT_ADVANCING] = { N_ ("The vehicle is advancing") },
  [ORBAT_INPUT_COUNT] = { N_ ("Number of dice") },
  [ORBAT_INPUT_SCORE] = { N_ ("Score needed"), N_ ("0 adds the dice up") },
};

const char *
orbat_input_get_title (OrbatInput input)
{
  return _ (inputs[input].title);
}

const char *
orbat_input_get_hint (OrbatInput input)
{
  return inputs[input].hint ? _ (inputs[input].hint) : NULL;
}

const char *
orbat_input_get_choice_name (OrbatInput input, int value)
{
  return _ (inputs[input].choices[value]);
}

/* A result's name and, where that needs no figures, what the players do about it. */
static const char *const results[ORBAT_N_RESULTS][2] = {
  [ORBAT_RESULT_CLEAR] = { N_ ("Clear") },
  [ORBAT_RESULT_STRUCK] = { N_ ("Crash") },
  [ORBAT_RESULT_OUT] = { N_ ("Out"),
                         N_ ("The unit gets out of the glider, and acts on its order.") },
  [ORBAT_RESULT_STUNNED] = { N_ ("Stunned"), N_ ("The unit stays aboard and goes Down, with no "
                                                 "pin. Roll again next turn.") },
  [ORBAT_RESULT_INJURED] = { N_ ("Injured"), N_ ("The owner removes one man. The rest stay aboard "
                                                 "and go Down; roll again next turn.") },
  [ORBAT_RESULT_BARRED] = { N_ ("Cannot enter"), N_ ("This water is impassable to the unit.") },
  [ORBAT_RESULT_WADES] = { N_ ("Wades"),
                           N_ ("The shallows are rough ground. The unit tests for every order, "
                               "cannot shoot, assault or go on Ambush, has hard cover against "
                               "small arms, and takes a pin as it leaves the water.") },
  [ORBAT_RESULT_SWIMS] = { N_ ("Afloat"),
                           N_ ("The unit may move here. Shooting from deep water is at −1 to hit, "
                               "unless you agreed that the sea is calm. The shallows are rough "
                               "ground to all but waterborne craft.") },
  [ORBAT_RESULT_MOVES] = { N_ ("Moves freely"),
                           N_ ("The ordinary rules apply. Troops that step from a ramp straight "
                               "onto land take no pin.") },
  [ORBAT_RESULT_BEACHES] = { N_ ("Half ashore"),
                             N_ ("The craft may run up to half its length onto land, and no "
                                 "further. Units can board only while it is partly ashore.") },
  [ORBAT_RESULT_SAFE] = { N_ ("Gets out safely"), N_ ("The unit dismounts in the ordinary way.") },
  [ORBAT_RESULT_MUST_REACH_SHALLOWS] = { N_ ("Must reach the shallows"),
                                         N_ ("The unit is destroyed unless its dismount move takes "
                                             "it to shallow water or land.") },
  [ORBAT_RESULT_MUST_REACH_LAND] = { N_ ("Must reach land"),
                                     N_ ("The unit is destroyed unless its dismount move takes it "
                                         "all the way to land.") },
  [ORBAT_RESULT_PASSED] = { N_ ("Passed") },
  [ORBAT_RESULT_FAILED] = { N_ ("Failed") },
  [ORBAT_RESULT_HIT] = { N_ ("Hit"), N_ ("The shell lands on the target. The firer is ranged in, "
                                         "and needs 2+ while neither of them moves.") },
  [ORBAT_RESULT_MISS] = { N_ ("Miss") },
  [ORBAT_RESULT_AWFUL_MISS] = { N_ ("Awful miss") },
  [ORBAT_RESULT_FUBAR] = { N_ ("FUBAR") },
  [ORBAT_RESULT_NO_PINS] = { N_ ("No pins"), N_ ("The unit is unshaken.") },
  [ORBAT_RESULT_ONE_PIN] = { N_ ("One pin"), N_ ("The unit takes one pin.") },
  [ORBAT_RESULT_TWO_PINS] = { N_ ("Two pins"), N_ ("The unit takes two pins.") },
  [ORBAT_RESULT_DISENGAGED] = { N_ ("Disengaged"),
                                N_ ("The scouts may take a whole move that brings them no nearer "
                                    "to an enemy in sight. Then they go Down.") },
  [ORBAT_RESULT_CAUGHT] = { N_ ("Caught"),
                            N_ ("The scouts stay where they are, and the shooting goes ahead.") },
  [ORBAT_RESULT_THROUGH] = { N_ ("Gets through"), N_ ("The vehicle carries on with its move.") },
  [ORBAT_RESULT_BOGGED] = { N_ ("Bogged down"), N_ ("The vehicle moves no further this turn. If it "
                                                    "bogs again next turn, it breaks down.") },
  [ORBAT_RESULT_BROKEN_DOWN] = { N_ ("Broken down"),
                                 N_ ("The vehicle is immobilised for the rest of the game.") },
  [ORBAT_RESULT_FIRES] = { N_ ("No jam"), N_ ("The weapon can fire again next turn.") },
  [ORBAT_RESULT_JAMMED] = { N_ ("Jammed"),
                            N_ ("These shots count, but the weapon cannot fire next turn.") },
  [ORBAT_RESULT_INTACT] = { N_ ("Wire holds"), N_ ("The section of wire stays.") },
  [ORBAT_RESULT_CUT] = { N_ ("Wire cut"), N_ ("Take the section of wire off the table.") },
  [ORBAT_RESULT_UNHARMED] = { N_ ("Unharmed"), N_ ("The vehicle takes no damage.") },
  [ORBAT_RESULT_CREW_STUNNED] = { N_ ("Crew stunned"),
                                  N_ ("The vehicle takes one more pin, and goes Down.") },
  [ORBAT_RESULT_IMMOBILISED] = { N_ ("Immobilised"),
                                 N_ ("The vehicle takes one more pin, and never moves again. If it "
                                     "was immobilised already, it is knocked out.") },
  [ORBAT_RESULT_ON_FIRE] = { N_ ("On fire"),
                             N_ ("The vehicle takes one more pin, goes Down and checks its morale. "
                                 "If it fails, it is knocked out.") },
  [ORBAT_RESULT_KNOCKED_OUT] = { N_ ("Knocked out"), N_ ("The vehicle is a wreck.") },
  [ORBAT_RESULT_FRIENDLY_FIRE] = { N_ ("Friendly fire"),
                                   N_ ("The unit shoots a friend of the opponent’s choice that has "
                                       "an enemy within 12″. With no such friend, it goes Down.") },
  [ORBAT_RESULT_PANIC] = { N_ ("Panic"), N_ ("The unit runs a whole move away from the nearest "
                                             "enemy in sight. With none in sight, it goes Down.") },
};

static const char *
result_get_name (OrbatResult result)
{
  return result ? _ (results[result][0]) : "";
}

const char *
orbat_bearing_get_name (int bearing)
{
  static const char *const points[] = { N_ ("north"),      N_ ("north-east"), N_ ("east"),
                                        N_ ("south-east"), N_ ("south"),      N_ ("south-west"),
                                        N_ ("west"),       N_ ("north-west") };

  return _ (points[(MAX (0, bearing) * 2 + 45) / 90 % 8]);
}

static gboolean
is (const OrbatThrow *throw, const char *id)
{
  return orbat_procedure_is (throw->procedure, id);
}

char *
orbat_measure_describe (const OrbatProcedure *procedure, const OrbatRuleSet *rules,
                        OrbatMeasure measure, int value)
{
  if (measure == ORBAT_MEASURE_RESULT)
    return g_strdup (result_get_name (value));
  if (measure == ORBAT_MEASURE_DISTANCE)
    return g_strdup_printf (_ ("%d″"), value);
  if (orbat_procedure_is (procedure, "mission"))
    return g_strdup_printf ("%d · %s", value,
                            orbat_translate (orbat_rule_set_get_mission (rules, value)->name));
  return g_strdup_printf ("%d", value);
}

char *
orbat_throw_describe_headline (const OrbatThrow *throw)
{
  const char *result = result_get_name (throw->result);

  if (is (throw, "dice") && throw->need)
    return g_strdup_printf (_ ("%d of %d"), throw->total, throw->n_dice);
  if (throw->distance == 0)
    return g_strdup (_ ("On the aim point"));
  if (throw->distance != ORBAT_NOT_MEASURED && *result)
    /* Translators: a result, inches and a compass point: "Miss: 4″ north". */
    return g_strdup_printf (_ ("%s: %d″ %s"), result, throw->distance,
                            orbat_bearing_get_name (throw->bearing));
  if (throw->distance != ORBAT_NOT_MEASURED)
    /* Translators: inches and a compass point: "4″ north". */
    return g_strdup_printf (_ ("%d″ %s"), throw->distance, orbat_bearing_get_name (throw->bearing));
  return *result ? g_strdup (result)
                 : orbat_measure_describe (throw->procedure, throw->rules, ORBAT_MEASURE_TOTAL,
                                           throw->total);
}

static char *
describe_shell (const OrbatThrow *throw)
{
  const int *values = throw->inputs.values;

  if (throw->result == ORBAT_RESULT_FUBAR)
    return g_strdup (
      values[ORBAT_INPUT_FUBAR] == ORBAT_FUBAR_REMOVED
        ? _ ("The shell bursts in the barrel. Remove the firer and its order die; nobody earns XP.")
        : _ ("The shell drops on the firer, which takes the hit itself; nobody earns XP."));
  return g_strdup_printf (
    _ ("The shell lands %d″ from the target’s centre, on a bearing of %d°, and hits friend or foe "
       "under the %d″ template. The next shot needs %d+."),
    throw->distance, throw->bearing, values[ORBAT_INPUT_BLAST], orbat_throw_get_next_need (throw));
}

char *
orbat_throw_describe (const OrbatThrow *throw)
{
  OrbatInputs passenger = orbat_throw_get_passenger (throw);

  if (throw->result == ORBAT_RESULT_INJURED && throw->inputs.values[ORBAT_INPUT_MEN] == 1)
    return g_strdup (_ ("The owner removes the last man, and the unit is lost."));
  if (throw->also)
    /* Translators: what one roll of massive damage does, then the other's name and what it does. */
    return g_strdup_printf (_ ("%s The other roll counts too. %s: %s"),
                            _ (results[throw->result][1]), result_get_name (throw->also),
                            _ (results[throw->also][1]));
  if (is (throw, "assault") && throw->total != ORBAT_NOT_MEASURED)
    /* Translators: %s says what becomes of the vehicle. */
    return g_strdup_printf (_ ("The hits and the die make %d, against %d+. %s"), throw->total,
                            throw->inputs.values[ORBAT_INPUT_ARMOUR],
                            _ (results[throw->result][1]));
  if (results[throw->result][1])
    return g_strdup (_ (results[throw->result][1]));
  if (is (throw, "mission"))
    return g_strdup (
      orbat_translate (orbat_rule_set_get_mission (throw->rules, throw->total)->objective));
  if (is (throw, "scatter"))
    return describe_shell (throw);
  if (is (throw, "jump"))
    return g_strdup_printf (
      _ ("Move the die %d″ on a bearing of %d°, and set the men 1″ apart in a line %d″ long behind "
         "it. The unit takes a pin, and its activation ends."),
      throw->distance, throw->bearing, orbat_throw_get_stick_length (throw));
  if (is (throw, "glider"))
    return g_strdup_printf (
      _ ("The nose stops %d″ from the aim point, on a bearing of %d°. Everyone aboard is Down this "
         "turn; from the next, they roll for impact at +%d."),
      throw->distance, throw->bearing, orbat_inputs_get_impact (&passenger));
  if (is (throw, "drift"))
    return g_strdup_printf (_ ("The craft drifts %d″ straight ahead. It stops at the shallows, an "
                               "obstruction or the table’s edge."),
                            throw->distance);
  if (is (throw, "order-test"))
    return g_strdup_printf (
      throw->result == ORBAT_RESULT_PASSED
        ? _ ("%d is within the %d allowed, so the unit follows its order.")
        : _ ("%d is over the %d allowed, so the unit does not follow its order."),
      throw->total, throw->need);
  if (throw->need)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d die shows %d or more.",
                                         "%d dice show %d or more.", throw->total),
                            throw->total, throw->need);
  return g_strdup_printf (_ ("The dice add up to %d."), throw->total);
}

const char *
orbat_throw_get_small_print (const OrbatThrow *throw)
{
  if (throw->distance == ORBAT_NOT_MEASURED)
    return "";
  if (is (throw, "jump"))
    return _ ("Men in impassable ground or deep water are lost. Units in Ambush may fire, and so "
              "may flak of up to +2 penetration, once a turn. If the die ends off the table, the "
              "unit goes back into reserve.");
  if (is (throw, "glider"))
    return _ ("The glider is an immobile soft-skin transport, 12″ by 3″, lying behind its nose. If "
              "the nose ends off the table, it goes back into reserve.");
  if (is (throw, "scatter"))
    return _ ("A shell that leaves the table is lost. One that strays onto its target hurts it, "
              "but is not ranged in.");
  return "";
}

char *
orbat_throw_describe_position (const OrbatThrow *throw)
{
  OrbatPoint spot = orbat_throw_get_landing (throw);
  const char *across = orbat_bearing_get_name (spot.x < 0 ? 270 : 90);
  const char *along = orbat_bearing_get_name (spot.y < 0 ? 180 : 0);

  if (throw->distance <= 0)
    return g_strdup ("");
  if (throw->bearing % 90 == 0)
    /* Translators: %s is a compass point. The cross marks where the player aimed. */
    return g_strdup_printf (_ ("Measure %d″ due %s of the cross."), throw->distance,
                            orbat_bearing_get_name (throw->bearing));
  return g_strdup_printf (_ ("Measure %.1f″ %s and %.1f″ %s of the cross."), fabs (spot.x), across,
                          fabs (spot.y), along);
}

static char *
describe_passenger (const OrbatTrack *track)
{
  int men = track->inputs.values[ORBAT_INPUT_MEN];
  int impact = orbat_inputs_get_impact (&track->inputs);

  if (track->end == ORBAT_RESULT_INJURED)
    return g_strdup (_ ("Lost in the glider"));
  if (track->end && track->men_lost)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Out on roll %d, with %d man lost",
                                         "Out on roll %d, with %d men lost", track->men_lost),
                            track->throws, track->men_lost);
  if (track->end)
    /* Translators: a glider's passengers roll again and again until they are out. */
    return g_strdup_printf (_ ("Out on roll %d, unhurt"), track->throws);
  if (track->inputs.values[ORBAT_INPUT_VEHICLE])
    return g_strdup_printf (_ ("Aboard; roll %d is at +%d"), track->throws + 1, impact);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d man aboard; roll %d is at +%d",
                                       "%d men aboard; roll %d is at +%d", men),
                          men, track->throws + 1, impact);
}

char *
orbat_track_describe (const OrbatTrack *track, const OrbatProcedure *procedure)
{
  if (orbat_procedure_is (procedure, "impact"))
    return describe_passenger (track);
  if (track->end == ORBAT_RESULT_FUBAR)
    return g_strdup (_ ("Removed by a FUBAR"));
  if (track->end)
    return g_strdup (result_get_name (track->end));
  if (orbat_procedure_is (procedure, "scatter"))
    return g_strdup_printf (_ ("Shot %d needs %d+"), track->throws + 1,
                            track->inputs.values[ORBAT_INPUT_NEED]);
  return g_strdup (track->inputs.values[ORBAT_INPUT_BOGGED] ? _ ("Bogged down last turn")
                                                            : _ ("Running"));
}
