/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/settings.h"

/* How house rules bear on each other. @values has one for each OrbatSetting. */

/* Whether @setting does anything, given the others. Points for a win do nothing on a ladder. */
gboolean orbat_setting_matters (const int *values, OrbatSetting setting);
