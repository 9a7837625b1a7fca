/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/paper/galley-private.h"

#define COLUMN_GAP 18
#define TALLEST_COLUMN 360 /* Columns cannot be parted between pages. */
#define PICTURE_HEIGHT 250
#define LARGE_PICTURE_HEIGHT 380
#define FRONT_HEIGHT 330
#define HEADING_ROOM 40
#define PICTURE_TEXT_SIZE 8

static void
add_heading (OrbatGalley *self, const OrbatBlock *block)
{
  orbat_galley_put_text (
    self, orbat_galley_add_strip (self, block->share > 0 ? 12 : 18, ORBAT_KEEP_CLOSE), block->title,
    HEADING_SIZE, TRUE, orbat_at (0, 0, self->width), PANGO_ALIGN_LEFT);
}

/* @figures, which may be NULL, stand to the right of the title. */
static void
add_title (OrbatGalley *self, const OrbatSection *section, const OrbatBlock *figures)
{
  OrbatStrip *strip = orbat_galley_add_strip (self, 0, ORBAT_KEEP_NONE);
  double width = self->width;
  double size;
  double y;

  if (figures != NULL)
    width = orbat_galley_locate_figures (self, figures->phrases, TITLE_SIZE - 2);
  size = orbat_galley_measure (self, section->title, TITLE_SIZE, TRUE) > width ? LONG_TITLE_SIZE
                                                                               : TITLE_SIZE;

  y = orbat_galley_put_text (self, strip, section->label, BODY_SIZE, TRUE, orbat_at (0, 0, width),
                             PANGO_ALIGN_LEFT);
  orbat_galley_put_text (self, strip, section->title, size, TRUE, orbat_at (0, y - 1, width),
                         PANGO_ALIGN_LEFT);
  if (figures != NULL)
    orbat_galley_put_figures (self, strip, figures->phrases, TITLE_SIZE - 2, 4);

  strip = orbat_galley_add_strip (self, 0, ORBAT_KEEP_NONE);
  y = orbat_galley_put_text (self, strip, section->subtitle, BODY_SIZE, FALSE,
                             orbat_at (0, 0, self->width), PANGO_ALIGN_LEFT);
  orbat_strip_add_rule (strip, 0, y + 4, self->width, HEAVY_RULE);
}

/* A picture cannot be parted, so that of a large club gets whatever type lets it fit a page. */
static void
add_picture (OrbatGalley *self, const OrbatBlock *block)
{
  double height = block->prominent ? LARGE_PICTURE_HEIGHT : PICTURE_HEIGHT;
  double size = PICTURE_TEXT_SIZE;
  g_autoptr (OrbatPicture) picture = NULL;

  do {
    g_clear_pointer (&picture, orbat_picture_free);
    picture =
      orbat_picture_new (block->picture, block->campaign, self->context, size, self->width, height);
    size *= 0.9;
  } while (picture->height > self->page_height - HEADING_ROOM && size > 1);
  orbat_strip_take_picture (orbat_galley_add_strip (self, 5, ORBAT_KEEP_NONE),
                            g_steal_pointer (&picture));
}

static void
add_front (OrbatGalley *self, const OrbatBlock *block)
{
  OrbatFrontOptions options = { self->width, FRONT_HEIGHT, PICTURE_TEXT_SIZE, .key_below = TRUE,
                                .week = block->week };
  g_autoptr (OrbatFront) front = NULL;

  do {
    g_clear_pointer (&front, orbat_front_free);
    front = orbat_front_new (block->campaign, self->context, &options);
    options.text_size *= 0.9;
  } while (orbat_front_get_height (front) > self->page_height - HEADING_ROOM &&
           options.text_size > 1);
  orbat_strip_take_front (orbat_galley_add_strip (self, 5, ORBAT_KEEP_NONE),
                          g_steal_pointer (&front));
}

static double
get_table_size (const OrbatBlock *table)
{
  if (table->dense)
    return table->prominent ? NAME_SIZE : SMALL_SIZE;
  return table->prominent ? POSTER_SIZE : BODY_SIZE;
}

