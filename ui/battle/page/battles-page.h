/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Every battle: the planned ones, then the rest by week, latest first. */

#define ORBAT_TYPE_BATTLES_PAGE (orbat_battles_page_get_type ())
G_DECLARE_FINAL_TYPE (OrbatBattlesPage, orbat_battles_page, ORBAT, BATTLES_PAGE, AdwBin)

GtkWidget *orbat_battles_page_new (OrbatSession *session);
