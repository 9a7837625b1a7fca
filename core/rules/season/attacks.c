/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/season/attacks.h"

#include "core/rules/model/ownership.h"
#include "core/rules/season/fixtures.h"
#include "core/rules/season/matching.h"

#define PAIR(pairs, i) (&g_array_index (pairs, OrbatPair, i))
#define MOST_WORTH 1000

const OrbatRegion *
orbat_campaign_get_target (const OrbatCampaign *self, const OrbatForce *force)
{
  return orbat_campaign_find_region (self, force->attack);
}

static gboolean
is_this_weeks (const OrbatCampaign *campaign, const OrbatBattle *battle)
{
  return battle->week == campaign->week && battle->state != ORBAT_BATTLE_CANCELLED &&
         battle->state != ORBAT_BATTLE_POSTPONED;
}

static void
count_pairs (int *games, GArray *pairs)
{
  for (guint i = 0; pairs && i < pairs->len; i++)
    if (PAIR (pairs, i)->region)
      games[PAIR (pairs, i)->region->position]++;
}

/* How many of the week's games are for each region. Either list may be NULL. */
static int *
count_games (const OrbatCampaign *campaign, GArray *pairs, GArray *chosen)
{
  int *games = g_new0 (int, campaign->map->regions->len + 1);

  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];
    const OrbatRegion *region = is_this_weeks (campaign, battle)
                                  ? orbat_campaign_find_region (campaign, battle->region)
                                  : NULL;

    if (region)
      games[region->position]++;
  }
  count_pairs (games, pairs);
  count_pairs (games, chosen);
  return games;
}

/* Declared attacks */

static gboolean
is_attacked (const OrbatCampaign *campaign, const OrbatForce *force, GPtrArray *waiting)
{
  for (guint i = 0; i < waiting->len; i++) {
    const OrbatRegion *target = orbat_campaign_get_target (campaign, waiting->pdata[i]);

    if (target && orbat_holder_includes (target->owner, force))
      return TRUE;
  }
  return FALSE;
}

/* The place in @waiting of whoever is to meet the attack from the place @from, or -1. In order of
 * weight: a rival for the same ground; one whose own attack is not lost by it, or else the highest
 * placed; one that no other attack needs; fewest meetings; nearest in the standings. */
static int
choose_defender (const OrbatMeetings *meetings, GPtrArray *waiting, int from,
                 const OrbatRegion *target)
{
  const OrbatCampaign *campaign = meetings->campaign;
  const OrbatForce *attacker = waiting->pdata[from];
  gboolean neutral = orbat_holder_is_nobody (target->owner);
  gint64 least = G_MAXINT64;
  int best = -1;

  for (int i = 0; i < (int) waiting->len; i++) {
    const OrbatForce *force = waiting->pdata[i];
    const OrbatRegion *own = orbat_campaign_get_target (campaign, force);
    gint64 cost;

    if (meetings->players[force->position] == meetings->players[attacker->position] ||
        (neutral ? meetings->sides[force->position] == meetings->sides[attacker->position]
                 : !orbat_holder_includes (target->owner, force)))
      continue;

    cost = own == target && neutral ? 0 : own ? 2 + i : 1;
    cost = cost * 2 + (neutral && is_attacked (campaign, force, waiting));
    cost = cost * 1024 + MIN (ORBAT_MET (meetings, force->position, attacker->position), 1023);
    cost = cost * waiting->len + ABS (i - from);
    if (cost < least) {
      least = cost;
      best = i;
    }
  }
  return best;
}

void
orbat_attacks_grant (const OrbatMeetings *meetings, GPtrArray *waiting, GArray *pairs,
                     GArray *chosen)
{
  g_autofree int *games = count_games (meetings->campaign, pairs, chosen);

  for (int i = (int) waiting->len; i-- > 0;) {
    const OrbatForce *force = waiting->pdata[i];
    const OrbatRegion *target = orbat_campaign_get_target (meetings->campaign, force);
    int other = target && !games[target->position] && !orbat_holder_includes (target->owner, force)
                  ? choose_defender (meetings, waiting, i, target)
                  : -1;
    OrbatPair pair = { .region = target, .attacker = other > i ? 1 : 2 };

    if (other < 0)
      continue;
    pair.second = ((const OrbatForce *) g_ptr_array_remove_index (waiting, MAX (i, other)))->id;
    pair.first = ((const OrbatForce *) g_ptr_array_remove_index (waiting, MIN (i, other)))->id;
    g_array_append_val (pairs, pair);
    games[target->position]++;
    i -= other < i;
  }
}

