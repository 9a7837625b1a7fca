/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/history/journal.h"
#include "core/store/document.h"

/* The campaign that the targets work on, which club.jsonl describes, and the checks they share. */

#define CLUB_RED 1
#define CLUB_PLAN 31

/* @source is the folder of club.jsonl. Closing removes every scratch file. */
void club_open (const char *source);
void club_close (void);

OrbatDocument *club_get_document (void); /* It must not be changed. */
const OrbatCampaign *club_get_campaign (void);
GBytes *club_get_file (void);

/* Writes a scratch file, and gives its path. */
char *club_write (const char *name, GBytes *content);

/* What @actions would do with real dice, or those before the first that is refused; or NULL. */
OrbatChange *club_try (GPtrArray *actions, gboolean *whole);

/* Applies @actions to a copy of the file, which must then check, reopen and undo. */
void club_commit (GPtrArray *actions);

/* Shows everything about a campaign, and with @thorough prints it. */
void show_campaign (const OrbatCampaign *campaign, gboolean thorough);
void show_change (const OrbatChange *change, gboolean thorough);
void show_effects (GPtrArray *effects);

/* Checks that @text is UTF-8, and frees it. */
void take_text (char *text);

/* Checks that there is an error exactly if there is no result, and clears it. */
gboolean succeeded (gboolean result, GError **error);
