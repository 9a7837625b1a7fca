/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/history/journal.h"

/* The rules know only the id of a force, unit or plan that a correction has taken away. This
 * rewords those of @replay's breaks with the names that @present has for them. */
void orbat_name_the_missing (OrbatChange *replay, const OrbatJournal *journal,
                             const OrbatCampaign *present);
