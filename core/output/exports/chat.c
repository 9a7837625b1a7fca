/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/exports/chat.h"

#include <glib/gi18n-lib.h>

#include "core/lists/library.h"
#include "core/output/sheets/pack.h"
#include "core/output/sheets/sheet-content.h"
#include "core/output/sheets/sheet-offers.h"
#include "core/words/standings-table.h"
#include "core/words/words-attacks.h"
#include "core/words/words-week.h"
#include "core/words/words.h"

#define BULLET "• "

/* Takes over @line, and keeps it to one whatever the names in it hold. */
static void
take_line (GString *text, const char *prefix, char *line)
{
  if (*line != '\0')
    g_string_append_printf (text, "%s%s\n", prefix, g_strdelimit (line, "\t\r\n", ' '));
  g_free (line);
}

static char *
describe_terms (int points, const char *scenario)
{
  g_autofree char *size = g_strdup_printf (ngettext ("%d point", "%d points", points), points);

  return orbat_join_details (points > 0 ? size : "", scenario, NULL);
}

static char *
describe_standing (const OrbatCampaign *campaign, const OrbatStanding *standing)
{
  const OrbatForce *force = standing->force;
  g_autofree char *record = orbat_force_describe_record (force);
  g_autofree char *score = orbat_campaign_describe_score (campaign, standing->score);

  return orbat_join_details (score, record, force->retired ? _ ("Retired") : "", NULL);
}

static char *
name_with_player (const OrbatForce *force)
{
  return *force->player != '\0' ? g_strdup_printf ("%s (%s)", force->name, force->player)
                                : g_strdup (force->name);
}

static void
add_alliances (GString *text, const OrbatCampaign *campaign)
{
  g_autoptr (GArray) alliances = orbat_campaign_list_alliances (campaign);

  if (alliances->len > 0)
    g_string_append_printf (text, "\n%s\n", _ ("Alliances"));
  for (guint i = 0; i < alliances->len; i++) {
    const OrbatAlliance *alliance = &g_array_index (alliances, OrbatAlliance, i);
    g_autofree char *score =
      g_strdup_printf (ngettext ("%d point", "%d points", ABS (alliance->score)), alliance->score);
    g_autofree char *parts = orbat_alliance_describe_parts (campaign, alliance);

    take_line (text, BULLET, orbat_join_details (alliance->name, score, parts, NULL));
  }
}

char *
orbat_chat_standings (const OrbatCampaign *campaign)
{
  g_autoptr (OrbatStandingsTable) table = orbat_standings_table_new (campaign);
  g_autoptr (OrbatSheet) sheet = orbat_sheet_new_standings (campaign);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%s\n", orbat_sheet_get_title (sheet));
  take_line (text, "", orbat_campaign_describe_winners (campaign));
  g_string_append_c (text, '\n');
  for (guint i = 0; i < table->standings->len; i++) {
    const OrbatStanding *standing = &g_array_index (table->standings, OrbatStanding, i);
    g_autofree char *place = g_strdup_printf ("%d – ", standing->place);

    take_line (text, place, name_with_player (standing->force));
    take_line (text, "    ", describe_standing (campaign, standing));
    take_line (text, "    ", orbat_standings_table_describe_row (table, i));
  }
  add_alliances (text, campaign);
  if (campaign->forces->len == 0)
    g_string_append_printf (text, "%s\n", _ ("No forces have joined yet."));
  return g_string_free (text, FALSE);
}

static void
add_game (GString *text, const OrbatCampaign *campaign, const OrbatBattle *battle,
          const char *usual_terms)
{
  g_autofree char *players = orbat_game_describe_players (campaign, battle);
  g_autofree char *terms = describe_terms (battle->points, battle->scenario);
  g_autofree char *note = orbat_game_describe_delay (campaign, battle);
  gboolean unusual = orbat_battle_is_open (battle) && !g_str_equal (terms, usual_terms);

  take_line (text, BULLET, orbat_battle_describe (campaign, battle));
  take_line (text, "    ", orbat_battle_describe_ground (campaign, battle));
  take_line (text, "    ", orbat_join_details (players, unusual ? terms : "", note, NULL));
}

