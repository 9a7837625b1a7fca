/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/form/form.h"
#include "ui/session/session.h"

/* Edits a form's region and attacker, and shows only what the campaign has a use for. It emits
 * "changed", and before that "moved" if the region changed, and so perhaps the scenario. */

#define ORBAT_TYPE_REGION_PICKER (orbat_region_picker_get_type ())
G_DECLARE_FINAL_TYPE (OrbatRegionPicker, orbat_region_picker, ORBAT, REGION_PICKER, GtkGrid)

GtkWidget *orbat_region_picker_new (OrbatSession *session, OrbatForm *form, gboolean captions);

/* Follows the form's forces and scenario, and the campaign's map. */
void orbat_region_picker_update (OrbatRegionPicker *self);
