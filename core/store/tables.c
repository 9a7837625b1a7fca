/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/store/tables.h"

#include "core/rules/model/scenario.h"

static const char *
quality_id (int value)
{
  return orbat_quality_to_id (value);
}

static const char *
kind_id (int value)
{
  return orbat_kind_to_id (value);
}

static const char *
state_id (int value)
{
  return orbat_battle_state_to_id (value);
}

static const char *
arrival_id (int value)
{
  return orbat_arrival_to_id (value);
}

static const char *
fate_id (int value)
{
  static const char *const ids[] = { "serving", "wiped-out", "removed" };

  return ids[value];
}

/* clang-format off */
#define COLUMNS(...) (const OrbatColumn[]) { __VA_ARGS__, { NULL } }
#define RANGE(field, min, max) { #field, ORBAT_COLUMN_INT, offsetof (ROW, field), min, max }
#define COUNT(field) RANGE (field, 0, ORBAT_MAX_COST)
#define MEN(field) RANGE (field, 0, ORBAT_MAX_MEN)
#define FLAG(field) RANGE (field, 0, 1)
#define OPTIONAL(field, max) { #field, ORBAT_COLUMN_OPTIONAL, offsetof (ROW, field), 0, max }
#define LONG_TEXT(field, max) { #field, ORBAT_COLUMN_TEXT, offsetof (ROW, field), 0, max }
#define TEXT(field) LONG_TEXT (field, ORBAT_MAX_NAME)
#define NAMED(field, max, to_id) { #field, ORBAT_COLUMN_NAMED, offsetof (ROW, field), 0, max, to_id }

#define ROW OrbatCampaign
OrbatTable orbat_campaign_table = { "campaign", "id", 1, COLUMNS (
  TEXT (name), RANGE (week, 1, ORBAT_MAX_COST), FLAG (week_started), FLAG (ended),
  RANGE (next_id, 1, ORBAT_MAX_ID + 1), RANGE (decided_battles, 0, ORBAT_MAX_ID)) };
#undef ROW

#define ROW OrbatWeek
OrbatTable orbat_week_table = { "week", "number", 1, COLUMNS (
  TEXT (date), OPTIONAL (points, ORBAT_MAX_POINTS), OPTIONAL (order_dice, ORBAT_MAX_MEN),
  TEXT (scenario), TEXT (name), LONG_TEXT (note, ORBAT_MAX_WEEK_NOTE),
  OPTIONAL (max_damage, ORBAT_MAX_MEN), LONG_TEXT (limits, ORBAT_MAX_NOTE)) };
#undef ROW

#define ROW OrbatAward
OrbatTable orbat_award_table = { "award", "position", 1, COLUMNS (
  OPTIONAL (force, ORBAT_MAX_ID), TEXT (alliance), TEXT (name),
  RANGE (points, -ORBAT_MAX_POINTS, ORBAT_MAX_POINTS), RANGE (week, 1, ORBAT_MAX_WEEKS)) };
#undef ROW

#define ROW OrbatScenario
#define PART(name, part) { name, ORBAT_COLUMN_TEXT, offsetof (ROW, parts[part]), 0, ORBAT_MAX_SCENARIO_TEXT }
OrbatTable orbat_scenario_table = { "scenario", "position", 1, COLUMNS (
  TEXT (name), PART ("setup", ORBAT_SCENARIO_SETUP), PART ("objectives", ORBAT_SCENARIO_OBJECTIVES),
  PART ("attacker_briefing", ORBAT_SCENARIO_ATTACKER), PART ("defender_briefing", ORBAT_SCENARIO_DEFENDER),
  TEXT (add_ons), TEXT (picture)) };
#undef ROW

#define HOLDER(prefix, field) \
  { prefix "force", ORBAT_COLUMN_OPTIONAL, offsetof (ROW, field.force), 0, ORBAT_MAX_ID }, \
  { prefix "alliance", ORBAT_COLUMN_TEXT, offsetof (ROW, field.alliance), 0, ORBAT_MAX_NAME }

#define ROW OrbatMap
OrbatTable orbat_map_table = { "map", "id", 1, COLUMNS (TEXT (name), TEXT (picture)) };
#undef ROW

