/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/base/markdown.h"
#include "core/output/site/album.h"
#include "core/rules/model/standings.h"

static void
append_paragraph (OrbatPage *self, const OrbatBlock *block)
{
  if (block->phrases->len == 0)
    return;

  g_string_append (self->html,
                   block->prominent ? "<p class=\"callout\">" : "<p class=\"phrases\">");
  for (guint i = 0; i < block->phrases->len; i++) {
    const OrbatPhrase *phrase = block->phrases->pdata[i];

    g_string_append (self->html, i > 0 ? " <span>" : "<span>");
    if (*phrase->label != '\0')
      orbat_html_append (self->html, "<b>%s</b> ", phrase->label);
    orbat_html_append (self->html, "%s</span>", phrase->text);
  }
  g_string_append (self->html, "</p>\n");
}

static void
append_prose (OrbatPage *self, const OrbatBlock *block)
{
  g_autofree char *html = orbat_markdown_to_html (orbat_block_get_prose (block));

  g_string_append_printf (self->html, "<div class=\"prose\">%s</div>\n", html);
}

static void
append_figures (OrbatPage *self, const OrbatBlock *block)
{
  if (block->phrases->len == 0)
    return;

  g_string_append (self->html, "<dl class=\"figures\">");
  for (guint i = 0; i < block->phrases->len; i++) {
    const OrbatPhrase *phrase = block->phrases->pdata[i];

    orbat_html_append (self->html, "<div><dt>%s</dt><dd>%s</dd></div>", phrase->label,
                       phrase->text);
  }
  g_string_append (self->html, "</dl>\n");
}

/* Empty boxes are for a pen, so only what is marked is shown. */
static void
append_tallies (OrbatPage *self, const OrbatBlock *block)
{
  gboolean any = FALSE;

  for (guint i = 0; i < block->tallies->len; i++) {
    const OrbatTally *tally = block->tallies->pdata[i];

    if (tally->marked == 0)
      continue;
    if (!any)
      orbat_html_append (self->html, "<p class=\"tallies\">%s",
                         block->kind == ORBAT_BLOCK_TALLIES ? block->title : "");
    any = TRUE;
    orbat_html_append (self->html, " <span>%s", tally->label);
    if (tally->boxes != 1)
      orbat_html_append (self->html, " <b>%d</b>", tally->marked);
    g_string_append (self->html, "</span>");
  }
  if (any)
    g_string_append (self->html, "</p>\n");
}

static void
append_force (OrbatPage *self, const OrbatPhrase *phrase, const OrbatForce *force,
              GArray *standings)
{
  int most = MAX (1, g_array_index (standings, OrbatStanding, 0).score);
  int score = MAX (0, orbat_standings_find (standings, force->id)->score);
  g_autofree char *classes = g_strdup_printf ("party f%d", force->position);

  orbat_page_open_link (self, classes, ORBAT_TAB_FORCES, force->id);
  orbat_page_append_badge (self, force);
  orbat_html_append (self->html,
                     "<span class=\"name\"><b>%s</b> <small>%s</small>"
                     "<i class=\"bar\" style=\"--share: %d%%\"></i></span></a>",
                     phrase->label, phrase->text, (int) (100.0 * score / most));
}

/* @standings is NULL but in their own table. */
static void
append_cell (OrbatPage *self, const OrbatPhrase *phrase, const OrbatColumn *column,
             GArray *standings)
{
  const OrbatForce *force = orbat_campaign_get_force (self->campaign, phrase->subject);

  g_string_append (self->html, "<td");
  if (column->numeric || *column->title == '\0')
    g_string_append (self->html, column->numeric ? " class=\"number\"" : " class=\"remark\"");
  if (standings != NULL)
    orbat_html_append (self->html, " data-title=\"%s\"", column->title);
  g_string_append_c (self->html, '>');

  if (force != NULL && standings != NULL)
    append_force (self, phrase, force, standings);
  else if (*phrase->label == '\0')
    orbat_html_append_text (self->html, phrase->text);
  else if (*phrase->text == '\0')
    orbat_html_append (self->html, "<b>%s</b>", phrase->label);
  else
    orbat_html_append (self->html, "<b>%s</b> <small>%s</small>", phrase->label, phrase->text);
  g_string_append (self->html, "</td>");
}

