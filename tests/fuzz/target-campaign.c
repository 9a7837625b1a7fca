/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Someone else's file. Each line of the input alters one cell of the club's campaign:
 *
 *   {"in": "unit.men", "row": 2, "set": 200}
 *
 * With "token": N it replaces only the Nth string or number within the cell's JSON or XML. With
 * "like": N it copies the cell from row N, and with neither that nor "set" it deletes the row. Rows
 * wrap round, and a name that is no column's stands for some column, so that every line counts. */

#include <sqlite3.h>

#include "core/lists/action-reader.h"
#include "core/output/exports/export.h"
#include "core/output/exports/history-json.h"
#include "core/output/site/site.h"
#include "core/store/rebuild.h"
#include "tests/fuzz/club.h"
#include "tests/fuzz/targets.h"
#include "tests/support/season.h"

#define MOST_EDITS 12

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

typedef struct {
  char *name; /* "table.column" */
  char *table;
  char *keys;
} Column;

static const Column *
find_column (sqlite3 *database, const char *name)
{
  static GArray *columns;

  if (columns == NULL) {
    g_autoptr (sqlite3_stmt) row = NULL;

    columns = g_array_new (FALSE, FALSE, sizeof (Column));
    sqlite3_prepare_v2 (database,
                        "SELECT t.name || '.' || c.name, t.name, (SELECT group_concat (name) FROM "
                        "pragma_table_info (t.name) WHERE pk) FROM sqlite_schema t, "
                        "pragma_table_info (t.name) c WHERE t.type = 'table'",
                        -1, &row, NULL);
    while (sqlite3_step (row) == SQLITE_ROW) {
      Column column = { g_strdup ((const char *) sqlite3_column_text (row, 0)),
                        g_strdup ((const char *) sqlite3_column_text (row, 1)),
                        g_strdup ((const char *) sqlite3_column_text (row, 2)) };

      g_array_append_val (columns, column);
    }
  }

  for (guint i = 0; i < columns->len; i++)
    if (g_str_equal (g_array_index (columns, Column, i).name, name))
      return &g_array_index (columns, Column, i);
  return &g_array_index (columns, Column, g_str_hash (name) % columns->len);
}

/* The SQL function swap (TEXT, N, REPLACEMENT). */
static void
swap_token (sqlite3_context *context, int argc, sqlite3_value **argv)
{
  const char *text = (const char *) sqlite3_value_text (argv[0]);
  g_auto (GStrv) parts = g_regex_split_simple ("(\"[^\"]*\"(?!:)(?=[ ,/>}\\]])|-?\\d+)",
                                               text != NULL ? text : "", G_REGEX_RAW, 0);
  guint n_tokens = g_strv_length (parts) / 2;

  if (n_tokens > 0)
    orbat_set_text (&parts[(guint) sqlite3_value_int (argv[1]) % n_tokens * 2 + 1],
                    (const char *) sqlite3_value_text (argv[2]));
  sqlite3_result_text (context, g_strjoinv ("", parts), -1, g_free);
}

static char *
select_row (const Column *column, const char *what, int row)
{
  return g_strdup_printf ("(SELECT %s FROM %s LIMIT 1 OFFSET %u %% (SELECT count (*) + 1 FROM %s))",
                          what, column->table, (guint) row, column->table);
}

static char *
make_value (const Column *column, JsonObject *edit)
{
  JsonNode *node = json_object_get_member (edit, "set");
  const char *name = strchr (column->name, '.') + 1;

  if (orbat_json_has (edit, "like"))
    return select_row (column, name, orbat_json_get_int (edit, "like", 0));
  if (node != NULL && orbat_json_has (edit, "token"))
    return g_strdup_printf ("swap (%s, %d, ?)", name, orbat_json_get_int (edit, "token", 0));
  return node != NULL ? g_strdup ("?") : NULL;
}

/* SQLite refuses an edit that breaks a column's type or a key, and that is no matter. */
static void
alter (sqlite3 *database, JsonObject *edit)
{
  const Column *column = find_column (database, orbat_json_get_text (edit, "in", ""));
  JsonNode *node = json_object_get_member (edit, "set");
  g_autofree char *row = select_row (column, column->keys, orbat_json_get_int (edit, "row", 0));
  g_autofree char *value = make_value (column, edit);
  g_autofree char *sql =
    value != NULL
      ? g_strdup_printf ("UPDATE %s SET %s = %s WHERE (%s) = %s", column->table,
                         strchr (column->name, '.') + 1, value, column->keys, row)
      : g_strdup_printf ("DELETE FROM %s WHERE (%s) = %s", column->table, column->keys, row);
  g_autoptr (sqlite3_stmt) statement = NULL;

  g_assert_cmpint (sqlite3_prepare_v2 (database, sql, -1, &statement, NULL), ==, SQLITE_OK);
  if (orbat_json_is_text (node) && !orbat_json_has (edit, "token"))
    sqlite3_bind_text (statement, 1, json_node_get_string (node), -1, SQLITE_STATIC);
  else if (node != NULL && (!JSON_NODE_HOLDS_NULL (node) || orbat_json_has (edit, "token")))
    sqlite3_bind_text (statement, 1, json_to_string (node, FALSE), -1, g_free);
  sqlite3_step (statement);
}

