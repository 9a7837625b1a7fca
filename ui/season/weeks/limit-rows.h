/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/base/json.h"

/* A week's limits: a line for each, and the means to add one. It changes the week's terms at once,
 * and emits "changed". */

#define ORBAT_TYPE_LIMIT_ROWS (orbat_limit_rows_get_type ())
G_DECLARE_FINAL_TYPE (OrbatLimitRows, orbat_limit_rows, ORBAT, LIMIT_ROWS, GtkBox)

GtkWidget *orbat_limit_rows_new (JsonObject *terms);
