/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/rules/form/form.h"

/* A tick for each add-on that one battle may play. It writes to @form, and then emits "changed". */

#define ORBAT_TYPE_ADD_ON_PICKER (orbat_add_on_picker_get_type ())
G_DECLARE_FINAL_TYPE (OrbatAddOnPicker, orbat_add_on_picker, ORBAT, ADD_ON_PICKER, AdwBin)

GtkWidget *orbat_add_on_picker_new (const OrbatCampaign *campaign, OrbatForm *form);

/* Shows the @add_ons that the battle would have, as its scenario or region may have changed them.
 * Ticks that the organiser set stay as they are. */
void orbat_add_on_picker_follow (OrbatAddOnPicker *self, guint add_ons);
