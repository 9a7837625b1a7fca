/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/catalogue/catalogue.h"

/* The account of a conversion: what became of each unit, and what the organiser is told. */

/* Where the notes about one unit go. */
typedef struct {
  OrbatCatalogue *result;
  OrbatCatalogueUnit *unit; /* NULL for what is no unit. */
} CatAccount;

/* Adds a unit to the end of @result's. */
CatAccount cat_account_open (OrbatCatalogue *result, const char *id, const char *name);

/* Each adds the sentence "@name: reason", unless it has been said already. */
void cat_skip (const CatAccount *self, const char *name, const char *format, ...)
  G_GNUC_PRINTF (3, 4);
void cat_warn (const CatAccount *self, const char *name, const char *format, ...)
  G_GNUC_PRINTF (3, 4);
