/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/season/limits.h"

/* A week's name and restrictions in the user's language, as plain text. */

char *orbat_limit_name_units (const OrbatLimit *limit); /* "Vehicles of 9+ or more" */
char *
orbat_limit_name_kind (const OrbatLimit *limit); /* The same, saying if it counts duplicates. */
char *orbat_limit_describe (const OrbatLimit *limit); /* "Flamethrowers: at most 1" */

/* "Armour up to 8+ · Observers: none", or "" if there are no restrictions. */
char *orbat_terms_describe_limits (JsonObject *terms);
char *orbat_week_describe_limits (const OrbatWeek *week);

char *orbat_week_describe (const OrbatCampaign *campaign, int number); /* "Week 3: The Thaw" */
