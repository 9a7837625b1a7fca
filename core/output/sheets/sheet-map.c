/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/sheets/sheet-map.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/output/sheets/sheet-content.h"
#include "core/rules/model/ownership.h"
#include "core/rules/model/queries.h"
#include "core/words/words.h"

OrbatSheet *
orbat_sheet_new_map (const OrbatCampaign *campaign, GError **error)
{
  /* Translators: a document's title. %s is a campaign. */
  g_autofree char *title = g_strdup_printf (orbat_round_text (campaign, _ ("Map of %s, week %d")),
                                            campaign->name, campaign->week);
  OrbatSection *section;
  OrbatSheet *sheet;

  if (!orbat_campaign_has_map (campaign)) {
    orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("This campaign has no map of regions to print."));
    return NULL;
  }

  sheet = orbat_sheet_new (title);
  section = orbat_sheet_add_section (sheet, campaign, NULL, campaign->week, _ ("Map"), "");
  orbat_blocks_add_picture (section->blocks, ORBAT_PICTURE_FRONT, campaign);
  sheet->poster = TRUE;
  return sheet;
}

gboolean
orbat_sheet_is_poster (const OrbatSheet *self)
{
  return self->poster;
}

void
orbat_blocks_add_regions (GPtrArray *blocks, const OrbatCampaign *campaign)
{
  OrbatBlock *table;

  orbat_blocks_add (blocks, ORBAT_BLOCK_HEADING, _ ("Regions"));
  table = orbat_blocks_add (blocks, ORBAT_BLOCK_TABLE, "");
  orbat_block_add_column (table, _ ("Region"), 88, FALSE);
  orbat_block_add_column (table, _ ("Worth"), 12, TRUE);
  for (guint i = 0; i < campaign->map->regions->len; i++) {
    const OrbatRegion *region = campaign->map->regions->pdata[i];
    const char *holder = orbat_campaign_name_holder (campaign, region->owner);
    /* Translators: %s is a force or an alliance. */
    g_autofree char *held = g_strdup_printf (_ ("Held by %s"), holder);
    g_autofree char *supply = g_strdup_printf (_ ("%+d supply"), region->supply);
    g_autofree char *rp = g_strdup_printf (_ ("%+d RP"), region->rp);
    g_autofree char *details = orbat_join_details (
      *holder != '\0' ? held : _ ("Held by nobody"), region->supply != 0 ? supply : "",
      region->rp != 0 && ORBAT_USES (campaign, REQUISITIONS) ? rp : "", region->bonus, NULL);

    orbat_block_add_phrase (table, region->name, details);
    orbat_block_add_printf (table, "", "%d", region->value);
  }
}
