/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/import/roster/roster.h"

/* One unit of a roster as it was read. It can be left out, and opens to be corrected.
 *
 * Signals:
 *   "changed" ()   the organiser changed the unit */

#define ORBAT_TYPE_IMPORT_ROW (orbat_import_row_get_type ())
G_DECLARE_FINAL_TYPE (OrbatImportRow, orbat_import_row, ORBAT, IMPORT_ROW, GtkBox)

/* The row changes @unit, which must outlive it. */
GtkWidget *orbat_import_row_new (OrbatRosterUnit *unit);

OrbatRosterUnit *orbat_import_row_get_unit (OrbatImportRow *self);

/* Call this when the unit has been matched afresh. */
void orbat_import_row_reload (OrbatImportRow *self);

/* Shows the unit as it would join @force. */
void orbat_import_row_show (OrbatImportRow *self, const OrbatCampaign *campaign,
                            const OrbatForce *force, OrbatQualityChoice choice);
