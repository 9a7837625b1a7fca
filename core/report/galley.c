/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/report/galley.h"

#include <glib/gi18n-lib.h>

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
#define CARD_INDENT 32
#define CARD_FIGURE_WIDTH 42
#define BOX_SIZE 10.5
#define BOX_PITCH 12
#define BOXES_IN_GROUP 5
#define TALLY_WIDTH (BOXES_IN_GROUP * BOX_PITCH + 4)
#define TALLIES_ACROSS 4

static OrbatStrip *
get_strip (OrbatGalley *self, guint index)
{
  return self->strips->pdata[index];
}

static OrbatStrip *
get_last (OrbatGalley *self)
{
  return get_strip (self, self->strips->len - 1);
}

static OrbatStrip *
add_strip (OrbatGalley *self, double space, OrbatKeep keep)
{
  OrbatStrip *strip = orbat_strip_new ();

  strip->space = space;
  strip->keep = keep;
  g_ptr_array_add (self->strips, strip);
  return strip;
}

static double
put_text (OrbatGalley *self, OrbatStrip *strip, const char *words, double size, gboolean bold,
          cairo_rectangle_t column, PangoAlignment alignment)
{
  g_autoptr (OrbatText) text =
    orbat_text_new (self->context, words, size, bold, column.x, column.width);

  text->alignment = alignment;
  return orbat_strip_add_text (strip, text, column.y);
}

static cairo_rectangle_t
at (double x, double y, double width)
{
  return (cairo_rectangle_t){ x, y, width, 0 };
}

static double
measure (OrbatGalley *self, const char *words, double size, gboolean bold)
{
  g_autoptr (OrbatText) text = orbat_text_new (self->context, words, size, bold, 0, self->width);

  return orbat_text_get_width (text) + 1;
}

/* Holds together the strips from @first on. */
static void
keep_whole (OrbatGalley *self, guint first)
{
  for (guint i = first; i + 1 < self->strips->len; i++)
    get_strip (self, i)->keep = MAX (get_strip (self, i)->keep, ORBAT_KEEP_WHOLE);
  get_last (self)->keep = ORBAT_KEEP_NONE;
}

static void
set_reminder (OrbatGalley *self, guint first, OrbatStrip *reminder)
{
  g_ptr_array_add (self->reminders, reminder);
  for (guint i = first; i < self->strips->len; i++)
    get_strip (self, i)->reminder = reminder;
}

/* Sets @texts side by side, a strip to each line, with no line left alone at either end. */
static void
add_lines (OrbatGalley *self, GPtrArray *texts, double space)
{
  guint first = self->strips->len;
  OrbatStrip *line;

  for (int i = 0; (line = orbat_strip_new_line (texts, i)) != NULL; i++)
    g_ptr_array_add (self->strips, line);

  get_strip (self, first)->space = space;
  if (self->strips->len > first + 1) {
    get_strip (self, first)->keep = ORBAT_KEEP_CLOSE;
    get_strip (self, self->strips->len - 2)->keep = ORBAT_KEEP_CLOSE;
  }
}

static GPtrArray *
text_list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_text_free);
}

static void
add_paragraph (OrbatGalley *self, const OrbatBlock *block, double x, double size, double space)
{
  g_autoptr (GPtrArray) texts = text_list_new ();

  g_ptr_array_add (
    texts, orbat_text_new_phrases (self->context, block->phrases, size, x, self->width - x));
  add_lines (self, texts, space);
}

static void
add_heading (OrbatGalley *self, const OrbatBlock *block)
{
  put_text (self, add_strip (self, 18, ORBAT_KEEP_CLOSE), block->title, HEADING_SIZE, TRUE,
            at (0, 0, self->width), PANGO_ALIGN_LEFT);
}

static void
put_figure (OrbatGalley *self, OrbatStrip *strip, const OrbatPhrase *figure, double size,
            cairo_rectangle_t column, PangoAlignment alignment)
{
  column.y = put_text (self, strip, figure->label, LABEL_SIZE, FALSE, column, alignment);
  put_text (self, strip, figure->text, size, TRUE, column, alignment);
}

static double
measure_figure (OrbatGalley *self, const OrbatPhrase *figure, double size)
{
  return MAX (measure (self, figure->label, LABEL_SIZE, FALSE),
              measure (self, figure->text, size, TRUE));
}

