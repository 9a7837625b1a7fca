/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/store/schema.h"
#include "core/store/state-map.h"
#include "core/store/state.h"
#include "core/store/tables.h"

#include <glib/gi18n-lib.h>

#define PROFILE_ID_LENGTH 24

static gboolean
lists_equal (const OrbatTable *table, GPtrArray *a, GPtrArray *b)
{
  for (guint i = 0; a != b && i < a->len && i < b->len; i++)
    if (table ? !orbat_table_rows_equal (table, a->pdata[i], b->pdata[i])
              : !g_str_equal (a->pdata[i], b->pdata[i]))
      return FALSE;
  return a->len == b->len;
}

/* Replaces a unit's rows in one of the tables that list something of it. */
static void
save_unit_list (OrbatDatabase *database, OrbatTable *table, int unit, GPtrArray *old,
                GPtrArray *items)
{
  gboolean texts = table != &orbat_equipment_table;
  g_autofree char *trim = NULL;

  if (old && lists_equal (texts ? NULL : table, old, items))
    return;

  for (guint i = 0; i < items->len; i++)
    orbat_table_put (table, database, (int[]){ unit, (int) i },
                     texts ? (gpointer) &items->pdata[i] : items->pdata[i]);
  if (old && old->len > items->len) {
    trim = g_strdup_printf ("DELETE FROM %s WHERE unit = ? AND position >= ?", table->name);
    orbat_database_put (database, trim, "ii", unit, (int) items->len);
  }
}

static char *
save_profile (OrbatDatabase *database, const OrbatProfile *profile)
{
  g_autoptr (JsonObject) object = orbat_profile_to_json (profile);
  g_autofree char *json = orbat_json_print (object, FALSE);
  char *id = g_compute_checksum_for_string (G_CHECKSUM_SHA256, json, -1);

  id[PROFILE_ID_LENGTH] = '\0';
  orbat_database_put (database, "INSERT OR IGNORE INTO profile VALUES (?, ?)", "ss", id, json);
  return id;
}

static char *
load_profile_id (OrbatDatabase *database, int unit)
{
  sqlite3_stmt *row =
    orbat_database_query (database, "SELECT profile FROM unit WHERE id = ?", "i", unit);

  return g_strdup (orbat_database_next (database, row) ? orbat_database_read_text (database, row, 0)
                                                       : "");
}

static OrbatUnitRow
to_row (const OrbatUnit *unit)
{
  return (OrbatUnitRow){ *unit, unit->profile->type, "", unit->profile->kind,
                         orbat_unit_get_cost (unit) };
}

/* Returns whether the unit has left its old profile behind. */
static gboolean
save_unit (OrbatDatabase *database, const OrbatUnit *old, const OrbatUnit *unit)
{
  gboolean same_profile = old && orbat_profile_equal (old->profile, unit->profile);
  OrbatUnitRow row = to_row (unit);
  OrbatUnitRow old_row = old ? to_row (old) : row;

  if (!same_profile || !orbat_table_rows_equal (&orbat_unit_table, &old_row, &row)) {
    g_autofree char *profile =
      same_profile ? load_profile_id (database, unit->id) : save_profile (database, unit->profile);

    row.profile = profile;
    orbat_table_put (&orbat_unit_table, database, &unit->id, &row);
  }
  save_unit_list (database, &orbat_equipment_table, unit->id, old ? old->equipment : NULL,
                  unit->equipment);
  save_unit_list (database, &orbat_skill_table, unit->id, old ? old->skills : NULL, unit->skills);
  save_unit_list (database, &orbat_scar_table, unit->id, old ? old->scars : NULL, unit->scars);
  return old && !same_profile;
}

/* Indexes by id the items of @list that @other does not share. Each item begins with its id. */
static void
index_unshared (GHashTable *index, GPtrArray *list, GPtrArray *other)
{
  for (guint i = 0; list != other && i < list->len; i++)
    if (!other || i >= other->len || other->pdata[i] != list->pdata[i])
      g_hash_table_insert (index, GINT_TO_POINTER (*(const int *) list->pdata[i]), list->pdata[i]);
}

