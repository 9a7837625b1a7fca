/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <pango/pangocairo.h>

#include "core/images/image.h"
#include "core/output/front/front.h"
#include "core/output/pictures/colours.h"
#include "core/output/sheets/sheet-content.h"

/* A strip is a band across the page that is never divided: a line of text, say, or the head of a
 * card. Pages are stacks of strips. Lengths are in points, from the strip's top left corner. */

/* How firmly a strip holds on to the next. */
typedef enum {
  ORBAT_KEEP_NONE,
  ORBAT_KEEP_WHOLE, /* Parted only where together they are taller than a page. */
  ORBAT_KEEP_CLOSE, /* Parted only as a last resort. */
} OrbatKeep;

typedef struct OrbatStrip OrbatStrip;

struct OrbatStrip {
  double space; /* Above it, unless it starts a page. */
  double height;
  gboolean springy; /* Its space may grow where a page has some to spare. */
  OrbatKeep keep;
  const OrbatStrip *reminder; /* What goes above it when it starts a page, or NULL. */
  GArray *marks;
};

/* Text that is broken into lines, and the column that it stands in. */
typedef struct {
  PangoLayout *layout;
  double x;
  double width;
  PangoAlignment alignment;
} OrbatText;

PangoContext *orbat_text_context_new (void);

/* Fails where there is no font to write with. Pango itself would draw nothing, and carry on. */
gboolean orbat_check_fonts (GError **error);

/* Each wraps its text to @width. Phrases run on, with their labels in bold. */
OrbatText *orbat_text_new (PangoContext *context, const char *text, double size, gboolean bold,
                           double x, double width);
OrbatText *orbat_text_new_phrases (PangoContext *context, GPtrArray *phrases, double size, double x,
                                   double width);

/* A cell of a table: the label in bold and, smaller if there are both, the text beneath it or, if
 * @run_on, after it. */
OrbatText *orbat_text_new_cell (PangoContext *context, const OrbatPhrase *phrase, double size,
                                gboolean run_on, double x, double width);
double orbat_text_get_width (const OrbatText *self); /* Of its longest line. */
void orbat_text_free (OrbatText *self);
GPtrArray *orbat_text_list_new (void);

OrbatStrip *orbat_strip_new (void);
void orbat_strip_free (OrbatStrip *self);

/* Whatever is added makes the strip tall enough to hold it. Text gives the y of its foot. */
double orbat_strip_add_text (OrbatStrip *self, const OrbatText *text, double y);
void orbat_strip_add_rule (OrbatStrip *self, double x, double y, double width, double thickness);
void orbat_strip_add_fill (OrbatStrip *self, cairo_rectangle_t area, OrbatColour colour);
void orbat_strip_add_box (OrbatStrip *self, cairo_rectangle_t area, gboolean crossed);
void orbat_strip_add_symbol (OrbatStrip *self, cairo_rectangle_t area, OrbatKind kind);
void orbat_strip_add_chevrons (OrbatStrip *self, cairo_rectangle_t area, OrbatQuality quality);

void orbat_strip_add_image (OrbatStrip *self, cairo_rectangle_t area, const OrbatImage *image);
void orbat_strip_take_front (OrbatStrip *self, OrbatFront *front);
void orbat_strip_take_picture (OrbatStrip *self, OrbatPicture *picture);

/* Moves all that is on @other to @x, @y on this strip. */
void orbat_strip_absorb (OrbatStrip *self, OrbatStrip *other, double x, double y);

/* A strip with line @index of each OrbatText in @texts, on one baseline; NULL if none has one. */
OrbatStrip *orbat_strip_new_line (GPtrArray *texts, int index);

void orbat_strip_draw (const OrbatStrip *self, cairo_t *cr, double y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatText, orbat_text_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatStrip, orbat_strip_free)