/* Sets figures against the right margin, and gives the x at which they start. */
static double
put_figures_right (OrbatGalley *self, OrbatStrip *strip, GPtrArray *figures, double size, double y,
                   double gap)
{
  g_autofree double *widths = g_new0 (double, figures->len + 1);
  double left = self->width;
  double x;

  for (guint i = 0; i < figures->len; i++) {
    widths[i] = CLAMP (measure_figure (self, figures->pdata[i], size) + gap, CARD_FIGURE_WIDTH,
                       self->width * 0.7 / figures->len);
    left -= widths[i];
  }
  x = left;
  for (guint i = 0; i < figures->len; i++) {
    put_figure (self, strip, figures->pdata[i], size, at (x, y, widths[i]), PANGO_ALIGN_RIGHT);
    x += widths[i];
  }
  return left;
}

static void
add_figures (OrbatGalley *self, const OrbatBlock *block)
{
  OrbatStrip *strip = add_strip (self, 7, ORBAT_KEEP_NONE);
  double width = self->width / MAX (block->phrases->len, 1);

  for (guint i = 0; i < block->phrases->len; i++)
    put_figure (self, strip, block->phrases->pdata[i], FIGURE_SIZE,
                at (i * width, 0, width - GUTTER / 2.0), PANGO_ALIGN_LEFT);
  strip->height += 3;
}

/* Sets a tally's boxes, in groups of five, in rows no wider than @column. */
static void
put_boxes (OrbatGalley *self, OrbatStrip *strip, const OrbatTally *tally, cairo_rectangle_t column)
{
  int across = BOXES_IN_GROUP * MAX (1, (int) (column.width / TALLY_WIDTH));

  if (tally->boxes == ORBAT_OPEN_TALLY) {
    cairo_rectangle_t area = { column.x, column.y, TALLY_WIDTH - 4, BOX_SIZE + 3 };
    g_autofree char *count = g_strdup_printf ("%d", tally->marked);

    orbat_strip_add_box (strip, area, FALSE);
    if (tally->marked > 0)
      put_text (self, strip, count, BODY_SIZE, TRUE, area, PANGO_ALIGN_CENTER);
  }

  for (int i = 0; i < tally->boxes; i++) {
    int row = i / across;
    int group = i % across / BOXES_IN_GROUP;
    double x = column.x + group * TALLY_WIDTH + i % BOXES_IN_GROUP * BOX_PITCH;
    cairo_rectangle_t area = { x, column.y + row * BOX_PITCH, BOX_SIZE, BOX_SIZE };

    orbat_strip_add_box (strip, area, i < tally->marked);
  }
}

/* A line to fill in, with each label beside its boxes. */
static void
add_tallies (OrbatGalley *self, const OrbatBlock *block)
{
  OrbatStrip *strip = add_strip (self, 7, ORBAT_KEEP_NONE);
  double x = measure (self, block->title, BODY_SIZE, TRUE) + GUTTER;

  put_text (self, strip, block->title, BODY_SIZE, TRUE, at (0, 0, self->width), PANGO_ALIGN_LEFT);
  for (guint i = 0; i < block->tallies->len; i++) {
    const OrbatTally *tally = block->tallies->pdata[i];
    gboolean open = tally->boxes == ORBAT_OPEN_TALLY;
    double boxes = open ? TALLY_WIDTH - 4 : MIN (tally->boxes, BOXES_IN_GROUP) * BOX_PITCH;
    double label = MIN (measure (self, tally->label, BODY_SIZE, FALSE), self->width / 2);
    double width = boxes + 3 + label;

    x += tally->wide ? 2 * GUTTER : 0;
    if (x + width > self->width) {
      strip = add_strip (self, 3, ORBAT_KEEP_NONE);
      x = 0;
    }
    put_boxes (self, strip, tally, at (open ? x + label + 3 : x, open ? 0 : 1.2, TALLY_WIDTH));
    put_text (self, strip, tally->label, BODY_SIZE, FALSE, at (open ? x : x + boxes + 3, 0, label),
              PANGO_ALIGN_LEFT);
    x += width + GUTTER;
  }
  strip->height += 3;
}

/* Gives the place of a column's text in a table that starts at @x. */
static cairo_rectangle_t
locate_column (OrbatGalley *self, const OrbatBlock *table, guint index, double x)
{
  const OrbatColumn *wanted = table->columns->pdata[index];
  int before = 0;
  int total = 0;
  double unit;

  for (guint i = 0; i < table->columns->len; i++) {
    const OrbatColumn *column = table->columns->pdata[i];

    before += i < index ? column->share : 0;
    total += column->share;
  }
  unit = (self->width - x) / MAX (total, 1);
  return at (x + before * unit, 0, wanted->share * unit - (wanted->numeric ? 0 : GUTTER / 2.0));
}

