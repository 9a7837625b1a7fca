/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/output/sheets/sheet-reference.h"
#include "core/output/site/page.h"
#include "core/rules/table/add-ons.h"
#include "core/words/words-week.h"
#include "core/words/words.h"

static OrbatBlock *
add_table (GPtrArray *blocks, const char *heading, const char *first_column)
{
  OrbatBlock *table;

  orbat_blocks_add (blocks, ORBAT_BLOCK_HEADING, heading);
  table = orbat_blocks_add (blocks, ORBAT_BLOCK_TABLE, "");
  orbat_block_add_column (table, first_column, 1, FALSE);
  return table;
}

static void
add_changed_settings (GPtrArray *blocks, const OrbatCampaign *campaign)
{
  OrbatBlock *table = NULL;

  for (OrbatSetting setting = 0; setting < ORBAT_N_SETTINGS; setting++) {
    g_autofree char *value = orbat_setting_describe_value (setting, campaign->settings[setting]);

    /* Players want the points table even where it is the usual one. */
    if ((campaign->settings[setting] == campaign->rules->settings[setting] &&
         (setting < ORBAT_SETTING_POINTS_WIN || setting > ORBAT_SETTING_POINTS_LOSS)) ||
        !orbat_reference_has_setting (campaign->settings, setting) ||
        !orbat_campaign_plays (campaign, orbat_setting_get_add_on (setting)))
      continue;
    if (table == NULL) {
      table = add_table (blocks, _ ("Our Own Rules"), _ ("Rule"));
      orbat_block_add_column (table, _ ("Set to"), 1, TRUE);
    }
    orbat_block_add_phrase (table, orbat_setting_get_title (setting),
                            orbat_setting_get_help (setting));
    orbat_block_add_phrase (table, value, "");
  }
}

static void
add_schedule (GPtrArray *blocks, const OrbatCampaign *campaign)
{
  OrbatBlock *table = NULL;

  for (guint i = (guint) campaign->week - 1; !campaign->ended && i < campaign->weeks->len; i++) {
    const OrbatWeek *week = campaign->weeks->pdata[i];
    g_autofree char *name = orbat_week_describe (campaign, week->number);
    g_autofree char *date = orbat_date_describe (week->date);
    g_autofree char *restrictions = orbat_week_describe_limits (week);
    g_autofree char *details =
      orbat_join_details (date, week->scenario, restrictions, week->note, NULL);
    const int limits[] = { week->points, week->order_dice };

    if (*details == '\0' && *week->name == '\0' && week->points == 0 && week->order_dice == 0)
      continue;
    if (table == NULL) {
      table = add_table (blocks, _ ("Schedule"), orbat_round_text (campaign, _ ("Week")));
      orbat_block_add_column (table, _ ("Points"), 1, TRUE);
      orbat_block_add_column (table, _ ("Order dice"), 1, TRUE);
    }
    orbat_block_add_phrase (table, name, details);
    for (guint j = 0; j < G_N_ELEMENTS (limits); j++) {
      if (limits[j] > 0)
        orbat_block_add_printf (table, "", "%d", limits[j]);
      else
        orbat_block_add_phrase (table, "", "–");
    }
  }
}

static void
append_topic (OrbatPage *self, GPtrArray *blocks, const OrbatTopic *topic)
{
  g_ptr_array_set_size (blocks, 0);
  for (guint i = 0; i < topic->articles->len; i++) {
    const OrbatArticle *article = topic->articles->pdata[i];

    orbat_blocks_add_article (blocks, article, article->chart, "");
  }
  orbat_page_append_rules (self, topic->title, topic->summary, blocks);
}

void
orbat_page_write_rules (OrbatPage *self)
{
  const OrbatCampaign *campaign = self->campaign;
  g_autoptr (GPtrArray) topics = orbat_reference_new (campaign);
  g_autoptr (OrbatSheet) sheet = orbat_sheet_new ("");
  GPtrArray *blocks = orbat_sheet_add_section (sheet, NULL, NULL, 0, "", "")->blocks;

  orbat_page_append_masthead (self, _ ("Rules in Force"), orbat_translate (campaign->rules->name));
  g_string_append (self->html, "<div class=\"manual\">\n");
  add_changed_settings (blocks, campaign);
  add_schedule (blocks, campaign);
  orbat_blocks_add (blocks, ORBAT_BLOCK_HEADING, _ ("Rules Reference"));
  orbat_page_append_blocks (self, blocks, NULL, NULL);

  for (guint i = 0; i < topics->len; i++) {
    if (((const OrbatTopic *) topics->pdata[i])->in_force)
      append_topic (self, blocks, topics->pdata[i]);
  }
  g_string_append (self->html, "</div>\n");
}
