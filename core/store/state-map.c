/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/store/state-map.h"

static int
to_millionths (double coordinate)
{
  return coordinate < 0 ? -1 : (int) (coordinate * ORBAT_MILLION + 0.5);
}

static void
save_region (OrbatDatabase *database, const OrbatRegion *old, const OrbatRegion *region)
{
  OrbatRegionRow row = { *region, to_millionths (region->x), to_millionths (region->y) };
  int position = region->position;

  orbat_table_put (&orbat_region_table, database, &position, &row);
  orbat_database_put (database, "DELETE FROM neighbour WHERE region = ?", "i", position);
  for (guint i = 0; i < region->neighbours->len; i++)
    orbat_database_put (database, "INSERT INTO neighbour VALUES (?, ?)", "ii", position,
                        g_array_index (region->neighbours, int, i));

  for (guint i = 0; i < region->captures->len; i++)
    if (!old || i >= old->captures->len ||
        !orbat_table_rows_equal (&orbat_capture_table, old->captures->pdata[i],
                                 region->captures->pdata[i]))
      orbat_table_put (&orbat_capture_table, database, (int[]){ position, (int) i },
                       region->captures->pdata[i]);
  orbat_database_put (database, "DELETE FROM capture WHERE region = ? AND position >= ?", "ii",
                      position, (int) region->captures->len);
}

void
orbat_map_save (OrbatDatabase *database, const OrbatMap *before, const OrbatMap *after)
{
  guint had = before ? before->regions->len : 0;

  if (before == after || (!had && !after->regions->len))
    return;

  orbat_database_run (database, "DELETE FROM map; DELETE FROM map_alliance");
  if (after->regions->len)
    orbat_table_put (&orbat_map_table, database, (int[]){ 1 }, after);
  for (guint i = 0; i < after->alliances->len; i++)
    orbat_database_put (database, "INSERT INTO map_alliance VALUES (?, ?)", "is", (int) i,
                        after->alliances->pdata[i]);

  for (guint i = 0; i < after->regions->len; i++) {
    const OrbatRegion *old = i < had ? before->regions->pdata[i] : NULL;

    if (old != after->regions->pdata[i])
      save_region (database, old, after->regions->pdata[i]);
  }
  orbat_database_put (database, "DELETE FROM region WHERE position >= ?", "i",
                      (int) after->regions->len);
}

static gboolean
is_sound (const OrbatCampaign *campaign, OrbatHolder holder)
{
  return !holder.force || (!*holder.alliance && orbat_campaign_get_force (campaign, holder.force));
}

static void
load_regions (OrbatDatabase *database, OrbatCampaign *campaign)
{
  sqlite3_stmt *row = orbat_table_select (&orbat_region_table, database, NULL);

  while (orbat_database_next (database, row)) {
    OrbatRegion *region = orbat_map_add_region (campaign->map, "");
    OrbatRegionRow record = { *region };

    orbat_table_read (&orbat_region_table, database, row, &record);
    *region = record.region;
    if (record.x >= 0 && record.y >= 0) {
      region->x = (double) record.x / ORBAT_MILLION;
      region->y = (double) record.y / ORBAT_MILLION;
    }
    orbat_region_set_first (region, region->first);
    if (orbat_database_read_int (database, row, 0, 0, ORBAT_MAX_REGIONS - 1) != region->position ||
        !*region->name || !is_sound (campaign, region->first))
      orbat_database_reject (database, "region");
  }
}

/* The region whose position is in @column, or NULL if the file is damaged. */
static OrbatRegion *
read_region (OrbatDatabase *database, const OrbatMap *map, sqlite3_stmt *row, int column)
{
  guint position = (guint) orbat_database_read_int (database, row, column, 0, ORBAT_MAX_REGIONS);

  if (position < map->regions->len)
    return map->regions->pdata[position];
  orbat_database_reject (database, "region");
  return NULL;
}

static void
load_captures (OrbatDatabase *database, OrbatCampaign *campaign)
{
  sqlite3_stmt *row = orbat_table_select (&orbat_capture_table, database, NULL);

  while (orbat_database_next (database, row)) {
    OrbatRegion *region = read_region (database, campaign->map, row, 0);
    OrbatCapture capture = { 0 };

    orbat_table_read (&orbat_capture_table, database, row, &capture);
    if (region && is_sound (campaign, capture.to) && capture.week <= campaign->week)
      orbat_region_capture (region, capture.to, capture.week, capture.battle);
    else
      orbat_database_reject (database, "capture");
    g_free ((char *) capture.to.alliance);
  }
}

void
orbat_map_load (OrbatDatabase *database, OrbatCampaign *campaign)
{
  OrbatMap *map = campaign->map;
  sqlite3_stmt *row = orbat_table_select (&orbat_map_table, database, NULL);

  while (orbat_database_next (database, row))
    orbat_table_read (&orbat_map_table, database, row, map);

  row = orbat_database_prepare (database, "SELECT name FROM map_alliance ORDER BY position");
  while (orbat_database_next (database, row)) {
    orbat_map_add_alliance (map, orbat_database_read_text (database, row, 0));
    if (map->alliances->len > ORBAT_MAX_ITEMS)
      orbat_database_reject (database, "map_alliance");
  }

  load_regions (database, campaign);
  row = orbat_database_prepare (database, "SELECT region, neighbour FROM neighbour");
  while (orbat_database_next (database, row)) {
    const OrbatRegion *a = read_region (database, map, row, 0);
    const OrbatRegion *b = read_region (database, map, row, 1);

    if (a && b)
      orbat_map_set_link (map, a->position, b->position, TRUE);
  }
  load_captures (database, campaign);
}
