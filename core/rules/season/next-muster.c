/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/season/next-muster.h"

/* A force with no planned game can still play this week, unless it has had its turn. */
static int
get_coming_week (const OrbatCampaign *self, const OrbatForce *force)
{
  gboolean done = force->away_week == self->week;

  for (guint i = self->battles->len; !done && i-- > 0;) {
    const OrbatBattle *battle = self->battles->pdata[i];

    done = battle->week == self->week && battle->state != ORBAT_BATTLE_CANCELLED &&
           orbat_battle_find_party (battle, force->id);
  }
  return done ? orbat_campaign_get_next_week (self) : self->week;
}

OrbatNextMuster
orbat_campaign_get_next_muster (const OrbatCampaign *self, const OrbatForce *force)
{
  const OrbatBattle *battle = orbat_campaign_get_next_game (self, force->id);
  const OrbatParty *party = orbat_campaign_get_next_party (self, force);
  int number = battle ? battle->week : get_coming_week (self, force);
  const OrbatWeek *week = orbat_campaign_get_week (self, number);
  int week_points = week ? week->points : 0;

  return (OrbatNextMuster){
    .battle = battle,
    .party = party,
    .mustered = party->muster->len > 0,
    .points = orbat_campaign_get_muster_points (self, battle, party),
    .order_dice = orbat_party_count_order_dice (party),
    .week = number,
    .max_points = battle ? battle->points : week_points,
    .max_order_dice = week ? week->order_dice : 0,
  };
}
