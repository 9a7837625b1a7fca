/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* A map that stays in sight, with a panel that scrolls: beside it or, where it is narrow, below. */

#define ORBAT_TYPE_MAP_FRAME (orbat_map_frame_get_type ())
G_DECLARE_FINAL_TYPE (OrbatMapFrame, orbat_map_frame, ORBAT, MAP_FRAME, GtkWidget)

GtkWidget *orbat_map_frame_new (GtkWidget *map, GtkWidget *panel);