#define ROW OrbatRegion
OrbatTable orbat_region_table = { "region", "position", 1, COLUMNS (
  TEXT (name), RANGE (value, 0, ORBAT_MAX_POINTS), RANGE (supply, 0, ORBAT_MAX_POINTS),
  RANGE (rp, 0, ORBAT_MAX_POINTS), TEXT (terrain), LONG_TEXT (bonus, ORBAT_MAX_BONUS),
  TEXT (scenario), TEXT (add_ons),
  { "x", ORBAT_COLUMN_INT, offsetof (OrbatRegionRow, x), -1, ORBAT_MILLION },
  { "y", ORBAT_COLUMN_INT, offsetof (OrbatRegionRow, y), -1, ORBAT_MILLION },
  HOLDER ("first_", first), HOLDER ("", owner)) };
#undef ROW

#define ROW OrbatCapture
OrbatTable orbat_capture_table = { "capture", "region, position", 2, COLUMNS (
  RANGE (week, 1, ORBAT_MAX_WEEKS), OPTIONAL (battle, ORBAT_MAX_ID), HOLDER ("", to)) };
#undef ROW

#define ROW OrbatPhoto
OrbatTable orbat_photo_table = { "picture", "position", 1, COLUMNS (
  RANGE (id, 1, ORBAT_MAX_ID), TEXT (hash), TEXT (caption), OPTIONAL (battle, ORBAT_MAX_ID),
  OPTIONAL (force, ORBAT_MAX_ID), OPTIONAL (unit, ORBAT_MAX_ID), RANGE (week, 1, ORBAT_MAX_WEEKS),
  RANGE (width, 1, ORBAT_MAX_POINTS), RANGE (height, 1, ORBAT_MAX_POINTS), FLAG (removed)) };
#undef ROW

#define ROW OrbatForce
OrbatTable orbat_force_table = { "force", "id", 1, COLUMNS (
  COUNT (position), TEXT (name), TEXT (player), TEXT (nation), TEXT (known_nation),
  TEXT (alliance), TEXT (list), TEXT (attack),
  COUNT (supply_limit), COUNT (rp), COUNT (battles), COUNT (wins), COUNT (draws), COUNT (losses),
  COUNT (territory), COUNT (joined_week), OPTIONAL (away_week, ORBAT_MAX_COST), FLAG (retired),
  OPTIONAL (own_muster, ORBAT_MAX_ID), COUNT (first_newcomer), COUNT (colour),
  LONG_TEXT (notes, ORBAT_MAX_NOTE)) };
#undef ROW

#define ROW OrbatReceipt
OrbatTable orbat_receipt_table = { "receipt", "force, position", 2, COLUMNS (
  COUNT (week), COUNT (for_week), RANGE (mark, 0, ORBAT_MAX_ID)) };
#undef ROW

#define ROW OrbatUnit
OrbatTable orbat_unit_table = { "unit", "id", 1, COLUMNS (
  { "profile", ORBAT_COLUMN_TEXT, offsetof (OrbatUnitRow, profile) },
  { "type", ORBAT_COLUMN_TEXT, offsetof (OrbatUnitRow, type) },
  { "kind", ORBAT_COLUMN_NAMED, offsetof (OrbatUnitRow, kind), 0, ORBAT_N_KINDS - 1, kind_id },
  { "cost", ORBAT_COLUMN_INT, offsetof (OrbatUnitRow, cost), 0, ORBAT_MAX_COST },
  RANGE (force, 1, ORBAT_MAX_ID), TEXT (name), NAMED (quality, ORBAT_VETERAN, quality_id),
  COUNT (rank), MEN (men), MEN (vacancies), COUNT (xp), COUNT (xp_earned), FLAG (waiting),
  COUNT (battles), COUNT (joined), COUNT (joined_week), NAMED (fate, ORBAT_FATE_REMOVED, fate_id),
  { "fell", ORBAT_COLUMN_INT, offsetof (ROW, left), 0, ORBAT_MAX_COST },
  { "fell_week", ORBAT_COLUMN_OPTIONAL, offsetof (ROW, left_week), 0, ORBAT_MAX_COST },
  LONG_TEXT (service, 0), LONG_TEXT (notes, ORBAT_MAX_NOTE)) };
#undef ROW

