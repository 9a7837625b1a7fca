/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/site/page.h"

/* The form on which a player writes orders. The page holds the prices in words, and the figures as
 * JSON, from which the script builds the form. data/site/orders-sums.js describes their keys. */

/* orders-form.c */
void orbat_page_append_orders (OrbatPage *self, const OrbatForce *force);

/* orders-types.c: what any unit of one profile costs, and which options it may combine. */

typedef struct {
  OrbatProfile *profile;
  char *id; /* Made from the figures, so it is the same from one week's site to the next. */
  char *json;
  int price; /* Of a new unit with no extras, or ORBAT_NO_PRICE. */
} OrbatTypeFigures;

GPtrArray *orbat_type_figures_list_new (void);

/* Worked out on first need, and shared by every force. */
const OrbatTypeFigures *orbat_site_get_type_figures (OrbatSite *self, const OrbatProfile *profile);

/* orders-figures.c: what each purchase would do to one force. It may add a unit of each of
 * @profiles. */
JsonObject *orbat_site_make_force_figures (OrbatSite *self, const OrbatForce *force,
                                           GPtrArray *profiles);
