/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/sheets/sheet-standings.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/ownership.h"
#include "core/words/standings-table.h"
#include "core/words/words-attacks.h"
#include "core/words/words-season.h"
#include "core/words/words.h"

#define MAX_FORCES_IN_LARGE_TYPE 5
#define MAX_FORCES_BESIDE_CHART 12
#define MAX_PARTS_ACROSS 8
#define MAP_SHARE 61
#define HALF 50

static void
add_force (OrbatBlock *table, const OrbatStanding *standing)
{
  const OrbatForce *force = standing->force;
  g_autofree char *place = g_strdup_printf ("%d", standing->place);
  g_autofree char *score = g_strdup_printf ("%d", standing->score);
  g_autofree char *details =
    orbat_join_details (force->player, orbat_translate (force->nation), force->alliance,
                        force->retired ? _ ("Retired") : "", NULL);

  orbat_block_add_phrase (table, place, "");
  orbat_block_add_phrase (table, force->name, details)->subject = force->id;
  orbat_block_add_printf (table, "", "%d", force->battles);
  orbat_block_add_printf (table, "", "%d", force->wins);
  orbat_block_add_printf (table, "", "%d", force->draws);
  orbat_block_add_printf (table, "", "%d", force->losses);
  orbat_block_add_phrase (table, score, "");
}

static void
add_standings (OrbatSection *section, const OrbatCampaign *campaign,
               const OrbatStandingsTable *scores)
{
  GArray *standings = scores->standings;
  g_autofree char *ranking = orbat_campaign_describe_ranking (campaign);
  OrbatBlock *table = orbat_blocks_add (section->blocks, ORBAT_BLOCK_TABLE, "");

  table->prominent = TRUE;
  table->dense = standings->len > MAX_FORCES_IN_LARGE_TYPE;
  orbat_block_add_column (table, _ ("Place"), table->dense ? 7 : 8, FALSE);
  orbat_block_add_column (table, _ ("Force"), table->dense ? 90 : 43, FALSE);
  orbat_block_add_column (table, _ ("Battles"), 10, TRUE);
  orbat_block_add_column (table, _ ("Won"), 8, TRUE);
  orbat_block_add_column (table, _ ("Drawn"), 10, TRUE);
  orbat_block_add_column (table, C_ ("battle", "Lost"), 8, TRUE);
  orbat_block_add_column (table, orbat_campaign_get_score_title (campaign), 13, TRUE);
  for (guint i = 0; i < standings->len; i++)
    add_force (table, &g_array_index (standings, OrbatStanding, i));

  orbat_blocks_add_paragraph (section->blocks, "", ranking);
}

/* The columns from @first on, as many as fit across a page. */
static void
add_parts (OrbatSection *section, const OrbatStandingsTable *scores, guint first)
{
  OrbatBlock *table = orbat_blocks_add (section->blocks, ORBAT_BLOCK_TABLE, "");
  guint end = MIN (first + MAX_PARTS_ACROSS, scores->columns->len);

  table->dense = TRUE;
  orbat_block_add_column (table, _ ("Force"), 26, FALSE);
  for (guint i = first; i < end; i++)
    orbat_block_add_column (table, orbat_standings_table_get_column (scores, i)->title, 13, TRUE);

  for (guint row = 0; row < scores->standings->len; row++) {
    orbat_block_add_phrase (table,
                            g_array_index (scores->standings, OrbatStanding, row).force->name, "");
    for (guint i = first; i < end; i++) {
      const OrbatScoreColumn *column = orbat_standings_table_get_column (scores, i);
      g_autofree char *figure = g_strdup_printf ("%d", column->figures[row]);
      gboolean total = column->kind == ORBAT_COLUMN_SCORE;

      orbat_block_add_phrase (table, total ? figure : "", total ? "" : figure);
    }
  }
}

static void
add_breakdown (OrbatSection *section, const OrbatStandingsTable *scores)
{
  if (scores->columns->len > 0)
    orbat_blocks_add (section->blocks, ORBAT_BLOCK_HEADING, _ ("Scores in Detail"));
  for (guint first = 0; first < scores->columns->len; first += MAX_PARTS_ACROSS)
    add_parts (section, scores, first);
}