static gconstpointer
take (GHashTable *index, int id)
{
  gpointer item = NULL;

  g_hash_table_steal_extended (index, GINT_TO_POINTER (id), NULL, &item);
  return item;
}

static void
delete_rest (OrbatDatabase *database, GHashTable *index, const char *sql)
{
  GHashTableIter iter;
  gpointer id;

  g_hash_table_iter_init (&iter, index);
  while (g_hash_table_iter_next (&iter, &id, NULL))
    orbat_database_put (database, sql, "i", GPOINTER_TO_INT (id));
}

static gboolean
is_shared (GPtrArray *list, GPtrArray *other, guint i)
{
  return other && i < other->len && other->pdata[i] == list->pdata[i];
}

static void
save_receipts (OrbatDatabase *database, const OrbatForce *old, const OrbatForce *force)
{
  for (guint i = 0; i < force->receipts->len; i++) {
    const OrbatReceipt *receipt = &g_array_index (force->receipts, OrbatReceipt, i);

    if (!old || i >= old->receipts->len ||
        !orbat_table_rows_equal (&orbat_receipt_table, receipt,
                                 &g_array_index (old->receipts, OrbatReceipt, i)))
      orbat_table_put (&orbat_receipt_table, database, (int[]){ force->id, (int) i }, receipt);
  }
  if (old && old->receipts->len > force->receipts->len)
    orbat_database_put (database, "DELETE FROM receipt WHERE force = ? AND position >= ?", "ii",
                        force->id, (int) force->receipts->len);
}

static void
save_kept_muster (OrbatDatabase *database, const OrbatForce *old, const OrbatForce *force)
{
  const OrbatParty *kept = force->kept;

  if (old && g_str_equal (old->kept->platoons, kept->platoons) &&
      lists_equal (&orbat_kept_muster_table, old->kept->muster, kept->muster))
    return;

  orbat_database_put (database, "DELETE FROM kept_party WHERE force = ?", "i", force->id);
  orbat_database_put (database, "DELETE FROM kept_muster WHERE force = ?", "i", force->id);
  if (*kept->platoons)
    orbat_table_put (&orbat_kept_party_table, database, &force->id, kept);
  for (int i = 0; i < (int) kept->muster->len; i++)
    orbat_table_put (&orbat_kept_muster_table, database, (int[]){ force->id, i },
                     kept->muster->pdata[i]);
}

static void
save_gains (OrbatDatabase *database, const OrbatForce *old, const OrbatForce *force)
{
  for (guint i = 0; i < force->gains->len; i++) {
    int gain = g_array_index (force->gains, int, i);

    if (!old || i >= old->gains->len || g_array_index (old->gains, int, i) != gain)
      orbat_database_put (database, "INSERT OR REPLACE INTO territory VALUES (?, ?, ?)", "iii",
                          force->id, (int) i + 1, gain);
  }
  if (old && old->gains->len > force->gains->len)
    orbat_database_put (database, "DELETE FROM territory WHERE force = ? AND week > ?", "ii",
                        force->id, (int) force->gains->len);
}

