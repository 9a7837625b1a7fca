/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/output/paper/galley-private.h"

#define CARD_INDENT 32
#define BOX_SIZE 10.5
#define BOX_PITCH 12
#define BOXES_IN_GROUP 5
#define GROUP_PITCH (BOXES_IN_GROUP * BOX_PITCH + 2.5)
#define OPEN_WIDTH 58.5
#define TALLY_WIDTH 66
#define TALLIES_ACROSS 4

/* Sets a tally's boxes, in groups of five, in rows no wider than @column. */
static void
put_boxes (OrbatGalley *self, OrbatStrip *strip, const OrbatTally *tally, cairo_rectangle_t column)
{
  int across = BOXES_IN_GROUP * MAX (1, (int) (column.width / TALLY_WIDTH));

  if (tally->boxes == ORBAT_OPEN_TALLY) {
    cairo_rectangle_t area = { column.x, column.y, OPEN_WIDTH, BOX_SIZE + 3 };
    g_autofree char *count = g_strdup_printf ("%d", tally->marked);

    orbat_strip_add_box (strip, area, FALSE);
    if (tally->marked > 0)
      orbat_galley_put_text (self, strip, count, BODY_SIZE, TRUE, area, PANGO_ALIGN_CENTER);
  }

  for (int i = 0; i < tally->boxes; i++) {
    int row = i / across;
    int group = i % across / BOXES_IN_GROUP;
    double x = column.x + group * GROUP_PITCH + i % BOXES_IN_GROUP * BOX_PITCH;
    cairo_rectangle_t area = { x, column.y + row * BOX_PITCH, BOX_SIZE, BOX_SIZE };

    orbat_strip_add_box (strip, area, i < tally->marked);
  }
}

void
orbat_galley_add_tallies (OrbatGalley *self, const OrbatBlock *block)
{
  OrbatStrip *strip = orbat_galley_add_strip (self, 7, ORBAT_KEEP_NONE);
  double x = orbat_galley_measure (self, block->title, BODY_SIZE, TRUE) + GUTTER;

  orbat_galley_put_text (self, strip, block->title, BODY_SIZE, TRUE, orbat_at (0, 0, self->width),
                         PANGO_ALIGN_LEFT);
  for (guint i = 0; i < block->tallies->len; i++) {
    const OrbatTally *tally = block->tallies->pdata[i];
    gboolean open = tally->boxes == ORBAT_OPEN_TALLY;
    double boxes = open ? OPEN_WIDTH : MIN (tally->boxes, BOXES_IN_GROUP) * BOX_PITCH;
    double label =
      MIN (orbat_galley_measure (self, tally->label, BODY_SIZE, FALSE), self->width / 2);
    double width = boxes + 3 + label;

    x += tally->wide ? 2 * GUTTER : 0;
    if (x + width > self->width) {
      strip = orbat_galley_add_strip (self, 3, ORBAT_KEEP_NONE);
      x = 0;
    }
    put_boxes (self, strip, tally,
               orbat_at (open ? x + label + 3 : x, open ? 0 : 1.2, TALLY_WIDTH));
    orbat_galley_put_text (self, strip, tally->label, BODY_SIZE, FALSE,
                           orbat_at (open ? x : x + boxes + 3, 0, label), PANGO_ALIGN_LEFT);
    x += width + GUTTER;
  }
  strip->height += 3;
}

/* Sets a card's tallies on the right, in columns that line up from one card to the next. */
static void
put_card_tallies (OrbatGalley *self, OrbatStrip *strip, GPtrArray *tallies, double left, double y)
{
  int slot = 0;

  for (guint i = 0; i < tallies->len; i++) {
    const OrbatTally *tally = tallies->pdata[i];
    int span = tally->wide ? 2 : 1;
    cairo_rectangle_t column;

    if (slot + span > TALLIES_ACROSS) {
      strip = orbat_galley_add_strip (self, 2, ORBAT_KEEP_WHOLE);
      slot = 0;
      y = 0;
    }
    column = orbat_at (left + slot * TALLY_WIDTH, y, span * TALLY_WIDTH);
    column.y = orbat_galley_put_text (
      self, strip, tally->label, LABEL_SIZE, FALSE,
      orbat_at (column.x, y, column.width - (TALLY_WIDTH - OPEN_WIDTH)), PANGO_ALIGN_LEFT);
    put_boxes (self, strip, tally, column);
    slot += span;
  }
}

