/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/model/queries.h"
#include "core/rules/season/matching.h"
#include "core/rules/season/pairings.h"
#include "core/rules/season/season.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"

/* Each cost is more than the lesser ones can add up to, over the most forces there can be. */
#define REMATCH_COST (G_GINT64_CONSTANT (1) << 27)
#define MOST_REMATCHES 255
#define ALLY_COST (G_GINT64_CONSTANT (1) << 44)
#define PAIR_WORTH (G_GINT64_CONSTANT (1) << 54)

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

static void
weigh_pairs (const OrbatCampaign *self, GPtrArray *forces, int n, gint64 *weights)
{
  for (int i = 0; i < (int) forces->len; i++) {
    const OrbatForce *force = forces->pdata[i];
    g_autofree int *meetings = g_new0 (int, self->forces->len);

    count_meetings (self, force->id, meetings);
    for (int j = 0; j < i; j++) {
      const OrbatForce *other = forces->pdata[j];
      gboolean allied = *force->alliance && orbat_same_name (force->alliance, other->alliance);
      gint64 gap = i - j;

      weights[i * n + j] = weights[j * n + i] =
        PAIR_WORTH - allied * ALLY_COST -
        MIN (meetings[other->position], MOST_REMATCHES) * REMATCH_COST - gap * gap;
    }
  }
}

/* The bye is one more opponent, below the last in the standings, for those with fewest byes. */
static void
weigh_bye (const OrbatCampaign *self, GPtrArray *forces, int n, gint64 *weights)
{
  g_autofree int *byes = g_new0 (int, n);
  int fewest = G_MAXINT;

  for (int i = 0; i < n - 1; i++) {
    byes[i] = orbat_campaign_count_byes (self, ((const OrbatForce *) forces->pdata[i])->id);
    fewest = MIN (fewest, byes[i]);
  }
  for (int i = 0; i < n - 1; i++) {
    gint64 gap = n - 1 - i;

    if (byes[i] == fewest)
      weights[i * n + n - 1] = weights[(n - 1) * n + i] = PAIR_WORTH - gap * gap;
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
  OrbatPair bye = { 0 };

  weigh_pairs (self, forces, n, weights);
  if (n > count)
    weigh_bye (self, forces, n, weights);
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

void
orbat_pairings_append_actions (GArray *pairs, GPtrArray *actions)
{
  for (guint i = 0; i < pairs->len; i++) {
    OrbatPair pair = g_array_index (pairs, OrbatPair, i);
    JsonObject *action = pair.second ? orbat_action_new ("plan-battle", 0, 0)
                                     : orbat_action_new ("bye", pair.first, 0);

    if (pair.second) {
      orbat_action_add_party (action, pair.first, 0, NULL);
      orbat_action_add_party (action, pair.second, 0, NULL);
    }
    g_ptr_array_add (actions, action);
  }
}

GPtrArray *
orbat_pairings_expand (const OrbatCampaign *campaign, JsonObject *action, GError **error)
{
  static const OrbatKey keys[] = { { "do", ORBAT_KEY_ANY }, { NULL } };
  g_autoptr (GArray) pairs = NULL;
  GPtrArray *actions;

  if (!orbat_json_check (action, keys, error))
    return NULL;

  pairs = orbat_campaign_propose_pairings (campaign);
  if (!pairs->len) {
    orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("No force is waiting for a game in week %d."),
                campaign->week);
    return NULL;
  }
  actions = orbat_action_list_new ();
  orbat_pairings_append_actions (pairs, actions);
  return actions;
}
