/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/rules/model/profile.h"

/* The prices that a profile form leaves out: those of higher ranks and of options. It emits
 * "changed". */

#define ORBAT_TYPE_PRICE_FORM (orbat_price_form_get_type ())
G_DECLARE_FINAL_TYPE (OrbatPriceForm, orbat_price_form, ORBAT, PRICE_FORM, GtkBox)

void orbat_price_form_load (OrbatPriceForm *self, const OrbatProfile *profile); /* Or NULL. */

/* Writes the prices into a copy of that profile, which nothing else may hold. */
gboolean orbat_price_form_write (OrbatPriceForm *self, OrbatProfile *profile, GError **error);
