/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/season/meetings.h"

/* The position of the first force to have @name, which no other shares if it is empty. */
static int
find_first (GHashTable *firsts, const char *name, int position)
{
  g_autofree char *folded = orbat_fold_name (name);
  gpointer first;

  if (g_hash_table_lookup_extended (firsts, folded, NULL, &first))
    return GPOINTER_TO_INT (first);
  if (*name)
    g_hash_table_insert (firsts, g_steal_pointer (&folded), GINT_TO_POINTER (position));
  return position;
}

gboolean
orbat_battle_is_meeting (const OrbatBattle *battle, const OrbatCampaign *campaign)
{
  if (battle->state == ORBAT_BATTLE_NO_SHOW)
    return campaign->settings[ORBAT_SETTING_PAIRING] == ORBAT_PAIRING_ROUND_ROBIN;
  return battle->state != ORBAT_BATTLE_CANCELLED;
}

static void
count_battle (OrbatMeetings *self, const OrbatBattle *battle)
{
  for (guint i = 0; i < battle->parties->len; i++) {
    const OrbatParty *party = battle->parties->pdata[i];

    if (battle->state == ORBAT_BATTLE_BYE)
      orbat_meetings_add (self, party->force, 0);
    for (guint j = 0; j < i; j++) {
      const OrbatParty *other = battle->parties->pdata[j];

      if (other->side != party->side)
        orbat_meetings_add (self, party->force, other->force);
    }
  }
}

OrbatMeetings *
orbat_meetings_new (const OrbatCampaign *campaign, int last_week)
{
  g_autoptr (GHashTable) players = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) sides = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  OrbatMeetings *self = g_new (OrbatMeetings, 1);
  gsize room = campaign->forces->len + 1;
  gsize pairs = room * room;

  *self = (OrbatMeetings){ .campaign = campaign,
                           .forces = (int) campaign->forces->len,
                           .met = g_new0 (int, pairs),
                           .games = g_new0 (int, room),
                           .byes = g_new0 (int, room),
                           .players = g_new0 (int, room),
                           .sides = g_new0 (int, room) };
  for (int i = 0; i < self->forces; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    self->players[i] = find_first (players, force->player, i);
    self->sides[i] = find_first (sides, force->alliance, i);
  }
  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];

    if (battle->week <= last_week && orbat_battle_is_meeting (battle, campaign))
      count_battle (self, battle);
  }
  return self;
}

void
orbat_meetings_free (OrbatMeetings *self)
{
  g_free (self->met);
  g_free (self->games);
  g_free (self->byes);
  g_free (self->players);
  g_free (self->sides);
  g_free (self);
}

void
orbat_meetings_add (OrbatMeetings *self, int first, int second)
{
  int one = orbat_campaign_get_force (self->campaign, first)->position;
  int other = second ? orbat_campaign_get_force (self->campaign, second)->position : -1;

  if (other < 0) {
    self->byes[one]++;
    return;
  }
  ORBAT_MET (self, one, other)++;
  ORBAT_MET (self, other, one)++;
  self->games[one]++;
  self->games[other]++;
}

/* The circle method: of @seats, which is even, the last stays put and the others go round it. This
 * gives whom @seat meets in @round. */
static int
get_opposite (int seats, int round, int seat)
{
  int turning = seats - 1;

  if (seat == turning)
    return round;
  return seat == round ? turning : (2 * round - seat + turning) % turning;
}

static gboolean
is_playing (const OrbatMeetings *self, int position)
{
  return position >= 0 && !((const OrbatForce *) self->campaign->forces->pdata[position])->retired;
}

/* Of the circle's rounds it takes the least played, so that it goes on sensibly after an absence or
 * a late joiner. A force that retires leaves its seat empty, so that nobody else has to move. */
int *
orbat_meetings_dup_turns (const OrbatMeetings *self)
{
  g_autofree int *seated = g_new (int, self->forces + 1);
  int *turns = g_new0 (int, self->forces + 1);
  int fewest = G_MAXINT;
  int seats = 0;

  for (int i = 0; i < self->forces; i++)
    if (is_playing (self, i) || self->games[i] || self->byes[i])
      seated[seats++] = i;
  if (seats % 2)
    seated[seats++] = -1;

  for (int round = 0; round < seats - 1; round++) {
    int played = 0;

    for (int seat = 0; seat < seats; seat++) {
      int other = seated[get_opposite (seats, round, seat)];

      played += seated[seat] >= 0 && other >= 0 ? ORBAT_MET (self, seated[seat], other) : 0;
    }
    for (int seat = 0; played < fewest && seat < seats; seat++) {
      int other = seated[get_opposite (seats, round, seat)];

      if (seated[seat] >= 0)
        turns[seated[seat]] = is_playing (self, other) ? other : -1;
    }
    fewest = MIN (fewest, played);
  }
  return turns;
}
