/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* The map of regions, week by week, beside all about the one that is selected. */

#define ORBAT_TYPE_MAP_PAGE (orbat_map_page_get_type ())
G_DECLARE_FINAL_TYPE (OrbatMapPage, orbat_map_page, ORBAT, MAP_PAGE, AdwBin)

GtkWidget *orbat_map_page_new (OrbatSession *session);
void orbat_map_page_show_region (OrbatMapPage *self, int position);

/* The map as it stands, for a page that scrolls. It leads to this page. */
GtkWidget *orbat_map_inset_new (OrbatSession *session);
