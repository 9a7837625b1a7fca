/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/base/markdown.h"
#include "core/output/sheets/dispatch.h"
#include "core/output/site/page.h"
#include "core/rules/model/ownership.h"
#include "core/rules/model/photo.h"
#include "core/words/words-week.h"
#include "core/words/words.h"

/* Accounts and photos: the dispatch, and their part of a battle's page and a force's. */

#define OPENING_LENGTH 280

static GPtrArray *
start_blocks (OrbatSheet *sheet)
{
  return orbat_sheet_add_section (sheet, NULL, NULL, 0, "", "")->blocks;
}

static OrbatBlockKind
get_kind (GPtrArray *blocks, guint index)
{
  return index < blocks->len ? ((const OrbatBlock *) blocks->pdata[index])->kind
                             : ORBAT_BLOCK_HEADING;
}

static char *
name_dispatch (const OrbatCampaign *campaign, int week)
{
  g_autofree char *name = orbat_week_describe (campaign, week);

  /* Translators: the news of a week, such as "Week 3: The Thaw". */
  return g_strdup_printf (_ ("Dispatch · %s"), name);
}

void
orbat_page_append_dispatch (OrbatPage *self, int week)
{
  g_autoptr (OrbatSheet) sheet = orbat_sheet_new ("");
  GPtrArray *blocks = start_blocks (sheet);
  g_autofree char *title = name_dispatch (self->campaign, week);

  orbat_html_append (self->html, "<section class=\"dispatch\"><h2>%s</h2>\n", title);
  orbat_blocks_add_map (blocks, self->campaign, 0);
  orbat_blocks_add_captures (blocks, self->campaign, week);
  orbat_page_append_blocks (self, blocks, NULL, NULL);
  g_string_append (self->html, "</section>\n");
}

void
orbat_page_append_news (OrbatPage *self, int week)
{
  g_autoptr (OrbatSheet) sheet = orbat_sheet_new ("");
  GPtrArray *blocks = start_blocks (sheet);
  g_autofree char *title =
    !orbat_campaign_has_map (self->campaign)
      ? name_dispatch (self->campaign, week)
      : g_strdup_printf (orbat_round_text (self->campaign, _ ("Results of Week %d")), week);
  guint i = 0;

  orbat_blocks_add_news (blocks, self->campaign, self->site->promotions, week, TRUE);
  orbat_html_append (self->html, "<section><h2>%s</h2>\n", title);
  if (get_kind (blocks, i) == ORBAT_BLOCK_PHOTOS)
    orbat_page_append_block (self, blocks->pdata[i++]);

  g_string_append (self->html, "<div class=\"grid news\">\n");
  while (get_kind (blocks, i) == ORBAT_BLOCK_BATTLE) {
    g_string_append (self->html, "<article>");
    do
      orbat_page_append_block (self, blocks->pdata[i++]);
    while (get_kind (blocks, i) == ORBAT_BLOCK_PARAGRAPH);
    g_string_append (self->html, "</article>\n");
  }
  g_string_append (self->html, "</div></section>\n");

  /* The rest are tables, each under its heading. */
  for (; i + 1 < blocks->len; i += 2) {
    g_string_append (self->html, "<section class=\"half\">");
    orbat_page_append_block (self, blocks->pdata[i]);
    orbat_page_append_block (self, blocks->pdata[i + 1]);
    g_string_append (self->html, "</section>\n");
  }
}

static void
append_under (OrbatPage *self, const char *heading, GPtrArray *blocks)
{
  if (blocks->len == 0)
    return;
  orbat_html_append (self->html, "<section class=\"story\"><h2>%s</h2>\n", heading);
  orbat_page_append_blocks (self, blocks, NULL, NULL);
  g_string_append (self->html, "</section>\n");
}

void
orbat_page_append_battle_story (OrbatPage *self, const OrbatBattle *battle)
{
  g_autoptr (OrbatSheet) sheet = orbat_sheet_new ("");
  GPtrArray *blocks = start_blocks (sheet);

  orbat_blocks_add_tales (blocks, self->campaign, battle, FALSE);
  orbat_blocks_add_gallery (blocks, self->campaign, battle->id, 0, 0);
  append_under (self, battle->tales->len > 0 ? _ ("How It Went") : _ ("Photographs"), blocks);
}

void
orbat_page_append_force_story (OrbatPage *self, const OrbatForce *force)
{
  g_autoptr (OrbatSheet) sheet = orbat_sheet_new ("");
  GPtrArray *blocks = start_blocks (sheet);
  int count = 0;

  orbat_blocks_add_gallery (blocks, self->campaign, 0, force->id, ORBAT_ANY);
  append_under (self, _ ("Photographs"), blocks);

  for (guint i = self->campaign->battles->len; i-- > 0;) {
    const OrbatBattle *battle = self->campaign->battles->pdata[i];
    const char *tale = orbat_battle_get_tale (battle, force->id);
    g_autofree char *title = NULL;
    g_autofree char *opening = NULL;

    if (*tale == '\0')
      continue;
    if (count++ == 0)
      orbat_html_append (self->html, "<h2>%s</h2>\n<div class=\"grid\">\n", _ ("Accounts"));
    title = orbat_battle_describe_for (self->campaign, battle,
                                       orbat_battle_find_party (battle, force->id)->side);
    opening = orbat_markdown_dup_opening (tale, OPENING_LENGTH);
    orbat_page_open_link (self, "panel tale", ORBAT_TAB_BATTLES, battle->id);
    orbat_html_append (self->html, "<b>%s</b> <span>%s</span></a>\n", title, opening);
  }
  if (count > 0)
    g_string_append (self->html, "</div>\n");
}
