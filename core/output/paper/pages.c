/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/paper/pages.h"

#include <glib/gi18n-lib.h>

#include "core/output/paper/galley.h"

#define MARGIN 34
#define BOOK_MARGIN 56
#define BOOK_FONTS "Noto Serif,Charter,Georgia,Liberation Serif,Nimbus Roman,Serif"
#define HEADER_SIZE 8.5
#define HEADER_SPACE 9
#define POSTER_MARGIN 26
#define PAGE_NUMBER_WIDTH 90

/* Paper smaller than this gets the same design, reduced. */
#define FULL_WIDTH 590
#define FULL_HEIGHT 590

/* A section that is better on one page shrinks by up to so many steps to get there. */
#define SHRINK_STEP 0.025
#define MAX_SHRINK_STEPS 8
#define MAX_SPRING 6

typedef struct {
  const OrbatGalley *galley; /* NULL for a blank page. */
  OrbatStrip *header;
  double scale; /* Of all but the header. */
  guint first;  /* Its strips. */
  guint end;
} Page;

struct OrbatPages {
  double scale;
  double margin;
  GPtrArray *galleys;
  GArray *pages;
  OrbatFront *poster; /* In place of pages, or NULL. */
  double turned;      /* The paper's width if the poster is turned to fit it, or 0. */
};

static const OrbatStrip *
get_strip (const OrbatGalley *galley, guint index)
{
  return galley->strips->pdata[index];
}

/* The height of a page that holds the strips from @first up to @end. */
static double
measure (const OrbatGalley *galley, guint first, guint end)
{
  const OrbatStrip *top = get_strip (galley, first);
  double height = top->reminder != NULL ? top->reminder->height : -top->space;

  for (guint i = first; i < end; i++)
    height += get_strip (galley, i)->space + get_strip (galley, i)->height;
  return height;
}

/* Whether the strips that are kept whole with the one at @index would fit on a page of their own.
 */
static gboolean
run_fits (const OrbatGalley *galley, guint index, double room)
{
  guint first = index;
  guint end = index + 1;

  while (first > 0 && get_strip (galley, first - 1)->keep != ORBAT_KEEP_NONE)
    first--;
  while (end < galley->strips->len && get_strip (galley, end - 1)->keep != ORBAT_KEEP_NONE)
    end++;
  return measure (galley, first, end) <= room;
}

static guint
find_page_end (const OrbatGalley *galley, guint first, double room)
{
  guint full = first + 1;
  OrbatKeep may_part;

  while (full < galley->strips->len && measure (galley, first, full + 1) <= room)
    full++;
  if (full == galley->strips->len)
    return full;

  may_part = run_fits (galley, full, room) ? ORBAT_KEEP_NONE : ORBAT_KEEP_WHOLE;
  for (guint end = full; end > first; end--) {
    if (get_strip (galley, end - 1)->keep <= may_part)
      return end;
  }
  return full;
}

static OrbatStrip *
header_new (PangoContext *context, const OrbatSection *section, double width, guint page,
            guint n_pages)
{
  OrbatStrip *strip = orbat_strip_new ();
  double left = width - PAGE_NUMBER_WIDTH;
  g_autofree char *words = g_strdup_printf (_ ("Page %u of %u"), page, n_pages);
  g_autoptr (OrbatText) name =
    orbat_text_new (context, section->header, HEADER_SIZE, FALSE, 0, left);
  g_autoptr (OrbatText) number =
    orbat_text_new (context, words, HEADER_SIZE, FALSE, left, PAGE_NUMBER_WIDTH);

  if (section->cover != NULL)
    return strip;

  number->alignment = PANGO_ALIGN_RIGHT;
  orbat_strip_add_text (strip, name, 0);
  orbat_strip_add_text (strip, number, 0);
  strip->height += HEADER_SPACE;
  return strip;
}

static void
spread (OrbatGalley *galley, double spare)
{
  int springs = 0;

  for (guint i = 0; i < galley->strips->len; i++)
    springs += get_strip (galley, i)->springy;
  for (guint i = 0; springs > 0 && i < galley->strips->len; i++) {
    OrbatStrip *strip = galley->strips->pdata[i];

    if (strip->springy)
      strip->space += MIN (MAX_SPRING, spare / (springs + 1));
  }
}

/* The section at the largest @scale that gets it on one page, or NULL. */
static OrbatGalley *
fit_one_page (PangoContext *context, const OrbatSection *section, double width, double room,
              double *scale)
{
  for (int step = 0; step <= MAX_SHRINK_STEPS; step++) {
    double trial = 1 - step * SHRINK_STEP;
    g_autoptr (OrbatGalley) galley =
      orbat_galley_new (context, section, width / trial, room / trial);
    double height = measure (galley, 0, galley->strips->len);

    if (height <= room / trial) {
      *scale = trial;
      spread (galley, room / trial - height);
      return g_steal_pointer (&galley);
    }
    if (height > 2 * room)
      break;
  }
  return NULL;
}

