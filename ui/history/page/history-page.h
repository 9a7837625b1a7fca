/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Every entry, newest first, with a search and a filter. */

#define ORBAT_TYPE_HISTORY_PAGE (orbat_history_page_get_type ())
G_DECLARE_FINAL_TYPE (OrbatHistoryPage, orbat_history_page, ORBAT, HISTORY_PAGE, AdwBin)

GtkWidget *orbat_history_page_new (OrbatSession *session);

/* Puts the keyboard focus in the search field. */
void orbat_history_page_search (OrbatHistoryPage *self);
