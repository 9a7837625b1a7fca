/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/history/journal.h"

/* Void, amend and insert. Private to core/history. */

gboolean orbat_action_is_correction (JsonObject *action);

/* Adds the correction to @step, or to a new step if that is 0, and brings @change up to date. */
gboolean orbat_correct (OrbatJournal *journal, OrbatChange *change, int step, JsonObject *action,
                        const OrbatContext *context, GError **error);

/* Adds the run of voids that starts at @first among @actions with a single replay, and gives its
 * length. That is 0, with nothing done, unless all that is left holds with the dice that it has;
 * the caller then takes them one by one, which finds the one at fault. */
guint orbat_void_together (OrbatJournal *journal, OrbatChange *change, int step, GPtrArray *actions,
                           guint first, const OrbatLibrary *library);