static char *
write_altered (GPtrArray *edits)
{
  char *path = club_write ("altered.orbat", club_get_file ());
  sqlite3 *database;

  g_assert_cmpint (sqlite3_open (path, &database), ==, SQLITE_OK);
  sqlite3_db_config (database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
  sqlite3_create_function (database, "swap", 3, SQLITE_UTF8, NULL, swap_token, NULL, NULL);
  sqlite3_exec (database, "PRAGMA synchronous = OFF; BEGIN", NULL, NULL, NULL);
  for (guint i = 0; i < MIN (edits->len, MOST_EDITS); i++)
    alter (database, edits->pdata[i]);
  sqlite3_exec (database, "COMMIT", NULL, NULL, NULL);
  sqlite3_close (database);
  return path;
}

static void
show_history (OrbatDocument *document)
{
  GPtrArray *entries = orbat_document_get_entries (document);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) accounts = orbat_document_load_accounts (document, 0, 0, &error);

  succeeded (accounts != NULL, &error);
  for (guint i = 0; accounts != NULL && i < accounts->len; i++)
    show_effects (((const OrbatAccount *) accounts->pdata[i])->effects);

  for (guint i = 0; i < entries->len; i++) {
    g_autoptr (JsonObject) action = orbat_document_dup_action (document, (int) i + 1, &error);

    if (succeeded (action != NULL, &error))
      json_object_unref (orbat_entry_to_json (entries->pdata[i], action));
  }
}

static void
export_all (OrbatDocument *document, gboolean thorough)
{
  const OrbatCampaign *campaign = orbat_document_get_campaign (document);
  g_autoptr (GError) error = NULL;

  for (const OrbatExportFormat *format = orbat_export_list_formats (); format->id; format++) {
    guint n_battles = format->takes_battle ? campaign->battles->len : 0;

    for (guint i = 0; i <= n_battles && (thorough || !g_str_has_prefix (format->id, "map")); i++) {
      OrbatExportScope scope = { 0, i ? ((OrbatBattle *) campaign->battles->pdata[i - 1])->id : 0 };
      g_autoptr (GBytes) bytes = format->make (document, scope, &error);

      succeeded (bytes != NULL, &error);
    }
  }
}

static void
publish (OrbatDocument *document)
{
  g_autofree char *path = g_strconcat (orbat_document_get_path (document), ".html", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatSite) site = orbat_site_new (document, &error);

  if (succeeded (site != NULL, &error))
    succeeded (orbat_site_write_one_file (site, path, &error), &error);
}

static void
play_on (OrbatDocument *document, guint seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GError) error = NULL;

  orbat_document_seed_dice (document, seed);
  for (int i = 0; i < 6; i++) {
    g_autoptr (JsonObject) action =
      season_invent_action (random, orbat_document_get_campaign (document));
    g_autoptr (OrbatChange) change = i == (int) (seed % 6)
                                       ? orbat_document_undo (document, &error)
                                       : orbat_document_apply_one (document, action, &error);

    if (succeeded (change != NULL, &error))
      show_effects (change->effects);
  }
}

gboolean
fuzz_campaign (GBytes *input, gboolean thorough)
{
  g_autoptr (GPtrArray) edits = orbat_actions_read (input, NULL, NULL);
  g_autofree char *path = edits != NULL ? write_altered (edits) : NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatDocument) document = path != NULL ? orbat_document_open (path, &error) : NULL;

  if (path == NULL)
    return FALSE;
  if (!succeeded (document != NULL, &error)) {
    if (thorough)
      succeeded (orbat_rebuild (path, NULL, &error), &error);
    return FALSE;
  }

  orbat_document_set_scratch (document);
  show_campaign (orbat_document_get_campaign (document), thorough);
  show_history (document);
  export_all (document, thorough);
  if (thorough)
    publish (document);
  succeeded (orbat_document_check (document, &error), &error);
  play_on (document, g_bytes_hash (input));
  return TRUE;
}
