/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/store/journal-rows.h"

#include "core/store/identity.h"

OrbatJournal *
orbat_journal_load (OrbatDatabase *database)
{
  g_autoptr (OrbatJournal) journal = orbat_journal_new ();
  sqlite3_stmt *row = orbat_database_prepare (
    database, "SELECT number, step, kind, target, format, time FROM entry ORDER BY number");

  while (orbat_database_next (database, row)) {
    OrbatEntry *entry = orbat_entry_new ();
    int number = (int) journal->entries->len + 1;

    g_ptr_array_add (journal->entries, entry);
    entry->number = orbat_database_read_int (database, row, 0, number, number);
    entry->step = orbat_database_read_int (database, row, 1, 1, number);
    entry->target = orbat_database_read_int (database, row, 3, 0, number - 1);
    entry->version = orbat_database_read_int (database, row, 4, 1, G_MAXINT);
    entry->time = g_strdup (orbat_database_read_text (database, row, 5));

    if (entry->version > ORBAT_RULES_VERSION)
      orbat_database_fail (database, g_error_new (ORBAT_ERROR, ORBAT_ERROR_NEWER, "format"));
    if (!orbat_entry_kind_from_id (orbat_database_read_text (database, row, 2), &entry->kind))
      orbat_database_reject (database, "kind");
  }

  if (!journal->entries->len)
    orbat_database_reject (database, "entry");
  journal->campaign_id = orbat_identity_load (database);
  if (database->error || !orbat_journal_fold (journal, &database->error))
    return NULL;
  orbat_journal_mark_saved (journal);
  return g_steal_pointer (&journal);
}

static void
load_dice (OrbatDatabase *database, OrbatEntry *entry)
{
  sqlite3_stmt *row = orbat_database_query (
    database, "SELECT subject, purpose, position, face, typed FROM die WHERE entry = ?", "i",
    entry->number);

  g_array_set_size (entry->dice, 0);
  while (orbat_database_next (database, row)) {
    OrbatDie die = {
      .subject = orbat_database_read_int (database, row, 0, 0, ORBAT_MAX_ID),
      .purpose = g_intern_string (orbat_database_read_text (database, row, 1)),
      .index = orbat_database_read_int (database, row, 2, 0, ORBAT_MAX_ID),
      .face = orbat_database_read_int (database, row, 3, 1, 6),
      .typed = orbat_database_read_int (database, row, 4, 0, 1),
    };

    g_array_append_val (entry->dice, die);
  }
}

void
orbat_journal_load_digests (OrbatDatabase *database, OrbatJournal *journal)
{
  sqlite3_stmt *row = orbat_database_prepare (database, "SELECT entry, digest FROM account");

  while (orbat_database_next (database, row)) {
    int number = orbat_database_read_int (database, row, 0, 1, (int) journal->entries->len);

    orbat_journal_get (journal, number)->digest = (guint64) sqlite3_column_int64 (row, 1);
  }
}

void
orbat_journal_load_body (OrbatDatabase *database, OrbatEntry *entry)
{
  sqlite3_stmt *row;

  if (entry->text)
    return;

  load_dice (database, entry);
  row = orbat_database_query (database, "SELECT action FROM entry WHERE number = ?", "i",
                              entry->number);
  if (orbat_database_next (database, row))
    entry->text = g_strdup (orbat_database_read_text (database, row, 0));
  else
    orbat_database_reject (database, "entry");
}

void
orbat_journal_load_bodies (OrbatDatabase *database, OrbatJournal *journal)
{
  for (guint i = 0; i < journal->n_saved && !database->error; i++)
    orbat_journal_load_body (database, journal->entries->pdata[i]);
}

gboolean
orbat_journal_is_stored (OrbatDatabase *database, const OrbatEntry *entry)
{
  return orbat_database_put (database,
                             "SELECT 1 FROM entry WHERE number = ? AND time = ? AND action = ?",
                             "iss", entry->number, entry->time, entry->text);
}

static void
save_entry (OrbatDatabase *database, const OrbatEntry *entry)
{
  orbat_database_put (database, "INSERT INTO entry VALUES (?, ?, ?, ?, ?, ?, ?)", "iisniss",
                      entry->number, entry->step, orbat_entry_kind_to_id (entry->kind),
                      entry->target, entry->version, entry->time, entry->text);
}

static void
save_die (OrbatDatabase *database, const OrbatEntry *entry, guint index)
{
  const OrbatDie *die = &g_array_index (entry->dice, OrbatDie, index);

  orbat_database_put (database, "INSERT INTO die VALUES (?, ?, ?, ?, ?, ?)", "iisiii",
                      entry->number, die->subject, die->purpose, die->index, die->face, die->typed);
}

