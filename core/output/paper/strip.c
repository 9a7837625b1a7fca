/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/paper/strip.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/output/pictures/symbols.h"

/* Narrow, plain faces that embed well. Pango finds others for the scripts that these lack. */
#define FONTS "Noto Sans,Segoe UI,Helvetica Neue,Liberation Sans,Nimbus Sans,Sans"

/* A line's room above and below its baseline, in ems. Fonts' own figures vary too much. */
#define ASCENT 0.95
#define DESCENT 0.28

#define AFTER_LABEL "  "
#define BETWEEN_PHRASES "    "
#define SHORT_LABEL 32

#define DETAIL_SCALE 0.72
#define BOX_LINE 0.7

/* Symbols are drawn at this multiple of their size, and scaled down, for finer lines. */
#define SYMBOL_DETAIL 2

typedef enum {
  MARK_LINE,
  MARK_RULE,
  MARK_BOX,
  MARK_SYMBOL,
  MARK_CHEVRONS,
  MARK_PICTURE,
  MARK_FRONT,
  MARK_IMAGE,
} MarkKind;

typedef struct {
  MarkKind kind;
  cairo_rectangle_t area; /* For a line, where its baseline starts. */
  int value;              /* A line's index, whether a box is crossed, a kind or a quality. */
  PangoLayout *layout;
  OrbatPicture *picture;
  OrbatFront *front;
  OrbatImage *image;
  OrbatColour colour; /* Of a rule. */
} Mark;

PangoContext *
orbat_text_context_new (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();
  g_autoptr (PangoFontDescription) font =
    pango_font_description_copy (pango_context_get_font_description (context));

  pango_font_description_set_family (font, FONTS);
  pango_context_set_font_description (context, font);

  /* Unhinted, so that lines break alike on every device. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  return context;
}

/* A font that is listed may still not open. */
static gboolean
can_write_cb (PangoFontset *fonts, PangoFont *font, gpointer found)
{
  cairo_scaled_font_t *opened = pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (font));

  *(gboolean *) found = opened != NULL &&
                        cairo_scaled_font_status (opened) == CAIRO_STATUS_SUCCESS &&
                        pango_font_has_char (font, 'a');
  return *(gboolean *) found;
}

gboolean
orbat_check_fonts (GError **error)
{
  PangoContext *context = orbat_text_context_new ();
  PangoFontset *fonts = pango_context_load_fontset (
    context, pango_context_get_font_description (context), pango_language_from_string ("en"));
  gboolean found = FALSE;

  if (fonts != NULL)
    pango_fontset_foreach (fonts, can_write_cb, &found);
  g_clear_object (&fonts);
  g_object_unref (context);
  return found || orbat_fail (error, ORBAT_ERROR_IO,
                              _ ("No font could be found, so the pages would be blank. Install "
                                 "one, such as Noto Sans."));
}

static void
add_attribute (OrbatText *self, PangoAttribute *attribute, gsize start, gsize end)
{
  attribute->start_index = start;
  attribute->end_index = end;
  pango_attr_list_insert (pango_layout_get_attributes (self->layout), attribute);
}

OrbatText *
orbat_text_new (PangoContext *context, const char *text, double size, gboolean bold, double x,
                double width)
{
  OrbatText *self = g_new0 (OrbatText, 1);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);

  /* Ligatures and added hyphens would spoil searching the PDF and copying from it. */
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("liga=0,clig=0"));
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));

  self->x = x;
  self->width = width;
  self->layout = pango_layout_new (context);
  pango_layout_set_font_description (self->layout, font);
  pango_layout_set_attributes (self->layout, attributes);
  pango_layout_set_width (self->layout, pango_units_from_double (width));
  pango_layout_set_wrap (self->layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text (self->layout, text, -1);
  return self;
}

OrbatText *
orbat_text_new_phrases (PangoContext *context, GPtrArray *phrases, double size, double x,
                        double width)
{
  OrbatText *self = orbat_text_new (context, "", size, FALSE, x, width);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < phrases->len; i++) {
    const OrbatPhrase *phrase = phrases->pdata[i];

    if (i > 0)
      g_string_append (text, BETWEEN_PHRASES);
    if (*phrase->label != '\0') {
      add_attribute (self, pango_attr_weight_new (PANGO_WEIGHT_BOLD), text->len,
                     text->len + strlen (phrase->label));
      /* A label stays with the start of its text. */
      if (strlen (phrase->label) <= SHORT_LABEL)
        add_attribute (self, pango_attr_allow_breaks_new (FALSE), text->len,
                       text->len + strlen (phrase->label) + strlen (AFTER_LABEL) + 1);
      g_string_append_printf (text, "%s" AFTER_LABEL, phrase->label);
    }
    g_string_append (text, phrase->text);
  }
  pango_layout_set_text (self->layout, text->str, -1);
  return self;
}