#define ROW OrbatEquipment
OrbatTable orbat_equipment_table = { "equipment", "unit, position", 2, COLUMNS (
  TEXT (name), TEXT (option), RANGE (points, -ORBAT_MAX_POINTS, ORBAT_MAX_POINTS),
  RANGE (count, ORBAT_EACH, ORBAT_MAX_MEN)) };
#undef ROW

OrbatTable orbat_skill_table = { "skill", "unit, position", 2, COLUMNS ({ "skill", ORBAT_COLUMN_TEXT }) };
OrbatTable orbat_scar_table = { "scar", "unit, position", 2, COLUMNS ({ "scar", ORBAT_COLUMN_TEXT }) };

#define ROW OrbatBattle
OrbatTable orbat_battle_table = { "battle", "id", 1, COLUMNS (
  COUNT (position), RANGE (entry, 1, ORBAT_MAX_ID), NAMED (state, ORBAT_BATTLE_BYE, state_id),
  RANGE (week, 1, ORBAT_MAX_COST), TEXT (date), OPTIONAL (points, ORBAT_MAX_POINTS),
  TEXT (scenario), TEXT (add_ons), RANGE (winner, 0, 2), RANGE (result, 0, 2),
  TEXT (region), OPTIONAL (attacker, 2), OPTIONAL (sequence, ORBAT_MAX_ID)) };
#undef ROW

#define ROW OrbatTale
OrbatTable orbat_story_table = { "story", "battle, position", 2, COLUMNS (
  OPTIONAL (force, ORBAT_MAX_ID), LONG_TEXT (text, ORBAT_MAX_NOTE)) };
#undef ROW

#define ROW OrbatGuestRow
OrbatTable orbat_guest_table = { "guest", "battle, side", 2, COLUMNS (
  TEXT (name), FLAG (mission_done)) };
#undef ROW

#define ROW OrbatParty
OrbatTable orbat_party_table = { "party", "battle, position", 2, COLUMNS (
  RANGE (force, 1, ORBAT_MAX_ID), RANGE (side, 1, 2), OPTIONAL (mission, ORBAT_LAST_MISSION),
  FLAG (mission_done), RANGE (territory, 0, ORBAT_MAX_POINTS), LONG_TEXT (platoons, ORBAT_MAX_NOTE),
  RANGE (points_destroyed, -1, ORBAT_MAX_POINTS)) };
OrbatTable orbat_kept_party_table = { "kept_party", "force", 1, COLUMNS (
  LONG_TEXT (platoons, ORBAT_MAX_NOTE)) };
#undef ROW

#define ROW OrbatMuster
OrbatTable orbat_muster_table = { "muster", "battle, party, position", 3, COLUMNS (
  OPTIONAL (unit, ORBAT_MAX_ID), TEXT (borrowed), COUNT (cost), MEN (men), MEN (lost),
  FLAG (leader_lost), FLAG (destroyed), MEN (died), COUNT (xp), LONG_TEXT (loan, 0), FLAG (free),
  NAMED (arrival, ORBAT_ARRIVAL_CRAFT, arrival_id), OPTIONAL (carrier, ORBAT_MAX_MEN)) };
OrbatTable orbat_kept_muster_table = { "kept_muster", "force, position", 2, COLUMNS (
  OPTIONAL (unit, ORBAT_MAX_ID), TEXT (borrowed), COUNT (cost), MEN (men), LONG_TEXT (loan, 0),
  FLAG (free), NAMED (arrival, ORBAT_ARRIVAL_CRAFT, arrival_id), OPTIONAL (carrier, ORBAT_MAX_MEN)) };
#undef ROW

#define ROW OrbatDeedCount
OrbatTable orbat_deed_table = { "deed", "battle, party, muster, position", 4, COLUMNS (
  { "deed", ORBAT_COLUMN_TEXT, offsetof (ROW, id) }, MEN (count)) };
#undef ROW
/* clang-format on */

static GString *
list_columns (const OrbatTable *self)
{
  GString *list = g_string_new (self->keys);

  for (const OrbatColumn *column = self->columns; column->name; column++)
    g_string_append_printf (list, ", %s", column->name);
  return list;
}

