/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/words/words-region.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/round.h"
#include "core/rules/table/add-ons.h"
#include "core/words/words-table.h"
#include "core/words/words.h"

char *
orbat_region_describe_holder (const OrbatCampaign *campaign, const OrbatRegion *region, int week)
{
  OrbatHolder holder = week ? orbat_region_get_owner_at (region, week) : region->owner;
  const char *name = orbat_campaign_name_holder (campaign, holder);

  if (orbat_holder_is_nobody (holder))
    return g_strdup (_ ("Held by nobody"));
  for (guint i = region->captures->len; i-- > 0;) {
    const OrbatCapture *capture = region->captures->pdata[i];

    if (!week || capture->week <= week)
      return g_strdup_printf (orbat_round_text (campaign, _ ("Held by %s since week %d")), name,
                              capture->week);
  }
  return g_strdup_printf (_ ("Held by %s"), name);
}

char *
orbat_region_describe_worth (const OrbatCampaign *campaign, const OrbatRegion *region)
{
  GString *facts = g_string_new (NULL);

  /* Translators: what a region of the map scores. */
  orbat_facts_take (facts, g_strdup_printf (_ ("Worth %d"), region->value));
  if (region->supply)
    orbat_facts_take (
      facts, g_strdup_printf (orbat_round_text (campaign, _ ("%d supply a week")), region->supply));
  if (region->rp && ORBAT_USES (campaign, REQUISITIONS))
    orbat_facts_take (
      facts, g_strdup_printf (orbat_round_text (campaign, _ ("%d RP a week")), region->rp));
  return g_string_free (facts, FALSE);
}

char *
orbat_region_describe_battle (const OrbatCampaign *campaign, const OrbatRegion *region,
                              const OrbatBattle *battle)
{
  GString *facts = g_string_new (NULL);

  orbat_facts_take (facts, orbat_round_describe (campaign, battle->week));
  for (guint i = 0; i < region->captures->len; i++) {
    const OrbatCapture *capture = region->captures->pdata[i];

    if (capture->battle == battle->id) {
      /* Translators: a region was taken by a force or an alliance. */
      orbat_facts_take (facts, g_strdup_printf (_ ("Taken by %s"), orbat_campaign_name_holder (
                                                                     campaign, capture->to)));
      return g_string_free (facts, FALSE);
    }
  }
  orbat_facts_add (facts,
                   orbat_battle_is_open (battle) ? _ ("Not yet fought") : _ ("No change of hands"));
  return g_string_free (facts, FALSE);
}

char *
orbat_region_name_neighbours (const OrbatCampaign *campaign, const OrbatRegion *region)
{
  OrbatRegion **regions = (OrbatRegion **) campaign->map->regions->pdata;
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < region->neighbours->len; i++)
    orbat_facts_add (names, regions[g_array_index (region->neighbours, int, i)]->name);
  return g_string_free (names, FALSE);
}

char *
orbat_region_summarise (const OrbatCampaign *campaign, const OrbatRegion *region, int week)
{
  GString *facts = g_string_new (region->name);
  g_autofree char *neighbours = orbat_region_name_neighbours (campaign, region);

  orbat_facts_take (facts, orbat_region_describe_holder (campaign, region, week));
  orbat_facts_take (facts, orbat_region_describe_worth (campaign, region));
  if (*neighbours)
    /* Translators: %s lists a region's neighbours. */
    orbat_facts_take (facts, g_strdup_printf (_ ("Next to %s"), neighbours));
  return g_string_free (facts, FALSE);
}
