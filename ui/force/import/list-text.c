/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/import/list-text.h"

#include <glib/gi18n-lib.h>

#include "ui/widgets/widgets.h"

#define PADDING 10
#define LINE_GAP 3

static const char *const role_names[] = {
  [ORBAT_LINE_BLANK] = NULL,
  /* Translators: this and the next four stand beside the lines of a list. Keep them short. */
  [ORBAT_LINE_UNIT] = NC_ ("line", "Unit"),
  [ORBAT_LINE_PART] = NC_ ("line", "Part"),
  [ORBAT_LINE_HEADING] = NC_ ("line", "Heading"),
  [ORBAT_LINE_TOTAL] = NC_ ("line", "Total"),
  [ORBAT_LINE_LEFT_OUT] = NC_ ("line", "Left out"),
};

struct _OrbatListText {
  GtkTextView parent_instance;

  GArray *roles; /* OrbatLineRole, by line. */
};

G_DEFINE_FINAL_TYPE (OrbatListText, orbat_list_text, GTK_TYPE_TEXT_VIEW)

static OrbatLineRole
get_role (OrbatListText *self, int line)
{
  return (guint) line < self->roles->len ? g_array_index (self->roles, OrbatLineRole, line)
                                         : ORBAT_LINE_BLANK;
}

static const char *
name_role (OrbatLineRole role)
{
  return role != ORBAT_LINE_BLANK ? g_dpgettext2 (GETTEXT_PACKAGE, "line", role_names[role]) : "";
}

static PangoLayout *
lay_out_role (OrbatListText *self, OrbatLineRole role)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), name_role (role));
  g_autoptr (PangoAttrList) style = pango_attr_list_new ();

  pango_attr_list_insert (style, pango_attr_scale_new (PANGO_SCALE_SMALL));
  if (role == ORBAT_LINE_UNIT || role == ORBAT_LINE_LEFT_OUT)
    pango_attr_list_insert (style, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, style);
  return layout;
}

static void
draw_mark (OrbatListText *self, GtkSnapshot *snapshot, const GtkTextIter *line, int width)
{
  static const GdkRGBA amber = { 0.96F, 0.70F, 0.07F, 0.25F };
  GtkTextView *view = GTK_TEXT_VIEW (self);
  OrbatLineRole role = get_role (self, gtk_text_iter_get_line (line));
  g_autoptr (PangoLayout) word = lay_out_role (self, role);
  float shade = adw_style_manager_get_dark (adw_style_manager_get_default ()) ? 1.0F : 0.0F;
  GdkRGBA ink = { shade, shade, shade, 0.7F };
  GdkRectangle letter;
  int top, height, word_width, word_height;

  gtk_text_view_get_line_yrange (view, line, &top, &height);
  gtk_text_view_get_iter_location (view, line, &letter);
  pango_layout_get_pixel_size (word, &word_width, &word_height);
  if (role == ORBAT_LINE_LEFT_OUT)
    gtk_snapshot_append_color (snapshot, &amber, &GRAPHENE_RECT_INIT (0, top, width, height));

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
    snapshot, &GRAPHENE_POINT_INIT (gtk_text_view_get_left_margin (view) - 2 * PADDING - word_width,
                                    letter.y + letter.height - word_height - 1));
  gtk_snapshot_append_layout (snapshot, word, &ink);
  gtk_snapshot_restore (snapshot);
}

static void
orbat_list_text_snapshot_layer (GtkTextView *view, GtkTextViewLayer layer, GtkSnapshot *snapshot)
{
  static const GdkRGBA grey = { 0.5F, 0.5F, 0.5F, 0.1F };
  GdkRectangle sight;
  GtkTextIter line;
  GtkTextIter last;

  if (layer != GTK_TEXT_VIEW_LAYER_BELOW_TEXT)
    return;

  gtk_text_view_get_visible_rect (view, &sight);
  gtk_snapshot_append_color (
    snapshot, &grey,
    &GRAPHENE_RECT_INIT (0, sight.y, gtk_text_view_get_left_margin (view) - PADDING, sight.height));

  gtk_text_view_get_line_at_y (view, &line, sight.y, NULL);
  gtk_text_view_get_line_at_y (view, &last, sight.y + sight.height, NULL);
  do
    draw_mark (ORBAT_LIST_TEXT (view), snapshot, &line, sight.width);
  while (gtk_text_iter_forward_line (&line) &&
         gtk_text_iter_get_line (&line) <= gtk_text_iter_get_line (&last));
}

/* The margin is only drawn, so a screen reader is told of the line that the cursor is on. */
static void
describe_line_cb (OrbatListText *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  name_role (get_role (self, gtk_text_iter_get_line (&cursor))),
                                  -1);
}

static void
fit_margin (OrbatListText *self)
{
  int widest = 0;

  for (guint role = 0; role < G_N_ELEMENTS (role_names); role++) {
    g_autoptr (PangoLayout) word = lay_out_role (self, role);
    int width;

    pango_layout_get_pixel_size (word, &width, NULL);
    widest = MAX (widest, width);
  }
  gtk_text_view_set_left_margin (GTK_TEXT_VIEW (self), widest + 3 * PADDING);
}

void
orbat_list_text_mark (OrbatListText *self, const OrbatRoster *roster)
{
  g_array_set_size (self->roles, 0);
  for (guint i = 0; roster && i < roster->lines->len; i++)
    g_array_append_val (self->roles, g_array_index (roster->lines, OrbatRosterLine, i).role);

  fit_margin (self);
  describe_line_cb (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
orbat_list_text_finalize (GObject *object)
{
  g_array_unref (ORBAT_LIST_TEXT (object)->roles);

  G_OBJECT_CLASS (orbat_list_text_parent_class)->finalize (object);
}

static void
orbat_list_text_class_init (OrbatListTextClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orbat_list_text_finalize;
  GTK_TEXT_VIEW_CLASS (klass)->snapshot_layer = orbat_list_text_snapshot_layer;
}

static void
orbat_list_text_init (OrbatListText *self)
{
  self->roles = g_array_new (FALSE, FALSE, sizeof (OrbatLineRole));
  g_object_set (self, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab", FALSE, "top-margin", PADDING,
                "bottom-margin", PADDING, "right-margin", PADDING, "pixels-above-lines", LINE_GAP,
                "pixels-below-lines", LINE_GAP, NULL);
  orbat_set_accessible_name (GTK_WIDGET (self), _ ("Text of the List"));
  g_signal_connect_object (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self)),
                           "notify::cursor-position", G_CALLBACK (describe_line_cb), self,
                           G_CONNECT_SWAPPED);
}
