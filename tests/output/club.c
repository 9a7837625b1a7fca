/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/output/club.h"

static const char *const names[] = {
  "Kampfgruppe Adler", "Baker Company",  "8th Guards Rifles", "Folgore",
  "Desert Rats",       "Sissi Patrol",   "Maquis du Vercors", "2nd Royal Winnipeg Rifles",
  "Screaming Eagles",  "Grenadiere 916", "Chindits",          "Müller & Sons <A>",
};

const OrbatForce *
club_get_force (Story *self, int position)
{
  return self->campaign->forces->pdata[position];
}

void
club_gain (Story *self, int position, int territory)
{
  story_do (self, "'do': 'adjust', 'force': %d, 'territory': %d, 'reason': 'Raid'",
            club_get_force (self, position)->id, territory);
}

void
club_pair (Story *self, const char *action)
{
  for (int i = 0; i + 1 < (int) self->campaign->forces->len; i += 2)
    story_do (self,
              "'do': '%s', %s 'points': 1000, 'scenario': 'Key Positions', "
              "'forces': [{'force': %d}, {'force': %d}]",
              action, g_str_equal (action, "battle") ? "'winner': 1," : "",
              club_get_force (self, i)->id, club_get_force (self, i + 1)->id);
}

Story *
club_new (int forces, int weeks)
{
  Story *story = story_new ();

  story_do (story, "'do': 'rename-campaign', 'name': 'Road to the Rhine'");
  for (int i = 0; i < forces; i++) {
    g_autofree char *name =
      i < (int) G_N_ELEMENTS (names) ? g_strdup (names[i]) : g_strdup_printf ("Platoon %d", i + 1);

    story_do (story,
              "'do': 'add-force', 'force': '%s', 'player': 'Alex Morgan', "
              "'nation': 'Great Britain', 'alliance': '%s'",
              name, i % 2 ? "South" : "North");
  }
  for (int week = 1; week <= weeks; week++) {
    story_do (story, "'do': 'start-week'");
    for (int i = 0; i < forces; i++)
      club_gain (story, i, 1 + (i * 5 + week * week * (i + 2) + week / 2) % (3 + i % 4));
  }
  return story;
}
