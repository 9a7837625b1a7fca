/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* A unit at a glance, which opens to its details. */

#define ORBAT_TYPE_UNIT_ROW (orbat_unit_row_get_type ())
G_DECLARE_FINAL_TYPE (OrbatUnitRow, orbat_unit_row, ORBAT, UNIT_ROW, GtkBox)

/* Without a @session it opens to facts alone, and nothing can be changed. */
GtkWidget *orbat_unit_row_new (OrbatSession *session);

/* For after every change to the campaign, always with the same unit. */
void orbat_unit_row_show (OrbatUnitRow *self, const OrbatCampaign *campaign, const OrbatUnit *unit);

/* Opens it and gives it the keyboard focus. */
void orbat_unit_row_open (OrbatUnitRow *self);
