/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "tests/support/desk.h"

/* Shared by the tests that no fault loses a campaign, which make one program. */

#define BATTLE RED_WINS (", 'lost': 2, 'dice': {'survival': [6, 1]}") ", 'dice': {'territory': 4}"

/* Two forces, with backups in the desk's folder. Red has 3 RP, so an award made twice would show.
 */
Desk *safety_desk_new (void);

/* Makes the program know one more format version than is released, or forget it again. */
void safety_know_next_version (gboolean known);

/* Writes over @to in place, as cp does. */
void safety_copy_file (const char *from, const char *to);

/* Every row of every table of the file at @path. */
char *safety_dump (const char *path);

void add_fault_tests (void);
void add_backup_tests (void);
void add_backup_place_tests (void);
void add_sharing_tests (void);
void add_upgrade_tests (void);

/* Another process that has Red win @n_battles, each for one territory. */
GSubprocess *safety_start_writer (const char *path, int n_battles);

/* Whether another process is kept from writing to @path. */
gboolean safety_is_locked (const char *path);
