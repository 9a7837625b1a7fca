/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/store/document.h"
#include "tests/support/story.h"

/* A campaign file in a scratch folder, worked on as an organiser would.
 *
 * Actions are written as in story.h. Those on separate lines of one format make one step. */

typedef struct {
  char *folder;
  char *path;
  OrbatDocument *document;
  OrbatChange *change; /* Of the last step or preview that was accepted. */
  GError *error;       /* Of the last that was refused. */
  int failed;
} Desk;

/* Red's Rifles and Blue's Tommies: ten men each, in entries 4 and 6, with ids 2 and 4. */
#define DESK_RIFLES_ENTRY 4
#define DESK_ENTRIES 6

Desk *desk_new_bare (void); /* Only the folder, and a path in it. */
Desk *desk_new (void);
Desk *desk_new_with_forces (void);
void desk_free (Desk *self);

void desk_close (Desk *self);
void desk_reopen (Desk *self);

/* Each of these fails the test if the outcome is another. desk_do() gives its first entry. */
int desk_do (Desk *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void desk_preview (Desk *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void desk_refuse (Desk *self, OrbatErrorCode code, const char *format, ...) G_GNUC_PRINTF (3, 4);
void desk_undo (Desk *self);
void desk_redo (Desk *self);
void desk_check (Desk *self);

/* Whether the step was accepted. */
gboolean desk_try (Desk *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The members of a battle that Red wins, with more members for its Rifles. */
#define RED_WINS(rifles)                                                                           \
  "'do': 'battle', 'winner': 1, 'forces': [{'force': 'Red', 'units': [{'unit': 'Rifles'" rifles    \
  "}]}, {'force': 'Blue', 'units': [{'unit': 'Tommies'}]}]"

/* These are valid until the next step. A unit may be living or fallen. */
const OrbatCampaign *desk_campaign (Desk *self);
const OrbatForce *desk_force (Desk *self, const char *name);
const OrbatUnit *desk_unit (Desk *self, const char *name);
const OrbatEntry *desk_entry (Desk *self, int number);
int desk_count_entries (Desk *self);

/* The file as another program sees it. A query gives a line to a row, with | between columns. */
char *desk_query (Desk *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void desk_tamper (Desk *self, const char *script);
char *desk_checksum (Desk *self);

/* All that says how the campaign stands, from the file and from memory, but no history. */
char *desk_snapshot (Desk *self);

/* Each compares what the function gives now with @expected. */
void desk_assert_snapshot (Desk *self, const char *expected);
void desk_assert_checksum (Desk *self, const char *expected);
void desk_assert_query (Desk *self, const char *expected, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Desk, desk_free)
