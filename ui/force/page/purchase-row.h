/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/button-guard.h"

/* One thing that a unit can buy with a single button, and whatever must be typed for it. */

#define ORBAT_TYPE_PURCHASE_ROW (orbat_purchase_row_get_type ())
G_DECLARE_FINAL_TYPE (OrbatPurchaseRow, orbat_purchase_row, ORBAT, PURCHASE_ROW, GtkBox)

typedef enum {
  ORBAT_BUY_QUALITY,
  ORBAT_BUY_RANK,
  ORBAT_BUY_SKILL,
  ORBAT_BUY_RECRUITS,
  ORBAT_BUY_REPAIR,
} OrbatBuy;
#define ORBAT_N_BUYS 5

/* Whether it applies to @unit at all, or with @now, whether the unit also has the XP. */
gboolean orbat_buy_is_open (OrbatBuy buy, const OrbatCampaign *campaign, const OrbatUnit *unit,
                            gboolean now);

GtkWidget *orbat_purchase_row_new (OrbatSession *session, OrbatBuy buy);
OrbatButtonGuard *orbat_purchase_row_get_guard (OrbatPurchaseRow *self);

/* Shows the purchase for @unit, or with NULL hides the row. */
void orbat_purchase_row_show (OrbatPurchaseRow *self, const OrbatUnit *unit);