static void
save_forces (OrbatDatabase *database, GPtrArray *before, GPtrArray *after)
{
  g_autoptr (GHashTable) forces = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) units = g_hash_table_new (NULL, NULL);
  gboolean orphans = FALSE;

  for (guint i = 0; before && i < before->len; i++) {
    OrbatForce *old = before->pdata[i];

    if (is_shared (before, after, i))
      continue;
    g_hash_table_insert (forces, GINT_TO_POINTER (old->id), old);
    index_unshared (units, old->units, NULL);
    index_unshared (units, old->fallen, NULL);
  }

  for (guint i = 0; i < after->len; i++) {
    const OrbatForce *force = after->pdata[i];
    const OrbatForce *old = take (forces, force->id);

    if (is_shared (after, before, i))
      continue;
    if (!old || !orbat_table_rows_equal (&orbat_force_table, old, force))
      orbat_table_put (&orbat_force_table, database, &force->id, force);
    save_gains (database, old, force);
    save_receipts (database, old, force);
    save_kept_muster (database, old, force);

    for (guint j = 0; j < force->units->len + force->fallen->len; j++) {
      const OrbatUnit *unit = j < force->units->len ? force->units->pdata[j]
                                                    : force->fallen->pdata[j - force->units->len];
      const OrbatUnit *old_unit = take (units, unit->id);

      if (old_unit != unit)
        orphans |= save_unit (database, old_unit, unit);
    }
  }

  delete_rest (database, units, "DELETE FROM unit WHERE id = ?");
  delete_rest (database, forces, "DELETE FROM force WHERE id = ?");
  if (orphans || g_hash_table_size (units))
    orbat_database_run (database, "DELETE FROM profile WHERE id NOT IN (SELECT profile FROM unit)");
}

static gboolean
sides_equal (const OrbatBattle *a, const OrbatBattle *b)
{
  for (int side = 0; side < 2; side++)
    if (!g_str_equal (a->guests[side], b->guests[side]) ||
        a->guest_mission_done[side] != b->guest_mission_done[side])
      return FALSE;
  if (!lists_equal (&orbat_party_table, a->parties, b->parties))
    return FALSE;

  for (guint i = 0; i < a->parties->len; i++) {
    GPtrArray *first = ((const OrbatParty *) a->parties->pdata[i])->muster;
    GPtrArray *second = ((const OrbatParty *) b->parties->pdata[i])->muster;

    if (!lists_equal (&orbat_muster_table, first, second))
      return FALSE;
    for (guint j = 0; j < first->len; j++)
      if (!lists_equal (&orbat_deed_table, ((const OrbatMuster *) first->pdata[j])->deeds,
                        ((const OrbatMuster *) second->pdata[j])->deeds))
        return FALSE;
  }
  return TRUE;
}

static void
save_sides (OrbatDatabase *database, const OrbatBattle *battle)
{
  for (int side = 0; side < 2; side++)
    if (*battle->guests[side])
      orbat_table_put (&orbat_guest_table, database, (int[]){ battle->id, side + 1 },
                       &(OrbatGuestRow){ battle->guests[side], battle->guest_mission_done[side] });

  for (int i = 0; i < (int) battle->parties->len; i++) {
    const OrbatParty *party = battle->parties->pdata[i];

    orbat_table_put (&orbat_party_table, database, (int[]){ battle->id, i }, party);
    for (int j = 0; j < (int) party->muster->len; j++) {
      const OrbatMuster *muster = party->muster->pdata[j];

      orbat_table_put (&orbat_muster_table, database, (int[]){ battle->id, i, j }, muster);
      for (int k = 0; k < (int) muster->deeds->len; k++)
        orbat_table_put (&orbat_deed_table, database, (int[]){ battle->id, i, j, k },
                         muster->deeds->pdata[k]);
    }
  }
}

static void
save_tales (OrbatDatabase *database, const OrbatBattle *old, const OrbatBattle *battle)
{
  if (old && lists_equal (&orbat_story_table, old->tales, battle->tales))
    return;

  if (old)
    orbat_database_put (database, "DELETE FROM story WHERE battle = ?", "i", battle->id);
  for (int i = 0; i < (int) battle->tales->len; i++)
    orbat_table_put (&orbat_story_table, database, (int[]){ battle->id, i },
                     battle->tales->pdata[i]);
}

