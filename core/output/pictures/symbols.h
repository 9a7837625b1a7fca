/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <cairo.h>

#include "core/rules/model/profile.h"

/* Drawings shared by the window and the page. Each uses the current source, stays within the box
 * from (0, 0) to (@width, @height), and leaves @cr as it found it. Given whole numbers, straight
 * edges fall on whole pixels. */

/* The map symbol for a kind of unit. It looks best half as wide again as it is high. */
void orbat_draw_symbol (cairo_t *cr, OrbatKind kind, double width, double height);

/* One, two or three chevrons, centred. */
void orbat_draw_chevrons (cairo_t *cr, OrbatQuality quality, double width, double height);
