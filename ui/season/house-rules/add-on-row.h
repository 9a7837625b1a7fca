/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/table/procedure.h"
#include "ui/session/session.h"

/* A switch for whether the campaign plays an add-on. */

#define ORBAT_TYPE_ADD_ON_ROW (orbat_add_on_row_get_type ())
G_DECLARE_FINAL_TYPE (OrbatAddOnRow, orbat_add_on_row, ORBAT, ADD_ON_ROW, AdwActionRow)

GtkWidget *orbat_add_on_row_new (OrbatSession *session, OrbatAddOn add_on);