static void
save_battles (OrbatDatabase *database, GPtrArray *before, GPtrArray *after)
{
  g_autoptr (GHashTable) battles = g_hash_table_new (NULL, NULL);

  if (before)
    index_unshared (battles, before, after);

  for (guint i = 0; before != after && i < after->len; i++) {
    const OrbatBattle *battle = after->pdata[i];
    const OrbatBattle *old;

    if (is_shared (after, before, i))
      continue;
    old = take (battles, battle->id);
    if (!old || !orbat_table_rows_equal (&orbat_battle_table, old, battle))
      orbat_table_put (&orbat_battle_table, database, &battle->id, battle);
    save_tales (database, old, battle);
    if (old && sides_equal (old, battle))
      continue;

    if (old) {
      orbat_database_put (database, "DELETE FROM guest WHERE battle = ?", "i", battle->id);
      orbat_database_put (database, "DELETE FROM party WHERE battle = ?", "i", battle->id);
    }
    save_sides (database, battle);
  }
  delete_rest (database, battles, "DELETE FROM battle WHERE id = ?");
}

static void
save_photos (OrbatDatabase *database, GPtrArray *before, GPtrArray *after)
{
  for (int i = 0; before != after && i < (int) after->len; i++)
    if (!before || i >= (int) before->len ||
        !orbat_table_rows_equal (&orbat_photo_table, before->pdata[i], after->pdata[i]))
      orbat_table_put (&orbat_photo_table, database, &i, after->pdata[i]);
  if (before && before->len > after->len)
    orbat_database_put (database, "DELETE FROM picture WHERE position >= ?", "i", (int) after->len);
}

static void
save_settings (OrbatDatabase *database, const OrbatCampaign *before, const OrbatCampaign *after)
{
  if (!before ||
      (before->rules != after->rules && !g_str_equal (before->rules->xml, after->rules->xml)))
    orbat_database_put (database, "INSERT OR REPLACE INTO rule_set VALUES (1, ?)", "s",
                        after->rules->xml);

  for (int i = 0; i < ORBAT_N_SETTINGS; i++) {
    if (!before || before->settings[i] != after->settings[i]) {
      g_autofree char *value = orbat_setting_format (i, after->settings[i]);

      orbat_database_put (database, "INSERT OR REPLACE INTO setting VALUES (?, ?)", "ss",
                          orbat_setting_get_info (i)->id, value);
    }
  }
}

void
orbat_state_save (OrbatDatabase *database, const OrbatCampaign *before, const OrbatCampaign *after)
{
  if (!before || !orbat_table_rows_equal (&orbat_campaign_table, before, after))
    orbat_table_put (&orbat_campaign_table, database, (int[]){ 1 }, after);
  save_settings (database, before, after);

  if (!before || !lists_equal (&orbat_week_table, before->weeks, after->weeks)) {
    for (int i = 0; i < (int) after->weeks->len; i++)
      orbat_table_put (&orbat_week_table, database, (int[]){ i + 1 }, after->weeks->pdata[i]);
    orbat_database_put (database, "DELETE FROM week WHERE number > ?", "i",
                        (int) after->weeks->len);
  }
  if (!before || !lists_equal (&orbat_award_table, before->awards, after->awards)) {
    for (int i = 0; i < (int) after->awards->len; i++)
      orbat_table_put (&orbat_award_table, database, &i, after->awards->pdata[i]);
    orbat_database_put (database, "DELETE FROM award WHERE position >= ?", "i",
                        (int) after->awards->len);
  }
  if (!before || !lists_equal (&orbat_scenario_table, before->scenarios, after->scenarios)) {
    for (int i = 0; i < (int) after->scenarios->len; i++)
      orbat_table_put (&orbat_scenario_table, database, &i, after->scenarios->pdata[i]);
    orbat_database_put (database, "DELETE FROM scenario WHERE position >= ?", "i",
                        (int) after->scenarios->len);
  }
  save_photos (database, before ? before->photos : NULL, after->photos);
  save_forces (database, before ? before->forces : NULL, after->forces);
  orbat_map_save (database, before ? before->map : NULL, after->map);
  save_battles (database, before ? before->battles : NULL, after->battles);
}

/* The state tables are all those of the format but the permanent ones and the effects. @fresh is
 * asked, since a real file may also have tables of the organiser's own. */
