/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <cairo.h>

#include "core/output/sheets/sheet.h"

/* A sheet cut into pages of one size, for a PDF or a printer. Lengths are in points. */
typedef struct OrbatPages OrbatPages;

/* @width and @height are the whole paper's. The pages keep no hold on @sheet. */
OrbatPages *orbat_pages_new (const OrbatSheet *sheet, double width, double height);
void orbat_pages_free (OrbatPages *self);

int orbat_pages_count (const OrbatPages *self);

/* Draws in black, with the paper's top left corner at the origin. @index counts from 0. */
void orbat_pages_draw (const OrbatPages *self, int index, cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatPages, orbat_pages_free)
