/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/catalogue/unit.h"

/* Reads each unit that @tree offers: its root, or else each of the root's variants. */
void cat_read_variants (const CatReader *reader, CatTree *tree);
