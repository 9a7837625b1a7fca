/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/history/journal.h"
#include "core/store/database.h"

/* The journal's tables, and the effects of its entries. Private to core/store. */

/* Every entry, folded, but without its action, dice and digest. NULL after a failure. */
OrbatJournal *orbat_journal_load (OrbatDatabase *database);

/* These fill in what orbat_journal_load() left out. */
void orbat_journal_load_digests (OrbatDatabase *database, OrbatJournal *journal);
void orbat_journal_load_body (OrbatDatabase *database, OrbatEntry *entry);
void orbat_journal_load_bodies (OrbatDatabase *database, OrbatJournal *journal);

/* Whether @database has this very entry, whose body must be loaded. */
gboolean orbat_journal_is_stored (OrbatDatabase *database, const OrbatEntry *entry);

/* Writes the whole of a journal that was loaded from another file. */
void orbat_journal_copy (OrbatDatabase *database, const OrbatJournal *journal);

/* Writes the unsaved entries and dice. */
void orbat_journal_save (OrbatDatabase *database, OrbatJournal *journal);

void orbat_accounts_save (OrbatDatabase *database, GPtrArray *accounts);

/* The accounts of one @entry, @force or @unit, whichever is not 0; or else all of them. */
GPtrArray *orbat_accounts_load (OrbatDatabase *database, int entry, int force, int unit);
