/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/words/words.h"

#include <glib/gi18n-lib.h>

const char *
orbat_quality_get_name (OrbatQuality quality)
{
  static const char *const names[] = { N_ ("Inexperienced"), N_ ("Regular"), N_ ("Veteran") };

  return _ (names[MIN (quality, ORBAT_VETERAN)]);
}

static const char *const kind_names[ORBAT_N_KINDS][2] = {
  { N_ ("Officer"), N_ ("Officers") },     { N_ ("Medic"), N_ ("Medics") },
  { N_ ("Observer"), N_ ("Observers") },   { N_ ("Squad"), N_ ("Squads") },
  { N_ ("Team"), N_ ("Teams") },           { N_ ("Gun"), N_ ("Artillery") },
  { N_ ("Soft-skin"), N_ ("Soft-skins") }, { N_ ("Armoured vehicle"), N_ ("Armour") },
  { N_ ("Transport"), N_ ("Transports") },
};

const char *
orbat_kind_get_name (OrbatKind kind)
{
  return _ (kind_names[kind][0]);
}

const char *
orbat_kind_get_heading (OrbatKind kind)
{
  return _ (kind_names[kind][1]);
}

static const struct {
  const char *title;
  const char *help;
  const char *choices[5];
} settings[ORBAT_N_SETTINGS] = {
  [ORBAT_SETTING_SCORING] = { N_ ("Scoring"),
                              N_ ("What ranks the forces. A change applies to the whole season."),
                              { N_ ("Territory"), N_ ("Points"), N_ ("Ladder"), N_ ("Map") } },
  [ORBAT_SETTING_POINTS_WIN] = { N_ ("Points for a win"),
                                 N_ ("Also for coming to a game that the opponent missed.") },
  [ORBAT_SETTING_POINTS_DRAW] = { N_ ("Points for a draw"), N_ ("For each side.") },
  [ORBAT_SETTING_POINTS_LOSS] = { N_ ("Points for a loss"), N_ ("A reward for playing.") },
  [ORBAT_SETTING_POINTS_MISSION] = { N_ ("Points for a mission"),
                                     N_ ("For completing one, whatever the result.") },
  [ORBAT_SETTING_POINTS_EXTRA_GAME] = { N_ ("Points for an extra game"),
                                        N_ ("For each game past those that are scored.") },
  [ORBAT_SETTING_POINTS_BYE] = { N_ ("Points for a bye"),
                                 N_ ("For the force that is left without an opponent.") },
  [ORBAT_SETTING_SCORED_GAMES] = { N_ ("Which games are scored"),
                                   N_ ("Where a force plays more than are scored."),
                                   { N_ ("The first"), N_ ("The best") } },
  [ORBAT_SETTING_TIE_BREAK] = { N_ ("Tie-break"),
                                N_ ("What parts forces on the same score. After it come more wins, "
                                    "then fewer battles."),
                                { N_ ("Wins"), N_ ("Head to head"), N_ ("Points destroyed") } },
  [ORBAT_SETTING_MISSIONS] = { N_ ("Missions"),
                               N_ ("Whether each force has a mission, which can move the result."),
                               { N_ ("On"), N_ ("Only break draws"), N_ ("Off") } },
  [ORBAT_SETTING_CASUALTIES] = { N_ ("Casualties"),
                                 N_ ("Whether models removed in a battle may die for good."),
                                 { N_ ("On"), N_ ("Off") } },
  [ORBAT_SETTING_EXPERIENCE] = { N_ ("Experience"),
                                 N_ (
                                   "Whether units earn XP, and spend it on promotions and skills."),
                                 { N_ ("On"), N_ ("Off") } },
  [ORBAT_SETTING_REQUISITIONS] = { N_ ("Requisitions"),
                                   N_ ("Without them there is no RP, and a force is edited freely "
                                       "within its supply limit."),
                                   { N_ ("On"), N_ ("Off") } },
  [ORBAT_SETTING_START_SUPPLY] = { N_ ("Starting supply"),
                                   N_ ("The supply limit that a new force starts with.") },
  [ORBAT_SETTING_SUPPLY_STEP] = { N_ ("Supply for each requisition"),
                                  N_ ("What Increase Supply Limit adds.") },
  [ORBAT_SETTING_SUPPLY_PER_BATTLE] = { N_ ("Free supply for each battle"),
                                        N_ ("Added to a force’s limit after every battle, to keep "
                                            "armies growing.") },
  [ORBAT_SETTING_SUPPLY_FOLLOWS_WEEK] = { N_ ("Supply follows the schedule"),
                                          N_ ("Starting a round raises every force’s limit to at "
                                              "least its points."),
                                          { N_ ("Off"), N_ ("On") } },
  [ORBAT_SETTING_EARLY_SUPPLY] = { N_ ("Buying supply before the first battle"),
                                   N_ ("Whether a new force can spend RP to start above the "
                                       "starting supply."),
                                   { N_ ("Allowed"), N_ ("Refused") } },
  [ORBAT_SETTING_START_RP] = { N_ ("Starting RP"),
                               N_ ("The requisition points that a new force starts with.") },
  [ORBAT_SETTING_MAX_RP] = { N_ ("Most RP held"), N_ ("Any more are lost. A lower cap bites at "
                                                      "each force’s next battle.") },
  [ORBAT_SETTING_RP_PER_BATTLE] = { N_ ("RP for each battle"), N_ ("Gained whatever the result.") },
  [ORBAT_SETTING_SURVIVAL_BONUS] = { N_ ("Survival bonus"),
                                     N_ ("Added to every survival die, so that fewer men die.") },
  [ORBAT_SETTING_START_QUALITY] = { N_ ("Quality of new units"),
                                    N_ ("As written, a unit starts at the lowest quality that its "
                                        "list prices."),
                                    { N_ ("Lowest"), N_ ("Regular"), N_ ("Buyer’s choice") } },
  [ORBAT_SETTING_REPLACE_DEAD] = { N_ ("Replacing the dead"),
                                   N_ ("Whether a dead man’s place needs Fresh Recruits, or can be "
                                       "bought with points."),
                                   { N_ ("Fresh Recruits"), N_ ("Points") } },
  [ORBAT_SETTING_CREW_REFILL] = { N_ ("Replacing crews"),
                                  N_ ("Teams and guns replace their dead at once, with men from a "
                                      "squad or for free."),
                                  { N_ ("From a squad"), N_ ("Free") } },
  [ORBAT_SETTING_LEADER_DEATH] = { N_ ("When a leader dies"),
                                   N_ ("Whether one of his men takes over from a dead officer, "
                                       "medic or observer."),
                                   { N_ ("Unit is lost"), N_ ("Team survives") } },
  [ORBAT_SETTING_SKILLS] = { N_ ("New skills"),
                             N_ ("Whether a unit rolls on its skill table or picks from it."),
                             { N_ ("Rolled"), N_ ("Chosen") } },
  [ORBAT_SETTING_PROMOTION_OVER_SUPPLY] = { N_ ("Promotion past the supply limit"),
                                            N_ ("A promoted unit costs more, which may not fit the "
                                                "limit."),
                                            { N_ ("Refused"), N_ ("Allowed") } },
  [ORBAT_SETTING_FUBAR] = { N_ ("Indirect fire FUBAR"),
                            N_ ("With stray shells, what a double six after an awful miss does to "
                                "the firer."),
                            { N_ ("Hit by its own shell"), N_ ("Removed") } },
  [ORBAT_SETTING_DRAW_TERRITORY] = { N_ ("Territory in a draw"),
                                     N_ ("What each side gains when nobody wins."),
                                     { N_ ("Half the die"), N_ ("None") } },
  [ORBAT_SETTING_EDITION] = { N_ ("Edition or period"),
                              N_ ("Picks the army lists and platoons that are offered first."),
                              { N_ ("Second edition"), N_ ("Third edition"), N_ ("Great War") } },
  [ORBAT_SETTING_YEAR] = { N_ ("Year of the war"), N_ ("A muster is warned of units that were not "
                                                       "yet in service; 0 for any year.") },
  [ORBAT_SETTING_MONTH] = { N_ ("Month of that year"), N_ ("From 1 to 12.") },
  [ORBAT_SETTING_GLIDER_SEATS] = { N_ ("Seats in a glider"), N_ ("How many men it carries; 0 for "
                                                                 "one squad and one small team.") },
  [ORBAT_SETTING_ROUND] = { N_ ("Rounds are called"), N_ ("On every screen, sheet and page.") },
  [ORBAT_SETTING_PAIRING] = { N_ ("Pairing"),
                              N_ ("Forces meet those near them in the standings, or all meet "
                                  "before any two meet again."),
                              { N_ ("By standings"), N_ ("Round robin") } },
  [ORBAT_SETTING_SCORED_GAMES_PER_WEEK] = { N_ ("Scored games a round"),
                                            N_ ("How many of a force’s games in one round are "
                                                "scored; 0 for all of them.") },
  [ORBAT_SETTING_AIRBORNE] = { N_ ("Airborne"),
                               N_ ("Combat jumps and glider landings."),
                               { N_ ("Not played"), N_ ("Played") } },
  [ORBAT_SETTING_AMPHIBIOUS] = { N_ ("Amphibious"),
                                 N_ ("Landing craft, deep water and shallows."),
                                 { N_ ("Not played"), N_ ("Played") } },
  [ORBAT_SETTING_STRAY_SHELLS] = { N_ ("Stray Shells"),
                                   N_ ("Indirect fire that misses comes down somewhere else."),
                                   { N_ ("Not played"), N_ ("Played") } },
  [ORBAT_SETTING_GREAT_WAR] = { N_ ("Great War"),
                                N_ ("The weapons, tanks and wire of 1917 and 1918."),
                                { N_ ("Not played"), N_ ("Played") } },
};