static void
append_table (OrbatPage *self, const OrbatBlock *block)
{
  g_autoptr (GArray) standings = block->prominent ? orbat_standings_new (self->campaign) : NULL;
  GPtrArray *columns = block->columns;

  orbat_html_append (self->html, "<div class=\"%s\"><table><thead><tr>",
                     block->prominent ? "table standings" : "table");
  for (guint i = 0; i < columns->len; i++) {
    const OrbatColumn *column = columns->pdata[i];

    if (*column->title == '\0')
      g_string_append (self->html, "<td class=\"remark\"></td>");
    else
      orbat_html_append (self->html,
                         column->numeric ? "<th class=\"number\">%s</th>" : "<th>%s</th>",
                         column->title);
  }
  g_string_append (self->html, "</tr></thead><tbody>\n");
  for (guint row = 0; row < block->phrases->len; row += columns->len) {
    g_string_append (self->html, "<tr>");
    for (guint i = 0; i < columns->len; i++)
      append_cell (self, block->phrases->pdata[row + i], columns->pdata[i], standings);
    g_string_append (self->html, "</tr>\n");
  }
  g_string_append (self->html, "</tbody></table></div>\n");
}

/* A table of battles becomes their cards, which lead to their pages. */
static gboolean
append_fixtures (OrbatPage *self, const OrbatBlock *table)
{
  guint count = 0;

  for (guint i = 0; i < table->phrases->len; i++) {
    const OrbatPhrase *phrase = table->phrases->pdata[i];
    const OrbatBattle *battle =
      phrase->subject != 0 ? orbat_campaign_get_battle (self->campaign, phrase->subject) : NULL;

    if (battle == NULL)
      continue;
    if (count++ == 0)
      g_string_append (self->html, "<div class=\"grid\">\n");
    orbat_page_append_fixture (self, battle);
  }
  if (count > 0)
    g_string_append (self->html, "</div>\n");
  return count > 0;
}

/* Any block but a card. */
void
orbat_page_append_block (OrbatPage *self, const OrbatBlock *block)
{
  if (block->for_pen)
    return;

  switch (block->kind) {
  case ORBAT_BLOCK_HEADING:
    orbat_html_append (
      self->html, block->dense ? "<h3 class=\"byline\">%s</h3>\n" : "<h2>%s</h2>\n", block->title);
    break;
  case ORBAT_BLOCK_PARAGRAPH:
    append_paragraph (self, block);
    break;
  case ORBAT_BLOCK_PROSE:
    append_prose (self, block);
    break;
  case ORBAT_BLOCK_FIGURES:
    append_figures (self, block);
    break;
  case ORBAT_BLOCK_TALLIES:
    append_tallies (self, block);
    break;
  case ORBAT_BLOCK_TABLE:
    if (!append_fixtures (self, block))
      append_table (self, block);
    break;
  case ORBAT_BLOCK_BATTLE:
    orbat_page_append_fixture (self, orbat_campaign_get_battle (self->campaign, block->battle));
    break;
  case ORBAT_BLOCK_PHOTOS:
    orbat_page_append_photos (self, block);
    break;
  case ORBAT_BLOCK_PICTURE:
    if (block->picture == ORBAT_PICTURE_FRONT)
      orbat_page_append_front (self, block->week);
    else
      orbat_page_append_picture (self, block->picture);
    break;
  case ORBAT_BLOCK_CARD:
    g_warn_if_reached ();
  }
}

static void
open_card (OrbatPage *self, const OrbatBlock *card)
{
  orbat_html_append (self->html, "<article class=\"panel card%s\"><header>",
                     card->unit != 0 ? " unit" : "");
  orbat_page_append_insignia (self, card->symbol, card->chevrons);
  orbat_html_append (self->html, "<div><h3>%s</h3><small>%s</small></div></header>\n", card->title,
                     card->subtitle);
  append_figures (self, card);
  append_tallies (self, card);
  for (guint i = 0; i < card->blocks->len; i++)
    orbat_page_append_block (self, card->blocks->pdata[i]);
}

void
orbat_page_append_blocks (OrbatPage *self, GPtrArray *blocks, OrbatCardFunc finish_card,
                          gconstpointer data)
{
  gboolean in_grid = FALSE;

  for (guint i = 0; i < blocks->len; i++) {
    const OrbatBlock *block = blocks->pdata[i];
    gboolean is_card = block->kind == ORBAT_BLOCK_CARD;

    if (is_card != in_grid)
      g_string_append (self->html, is_card ? "<div class=\"grid\">\n" : "</div>\n");
    in_grid = is_card;
    if (!is_card) {
      orbat_page_append_block (self, block);
      continue;
    }

    open_card (self, block);
    if (finish_card != NULL && block->unit != 0)
      finish_card (self, block->unit, data);
    g_string_append (self->html, "</article>\n");
  }
  if (in_grid)
    g_string_append (self->html, "</div>\n");
}

void
orbat_page_append_rules (OrbatPage *self, const char *title, const char *summary, GPtrArray *blocks)
{
  orbat_html_append (self->html,
                     "<details class=\"briefing\"><summary class=\"panel party\">"
                     "<span class=\"name\"><b>%s</b> <small>%s</small></span></summary>\n"
                     "<div class=\"articles\">\n",
                     title, summary);
  orbat_page_append_blocks (self, blocks, NULL, NULL);
  g_string_append (self->html, "</div></details>\n");
}