static void
add_block (OrbatGalley *self, const OrbatBlock *block, const OrbatBlock *previous)
{
  gboolean is_footnote = previous != NULL && previous->kind == ORBAT_BLOCK_CARD;

  switch (block->kind) {
  case ORBAT_BLOCK_HEADING:
    if (block->prominent)
      orbat_galley_add_chapter (self, block);
    else if (block->dense)
      orbat_galley_add_byline (self, block);
    else
      add_heading (self, block);
    break;
  case ORBAT_BLOCK_BATTLE:
    orbat_galley_add_battle (self, block);
    break;
  case ORBAT_BLOCK_PARAGRAPH:
    if (is_footnote) {
      orbat_galley_get_last (self)->keep = ORBAT_KEEP_WHOLE;
      orbat_strip_add_rule (orbat_galley_add_strip (self, 3, ORBAT_KEEP_CLOSE), 0, 0, self->width,
                            MEDIUM_RULE);
    }
    orbat_galley_add_paragraph (self, block, 0,
                                is_footnote        ? LABEL_SIZE
                                : block->prominent ? BODY_SIZE
                                                   : SMALL_SIZE,
                                5);
    break;
  case ORBAT_BLOCK_PROSE:
    orbat_galley_add_prose (self, block, 0, block->prominent ? BODY_SIZE : SMALL_SIZE);
    break;
  case ORBAT_BLOCK_FIGURES:
    orbat_galley_add_figures (self, block);
    break;
  case ORBAT_BLOCK_TALLIES:
    orbat_galley_add_tallies (self, block);
    break;
  case ORBAT_BLOCK_TABLE:
    orbat_galley_add_table (self, block, 0, get_table_size (block), TRUE);
    break;
  case ORBAT_BLOCK_PHOTOS:
    orbat_galley_add_photos (self, block);
    break;
  case ORBAT_BLOCK_PICTURE:
    if (block->picture == ORBAT_PICTURE_FRONT)
      add_front (self, block);
    else
      add_picture (self, block);
    break;
  case ORBAT_BLOCK_CARD:
    orbat_galley_add_card (self, block);
    break;
  }
}

static OrbatGalley *
galley_new_empty (PangoContext *context, double width, double page_height)
{
  OrbatGalley *self = g_new0 (OrbatGalley, 1);

  self->context = g_object_ref (context);
  self->width = width;
  self->page_height = page_height;
  self->strips = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_strip_free);
  self->reminders = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_strip_free);
  return self;
}

static int
get_share (GPtrArray *blocks, guint index)
{
  return index < blocks->len ? ((const OrbatBlock *) blocks->pdata[index])->share : 0;
}

static guint
find_next_heading (GPtrArray *blocks, guint index)
{
  do
    index++;
  while (index < blocks->len &&
         ((const OrbatBlock *) blocks->pdata[index])->kind != ORBAT_BLOCK_HEADING);
  return index;
}

/* Sets the heading at @first, and the blocks under it, on one strip. */
static void
put_column (OrbatGalley *self, OrbatStrip *strip, GPtrArray *blocks, guint first, double x,
            double width)
{
  g_autoptr (OrbatGalley) column = galley_new_empty (self->context, width, self->page_height);
  guint end = find_next_heading (blocks, first);
  double y = 0;

  for (guint i = first; i < end; i++)
    add_block (column, blocks->pdata[i], NULL);
  for (guint i = 0; i < column->strips->len; i++) {
    OrbatStrip *line = column->strips->pdata[i];

    if (i == 0)
      strip->space = line->space;
    else
      y += line->space;
    orbat_strip_absorb (strip, line, x, y);
    y += line->height;
  }
}

/* Sets the heading at @first and the next side by side, if both are willing and short enough.
 * Gives the index of the first block that it has not set. */
static guint
add_columns (OrbatGalley *self, GPtrArray *blocks, guint first)
{
  guint second = find_next_heading (blocks, first);
  int left = get_share (blocks, first);
  int right = get_share (blocks, second);
  g_autoptr (OrbatStrip) strip = NULL;
  double width;

  if (left == 0 || right == 0 || left + right > 100)
    return first;

  strip = orbat_strip_new ();
  width = (self->width - COLUMN_GAP) * left / (left + right);
  put_column (self, strip, blocks, first, 0, width);
  put_column (self, strip, blocks, second, width + COLUMN_GAP, self->width - width - COLUMN_GAP);
  if (strip->height > TALLEST_COLUMN)
    return first;

  g_ptr_array_add (self->strips, g_steal_pointer (&strip));
  return find_next_heading (blocks, second);
}

OrbatGalley *
orbat_galley_new (PangoContext *context, const OrbatSection *section, double width,
                  double page_height)
{
  OrbatGalley *self = galley_new_empty (context, width, page_height);
  GPtrArray *blocks = section->blocks;
  const OrbatBlock *figures = NULL;

  /* Where room is short, the opening figures share a line with the title. */
  if (section->one_page && section->cover == NULL && blocks->len > 0 &&
      ((OrbatBlock *) blocks->pdata[0])->kind == ORBAT_BLOCK_FIGURES)
    figures = blocks->pdata[0];
  if (section->cover == NULL && !section->untitled)
    add_title (self, section, figures);

  for (guint i = figures != NULL ? 1 : 0, next; i < blocks->len; i = next) {
    next = add_columns (self, blocks, i);
    if (next == i)
      add_block (self, blocks->pdata[next++], i > 0 ? blocks->pdata[i - 1] : NULL);
  }
  if (section->cover != NULL)
    orbat_galley_add_cover (self, section);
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
