/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/paper/galley-private.h"

/* What only a book has: a cover, the heads of chapters and battles, and colour. */

#define COVER_SIZE 44
#define COVER_PADDING 36
#define BAND_HEIGHT 9
#define CHAPTER_SIZE 22
#define BATTLE_INDENT 12

static const OrbatColour field = { 0.157, 0.196, 0.125 };
static const OrbatColour cream = { 0.969, 0.949, 0.878 };
static const OrbatColour brass = { 0.886, 0.749, 0.420 };
static const OrbatColour faint = { 0.373, 0.388, 0.337 };

static double
put_ink (OrbatGalley *self, OrbatStrip *strip, const char *words, double size, gboolean bold,
         cairo_rectangle_t column, OrbatColour ink)
{
  g_autoptr (OrbatText) text =
    orbat_text_new (self->context, words, size, bold, column.x, column.width);

  pango_attr_list_insert (pango_layout_get_attributes (text->layout),
                          pango_attr_foreground_new ((guint16) (ink.red * G_MAXUINT16),
                                                     (guint16) (ink.green * G_MAXUINT16),
                                                     (guint16) (ink.blue * G_MAXUINT16)));
  pango_layout_context_changed (text->layout);
  return orbat_strip_add_text (strip, text, column.y);
}

static OrbatStrip *
cover_words_new (OrbatGalley *self, const OrbatSection *section)
{
  OrbatStrip *strip = orbat_strip_new ();
  double width = self->width - 2 * COVER_PADDING;
  double size = g_utf8_strlen (section->title, -1) > COVER_SIZE ? TITLE_SIZE : COVER_SIZE;
  double y =
    put_ink (self, strip, section->label, HEADING_SIZE, TRUE, orbat_at (0, 0, width), brass);

  y = put_ink (self, strip, section->title, size, TRUE, orbat_at (0, y + 8, width), cream);
  orbat_strip_add_fill (strip, (cairo_rectangle_t){ 0, y + 14, 72, HEAVY_RULE }, brass);
  put_ink (self, strip, section->subtitle, HEADING_SIZE, FALSE, orbat_at (0, y + 30, width), cream);
  return strip;
}

/* A panel that takes all the room that the rest leave, over a ribbon of the forces' colours. */
void
orbat_galley_add_cover (OrbatGalley *self, const OrbatSection *section)
{
  g_autoptr (OrbatStrip) words = cover_words_new (self, section);
  GPtrArray *forces = section->cover->forces;
  OrbatStrip *panel = orbat_strip_new ();
  double height = self->page_height - BAND_HEIGHT - GUTTER - 1;

  for (guint i = 0; i < self->strips->len; i++) {
    const OrbatStrip *strip = self->strips->pdata[i];

    height -= strip->space + strip->height;
  }
  height = MAX (height, words->height + 2 * COVER_PADDING);

  orbat_strip_add_fill (panel, (cairo_rectangle_t){ 0, 0, self->width, height }, field);
  orbat_strip_absorb (panel, words, COVER_PADDING, (height - words->height) * 0.45);
  for (guint i = 0; i < forces->len; i++) {
    double width = self->width / forces->len;

    orbat_strip_add_fill (panel,
                          (cairo_rectangle_t){ i * width, height + 2, width, BAND_HEIGHT - 2 },
                          orbat_force_get_colour (forces->pdata[i], FALSE));
  }
  panel->height += GUTTER;
  g_ptr_array_insert (self->strips, 0, panel);
}

void
orbat_galley_add_chapter (OrbatGalley *self, const OrbatBlock *heading)
{
  OrbatStrip *strip = orbat_galley_add_strip (self, 38, ORBAT_KEEP_CLOSE);
  double y =
    put_ink (self, strip, heading->title, CHAPTER_SIZE, TRUE, orbat_at (0, 0, self->width), field);

  y = put_ink (self, strip, heading->subtitle, BODY_SIZE, FALSE, orbat_at (0, y + 1, self->width),
               faint);
  orbat_strip_add_fill (strip, (cairo_rectangle_t){ 0, y + 5, self->width, HEAVY_RULE }, brass);
  strip->height += 4;
}

void
orbat_galley_add_byline (OrbatGalley *self, const OrbatBlock *heading)
{
  put_ink (self, orbat_galley_add_strip (self, 10, ORBAT_KEEP_CLOSE), heading->title, SMALL_SIZE,
           TRUE, orbat_at (0, 0, self->width), faint);
}

/* Beside it stands a bar in the colours of those who fought. */
void
orbat_galley_add_battle (OrbatGalley *self, const OrbatBlock *block)
{
  const OrbatBattle *battle = orbat_campaign_get_battle (block->campaign, block->battle);
  OrbatStrip *strip =
    orbat_galley_add_strip (self, 16, battle->tales->len > 0 ? ORBAT_KEEP_CLOSE : ORBAT_KEEP_NONE);
  cairo_rectangle_t column = orbat_at (BATTLE_INDENT, 0, self->width - BATTLE_INDENT);
  double part;

  column.y = put_ink (self, strip, block->title, HEADING_SIZE, TRUE, column, field);
  part =
    put_ink (self, strip, block->subtitle, SMALL_SIZE, FALSE, column, faint) / battle->parties->len;
  for (guint i = 0; i < battle->parties->len; i++) {
    const OrbatParty *party = battle->parties->pdata[i];

    orbat_strip_add_fill (
      strip, (cairo_rectangle_t){ 0, i * part, 4, part },
      orbat_force_get_colour (orbat_campaign_get_force (block->campaign, party->force), FALSE));
  }
}