char *
orbat_chat_pairings (const OrbatCampaign *campaign)
{
  const OrbatWeek *week = orbat_campaign_get_week (campaign, campaign->week);
  g_autoptr (GPtrArray) games = orbat_campaign_list_games (campaign);
  g_autofree char *date = orbat_date_describe (week->date);
  g_autofree char *terms = describe_terms (week->points, week->scenario);
  g_autofree char *limits = orbat_week_describe_limits (week);
  GString *text = g_string_new (NULL);

  /* Translators: %s is a campaign. */
  take_line (text, "",
             g_strdup_printf (orbat_round_text (campaign, _ ("Games of %s, week %d")),
                              campaign->name, week->number));
  take_line (text, "", orbat_join_details (week->name, date, terms, limits, week->note, NULL));
  g_string_append_c (text, '\n');
  for (guint i = 0; i < games->len; i++)
    add_game (text, campaign, games->pdata[i], terms);
  if (games->len == 0)
    g_string_append_printf (text, "%s\n",
                            orbat_round_text (campaign, _ ("No games are planned this week.")));
  return g_string_free (text, FALSE);
}

/* Takes over @words, and leaves the line out if they are empty. */
static void
take_labelled (GString *text, const char *prefix, const char *label, char *words)
{
  if (*words != '\0')
    /* Translators: a label and what follows it, as in "Can buy: New skill". */
    take_line (text, prefix, g_strdup_printf (_ ("%s: %s"), label, words));
  g_free (words);
}

static void
add_unit (GString *text, const OrbatCampaign *campaign, const OrbatUnit *kept)
{
  g_autoptr (OrbatUnit) unit = orbat_campaign_dup_shown_unit (campaign, kept);
  g_autofree char *description = orbat_unit_describe (unit);
  g_autofree char *men = orbat_unit_describe_men (unit);
  g_autofree char *points = describe_terms (orbat_unit_get_cost (unit), "");
  g_autofree char *xp = g_strdup_printf (_ ("%d XP"), unit->xp);
  g_autofree char *equipment = orbat_equipment_describe (unit);
  g_autoptr (GString) gains = g_string_new (NULL);

  for (guint i = 0; i < unit->skills->len; i++)
    g_string_append_printf (gains, "%s%s", i > 0 ? ", " : "",
                            orbat_skill_get_name (campaign->rules, unit->skills->pdata[i]));
  for (guint i = 0; i < unit->scars->len; i++)
    g_string_append_printf (gains, "%s%s", gains->len > 0 ? ", " : "",
                            (const char *) unit->scars->pdata[i]);

  take_line (
    text, BULLET,
    orbat_join_details (unit->name, points, ORBAT_USES (campaign, EXPERIENCE) ? xp : "", NULL));
  take_line (text, "    ",
             orbat_join_details (description, men, equipment, gains->str,
                                 unit->waiting ? _ ("Waiting for a crew") : "", NULL));
  if (orbat_campaign_needs_rosters (campaign))
    take_labelled (text, "    ", _ ("Can buy"), orbat_unit_describe_offers (campaign, unit));
}

