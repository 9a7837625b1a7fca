/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/store/document.h"

/* One window's hold on its campaign: the way every screen reads it and changes it.
 *
 * Signals:
 *   "changed" ()           after every step, undo and redo
 *   "toast" (AdwToast *)   for the window to show
 *   "proposed" (GtkWindow *, GPtrArray *)   on a correcting session: corrections to review
 *   "corrected" (OrbatChange *)   on a correcting session: its proposal was committed */

#define ORBAT_TYPE_SESSION (orbat_session_get_type ())
G_DECLARE_FINAL_TYPE (OrbatSession, orbat_session, ORBAT, SESSION, GObject)

OrbatSession *orbat_session_new (OrbatDocument *document);
OrbatDocument *orbat_session_get_document (OrbatSession *self);
const OrbatCampaign *orbat_session_get_campaign (OrbatSession *self);

/* What a step would do to this session's campaign. Nothing is written or rolled. */
OrbatChange *orbat_session_preview (OrbatSession *self, JsonObject *action, GError **error);
OrbatChange *orbat_session_preview_all (OrbatSession *self, GPtrArray *actions, GError **error);

/* Applies one step and toasts its headline, with Undo. A refusal comes back in @error, for the
 * caller to show in place; where @error is NULL it is toasted. */
OrbatChange *orbat_session_apply (OrbatSession *self, JsonObject *action, GError **error);
OrbatChange *orbat_session_apply_all (OrbatSession *self, GPtrArray *actions, GError **error);

void orbat_session_undo (OrbatSession *self);
void orbat_session_redo (OrbatSession *self);

/* Shows plain text. */
void orbat_session_toast (OrbatSession *self, const char *text);

/* The same with a spinner, until the caller dismisses and unrefs the toast. */
AdwToast *orbat_session_show_progress (OrbatSession *self, const char *text);

/* A correcting session. Its campaign is the one just before @entry, so the ordinary dialogs work
 * on the past. It writes nothing: what is applied to it is pending, with its dice undecided, and
 * undo drops the latest pending step. @kind is ORBAT_ENTRY_AMEND or ORBAT_ENTRY_INSERT. */
OrbatSession *orbat_session_new_before (OrbatSession *parent, int entry, OrbatEntryKind kind,
                                        GError **error);
gboolean orbat_session_is_correcting (OrbatSession *self);

/* A correcting session's pending steps, as an OrbatChange for each. Borrowed. */
GPtrArray *orbat_session_get_pending (OrbatSession *self);

/* Asks for a review, over @parent, of what was applied followed by @actions, which may be NULL. If
 * the organiser commits them, the session emits "corrected". */
void orbat_session_propose (OrbatSession *self, GtkWindow *parent, GPtrArray *actions);
