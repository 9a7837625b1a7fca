/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/report/galley-private.h"

static void
add_heading (OrbatGalley *self, const OrbatBlock *block)
{
  orbat_galley_put_text (self, orbat_galley_add_strip (self, 18, ORBAT_KEEP_CLOSE), block->title,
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
  case ORBAT_BLOCK_FIGURES:
    orbat_galley_add_figures (self, block);
    break;
  case ORBAT_BLOCK_TALLIES:
    orbat_galley_add_tallies (self, block);
    break;
  case ORBAT_BLOCK_TABLE:
    orbat_galley_add_table (self, block, 0, block->prominent ? POSTER_SIZE : BODY_SIZE, TRUE);
    break;
  case ORBAT_BLOCK_CARD:
    orbat_galley_add_card (self, block);
    break;
  }
}

OrbatGalley *
orbat_galley_new (PangoContext *context, const OrbatSection *section, double width)
{
  OrbatGalley *self = g_new0 (OrbatGalley, 1);
  GPtrArray *blocks = section->blocks;
  const OrbatBlock *figures = NULL;

  self->context = g_object_ref (context);
  self->width = width;
  self->strips = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_strip_free);
  self->reminders = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_strip_free);

  /* Where room is short, the opening figures share a line with the title. */
  if (section->one_page && blocks->len > 0 &&
      ((OrbatBlock *) blocks->pdata[0])->kind == ORBAT_BLOCK_FIGURES)
    figures = blocks->pdata[0];
  add_title (self, section, figures);
  for (guint i = figures != NULL ? 1 : 0; i < blocks->len; i++)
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
