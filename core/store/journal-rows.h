/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/history/journal.h"
#include "core/store/database.h"

/* The journal's tables, and the effects of its entries. Private to core/store. */

/* Every entry, folded, but without its action and dice. NULL after a failure. */
OrbatJournal *orbat_journal_load (OrbatDatabase *database);

/* Fills in the actions and dice that orbat_journal_load() left out. */
void orbat_journal_load_bodies (OrbatDatabase *database, OrbatJournal *journal);

/* Writes the unsaved entries and dice. */
void orbat_journal_save (OrbatDatabase *database, OrbatJournal *journal);

void orbat_accounts_save (OrbatDatabase *database, GPtrArray *accounts);

/* The accounts of one @entry, @force or @unit, whichever is not 0; or else all of them. */
GPtrArray *orbat_accounts_load (OrbatDatabase *database, int entry, int force, int unit);
