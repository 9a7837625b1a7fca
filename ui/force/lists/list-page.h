/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/lists/army-list.h"

/* One army list, under its own header bar: its entries and weapons, each of which opens for
 * correcting. It emits "saved" (see changes.h), and "left" when its Back button is clicked. */

#define ORBAT_TYPE_LIST_PAGE (orbat_list_page_get_type ())
G_DECLARE_FINAL_TYPE (OrbatListPage, orbat_list_page, ORBAT, LIST_PAGE, GtkBox)

void orbat_list_page_show (OrbatListPage *self, const OrbatArmyList *list);

/* Shows the list as it now is. FALSE if there no longer is one. */
gboolean orbat_list_page_refresh (OrbatListPage *self);
