/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/site/site.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"

/* Publishes into the test's own folder. */

#define AWKWARD "<script>document.title=1</script> & \"Söhne\""
#define AWKWARD_JSON "<script>document.title=1</script> & \\\"Söhne\\\""

/* Red's Rifles and Blue's Tommies, as in desk.h. Red has won battle 30, in which four of the Rifles
 * were removed and rolled 6 2 1 6. Battle 40 is planned, with both squads. */
Desk *press_new_club (void);

/* Adds force 50 with unit 51, battle 52 and plan 53. Wherever text can go, it is AWKWARD. */
void press_add_awkward_force (Desk *desk);

void press_publish (Desk *desk);
gboolean press_try (Desk *desk, OrbatProgressFunc progress, gpointer data, GError **error);

char *press_path (const char *name); /* "" gives the folder. */
char *press_read (const char *name); /* NULL if there is no such file. */
void press_write (const char *name, const char *text);
GPtrArray *press_list (void); /* The names in the folder, sorted. */

/* Tests that run in another file's program. */
void add_folder_tests (void);
