/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/report/reference.h"

#define NARROWEST_COLUMN 6
#define WIDEST_COLUMN 44

void
orbat_blocks_add_article (GPtrArray *blocks, const OrbatArticle *article, const char *note)
{
  OrbatBlock *paragraph = orbat_blocks_add (blocks, ORBAT_BLOCK_PARAGRAPH, "");
  const OrbatPassage *first = article->passages->len > 0 ? article->passages->pdata[0] : NULL;
  gboolean runs_on = first && !*first->label;
  g_autofree char *title =
    *note ? g_strdup_printf ("%s (%s)", article->title, note) : g_strdup (article->title);

  paragraph->prominent = TRUE;
  orbat_block_add_phrase (paragraph, title, runs_on ? first->text : "");
  for (guint i = runs_on ? 1 : 0; i < article->passages->len; i++) {
    const OrbatPassage *passage = article->passages->pdata[i];

    orbat_blocks_add_paragraph (blocks, passage->label, passage->text);
  }
}

int
orbat_chart_get_share (GPtrArray *rows, int column)
{
  glong longest = NARROWEST_COLUMN;

  for (guint i = 0; i < rows->len; i++)
    longest =
      MAX (longest, g_utf8_strlen (((const OrbatChartRow *) rows->pdata[i])->cells[column], -1));
  return (int) MIN (longest, WIDEST_COLUMN) + 2;
}

void
orbat_blocks_add_chart (GPtrArray *blocks, GPtrArray *rows)
{
  OrbatBlock *table = rows->len > 1 ? orbat_blocks_add (blocks, ORBAT_BLOCK_TABLE, "") : NULL;

  for (guint i = 0; table && i < rows->len; i++) {
    GStrv cells = ((const OrbatChartRow *) rows->pdata[i])->cells;

    for (int column = 0; cells[column]; column++) {
      if (i == 0)
        orbat_block_add_column (table, cells[column], orbat_chart_get_share (rows, column), FALSE);
      else
        orbat_block_add_phrase (table, "", cells[column]);
    }
  }
}

OrbatSheet *
orbat_sheet_new_articles (const OrbatCampaign *campaign, const char *title, GPtrArray *articles)
{
  OrbatSheet *sheet = orbat_sheet_new (title);
  OrbatSection *section = orbat_sheet_add_section (
    sheet, campaign, NULL, campaign ? campaign->week : 0, _ ("Rules Reference"), "");
  const char *topic = title;

  orbat_section_set_title (section, title);
  for (guint i = 0; i < articles->len; i++) {
    const OrbatArticle *article = articles->pdata[i];

    if (!g_str_equal (article->topic, topic))
      orbat_blocks_add (section->blocks, ORBAT_BLOCK_HEADING, article->topic);
    topic = article->topic;
    orbat_blocks_add_article (section->blocks, article, "");
    orbat_blocks_add_chart (section->blocks, article->chart);
  }
  return sheet;
}

OrbatSheet *
orbat_sheet_new_rules (const OrbatCampaign *campaign)
{
  g_autoptr (GPtrArray) topics = orbat_reference_new (campaign);
  g_autoptr (GPtrArray) articles = g_ptr_array_new ();

  for (guint i = 0; i < topics->len; i++) {
    const OrbatTopic *topic = topics->pdata[i];

    if (topic->in_force || !campaign)
      g_ptr_array_extend (articles, topic->articles, NULL, NULL);
  }
  return orbat_sheet_new_articles (campaign, campaign ? _ ("Rules in Force") : _ ("All the Rules"),
                                   articles);
}