const char *
orbat_setting_get_title (OrbatSetting setting)
{
  return _ (settings[setting].title);
}

const char *
orbat_setting_get_help (OrbatSetting setting)
{
  return _ (settings[setting].help);
}

char *
orbat_setting_describe_value (OrbatSetting setting, int value)
{

  if (setting == ORBAT_SETTING_ROUND)
    return g_strdup (orbat_round_text_as (CLAMP (value, 0, ORBAT_N_ROUNDS - 1), _ ("Weeks")));
  if (settings[setting].choices[0])
    return g_strdup (
      _ (settings[setting].choices[CLAMP (value, 0, orbat_setting_get_info (setting)->max)]));
  return g_strdup_printf ("%d", value);
}

const char *
orbat_field_get_name (const char *key)
{
  static const char *const names[][2] = {
    { "supply", N_ ("Supply limit") },
    { "rp", N_ ("RP") },
    { "territory", N_ ("Territory") },
    { "xp", N_ ("XP") },
    { "men", N_ ("Men") },
    { "vacancies", N_ ("Vacancies") },
    { "quality", N_ ("Quality") },
    { "rank", N_ ("Rank") },
    { "skills", N_ ("Skills") },
    { "equipment", N_ ("Equipment") },
    { "profile", N_ ("Profile") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_str_equal (names[i][0], key))
      return _ (names[i][1]);
  return key;
}

char *
orbat_date_describe (const char *date)
{
  g_autofree char *noon = g_strconcat (date, "T12:00:00Z", NULL);
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (noon, NULL);

  /* Translators: a date such as "14 Jan 2027"; see g_date_time_format(). */
  return time ? g_date_time_format (time, _ ("%-d %b %Y")) : g_strdup (date);
}

static char *
count_things (int count, const char *name)
{
  return count == 1 ? g_strdup (orbat_translate (name))
                    : g_strdup_printf (_ ("%d × %s"), count, orbat_translate (name));
}

char *
orbat_cost_line_describe (const OrbatCostLine *line, const OrbatUnit *unit)
{
  const char *rank = orbat_unit_get_rank_name (unit);

  switch (line->kind) {
  case ORBAT_COST_BASE:
    if (line->count == 1)
      return g_strdup (orbat_translate (rank ? rank : line->name));
    return g_strdup_printf (ngettext ("%s, %d man", "%s, %d men", line->count),
                            orbat_translate (rank ? rank : line->name), line->count);
  case ORBAT_COST_MEN:
    if (line->count > 0)
      return g_strdup_printf (ngettext ("%d more man", "%d more men", line->count), line->count);
    return g_strdup_printf (ngettext ("%d man short", "%d men short", -line->count), -line->count);
  case ORBAT_COST_EQUIPMENT:
    return count_things (line->count, line->name);
  default:
    return g_strdup (_ ("A unit never costs less than nothing"));
  }
}

char *
orbat_equipment_describe (const OrbatUnit *unit)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < unit->equipment->len; i++) {
    const OrbatEquipment *line = unit->equipment->pdata[i];
    g_autofree char *item =
      count_things (MAX (1, orbat_unit_count_equipment (unit, line)), line->name);

    if (!orbat_equipment_is_price_difference (line))
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", item);
  }
  return g_string_free (text, FALSE);
}

