/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* The rolls and look-ups of a game in progress. Nothing done here enters the campaign. */

#define ORBAT_TYPE_TABLE_PAGE (orbat_table_page_get_type ())
G_DECLARE_FINAL_TYPE (OrbatTablePage, orbat_table_page, ORBAT, TABLE_PAGE, AdwBin)

/* With no @session it goes by the built-in rules, and has a header bar of its own. */
GtkWidget *orbat_table_page_new (OrbatSession *session);
