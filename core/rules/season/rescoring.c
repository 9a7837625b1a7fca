/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/season/rescoring.h"

#include "core/rules/model/standings.h"

/* The copy shares its forces with @campaign, so they outlive it. */
static GArray *
rank_under (const OrbatCampaign *campaign, const int *settings)
{
  g_autoptr (OrbatCampaign) copy = orbat_campaign_copy (campaign);

  memcpy (copy->settings, settings, sizeof copy->settings);
  return orbat_standings_new (copy);
}

GArray *
orbat_campaign_rescore (const OrbatCampaign *campaign, const int *old, const int *now)
{
  g_autoptr (GArray) before = NULL;
  g_autoptr (GArray) after = NULL;
  g_autoptr (GArray) rows = NULL;
  gboolean differs = FALSE;

  if (!campaign->decided_battles || memcmp (old, now, sizeof campaign->settings) == 0)
    return NULL;

  before = rank_under (campaign, old);
  after = rank_under (campaign, now);
  rows = g_array_new (FALSE, FALSE, sizeof (OrbatRescored));
  for (guint i = 0; i < after->len; i++) {
    const OrbatStanding *is = &g_array_index (after, OrbatStanding, i);
    const OrbatStanding *was = orbat_standings_find (before, is->force->id);
    OrbatRescored row = { is->force, was->place, was->score, is->place, is->score };

    differs |= was->place != is->place || was->score != is->score;
    g_array_append_val (rows, row);
  }
  return differs ? g_steal_pointer (&rows) : NULL;
}
