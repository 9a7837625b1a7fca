/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/form/line-up-parts.h"

#include <glib/gi18n-lib.h>

#include "core/lists/library.h"
#include "core/lists/selector-reader.h"
#include "core/output/sheets/words-line-up.h"
#include "core/rules/actions/loan.h"
#include "core/words/words.h"
#include "ui/battle/form/parts.h"
#include "ui/widgets/widgets.h"

static GtkWidget *
signed_line_new (const char *text, const char *icon, const char *meaning, const char *style)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *sign = g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "valign", GTK_ALIGN_START,
                                  "margin-top", 1, NULL);

  orbat_set_accessible_name (sign, meaning);
  gtk_widget_add_css_class (line, style);
  gtk_box_append (GTK_BOX (line), sign);
  gtk_box_append (GTK_BOX (line), orbat_label_new (text, ""));
  return line;
}

GtkWidget *
orbat_warning_line_new (const char *text)
{
  return signed_line_new (text, "dialog-warning-symbolic", _ ("Warning"), "warning");
}

GtkWidget *
orbat_all_fits_line_new (void)
{
  return signed_line_new (_ ("Every unit fits, and none is missing"), "object-select-symbolic",
                          C_ ("a muster's check", "Passed"), "success");
}

static GtkWidget *
name_only_heading_new (const char *name, const char *detail, GtkLabel **label)
{
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (words), orbat_label_new (name, ""));
  gtk_box_append (GTK_BOX (words), orbat_label_new (detail, "caption dim-label"));
  gtk_box_append (GTK_BOX (heading), words);
  if (label != NULL)
    *label = GTK_LABEL (gtk_widget_get_last_child (words));
  return heading;
}

GtkWidget *
orbat_loan_heading_new (const OrbatMuster *muster, const OrbatForce *force, GtkLabel **label)
{
  g_autoptr (OrbatUnit) unit = orbat_muster_dup_loan (muster);
  g_autofree char *description = unit ? orbat_unit_describe (unit) : g_strdup ("");
  g_autofree char *detail = orbat_join_details (orbat_loan_get_label (muster), description, NULL);

  return unit ? orbat_unit_heading_new (unit, force, detail, label)
              : name_only_heading_new (orbat_translate (muster->borrowed), detail, label);
}

static GtkWidget *
group_new (const OrbatPhrase *group)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), orbat_label_new (group->label, "caption-heading"));
  if (*group->text != '\0')
    gtk_box_append (GTK_BOX (box), orbat_label_new (group->text, "caption"));
  return box;
}

static void
add_line_up (GtkBox *card, const OrbatCampaign *campaign, const OrbatParty *party, gboolean warns)
{
  const OrbatForce *force = orbat_campaign_get_force (campaign, party->force);
  g_autoptr (OrbatLineUp) line_up =
    orbat_line_up_new (orbat_selector_set_get (NULL), campaign, party);
  g_autoptr (GPtrArray) groups = orbat_line_up_list_groups (line_up);
  guint n_warnings = warns ? line_up->findings->len : 0;
  GtkWidget *footer;

  for (guint i = 0; i < party->muster->len; i++) {
    const OrbatMuster *muster = party->muster->pdata[i];

    if (muster->unit == 0) {
      GtkWidget *row = orbat_loan_heading_new (muster, force, NULL);

      gtk_widget_add_css_class (row, "unit-line");
      gtk_box_append (card, row);
    }
  }
  if (groups->len + n_warnings == 0)
    return;

  footer = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  gtk_widget_add_css_class (footer, "card-footer");
  for (guint i = 0; i < groups->len; i++)
    gtk_box_append (GTK_BOX (footer), group_new (groups->pdata[i]));
  for (guint i = 0; i < n_warnings; i++) {
    g_autofree char *words =
      orbat_finding_describe (line_up, &g_array_index (line_up->findings, OrbatFinding, i));

    gtk_box_append (GTK_BOX (footer), orbat_warning_line_new (words));
  }
  gtk_box_append (card, footer);
}

void
orbat_card_add_line_up (GtkBox *card, const OrbatCampaign *campaign, const OrbatBattle *battle,
                        const OrbatParty *party)
{
  add_line_up (card, campaign, party, orbat_battle_is_open (battle) && party->muster->len > 0);
}

void
orbat_card_add_form_line_up (GtkBox *card, const OrbatCampaign *campaign, const OrbatForm *form,
                             int force)
{
  g_autoptr (OrbatBattle) sketch = orbat_form_sketch (form, orbat_library_get ());

  add_line_up (card, campaign, orbat_battle_find_party (sketch, force), FALSE);
}
