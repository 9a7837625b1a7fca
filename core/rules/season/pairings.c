/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/season/pairings.h"
#include "core/rules/model/ownership.h"
#include "core/rules/model/queries.h"
#include "core/rules/season/attacks.h"
#include "core/rules/season/fixtures.h"
#include "core/rules/season/matching.h"

/* Each cost is more than the lesser ones can add up to, over the most forces there can be. The
 * least is the square of the distance in the standings or, in a round robin, leaving its fixtures.
 */
#define OFF_FIXTURE_COST (G_GINT64_CONSTANT (1) << 18)
#define NO_BORDER_COST OFF_FIXTURE_COST
#define BYE_PLACE_COST (G_GINT64_CONSTANT (1) << 26)
#define REMATCH_COST (G_GINT64_CONSTANT (1) << 35)
#define MOST_REMATCHES 15
#define ALLY_COST (G_GINT64_CONSTANT (1) << 47)
#define SAME_PLAYER_COST (G_GINT64_CONSTANT (1) << 55)
#define PAIR_WORTH (G_GINT64_CONSTANT (1) << 60)

static gboolean
has_game (const OrbatCampaign *self, int force)
{
  for (guint i = 0; i < self->battles->len; i++) {
    const OrbatBattle *battle = self->battles->pdata[i];

    if (battle->week == self->week && battle->state != ORBAT_BATTLE_CANCELLED &&
        battle->state != ORBAT_BATTLE_POSTPONED && orbat_battle_find_party (battle, force))
      return TRUE;
  }
  return FALSE;
}

GPtrArray *
orbat_campaign_list_unpaired (const OrbatCampaign *self)
{
  GPtrArray *forces = orbat_campaign_list_standings (self);

  for (guint i = forces->len; i-- > 0;) {
    const OrbatForce *force = forces->pdata[i];

    if (force->retired || force->away_week == self->week || has_game (self, force->id))
      g_ptr_array_remove_index (forces, i);
  }
  return forces;
}

int
orbat_campaign_count_meetings (const OrbatCampaign *self, int first, int second)
{
  int meetings = 0;

  for (guint i = 0; i < self->battles->len; i++) {
    const OrbatBattle *battle = self->battles->pdata[i];
    const OrbatParty *one = orbat_battle_find_party (battle, first);
    const OrbatParty *other = one ? orbat_battle_find_party (battle, second) : NULL;

    meetings += other && one->side != other->side && orbat_battle_is_meeting (battle, self);
  }
  return meetings;
}

/* The two forces of a postponed game, or 0 and 0 for any other. */
static OrbatPair
get_postponed_pair (const OrbatBattle *battle)
{
  const OrbatParty *first = battle->parties->pdata[0];
  const OrbatParty *last = battle->parties->pdata[battle->parties->len - 1];

  if (battle->state == ORBAT_BATTLE_POSTPONED && battle->parties->len == 2 &&
      first->side != last->side)
    return (OrbatPair){ first->force, last->force };
  return (OrbatPair){ 0 };
}

const OrbatBattle *
orbat_campaign_find_postponed (const OrbatCampaign *self, OrbatPair pair)
{
  for (guint i = self->battles->len; i-- > 0;) {
    const OrbatBattle *battle = self->battles->pdata[i];

    if (get_postponed_pair (battle).first && orbat_battle_find_party (battle, pair.first) &&
        orbat_battle_find_party (battle, pair.second) &&
        (battle->week == self->week || !orbat_campaign_has_fixtures (self)))
      return battle;
  }
  return NULL;
}

#define POSITION(forces, i) (((const OrbatForce *) (forces)->pdata[i])->position)

/* @turns is NULL unless it is a round robin, in which allies meet too. */
static void
weigh_pairs (const OrbatMeetings *self, GPtrArray *forces, const int *turns, int n, gint64 *weights)
{
  g_autofree guint8 *borders = !turns && orbat_campaign_has_map (self->campaign)
                                 ? orbat_attacks_dup_borders (self->campaign, forces)
                                 : NULL;

  for (int i = 0; i < (int) forces->len; i++) {
    for (int j = 0; j < i; j++) {
      int one = POSITION (forces, i);
      int other = POSITION (forces, j);
      gint64 cost = (self->players[one] == self->players[other]) * SAME_PLAYER_COST +
                    MIN (ORBAT_MET (self, one, other), MOST_REMATCHES) * REMATCH_COST;

      if (turns)
        cost += (turns[one] != other) * OFF_FIXTURE_COST;
      else
        cost += (self->sides[one] == self->sides[other]) * ALLY_COST + (gint64) (i - j) * (i - j);
      if (borders && !borders[i * forces->len + j])
        cost += NO_BORDER_COST;
      weights[i * n + j] = weights[j * n + i] = PAIR_WORTH - cost;
    }
  }
}

/* The bye is one more opponent: for the lowest placed of those with fewest byes. In a round robin
 * it is for one of those with most games, then with fewest byes, then whose turn it is. */