static sqlite3_stmt *
list_tables (OrbatDatabase *fresh)
{
  return orbat_database_prepare (
    fresh, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT "
           "IN ('entry', 'die', 'identity', 'picture_data', 'account', 'effect')");
}

/* Empty tables in memory; NULL if @database has failed, or now does. */
static OrbatDatabase *
open_fresh (OrbatDatabase *database)
{
  OrbatDatabase *fresh =
    database->error ? NULL : orbat_database_open (NULL, FALSE, &database->error);

  if (fresh) {
    orbat_database_run (fresh, "PRAGMA foreign_keys = OFF; BEGIN");
    orbat_schema_migrate (fresh);
  }
  return fresh;
}

static void
pass_on_failure (OrbatDatabase *from, OrbatDatabase *to)
{
  if (from->error)
    orbat_database_fail (to, g_steal_pointer (&from->error));
}

void
orbat_state_clear (OrbatDatabase *database)
{
  g_autoptr (OrbatDatabase) fresh = open_fresh (database);

  if (!fresh)
    return;

  for (sqlite3_stmt *row = list_tables (fresh); orbat_database_next (fresh, row);) {
    g_autofree char *sql = g_strdup_printf ("DELETE FROM %s", sqlite3_column_text (row, 0));

    orbat_database_run (database, sql);
  }
  pass_on_failure (fresh, database);
}

static gboolean
results_equal (OrbatDatabase *first, OrbatDatabase *second, const char *sql)
{
  sqlite3_stmt *a = orbat_database_prepare (first, sql);
  sqlite3_stmt *b = orbat_database_prepare (second, sql);

  while (orbat_database_next (first, a)) {
    if (!orbat_database_next (second, b))
      return FALSE;

    for (int i = 0; i < sqlite3_column_count (a); i++) {
      int type = sqlite3_column_type (a, i);

      if (type != sqlite3_column_type (b, i) ||
          (type == SQLITE_INTEGER ? sqlite3_column_int64 (a, i) != sqlite3_column_int64 (b, i)
                                  : g_strcmp0 ((const char *) sqlite3_column_text (a, i),
                                               (const char *) sqlite3_column_text (b, i)) != 0))
        return FALSE;
    }
  }
  return !orbat_database_next (second, b);
}

static void
compare_table (OrbatDatabase *database, OrbatDatabase *other, const char *table,
               const char *columns)
{
  g_autofree char *sql =
    g_strdup_printf ("SELECT %s FROM %s NOT INDEXED ORDER BY 1", columns, table);

  if (!results_equal (database, other, sql) && !other->error)
    orbat_database_fail (
      database, g_error_new (ORBAT_ERROR, ORBAT_ERROR_DAMAGED,
                             _ ("Its “%s” table is not what replaying its history gives."), table));
}

void
orbat_state_verify (OrbatDatabase *database, const OrbatCampaign *campaign)
{
  g_autoptr (OrbatDatabase) fresh = open_fresh (database);

  if (!fresh)
    return;

  orbat_state_save (fresh, NULL, campaign);
  for (sqlite3_stmt *row = list_tables (fresh); orbat_database_next (fresh, row);)
    compare_table (database, fresh, orbat_database_read_text (fresh, row, 0), "*");
  pass_on_failure (fresh, database);
}

void
orbat_state_verify_forces (OrbatDatabase *database, OrbatDatabase *old)
{
  const char *const tables[] = { "force", "territory", "unit", "equipment", "skill", "scar" };

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++) {
    g_autoptr (GString) columns = g_string_new (NULL);
    /* A unit's `profile` is a hash of JSON, which a new format may write differently. */
    sqlite3_stmt *row = orbat_database_query (
      old, "SELECT name FROM pragma_table_info (?) WHERE name != 'profile' ORDER BY cid", "s",
      tables[i]);

    while (orbat_database_next (old, row))
      g_string_append_printf (columns, "%s%s", columns->len ? ", " : "",
                              sqlite3_column_text (row, 0));
    compare_table (database, old, tables[i], columns->str);
  }
  pass_on_failure (old, database);
}
