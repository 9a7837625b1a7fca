/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <cairo-svg.h>
#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/output/paper/strip.h"
#include "core/output/pictures/colours.h"
#include "core/output/pictures/symbols.h"
#include "core/output/site/page.h"

/* In CSS pixels. A picture shrinks a little on a phone, and grows a little on a desk. */
#define PICTURE_WIDTH 400
#define MAP_HEIGHT 460
#define CHART_HEIGHT 400
#define TEXT_SIZE 13
#define FRONT_HEIGHT 420
#define FRONT_TEXT_SIZE 12
#define WIDE_FRONT_WIDTH 900
#define WIDE_FRONT_HEIGHT 600
#define BACKGROUND_SIDE 1000
#define SYMBOL_WIDTH 36
#define SYMBOL_HEIGHT 24
#define CHEVRONS_WIDTH 18

#define DECIMALS 2

static const char *const style_sheets[] = { "frame.css", "content.css", "form.css", "orders.css",
                                            "story.css" };

static cairo_status_t
append_cb (void *svg, const unsigned char *data, unsigned int length)
{
  g_string_append_len (svg, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_t *
start_drawing (GString *svg, double width, double height)
{
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (append_cb, svg, width, height);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

/* Ends the drawing. Cutting the paths' numbers short takes a third off its size. It also drops the
 * surface's serial number, so that the same drawing always gives the same bytes. */
static GBytes *
finish_drawing (cairo_t *cr, const GString *svg)
{
  GString *small = g_string_new (NULL);
  gboolean in_path = FALSE;

  cairo_destroy (cr);
  for (const char *c = svg->str; *c != '\0'; c++) {
    g_string_append_c (small, *c);
    if (*c == '"') {
      in_path = g_str_has_suffix (small->str + small->len - MIN (small->len, 4), " d=\"");
      if (strncmp (c, "\"surface", strlen ("\"surface")) == 0) {
        g_string_append (small, "surface");
        c += strcspn (c + 1, "\"");
      }
    } else if (*c == '.' && in_path) {
      gsize digits = strspn (c + 1, "0123456789");

      g_string_append_len (small, c + 1, (gssize) MIN (digits, DECIMALS));
      c += digits;
    }
  }
  return g_string_free_to_bytes (small);
}

static void
append_data_uri (GString *out, GBytes *svg)
{
  g_autofree char *encoded = g_base64_encode (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg));

  g_string_append (out, "data:image/svg+xml;base64,");
  g_string_append (out, encoded);
}

static void
append_mask (GString *css, const char *stem, int index, cairo_t *cr, const GString *drawing)
{
  g_autoptr (GBytes) svg = finish_drawing (cr, drawing);

  g_string_append_printf (css, ".%s-%d { --shape: url(", stem, index);
  append_data_uri (css, svg);
  g_string_append (css, "); }\n");
}

static void
append_insignia (GString *css)
{
  for (int kind = 0; kind < ORBAT_N_KINDS; kind++) {
    g_autoptr (GString) svg = g_string_new (NULL);
    cairo_t *cr = start_drawing (svg, SYMBOL_WIDTH, SYMBOL_HEIGHT);

    orbat_draw_symbol (cr, (OrbatKind) kind, SYMBOL_WIDTH, SYMBOL_HEIGHT);
    append_mask (css, "symbol", kind, cr, svg);
  }
  for (int quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
    g_autoptr (GString) svg = g_string_new (NULL);
    cairo_t *cr = start_drawing (svg, CHEVRONS_WIDTH, SYMBOL_HEIGHT);

    orbat_draw_chevrons (cr, (OrbatQuality) quality, CHEVRONS_WIDTH, SYMBOL_HEIGHT);
    append_mask (css, "chevrons", quality, cr, svg);
  }
}

static void
append_colour (GString *css, const char *name, OrbatColour colour)
{
  g_string_append_printf (css, " --%s: rgb(%ld, %ld, %ld);", name, lround (colour.red * 255),
                          lround (colour.green * 255), lround (colour.blue * 255));
}

static void
append_colours (GString *css, const char *selector, const OrbatForce *force)
{
  g_string_append_printf (css, "%s {", selector);
  append_colour (css, "deep", orbat_force_get_colour (force, FALSE));
  append_colour (css, "pale", orbat_force_get_colour (force, TRUE));
  g_string_append (css, " }\n");
}

GBytes *
orbat_site_make_style (const OrbatCampaign *campaign)
{
  GString *css = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (style_sheets); i++) {
    g_autofree char *path = g_strconcat ("/org/orbat/Orbat/data/site/", style_sheets[i], NULL);
    g_autoptr (GBytes) sheet = g_resources_lookup_data (path, 0, NULL);

    g_string_append (css, g_bytes_get_data (sheet, NULL));
  }
  append_insignia (css);
  append_colours (css, ":root", NULL);
  for (guint i = 0; i < campaign->forces->len; i++) {
    g_autofree char *selector = g_strdup_printf (".f%u", i);

    append_colours (css, selector, campaign->forces->pdata[i]);
  }
  return g_string_free_to_bytes (css);
}

static GBytes *
draw_picture (const OrbatPicture *picture, gboolean dark)
{
  g_autoptr (GString) svg = g_string_new (NULL);
  cairo_t *cr = start_drawing (svg, picture->width, picture->height);

  orbat_picture_draw (picture, cr, dark);
  return finish_drawing (cr, svg);
}

static void
append_source (OrbatPage *self, const OrbatPicture *picture, gboolean dark)
{
  GBytes **svg = &self->site->pictures[picture->kind][dark];

  if (*svg == NULL)
    *svg = draw_picture (picture, dark);
  if (self->files == NULL)
    append_data_uri (self->html, *svg);
  else
    orbat_page_append_asset (self, picture->kind == ORBAT_PICTURE_MAP ? "map" : "chart", "svg",
                             *svg);
}

void
orbat_page_append_picture (OrbatPage *self, OrbatPictureKind kind)
{
  PangoContext *context = orbat_text_context_new ();
  g_autoptr (OrbatPicture) picture =
    orbat_picture_new (kind, self->campaign, context, TEXT_SIZE, PICTURE_WIDTH,
                       kind == ORBAT_PICTURE_MAP ? MAP_HEIGHT : CHART_HEIGHT);
  g_autofree char *description = orbat_picture_describe (kind, self->campaign);

  g_object_unref (context);
  g_string_append (self->html,
                   "<picture class=\"panel\">"
                   "<source media=\"screen and (prefers-color-scheme: dark)\" srcset=\"");
  append_source (self, picture, TRUE);
  g_string_append (self->html, "\"><img src=\"");
  append_source (self, picture, FALSE);
  orbat_html_append (self->html, "\" width=\"%d\" height=\"%d\" alt=\"%s\"></picture>\n",
                     PICTURE_WIDTH, (int) picture->height, description);
}

static void
append_front_source (OrbatPage *self, const OrbatFront *front, gboolean dark)
{
  g_autoptr (GString) drawing = g_string_new (NULL);
  cairo_t *cr =
    start_drawing (drawing, orbat_front_get_width (front), orbat_front_get_height (front));
  g_autoptr (GBytes) svg = NULL;

  orbat_front_draw (front, cr, dark);
  svg = finish_drawing (cr, drawing);
  if (self->files == NULL)
    append_data_uri (self->html, svg);
  else
    orbat_page_append_asset (self, "front", "svg", svg);
}

static void
append_front_choice (OrbatPage *self, const OrbatFront *front, gboolean dark, const char *media)
{
  orbat_html_append (self->html, "<source media=\"%s\" width=\"%d\" height=\"%d\" srcset=\"", media,
                     (int) orbat_front_get_width (front), (int) orbat_front_get_height (front));
  append_front_source (self, front, dark);
  g_string_append (self->html, "\">");
}

/* A folder also has a wide map for a desk. The single file keeps small by doing without. */
void
orbat_page_append_front (OrbatPage *self, int week)
{
  PangoContext *context = orbat_text_context_new ();
  OrbatFrontOptions options = { PICTURE_WIDTH,     FRONT_HEIGHT, FRONT_TEXT_SIZE,
                                .key_below = TRUE, .week = week, .picture_side = BACKGROUND_SIDE };
  g_autoptr (OrbatFront) narrow = orbat_front_new (self->campaign, context, &options);
  g_autofree char *description = orbat_front_describe (self->campaign, week);

  g_string_append (self->html, self->files != NULL ? "<picture class=\"panel\">"
                                                   : "<picture class=\"panel narrow\">");
  if (self->files != NULL) {
    g_autoptr (OrbatFront) wide = NULL;

    options.width = WIDE_FRONT_WIDTH;
    options.height = WIDE_FRONT_HEIGHT;
    wide = orbat_front_new (self->campaign, context, &options);
    append_front_choice (self, wide, TRUE,
                         "screen and (min-width: 44rem) and (prefers-color-scheme: dark)");
    append_front_choice (self, wide, FALSE, "(min-width: 44rem)");
  }
  append_front_choice (self, narrow, TRUE, "screen and (prefers-color-scheme: dark)");
  g_string_append (self->html, "<img src=\"");
  append_front_source (self, narrow, FALSE);
  orbat_html_append (self->html, "\" width=\"%d\" height=\"%d\" alt=\"%s\"></picture>\n",
                     PICTURE_WIDTH, (int) orbat_front_get_height (narrow), description);
  g_object_unref (context);
}
