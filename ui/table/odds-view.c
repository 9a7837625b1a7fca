/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/table/odds-view.h"

#include <glib/gi18n-lib.h>

#include "core/words/words-season.h"
#include "core/words/words-table.h"
#include "ui/widgets/widgets.h"

#define LONG_TABLE 25
#define NEGLIGIBLE 0.001

static GtkWidget *
cell_new (const char *text, const char *classes, int most_chars)
{
  GtkWidget *label = orbat_line_new (text, classes);
  int length = (int) g_utf8_strlen (text, -1);

  g_object_set (label, "xalign", 1.0, NULL);
  if (length > most_chars)
    g_object_set (label, "tooltip-text", text, "max-width-chars", most_chars, NULL);
  else
    gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_NONE);
  return label;
}

static GtkWidget *
name_new (const char *name)
{
  GtkWidget *label = orbat_label_new (name, "");

  g_object_set (label, "max-width-chars", 22, "hexpand", FALSE, NULL);
  return label;
}

static void
add_line (GtkGrid *grid, int row, const char *name, OrbatChance chance, double likeliest,
          gboolean fallen, gboolean fractions)
{
  g_autofree char *percent = orbat_chance_to_percent (chance);
  g_autofree char *fraction = orbat_chance_to_fraction (chance);
  g_autofree char *title = g_strdup_printf (fallen ? "▸ %s" : "%s", name);
  GtkWidget *cells[] = {
    name_new (title),
    g_object_new (GTK_TYPE_PROGRESS_BAR, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                  "fraction", chance.value / likeliest, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER,
                  NULL),
    cell_new (fractions && fraction ? fraction : percent, "numeric", 15),
  };

  for (guint i = 0; i < G_N_ELEMENTS (cells); i++) {
    orbat_set_style (cells[i], "fallen", fallen);
    gtk_grid_attach (grid, cells[i], (int) i, row, 1, 1);
  }
}

static GtkWidget *
table_new (const OrbatProcedure *procedure, const OrbatRuleSet *rules, OrbatMeasure measure,
           const OrbatChance *chances, int fallen, gboolean fractions)
{
  GtkGrid *grid;
  double likeliest = 0;
  int possible = 0;
  int rows = 0;

  for (int value = 0; value <= ORBAT_MAX_TOTAL; value++) {
    likeliest = MAX (likeliest, chances[value].value);
    possible += chances[value].numerator > 0;
  }
  if (possible == 0)
    return NULL;

  grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 3, NULL);
  for (int value = 0; value <= ORBAT_MAX_TOTAL; value++)
    if (value == fallen || chances[value].value > (possible > LONG_TABLE ? NEGLIGIBLE : 0)) {
      g_autofree char *name = orbat_measure_describe (procedure, rules, measure, value);

      add_line (grid, rows++, name, chances[value], likeliest, value == fallen, fractions);
    }
  if (rows < possible)
    gtk_grid_attach (grid, orbat_label_new (_ ("The rarest totals are left out."), "dim-label"), 0,
                     rows, 3, 1);
  return GTK_WIDGET (grid);
}

void
orbat_odds_view_fill (GtkBox *box, const OrbatProcedure *procedure, const OrbatRuleSet *rules,
                      const OrbatThrowOdds *odds, const OrbatThrow *fallen, gboolean fractions)
{
  orbat_clear (GTK_WIDGET (box));
  for (OrbatMeasure measure = 0; measure < ORBAT_N_MEASURES; measure++) {
    GtkWidget *table =
      table_new (procedure, rules, measure, odds->chances[measure],
                 fallen ? orbat_throw_measure (fallen, measure) : ORBAT_NOT_MEASURED, fractions);

    if (table)
      gtk_box_append (box, table);
  }
}