/* Ground for the other games */

typedef enum {
  FAR,
  IN_REACH,
  HELD,
} Claim;

/* The force's Claim on each region. */
static guint8 *
list_claims (const OrbatCampaign *campaign, const OrbatForce *force)
{
  g_autoptr (GPtrArray) ground = orbat_campaign_list_ground (campaign, force);
  g_autoptr (GPtrArray) reach = orbat_campaign_list_in_reach (campaign, force);
  guint8 *claims = g_new0 (guint8, campaign->map->regions->len + 1);

  for (guint i = 0; i < ground->len; i++)
    claims[((const OrbatRegion *) ground->pdata[i])->position] = HELD;
  for (guint i = 0; i < reach->len; i++)
    claims[((const OrbatRegion *) reach->pdata[i])->position] = IN_REACH;
  return claims;
}

typedef enum {
  FIT_NONE,
  FIT_FAR,     /* The attacker cannot reach it. */
  FIT_OPEN,    /* Nobody holds it, and only the attacker can reach it. */
  FIT_BETWEEN, /* Nobody holds it, and both can. */
  FIT_FRONT,   /* The defender holds it, and the attacker can reach it. */
  FIT_DECLARED,
} Fit;

static Fit
get_fit (const OrbatRegion *region, const guint8 *attacker, const guint8 *defender)
{
  Claim ours = attacker[region->position];
  Claim theirs = defender[region->position];

  if (ours == HELD || (theirs != HELD && !orbat_holder_is_nobody (region->owner)))
    return FIT_NONE;
  if (ours == FAR)
    return FIT_FAR;
  return theirs == HELD ? FIT_FRONT : theirs == IN_REACH ? FIT_BETWEEN : FIT_OPEN;
}

guint8 *
orbat_attacks_dup_borders (const OrbatCampaign *campaign, GPtrArray *forces)
{
  g_autoptr (GPtrArray) claims = g_ptr_array_new_with_free_func (g_free);
  GPtrArray *regions = campaign->map->regions;
  guint n = forces->len;
  guint8 *borders = g_new0 (guint8, (gsize) n * n + 1);

  for (guint i = 0; i < n; i++)
    g_ptr_array_add (claims, list_claims (campaign, forces->pdata[i]));
  for (guint i = 0; i < n; i++)
    for (guint j = 0; j < n; j++)
      for (guint k = 0; k < regions->len && !borders[i * n + j]; k++)
        if (get_fit (regions->pdata[k], claims->pdata[i], claims->pdata[j]) >= FIT_BETWEEN)
          borders[i * n + j] = borders[j * n + i] = TRUE;
  return borders;
}

/* Writes how well each region suits @pair: by its Fit, then with the second force attacking, then
 * by its value. The lowest bit is set where the first attacks, and 0 is not at all. */
static void
weigh_regions (const OrbatCampaign *campaign, const OrbatPair *pair, gint64 *weights)
{
  const OrbatForce *forces[] = { orbat_campaign_get_force (campaign, pair->first),
                                 orbat_campaign_get_force (campaign, pair->second) };
  g_autofree guint8 *first = list_claims (campaign, forces[0]);
  g_autofree guint8 *second = list_claims (campaign, forces[1]);

  if (orbat_holder_equal (orbat_campaign_get_holder (campaign, forces[0]),
                          orbat_campaign_get_holder (campaign, forces[1])))
    return;

  for (guint i = 0; i < campaign->map->regions->len; i++) {
    const OrbatRegion *region = campaign->map->regions->pdata[i];

    for (int side = 0; side < 2; side++) {
      gint64 fit = side ? get_fit (region, second, first) : get_fit (region, first, second);

      if (fit == FIT_NONE)
        continue;
      if (g_str_equal (forces[side]->attack, region->name))
        fit = FIT_DECLARED + side;
      weights[i] =
        MAX (weights[i], (G_GINT64_CONSTANT (1) << 56) + (G_GINT64_CONSTANT (1) << (16 + 5 * fit)) +
                           (side << 12) + 2 * CLAMP (region->value, 0, MOST_WORTH) + !side);
    }
  }
}

