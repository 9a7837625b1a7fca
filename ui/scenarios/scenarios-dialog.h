/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* The campaign's scenarios and those that ship: to read, write and remove.
 *
 * Signals:
 *   "chosen" (const char *name)                     the organiser chose one, and it closes
 *   "renamed" (const char *old, const char *name) */

#define ORBAT_TYPE_SCENARIOS_DIALOG (orbat_scenarios_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatScenariosDialog, orbat_scenarios_dialog, ORBAT, SCENARIOS_DIALOG,
                      AdwWindow)

/* @current is the name in the field that it chooses for, or NULL if it chooses for none. */
GtkWindow *orbat_scenarios_dialog_new (OrbatSession *session, GtkWindow *parent,
                                       const char *current);