char *
orbat_chat_roster (const OrbatCampaign *campaign, const OrbatForce *force)
{
  g_autoptr (GPtrArray) profiles = orbat_library_list_profiles (campaign, force);
  g_autoptr (GPtrArray) units = orbat_force_list_units (force, NULL);
  g_autoptr (GArray) standings = orbat_standings_new (campaign);
  g_autofree char *name = name_with_player (force);
  g_autofree char *week = orbat_round_describe (campaign, campaign->week);
  int used = orbat_force_get_supply_used (force);
  GString *text = g_string_new (NULL);

  take_line (text, "", orbat_join_details (name, orbat_translate (force->nation), week, NULL));
  take_line (
    text, "",
    ORBAT_USES (campaign, REQUISITIONS)
      ? g_strdup_printf (_ ("Supply %d / %d · %d RP"), used, force->supply_limit, force->rp)
      : g_strdup_printf (_ ("Supply %d of %d"), used, force->supply_limit));
  take_line (text, "", describe_standing (campaign, orbat_standings_find (standings, force->id)));
  g_string_append_c (text, '\n');
  for (guint i = 0; i < units->len; i++)
    add_unit (text, campaign, units->pdata[i]);
  if (units->len == 0)
    g_string_append_printf (text, "%s\n", _ ("This force has no units."));
  if (!orbat_campaign_needs_rosters (campaign))
    return g_string_free (text, FALSE);

  take_labelled (text, "\n", _ ("To spend"), orbat_force_describe_offers (campaign, force));
  take_labelled (text, "", _ ("New units within supply"),
                 orbat_force_describe_new_units (campaign, force, profiles));
  return g_string_free (text, FALSE);
}

/* The names of @force's units that have an effect with @code. */
static char *
name_subjects (GPtrArray *effects, int force, OrbatEffectCode code)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < effects->len; i++) {
    const OrbatEffect *effect = effects->pdata[i];

    if (effect->force == force && effect->code == code)
      orbat_names_add (names, effect->subject);
  }
  return g_string_free (names, FALSE);
}

static void
add_outcome (GString *text, const OrbatCampaign *campaign, const OrbatBattle *battle,
             const OrbatParty *party, GPtrArray *effects)
{
  int gain = orbat_campaign_score_battle (campaign, battle, party);
  GString *facts = g_string_new (NULL);
  int xp = 0;
  int died = 0;

  for (guint i = 0; i < party->muster->len; i++) {
    xp += ((const OrbatMuster *) party->muster->pdata[i])->xp;
    died += ((const OrbatMuster *) party->muster->pdata[i])->died;
  }
  if (gain > 0)
    orbat_facts_take (facts, orbat_campaign_describe_gain (campaign, gain));
  if (xp > 0 && ORBAT_USES (campaign, EXPERIENCE))
    orbat_facts_take (facts, g_strdup_printf (_ ("%d XP earned"), xp));
  if (died > 0 && ORBAT_USES (campaign, CASUALTIES))
    orbat_facts_take (facts, g_strdup_printf (ngettext ("%d man died", "%d men died", died), died));
  if (party->mission_done && ORBAT_USES (campaign, MISSIONS))
    orbat_facts_add (facts, _ ("Mission completed"));
  take_line (text, "    ", g_string_free (facts, FALSE));
  if (!ORBAT_USES (campaign, CASUALTIES))
    return;

  take_labelled (text, "    ", _ ("Wiped out"),
                 name_subjects (effects, party->force, ORBAT_EFFECT_WIPED_OUT));
  take_labelled (text, "    ", _ ("Lost quality"),
                 name_subjects (effects, party->force, ORBAT_EFFECT_QUALITY_LOST));
  take_labelled (text, "    ", _ ("Waiting for a crew"),
                 name_subjects (effects, party->force, ORBAT_EFFECT_VEHICLE_WAITS));
}

static void
add_briefing (GString *text, const OrbatCampaign *campaign, const OrbatForce *force,
              const OrbatParty *party)
{
  const OrbatMission *mission = orbat_campaign_get_mission (campaign, party);
  g_autoptr (GPtrArray) units = orbat_force_list_units (force, party);
  GString *names = g_string_new (NULL);

  if (mission != NULL) {
    g_autofree char *title =
      g_strdup_printf (_ ("Mission %d: %s"), party->mission, orbat_translate (mission->name));

    take_line (text, "    ",
               orbat_join_details (title, orbat_translate (mission->objective), NULL));
  }
  for (guint i = 0; i < units->len; i++)
    orbat_names_add (names, ((const OrbatUnit *) units->pdata[i])->name);
  take_line (text, "    ", g_string_free (names, FALSE));
}

