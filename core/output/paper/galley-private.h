/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/paper/galley.h"

/* The house style, and the means of setting each kind of block. Those named add_ append strips;
 * those named put_ draw on one. */

/* Sizes of type. */
#define TITLE_SIZE 24
#define LONG_TITLE_SIZE 16
#define POSTER_SIZE 16
#define FIGURE_SIZE 17
#define HEADING_SIZE 13
#define NAME_SIZE 11.5
#define BODY_SIZE 10.5
#define SMALL_SIZE 9.5
#define LABEL_SIZE 8

#define HEAVY_RULE 2
#define MEDIUM_RULE 0.8
#define LIGHT_RULE 0.3

#define GUTTER 8

/* A column for text, which is as tall as it needs to be. */
static inline cairo_rectangle_t
orbat_at (double x, double y, double width)
{
  return (cairo_rectangle_t){ x, y, width, 0 };
}

OrbatStrip *orbat_galley_get_last (OrbatGalley *self);
OrbatStrip *orbat_galley_add_strip (OrbatGalley *self, double space, OrbatKeep keep);
double orbat_galley_put_text (OrbatGalley *self, OrbatStrip *strip, const char *words, double size,
                              gboolean bold, cairo_rectangle_t column, PangoAlignment alignment);
double orbat_galley_measure (OrbatGalley *self, const char *words, double size, gboolean bold);

/* Holds together the strips from @first on. */
void orbat_galley_keep_whole (OrbatGalley *self, guint first);

void orbat_galley_set_reminder (OrbatGalley *self, guint first, OrbatStrip *reminder);

/* Sets @texts side by side, a strip to each line, with no line left alone at either end. */
void orbat_galley_add_lines (OrbatGalley *self, GPtrArray *texts, double space);

void orbat_galley_add_paragraph (OrbatGalley *self, const OrbatBlock *block, double x, double size,
                                 double space);

void orbat_galley_add_prose (OrbatGalley *self, const OrbatBlock *block, double x, double size);

/* The x at which figures start that are set against the right margin. */
double orbat_galley_locate_figures (OrbatGalley *self, GPtrArray *figures, double size);

void orbat_galley_put_figures (OrbatGalley *self, OrbatStrip *strip, GPtrArray *figures,
                               double size, double y);
void orbat_galley_add_figures (OrbatGalley *self, const OrbatBlock *block);

void orbat_galley_add_table (OrbatGalley *self, const OrbatBlock *table, double x, double size,
                             gboolean ruled);

/* A line to fill in, with each label beside its boxes. */
void orbat_galley_add_tallies (OrbatGalley *self, const OrbatBlock *block);

void orbat_galley_add_card (OrbatGalley *self, const OrbatBlock *card);
void orbat_galley_add_photos (OrbatGalley *self, const OrbatBlock *block);

/* Call this last. */
void orbat_galley_add_cover (OrbatGalley *self, const OrbatSection *section);

void orbat_galley_add_chapter (OrbatGalley *self, const OrbatBlock *heading);
void orbat_galley_add_byline (OrbatGalley *self, const OrbatBlock *heading);
void orbat_galley_add_battle (OrbatGalley *self, const OrbatBlock *block);
