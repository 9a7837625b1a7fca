/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/season/fixtures.h"

gboolean
orbat_campaign_has_fixtures (const OrbatCampaign *self)
{
  return self->settings[ORBAT_SETTING_PAIRING] == ORBAT_PAIRING_ROUND_ROBIN;
}

int
orbat_campaign_get_fixed_week (const OrbatCampaign *self, const OrbatBattle *plan)
{
  return plan && orbat_campaign_has_fixtures (self) ? plan->week : 0;
}

static GPtrArray *
list_playing (const OrbatCampaign *self, int week)
{
  GPtrArray *forces = g_ptr_array_new ();

  for (guint i = 0; i < self->forces->len; i++) {
    OrbatForce *force = self->forces->pdata[i];

    if (!force->retired && force->away_week != week)
      g_ptr_array_add (forces, force);
  }
  return forces;
}

/* How often the two of @forces have met who have met least; G_MAXINT if no two can meet. */
static int
count_least_met (const OrbatMeetings *meetings, GPtrArray *forces)
{
  int least = G_MAXINT;

  for (guint i = 0; i < forces->len; i++) {
    for (guint j = 0; j < i; j++) {
      int one = ((const OrbatForce *) forces->pdata[i])->position;
      int other = ((const OrbatForce *) forces->pdata[j])->position;

      if (meetings->players[one] != meetings->players[other])
        least = MIN (least, ORBAT_MET (meetings, one, other));
    }
  }
  return least;
}

static void
add_week (GArray *fixtures, OrbatMeetings *meetings, int week)
{
  g_autoptr (GPtrArray) forces = list_playing (meetings->campaign, week);
  g_autoptr (GArray) pairs = orbat_meetings_pair (meetings, forces);

  for (guint i = 0; i < pairs->len; i++) {
    OrbatFixture fixture = { week, NULL, g_array_index (pairs, OrbatPair, i) };

    orbat_meetings_add (meetings, fixture.pair.first, fixture.pair.second);
    g_array_append_val (fixtures, fixture);
  }
}

static void
look_ahead (GArray *fixtures, const OrbatCampaign *self, int first_week)
{
  g_autoptr (GPtrArray) forces = list_playing (self, -1);
  g_autoptr (OrbatMeetings) before = orbat_meetings_new (self, self->week - 1);
  g_autoptr (OrbatMeetings) meetings = orbat_meetings_new (self, self->week);
  int times_round = count_least_met (before, forces);
  guint most = fixtures->len + ORBAT_MAX_FIXTURES;

  if (times_round == G_MAXINT)
    return;

  for (int week = first_week; week <= ORBAT_MAX_WEEKS && fixtures->len < most; week++) {
    if (!orbat_campaign_get_week (self, week) && count_least_met (meetings, forces) > times_round)
      break;
    add_week (fixtures, meetings, week);
  }
}

static int
compare_weeks (gconstpointer first, gconstpointer second)
{
  return ((const OrbatFixture *) first)->week - ((const OrbatFixture *) second)->week;
}

GArray *
orbat_campaign_list_fixtures (const OrbatCampaign *self)
{
  GArray *fixtures = g_array_new (FALSE, FALSE, sizeof (OrbatFixture));
  gboolean paired = FALSE;

  for (guint i = 0; i < self->battles->len; i++) {
    const OrbatBattle *battle = self->battles->pdata[i];
    OrbatFixture fixture = { battle->week, battle };

    if (battle->state != ORBAT_BATTLE_CANCELLED) {
      g_array_append_val (fixtures, fixture);
      paired |= battle->week == self->week;
    }
  }
  g_array_sort (fixtures, compare_weeks);

  if (!self->ended && orbat_campaign_has_fixtures (self))
    look_ahead (fixtures, self, self->week + paired);
  return fixtures;
}
