/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/table/procedure.h"

/* A control for each thing that must be known before a procedure's dice are thrown.
 *
 * Signals:
 *   "changed" (int input)   by the user
 *   "done" ()               Enter was pressed in a number */

#define ORBAT_TYPE_INPUT_FORM (orbat_input_form_get_type ())
G_DECLARE_FINAL_TYPE (OrbatInputForm, orbat_input_form, ORBAT, INPUT_FORM, GtkBox)

void orbat_input_form_set_up (OrbatInputForm *self, const OrbatProcedure *procedure);
const OrbatInputs *orbat_input_form_get (OrbatInputForm *self);
void orbat_input_form_set (OrbatInputForm *self, const OrbatInputs *inputs);
