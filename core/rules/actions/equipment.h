/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/actions/draft.h"

/* Reading an action's equipment, and holding it to the profile's options. Private to core/rules. */

extern const OrbatKey orbat_equipment_keys[];
/* clang-format off */
#define ORBAT_EQUIPMENT_KEY(required) { "equipment", ORBAT_KEY_OBJECTS, required, .keys = orbat_equipment_keys }
/* clang-format on */

/* The action's lines, as a new list. Unless @listed, they need not be among @unit's options. */
GPtrArray *orbat_draft_read_equipment (OrbatDraft *draft, const OrbatUnit *unit, gboolean listed,
                                       GError **error);

/* @held is what the unit already had, which it may keep whatever men it has lost; or NULL. */
gboolean orbat_draft_check_equipment (OrbatDraft *draft, const OrbatUnit *unit, GPtrArray *held,
                                      GError **error);

/* The part of that check which needs no force, for @options: all of the profile's own, or some. */
gboolean orbat_unit_check_options (const OrbatUnit *unit, GPtrArray *options, GPtrArray *held,
                                   GError **error);
