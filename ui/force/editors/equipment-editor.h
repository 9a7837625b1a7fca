/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/rules/model/unit.h"

/* Chooses a unit's equipment from its profile's options or, where it has none, as typed lines.
 * The rules judge the choice when it is previewed. It emits "changed". */

#define ORBAT_TYPE_EQUIPMENT_EDITOR (orbat_equipment_editor_get_type ())
G_DECLARE_FINAL_TYPE (OrbatEquipmentEditor, orbat_equipment_editor, ORBAT, EQUIPMENT_EDITOR, GtkBox)

/* Starts again from @equipment, a list of OrbatEquipment. Either may be NULL. */
void orbat_equipment_editor_reset (OrbatEquipmentEditor *self, const OrbatProfile *profile,
                                   GPtrArray *equipment);

/* Sets @action's "equipment". */
void orbat_equipment_editor_write (OrbatEquipmentEditor *self, JsonObject *action);