static void
add_pictures (OrbatSection *section, const OrbatCampaign *campaign)
{
  gboolean beside = campaign->forces->len <= MAX_FORCES_BESIDE_CHART;

  orbat_blocks_add (section->blocks, ORBAT_BLOCK_HEADING, _ ("Territory"))->share =
    beside ? MAP_SHARE : 0;
  orbat_blocks_add_picture (section->blocks, ORBAT_PICTURE_MAP, campaign)->prominent = !beside;
  orbat_blocks_add (section->blocks, ORBAT_BLOCK_HEADING,
                    orbat_round_text (campaign, _ ("Territory by Week")))
    ->share = beside ? 100 - MAP_SHARE : 0;
  orbat_blocks_add_picture (section->blocks, ORBAT_PICTURE_CHART, campaign);
}

static OrbatBlock *
add_small_table (OrbatSection *section, const char *heading)
{
  OrbatBlock *table;

  orbat_blocks_add (section->blocks, ORBAT_BLOCK_HEADING, heading)->share = HALF;
  table = orbat_blocks_add (section->blocks, ORBAT_BLOCK_TABLE, "");
  table->dense = TRUE;
  return table;
}

static void
add_alliances (OrbatSection *section, const OrbatCampaign *campaign)
{
  g_autoptr (GArray) alliances = orbat_campaign_list_alliances (campaign);
  OrbatBlock *table;

  if (alliances->len == 0)
    return;

  table = add_small_table (section, _ ("Alliances"));
  orbat_block_add_column (table, _ ("Alliance"), 36, FALSE);
  orbat_block_add_column (table, _ ("Forces"), 12, TRUE);
  orbat_block_add_column (table, _ ("Won"), 11, TRUE);
  orbat_block_add_column (table, _ ("Drawn"), 13, TRUE);
  orbat_block_add_column (table, C_ ("battle", "Lost"), 11, TRUE);
  orbat_block_add_column (table, _ ("Score"), 17, TRUE);
  for (guint i = 0; i < alliances->len; i++) {
    const OrbatAlliance *alliance = &g_array_index (alliances, OrbatAlliance, i);
    g_autofree char *score = g_strdup_printf ("%d", alliance->score);
    g_autofree char *parts = orbat_alliance_describe_parts (campaign, alliance);

    orbat_block_add_phrase (table, alliance->name, parts);
    orbat_block_add_printf (table, "", "%d", alliance->forces);
    orbat_block_add_printf (table, "", "%d", alliance->wins);
    orbat_block_add_printf (table, "", "%d", alliance->draws);
    orbat_block_add_printf (table, "", "%d", alliance->losses);
    orbat_block_add_phrase (table, score, "");
  }
  orbat_blocks_add_paragraph (section->blocks, "", orbat_alliances_get_rule (campaign));
}

static void
add_honours (OrbatSection *section, const OrbatCampaign *campaign)
{
  g_autoptr (GArray) honours = orbat_campaign_list_honours (campaign);
  OrbatBlock *table;

  if (honours->len == 0)
    return;

  table = add_small_table (section, _ ("Honours"));
  orbat_block_add_column (table, _ ("Honour"), 38, FALSE);
  orbat_block_add_column (table, _ ("Unit"), 62, FALSE);
  for (guint i = 0; i < honours->len; i++) {
    const OrbatHonour *honour = &g_array_index (honours, OrbatHonour, i);
    g_autofree char *score = orbat_honour_describe_score (honour);
    g_autofree char *details = orbat_join_details (honour->force->name, score, NULL);

    orbat_block_add_phrase (table, "", orbat_honour_get_title (honour->kind));
    orbat_block_add_phrase (table, honour->unit->name, details);
  }
}

static OrbatBlock *
add_battle_table (OrbatSection *section, const char *heading)
{
  OrbatBlock *table = add_small_table (section, heading);

  orbat_block_add_column (table, _ ("Battle"), 90, FALSE);
  orbat_block_add_column (table, _ ("Points"), 10, TRUE);
  return table;
}

