/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/sheets/pack.h"

#include <glib/gi18n-lib.h>

#include "core/output/sheets/sheet-fixtures.h"
#include "core/words/words-attacks.h"
#include "core/words/words.h"

GPtrArray *
orbat_campaign_list_games (const OrbatCampaign *campaign)
{
  GPtrArray *games = g_ptr_array_new ();
  int n_present = 0;

  for (guint i = 0; i < campaign->battles->len; i++) {
    OrbatBattle *battle = campaign->battles->pdata[i];

    if (battle->week == campaign->week && battle->state != ORBAT_BATTLE_CANCELLED)
      g_ptr_array_insert (games, n_present++, battle);
    else if (orbat_battle_is_open (battle))
      g_ptr_array_add (games, battle);
  }
  return games;
}

char *
orbat_game_describe_players (const OrbatCampaign *campaign, const OrbatBattle *battle)
{
  g_autoptr (GString) first = g_string_new (battle->guests[0]);
  g_autoptr (GString) second = g_string_new (battle->guests[1]);

  if (!orbat_battle_is_open (battle))
    return g_strdup ("");

  for (guint i = 0; i < battle->parties->len; i++) {
    const OrbatParty *party = battle->parties->pdata[i];
    const char *player = orbat_campaign_get_force (campaign, party->force)->player;
    GString *side = party->side == 1 ? first : second;

    if (*player == '\0')
      return g_strdup ("");
    g_string_append_printf (side, "%s%s", side->len > 0 ? " & " : "", player);
  }
  return g_strdup_printf (_ ("%s v %s"), first->str, second->str);
}

char *
orbat_game_describe_delay (const OrbatCampaign *campaign, const OrbatBattle *battle)
{
  if (battle->state == ORBAT_BATTLE_POSTPONED)
    return g_strdup (_ ("Postponed"));
  return battle->week < campaign->week
           ? g_strdup_printf (orbat_round_text (campaign, _ ("From week %d")), battle->week)
           : g_strdup ("");
}

static void
add_game (OrbatBlock *table, const OrbatCampaign *campaign, const OrbatBattle *battle)
{
  g_autofree char *pairing = orbat_battle_describe (campaign, battle);
  g_autofree char *players = orbat_game_describe_players (campaign, battle);
  g_autofree char *delay = orbat_game_describe_delay (campaign, battle);
  g_autofree char *ground = orbat_battle_describe_ground (campaign, battle);
  g_autofree char *details = orbat_join_details (players, ground, delay, NULL);
  gboolean is_bye = battle->state == ORBAT_BATTLE_BYE;

  orbat_block_add_phrase (table, pairing, details);
  orbat_block_add_phrase (table, "", is_bye ? "" : battle->scenario);
  if (battle->points > 0 && !is_bye)
    orbat_block_add_printf (table, "", "%d", battle->points);
  else
    orbat_block_add_phrase (table, "", "");
}

static char *
name_absent (const OrbatCampaign *campaign)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    if (force->away_week == campaign->week && !force->retired)
      orbat_names_add (names, force->name);
  }
  return g_string_free (names, FALSE);
}

static void
add_pairings (OrbatSheet *pack, const OrbatCampaign *campaign, GPtrArray *games)
{
  const OrbatWeek *week = orbat_campaign_get_week (campaign, campaign->week);
  g_autofree char *number = orbat_round_describe (campaign, week->number);
  g_autofree char *date = orbat_date_describe (week->date);
  g_autofree char *dice = g_strdup_printf (
    ngettext ("At most %d order die", "At most %d order dice", week->order_dice), week->order_dice);
  g_autofree char *subtitle = orbat_join_details (number, date, week->order_dice ? dice : "", NULL);
  g_autofree char *absent = name_absent (campaign);
  OrbatSection *section =
    orbat_sheet_add_section (pack, campaign, NULL, week->number, _ ("Pairings"), subtitle);

  section->one_page = TRUE;
  orbat_blocks_add_week_terms (section->blocks, campaign, week->number);
  if (games->len > 0) {
    OrbatBlock *table = orbat_blocks_add (section->blocks, ORBAT_BLOCK_TABLE, "");

    table->prominent = TRUE;
    orbat_block_add_column (table, _ ("Game"), 71, FALSE);
    orbat_block_add_column (table, _ ("Scenario"), 21, FALSE);
    orbat_block_add_column (table, _ ("Points"), 8, TRUE);
    for (guint i = 0; i < games->len; i++)
      add_game (table, campaign, games->pdata[i]);
  } else {
    orbat_blocks_add_paragraph (section->blocks, "",
                                orbat_round_text (campaign, _ ("No games are planned this week.")));
  }
  orbat_blocks_add_paragraph (section->blocks, orbat_round_text (campaign, _ ("Away this week")),
                              absent);
}

static void
take_sheet (OrbatSheet *pack, OrbatSheet *sheet)
{
  while (sheet->sections->len > 0)
    g_ptr_array_add (pack->sections, g_ptr_array_steal_index (sheet->sections, 0));
  orbat_sheet_free (sheet);
}

OrbatSheet *
orbat_sheet_new_pack (const OrbatCampaign *campaign, OrbatPackParts parts, int blanks)
{
  g_autoptr (GPtrArray) games = orbat_campaign_list_games (campaign);
  /* Translators: a document's title. %s is a campaign. */
  g_autofree char *title = g_strdup_printf (orbat_round_text (campaign, _ ("%s, week %d")),
                                            campaign->name, campaign->week);
  OrbatSheet *pack = orbat_sheet_new (title);

  if (parts & ORBAT_PACK_PAIRINGS)
    add_pairings (pack, campaign, games);
  for (guint i = 0; parts & ORBAT_PACK_BATTLES && i < games->len; i++) {
    const OrbatBattle *battle = games->pdata[i];

    /* A game that was put off this week is not played tonight. */
    if (battle->state == ORBAT_BATTLE_PLANNED ||
        (battle->state == ORBAT_BATTLE_POSTPONED && battle->week < campaign->week))
      take_sheet (pack, orbat_sheet_new_battle (campaign, battle->id));
  }
  if (parts & ORBAT_PACK_STANDINGS)
    take_sheet (pack, orbat_sheet_new_standings (campaign));
  for (guint i = 0; parts & ORBAT_PACK_ROSTERS && i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    if (!force->retired && (force->units->len > 0 || orbat_campaign_needs_rosters (campaign)))
      take_sheet (pack, orbat_sheet_new_roster (campaign, force->id));
  }
  for (int i = 0; i < blanks; i++)
    take_sheet (pack, orbat_sheet_new_blank_battle (campaign));
  return pack;
}
