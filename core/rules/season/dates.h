/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/base/json.h"

typedef enum {
  ORBAT_DATES_BY_HAND,
  ORBAT_DATES_WEEKLY,
  ORBAT_DATES_FORTNIGHTLY,
  ORBAT_DATES_MONTHLY, /* On the same day of the month, or its last. */
} OrbatDateStep;

/* Dates the weeks of a set-schedule action from index @from on, the first of them on @date.
 * Returns FALSE, and changes nothing, if that is not a date. */
gboolean orbat_schedule_step_dates (JsonObject *action, guint from, const char *date,
                                    OrbatDateStep step);
