/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/season/alliances.h"

#include "core/rules/model/ownership.h"

#define ALLIANCE(i) (&g_array_index (alliances, OrbatAlliance, i))

static int
count_games (const OrbatAlliance *alliance)
{
  return alliance->wins + alliance->draws + alliance->losses;
}

/* Fills @alliances, and gives the index there of each force's, by position, or -1. */
static int *
gather (const OrbatCampaign *campaign, GArray *alliances)
{
  int *indices = g_new0 (int, campaign->forces->len + 1);

  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];
    OrbatAlliance fresh = { .name = force->alliance };
    guint index = 0;

    indices[i] = -1;
    if (!*force->alliance)
      continue;
    while (index < alliances->len && !orbat_same_name (ALLIANCE (index)->name, force->alliance))
      index++;
    if (index == alliances->len)
      g_array_append_val (alliances, fresh);
    ALLIANCE (index)->forces++;
    indices[i] = (int) index;
  }
  return indices;
}

static int
get_index (const OrbatCampaign *campaign, const int *indices, const OrbatParty *party)
{
  return indices[orbat_campaign_get_force (campaign, party->force)->position];
}

/* Whether the @n-th party stands for its alliance: no ally is against it, and it did best of those
 * of them for whom the game is scored. */
static gboolean
stands_for_alliance (const OrbatCampaign *campaign, const int *indices, const OrbatBattle *battle,
                     guint n)
{
  const OrbatParty *party = battle->parties->pdata[n];
  int index = get_index (campaign, indices, party);

  for (guint i = 0; index >= 0 && i < battle->parties->len; i++) {
    const OrbatParty *ally = battle->parties->pdata[i];
    int lead;

    if (i == n || get_index (campaign, indices, ally) != index)
      continue;
    if (ally->side != party->side)
      return FALSE;
    lead = orbat_campaign_value_game (campaign, battle, ally) -
           orbat_campaign_value_game (campaign, battle, party);
    if ((lead > 0 || (lead == 0 && i < n)) &&
        !orbat_campaign_is_extra_game (campaign, battle, ally))
      return FALSE;
  }
  return index >= 0 && !orbat_campaign_is_extra_game (campaign, battle, party);
}

static void
tally (const OrbatCampaign *campaign, const int *indices, const OrbatBattle *battle,
       GArray *alliances)
{
  for (guint i = 0; i < battle->parties->len; i++) {
    const OrbatParty *party = battle->parties->pdata[i];
    OrbatAlliance *alliance;

    if (!stands_for_alliance (campaign, indices, battle, i))
      continue;
    alliance = ALLIANCE (get_index (campaign, indices, party));
    alliance->wins += battle->result == party->side;
    alliance->draws += battle->result == 0;
    alliance->losses += battle->result == 3 - party->side;
    alliance->earned =
      MIN (alliance->earned + orbat_campaign_value_game (campaign, battle, party), ORBAT_MAX_COST);
  }
}

/* The value of the regions that the alliance or any of its forces holds. */
static int
value_regions (const OrbatCampaign *campaign, const char *name)
{
  OrbatHolder alliance = { 0, name };
  int value = orbat_campaign_sum_held (campaign, alliance);

  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    if (orbat_holder_includes (alliance, force))
      value += orbat_campaign_sum_held (campaign, (OrbatHolder){ force->id, "" });
  }
  return value;
}

static void
score (const OrbatCampaign *campaign, GArray *alliances)
{
  gint64 games = 0;
  gint64 playing = 0;

  for (guint i = 0; i < alliances->len; i++) {
    games += count_games (ALLIANCE (i));
    playing += count_games (ALLIANCE (i)) > 0;
  }
  for (guint i = 0; i < alliances->len; i++) {
    OrbatAlliance *alliance = ALLIANCE (i);
    gint64 divisor = playing * count_games (alliance);

    if (orbat_campaign_is_scored_by_map (campaign))
      alliance->for_games = value_regions (campaign, alliance->name);
    else if (divisor)
      alliance->for_games =
        (int) MIN ((alliance->earned * games + divisor / 2) / divisor, ORBAT_MAX_COST);
    alliance->score =
      alliance->for_games + orbat_campaign_sum_awards (campaign, 0, alliance->name, NULL);
  }
}

/* Level scores go to the better record: wins less losses, for each game played. */
static int
compare_alliances (gconstpointer first, gconstpointer second)
{
  const OrbatAlliance *a = first;
  const OrbatAlliance *b = second;
  gint64 lead = (gint64) (b->wins - b->losses) * MAX (count_games (a), 1) -
                (gint64) (a->wins - a->losses) * MAX (count_games (b), 1);

  return a->score != b->score ? b->score - a->score : (lead > 0) - (lead < 0);
}

GArray *
orbat_campaign_list_alliances (const OrbatCampaign *self)
{
  GArray *alliances = g_array_new (FALSE, TRUE, sizeof (OrbatAlliance));
  g_autofree int *indices = gather (self, alliances);

  for (guint i = 0; alliances->len > 0 && i < self->battles->len; i++) {
    const OrbatBattle *battle = self->battles->pdata[i];

    if (battle->state == ORBAT_BATTLE_FOUGHT || battle->state == ORBAT_BATTLE_NO_SHOW)
      tally (self, indices, battle, alliances);
  }
  score (self, alliances);

  g_array_sort (alliances, compare_alliances);
  for (guint i = 0; i < alliances->len; i++)
    ALLIANCE (i)->place = i > 0 && compare_alliances (ALLIANCE (i - 1), ALLIANCE (i)) == 0
                            ? ALLIANCE (i - 1)->place
                            : (int) i + 1;
  return alliances;
}
