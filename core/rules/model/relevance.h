/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/settings.h"

/* How house rules bear on each other. @values has one for each OrbatSetting. */

typedef struct {
  OrbatSetting first, second;
  const char *reason; /* Translated; NULL if the settings agree. */
} OrbatContradiction;

OrbatContradiction orbat_settings_find_contradiction (const int *values);

/* Whether @setting does anything, given the others. Points for a win do nothing on a ladder. One
 * that contradicts another always matters, so that it can be seen and put right. */
gboolean orbat_setting_matters (const int *values, OrbatSetting setting);
