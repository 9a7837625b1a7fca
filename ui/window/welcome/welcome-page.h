/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

/* What the window shows with no campaign open, header bar included. */

#define ORBAT_TYPE_WELCOME_PAGE (orbat_welcome_page_get_type ())
G_DECLARE_FINAL_TYPE (OrbatWelcomePage, orbat_welcome_page, ORBAT, WELCOME_PAGE, AdwBin)

GtkWidget *orbat_welcome_page_new (void);
