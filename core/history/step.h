/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/history/journal.h"

/* Adding a step to the journal. The new entries and dice are left unsaved. After a refusal the
 * only ones left are the dice that were rolled for corrections, which must be saved all the same.
 */

/* Of @context, only the library, the dice and today's date are used. */
OrbatChange *orbat_step_take (OrbatJournal *journal, const OrbatCampaign *campaign,
                              GPtrArray *actions, const OrbatContext *context, int *failed,
                              GError **error);

OrbatChange *orbat_step_toggle (OrbatJournal *journal, const OrbatCampaign *campaign,
                                OrbatEntryKind undo_or_redo, const OrbatLibrary *library,
                                GError **error);

/* Whether any of @actions is a void, an amend or an insert. */
gboolean orbat_step_corrects (GPtrArray *actions);
