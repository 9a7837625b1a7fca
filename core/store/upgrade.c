/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/store/upgrade.h"

#include "core/history/replay.h"
#include "core/lists/library.h"
#include "core/store/copy.h"
#include "core/store/identity.h"
#include "core/store/journal-rows.h"
#include "core/store/schema.h"
#include "core/store/state.h"

static void
refill (OrbatDatabase *database)
{
  OrbatContext context = { .library = orbat_library_get (), .dice = orbat_dice_none () };
  gint64 next_id = orbat_database_get_number (database, "SELECT next_id FROM campaign");
  g_autoptr (OrbatJournal) journal = orbat_journal_load (database);
  g_autoptr (OrbatChange) replay = NULL;

  if (!journal)
    return;
  orbat_journal_load_digests (database, journal);
  orbat_journal_load_bodies (database, journal);
  if (!database->error)
    replay = orbat_replay (journal, NULL, NULL, &context, &database->error);
  if (!replay || !orbat_replay_check_whole (replay, &database->error))
    return;

  /* Undone entries have used ids too. */
  replay->after->next_id = (int) CLAMP (next_id, replay->after->next_id, ORBAT_MAX_ID + 1);
  orbat_identity_save (database, journal->campaign_id);
  orbat_accounts_save (database, replay->revised);
  orbat_state_clear (database);
  orbat_state_save (database, NULL, replay->after);
}

/* Foreign keys are off so that tables can be rebuilt, and are checked at the end. */
gboolean
orbat_upgrade (OrbatDatabase *database, GError **error)
{
  g_autoptr (OrbatDatabase) old = orbat_copy_to_memory (database, error);
  gint64 entries;

  if (!old)
    return FALSE;

  entries = orbat_database_get_number (old, "SELECT count (*) FROM entry");
  orbat_database_run (database,
                      "PRAGMA foreign_keys = OFF; PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE");

  /* Another program may have come first: to upgrade it, or to add to it. */
  if (orbat_schema_is_old (database)) {
    if (orbat_database_get_number (database, "SELECT count (*) FROM entry") != entries)
      return orbat_database_finish (database, error) && orbat_upgrade (database, error);
    orbat_schema_migrate (database);
    refill (database);
    orbat_state_verify_forces (database, old);
    orbat_schema_run_check (database, "PRAGMA foreign_key_check");
  }
  if (!orbat_database_finish (database, error))
    return FALSE;

  orbat_database_run (database, "PRAGMA foreign_keys = ON");
  return orbat_database_finish (database, error);
}
