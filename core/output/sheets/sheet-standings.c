/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/output/sheets/sheet-content.h"
#include "core/words/words-season.h"
#include "core/words/words.h"

#define MAX_FORCES_IN_LARGE_TYPE 5
#define MAX_FORCES_BESIDE_CHART 12
#define MAP_SHARE 61
#define HALF 50

static void
add_force (OrbatBlock *table, const OrbatCampaign *campaign, const OrbatForce *force)
{
  g_autofree char *place = g_strdup_printf ("%d", orbat_campaign_get_place (campaign, force));
  g_autofree char *territory = g_strdup_printf ("%d", force->territory);
  g_autofree char *details =
    orbat_join_details (force->player, orbat_translate (force->nation), force->alliance,
                        force->retired ? _ ("Retired") : "", NULL);

  orbat_block_add_phrase (table, place, "");
  orbat_block_add_phrase (table, force->name, details)->subject = force->id;
  orbat_block_add_printf (table, "", "%d", force->battles);
  orbat_block_add_printf (table, "", "%d", force->wins);
  orbat_block_add_printf (table, "", "%d", force->draws);
  orbat_block_add_printf (table, "", "%d", force->losses);
  orbat_block_add_phrase (table, territory, "");
}

static void
add_standings (OrbatSection *section, const OrbatCampaign *campaign)
{
  g_autoptr (GPtrArray) forces = orbat_campaign_list_standings (campaign);
  OrbatBlock *table = orbat_blocks_add (section->blocks, ORBAT_BLOCK_TABLE, "");

  table->prominent = TRUE;
  table->dense = forces->len > MAX_FORCES_IN_LARGE_TYPE;
  orbat_block_add_column (table, _ ("Place"), table->dense ? 7 : 8, FALSE);
  orbat_block_add_column (table, _ ("Force"), table->dense ? 90 : 43, FALSE);
  orbat_block_add_column (table, _ ("Battles"), 10, TRUE);
  orbat_block_add_column (table, _ ("Won"), 8, TRUE);
  orbat_block_add_column (table, _ ("Drawn"), 10, TRUE);
  orbat_block_add_column (table, C_ ("battle", "Lost"), 8, TRUE);
  orbat_block_add_column (table, _ ("Territory"), 13, TRUE);
  for (guint i = 0; i < forces->len; i++)
    add_force (table, campaign, forces->pdata[i]);

  orbat_blocks_add_paragraph (
    section->blocks, "", _ ("Most territory leads. Ties go to more wins, then fewer battles."));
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
  orbat_block_add_column (table, _ ("Territory"), 17, TRUE);
  for (guint i = 0; i < alliances->len; i++) {
    const OrbatAlliance *alliance = &g_array_index (alliances, OrbatAlliance, i);
    g_autofree char *territory = g_strdup_printf ("%d", alliance->territory);

    orbat_block_add_phrase (table, alliance->name, "");
    orbat_block_add_printf (table, "", "%d", alliance->forces);
    orbat_block_add_printf (table, "", "%d", alliance->wins);
    orbat_block_add_printf (table, "", "%d", alliance->draws);
    orbat_block_add_printf (table, "", "%d", alliance->losses);
    orbat_block_add_phrase (table, territory, "");
  }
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
    g_autofree char *details = NULL;

    if (open ? !orbat_battle_is_open (battle) : !fought)
      continue;
    if (table == NULL)
      table = add_battle_table (section, heading);

    description = orbat_battle_describe (campaign, battle);
    details = orbat_join_details (
      description, battle->state == ORBAT_BATTLE_POSTPONED ? _ ("Postponed") : battle->scenario,
      NULL);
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

OrbatSheet *
orbat_sheet_new_standings (const OrbatCampaign *campaign)
{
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

  add_standings (section, campaign);
  add_pictures (section, campaign);
  if (campaign->ended)
    add_honours (section, campaign);
  add_battles (section, campaign, results, FALSE, last_week);
  if (!campaign->ended)
    add_battles (section, campaign, _ ("Still to Fight"), TRUE, 0);
  add_alliances (section, campaign);
  return sheet;
}
