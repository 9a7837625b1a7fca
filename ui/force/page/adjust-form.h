/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* A force's or a unit's present values, to be typed over. It emits "changed". */

#define ORBAT_TYPE_ADJUST_FORM (orbat_adjust_form_get_type ())
G_DECLARE_FINAL_TYPE (OrbatAdjustForm, orbat_adjust_form, ORBAT, ADJUST_FORM, GtkBox)

/* Call one of these, once. */
void orbat_adjust_form_load_force (OrbatAdjustForm *self, const OrbatCampaign *campaign,
                                   const OrbatForce *force);
void orbat_adjust_form_load_unit (OrbatAdjustForm *self, const OrbatCampaign *campaign,
                                  const OrbatUnit *unit);

/* Writes into an adjust action only what differs from the values that it was loaded with. */
gboolean orbat_adjust_form_write (OrbatAdjustForm *self, JsonObject *action, GError **error);
