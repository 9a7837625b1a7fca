/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"
#include "core/rules/model/photo.h"
#include "core/store/database.h"

/* How the campaign's structs map to the state tables, once for reading and writing alike.
 * Private to core/store. */

typedef enum {
  ORBAT_COLUMN_INT,
  ORBAT_COLUMN_OPTIONAL, /* An int for which 0 is NULL. */
  ORBAT_COLUMN_TEXT,     /* Of at most max characters, unless that is 0. */
  ORBAT_COLUMN_NAMED,    /* An enum from 0 to max, stored by its id. */
} OrbatColumnType;

typedef struct {
  const char *name;
  OrbatColumnType type;
  gsize offset;
  int min;
  int max;
  const char *(*to_id) (int value);
} OrbatColumn;

/* A row is its integer keys, then the columns of one struct. */
typedef struct {
  const char *name;
  const char *keys;
  int n_keys;
  const OrbatColumn *columns;
  char *insert; /* Built on first use. */
} OrbatTable;

/* A unit, with what the table adds for those who query it. */
typedef struct {
  OrbatUnit unit;
  char *type;
  char *profile;
  OrbatKind kind;
  int cost;
} OrbatUnitRow;

typedef struct {
  char *name;
  gboolean mission_done;
} OrbatGuestRow;

#define ORBAT_MILLION 1000000

typedef struct {
  OrbatRegion region;
  int x, y; /* In millionths, or -1. */
} OrbatRegionRow;

extern OrbatTable orbat_map_table, orbat_region_table, orbat_capture_table;
extern OrbatTable orbat_campaign_table, orbat_week_table, orbat_award_table, orbat_photo_table,
  orbat_scenario_table, orbat_force_table, orbat_receipt_table, orbat_unit_table,
  orbat_equipment_table, orbat_skill_table, orbat_scar_table, orbat_battle_table, orbat_guest_table,
  orbat_story_table, orbat_party_table, orbat_muster_table, orbat_deed_table,
  orbat_kept_party_table, orbat_kept_muster_table;

/* Adds the row, or replaces the one with the same keys. */
void orbat_table_put (OrbatTable *self, OrbatDatabase *database, const int *keys,
                      gconstpointer record);
gboolean orbat_table_rows_equal (const OrbatTable *self, gconstpointer a, gconstpointer b);

sqlite3_stmt *orbat_table_select (const OrbatTable *self, OrbatDatabase *database,
                                  const char *order);

/* Fills @record from the row, freeing the strings that it had. */
void orbat_table_read (const OrbatTable *self, OrbatDatabase *database, sqlite3_stmt *row,
                       gpointer record);