char *
orbat_chat_battle (const OrbatCampaign *campaign, const OrbatBattle *battle, GPtrArray *effects)
{
  gboolean settled = orbat_battle_is_settled (battle);
  const OrbatEffect *taken = orbat_effect_list_find (effects, ORBAT_EFFECT_REGION_TAKEN);
  const OrbatEffect *moved = orbat_effect_list_find (effects, ORBAT_EFFECT_RESULT_MOVED);
  g_autofree char *week = orbat_round_describe (campaign, battle->week);
  g_autofree char *terms = describe_terms (battle->points, battle->scenario);
  GString *text = g_string_new (NULL);

  take_line (text, "", orbat_battle_describe (campaign, battle));
  take_line (text, "",
             orbat_join_details (campaign->name, week, terms,
                                 battle->state == ORBAT_BATTLE_CANCELLED ? _ ("Cancelled") : "",
                                 NULL));
  take_line (text, "", orbat_battle_describe_ground (campaign, battle));
  if (taken != NULL)
    take_line (text, "", orbat_effect_describe (taken));
  if (moved != NULL)
    take_line (text, "", orbat_effect_describe (moved));
  for (guint i = 0; i < battle->parties->len; i++) {
    const OrbatParty *party = battle->parties->pdata[i];
    const OrbatForce *force = orbat_campaign_get_force (campaign, party->force);

    take_line (text, BULLET, name_with_player (force));
    if (settled)
      add_outcome (text, campaign, battle, party, effects);
    else
      add_briefing (text, campaign, force, party);
  }
  return g_string_free (text, FALSE);
}

/* Where a message may be cut, from the worst place to the best. */
typedef enum {
  CUT_LETTER,
  CUT_WORD,
  CUT_LINE,
  CUT_ITEM,
  CUT_PARAGRAPH
} Cut;

static Cut
rate_cut (const char *at)
{
  if (*at != '\n')
    return *at == ' ' ? CUT_WORD : CUT_LETTER;
  if (at[1] == '\n')
    return CUT_PARAGRAPH;
  return at[1] == ' ' ? CUT_LINE : CUT_ITEM;
}

/* The last of the best places that leave the message at least half full. */
static const char *
find_message_end (const char *text)
{
  const char *end = text;
  Cut best = CUT_LETTER;
  int length = 0;

  for (const char *at = text; length <= ORBAT_MAX_CHAT_MESSAGE; at = g_utf8_next_char (at)) {
    if (*at == '\0')
      return at;
    if (length >= ORBAT_MAX_CHAT_MESSAGE / 2 && rate_cut (at) >= best) {
      best = rate_cut (at);
      end = at;
    }
    /* Chats count in UTF-16, in which an emoji is two. */
    length += g_utf8_get_char (at) > 0xFFFF ? 2 : 1;
  }
  return end;
}

GStrv
orbat_chat_make_messages (const char *text)
{
  g_autoptr (GStrvBuilder) messages = g_strv_builder_new ();
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GRegex) numbered = g_regex_new ("^ *(?=[0-9]+\\. )", G_REGEX_MULTILINE, 0, NULL);
  /* Discord would renumber "2. Kompanie" as an item of a list, but for an unseen word joiner. */
  g_autofree char *guarded = g_regex_replace (numbered, valid, -1, 0, "\\0\u2060", 0, NULL);
  const char *rest = guarded;

  while (*(rest += strspn (rest, " \t\r\n")) != '\0') {
    const char *end = find_message_end (rest);
    g_autofree char *message = g_strchomp (g_strndup (rest, end - rest));

    g_strv_builder_add (messages, message);
    rest = end;
  }
  return g_strv_builder_end (messages);
}
