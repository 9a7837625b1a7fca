/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/output/pictures/picture-private.h"
#include "core/rules/model/queries.h"
#include "core/rules/season/season.h"
#include "core/words/words.h"

/* In ems. */
#define PADDING 0.35
#define FIGURE_GAP 0.45

#define MAX_WEEKS_DESCRIBED 12

static PangoLayout *
text_new (OrbatPicture *self, const char *text, gboolean bold)
{
  PangoLayout *layout = pango_layout_new (self->context);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_autofree char *printable = orbat_dup_printable (text, TRUE);

  pango_font_description_set_absolute_size (font, self->text_size * PANGO_SCALE);
  pango_font_description_set_weight (font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("liga=0,clig=0"));
  pango_attr_list_insert (attributes, pango_attr_line_height_new_absolute (
                                        pango_units_from_double (self->text_size * 1.2)));
  pango_layout_set_font_description (layout, font);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_text (layout, printable, -1);
  return layout;
}

static cairo_rectangle_t
measure (PangoLayout *layout)
{
  PangoRectangle extents;

  pango_layout_get_extents (layout, NULL, &extents);
  return (cairo_rectangle_t){ pango_units_to_double (extents.x), pango_units_to_double (extents.y),
                              pango_units_to_double (extents.width),
                              pango_units_to_double (extents.height) };
}

static void
fit (OrbatPicture *self, OrbatLabel *label, double width, int lines)
{
  double extra = 2 * PADDING * self->text_size;

  if (label->figure != NULL)
    extra += measure (label->figure).width + FIGURE_GAP * self->text_size;
  pango_layout_set_width (label->text, pango_units_from_double (MAX (width - extra, 1)));
  pango_layout_set_height (label->text, -lines);
  pango_layout_set_wrap (label->text, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (label->text, PANGO_ELLIPSIZE_END);
  label->box.width = measure (label->text).width + extra;
  label->box.height = measure (label->text).height + 0.15 * self->text_size;
}

OrbatLabel *
orbat_picture_add_label (OrbatPicture *self, OrbatLabelKind kind, const OrbatForce *force,
                         const char *text, double width)
{
  OrbatLabel *label = g_new0 (OrbatLabel, 1);

  label->kind = kind;
  label->force = force;
  label->text = text_new (self, text, kind == ORBAT_LABEL_LETTER);
  fit (self, label, width, 1);
  g_ptr_array_add (self->labels, label);
  return label;
}

static char *
name_force (const OrbatForce *force)
{
  /* Translators: %s is a force. */
  return force->retired ? g_strdup_printf (_ ("%s (retired)"), force->name)
                        : g_strdup (force->name);
}

OrbatLabel *
orbat_picture_add_force (OrbatPicture *self, const OrbatForce *force, double width, int lines)
{
  g_autofree char *name = name_force (force);
  g_autofree char *territory = g_strdup_printf ("%d", force->territory);
  OrbatLabel *label = orbat_picture_add_label (self, ORBAT_LABEL_FORCE, force, name, width);

  label->figure = text_new (self, territory, TRUE);
  fit (self, label, width, lines);
  return label;
}

static void
label_free (gpointer data)
{
  OrbatLabel *label = data;

  g_object_unref (label->text);
  g_clear_object (&label->figure);
  g_free (label);
}

OrbatPicture *
orbat_picture_new (OrbatPictureKind kind, const OrbatCampaign *campaign, PangoContext *context,
                   double text_size, double width, double height)
{
  OrbatPicture *self = g_new0 (OrbatPicture, 1);

  self->kind = kind;
  self->campaign = orbat_campaign_ref (campaign);
  self->context = g_object_ref (context);
  self->text_size = text_size;
  self->width = width;
  self->labels = g_ptr_array_new_with_free_func (label_free);
  if (kind == ORBAT_PICTURE_MAP)
    orbat_map_lay_out (self, height);
  else
    orbat_chart_lay_out (self, height);

  self->height = self->frame.y + self->frame.height;
  for (guint i = 0; i < self->labels->len; i++) {
    const OrbatLabel *label = self->labels->pdata[i];

    self->height = MAX (self->height, label->box.y + label->box.height);
  }
  self->height = ceil (self->height) + 1;
  return self;
}

void
orbat_picture_free (OrbatPicture *self)
{
  g_clear_pointer (&self->atlas, orbat_atlas_free);
  g_ptr_array_unref (self->labels);
  g_object_unref (self->context);
  orbat_campaign_unref (self->campaign);
  g_free (self);
}

void
orbat_set_colour (cairo_t *cr, OrbatColour colour, double alpha)
{
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, alpha);
}

