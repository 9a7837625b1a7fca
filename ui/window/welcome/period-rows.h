/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

/* The rows of New Campaign that choose the edition or period and, for the Great War, the date. */

#define ORBAT_TYPE_PERIOD_ROWS (orbat_period_rows_get_type ())
G_DECLARE_FINAL_TYPE (OrbatPeriodRows, orbat_period_rows, ORBAT, PERIOD_ROWS, AdwBin)

/* Appends a set action for each choice that is not the default. */
void orbat_period_rows_append_actions (OrbatPeriodRows *self, GPtrArray *actions);
