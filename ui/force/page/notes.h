/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* A force's or a unit's notes. They are saved as one entry when the writer pauses or moves on. */

#define ORBAT_TYPE_NOTES (orbat_notes_get_type ())
G_DECLARE_FINAL_TYPE (OrbatNotes, orbat_notes, ORBAT, NOTES, GtkBox)

/* @unit is 0 for the force's own. Call it again whenever the campaign changes. */
void orbat_notes_show (OrbatNotes *self, OrbatSession *session, int force, int unit);
void orbat_notes_save (OrbatNotes *self);

/* Saves whichever notes are being typed in @window. */
void orbat_notes_save_focused (GtkWindow *window);
