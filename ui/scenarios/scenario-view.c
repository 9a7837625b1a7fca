/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/scenarios/scenario-view.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "core/base/markdown.h"
#include "core/images/image.h"
#include "core/rules/table/add-ons.h"
#include "core/words/words-scenario.h"
#include "core/words/words-table.h"
#include "ui/widgets/widgets.h"

#define PICTURE_HEIGHT 220

GtkWidget *
orbat_table_picture_new (const char *hash)
{
  g_autoptr (OrbatImage) image = orbat_image_find (hash);
  g_autoptr (GdkTexture) texture = image ? gdk_texture_new_from_bytes (image->bytes, NULL) : NULL;
  GtkWidget *frame, *picture;

  if (!texture)
    return NULL;

  picture = gtk_picture_new_for_paintable (GDK_PAINTABLE (texture));
  gtk_picture_set_alternative_text (GTK_PICTURE (picture), _ ("The table"));
  orbat_set_accessible_name (picture, _ ("The table"));

  /* An overlay's child asks for no room, so a large picture shrinks to this height. */
  frame = g_object_new (GTK_TYPE_OVERLAY, "height-request", PICTURE_HEIGHT, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (frame), picture);
  return frame;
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
    g_autofree char *names = orbat_add_ons_describe (orbat_scenario_get_add_ons (scenario));
    g_autofree char *line = g_strdup_printf (_ ("Add-ons: %s"), names);

    gtk_box_append (box, orbat_label_new (line, "dim-label"));
  }
  if (picture)
    gtk_box_append (box, picture);
  for (OrbatScenarioPart part = 0; part < ORBAT_N_SCENARIO_PARTS; part++)
    add_part (box, scenario, part);
  return GTK_WIDGET (box);
}
