/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/output/sheets/sheet-reference.h"

#define NARROWEST_COLUMN 6
#define WIDEST_COLUMN 44

static int
get_share (GPtrArray *rows, int column)
{
  glong longest = NARROWEST_COLUMN;

  for (guint i = 0; i < rows->len; i++)
    longest =
      MAX (longest, g_utf8_strlen (((const OrbatChartRow *) rows->pdata[i])->cells[column], -1));
  return (int) MIN (longest, WIDEST_COLUMN) + (column == 0 ? 6 : 2); /* The first is in bold. */
}

static void
add_chart (GPtrArray *blocks, GPtrArray *rows)
{
  OrbatBlock *table = orbat_blocks_add (blocks, ORBAT_BLOCK_TABLE, "");

  for (guint i = 0; i < rows->len; i++) {
    GStrv cells = ((const OrbatChartRow *) rows->pdata[i])->cells;

    for (int column = 0; cells[column]; column++) {
      if (i == 0)
        orbat_block_add_column (table, cells[column], get_share (rows, column), FALSE);
      else
        orbat_block_add_phrase (table, column == 0 ? cells[column] : "",
                                column == 0 ? "" : cells[column]);
    }
  }
}

/* Short articles of one kind share a card, which saves paper. */
static void
add_entry (GPtrArray *blocks, const OrbatArticle *article, const char *units)
{
  static const char *const titles[] = {
    [ORBAT_ARTICLE_SPECIAL] = N_ ("Special Rules"), [ORBAT_ARTICLE_VARIANT] = N_ ("Variants"),
    [ORBAT_ARTICLE_RULING] = N_ ("Rulings"),        [ORBAT_ARTICLE_MISSION] = N_ ("Missions"),
    [ORBAT_ARTICLE_SKILL] = N_ ("Skills"),          [ORBAT_ARTICLE_SETTING] = N_ ("Settings"),
  };
  OrbatBlock *card = blocks->len > 0 ? blocks->pdata[blocks->len - 1] : NULL;
  const char *title = _ (titles[article->kind]);
  OrbatBlock *paragraph;

  if (!card || card->kind != ORBAT_BLOCK_CARD || !g_str_equal (card->title, title))
    card = orbat_blocks_add_card (blocks, title, "");

  paragraph = orbat_blocks_add (card->blocks, ORBAT_BLOCK_PARAGRAPH, "");
  for (guint i = 0; i < article->clauses->len; i++) {
    const OrbatClause *clause = article->clauses->pdata[i];

    orbat_block_add_phrase (paragraph, i == 0 ? article->title : clause->label, clause->text);
  }
  if (*units)
    orbat_block_add_printf (paragraph, "", "(%s)", units);
}

void
orbat_blocks_add_article (GPtrArray *blocks, const OrbatArticle *article, GPtrArray *rows,
                          const char *units)
{
  OrbatBlock *card;

  if (article->kind != ORBAT_ARTICLE_RULE) {
    add_entry (blocks, article, units);
    return;
  }

  card = orbat_blocks_add_card (blocks, article->title, units);
  for (guint i = 0; i < article->clauses->len; i++) {
    const OrbatClause *clause = article->clauses->pdata[i];

    orbat_blocks_add_paragraph (card->blocks, clause->label, clause->text);
  }
  if (rows->len > 1)
    add_chart (card->blocks, rows);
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

    /* The missions' one card already bears their topic's name. */
    if (!g_str_equal (article->topic, topic) && article->kind != ORBAT_ARTICLE_MISSION)
      orbat_blocks_add (section->blocks, ORBAT_BLOCK_HEADING, article->topic);
    topic = article->topic;
    orbat_blocks_add_article (section->blocks, article, article->chart, "");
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