static OrbatStrip *
table_head_new (OrbatGalley *self, const OrbatBlock *table, double x, gboolean ruled)
{
  OrbatStrip *strip = orbat_strip_new ();

  for (guint i = 0; i < table->columns->len; i++) {
    const OrbatColumn *column = table->columns->pdata[i];

    put_text (self, strip, column->title, table->prominent ? BODY_SIZE : LABEL_SIZE, FALSE,
              locate_column (self, table, i, x),
              column->numeric ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT);
  }
  if (ruled)
    orbat_strip_add_rule (strip, x, strip->height + 2, self->width - x, MEDIUM_RULE);
  strip->keep = ORBAT_KEEP_CLOSE;
  return strip;
}

static void
add_table (OrbatGalley *self, const OrbatBlock *table, double x, double size, gboolean ruled)
{
  guint n_columns = table->columns->len;
  double padding = ruled ? size * 0.36 : 0.5;
  guint first_row = self->strips->len + 1;

  g_ptr_array_add (self->strips, table_head_new (self, table, x, ruled));
  get_last (self)->space = table->prominent ? 14 : 3;

  for (guint cell = 0; cell < table->phrases->len; cell += n_columns) {
    g_autoptr (GPtrArray) texts = text_list_new ();
    guint first = self->strips->len;

    for (guint i = 0; i < n_columns; i++) {
      const OrbatColumn *column = table->columns->pdata[i];
      cairo_rectangle_t place = locate_column (self, table, i, x);
      OrbatText *text = orbat_text_new_cell (self->context, table->phrases->pdata[cell + i], size,
                                             place.x, place.width);

      text->alignment = column->numeric ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT;
      g_ptr_array_add (texts, text);
    }
    add_lines (self, texts, padding);
    keep_whole (self, first);
    if (ruled)
      orbat_strip_add_rule (get_last (self), x, get_last (self)->height + padding, self->width - x,
                            LIGHT_RULE);
  }
  set_reminder (self, first_row, table_head_new (self, table, x, ruled));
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
      strip = add_strip (self, 2, ORBAT_KEEP_WHOLE);
      slot = 0;
      y = 0;
    }
    column = at (left + slot * TALLY_WIDTH, y, span * TALLY_WIDTH);
    column.y = put_text (self, strip, tally->label, LABEL_SIZE, FALSE,
                         at (column.x, y, column.width - 4), PANGO_ALIGN_LEFT);
    put_boxes (self, strip, tally, column);
    slot += span;
  }
}

static void
add_card_head (OrbatGalley *self, const OrbatBlock *card, double space)
{
  const double top = 3.5;
  OrbatStrip *strip = add_strip (self, space, ORBAT_KEEP_CLOSE);
  gboolean has_chevrons = card->chevrons != ORBAT_NO_INSIGNIA;
  double tallies = self->width - TALLIES_ACROSS * TALLY_WIDTH + 4;
  double figures = put_figures_right (self, strip, card->phrases, NAME_SIZE, top, 4);
  double width = (card->tallies->len > 0 ? tallies : figures) - GUTTER - CARD_INDENT;
  g_autoptr (OrbatText) name =
    orbat_text_new (self->context, card->title, NAME_SIZE, TRUE, CARD_INDENT, width - 16);
  double y = orbat_strip_add_text (strip, name, top - 1);

  put_text (self, strip, card->subtitle, SMALL_SIZE, FALSE, at (CARD_INDENT, y, width),
            PANGO_ALIGN_LEFT);
  orbat_strip_add_rule (strip, 0, 0, self->width, MEDIUM_RULE);
  if (card->symbol != ORBAT_NO_INSIGNIA)
    orbat_strip_add_symbol (strip, (cairo_rectangle_t){ 0, top + 2.5, 25.5, 17 },
                            (OrbatKind) card->symbol);
  if (has_chevrons) {
    cairo_rectangle_t area = { CARD_INDENT + orbat_text_get_width (name) + 5, top + 1, 10, 10 };

    orbat_strip_add_chevrons (strip, area, (OrbatQuality) card->chevrons);
  }
  put_card_tallies (self, strip, card->tallies, tallies, top - 1);
}

