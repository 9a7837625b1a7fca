/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/widgets/region-choice.h"

#include "core/words/words-attacks.h"

void
orbat_region_choice_show (GtkWidget *choice, const OrbatCampaign *campaign, GPtrArray *regions,
                          const OrbatRegion *chosen)
{
  orbat_choice_clear (choice);
  for (guint i = 0; i < campaign->map->regions->len; i++) {
    const OrbatRegion *region = campaign->map->regions->pdata[i];
    g_autofree char *name = orbat_region_name_with_holder (campaign, region);

    if (!regions || region == chosen || g_ptr_array_find (regions, region, NULL))
      orbat_choice_add (choice, region->position + 1, name);
  }
  orbat_choice_set (choice, chosen ? chosen->position + 1 : 0);
}

const OrbatRegion *
orbat_region_choice_get (GtkWidget *choice, const OrbatCampaign *campaign)
{
  guint id = orbat_choice_get (choice);

  return id > 0 && id <= campaign->map->regions->len ? campaign->map->regions->pdata[id - 1] : NULL;
}