OrbatText *
orbat_text_new_cell (PangoContext *context, const OrbatPhrase *phrase, double size, gboolean run_on,
                     double x, double width)
{
  gsize length = strlen (phrase->label);
  gboolean both = length > 0 && *phrase->text != '\0';
  const char *between = run_on ? AFTER_LABEL : "\n";
  g_autofree char *text = g_strconcat (phrase->label, both ? between : "", phrase->text, NULL);
  OrbatText *self = orbat_text_new (context, text, size, FALSE, x, width);
  int detail = pango_units_from_double (MAX (size * DETAIL_SCALE, MIN (size, 9)));

  if (length > 0)
    add_attribute (self, pango_attr_weight_new (PANGO_WEIGHT_BOLD), 0, length);
  if (both)
    add_attribute (self, pango_attr_size_new_absolute (detail), length + 1, strlen (text));
  return self;
}

double
orbat_text_get_width (const OrbatText *self)
{
  PangoRectangle extents;

  pango_layout_get_extents (self->layout, NULL, &extents);
  return pango_units_to_double (extents.width);
}

void
orbat_text_free (OrbatText *self)
{
  g_object_unref (self->layout);
  g_free (self);
}

GPtrArray *
orbat_text_list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_text_free);
}

static void
mark_clear (gpointer data)
{
  Mark *mark = data;

  g_clear_object (&mark->layout);
  g_clear_pointer (&mark->picture, orbat_picture_free);
  g_clear_pointer (&mark->front, orbat_front_free);
  g_clear_pointer (&mark->image, orbat_image_unref);
}

OrbatStrip *
orbat_strip_new (void)
{
  OrbatStrip *self = g_new0 (OrbatStrip, 1);

  self->marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  g_array_set_clear_func (self->marks, mark_clear);
  return self;
}

void
orbat_strip_free (OrbatStrip *self)
{
  g_array_unref (self->marks);
  g_free (self);
}

static void
add_mark (OrbatStrip *self, Mark mark)
{
  self->height = MAX (self->height, mark.area.y + mark.area.height);
  g_array_append_val (self->marks, mark);
}

static double
get_type_size (const PangoLayoutLine *line)
{
  int size = pango_font_description_get_size (pango_layout_get_font_description (line->layout));
  PangoAttrIterator *iter =
    pango_attr_list_get_iterator (pango_layout_get_attributes (line->layout));

  do {
    const PangoAttribute *found = pango_attr_iterator_get (iter, PANGO_ATTR_ABSOLUTE_SIZE);

    if (found != NULL && found->start_index <= (guint) line->start_index)
      size = ((const PangoAttrSize *) found)->size;
  } while (pango_attr_iterator_next (iter));
  pango_attr_iterator_destroy (iter);
  return pango_units_to_double (size);
}

/* Raises @ascent and @descent to what a line needs, which for some scripts is more than usual. */
static void
make_room (const OrbatText *text, int index, double *ascent, double *descent)
{
  PangoLayoutLine *line = pango_layout_get_line_readonly (text->layout, index);
  double size = get_type_size (line);
  PangoRectangle ink;

  pango_layout_line_get_extents (line, &ink, NULL);
  *ascent = MAX (*ascent, MAX (size * ASCENT, pango_units_to_double (-ink.y)));
  *descent = MAX (*descent, MAX (size * DESCENT, pango_units_to_double (ink.y + ink.height)));
}

static void
add_line (OrbatStrip *self, const OrbatText *text, int index, double baseline, double descent)
{
  Mark mark = { MARK_LINE, { text->x, baseline, 0, descent }, index, g_object_ref (text->layout) };
  PangoRectangle extents;
  double spare;

  pango_layout_line_get_extents (pango_layout_get_line_readonly (text->layout, index), NULL,
                                 &extents);
  spare = text->width - pango_units_to_double (extents.width);
  if (text->alignment == PANGO_ALIGN_RIGHT)
    mark.area.x += spare;
  else if (text->alignment == PANGO_ALIGN_CENTER)
    mark.area.x += spare / 2;
  add_mark (self, mark);
}

double
orbat_strip_add_text (OrbatStrip *self, const OrbatText *text, double y)
{
  if (pango_layout_get_character_count (text->layout) == 0)
    return y;

  for (int i = 0; i < pango_layout_get_line_count (text->layout); i++) {
    double ascent = 0;
    double descent = 0;

    make_room (text, i, &ascent, &descent);
    add_line (self, text, i, y + ascent, descent);
    y += ascent + descent;
  }
  return y;
}

OrbatStrip *
orbat_strip_new_line (GPtrArray *texts, int index)
{
  g_autoptr (GPtrArray) present = g_ptr_array_new ();
  double ascent = 0;
  double descent = 0;
  OrbatStrip *self;

  for (guint i = 0; i < texts->len; i++) {
    OrbatText *text = texts->pdata[i];

    if (index < pango_layout_get_line_count (text->layout)) {
      make_room (text, index, &ascent, &descent);
      g_ptr_array_add (present, text);
    }
  }
  if (present->len == 0)
    return NULL;

  self = orbat_strip_new ();
  for (guint i = 0; i < present->len; i++)
    add_line (self, present->pdata[i], index, ascent, descent);
  return self;
}

