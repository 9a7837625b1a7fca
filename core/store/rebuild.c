/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/store/rebuild.h"

#include "core/base/file-identity.h"
#include "core/history/replay.h"
#include "core/lists/library.h"
#include "core/store/copy.h"
#include "core/store/document-private.h"
#include "core/store/images.h"
#include "core/store/schema.h"
#include "core/store/state.h"

static int
find_highest_id (JsonNode *node)
{
  g_autoptr (GList) children = NULL;
  int highest = 0;

  if (JSON_NODE_HOLDS_ARRAY (node)) {
    children = json_array_get_elements (json_node_get_array (node));
  } else if (JSON_NODE_HOLDS_OBJECT (node)) {
    JsonNode *id = orbat_json_get (json_node_get_object (node), "id");

    children = json_object_get_values (json_node_get_object (node));
    if (id && orbat_json_is_number (id))
      highest = (int) CLAMP (json_node_get_double (id), 0, ORBAT_MAX_ID - 1);
  }

  for (GList *child = children; child; child = child->next) {
    int inner = find_highest_id (child->data);

    highest = MAX (highest, inner);
  }
  return highest;
}

/* Entries that were undone have used ids too, and may yet be redone. */
static int
find_next_id (OrbatJournal *journal, GError **error)
{

  int next = 1;

  for (guint i = 0; i < journal->entries->len; i++) {
    JsonObject *action = orbat_entry_get_action (journal->entries->pdata[i], error);
    g_autoptr (JsonNode) node = json_node_alloc ();
    int highest;

    if (!action)
      return 0;
    highest = find_highest_id (json_node_init_object (node, action));
    next = MAX (next, highest + 1);
  }
  return next;
}

/* No replay tells what an entry did that no longer counts, so the old file's word is taken. */
static OrbatAccount *
salvage_account (OrbatDatabase *old, int entry)
{
  g_autoptr (GPtrArray) accounts = orbat_accounts_load (old, entry, 0, 0);
  g_autoptr (GPtrArray) effects = orbat_effect_list_new ();

  if (orbat_database_finish (old, NULL) && accounts->len > 0)
    return g_ptr_array_steal_index (accounts, 0);
  orbat_effect_list_add (effects, &(OrbatEffect){ ORBAT_EFFECT_FORGOTTEN });
  return orbat_account_new (entry, effects);
}

static void
write_tables (OrbatDatabase *fresh, OrbatDatabase *old, OrbatJournal *journal, OrbatChange *replay)
{
  g_autofree gboolean *replayed = g_new0 (gboolean, journal->entries->len + 1);

  for (guint i = 0; i < replay->revised->len; i++)
    replayed[((OrbatAccount *) replay->revised->pdata[i])->entry] = TRUE;
  for (int entry = 1; entry <= (int) journal->entries->len; entry++)
    if (!replayed[entry])
      g_ptr_array_add (replay->revised, salvage_account (old, entry));

  orbat_database_run (fresh, "BEGIN");
  orbat_schema_migrate (fresh);
  orbat_journal_copy (fresh, journal);
  orbat_accounts_save (fresh, replay->revised);
  orbat_state_save (fresh, NULL, replay->after);
}

static OrbatDatabase *
rebuild_in_memory (const char *from, gboolean with_images, GError **error)
{
  OrbatContext context = { .library = orbat_library_get (), .dice = orbat_dice_none () };
  g_autofree char *real = orbat_file_resolve (from);
  g_autofree char *log = g_strconcat (real, "-journal", NULL);
  /* After a crash in the middle of a step, SQLite must take that step back before it can read. */
  g_autoptr (OrbatDatabase) old =
    orbat_database_open (real, !g_file_test (log, G_FILE_TEST_EXISTS), error);
  g_autoptr (OrbatDatabase) fresh = NULL;
  g_autoptr (OrbatJournal) journal = NULL;
  g_autoptr (OrbatChange) replay = NULL;
  int next_id;

  if (!old)
    return NULL;

  orbat_database_run (old, "BEGIN");
  orbat_schema_verify_journal (old);
  journal = orbat_journal_load (old);
  if (journal)
    orbat_journal_load_bodies (old, journal);
  if (!orbat_database_finish (old, error) || !journal)
    return NULL;

  replay = orbat_replay (journal, NULL, NULL, &context, error);
  if (!replay || !orbat_replay_check_whole (replay, error))
    return NULL;
  next_id = find_next_id (journal, error);
  fresh = next_id ? orbat_database_open (NULL, FALSE, error) : NULL;
  if (!fresh)
    return NULL;

  replay->after->next_id = MAX (replay->after->next_id, next_id);
  write_tables (fresh, old, journal, replay);
  if (with_images)
    orbat_images_salvage (fresh, old, real);
  return orbat_database_finish (fresh, error) ? g_steal_pointer (&fresh) : NULL;
}

gboolean
orbat_rebuild (const char *from, const char *to, GError **error)
{
  GError *cause = NULL;
  g_autoptr (OrbatDatabase) fresh = NULL;

  if (!orbat_file_check_exists (from, error))
    return FALSE;

  fresh = rebuild_in_memory (from, to != NULL, &cause);
  if (!fresh) {
    orbat_document_explain (from, cause, error);
    return FALSE;
  }
  return !to || orbat_file_write_new (fresh, to, error);
}
