/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* One house rule with its explanation. It follows the campaign, and changes it. */

#define ORBAT_TYPE_SETTING_ROW (orbat_setting_row_get_type ())
G_DECLARE_FINAL_TYPE (OrbatSettingRow, orbat_setting_row, ORBAT, SETTING_ROW, AdwPreferencesRow)

GtkWidget *orbat_setting_row_new (OrbatSession *session, OrbatSetting setting);