void
orbat_strip_add_rule (OrbatStrip *self, double x, double y, double width, double thickness)
{
  add_mark (self, (Mark){ MARK_RULE, { x, y, width, thickness } });
}

void
orbat_strip_add_fill (OrbatStrip *self, cairo_rectangle_t area, OrbatColour colour)
{
  add_mark (self, (Mark){ MARK_RULE, area, .colour = colour });
}

void
orbat_strip_add_box (OrbatStrip *self, cairo_rectangle_t area, gboolean crossed)
{
  add_mark (self, (Mark){ MARK_BOX, area, crossed });
}

void
orbat_strip_add_symbol (OrbatStrip *self, cairo_rectangle_t area, OrbatKind kind)
{
  add_mark (self, (Mark){ MARK_SYMBOL, area, (int) kind });
}

void
orbat_strip_add_chevrons (OrbatStrip *self, cairo_rectangle_t area, OrbatQuality quality)
{
  add_mark (self, (Mark){ MARK_CHEVRONS, area, (int) quality });
}

void
orbat_strip_add_image (OrbatStrip *self, cairo_rectangle_t area, const OrbatImage *image)
{
  add_mark (self, (Mark){ MARK_IMAGE, area, .image = orbat_image_ref (image) });
}

void
orbat_strip_take_front (OrbatStrip *self, OrbatFront *front)
{
  cairo_rectangle_t area = { 0, 0, orbat_front_get_width (front), orbat_front_get_height (front) };

  add_mark (self, (Mark){ MARK_FRONT, area, .front = front });
}

void
orbat_strip_take_picture (OrbatStrip *self, OrbatPicture *picture)
{
  add_mark (self,
            (Mark){ MARK_PICTURE, { 0, 0, picture->width, picture->height }, .picture = picture });
}

void
orbat_strip_absorb (OrbatStrip *self, OrbatStrip *other, double x, double y)
{
  gsize count;
  g_autofree Mark *marks = g_array_steal (other->marks, &count);

  for (gsize i = 0; i < count; i++) {
    marks[i].area.x += x;
    marks[i].area.y += y;
    add_mark (self, marks[i]);
  }
}

static void
draw_box (cairo_t *cr, double width, double height, gboolean crossed)
{
  const double inset = 2.2;

  cairo_set_line_width (cr, BOX_LINE);
  cairo_rectangle (cr, BOX_LINE / 2, BOX_LINE / 2, width - BOX_LINE, height - BOX_LINE);
  cairo_stroke (cr);
  if (!crossed)
    return;

  cairo_set_line_width (cr, 2 * BOX_LINE);
  cairo_move_to (cr, inset, inset);
  cairo_line_to (cr, width - inset, height - inset);
  cairo_move_to (cr, inset, height - inset);
  cairo_line_to (cr, width - inset, inset);
  cairo_stroke (cr);
}

static void
draw_mark (const Mark *mark, cairo_t *cr)
{
  double width = mark->area.width;
  double height = mark->area.height;

  switch (mark->kind) {
  case MARK_LINE:
    cairo_move_to (cr, 0, 0);
    pango_cairo_show_layout_line (cr, pango_layout_get_line_readonly (mark->layout, mark->value));
    cairo_new_path (cr);
    break;
  case MARK_RULE:
    cairo_set_source_rgb (cr, mark->colour.red, mark->colour.green, mark->colour.blue);
    cairo_rectangle (cr, 0, 0, width, height);
    cairo_fill (cr);
    break;
  case MARK_BOX:
    draw_box (cr, width, height, mark->value);
    break;
  case MARK_SYMBOL:
    cairo_scale (cr, 1.0 / SYMBOL_DETAIL, 1.0 / SYMBOL_DETAIL);
    orbat_draw_symbol (cr, (OrbatKind) mark->value, width * SYMBOL_DETAIL, height * SYMBOL_DETAIL);
    break;
  case MARK_FRONT:
    orbat_front_draw (mark->front, cr, FALSE);
    break;
  case MARK_PICTURE:
    orbat_picture_draw (mark->picture, cr, FALSE);
    break;
  case MARK_IMAGE:
    orbat_image_draw (mark->image, cr, (cairo_rectangle_t){ 0, 0, width, height });
    break;
  case MARK_CHEVRONS:
    orbat_draw_chevrons (cr, (OrbatQuality) mark->value, width, height);
    break;
  }
}

void
orbat_strip_draw (const OrbatStrip *self, cairo_t *cr, double y)
{
  for (guint i = 0; i < self->marks->len; i++) {
    const Mark *mark = &g_array_index (self->marks, Mark, i);

    cairo_save (cr);
    cairo_translate (cr, mark->area.x, y + mark->area.y);
    draw_mark (mark, cr);
    cairo_restore (cr);
  }
}
