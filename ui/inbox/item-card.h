/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/messages/inbox.h"
#include "ui/session/session.h"

/* One item of the session's inbox: what it will do, what is wrong with it, and its buttons. */

#define ORBAT_TYPE_ITEM_CARD (orbat_item_card_get_type ())
G_DECLARE_FINAL_TYPE (OrbatItemCard, orbat_item_card, ORBAT, ITEM_CARD, AdwBin)

GtkWidget *orbat_item_card_new (OrbatSession *session, const OrbatItem *item);
void orbat_item_card_refresh (OrbatItemCard *self);
