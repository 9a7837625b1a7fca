/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "tests/ui/support/drive.h"

/* Two forces with 500 supply and 5 RP each, and the page of the first on show. */
typedef struct {
  OrbatSession *session;
  GtkWidget *page;
  GtkWindow *window;
  int force;
} Club;

typedef void (*ClubTest) (Club *club, gconstpointer data);

void club_add_test (const char *path, ClubTest test);
void club_add_season_tests (void);

const OrbatForce *club_get_force (Club *club);
const OrbatUnit *club_get_unit (Club *club, const char *name);
guint club_count_entries (Club *club);

/* An inexperienced rifle squad from the built-in list, at 7 points a man. */
int club_add_squad (Club *club, const char *name, int men);

/* A regular team of one, at a typed price. */
int club_add_team (Club *club, const char *name, int price);

/* A drawn battle from which the unit comes back whole, with @xp more XP. */
void club_earn (Club *club, int unit, int xp);

/* A drawn battle in which @dead of the unit's men die. */
void club_bury (Club *club, int unit, int dead);

/* Clicks a button on the page and gives the dialog that it opens. */
GtkWindow *club_open (Club *club, const char *button);

/* From here on every click follows the last too closely to be a new one. */
void club_click_quickly (void);
