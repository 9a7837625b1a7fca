/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/sheets/sheet-scenario.h"

#include <glib/gi18n-lib.h>

#include "core/words/words-scenario.h"
#include "core/words/words.h"

static gboolean
is_shown (const OrbatBattle *battle, int side, OrbatScenarioPart part)
{
  if (part == ORBAT_SCENARIO_SETUP || part == ORBAT_SCENARIO_OBJECTIVES)
    return TRUE;
  return side == ORBAT_BOTH_SIDES ? battle->state == ORBAT_BATTLE_FOUGHT
                                  : part == orbat_battle_get_briefing (battle, side);
}

void
orbat_blocks_add_scenario (GPtrArray *blocks, const OrbatCampaign *campaign,
                           const OrbatBattle *battle, int side)
{
  const OrbatScenario *scenario = orbat_scenario_list_find (campaign->scenarios, battle->scenario);

  if (!scenario)
    return;

  orbat_blocks_add_photo (blocks, scenario->picture, _ ("The table"), TRUE);
  for (OrbatScenarioPart part = 0; part < ORBAT_N_SCENARIO_PARTS; part++) {
    g_autofree char *text = orbat_scenario_translate_part (scenario, part);

    if (*text && is_shown (battle, side, part)) {
      orbat_blocks_add (blocks, ORBAT_BLOCK_HEADING, orbat_scenario_part_get_title (part));
      orbat_blocks_add_prose (blocks, text);
    }
  }
}

static const char *
describe_role (const OrbatBattle *battle, int side)
{
  return orbat_battle_get_briefing (battle, side) == ORBAT_SCENARIO_ATTACKER ? _ ("You attack")
                                                                             : _ ("You defend");
}

void
orbat_sheet_add_scenario (OrbatSheet *sheet, const OrbatCampaign *campaign,
                          const OrbatBattle *battle, const OrbatParty *party)
{
  const OrbatForce *force = party ? orbat_campaign_get_force (campaign, party->force) : NULL;
  g_autofree char *attackers = orbat_campaign_name_side (
    campaign, battle, orbat_battle_get_briefing (battle, 1) == ORBAT_SCENARIO_ATTACKER ? 1 : 2);
  g_autofree char *attack = g_strdup_printf (_ ("Attacker: %s"), attackers);
  g_autofree char *subtitle = orbat_join_details (
    battle->scenario, party ? describe_role (battle, party->side) : attack, NULL);
  OrbatSection *section =
    orbat_sheet_add_section (sheet, campaign, force, battle->week, _ ("Scenario"), subtitle);

  section->one_page = TRUE;
  section->continues = party != NULL;
  orbat_blocks_add_scenario (section->blocks, campaign, battle,
                             party ? party->side : ORBAT_BOTH_SIDES);
  if (section->blocks->len == 0)
    g_ptr_array_remove (sheet->sections, section);
}
