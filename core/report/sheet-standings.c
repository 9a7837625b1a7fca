/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/report/sheet-content.h"
#include "core/report/words.h"

static void
add_force (OrbatBlock *table, const OrbatCampaign *campaign, const OrbatForce *force)
{
  g_autofree char *place = g_strdup_printf ("%d", orbat_campaign_get_place (campaign, force));
  g_autofree char *territory = g_strdup_printf ("%d", force->territory);
  g_autofree char *details =
    orbat_join_details (force->player, force->nation, force->retired ? _("Retired") : "", NULL);

  orbat_block_add_phrase (table, place, "");
  orbat_block_add_phrase (table, force->name, details);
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
  orbat_block_add_column (table, _("Place"), 8, FALSE);
  orbat_block_add_column (table, _("Force"), 43, FALSE);
  orbat_block_add_column (table, _("Battles"), 10, TRUE);
  orbat_block_add_column (table, _("Won"), 8, TRUE);
  orbat_block_add_column (table, _("Drawn"), 10, TRUE);
  orbat_block_add_column (table, C_ ("battle", "Lost"), 8, TRUE);
  orbat_block_add_column (table, _("Territory"), 13, TRUE);
  for (guint i = 0; i < forces->len; i++)
    add_force (table, campaign, forces->pdata[i]);

  orbat_blocks_add_paragraph (
    section->blocks, "", _("Most territory leads. Ties go to more wins, then fewer battles."));
}

static OrbatBlock *
add_battle_table (OrbatSection *section, const char *heading)
{
  OrbatBlock *table;

  orbat_blocks_add (section->blocks, ORBAT_BLOCK_HEADING, heading);
  table = orbat_blocks_add (section->blocks, ORBAT_BLOCK_TABLE, "");
  orbat_block_add_column (table, _("Battle"), 62, FALSE);
  orbat_block_add_column (table, _("Scenario"), 28, FALSE);
  orbat_block_add_column (table, _("Points"), 10, TRUE);
  return table;
}

/* Lists the battles still to come if @open, or else those fought in @week. */
static void
add_battles (OrbatSection *section, const OrbatCampaign *campaign, const char *heading,
             gboolean open, int week)
{
  OrbatBlock *table = NULL;

  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];
    gboolean fought = battle->state == ORBAT_BATTLE_FOUGHT && battle->week == week;
    g_autofree char *description = NULL;

    if (open ? !orbat_battle_is_open (battle) : !fought)
      continue;
    if (table == NULL)
      table = add_battle_table (section, heading);

    description = orbat_battle_describe (campaign, battle);
    orbat_block_add_phrase (table, "", description);
    orbat_block_add_phrase (table, "", battle->scenario);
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
  /* Translators: a document's title. %s is a campaign. */
  g_autofree char *title =
    g_strdup_printf (_("Standings of %s, week %d"), campaign->name, campaign->week);
  g_autofree char *week = g_strdup_printf (_("Week %d"), campaign->week);
  g_autofree char *results = g_strdup_printf (_("Results of Week %d"), last_week);
  OrbatSheet *sheet = orbat_sheet_new (title);
  OrbatSection *section =
    orbat_sheet_add_section (sheet, campaign, NULL, campaign->week, _("Standings"), week);

  section->one_page = TRUE;
  if (campaign->forces->len > 0)
    add_standings (section, campaign);
  else
    orbat_blocks_add_paragraph (section->blocks, "", _("No forces have joined yet."));
  add_battles (section, campaign, results, FALSE, last_week);
  add_battles (section, campaign, _("Still to Fight"), TRUE, 0);
  return sheet;
}
