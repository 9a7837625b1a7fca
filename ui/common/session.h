/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/store/document.h"

/* One window's hold on its campaign: the way every screen reads it and changes it.
 *
 * Signals:
 *   "changed" ()           after every step, undo and redo
 *   "toast" (AdwToast *)   for the window to show */

#define ORBAT_TYPE_SESSION (orbat_session_get_type ())
G_DECLARE_FINAL_TYPE (OrbatSession, orbat_session, ORBAT, SESSION, GObject)

OrbatSession *orbat_session_new (OrbatDocument *document);
OrbatDocument *orbat_session_get_document (OrbatSession *self);
const OrbatCampaign *orbat_session_get_campaign (OrbatSession *self);

/* Applies one step and toasts its headline, with Undo. A refusal comes back in @error, for the
 * caller to show in place; where @error is NULL it is toasted. */
OrbatChange *orbat_session_apply (OrbatSession *self, JsonObject *action, GError **error);
OrbatChange *orbat_session_apply_all (OrbatSession *self, GPtrArray *actions, GError **error);

void orbat_session_undo (OrbatSession *self);
void orbat_session_redo (OrbatSession *self);

/* Shows plain text. */
void orbat_session_toast (OrbatSession *self, const char *text);