/* Lists the battles still to come if @open, or else those settled in @week. */
static void
add_battles (OrbatSection *section, const OrbatCampaign *campaign, const char *heading,
             gboolean open, int week)
{
  OrbatBlock *table = NULL;

  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];
    gboolean fought = orbat_battle_is_settled (battle) && battle->week == week;
    g_autofree char *description = NULL;
    g_autofree char *ground = NULL;
    g_autofree char *details = NULL;

    if (open ? !orbat_battle_is_open (battle) : !fought)
      continue;
    if (table == NULL)
      table = add_battle_table (section, heading);

    description = orbat_battle_describe (campaign, battle);
    ground = orbat_battle_describe_ground (campaign, battle);
    details = orbat_join_details (
      description, ground,
      battle->state == ORBAT_BATTLE_POSTPONED ? _ ("Postponed") : battle->scenario, NULL);
    orbat_block_add_phrase (table, "", details)->subject = battle->id;
    if (battle->points > 0)
      orbat_block_add_printf (table, "", "%d", battle->points);
    else
      orbat_block_add_phrase (table, "", "");
  }
}

static int
find_last_week_fought (const OrbatCampaign *campaign)
{
  int week = 0;

  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];

    if (battle->state == ORBAT_BATTLE_FOUGHT)
      week = MAX (week, battle->week);
  }
  return week;
}

void
orbat_section_add_scores (OrbatSection *section, const OrbatCampaign *campaign)
{
  g_autoptr (OrbatStandingsTable) scores = orbat_standings_table_new (campaign);

  add_standings (section, campaign, scores);
  add_breakdown (section, scores);
  add_alliances (section, campaign);
}

OrbatSheet *
orbat_sheet_new_standings (const OrbatCampaign *campaign)
{
  g_autoptr (OrbatStandingsTable) scores = orbat_standings_table_new (campaign);
  g_autofree char *winners = orbat_campaign_describe_winners (campaign);
  int last_week = find_last_week_fought (campaign);
  g_autofree char *title = NULL;
  g_autofree char *week = orbat_round_describe (campaign, campaign->week);
  g_autofree char *results =
    g_strdup_printf (orbat_round_text (campaign, _ ("Results of Week %d")), last_week);
  OrbatSection *section;
  OrbatSheet *sheet;

  if (campaign->ended) {
    /* Translators: a document's title. %s is a campaign. */
    title = g_strdup_printf (_ ("Final standings of %s"), campaign->name);
  } else {
    /* Translators: a document's title. %s is a campaign. */
    title = g_strdup_printf (orbat_round_text (campaign, _ ("Standings of %s, week %d")),
                             campaign->name, campaign->week);
  }
  sheet = orbat_sheet_new (title);
  section =
    orbat_sheet_add_section (sheet, campaign, NULL, campaign->week,
                             campaign->ended ? _ ("Final Standings") : _ ("Standings"), week);
  section->one_page = TRUE;
  if (campaign->forces->len == 0) {
    orbat_blocks_add_paragraph (section->blocks, "", _ ("No forces have joined yet."));
    return sheet;
  }

  if (*winners != '\0')
    orbat_block_add_phrase (orbat_blocks_add (section->blocks, ORBAT_BLOCK_PARAGRAPH, ""), winners,
                            "");
  add_standings (section, campaign, scores);
  add_breakdown (section, scores);
  if (orbat_campaign_has_map (campaign)) {
    orbat_blocks_add (section->blocks, ORBAT_BLOCK_HEADING, _ ("Map"));
    orbat_blocks_add_picture (section->blocks, ORBAT_PICTURE_FRONT, campaign);
  } else if (orbat_campaign_uses_territory (campaign)) {
    add_pictures (section, campaign);
  }
  if (campaign->ended)
    add_honours (section, campaign);
  add_battles (section, campaign, results, FALSE, last_week);
  if (!campaign->ended)
    add_battles (section, campaign, _ ("Still to Fight"), TRUE, 0);
  add_alliances (section, campaign);
  return sheet;
}
