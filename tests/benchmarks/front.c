/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/front/front.h"
#include "core/output/paper/strip.h"
#include "tests/benchmarks/figures.h"
#include "tests/output/random-map.h"

#define REGIONS 100
#define WIDTH 800 /* The map's share of a laptop's window. */
#define HEIGHT 620
#define FRAMES 30
#define FRAME_MS 16.7

int
main (void)
{
  g_autoptr (Story) story = story_new_on_random_map (1, REGIONS, TRUE);
  PangoContext *context = orbat_text_context_new ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  OrbatFrontOptions options = { WIDTH, HEIGHT, 13 };

  for (options.moving = FALSE; options.moving <= TRUE; options.moving++) {
    g_autoptr (OrbatFront) front = orbat_front_new (story->campaign, context, &options);
    double start;

    orbat_front_draw (front, cr, FALSE);
    start = figures_get_time ();
    for (int i = 0; i < FRAMES; i++) {
      if (options.moving) {
        options.moved_to = (OrbatMapPoint){ (double) i / FRAMES, 0.5 };
        orbat_front_free (front);
        front = orbat_front_new (story->campaign, context, &options);
      }
      orbat_front_draw (front, cr, FALSE);
    }
    figures_compare (options.moving ? "Drag a region on a map of 100"
                                    : "Redraw a map of 100 regions",
                     (figures_get_time () - start) / FRAMES, "ms", FRAME_MS);
  }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  g_object_unref (context);
  return 0;
}
