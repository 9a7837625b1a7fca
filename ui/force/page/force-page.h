/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

#define ORBAT_TYPE_FORCE_PAGE (orbat_force_page_get_type ())
G_DECLARE_FINAL_TYPE (OrbatForcePage, orbat_force_page, ORBAT, FORCE_PAGE, AdwBin)

/* One force's Order of Battle. */
GtkWidget *orbat_force_page_new (OrbatSession *session);
void orbat_force_page_set_force (OrbatForcePage *self, int force);

/* Turns to the unit's force, opens the unit and scrolls to it. */
void orbat_force_page_show_unit (OrbatForcePage *self, int unit);
