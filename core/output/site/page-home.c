/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/output/sheets/dispatch.h"
#include "core/output/sheets/sheet-map.h"
#include "core/output/site/page.h"
#include "core/rules/model/ownership.h"
#include "core/words/words-week.h"
#include "core/words/words.h"

/* The parts of the standings sheet, in the order that a player wants them. */
typedef enum {
  PART_TABLE,
  PART_GAMES,
  PART_PICTURE,
  PART_OTHER,
  PART_TOLD, /* A dispatch has it already. */
} Part;

static char *
describe_week (const OrbatCampaign *campaign)
{
  const OrbatWeek *week = orbat_campaign_get_week (campaign, campaign->week);
  g_autofree char *number = orbat_week_describe (campaign, campaign->week);
  g_autofree char *date = NULL;
  g_autofree char *points = NULL;
  g_autofree char *limits = NULL;

  if (campaign->ended)
    return g_strdup_printf (orbat_round_text (campaign, _ ("Ended in week %d")), campaign->week);
  if (week == NULL)
    return g_steal_pointer (&number);

  date = orbat_date_describe (week->date);
  points = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d point", "%d points", week->points),
                            week->points);
  limits = orbat_week_describe_limits (week);
  return orbat_join_details (number, date, week->points > 0 ? points : "", week->scenario, limits,
                             week->note, NULL);
}

static void
append_tally (OrbatPage *self, const char *label, int count)
{
  orbat_html_append (self->html, "<div><dt>%s</dt><dd>%d</dd></div>", label, count);
}

static void
append_masthead (OrbatPage *self)
{
  const OrbatCampaign *campaign = self->campaign;
  g_autofree char *week = describe_week (campaign);
  g_autofree char *edition = orbat_site_describe_edition (self->site);
  int serving = 0;
  int fallen = 0;

  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    serving += (int) force->units->len;
    for (guint j = 0; j < force->fallen->len; j++)
      fallen += ((const OrbatUnit *) force->fallen->pdata[j])->fate == ORBAT_FATE_WIPED_OUT;
  }

  orbat_page_open_masthead (self, NULL, campaign->name);
  orbat_html_append (self->html, "<h1>%s</h1><p class=\"lead\">%s</p><dl class=\"figures\">",
                     campaign->name, week);
  append_tally (self, _ ("Forces"), (int) campaign->forces->len);
  append_tally (self, _ ("Battles"), (int) g_hash_table_size (self->site->battles));
  if (serving > 0 || orbat_campaign_needs_rosters (campaign))
    append_tally (self, _ ("Units"), serving);
  if (ORBAT_USES (campaign, CASUALTIES))
    append_tally (self, _ ("Wiped out"), fallen);
  orbat_html_append (self->html, "</dl><p class=\"lead\"><small>%s</small></p>", edition);
  if (!campaign->ended) {
    orbat_page_open_link (self, "onward", ORBAT_TAB_START, 0);
    orbat_html_append (self->html, "%s</a>", _ ("How to Take Part"));
  }
  orbat_page_close_masthead (self);
}

/* What the part that starts at @first is. Any but the table starts with its heading. */
static Part
classify (const OrbatCampaign *campaign, GPtrArray *blocks, guint first)
{
  const OrbatBlock *block = blocks->pdata[MIN (first + 1, blocks->len - 1)];
  const OrbatPhrase *cell = block->phrases->len > 0 ? block->phrases->pdata[0] : NULL;
  const OrbatBattle *battle =
    cell != NULL ? orbat_campaign_get_battle (campaign, cell->subject) : NULL;

  if (first == 0)
    return PART_TABLE;
  if (block->kind == ORBAT_BLOCK_PICTURE)
    return block->picture == ORBAT_PICTURE_FRONT ? PART_TOLD : PART_PICTURE;
  if (battle != NULL && orbat_battle_is_open (battle))
    return PART_GAMES;
  return battle != NULL && orbat_campaign_has_story (campaign) ? PART_TOLD : PART_OTHER;
}

static guint
find_next_heading (GPtrArray *blocks, guint first)
{
  guint next = first + 1;

  while (next < blocks->len &&
         ((const OrbatBlock *) blocks->pdata[next])->kind != ORBAT_BLOCK_HEADING)
    next++;
  return next;
}

static void
append_parts (OrbatPage *self, const OrbatSection *section, Part part)
{
  GPtrArray *blocks = section->blocks;

  for (guint first = 0; first < blocks->len; first = find_next_heading (blocks, first)) {
    guint end = find_next_heading (blocks, first);

    if (classify (self->campaign, blocks, first) != part)
      continue;
    g_string_append (self->html, part == PART_PICTURE ? "<section class=\"half\">" : "<section>");
    if (part == PART_TABLE)
      orbat_html_append (self->html, "<h2>%s</h2>\n", section->label);
    for (guint i = first; i < end; i++)
      orbat_page_append_block (self, blocks->pdata[i]);
    g_string_append (self->html, "</section>\n");
  }
}

/* The games to come stand between the dispatch's map and its news, where players soon find them. */
static void
append_opening (OrbatPage *self, const OrbatSection *section)
{
  const OrbatCampaign *campaign = self->campaign;
  int week = orbat_campaign_find_latest_dispatch (campaign);

  if (!orbat_campaign_has_story (campaign)) {
    append_parts (self, section, PART_TABLE);
    append_parts (self, section, PART_GAMES);
    return;
  }
  if (orbat_campaign_has_map (campaign))
    orbat_page_append_dispatch (self, week > 0 ? week : campaign->week);
  append_parts (self, section, PART_GAMES);
  if (week > 0)
    orbat_page_append_news (self, week);
  append_parts (self, section, PART_TABLE);
}

void
orbat_page_write_home (OrbatPage *self)
{
  g_autoptr (OrbatSheet) sheet = orbat_sheet_new_standings (self->campaign);

  if (orbat_campaign_has_map (self->campaign))
    orbat_blocks_add_regions (((OrbatSection *) sheet->sections->pdata[0])->blocks, self->campaign);
  append_masthead (self);
  orbat_page_append_byes (self, NULL);
  g_string_append (self->html, "<div class=\"columns\">\n");
  append_opening (self, sheet->sections->pdata[0]);
  append_parts (self, sheet->sections->pdata[0], PART_PICTURE);
  append_parts (self, sheet->sections->pdata[0], PART_OTHER);
  g_string_append (self->html, "</div>\n");
}
