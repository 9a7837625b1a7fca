/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/offers/offers.h"
#include "ui/session/session.h"

/* A popover for choosing among offers, with the way out for those that lack supply.
 *
 * Signals:
 *   "taken" (OrbatChange *)   one was applied */

#define ORBAT_TYPE_OFFER_MENU (orbat_offer_menu_get_type ())
G_DECLARE_FINAL_TYPE (OrbatOfferMenu, orbat_offer_menu, ORBAT, OFFER_MENU, GtkPopover)

void orbat_offer_menu_fill (OrbatOfferMenu *self, OrbatSession *session, GPtrArray *offers);

/* Adds a last item, which activates @action. */
void orbat_offer_menu_add_link (OrbatOfferMenu *self, const char *title, const char *detail,
                                const char *action);

/* Opens at @anchor, with the keyboard on the first item. */
void orbat_offer_menu_open (OrbatOfferMenu *self, GtkWidget *anchor);
