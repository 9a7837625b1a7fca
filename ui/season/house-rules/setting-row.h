/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/rules/model/settings.h"

/* One house rule with its explanation. It changes nothing by itself.
 *
 * Signals:
 *   "edited" (int setting, int value)   the user chose another value */

#define ORBAT_TYPE_SETTING_ROW (orbat_setting_row_get_type ())
G_DECLARE_FINAL_TYPE (OrbatSettingRow, orbat_setting_row, ORBAT, SETTING_ROW, AdwPreferencesRow)

GtkWidget *orbat_setting_row_new (OrbatSetting setting);

/* Shows its one of @values, or hides if that does not matter. Unless @standard is NULL, it says
 * where it departs from that. */
void orbat_setting_row_show (OrbatSettingRow *self, const int *values, const int *standard);

/* A number is announced after a pause. This announces at once whatever has been typed. */
void orbat_setting_row_commit (OrbatSettingRow *self);

/* For a campaign that cannot be changed. */
void orbat_setting_row_lock (OrbatSettingRow *self);