void
orbat_journal_save (OrbatDatabase *database, OrbatJournal *journal)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();

  for (guint i = journal->n_saved; i < journal->entries->len; i++) {
    OrbatEntry *entry = journal->entries->pdata[i];

    entry->time = g_date_time_format (now, "%Y-%m-%dT%H:%M:%SZ");
    entry->text = orbat_json_print (entry->action, FALSE);
    save_entry (database, entry);
  }

  for (guint i = 0; i < journal->unsaved_dice->len; i++) {
    OrbatUnsavedDie unsaved = g_array_index (journal->unsaved_dice, OrbatUnsavedDie, i);

    save_die (database, orbat_journal_get (journal, unsaved.entry), unsaved.index);
  }
}

void
orbat_journal_copy (OrbatDatabase *database, const OrbatJournal *journal)
{
  orbat_identity_save (database, journal->campaign_id);
  for (guint i = 0; i < journal->entries->len; i++) {
    const OrbatEntry *entry = journal->entries->pdata[i];

    save_entry (database, entry);
    for (guint j = 0; j < entry->dice->len; j++)
      save_die (database, entry, j);
  }
}

void
orbat_accounts_save (OrbatDatabase *database, GPtrArray *accounts)
{
  g_autoptr (GString) dice = g_string_new (NULL);

  for (guint i = 0; i < accounts->len; i++) {
    const OrbatAccount *account = accounts->pdata[i];

    orbat_database_put (database, "INSERT OR REPLACE INTO account VALUES (?, ?)", "il",
                        account->entry, (gint64) orbat_effect_list_digest (account->effects));
    orbat_database_put (database, "DELETE FROM effect WHERE entry = ?", "i", account->entry);

    for (guint j = 0; j < account->effects->len; j++) {
      const OrbatEffect *e = account->effects->pdata[j];

      g_string_truncate (dice, 0);
      for (int k = 0; k < e->n_dice; k++)
        g_string_append_printf (dice, "%s%d%s", k ? " " : "", e->dice[k].face,
                                e->dice[k].typed ? "t" : "");
      orbat_database_put (
        database, "INSERT INTO effect VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        "iisnnsssiiiis", account->entry, (int) j, orbat_effect_code_to_id (e->code), e->force,
        e->unit, e->subject, e->text, e->other, orbat_effect_get_figure (e, 0),
        orbat_effect_get_figure (e, 1), orbat_effect_get_figure (e, 2), e->need, dice->str);
    }
  }
}

static void
load_effect (OrbatDatabase *database, sqlite3_stmt *row, GArray *dice, GPtrArray *effects)
{
  OrbatEffect effect = {
    .force = orbat_database_read_int (database, row, 3, 0, ORBAT_MAX_ID),
    .unit = orbat_database_read_int (database, row, 4, 0, ORBAT_MAX_ID),
    .subject = orbat_database_read_text (database, row, 5),
    .text = orbat_database_read_text (database, row, 6),
    .other = orbat_database_read_text (database, row, 7),
    .need = orbat_database_read_int (database, row, 11, 0, ORBAT_MAX_MEN),
  };

  g_array_set_size (dice, 0);
  for (const char *p = orbat_database_read_text (database, row, 12); *p; p++) {
    OrbatDie die = { .face = *p - '0', .typed = p[1] == 't' };

    if (die.face >= 1 && die.face <= 6)
      g_array_append_val (dice, die);
  }
  effect.dice = (const OrbatDie *) dice->data;
  effect.n_dice = (int) dice->len;

  if (!orbat_effect_code_from_id (orbat_database_read_text (database, row, 2), &effect.code)) {
    orbat_database_reject (database, "effect");
    return;
  }
  for (int i = 0; i < ORBAT_EFFECT_FIGURES; i++)
    orbat_effect_set_figure (
      &effect, i, orbat_database_read_int (database, row, 8 + i, -ORBAT_MAX_ID, ORBAT_MAX_ID));
  orbat_effect_list_add (effects, &effect);
}

static sqlite3_stmt *
select_effects (OrbatDatabase *database, int entry, int force, int unit)
{
  if (entry)
    return orbat_database_query (database, "SELECT * FROM effect WHERE entry = ? ORDER BY position",
                                 "i", entry);
  if (unit)
    return orbat_database_query (
      database, "SELECT * FROM effect WHERE unit = ? ORDER BY entry, position", "i", unit);
  if (force)
    return orbat_database_query (
      database, "SELECT * FROM effect WHERE force = ? ORDER BY entry, position", "i", force);
  return orbat_database_prepare (database, "SELECT * FROM effect ORDER BY entry, position");
}

GPtrArray *
orbat_accounts_load (OrbatDatabase *database, int entry, int force, int unit)
{
  g_autoptr (GArray) dice = orbat_dice_bag_new ();
  GPtrArray *accounts = orbat_account_list_new ();
  sqlite3_stmt *row = select_effects (database, entry, force, unit);
  OrbatAccount *account = NULL;

  while (orbat_database_next (database, row)) {
    int number = orbat_database_read_int (database, row, 0, 1, ORBAT_MAX_ID);

    if (!account || account->entry != number) {
      g_autoptr (GPtrArray) effects = orbat_effect_list_new ();

      account = orbat_account_new (number, effects);
      g_ptr_array_add (accounts, account);
    }
    load_effect (database, row, dice, account->effects);
  }
  return accounts;
}
