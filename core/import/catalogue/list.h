/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/catalogue/book.h"
#include "core/import/catalogue/catalogue.h"

/* Makes @result's list from the JSON of @profiles, which it changes. Each has "unit", its place
 * among @result's units. */
void cat_make_list (const CatBook *book, GPtrArray *profiles, OrbatCatalogue *result);
