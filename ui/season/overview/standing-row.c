/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/overview/standing-row.h"

#include <glib/gi18n-lib.h>

#include "core/words/words-season.h"
#include "core/words/words.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"

static GtkWidget *
figure_new (int value, int width, const char *classes)
{
  g_autofree char *text = g_strdup_printf ("%d", value);
  GtkWidget *label = orbat_label_new (text, classes);

  g_object_set (label, "wrap", FALSE, "width-chars", width, "xalign", 1.0, NULL);
  return label;
}

static const char *
get_status (const OrbatCampaign *campaign, const OrbatForce *force)
{
  if (force->retired)
    return _ ("Retired");
  return force->away_week == campaign->week && !campaign->ended ? _ ("Away") : NULL;
}

static GtkWidget *
title_new (const OrbatForce *force, const char *status)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, "hexpand", TRUE, NULL);
  GtkWidget *player = orbat_line_new (force->player, "caption dim-label");

  /* Asking for no room, the player's name is cut short before the force's. */
  g_object_set (player, "max-width-chars", 1, "hexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (box),
                  orbat_line_new (force->name, force->retired ? "heading dim-label" : "heading"));
  gtk_box_append (GTK_BOX (box), player);
  if (status)
    gtk_box_append (GTK_BOX (box), orbat_tag_new (status, "unit-tag"));
  return box;
}

GtkWidget *
orbat_standing_row_new (const OrbatCampaign *campaign, const OrbatStandingsTable *table, guint n)
{
  const OrbatStanding *standing = &g_array_index (table->standings, OrbatStanding, n);
  const OrbatForce *force = standing->force;
  int place = standing->place;
  int most = MAX (0, g_array_index (table->standings, OrbatStanding, 0).score);
  const char *status = get_status (campaign, force);
  g_autofree char *record = orbat_force_describe_record (force);
  g_autofree char *score = orbat_campaign_describe_score (campaign, standing->score);
  g_autofree char *parts = orbat_standings_table_describe_row (table, n);
  g_autoptr (GString) name = g_string_new (NULL);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, NULL);
  GtkWidget *detail = orbat_line_new (record, "caption dim-label numeric");
  GtkWidget *bar = orbat_bar_new ();
  GtkWidget *progress = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  /* Translators: a place in the standings, a force, its score and its record. */
  g_string_printf (name, _ ("Place %d: %s, %s, %s"), place, force->name, score, record);
  orbat_facts_add (name, parts);
  orbat_facts_add (name, status ? status : "");
  g_object_set (bar, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  orbat_bar_set (bar, force, MAX (0, standing->score), 0, most, score);
  gtk_box_append (GTK_BOX (progress), bar);
  gtk_box_append (GTK_BOX (progress), detail);

  gtk_grid_attach (grid, figure_new (place, 2, "heading numeric dim-label"), 0, 0, 1, 2);
  gtk_grid_attach (grid, orbat_badge_new (force, 30), 1, 0, 1, 2);
  gtk_grid_attach (grid, title_new (force, status), 2, 0, 1, 1);
  gtk_grid_attach (grid, progress, 2, 1, 1, 1);
  gtk_grid_attach (grid, figure_new (standing->score, most > 99 ? 3 : 2, "title-3 numeric"), 3, 0,
                   1, 2);

  gtk_widget_add_css_class (row, "standing");
  orbat_set_accessible_name (row, name->str);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "i", force->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.show-force");
  return row;
}

GtkWidget *
orbat_alliance_row_new (const OrbatCampaign *campaign, const OrbatAlliance *alliance)
{
  OrbatForce totals = { .wins = alliance->wins,
                        .draws = alliance->draws,
                        .losses = alliance->losses };
  g_autoptr (GString) detail = g_string_new (NULL);
  GtkWidget *row;

  g_string_printf (detail, ngettext ("%d force", "%d forces", alliance->forces), alliance->forces);
  orbat_facts_take (detail, orbat_force_describe_record (&totals));
  orbat_facts_take (detail, orbat_alliance_describe_parts (campaign, alliance));
  row = orbat_row_new (alliance->name, detail->str);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             figure_new (alliance->score, 2, "title-3 numeric"));
  return row;
}

GtkWidget *
orbat_honour_row_new (const OrbatHonour *honour)
{
  g_autofree char *score = orbat_honour_describe_score (honour);
  g_autofree char *detail =
    g_strdup_printf ("%s · %s\n%s", honour->unit->name, honour->force->name, score);
  GtkWidget *row = orbat_link_row_new (orbat_honour_get_title (honour->kind), detail,
                                       "win.show-unit", honour->unit->id);

  adw_action_row_add_prefix (ADW_ACTION_ROW (row),
                             orbat_symbol_new (honour->unit->profile->kind, honour->force));
  return row;
}
