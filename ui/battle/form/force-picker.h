/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/form/form.h"
#include "ui/session/session.h"

/* Chooses a party's force or names its guest, and emits "changed". A fixed party is only shown. */

#define ORBAT_TYPE_FORCE_PICKER (orbat_force_picker_get_type ())
G_DECLARE_FINAL_TYPE (OrbatForcePicker, orbat_force_picker, ORBAT, FORCE_PICKER, GtkBox)

GtkWidget *orbat_force_picker_new (OrbatSession *session, OrbatForm *form, OrbatFormParty *party);

/* Whether the party is chosen. If not, the focus goes to what is missing. */
gboolean orbat_force_picker_check (OrbatForcePicker *self);
