/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/sheets/sheet.h"
#include "core/store/document.h"

/* The campaign's book: a cover, the forces, a chapter for each week, the standings, the honours
 * and the fallen. It fails only if the history cannot be read. Its maps and pictures are not made
 * until it is set in pages, which suits any thread. */
OrbatSheet *orbat_sheet_new_book (OrbatDocument *document, GError **error);
