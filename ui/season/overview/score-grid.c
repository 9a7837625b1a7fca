/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/overview/score-grid.h"

#include <glib/gi18n-lib.h>

#include "ui/widgets/widgets.h"

#define NAME_CHARS 10
#define TITLE_CHARS 8

static void
add_column (GtkGrid *grid, int at, const OrbatScoreColumn *column, guint rows)
{
  GtkWidget *title = orbat_label_new (column->title, "caption-heading dim-label");

  g_object_set (title, "wrap-mode", PANGO_WRAP_WORD, "max-width-chars", TITLE_CHARS, "xalign", 1.0,
                "justify", GTK_JUSTIFY_RIGHT, "valign", GTK_ALIGN_END, "hexpand", TRUE, NULL);
  gtk_grid_attach (grid, title, at, 0, 1, 1);
  for (guint row = 0; row < rows; row++) {
    g_autofree char *text = g_strdup_printf ("%d", column->figures[row]);
    GtkWidget *figure = orbat_tag_new (text, column->kind == ORBAT_COLUMN_SCORE ? "numeric heading"
                                             : column->figures[row]             ? "numeric"
                                                                    : "numeric dim-label");

    gtk_widget_set_halign (figure, GTK_ALIGN_END);
    gtk_grid_attach (grid, figure, at, (int) row + 1, 1, 1);
  }
}

/* GTK 4.8 keeps the wheel from the page around a scroller, even one that only moves sideways. */
static void
pass_on_the_wheel (GtkWidget *scroller)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (scroller);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
      g_object_set (controller, "flags", GTK_EVENT_CONTROLLER_SCROLL_HORIZONTAL, NULL);
  }
}

GtkWidget *
orbat_score_grid_new (const OrbatStandingsTable *table)
{
  GtkGrid *grid =
    g_object_new (GTK_TYPE_GRID, "column-spacing", 14, "row-spacing", 6, "margin-start", 12,
                  "margin-end", 12, "margin-top", 10, "margin-bottom", 12, NULL);
  GtkWidget *card = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", grid, "vscrollbar-policy",
                                  GTK_POLICY_NEVER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  for (guint row = 0; row < table->standings->len; row++) {
    GtkWidget *name =
      orbat_line_new (g_array_index (table->standings, OrbatStanding, row).force->name, "");

    g_object_set (name, "hexpand", TRUE, "width-chars", NAME_CHARS, NULL);
    gtk_grid_attach (grid, name, 0, (int) row + 1, 1, 1);
  }
  for (guint i = 0; i < table->columns->len; i++)
    add_column (grid, (int) i + 1, orbat_standings_table_get_column (table, i),
                table->standings->len);

  pass_on_the_wheel (card);
  gtk_widget_add_css_class (card, "card");
  orbat_set_accessible_name (card, _ ("Scores in Detail"));
  return card;
}
