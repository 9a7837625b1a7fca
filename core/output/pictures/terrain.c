/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/pictures/terrain.h"

#include <math.h>

#define CORNER 0.57735 /* From the middle of a hex. */
#define SHORE (-1)     /* Land in no province. */
#define SEA (-2)

/* Hexes smaller than so many hairlines are drawn without a grid or symbols. */
#define LEAST_FOR_DETAIL 12

typedef enum {
  TINT_SEA,
  TINT_SHALLOWS,
  TINT_WATERLINE,
  TINT_PLAIN,
  TINT_GRID,
  TINT_WOOD,
  TINT_TREE,
  TINT_HILL,
  TINT_RIDGE,
} Tint;

/* For a light ground, then a dark one. */
static const guint32 tints[][2] = {
  [TINT_SEA] = { 0xdde9ee, 0x18232c },       [TINT_SHALLOWS] = { 0xcbdfe8, 0x1e2f3b },
  [TINT_WATERLINE] = { 0x86aec4, 0x44687f }, [TINT_PLAIN] = { 0xf6f1e1, 0x33322c },
  [TINT_GRID] = { 0xd8d0b8, 0x46443b },      [TINT_WOOD] = { 0xe4e9cd, 0x2f382c },
  [TINT_TREE] = { 0xb4c496, 0x485a41 },      [TINT_HILL] = { 0xeee3c8, 0x3b362c },
  [TINT_RIDGE] = { 0xbfab82, 0x665a43 },
};

typedef struct {
  GArray *hexes;      /* OrbatHex: all the land. */
  GHashTable *owners; /* From a packed hex to its province's index or SHORE, less SEA. */
  cairo_t *cr;
  gboolean dark;
} Land;

static OrbatMapPoint
locate_corner (OrbatHex hex, int corner)
{
  static const OrbatMapPoint corners[] = {
    { CORNER, 0 },  { CORNER / 2, 0.5 },   { -CORNER / 2, 0.5 },
    { -CORNER, 0 }, { -CORNER / 2, -0.5 }, { CORNER / 2, -0.5 },
  };
  OrbatMapPoint middle = orbat_hex_locate (hex);

  return (OrbatMapPoint){ middle.x + corners[corner % 6].x, middle.y + corners[corner % 6].y };
}

static void
trace_sides (cairo_t *cr, OrbatHex hex, int first, int count)
{
  cairo_new_sub_path (cr);
  for (int i = first; i <= first + count; i++) {
    OrbatMapPoint corner = locate_corner (hex, i);

    cairo_line_to (cr, corner.x, corner.y);
  }
}

void
orbat_trace_hex (cairo_t *cr, OrbatHex hex)
{
  trace_sides (cr, hex, 0, 5);
  cairo_close_path (cr);
}

void
orbat_trace_side (cairo_t *cr, OrbatHex hex, int side)
{
  trace_sides (cr, hex, side, 1);
}

static gpointer
pack (OrbatHex hex)
{
  return GINT_TO_POINTER (hex.q * 32768 + hex.r);
}

static int
get_owner (const Land *land, OrbatHex hex)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (land->owners, pack (hex))) + SEA;
}

static void
raise_land (Land *land, OrbatHex hex, int owner)
{
  if (get_owner (land, hex) != SEA)
    return;
  g_hash_table_insert (land->owners, pack (hex), GINT_TO_POINTER (owner - SEA));
  g_array_append_val (land->hexes, hex);
}

/* Adds a ring of shore wherever the ground is above @level, so that no coast runs straight. */
static void
raise_shore (Land *land, double level)
{
  for (guint i = land->hexes->len; i-- > 0;) {
    for (int side = 0; side < 6; side++) {
      OrbatHex next = orbat_hex_step (g_array_index (land->hexes, OrbatHex, i), side);

      if (get_owner (land, next) == SEA && orbat_hex_relief (next, 1) > level)
        raise_land (land, next, SHORE);
    }
  }
}

static void
set_tint (const Land *land, Tint tint)
{
  guint32 rgb = tints[tint][land->dark ? 1 : 0];

  cairo_set_source_rgb (land->cr, (rgb >> 16) / 255.0, ((rgb >> 8) & 0xff) / 255.0,
                        (rgb & 0xff) / 255.0);
}

static void
stroke (const Land *land, Tint tint, double width)
{
  set_tint (land, tint);
  cairo_set_line_width (land->cr, width);
  cairo_stroke (land->cr);
}

