/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* The list of pages and forces. Its rows activate win.show-page and win.show-force. */

#define ORBAT_TYPE_SIDEBAR (orbat_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (OrbatSidebar, orbat_sidebar, ORBAT, SIDEBAR, AdwBin)

OrbatSidebar *orbat_sidebar_new (OrbatSession *session);
void orbat_sidebar_add_page (OrbatSidebar *self, const char *name, const char *title,
                             const char *icon);
void orbat_sidebar_set_page_visible (OrbatSidebar *self, int index, gboolean visible);

/* Marks the row of @force or, if that is 0, of @page. */
void orbat_sidebar_select (OrbatSidebar *self, const char *page, int force);
