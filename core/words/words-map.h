/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/effect.h"

/* The sentence for one of the map's effects, or NULL for any other. */
char *orbat_effect_describe_map (const OrbatEffect *effect);
