/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/help/article-card.h"

#include "core/output/sheets/sheet-content.h"
#include "ui/widgets/widgets.h"

static void
add_attribute (PangoAttrList *list, PangoAttribute *attribute, gsize start, gsize end)
{
  attribute->start_index = (guint) start;
  attribute->end_index = (guint) end;
  pango_attr_list_insert (list, attribute);
}

static gboolean
is_sought (const char *word, gsize length, GStrv terms)
{
  g_autofree char *copy = g_strndup (word, length);

  for (GStrv term = terms; *term; term++)
    if (g_str_match_string (*term, copy, TRUE))
      return TRUE;
  return FALSE;
}

static void
mark_terms (PangoAttrList *list, const char *text, GStrv terms)
{
  for (const char *word = text, *end; *word; word = *end ? g_utf8_next_char (end) : end) {
    for (end = word; g_unichar_isalnum (g_utf8_get_char (end));)
      end = g_utf8_next_char (end);

    if (end > word && is_sought (word, end - word, terms)) {
      add_attribute (list, pango_attr_background_new (0xf6f6, 0xd3d3, 0x2d2d), word - text,
                     end - text);
      add_attribute (list, pango_attr_background_alpha_new (0x5800), word - text, end - text);
    }
  }
}

/* @lead, which may be "", stands in bold before @text. */
static GtkWidget *
label_new (const char *lead, const char *text, const char *classes, GStrv terms)
{
  g_autofree char *whole = g_strconcat (lead, *lead ? "\u2002" : "", text, NULL);
  g_autoptr (PangoAttrList) list = pango_attr_list_new ();
  GtkWidget *label = orbat_label_new (whole, classes);

  add_attribute (list, pango_attr_weight_new (PANGO_WEIGHT_BOLD), 0, strlen (lead));
  if (terms)
    mark_terms (list, whole, terms);
  gtk_label_set_attributes (GTK_LABEL (label), list);
  return label;
}

static GtkWidget *
chart_new (GPtrArray *rows, GStrv terms)
{
  GtkWidget *grid =
    g_object_new (GTK_TYPE_GRID, "accessible-role", GTK_ACCESSIBLE_ROLE_TABLE, NULL);

  for (int i = 0; i < (int) rows->len; i++) {
    GStrv cells = ((const OrbatChartRow *) rows->pdata[i])->cells;

    for (int column = 0; cells[column]; column++) {
      GtkWidget *cell = label_new ("", cells[column], i == 0 ? "caption-heading" : "cell", terms);

      gtk_label_set_wrap_mode (GTK_LABEL (cell), PANGO_WRAP_WORD);
      gtk_label_set_yalign (GTK_LABEL (cell), i == 0 ? 1 : 0);
      gtk_widget_set_hexpand (cell, TRUE);
      gtk_grid_attach (GTK_GRID (grid), cell, column, i, 1, 1);
    }
  }
  gtk_widget_add_css_class (grid, "chart");
  return grid;
}

static GtkWidget *
heading_new (const OrbatArticle *article, GStrv terms)
{
  gboolean tagged =
    article->kind == ORBAT_ARTICLE_VARIANT || (terms && article->kind == ORBAT_ARTICLE_RULING);
  g_autofree char *place = orbat_join_details (
    terms ? article->topic : "", tagged ? orbat_article_kind_get_name (article->kind) : "", NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  if (*place)
    gtk_box_append (GTK_BOX (box), orbat_label_new (place, "caption dim-label"));
  gtk_box_append (GTK_BOX (box),
                  label_new ("", article->title,
                             article->kind == ORBAT_ARTICLE_RULING ? "heading" : "title-4", terms));
  return box;
}

GtkWidget *
orbat_article_card_new (const OrbatArticle *article, GStrv terms)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", box, NULL);

  gtk_widget_add_css_class (box, "article");
  gtk_box_append (GTK_BOX (box), heading_new (article, terms));
  for (guint i = 0; i < article->clauses->len; i++) {
    const OrbatClause *clause = article->clauses->pdata[i];

    gtk_box_append (GTK_BOX (box), label_new (clause->label, clause->text, "body", terms));
  }
  if (article->chart->len > 0)
    gtk_box_append (GTK_BOX (box), chart_new (article->chart, terms));
  orbat_set_accessible_name (row, article->title);
  return row;
}
