/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"
#include "core/rules/model/effect.h"

/* Adds to @effects a warning for each way in which a muster of @units breaks the armour limit or
 * the other limits of @week. */
void orbat_effect_list_add_breaches (GPtrArray *effects, const OrbatForce *force, GPtrArray *units,
                                     const OrbatWeek *week);
