/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/pictures/colours.h"
#include "core/output/pictures/picture.h"

/* A label at 0, 0, cut short if it would be wider than @width. */
OrbatLabel *orbat_picture_add_label (OrbatPicture *self, OrbatLabelKind kind,
                                     const OrbatForce *force, const char *text, double width);

/* The force's name on up to @lines, and its territory. */
OrbatLabel *orbat_picture_add_force (OrbatPicture *self, const OrbatForce *force, double width,
                                     int lines);

void orbat_set_colour (cairo_t *cr, OrbatColour colour, double alpha);
void orbat_set_ink (cairo_t *cr, gboolean dark, double alpha); /* Black, or white if @dark. */

void orbat_map_lay_out (OrbatPicture *self, double height);
void orbat_map_draw (const OrbatPicture *self, cairo_t *cr, gboolean dark);

void orbat_chart_lay_out (OrbatPicture *self, double height);
void orbat_chart_draw (const OrbatPicture *self, cairo_t *cr, gboolean dark);
