/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/overview/standing-row.h"

#include <glib/gi18n-lib.h>

#include "core/report/words.h"
#include "ui/common/insignia.h"
#include "ui/common/widgets.h"

static GtkWidget *
figure_new (int value, int width, const char *classes)
{
  g_autofree char *text = g_strdup_printf ("%d", value);
  GtkWidget *label = orbat_label_new (text, classes);

  g_object_set (label, "wrap", FALSE, "width-chars", width, "xalign", 1.0, NULL);
  return label;
}

GtkWidget *
orbat_standing_row_new (const OrbatCampaign *campaign, const OrbatForce *force, int most)
{
  int place = orbat_campaign_get_place (campaign, force);
  g_autofree char *record = orbat_force_describe_record (force);
  g_autofree char *detail =
    *force->player ? g_strdup_printf ("%s · %s", force->player, record) : g_strdup (record);
  g_autofree char *territory = g_strdup_printf (_("%d territory"), force->territory);
  /* Translators: a place in the standings, a force, its territory and its record. */
  g_autofree char *name =
    g_strdup_printf (_("Place %d: %s, %s, %s"), place, force->name, territory, record);
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, NULL);
  GtkWidget *title = orbat_label_new (force->name, "heading");
  GtkWidget *bar = orbat_bar_new ();

  gtk_widget_set_hexpand (title, TRUE);
  gtk_widget_set_margin_top (bar, 5);
  orbat_bar_set (bar, force, force->territory, 0, most, territory);

  gtk_grid_attach (GTK_GRID (grid), figure_new (place, 2, "heading numeric dim-label"), 0, 0, 1, 3);
  gtk_grid_attach (GTK_GRID (grid), orbat_badge_new (force, 36), 1, 0, 1, 3);
  gtk_grid_attach (GTK_GRID (grid), title, 2, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (grid), orbat_label_new (detail, "caption dim-label"), 2, 1, 1, 1);
  gtk_grid_attach (GTK_GRID (grid), bar, 2, 2, 1, 1);
  gtk_grid_attach (GTK_GRID (grid),
                   figure_new (force->territory, most > 99 ? 3 : 2, "title-2 numeric"), 3, 0, 1, 3);

  gtk_widget_add_css_class (row, "standing");
  orbat_set_accessible_name (row, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "i", force->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.show-force");
  return row;
}
