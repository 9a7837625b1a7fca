/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/offers/offers.h"

/* A kind of purchase that has a column in the table, and the key that makes it. */
typedef struct {
  OrbatOfferKind kind;
  const char *key;
  const char *title; /* Not yet translated. */
} OrbatDeskColumn;

#define ORBAT_N_DESK_COLUMNS 7
extern const OrbatDeskColumn orbat_desk_columns[ORBAT_N_DESK_COLUMNS];

/* @key drawn as a key, then @title. */
GtkWidget *orbat_key_hint_new (const char *key, const char *title);

/* A button that shows what a unit's offers of one kind cost, or why none can be had. */

#define ORBAT_TYPE_OFFER_CELL (orbat_offer_cell_get_type ())
G_DECLARE_FINAL_TYPE (OrbatOfferCell, orbat_offer_cell, ORBAT, OFFER_CELL, GtkButton)

/* A @lone cell has no heading above it, so it names its column, and hides while it is empty. */
GtkWidget *orbat_offer_cell_new (const OrbatDeskColumn *column, gboolean lone);

/* @offers are all of @unit's. */
void orbat_offer_cell_show (OrbatOfferCell *self, const OrbatCampaign *campaign,
                            const OrbatUnit *unit, GPtrArray *offers);

OrbatOfferKind orbat_offer_cell_get_kind (OrbatOfferCell *self);

/* The offers that are in reach. They last until the cell is next shown. */
GPtrArray *orbat_offer_cell_get_choices (OrbatOfferCell *self);

/* Why there are none, as a sentence. */
const char *orbat_offer_cell_get_refusal (OrbatOfferCell *self);
