/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* The week, its games, the standings and what needs attention. */

#define ORBAT_TYPE_OVERVIEW_PAGE (orbat_overview_page_get_type ())
G_DECLARE_FINAL_TYPE (OrbatOverviewPage, orbat_overview_page, ORBAT, OVERVIEW_PAGE, AdwBin)

GtkWidget *orbat_overview_page_new (OrbatSession *session);
