/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/actions/odds.h"
#include "core/rules/actions/draft.h"

static void
add_if (gboolean happened, OrbatChance *sum, const OrbatWalker *walker)
{
  if (happened)
    *sum = orbat_chance_add (*sum, walker->chance);
}

gboolean
orbat_odds_of_recruits (const OrbatCampaign *campaign, const OrbatUnit *unit,
                        OrbatRecruitOdds *odds)
{
  g_autoptr (JsonObject) action = orbat_build_recruit (unit->force, unit->id, NULL, NULL);
  g_auto (OrbatWalker) walker = { 0 };
  OrbatContext context = { .dice = &walker.source, .replay = TRUE };

  *odds = (OrbatRecruitOdds){ .places = unit->vacancies, .loses_quality = ORBAT_NEVER };
  for (int i = 0; i <= odds->places; i++)
    odds->arrivals[i] = ORBAT_NEVER;

  orbat_walker_init (&walker);
  do {
    g_autoptr (OrbatOutcome) outcome = orbat_apply_freely (campaign, action, &context, NULL);
    const OrbatUnit *after = outcome ? orbat_campaign_get_unit (outcome->campaign, unit->id) : NULL;

    if (!after)
      return FALSE;
    add_if (TRUE, &odds->arrivals[after->men - unit->men], &walker);
    add_if (after->quality < unit->quality, &odds->loses_quality, &walker);
    odds->mean += (after->men - unit->men) * walker.chance.value;
  } while (orbat_walker_advance (&walker));
  return TRUE;
}

/* The unit alone, against a guest. */
static JsonObject *
build_trial_battle (const OrbatUnit *unit, int lost, gboolean leader_lost)
{
  JsonObject *action = orbat_action_new ("battle", 0, 0);

  orbat_action_add_fighter (orbat_action_add_party (action, unit->force, 0, NULL), unit->id, lost,
                            leader_lost);
  orbat_action_add_party (action, 0, 0, "-");
  return action;
}

gboolean
orbat_odds_of_casualties (const OrbatCampaign *campaign, const OrbatUnit *unit, int lost,
                          gboolean leader_lost, OrbatCasualtyOdds *odds)
{
  g_autoptr (JsonObject) action = build_trial_battle (unit, MAX (0, lost), leader_lost);
  g_autoptr (OrbatCampaign) trial = orbat_campaign_copy (campaign);
  g_auto (OrbatWalker) walker = { 0 };
  OrbatContext context = { .dice = &walker.source, .replay = TRUE };

  /* Neither the territory die nor past battles bear on the unit, and both would slow the walk. */
  trial->settings[ORBAT_SETTING_DRAW_TERRITORY] = ORBAT_DRAW_NONE;
  g_ptr_array_unref (trial->battles);
  trial->battles = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_battle_unref);

  *odds = (OrbatCasualtyOdds){ ORBAT_NEVER, ORBAT_NEVER, ORBAT_NEVER };
  orbat_walker_init (&walker);
  do {
    g_autoptr (OrbatOutcome) outcome = orbat_apply_freely (trial, action, &context, NULL);
    const OrbatUnit *after = outcome ? orbat_campaign_get_unit (outcome->campaign, unit->id) : NULL;
    const OrbatParty *party;

    if (!after)
      return FALSE;
    party = orbat_battle_find_party (outcome->campaign->battles->pdata[0], unit->force);
    add_if (after->fate == ORBAT_FATE_WIPED_OUT, &odds->wiped_out, &walker);
    add_if (after->waiting, &odds->waits, &walker);
    add_if (after->quality < unit->quality, &odds->loses_quality, &walker);
    odds->mean_dead += orbat_party_find_unit (party, unit->id)->died * walker.chance.value;
  } while (orbat_walker_advance (&walker));
  return TRUE;
}
