/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

#define ORBAT_TYPE_PURCHASES (orbat_purchases_get_type ())
G_DECLARE_FINAL_TYPE (OrbatPurchaseList, orbat_purchases, ORBAT, PURCHASES, AdwBin)

/* What a unit can buy now with XP or RP, and the outcome of the last purchase made here. It
 * follows the session, and is hidden while it has nothing to show. */
GtkWidget *orbat_purchases_new (OrbatSession *session, int unit);

/* The same, with the purchases that the unit does not have the XP for yet. */
GtkWidget *orbat_purchases_new_full (OrbatSession *session, int unit);