static void
add_card_head (OrbatGalley *self, const OrbatBlock *card, double space)
{
  const double top = 3.5;
  OrbatStrip *strip = orbat_galley_add_strip (self, space, ORBAT_KEEP_CLOSE);
  gboolean has_chevrons = card->chevrons != ORBAT_NO_INSIGNIA;
  double tallies = self->width - (TALLIES_ACROSS - 1) * TALLY_WIDTH - OPEN_WIDTH;
  double figures = orbat_galley_locate_figures (self, card->phrases, NAME_SIZE);
  double width = (card->tallies->len > 0 ? tallies : figures) - GUTTER - CARD_INDENT;
  double box = card->optional ? BOX_PITCH + 3 : 0;
  g_autoptr (OrbatText) name = orbat_text_new (self->context, card->title, NAME_SIZE, TRUE,
                                               CARD_INDENT + box, width - box - 16);
  double y = orbat_strip_add_text (strip, name, top - 1);

  orbat_galley_put_text (self, strip, card->subtitle, SMALL_SIZE, FALSE,
                         orbat_at (CARD_INDENT, y, width), PANGO_ALIGN_LEFT);
  strip->springy = TRUE;
  orbat_strip_add_rule (strip, 0, 0, self->width, MEDIUM_RULE);
  if (card->symbol != ORBAT_NO_INSIGNIA)
    orbat_strip_add_symbol (strip, (cairo_rectangle_t){ 0, top + 2.5, 25.5, 17 },
                            (OrbatKind) card->symbol);
  if (card->optional)
    orbat_strip_add_box (strip, (cairo_rectangle_t){ CARD_INDENT, top + 0.5, BOX_SIZE, BOX_SIZE },
                         FALSE);
  if (has_chevrons) {
    cairo_rectangle_t area = { name->x + orbat_text_get_width (name) + 5, top + 1, 10, 10 };

    orbat_strip_add_chevrons (strip, area, (OrbatQuality) card->chevrons);
  }
  orbat_galley_put_figures (self, strip, card->phrases, NAME_SIZE, top);
  put_card_tallies (self, strip, card->tallies, tallies, top - 1);
}

void
orbat_galley_add_card (OrbatGalley *self, const OrbatBlock *card)
{
  gboolean is_form = card->tallies->len > 0;
  guint first = self->strips->len;
  OrbatStrip *reminder = orbat_strip_new ();
  /* Translators: above the part of a unit's entry that runs on to another page. */
  g_autofree char *continued = g_strdup_printf (_ ("%s (continued)"), card->title);

  add_card_head (self, card, is_form ? 3 : 7);
  for (guint i = 0; i < card->blocks->len; i++) {
    const OrbatBlock *block = card->blocks->pdata[i];

    if (block->kind == ORBAT_BLOCK_TABLE)
      orbat_galley_add_table (self, block, CARD_INDENT, SMALL_SIZE, FALSE);
    else if (block->kind == ORBAT_BLOCK_PROSE)
      orbat_galley_add_prose (self, block, CARD_INDENT, SMALL_SIZE);
    else
      orbat_galley_add_paragraph (self, block, CARD_INDENT, SMALL_SIZE, is_form ? 0.5 : 2.5);
  }
  orbat_galley_keep_whole (self, first);

  orbat_galley_put_text (self, reminder, continued, NAME_SIZE, TRUE,
                         orbat_at (CARD_INDENT, 0, self->width - CARD_INDENT), PANGO_ALIGN_LEFT);
  reminder->height += 3;
  orbat_galley_set_reminder (self, first + 1, reminder);
}