static gboolean
has_estimated_price (const OrbatUnit *unit)
{
  for (guint i = 0; i < unit->equipment->len; i++) {
    const OrbatEquipment *line = unit->equipment->pdata[i];
    const OrbatOption *option =
      *line->option ? orbat_profile_find_option (unit->profile, line->option) : NULL;

    if (option && option->estimate)
      return TRUE;
  }
  return unit->profile->estimate;
}

char *
orbat_unit_describe (const OrbatUnit *unit)
{
  const char *rank = orbat_unit_get_rank_name (unit);
  const char *type = orbat_translate (rank ? rank : unit->profile->type);
  GString *facts = g_string_new (orbat_quality_get_name (unit->quality));

  /* This stands under the unit's name, which may say the same. */
  if (!g_str_equal (type, unit->name))
    orbat_facts_add (facts, type);
  if (has_estimated_price (unit))
    orbat_facts_add (facts, _ ("price estimated"));
  return g_string_free (facts, FALSE);
}

char *
orbat_unit_describe_men (const OrbatUnit *unit)
{
  g_autofree char *men = g_strdup_printf (ngettext ("%d man", "%d men", unit->men), unit->men);

  if (orbat_kind_is_vehicle (unit->profile->kind))
    return g_strdup ("");
  if (!unit->vacancies)
    return g_steal_pointer (&men);
  /* Translators: the first part is "7 men". */
  return g_strdup_printf (ngettext ("%s, %d vacancy", "%s, %d vacancies", unit->vacancies), men,
                          unit->vacancies);
}

