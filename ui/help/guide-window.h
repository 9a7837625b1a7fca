/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#define ORBAT_TYPE_GUIDE_WINDOW (orbat_guide_window_get_type ())
G_DECLARE_FINAL_TYPE (OrbatGuideWindow, orbat_guide_window, ORBAT, GUIDE_WINDOW, AdwWindow)

/* Shows the organiser's guide beside @parent, which has one such window at most. */
void orbat_guide_present (GtkWindow *parent);
