/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/settings.h"

/* What a win, a draw and a loss will do under the settings @values, a line for each, such as
 * "Win: 3 points · 1 RP". The games are really played, in a campaign made up for the purpose. */
char *orbat_settings_describe_example (const int *values);

/* Why @values cannot go together, naming both settings as the window does; NULL if they can. */
char *orbat_settings_describe_contradiction (const int *values);