char *
orbat_unit_describe_fate (const OrbatCampaign *campaign, const OrbatUnit *unit)
{
  if (unit->fate == ORBAT_FATE_WIPED_OUT)
    return g_strdup_printf (orbat_round_text (campaign, _ ("Wiped out in week %d")),
                            unit->left_week);
  if (unit->fate == ORBAT_FATE_REMOVED)
    return g_strdup_printf (orbat_round_text (campaign, _ ("Stood down in week %d")),
                            unit->left_week);
  return g_strdup_printf (orbat_round_text (campaign, _ ("Serving since week %d")),
                          unit->joined_week);
}

const char *
orbat_skill_get_name (const OrbatRuleSet *rules, const char *id)
{
  const OrbatSkill *skill = orbat_rule_set_find_skill (rules, id);

  return skill ? orbat_translate (skill->name) : id;
}

char *
orbat_force_describe_record (const OrbatForce *force)
{
  /* Translators: a force's battles. Any count may be 1, so avoid words that agree. */
  return g_strdup_printf (_ ("%d won, %d drawn, %d lost"), force->wins, force->draws,
                          force->losses);
}

static char *
describe_matter (const OrbatAttention *attention, OrbatAttentionKind kind)
{
  const OrbatForce *force = attention->force;
  const OrbatUnit *unit = attention->examples[kind];
  int n = attention->counts[kind];

  switch (kind) {
  case ORBAT_ATTENTION_NO_UNITS:
    return g_strdup (_ ("No units yet"));
  case ORBAT_ATTENTION_NO_OFFICER:
    return g_strdup (_ ("No officer to lead it"));
  case ORBAT_ATTENTION_OVER_SUPPLY:
    return g_strdup_printf (_ ("%d over its supply limit"),
                            orbat_force_get_supply_used (force) - force->supply_limit);
  case ORBAT_ATTENTION_RP_AT_CAP:
    return g_strdup_printf (_ ("At the cap of %d RP: any more will be lost"), force->rp);
  case ORBAT_ATTENTION_NOT_MUSTERED:
    if (n > 1)
      return g_strdup_printf (
        ngettext ("%d new unit is not in its muster", "%d new units are not in its muster", n), n);
    return g_strdup_printf (_ ("%s is new, and not in its muster"), unit->name);
  case ORBAT_ATTENTION_XP_TO_SPEND:
    if (n > 1)
      return g_strdup_printf (ngettext ("%d unit has XP to spend", "%d units have XP to spend", n),
                              n);
    return g_strdup_printf (_ ("%s has %d XP to spend"), unit->name, unit->xp);
  case ORBAT_ATTENTION_WAITING:
    if (n > 1)
      return g_strdup_printf (
        ngettext ("%d unit is waiting for a crew", "%d units are waiting for a crew", n), n);
    return g_strdup_printf (_ ("%s is waiting for a crew"), unit->name);
  default:
    if (n > 1)
      return g_strdup_printf (ngettext ("%d unit is short of men", "%d units are short of men", n),
                              n);
    return g_strdup_printf (ngettext ("%s is down to %d man", "%s is down to %d men", unit->men),
                            unit->name, unit->men);
  }
}

