/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/maps/sketch.h"
#include "ui/session/session.h"

/* The fields of one region of a sketch, which it changes as they are typed in. Its buttons run the
 * editor's actions.
 *
 * Signals:
 *   "changed" ()         it changed the sketch
 *   "refused" (char *)   why the name will not do
 *   "confirmed" ()       Enter or Escape was pressed */

#define ORBAT_TYPE_REGION_FORM (orbat_region_form_get_type ())
G_DECLARE_FINAL_TYPE (OrbatRegionForm, orbat_region_form, ORBAT, REGION_FORM, GtkBox)

OrbatRegionForm *orbat_region_form_new (OrbatSession *session, OrbatSketch *sketch);

/* With no region at @position, it tells how to edit a map. */
void orbat_region_form_show (OrbatRegionForm *self, int position);
int orbat_region_form_get_region (OrbatRegionForm *self); /* Or -1. */
void orbat_region_form_focus_name (OrbatRegionForm *self);
