/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "tests/ui/support/drive.h"

/* Two forces of six regular units, Red and Blue, and a window to open dialogs over. Each has:
 *
 *   NAME HQ      an officer and one man    60 points
 *   NAME 1 to 3  squads of ten            100 each
 *   NAME MG      a team of three           50
 *   NAME Tank    an armoured vehicle       90 */
typedef struct {
  OrbatSession *session;
  GtkWindow *window;
  GString *requests; /* The window's actions that were run, such as "show-battle(7) ". */
} Club;

void club_add_test (const char *path, void (*test) (Club *club, gconstpointer data));

void club_add_force (Club *self, const char *name); /* Another like them. */

const OrbatCampaign *club_campaign (Club *self);
const OrbatForce *club_force (Club *self, const char *name);
const OrbatUnit *club_unit (Club *self, const char *force, const char *name);
const OrbatBattle *club_last_battle (Club *self);

/* 500 points of "Bridge": Red musters HQ, 1 and Tank for mission 7; Blue 1 and 2 for mission 3. */
int club_plan (Club *self);

/* Red against Blue as pairing leaves it, with no musters. */
int club_pair (Club *self);

/* A win for Red, worth 5 and 3 territories, that leaves Red Tank waiting for a crew. */
int club_lose_tank (Club *self);

/* Presses a key as the dialog's own key handlers see it, and settles. */
void club_press (GtkWindow *dialog, guint keyval);
void club_assert_focus (GtkWindow *dialog, const char *name);
