/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* What an opened unit shows, and all that can be done to it. */

#define ORBAT_TYPE_UNIT_DETAILS (orbat_unit_details_get_type ())
G_DECLARE_FINAL_TYPE (OrbatUnitDetails, orbat_unit_details, ORBAT, UNIT_DETAILS, GtkBox)

/* Pictures that are dropped or pasted on @row go to the unit. */
GtkWidget *orbat_unit_details_new (OrbatSession *session, int unit, GtkWidget *row);

/* For after every change to the campaign. The unit must still be in it. */
void orbat_unit_details_refresh (OrbatUnitDetails *self);