static Tint
get_cover (OrbatHex hex)
{
  if (orbat_hex_relief (hex, 0) > 0.7)
    return TINT_HILL;
  return orbat_hex_relief (hex, 2) > 0.66 ? TINT_WOOD : TINT_PLAIN;
}

static void
fill_cover (const Land *land, Tint cover)
{
  for (guint i = 0; i < land->hexes->len; i++) {
    OrbatHex hex = g_array_index (land->hexes, OrbatHex, i);

    if (cover == TINT_PLAIN || get_cover (hex) == cover)
      orbat_trace_hex (land->cr, hex);
  }
  set_tint (land, cover);
  cairo_fill (land->cr);
}

/* The coast and, if @rivers, the borders between some pairs of provinces. */
static void
trace_water (const Land *land, gboolean rivers)
{
  for (guint i = 0; i < land->hexes->len; i++) {
    OrbatHex hex = g_array_index (land->hexes, OrbatHex, i);
    int here = get_owner (land, hex);

    for (int side = 0; side < 6; side++) {
      int there = get_owner (land, orbat_hex_step (hex, side));

      if (there == SEA || (rivers && there > SHORE && here > there && (here + there) % 2 == 1))
        orbat_trace_side (land->cr, hex, side);
    }
  }
}

static void
trace_ridge (cairo_t *cr, OrbatMapPoint at)
{
  cairo_move_to (cr, at.x - 0.28, at.y + 0.14);
  cairo_rel_line_to (cr, 0.2, -0.32);
  cairo_rel_line_to (cr, 0.14, 0.22);
  cairo_rel_line_to (cr, 0.08, -0.1);
  cairo_rel_line_to (cr, 0.14, 0.2);
}

/* A tree is a stub of line with round ends, which takes a tenth of a circle's room in a file. */
static void
trace_trees (cairo_t *cr, OrbatMapPoint at)
{
  static const OrbatMapPoint trees[] = { { -0.17, 0.1 }, { 0.17, 0.1 }, { 0, -0.17 } };

  for (guint i = 0; i < G_N_ELEMENTS (trees); i++) {
    cairo_move_to (cr, at.x + trees[i].x, at.y + trees[i].y - 0.01);
    cairo_rel_line_to (cr, 0, 0.02);
  }
}

static void
trace_symbols (const Land *land, Tint cover, void (*trace) (cairo_t *cr, OrbatMapPoint at))
{
  for (guint i = 0; i < land->hexes->len; i++) {
    OrbatHex hex = g_array_index (land->hexes, OrbatHex, i);

    if (get_cover (hex) == cover)
      trace (land->cr, orbat_hex_locate (hex));
  }
}

static void
draw_detail (const Land *land, double hairline)
{
  cairo_t *cr = land->cr;

  for (guint i = 0; i < land->hexes->len; i++)
    trace_sides (cr, g_array_index (land->hexes, OrbatHex, i), 0, 3);
  stroke (land, TINT_GRID, hairline);

  trace_symbols (land, TINT_HILL, trace_ridge);
  stroke (land, TINT_RIDGE, 0.06);
  trace_symbols (land, TINT_WOOD, trace_trees);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  stroke (land, TINT_TREE, 0.22);
}

void
orbat_terrain_draw (const OrbatAtlas *atlas, cairo_t *cr, double hairline, gboolean dark)
{
  g_autoptr (GArray) hexes = g_array_new (FALSE, FALSE, sizeof (OrbatHex));
  g_autoptr (GHashTable) owners = g_hash_table_new (NULL, NULL);
  Land land = { hexes, owners, cr, dark };

  for (guint i = 0; i < atlas->provinces->len; i++) {
    for (int j = 0; j < ORBAT_PROVINCE_HEXES; j++)
      raise_land (&land, g_array_index (atlas->provinces, OrbatProvince, i).hexes[j], (int) i);
  }
  raise_shore (&land, 0.42);
  raise_shore (&land, 0.55);
  raise_shore (&land, 0.65);

  set_tint (&land, TINT_SEA);
  cairo_paint (cr);
  trace_water (&land, FALSE);
  stroke (&land, TINT_SHALLOWS, 0.9);

  /* Smooth edges are slow, and lines go over these. */
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  fill_cover (&land, TINT_PLAIN);
  fill_cover (&land, TINT_WOOD);
  fill_cover (&land, TINT_HILL);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);
  if (hairline * LEAST_FOR_DETAIL <= 1)
    draw_detail (&land, hairline);
  cairo_restore (cr);

  trace_water (&land, TRUE);
  stroke (&land, TINT_WATERLINE, MAX (hairline, 0.11));
}
