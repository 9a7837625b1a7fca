/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/exports/map-image.h"

#include <cairo-svg.h>
#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/output/front/front.h"
#include "core/output/paper/strip.h"
#include "core/output/pictures/picture.h"
#include "core/rules/model/ownership.h"
#include "core/words/words.h"

#define WIDTH 840
#define MAP_HEIGHT 560
#define FRONT_HEIGHT 640
#define FRONT_TEXT_SIZE 13
#define MARGIN 20
#define TITLE_HEIGHT 40
#define TITLE_FONT "Bold 22px"
#define TEXT_SIZE 14
#define PNG_SCALE 2 /* Sharp on a phone. */

static cairo_status_t
append_cb (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static OrbatPicture *
lay_out (const OrbatCampaign *campaign)
{
  PangoContext *context = orbat_text_context_new ();
  OrbatPicture *map = orbat_picture_new (ORBAT_PICTURE_MAP, campaign, context, TEXT_SIZE,
                                         WIDTH - 2 * MARGIN, MAP_HEIGHT);

  g_object_unref (context);
  return map;
}

static OrbatFront *
lay_out_front (const OrbatCampaign *campaign)
{
  OrbatFrontOptions options = { WIDTH - 2 * MARGIN, FRONT_HEIGHT, FRONT_TEXT_SIZE,
                                .key_below = TRUE, .titled = TRUE };
  PangoContext *context = orbat_text_context_new ();
  OrbatFront *front = orbat_front_new (campaign, context, &options);

  g_object_unref (context);
  return front;
}

static void
draw (const OrbatPicture *map, cairo_t *cr)
{
  g_autoptr (PangoLayout) title = pango_layout_new (map->context);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (TITLE_FONT);
  g_autofree char *text = g_strdup_printf (orbat_round_text (map->campaign, _ ("%s, week %d")),
                                           map->campaign->name, map->campaign->week);
  g_autofree char *printable = orbat_dup_printable (text, TRUE);

  pango_layout_set_font_description (title, font);
  pango_layout_set_single_paragraph_mode (title, TRUE);
  pango_layout_set_width (title, pango_units_from_double (map->width));
  pango_layout_set_ellipsize (title, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_text (title, printable, -1);

  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_move_to (cr, 0, 0);
  pango_cairo_show_layout (cr, title);
  cairo_new_path (cr);
  cairo_translate (cr, 0, TITLE_HEIGHT);
  orbat_picture_draw (map, cr, FALSE);
}

/* Takes over @surface and @bytes. */
static GBytes *
finish (cairo_surface_t *surface, cairo_status_t status, GByteArray *bytes, GError **error)
{
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_byte_array_free_to_bytes (bytes);

  g_byte_array_unref (bytes);
  orbat_fail (error, ORBAT_ERROR_IO, _ ("Could not draw the map: %s."),
              cairo_status_to_string (status));
  return NULL;
}

/* The map of regions if there is one, and otherwise that of territory. */
static GBytes *
make_file (const OrbatCampaign *campaign, gboolean as_png, GError **error)
{
  g_autoptr (OrbatFront) front =
    orbat_campaign_has_map (campaign) ? lay_out_front (campaign) : NULL;
  g_autoptr (OrbatPicture) map = front == NULL ? lay_out (campaign) : NULL;
  int height =
    2 * MARGIN + (int) (front ? orbat_front_get_height (front) : map->height + TITLE_HEIGHT);
  int scale = as_png ? PNG_SCALE : 1;
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *surface =
    as_png ? cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH * scale, height * scale)
           : cairo_svg_surface_create_for_stream (append_cb, bytes, WIDTH, height);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  cairo_scale (cr, scale, scale);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_translate (cr, MARGIN, MARGIN);
  if (front != NULL)
    orbat_front_draw (front, cr, FALSE);
  else
    draw (map, cr);
  status = cairo_status (cr);
  cairo_destroy (cr);

  if (as_png && status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_write_to_png_stream (surface, append_cb, bytes);
  return finish (surface, status, bytes, error);
}

GBytes *
orbat_map_to_png (const OrbatCampaign *campaign, GError **error)
{
  return orbat_check_fonts (error) ? make_file (campaign, TRUE, error) : NULL;
}

GBytes *
orbat_map_to_svg (const OrbatCampaign *campaign, GError **error)
{
  return orbat_check_fonts (error) ? make_file (campaign, FALSE, error) : NULL;
}
