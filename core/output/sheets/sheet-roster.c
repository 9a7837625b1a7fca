/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/lists/library.h"
#include "core/output/sheets/sheet-offers.h"
#include "core/output/sheets/sheet-unit.h"
#include "core/words/standings-table.h"
#include "core/words/words-service.h"
#include "core/words/words.h"

static void
add_figures (OrbatSection *section, const OrbatCampaign *campaign, const OrbatForce *force)
{
  g_autoptr (GArray) standings = orbat_standings_new (campaign);
  OrbatBlock *figures = orbat_blocks_add (section->blocks, ORBAT_BLOCK_FIGURES, "");

  orbat_block_add_printf (figures, _ ("Supply"), "%d / %d", orbat_force_get_supply_used (force),
                          force->supply_limit);
  if (ORBAT_USES (campaign, REQUISITIONS))
    orbat_block_add_printf (figures, _ ("Requisition points"), "%d / %d", force->rp,
                            campaign->settings[ORBAT_SETTING_MAX_RP]);
  orbat_block_add_printf (figures, _ ("Won, drawn, lost"), "%d–%d–%d", force->wins, force->draws,
                          force->losses);
  orbat_block_add_printf (figures, orbat_campaign_get_score_title (campaign), "%d",
                          orbat_standings_find (standings, force->id)->score);
}

static void
add_unit (OrbatSection *section, const OrbatCampaign *campaign, const OrbatUnit *kept,
          gboolean offering)
{
  g_autoptr (OrbatUnit) unit = orbat_campaign_dup_shown_unit (campaign, kept);
  g_autofree char *men = orbat_unit_describe_men (unit);
  g_autofree char *offers = offering ? orbat_unit_describe_offers (campaign, unit) : g_strdup ("");
  g_autofree char *service = orbat_unit_describe_service (unit, " · ");
  OrbatBlock *card = orbat_blocks_add_unit (section->blocks, unit, men);

  orbat_block_add_unit_values (card, unit, campaign->rules);
  orbat_block_add_printf (card, _ ("Battles"), "%d", unit->battles);
  if (ORBAT_USES (campaign, EXPERIENCE))
    orbat_block_add_printf (card, _ ("XP"), "%d", unit->xp);
  orbat_block_add_printf (card, _ ("Points"), "%d", orbat_unit_get_cost (unit));

  orbat_card_add_weapon_table (card, unit);
  if (unit->waiting)
    orbat_blocks_add_paragraph (card->blocks, _ ("Waiting for a crew"),
                                _ ("It sits out the force’s next battle."));
  orbat_paragraph_add_extras (orbat_blocks_add (card->blocks, ORBAT_BLOCK_PARAGRAPH, ""), unit);
  orbat_card_add_skills (card, unit, campaign->rules);
  orbat_blocks_add_paragraph (card->blocks, _ ("Earlier service"), service);
  orbat_blocks_add_paragraph (card->blocks, _ ("Can buy"), offers);
  orbat_blocks_add_paragraph (card->blocks, _ ("Notes"), unit->notes);
}

static void
add_roll_of_honour (OrbatSection *section, const OrbatCampaign *campaign, const OrbatForce *force)
{
  OrbatBlock *table;

  orbat_blocks_add (section->blocks, ORBAT_BLOCK_HEADING, _ ("Roll of Honour"));
  table = orbat_blocks_add (section->blocks, ORBAT_BLOCK_TABLE, "");
  orbat_block_add_column (table, _ ("Unit"), 45, FALSE);
  orbat_block_add_column (table, _ ("Fate"), 30, FALSE);
  orbat_block_add_column (table, _ ("Battles"), 11, TRUE);
  if (ORBAT_USES (campaign, EXPERIENCE))
    orbat_block_add_column (table, _ ("XP earned"), 14, TRUE);

  for (guint i = 0; i < force->fallen->len; i++) {
    const OrbatUnit *unit = force->fallen->pdata[i];
    g_autofree char *description = orbat_unit_describe (unit);
    g_autofree char *fate = orbat_unit_describe_fate (campaign, unit);

    orbat_block_add_phrase (table, unit->name, description);
    orbat_block_add_phrase (table, "", fate);
    orbat_block_add_printf (table, "", "%d", unit->battles);
    if (ORBAT_USES (campaign, EXPERIENCE))
      orbat_block_add_printf (table, "", "%d", unit->xp_earned);
  }
}

OrbatSheet *
orbat_sheet_new_roster_offering (const OrbatCampaign *campaign, int force_id, GPtrArray *profiles)
{
  const OrbatForce *force = orbat_campaign_get_force (campaign, force_id);
  g_autoptr (GPtrArray) units = NULL;
  g_autofree char *title = NULL;
  g_autofree char *alliance = NULL;
  g_autofree char *subtitle = NULL;
  g_autofree char *offers = NULL;
  g_autofree char *new_units = NULL;
  OrbatSection *section;
  OrbatSheet *sheet;

  g_return_val_if_fail (force != NULL, NULL);

  /* In a plain league players write their lists elsewhere, and have nothing to spend. */
  if (!orbat_campaign_needs_rosters (campaign))
    profiles = NULL;

  /* Translators: a document's title. %s is a force. */
  title = g_strdup_printf (orbat_round_text (campaign, _ ("Roster of %s, week %d")), force->name,
                           campaign->week);
  if (*force->alliance != '\0')
    alliance = g_strdup_printf (_ ("Alliance: %s"), force->alliance);
  subtitle = orbat_join_details (force->player, orbat_translate (force->nation),
                                 alliance != NULL ? alliance : "",
                                 force->retired ? _ ("Retired") : "", NULL);
  sheet = orbat_sheet_new (title);
  section = orbat_sheet_add_section (sheet, campaign, force, campaign->week, _ ("Order of Battle"),
                                     subtitle);
  add_figures (section, campaign, force);
  offers = profiles != NULL ? orbat_force_describe_offers (campaign, force) : g_strdup ("");
  orbat_blocks_add_paragraph (section->blocks, _ ("To spend"), offers);

  units = orbat_force_list_units (force, NULL);
  for (guint i = 0; i < units->len; i++)
    add_unit (section, campaign, units->pdata[i], profiles != NULL);
  if (units->len == 0)
    orbat_blocks_add_paragraph (section->blocks, "", _ ("This force has no units."));

  new_units =
    profiles != NULL ? orbat_force_describe_new_units (campaign, force, profiles) : g_strdup ("");
  orbat_blocks_add_paragraph (section->blocks, _ ("New units within supply"), new_units);

  if (*force->notes != '\0') {
    orbat_blocks_add (section->blocks, ORBAT_BLOCK_HEADING, _ ("Notes"));
    orbat_blocks_add_paragraph (section->blocks, "", force->notes);
  }
  if (force->fallen->len > 0 && ORBAT_USES (campaign, CASUALTIES))
    add_roll_of_honour (section, campaign, force);
  return sheet;
}

OrbatSheet *
orbat_sheet_new_roster (const OrbatCampaign *campaign, int force_id)
{
  const OrbatForce *force = orbat_campaign_get_force (campaign, force_id);
  g_autoptr (GPtrArray) profiles =
    force != NULL ? orbat_library_list_profiles (campaign, force) : NULL;

  return orbat_sheet_new_roster_offering (campaign, force_id, profiles);
}
