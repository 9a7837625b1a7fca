/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/history/change.h"

/* The history as JSON, for scripts: docs/commands.md has the keys. Only the sentences are in the
 * user's language. */

/* One line of the log. @action is the entry's, with its dice. */
JsonObject *orbat_entry_to_json (const OrbatEntry *entry, JsonObject *action);

/* Adds @effects, their sentences, and whether any is undecided. */
void orbat_effects_add_to_json (GPtrArray *effects, JsonObject *object);

/* What a step did, or in a @dry_run would do. */
JsonObject *orbat_change_to_json (const OrbatChange *change, gboolean dry_run);

/* Adds what a correction changes for each force and unit, and the entries that it breaks. */
void orbat_correction_add_to_json (const OrbatChange *change, JsonObject *object);