/* The best of the regions that have fewest games, or -1 if none will do. */
static int
choose_shared (const gint64 *weights, const int *games, int n)
{
  int best = -1;

  for (int i = 0; i < n; i++)
    if (weights[i] && (best < 0 || games[i] < games[best] ||
                       (games[i] == games[best] && weights[i] > weights[best])))
      best = i;
  return best;
}

/* Regions are matched to games, and come first among the vertices. */
void
orbat_attacks_propose_regions (const OrbatCampaign *campaign, GArray *pairs, GArray *chosen)
{
  int regions = (int) campaign->map->regions->len;
  gsize n = regions + pairs->len;
  g_autofree int *games = count_games (campaign, pairs, chosen);
  g_autofree gint64 *suits = g_new0 (gint64, (gsize) pairs->len * regions + 1);
  g_autofree gint64 *weights = g_new0 (gint64, n * n + 1);
  g_autofree int *partners = g_new0 (int, n + 1);

  for (gsize i = 0; i < pairs->len; i++) {
    if (PAIR (pairs, i)->second && !PAIR (pairs, i)->region)
      weigh_regions (campaign, PAIR (pairs, i), suits + i * regions);
    for (int j = 0; j < regions; j++)
      if (!games[j])
        weights[(regions + i) * n + j] = weights[j * n + regions + i] = suits[i * regions + j];
  }
  orbat_match ((int) n, weights, partners);

  for (int j = 0; j < regions; j++)
    games[j] += partners[j] >= 0;
  for (gsize i = 0; i < pairs->len; i++) {
    int matched = partners[regions + i];
    int place = matched >= 0 ? matched : choose_shared (suits + i * regions, games, regions);

    if (place < 0)
      continue;
    games[place] += matched < 0;
    PAIR (pairs, i)->region = campaign->map->regions->pdata[place];
    PAIR (pairs, i)->attacker = suits[i * regions + place] & 1 ? 1 : 2;
  }
}

/* Attacks that were not granted */

static OrbatDenial
explain_holder (const OrbatCampaign *campaign, OrbatHolder holder)
{
  g_autoptr (GPtrArray) unpaired = orbat_campaign_list_unpaired (campaign);
  OrbatDenial denial = ORBAT_DENIAL_HOLDER_AWAY;

  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    if (!orbat_holder_includes (holder, force))
      continue;
    if (g_ptr_array_find (unpaired, force, NULL))
      return ORBAT_DENIAL_OTHER_GAME;
    if (!force->retired && force->away_week != campaign->week)
      denial = ORBAT_DENIAL_HOLDER_BUSY;
  }
  return orbat_holder_is_nobody (holder) ? ORBAT_DENIAL_OTHER_GAME : denial;
}

OrbatDenial
orbat_attacks_explain (const OrbatCampaign *campaign, const OrbatForce *force,
                       const OrbatBattle *battle)
{
  const OrbatRegion *target = orbat_campaign_get_target (campaign, force);
  int side = orbat_battle_find_party (battle, force->id)->side;
  g_autofree int *games = NULL;

  if (!target || g_str_equal (battle->region, target->name))
    return ORBAT_DENIAL_NONE;
  if (orbat_holder_includes (target->owner, force))
    return ORBAT_DENIAL_OWN_GROUND;

  games = count_games (campaign, NULL, NULL);
  if (games[target->position])
    return ORBAT_DENIAL_REGION_BUSY;
  for (guint i = 0; *battle->region && i < battle->parties->len; i++) {
    const OrbatParty *party = battle->parties->pdata[i];

    if (party->side != side &&
        g_str_equal (orbat_campaign_get_force (campaign, party->force)->attack, battle->region))
      return ORBAT_DENIAL_DEFENDING;
  }
  return orbat_campaign_has_fixtures (campaign) ? ORBAT_DENIAL_FIXTURES
                                                : explain_holder (campaign, target->owner);
}