static char *
build_insert (const OrbatTable *self)
{
  g_autoptr (GString) columns = list_columns (self);
  GString *sql = g_string_new (NULL);

  g_string_printf (sql, "INSERT INTO %s (%s) VALUES (?", self->name, columns->str);
  for (const char *comma = columns->str; (comma = strchr (comma, ',')); comma++)
    g_string_append (sql, ", ?");
  g_string_append (sql, ") ON CONFLICT DO UPDATE SET");
  for (const OrbatColumn *column = self->columns; column->name; column++)
    g_string_append_printf (sql, "%s %s = excluded.%s", column == self->columns ? "" : ",",
                            column->name, column->name);
  return g_string_free (sql, FALSE);
}

static const char *
check_length (const OrbatColumn *column, OrbatDatabase *database, const char *text)
{
  if (column->max && strlen (text) > (gsize) column->max && g_utf8_strlen (text, -1) > column->max)
    orbat_database_reject (database, column->name);
  return text;
}

void
orbat_table_put (OrbatTable *self, OrbatDatabase *database, const int *keys, gconstpointer record)
{
  sqlite3_stmt *statement;
  int index = 1;

  if (g_once_init_enter (&self->insert))
    g_once_init_leave (&self->insert, build_insert (self));
  statement = orbat_database_prepare (database, self->insert);
  if (!statement)
    return;

  for (; index <= self->n_keys; index++)
    sqlite3_bind_int (statement, index, keys[index - 1]);

  for (const OrbatColumn *column = self->columns; column->name; column++, index++) {
    int value =
      column->type == ORBAT_COLUMN_TEXT ? 0 : G_STRUCT_MEMBER (int, record, column->offset);

    /* What could not be read back is never written. */
    if (column->type != ORBAT_COLUMN_TEXT && (value < column->min || value > column->max))
      orbat_database_reject (database, column->name);
    else if (column->type == ORBAT_COLUMN_TEXT)
      sqlite3_bind_text (
        statement, index,
        check_length (column, database, G_STRUCT_MEMBER (char *, record, column->offset)), -1,
        SQLITE_STATIC);
    else if (column->type == ORBAT_COLUMN_NAMED)
      sqlite3_bind_text (statement, index, column->to_id (value), -1, SQLITE_STATIC);
    else if (column->type == ORBAT_COLUMN_OPTIONAL && !value)
      sqlite3_bind_null (statement, index);
    else
      sqlite3_bind_int (statement, index, value);
  }
  orbat_database_next (database, statement);
}

gboolean
orbat_table_rows_equal (const OrbatTable *self, gconstpointer a, gconstpointer b)
{
  for (const OrbatColumn *column = self->columns; column->name; column++) {
    gsize at = column->offset;

    if (column->type == ORBAT_COLUMN_TEXT
          ? !g_str_equal (G_STRUCT_MEMBER (char *, a, at), G_STRUCT_MEMBER (char *, b, at))
          : G_STRUCT_MEMBER (int, a, at) != G_STRUCT_MEMBER (int, b, at))
      return FALSE;
  }
  return TRUE;
}

sqlite3_stmt *
orbat_table_select (const OrbatTable *self, OrbatDatabase *database, const char *order)
{
  g_autoptr (GString) columns = list_columns (self);
  g_autofree char *sql = g_strdup_printf ("SELECT %s FROM %s ORDER BY %s", columns->str, self->name,
                                          order ? order : self->keys);

  return orbat_database_prepare (database, sql);
}

static int
read_named (const OrbatColumn *column, OrbatDatabase *database, const char *id)
{
  for (int value = 0; value <= column->max; value++)
    if (g_str_equal (column->to_id (value), id))
      return value;
  orbat_database_reject (database, column->name);
  return 0;
}

void
orbat_table_read (const OrbatTable *self, OrbatDatabase *database, sqlite3_stmt *row,
                  gpointer record)
{
  int index = self->n_keys;

  for (const OrbatColumn *column = self->columns; column->name; column++, index++) {
    gpointer field = G_STRUCT_MEMBER_P (record, column->offset);

    if (column->type == ORBAT_COLUMN_TEXT)
      orbat_set_text (
        field, check_length (column, database, orbat_database_read_text (database, row, index)));
    else if (column->type == ORBAT_COLUMN_NAMED)
      *(int *) field =
        read_named (column, database, orbat_database_read_text (database, row, index));
    else
      *(int *) field = orbat_database_read_int (database, row, index, column->min, column->max);
  }
}