static void
add_card (OrbatGalley *self, const OrbatBlock *card)
{
  gboolean is_form = card->tallies->len > 0;
  guint first = self->strips->len;
  OrbatStrip *reminder = orbat_strip_new ();
  /* Translators: above the part of a unit's entry that runs on to another page. */
  g_autofree char *continued = g_strdup_printf (_("%s (continued)"), card->title);

  add_card_head (self, card, is_form ? 3 : 7);
  for (guint i = 0; i < card->blocks->len; i++) {
    const OrbatBlock *block = card->blocks->pdata[i];

    if (block->kind == ORBAT_BLOCK_TABLE)
      add_table (self, block, CARD_INDENT, SMALL_SIZE, FALSE);
    else
      add_paragraph (self, block, CARD_INDENT, SMALL_SIZE, is_form ? 0.5 : 2.5);
  }
  keep_whole (self, first);

  put_text (self, reminder, continued, NAME_SIZE, TRUE,
            at (CARD_INDENT, 0, self->width - CARD_INDENT), PANGO_ALIGN_LEFT);
  reminder->height += 3;
  set_reminder (self, first + 1, reminder);
}

/* @figures, which may be NULL, stand to the right of the title. */
static void
add_title (OrbatGalley *self, const OrbatSection *section, const OrbatBlock *figures)
{
  OrbatStrip *strip = add_strip (self, 0, ORBAT_KEEP_NONE);
  double width = self->width;
  double size;
  double y;

  if (figures != NULL)
    width = put_figures_right (self, strip, figures->phrases, TITLE_SIZE - 2, 4, 2 * GUTTER);
  size = measure (self, section->title, TITLE_SIZE, TRUE) > width ? LONG_TITLE_SIZE : TITLE_SIZE;

  y = put_text (self, strip, section->label, BODY_SIZE, TRUE, at (0, 0, width), PANGO_ALIGN_LEFT);
  put_text (self, strip, section->title, size, TRUE, at (0, y - 1, width), PANGO_ALIGN_LEFT);
  strip = add_strip (self, 0, ORBAT_KEEP_NONE);
  y = put_text (self, strip, section->subtitle, BODY_SIZE, FALSE, at (0, 0, self->width),
                PANGO_ALIGN_LEFT);
  orbat_strip_add_rule (strip, 0, y + 4, self->width, HEAVY_RULE);
}

static void
add_block (OrbatGalley *self, const OrbatBlock *block, const OrbatBlock *previous)
{
  gboolean is_footnote = previous != NULL && previous->kind == ORBAT_BLOCK_CARD;

  switch (block->kind) {
  case ORBAT_BLOCK_HEADING:
    add_heading (self, block);
    break;
  case ORBAT_BLOCK_PARAGRAPH:
    if (is_footnote) {
      get_last (self)->keep = ORBAT_KEEP_WHOLE;
      orbat_strip_add_rule (add_strip (self, 3, ORBAT_KEEP_CLOSE), 0, 0, self->width, MEDIUM_RULE);
    }
    add_paragraph (self, block, 0,
                   is_footnote        ? LABEL_SIZE
                   : block->prominent ? BODY_SIZE
                                      : SMALL_SIZE,
                   5);
    break;
  case ORBAT_BLOCK_FIGURES:
    add_figures (self, block);
    break;
  case ORBAT_BLOCK_TALLIES:
    add_tallies (self, block);
    break;
  case ORBAT_BLOCK_TABLE:
    add_table (self, block, 0, block->prominent ? POSTER_SIZE : BODY_SIZE, TRUE);
    break;
  case ORBAT_BLOCK_CARD:
    add_card (self, block);
    break;
  }
}

OrbatGalley *
orbat_galley_new (PangoContext *context, const OrbatSection *section, double width)
{
  OrbatGalley *self = g_new0 (OrbatGalley, 1);
  GPtrArray *blocks = section->blocks;
  const OrbatBlock *first = blocks->len > 0 ? blocks->pdata[0] : NULL;
  gboolean figures_in_title =
    section->one_page && first != NULL && first->kind == ORBAT_BLOCK_FIGURES;

  self->context = g_object_ref (context);
  self->width = width;
  self->strips = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_strip_free);
  self->reminders = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_strip_free);

  add_title (self, section, figures_in_title ? first : NULL);
  for (guint i = figures_in_title ? 1 : 0; i < blocks->len; i++)
    add_block (self, blocks->pdata[i], i > 0 ? blocks->pdata[i - 1] : NULL);
  return self;
}

void
orbat_galley_free (OrbatGalley *self)
{
  g_ptr_array_unref (self->strips);
  g_ptr_array_unref (self->reminders);
  g_object_unref (self->context);
  g_free (self);
}
