/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/scenarios/scenario-view.h"

#include <glib/gi18n-lib.h>

#include "core/base/markdown.h"
#include "core/rules/table/add-ons.h"
#include "core/words/words-scenario.h"
#include "core/words/words-table.h"
#include "ui/gallery/photo-view.h"
#include "ui/widgets/widgets.h"

#define PICTURE_HEIGHT 220
#define PICTURE_SIDE 1200

GtkWidget *
orbat_table_picture_new (const char *hash)
{
  GtkWidget *picture;

  if (!*hash)
    return NULL;

  picture = orbat_photo_view_new (hash, _ ("The table"), PICTURE_SIDE, GTK_CONTENT_FIT_CONTAIN);
  gtk_widget_set_size_request (picture, -1, PICTURE_HEIGHT);
  return picture;
}

static void
add_part (GtkBox *box, const OrbatScenario *scenario, OrbatScenarioPart part)
{
  g_autofree char *text = orbat_scenario_translate_part (scenario, part);
  g_autofree char *markup = orbat_markdown_to_markup (text);
  GtkWidget *heading, *body;

  if (!*text)
    return;

  heading = orbat_label_new (orbat_scenario_part_get_title (part), "heading");
  body = orbat_label_new ("", "body");
  gtk_widget_set_margin_top (heading, 12);
  gtk_label_set_markup (GTK_LABEL (body), markup);
  gtk_box_append (box, heading);
  gtk_box_append (box, body);
}

GtkWidget *
orbat_scenario_view_new (const OrbatScenario *scenario)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkWidget *picture = orbat_table_picture_new (scenario->picture);

  gtk_box_append (box, orbat_label_new (scenario->name, "title-2"));
  if (*scenario->add_ons) {
    g_autofree char *names = orbat_add_ons_describe (orbat_add_ons_parse (scenario->add_ons));
    g_autofree char *line = g_strdup_printf (_ ("Add-ons: %s"), names);

    gtk_box_append (box, orbat_label_new (line, "dim-label"));
  }
  if (picture)
    gtk_box_append (box, picture);
  for (OrbatScenarioPart part = 0; part < ORBAT_N_SCENARIO_PARTS; part++)
    add_part (box, scenario, part);
  return GTK_WIDGET (box);
}