void
orbat_set_ink (cairo_t *cr, gboolean dark, double alpha)
{
  cairo_set_source_rgba (cr, dark, dark, dark, alpha);
}

static void
show (cairo_t *cr, PangoLayout *layout, double x, const cairo_rectangle_t *box)
{
  cairo_rectangle_t extents = measure (layout);

  cairo_move_to (cr, x - extents.x, box->y + (box->height - extents.height) / 2 - extents.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
orbat_picture_draw (const OrbatPicture *self, cairo_t *cr, gboolean dark_ground)
{
  double padding = PADDING * self->text_size;

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (self->kind == ORBAT_PICTURE_MAP)
    orbat_map_draw (self, cr, dark_ground);
  else
    orbat_chart_draw (self, cr, dark_ground);

  for (guint i = 0; i < self->labels->len; i++) {
    const OrbatLabel *label = self->labels->pdata[i];
    const cairo_rectangle_t *box = &label->box;

    orbat_set_ink (cr, label->kind == ORBAT_LABEL_LETTER ? !dark_ground : dark_ground,
                   label->force != NULL ? 1 : 0.75);
    show (cr, label->text, box->x + padding, box);
    if (label->figure != NULL)
      show (cr, label->figure, box->x + box->width - padding - measure (label->figure).width, box);
  }
  cairo_restore (cr);
}

static void
describe_land (GString *out, const OrbatCampaign *campaign, const OrbatForce *force,
               const char *name, int week)
{
  int gain = force->territory - orbat_force_get_territory_after (force, week - 1);

  if (gain > 0)
    g_string_append_printf (
      out, orbat_round_text (campaign, _ ("%s holds %d, having gained %d in week %d.")), name,
      force->territory, gain, week);
  else if (gain < 0)
    g_string_append_printf (
      out, orbat_round_text (campaign, _ ("%s holds %d, having lost %d in week %d.")), name,
      force->territory, -gain, week);
  else
    g_string_append_printf (out, _ ("%s holds %d."), name, force->territory);
}

static void
describe_line (GString *out, const OrbatCampaign *campaign, const OrbatForce *force,
               const char *name, int last)
{
  g_autoptr (GString) totals = g_string_new (NULL);
  int first = MAX (1, last - MAX_WEEKS_DESCRIBED + 1);

  for (int week = first; week <= last; week++)
    g_string_append_printf (totals, "%s%d", week > first ? ", " : "",
                            orbat_force_get_territory_after (force, week));
  /* Translators: a force, a week, and its territory after that week and each one since. */
  g_string_append_printf (out, orbat_round_text (campaign, _ ("%s, from week %d: %s.")), name,
                          first, totals->str);
}

char *
orbat_picture_describe (OrbatPictureKind kind, const OrbatCampaign *campaign)
{
  g_autoptr (GPtrArray) forces = orbat_campaign_list_standings (campaign);
  GString *out = g_string_new (forces->len == 0 ? _ ("No forces have joined yet.") : "");
  int marked_week = orbat_find_marked_week (campaign);

  for (guint i = 0; i < forces->len; i++) {
    g_autofree char *name = name_force (forces->pdata[i]);

    if (i > 0)
      g_string_append_c (out, '\n');
    if (kind == ORBAT_PICTURE_MAP)
      describe_land (out, campaign, forces->pdata[i], name, marked_week);
    else
      describe_line (out, campaign, forces->pdata[i], name, campaign->week);
  }
  return g_string_free (out, FALSE);
}
