/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/rules/model/unit.h"

/* A row in which one piece of equipment is typed in, with its price. It emits "changed", and
 * "removed" when it is no longer wanted. */

#define ORBAT_TYPE_EQUIPMENT_LINE (orbat_equipment_line_get_type ())
G_DECLARE_FINAL_TYPE (OrbatEquipmentLine, orbat_equipment_line, ORBAT, EQUIPMENT_LINE, AdwBin)

/* @line is what it starts with, or NULL. */
GtkWidget *orbat_equipment_line_new (const OrbatEquipment *line);

/* Appends the line to @action's equipment, unless it is blank. */
void orbat_equipment_line_write (OrbatEquipmentLine *self, JsonObject *action);
