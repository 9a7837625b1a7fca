/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/effect.h"
#include "core/rules/model/scenario.h"

const char *orbat_scenario_part_get_title (OrbatScenarioPart part);

/* Its Markdown, with each paragraph that is still as it shipped in the user's language. */
char *orbat_scenario_translate_part (const OrbatScenario *self, OrbatScenarioPart part);

/* The sentence for one of the scenarios' effects, or NULL for any other. */
char *orbat_effect_describe_scenario (const OrbatEffect *effect);
