/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/season/pairings.h"
#include "core/rules/model/queries.h"
#include "core/rules/season/matching.h"
#include "core/rules/season/season.h"

/* Each cost is more than the lesser ones can add up to, over the most forces there can be. The
 * least is the square of the distance in the standings or, in a round robin, leaving its fixtures.
 */
#define OFF_FIXTURE_COST (G_GINT64_CONSTANT (1) << 18)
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

/* Adds to @meetings, by each opponent's position, how often @force has met it. */
static void
count_meetings (const OrbatCampaign *self, int force, int *meetings)
{
  for (guint i = 0; i < self->battles->len; i++) {
    const OrbatBattle *battle = self->battles->pdata[i];
    gboolean counts = battle->state == ORBAT_BATTLE_FOUGHT || orbat_battle_is_open (battle);
    const OrbatParty *own = counts ? orbat_battle_find_party (battle, force) : NULL;

    for (guint j = 0; own && j < battle->parties->len; j++) {
      const OrbatParty *party = battle->parties->pdata[j];

      meetings[orbat_campaign_get_force (self, party->force)->position] += party->side != own->side;
    }
  }
}

int
orbat_campaign_count_meetings (const OrbatCampaign *self, int first, int second)
{
  g_autofree int *meetings = g_new0 (int, self->forces->len);
  const OrbatForce *other = orbat_campaign_get_force (self, second);

  count_meetings (self, first, meetings);
  return other ? meetings[other->position] : 0;
}

/* A round robin by the circle method: of @seats, which is even, the last stays put and the others
 * go round it. This gives whom @seat meets in @round. */
static int
get_fixture (int seats, int round, int seat)
{
  int turning = seats - 1;

  if (seat == turning)
    return round;
  return seat == round ? turning : (2 * round - seat + turning) % turning;
}

/* Sets each force's fixture, by position: a force's position, or -1 for a bye. Of the circle's
 * rounds it takes the least played, so that it goes on sensibly after an absence or a late joiner.
 */
static void
choose_fixtures (const OrbatCampaign *self, const int *meetings, int *fixtures)
{
  int all = (int) self->forces->len;
  g_autofree int *seated = g_new (int, all + 1);
  int fewest = G_MAXINT;
  int seats = 0;

  for (int i = 0; i < all; i++)
    if (!((const OrbatForce *) self->forces->pdata[i])->retired)
      seated[seats++] = i;
  if (seats % 2)
    seated[seats++] = -1;

  for (int round = 0; round < seats - 1; round++) {
    int played = 0;

    for (int seat = 0; seat < seats; seat++) {
      int other = seated[get_fixture (seats, round, seat)];

      played += seated[seat] >= 0 && other >= 0 ? meetings[seated[seat] * all + other] : 0;
    }
    for (int seat = 0; played < fewest && seat < seats; seat++)
      if (seated[seat] >= 0)
        fixtures[seated[seat]] = seated[get_fixture (seats, round, seat)];
    fewest = MIN (fewest, played);
  }
}

static gboolean
is_shared (const char *mine, const char *theirs)
{
  return *mine && orbat_same_name (mine, theirs);
}

/* @fixtures is NULL unless it is a round robin, in which allies meet too. */
static void
weigh_pairs (const OrbatCampaign *self, GPtrArray *forces, const int *meetings, const int *fixtures,
             int n, gint64 *weights)
{
  for (int i = 0; i < (int) forces->len; i++) {
    const OrbatForce *force = forces->pdata[i];

    for (int j = 0; j < i; j++) {
      const OrbatForce *other = forces->pdata[j];
      int met = meetings[force->position * (int) self->forces->len + other->position];
      gint64 cost = is_shared (force->player, other->player) * SAME_PLAYER_COST +
                    MIN (met, MOST_REMATCHES) * REMATCH_COST;

      if (fixtures)
        cost += (fixtures[force->position] != other->position) * OFF_FIXTURE_COST;
      else
        cost +=
          is_shared (force->alliance, other->alliance) * ALLY_COST + (gint64) (i - j) * (i - j);
      weights[i * n + j] = weights[j * n + i] = PAIR_WORTH - cost;
    }
  }
}

/* The bye is one more opponent, for those with fewest byes: the lowest placed, or in a round robin
 * the one whose turn it is. */
static void
weigh_bye (const OrbatCampaign *self, GPtrArray *forces, const int *fixtures, int n,
           gint64 *weights)
{
  g_autofree int *byes = g_new0 (int, n);
  int fewest = G_MAXINT;

  for (int i = 0; i < n - 1; i++) {
    byes[i] = orbat_campaign_count_byes (self, ((const OrbatForce *) forces->pdata[i])->id);
    fewest = MIN (fewest, byes[i]);
  }
  for (int i = 0; i < n - 1; i++) {
    const OrbatForce *force = forces->pdata[i];
    int places = fixtures ? fixtures[force->position] >= 0 : n - 2 - i;

    if (byes[i] == fewest)
      weights[i * n + n - 1] = weights[(n - 1) * n + i] = PAIR_WORTH - places * BYE_PLACE_COST;
  }
}

GArray *
orbat_campaign_propose_pairings (const OrbatCampaign *self)
{
  g_autoptr (GPtrArray) forces = orbat_campaign_list_unpaired (self);

  return orbat_campaign_pair_forces (self, forces);
}

GArray *
orbat_campaign_pair_forces (const OrbatCampaign *self, GPtrArray *forces)
{
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (OrbatPair));
  int count = (int) forces->len;
  int n = count + count % 2;
  g_autofree gint64 *weights = g_new0 (gint64, (gsize) n * n + 1);
  g_autofree int *partners = g_new0 (int, n + 1);
  gsize all = self->forces->len;
  g_autofree int *meetings = g_new0 (int, all *all + 1);
  g_autofree int *fixtures = NULL;
  OrbatPair bye = { 0 };

  for (gsize i = 0; i < all; i++)
    count_meetings (self, ((const OrbatForce *) self->forces->pdata[i])->id, meetings + i * all);
  if (self->settings[ORBAT_SETTING_PAIRING] == ORBAT_PAIRING_ROUND_ROBIN) {
    fixtures = g_new0 (int, all + 1);
    choose_fixtures (self, meetings, fixtures);
  }

  weigh_pairs (self, forces, meetings, fixtures, n, weights);
  if (n > count)
    weigh_bye (self, forces, fixtures, n, weights);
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
