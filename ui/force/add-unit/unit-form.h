/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* The choices that are made when a unit is bought: rank, quality, men, equipment and name. Only
 * those that the profile leaves open are shown. It emits "changed". */

#define ORBAT_TYPE_UNIT_FORM (orbat_unit_form_get_type ())
G_DECLARE_FINAL_TYPE (OrbatUnitForm, orbat_unit_form, ORBAT, UNIT_FORM, GtkBox)

/* Starts again from @profile, which may be NULL, or from @unit, which cannot be renamed here. */
void orbat_unit_form_reset (OrbatUnitForm *self, const OrbatCampaign *campaign,
                            const OrbatProfile *profile);
void orbat_unit_form_load (OrbatUnitForm *self, const OrbatCampaign *campaign,
                           const OrbatUnit *unit);

/* Follows a profile that is still being typed, and keeps the choices that still fit it. */
void orbat_unit_form_follow (OrbatUnitForm *self, const OrbatProfile *profile);

/* Writes the choices into an add-unit or edit-unit action. */
void orbat_unit_form_write (OrbatUnitForm *self, JsonObject *action);
