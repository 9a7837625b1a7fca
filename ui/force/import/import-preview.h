/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/roster/roster.h"
#include "ui/force/import/destination.h"
#include "ui/session/session.h"

/* A roster as it would join a force: its units, where it goes, and what stands in its way.
 *
 * Signals:
 *   "changed" ()   it needs planning again */

#define ORBAT_TYPE_IMPORT_PREVIEW (orbat_import_preview_get_type ())
G_DECLARE_FINAL_TYPE (OrbatImportPreview, orbat_import_preview, ORBAT, IMPORT_PREVIEW, AdwBin)

/* @choices is shown above the destination. */
OrbatImportPreview *orbat_import_preview_new (OrbatSession *session, GtkWidget *choices);

/* Each takes @roster. The first starts afresh, as orbat_destination_set_up() does. The second is
 * for the same list after an edit, and keeps what the organiser chose. */
void orbat_import_preview_start (OrbatImportPreview *self, OrbatRoster *roster, int force);
void orbat_import_preview_revise (OrbatImportPreview *self, OrbatRoster *roster);

/* Puts the units first, so that they stand next to the list's text. */
void orbat_import_preview_lead_with_units (OrbatImportPreview *self);

const OrbatRoster *orbat_import_preview_get_roster (OrbatImportPreview *self); /* Or NULL. */
OrbatDestination *orbat_import_preview_get_destination (OrbatImportPreview *self);

typedef struct {
  OrbatCampaign *campaign; /* Holds the force as it is before the import; or NULL. */
  int force;
  int points; /* What the import adds to its supply used. */
  int limit;  /* Its supply limit afterwards. */
} OrbatImportPlan;

/* Shows the roster as it would arrive after @actions, and adds its own to them. On failure it adds
 * none, and the plan still holds whatever is known. */
gboolean orbat_import_preview_plan (OrbatImportPreview *self, GPtrArray *actions, GError **error);
const OrbatImportPlan *orbat_import_preview_get_plan (OrbatImportPreview *self);