static void
weigh_bye (const OrbatMeetings *self, GPtrArray *forces, const int *turns, int n, gint64 *weights)
{
  int fewest_byes = G_MAXINT;
  int most_games = 0;

  for (int i = 0; i < n - 1; i++) {
    fewest_byes = MIN (fewest_byes, self->byes[POSITION (forces, i)]);
    most_games = MAX (most_games, self->games[POSITION (forces, i)]);
  }
  for (int i = 0; i < n - 1; i++) {
    int force = POSITION (forces, i);
    int extra_byes = self->byes[force] - fewest_byes;
    int behind = most_games - self->games[force];
    int places =
      turns ? MIN (behind, 15) * 32 + MIN (extra_byes, 15) * 2 + (turns[force] >= 0) : n - 2 - i;

    if (turns || !extra_byes)
      weights[i * n + n - 1] = weights[(n - 1) * n + i] = PAIR_WORTH - places * BYE_PLACE_COST;
  }
}

GArray *
orbat_meetings_pair (const OrbatMeetings *self, GPtrArray *forces)
{
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (OrbatPair));
  int count = (int) forces->len;
  int n = count + count % 2;
  g_autofree gint64 *weights = g_new0 (gint64, (gsize) n * n + 1);
  g_autofree int *partners = g_new0 (int, n + 1);
  g_autofree int *turns =
    orbat_campaign_has_fixtures (self->campaign) ? orbat_meetings_dup_turns (self) : NULL;
  OrbatPair bye = { 0 };

  weigh_pairs (self, forces, turns, n, weights);
  if (n > count)
    weigh_bye (self, forces, turns, n, weights);
  orbat_match (n, weights, partners);

  for (int i = 0; i < count; i++) {
    OrbatPair pair = { ((const OrbatForce *) forces->pdata[i])->id };

    if (partners[i] == count) {
      bye = pair;
    } else if (partners[i] > i) {
      pair.second = ((const OrbatForce *) forces->pdata[partners[i]])->id;
      g_array_append_val (pairs, pair);
    }
  }
  if (bye.first)
    g_array_append_val (pairs, bye);
  return pairs;
}

GArray *
orbat_campaign_propose_pairings (const OrbatCampaign *self)
{
  g_autoptr (GPtrArray) forces = orbat_campaign_list_unpaired (self);

  return orbat_campaign_pair_forces (self, forces, NULL);
}

/* A game that is taken up again keeps its ground. */
static void
resume_region (const OrbatCampaign *self, OrbatPair *pair)
{
  const OrbatBattle *postponed = pair->second ? orbat_campaign_find_postponed (self, *pair) : NULL;

  if (!postponed || pair->region)
    return;
  pair->region = orbat_campaign_find_region (self, postponed->region);
  if (postponed->attacker)
    pair->attacker =
      orbat_battle_find_party (postponed, pair->first)->side == postponed->attacker ? 1 : 2;
}

/* Takes out of @forces each two whose game was postponed this week. */
static GArray *
resume_games (const OrbatCampaign *self, GPtrArray *forces)
{
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (OrbatPair));

  for (guint i = self->closed_battles; i < self->battles->len; i++) {
    const OrbatBattle *battle = self->battles->pdata[i];
    OrbatPair pair = get_postponed_pair (battle);
    const OrbatForce *first = orbat_campaign_get_force (self, pair.first);
    const OrbatForce *second = orbat_campaign_get_force (self, pair.second);

    if (battle->week == self->week && g_ptr_array_find (forces, first, NULL) &&
        g_ptr_array_remove (forces, (gpointer) second)) {
      g_ptr_array_remove (forces, (gpointer) first);
      resume_region (self, &pair);
      g_array_append_val (pairs, pair);
    }
  }
  return pairs;
}

static int
compare_positions (gconstpointer first, gconstpointer second)
{
  return (*(const OrbatForce *const *) first)->position -
         (*(const OrbatForce *const *) second)->position;
}

GArray *
orbat_campaign_pair_forces (const OrbatCampaign *self, GPtrArray *forces, GArray *chosen)
{
  g_autoptr (OrbatMeetings) meetings = orbat_meetings_new (self, self->week);
  g_autoptr (GPtrArray) waiting = g_ptr_array_new ();
  g_autoptr (GArray) fresh = NULL;
  GArray *pairs;

  g_ptr_array_extend (waiting, forces, NULL, NULL);
  pairs = resume_games (self, waiting);

  /* Fixtures are known beforehand, so not even a tie may hang on the standings. */
  if (orbat_campaign_has_fixtures (self))
    g_ptr_array_sort (waiting, compare_positions);
  else if (orbat_campaign_has_map (self))
    orbat_attacks_grant (meetings, waiting, pairs, chosen);
  fresh = orbat_meetings_pair (meetings, waiting);
  g_array_append_vals (pairs, fresh->data, fresh->len);

  if (orbat_campaign_has_map (self)) {
    for (guint i = 0; i < pairs->len; i++)
      resume_region (self, &g_array_index (pairs, OrbatPair, i));
    orbat_attacks_propose_regions (self, pairs, chosen);
  }
  return pairs;
}