static void
add_section (OrbatPages *self, PangoContext *context, const OrbatSection *section, double width,
             double height)
{
  g_autoptr (OrbatStrip) header = header_new (context, section, width, 1, 1);
  double room = height - header->height;
  guint first_page = self->pages->len;
  OrbatGalley *galley = NULL;
  Page page = { .scale = 1 };

  if (section->one_page)
    galley = fit_one_page (context, section, width, room, &page.scale);
  if (galley == NULL)
    galley = orbat_galley_new (context, section, width, room);
  g_ptr_array_add (self->galleys, galley);

  page.galley = galley;
  for (; page.first < galley->strips->len; page.first = page.end) {
    page.end = find_page_end (galley, page.first, room / page.scale);
    g_array_append_val (self->pages, page);
  }
  for (guint i = first_page; i < self->pages->len; i++)
    g_array_index (self->pages, Page, i).header =
      header_new (context, section, width, i - first_page + 1, self->pages->len - first_page);
}

static void
page_clear (gpointer data)
{
  g_clear_pointer (&((Page *) data)->header, orbat_strip_free);
}

/* Whether the section at @index is the last that one person is handed. */
static gboolean
ends_handout (const OrbatSheet *sheet, guint index)
{
  return index + 1 == sheet->sections->len ||
         !((const OrbatSection *) sheet->sections->pdata[index + 1])->continues;
}

static void
leave_back_blank (OrbatPages *self)
{
  Page blank = { 0 };

  if (self->pages->len % 2 == 1)
    g_array_append_val (self->pages, blank);
}

/* Larger paper has larger type, but room for more of it too. */
static void
add_poster (OrbatPages *self, PangoContext *context, const OrbatSection *section, double width,
            double height)
{
  const OrbatBlock *map = section->blocks->pdata[0];
  OrbatFrontOptions options = { MAX (width, height) / self->scale - 2 * POSTER_MARGIN,
                                MIN (width, height) / self->scale - 2 * POSTER_MARGIN,
                                .titled = TRUE };

  options.text_size = 3 + options.height / 90;
  self->poster = orbat_front_new (map->campaign, context, &options);
  self->turned = width < height ? width : 0;
}

static void
draw_poster (const OrbatPages *self, cairo_t *cr)
{
  cairo_save (cr);
  cairo_translate (cr, self->turned, 0);
  cairo_rotate (cr, self->turned > 0 ? G_PI_2 : 0);
  cairo_scale (cr, self->scale, self->scale);
  cairo_translate (cr, POSTER_MARGIN, POSTER_MARGIN);
  orbat_front_draw (self->poster, cr, FALSE);
  cairo_restore (cr);
}

static void
use_book_fonts (PangoContext *context)
{
  g_autoptr (PangoFontDescription) font =
    pango_font_description_copy (pango_context_get_font_description (context));

  pango_font_description_set_family (font, BOOK_FONTS);
  pango_context_set_font_description (context, font);
}

OrbatPages *
orbat_pages_new (const OrbatSheet *sheet, double width, double height)
{
  PangoContext *context;
  OrbatPages *self;

  g_return_val_if_fail (width > 0 && height > 0, NULL);

  context = orbat_text_context_new ();
  self = g_new0 (OrbatPages, 1);
  self->scale = MIN (1, MIN (width / FULL_WIDTH, height / FULL_HEIGHT));
  self->margin = sheet->bound ? BOOK_MARGIN : MARGIN;
  if (sheet->bound)
    use_book_fonts (context);
  self->galleys = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_galley_free);
  self->pages = g_array_new (FALSE, FALSE, sizeof (Page));
  g_array_set_clear_func (self->pages, page_clear);

  if (sheet->poster)
    add_poster (self, context, sheet->sections->pdata[0], width, height);
  for (guint i = 0; !sheet->poster && i < sheet->sections->len; i++) {
    add_section (self, context, sheet->sections->pdata[i], width / self->scale - 2 * self->margin,
                 height / self->scale - 2 * self->margin);
    if (sheet->two_sided && ends_handout (sheet, i))
      leave_back_blank (self);
  }
  g_object_unref (context);
  return self;
}

void
orbat_pages_free (OrbatPages *self)
{
  g_clear_pointer (&self->poster, orbat_front_free);
  g_array_unref (self->pages);
  g_ptr_array_unref (self->galleys);
  g_free (self);
}

int
orbat_pages_count (const OrbatPages *self)
{
  return self->poster != NULL ? 1 : (int) self->pages->len;
}

void
orbat_pages_draw (const OrbatPages *self, int index, cairo_t *cr)
{
  const OrbatStrip *reminder;
  const Page *page;

  g_return_if_fail (index >= 0 && index < orbat_pages_count (self));

  if (self->poster != NULL) {
    draw_poster (self, cr);
    return;
  }

  page = &g_array_index (self->pages, Page, index);
  if (page->galley == NULL)
    return;

  cairo_save (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_scale (cr, self->scale, self->scale);
  cairo_translate (cr, self->margin, self->margin);
  orbat_strip_draw (page->header, cr, 0);

  cairo_translate (cr, 0, page->header->height);
  cairo_scale (cr, page->scale, page->scale);
  reminder = get_strip (page->galley, page->first)->reminder;
  if (reminder != NULL)
    orbat_strip_draw (reminder, cr, 0);
  for (guint i = page->first; i < page->end; i++) {
    const OrbatStrip *strip = get_strip (page->galley, i);

    orbat_strip_draw (strip, cr, measure (page->galley, page->first, i + 1) - strip->height);
  }
  cairo_restore (cr);
}
