/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gio/gio.h>

#include "core/history/change.h"

/* An open campaign file. Whatever it accepts is on disk before the call returns.
 *
 * Signals:
 *   "changed" ()               after every step, undo and redo, whoever made it
 *   "diverged" ()              its file was replaced by one that lacks some of its entries
 *   "backup-failed" (char *)   a step went ahead without the backup that was due */

#define ORBAT_TYPE_DOCUMENT (orbat_document_get_type ())
G_DECLARE_FINAL_TYPE (OrbatDocument, orbat_document, ORBAT, DOCUMENT, GObject)

/* Makes a campaign under the built-in rules, and never overwrites. @actions, which may be NULL,
 * are applied with it and cannot be undone. If any is refused, no file is left. */
OrbatDocument *orbat_document_create (const char *path, const char *name, GPtrArray *actions,
                                      GError **error);
OrbatDocument *orbat_document_create_demo (const char *path, GError **error);

/* A read-only file opens, and refuses every change with ORBAT_ERROR_READ_ONLY. */
OrbatDocument *orbat_document_open (const char *path, GError **error);

/* Never writes to the file, even to upgrade it. Any thread may open a document of its own. */
OrbatDocument *orbat_document_open_read_only (const char *path, GError **error);

/* Each makes a new file, even if the document's own has gone. The second then works on that. */
gboolean orbat_document_save_copy (OrbatDocument *self, const char *path, GError **error);
gboolean orbat_document_save_as (OrbatDocument *self, const char *path, GError **error);

/* A scratch campaign gets no backups. */
void orbat_document_set_scratch (OrbatDocument *self);
gboolean orbat_document_is_scratch (OrbatDocument *self);

/* Refuses every change, with the sentence @reason, until the file is replaced. */
void orbat_document_mark_damaged (OrbatDocument *self, const char *reason);

/* The campaign's UUID. It stays the same through moves, copies, upgrades and rebuilds. */
const char *orbat_document_get_id (OrbatDocument *self);

const char *orbat_document_get_path (OrbatDocument *self);
gboolean orbat_document_is_read_only (OrbatDocument *self);

/* Valid until the next change, unless you take a reference. */
const OrbatCampaign *orbat_document_get_campaign (OrbatDocument *self);

/* Makes the dice that Orbat rolls repeatable. */
void orbat_document_seed_dice (OrbatDocument *self, guint64 seed);

/* Applies @actions as one step: all of them or none. A preview writes and rolls nothing.
 * On a refusal @failed, which may be NULL, gets the index of the action, or -1 if none is at fault.
 */
OrbatChange *orbat_document_apply (OrbatDocument *self, GPtrArray *actions, int *failed,
                                   GError **error);
OrbatChange *orbat_document_preview (OrbatDocument *self, GPtrArray *actions, int *failed,
                                     GError **error);
OrbatChange *orbat_document_apply_one (OrbatDocument *self, JsonObject *action, GError **error);
OrbatChange *orbat_document_preview_one (OrbatDocument *self, JsonObject *action, GError **error);

/* The step that undo or redo would toggle, which is the number of its first entry; or 0. */
int orbat_document_get_undo_step (OrbatDocument *self);
int orbat_document_get_redo_step (OrbatDocument *self);
OrbatChange *orbat_document_undo (OrbatDocument *self, GError **error);
OrbatChange *orbat_document_redo (OrbatDocument *self, GError **error);

/* Every OrbatEntry, oldest first: entry N is at index N - 1. Borrowed. An entry's text and
 * dice are read from the file on first need, as by orbat_document_dup_action(). */
GPtrArray *orbat_document_get_entries (OrbatDocument *self);

/* An entry's effects; for one that no longer counts, as they last stood. */
GPtrArray *orbat_document_load_effects (OrbatDocument *self, int entry, GError **error);

/* An OrbatAccount for each entry, oldest first. Given a @force or a @unit, only the entries that
 * touch it, with only the effects that do. Entries that no longer count are among them. */
GPtrArray *orbat_document_load_accounts (OrbatDocument *self, int force, int unit, GError **error);

/* An entry's action as it was entered, with every die. */
JsonObject *orbat_document_dup_action (OrbatDocument *self, int entry, GError **error);

/* The entries that count, in the order that they take effect. The entries are borrowed. */
GPtrArray *orbat_document_list_counting (OrbatDocument *self);

/* An entry's action as its amendments have left it, with every die, and with its "version"
 * if that is not today's. */
JsonObject *orbat_document_dup_standing_action (OrbatDocument *self, int entry, GError **error);

/* The campaign as it stood just before @entry took effect, or at the end of @week. */
OrbatCampaign *orbat_document_replay_until (OrbatDocument *self, int entry, GError **error);
OrbatCampaign *orbat_document_replay_week (OrbatDocument *self, int week, GError **error);

/* Catches up with what another program has written, and emits "changed" if there was any. */
gboolean orbat_document_refresh (OrbatDocument *self, GError **error);

/* Checks the file, and that replaying its history gives its tables. */
gboolean orbat_document_check (OrbatDocument *self, GError **error);