char *
orbat_attention_describe (const OrbatAttention *attention)
{
  GString *facts = g_string_new (NULL);

  for (OrbatAttentionKind kind = 0; kind < ORBAT_N_ATTENTION_KINDS; kind++)
    if (attention->counts[kind] > 0)
      orbat_facts_take (facts, describe_matter (attention, kind));
  return g_string_free (facts, FALSE);
}

char *
orbat_result_describe (const char *first, const char *second, int result)
{
  if (!result)
    return g_strdup_printf (_ ("%s drew with %s"), first, second);
  return g_strdup_printf (_ ("%s beat %s"), result == 1 ? first : second,
                          result == 1 ? second : first);
}

char *
orbat_battle_describe (const OrbatCampaign *campaign, const OrbatBattle *battle)
{
  g_autofree char *first = orbat_campaign_name_side (campaign, battle, 1);
  g_autofree char *second = orbat_campaign_name_side (campaign, battle, 2);

  switch (battle->state) {
  case ORBAT_BATTLE_FOUGHT:
    return orbat_result_describe (first, second, battle->result);
  case ORBAT_BATTLE_BYE:
    if (battle->week == campaign->week && !campaign->ended)
      /* Translators: a bye is a week with no opponent. */
      return g_strdup_printf (_ ("%s has a bye"), first);
    /* Translators: a bye is a week with no opponent. */
    return g_strdup_printf (_ ("%s had a bye"), first);
  case ORBAT_BATTLE_NO_SHOW:
    return g_strdup_printf (_ ("%s did not turn up against %s"),
                            battle->result == 1 ? second : first,
                            battle->result == 1 ? first : second);
  default:
    /* Translators: versus. */
    return g_strdup_printf (_ ("%s v %s"), first, second);
  }
}

void
orbat_names_add (GString *names, const char *name)
{
  g_string_append_printf (names, "%s%s", names->len > 0 && *name ? ", " : "", name);
}

void
orbat_facts_add (GString *facts, const char *part)
{
  if (part == NULL || *part == '\0')
    return;
  if (facts->len > 0)
    g_string_append (facts, " · ");
  g_string_append (facts, part);
}

void
orbat_facts_take (GString *facts, char *part)
{
  orbat_facts_add (facts, part);
  g_free (part);
}

char *
orbat_supply_describe (int used, int limit)
{
  if (used > limit)
    return g_strdup_printf (_ ("Supply %d of %d, %d over"), used, limit, used - limit);
  return g_strdup_printf (_ ("Supply %d of %d, %d left"), used, limit, limit - used);
}

char *
orbat_battle_describe_for (const OrbatCampaign *campaign, const OrbatBattle *battle, int side)
{
  g_autofree char *enemy = orbat_campaign_name_side (campaign, battle, 3 - side);

  if (battle->result == 0)
    return g_strdup_printf (orbat_round_text (campaign, _ ("Week %d: drew with %s")), battle->week,
                            enemy);
  if (battle->result == side)
    return g_strdup_printf (orbat_round_text (campaign, _ ("Week %d: beat %s")), battle->week,
                            enemy);
  return g_strdup_printf (orbat_round_text (campaign, _ ("Week %d: lost to %s")), battle->week,
                          enemy);
}

/* Valid UTF-8 may hold these, but cairo gives up a whole document over one. */
static gboolean
is_noncharacter (gunichar c)
{
  return (c >= 0xfdd0 && c <= 0xfdef) || (c & 0xfffe) == 0xfffe;
}

char *
orbat_dup_printable (const char *text, gboolean keep_lines)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *clean = g_string_new (NULL);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar c = g_utf8_get_char (p);
    gboolean ends_line = c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029;

    if (c == '\r' && p[1] == '\n')
      continue;
    if (ends_line && keep_lines)
      g_string_append_c (clean, '\n');
    else if (is_noncharacter (c))
      g_string_append_unichar (clean, 0xfffd);
    else
      g_string_append_unichar (clean, ends_line || g_unichar_iscntrl (c) ? ' ' : c);
  }
  return g_strstrip (g_string_free (clean, FALSE));
}
