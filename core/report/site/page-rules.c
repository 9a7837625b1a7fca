/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/report/reference.h"
#include "core/report/site/page.h"
#include "core/report/words.h"

static OrbatBlock *
add_table (GPtrArray *blocks, const char *heading, const char *first_column)
{
  OrbatBlock *table;

  orbat_blocks_add (blocks, ORBAT_BLOCK_HEADING, heading);
  table = orbat_blocks_add (blocks, ORBAT_BLOCK_TABLE, "");
  orbat_block_add_column (table, first_column, 1, FALSE);
  return table;
}

/* Those that the club has changed from its rule set if @changed, or else the others. */
static void
add_settings (GPtrArray *blocks, const OrbatCampaign *campaign, gboolean changed)
{
  OrbatBlock *table = NULL;

  for (OrbatSetting setting = 0; setting < ORBAT_N_SETTINGS; setting++) {
    g_autofree char *value = orbat_setting_describe_value (setting, campaign->settings[setting]);

    if ((campaign->settings[setting] != campaign->rules->settings[setting]) != changed)
      continue;
    if ((setting == ORBAT_SETTING_YEAR || setting == ORBAT_SETTING_MONTH) &&
        campaign->settings[ORBAT_SETTING_YEAR] == 0)
      continue;
    if (table == NULL) {
      table = add_table (blocks, changed ? _ ("House Rules") : _ ("As Written"), _ ("Rule"));
      orbat_block_add_column (table, _ ("In force"), 1, TRUE);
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
    g_autofree char *name = g_strdup_printf (_ ("Week %d"), week->number);
    g_autofree char *date = orbat_date_describe (week->date);
    g_autofree char *details = orbat_join_details (date, week->scenario, NULL);
    const int limits[] = { week->points, week->order_dice };

    if (*details == '\0' && week->points == 0 && week->order_dice == 0)
      continue;
    if (table == NULL) {
      table = add_table (blocks, _ ("Schedule"), _ ("Week"));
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
add_missions (GPtrArray *blocks, const OrbatRuleSet *rules)
{
  OrbatBlock *table = add_table (blocks, _ ("Missions"), _ ("2D6"));

  orbat_block_add_column (table, _ ("Mission"), 1, FALSE);
  for (int total = ORBAT_FIRST_MISSION; total <= ORBAT_LAST_MISSION; total++) {
    const OrbatMission *mission = orbat_rule_set_get_mission (rules, total);

    orbat_block_add_printf (table, "", "%d", total);
    orbat_block_add_phrase (table, orbat_translate (mission->name),
                            orbat_translate (mission->objective));
  }
}

static void
add_rolls (GPtrArray *blocks, const OrbatRuleSet *rules, int survival_bonus)
{
  OrbatBlock *table = add_table (blocks, _ ("Casualties"), _ ("Roll"));
  const struct {
    const char *label;
    int need;
  } rolls[] = {
    { _ ("A knocked-out vehicle is recovered"), rules->vehicle_survival },
    { _ ("A new crew keeps its quality"), rules->crew_keeps_quality },
    { _ ("A recruit arrives"), rules->recruit_arrives },
    { _ ("A squad of mostly new men keeps its quality"), rules->recruits_keep_quality },
  };

  orbat_block_add_column (table, _ ("D6"), 1, TRUE);
  for (int quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
    orbat_block_add_phrase (table, _ ("A man survives"),
                            orbat_quality_get_name ((OrbatQuality) quality));
    orbat_block_add_printf (table, "", "%d+", rules->survival[quality]);
  }
  for (guint i = 0; i < G_N_ELEMENTS (rolls); i++) {
    orbat_block_add_phrase (table, rolls[i].label, "");
    orbat_block_add_printf (table, "", "%d+", rolls[i].need);
  }
  if (survival_bonus > 0)
    orbat_block_add_printf (orbat_blocks_add (blocks, ORBAT_BLOCK_PARAGRAPH, ""),
                            orbat_setting_get_title (ORBAT_SETTING_SURVIVAL_BONUS), "+%d",
                            survival_bonus);
}

static char *
name_kinds (guint kinds)
{
  GString *names = g_string_new (NULL);

  for (int kind = 0; kind < ORBAT_N_KINDS; kind++) {
    if (kinds & (1U << kind))
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                              orbat_kind_get_heading ((OrbatKind) kind));
  }
  return g_string_free (names, FALSE);
}

static void
add_deeds (GPtrArray *blocks, const OrbatRuleSet *rules)
{
  OrbatBlock *table = add_table (blocks, _ ("Earning XP"), _ ("Deed"));

  orbat_block_add_column (table, _ ("XP"), 1, TRUE);
  orbat_block_add_phrase (table, _ ("Surviving a battle"), "");
  orbat_block_add_printf (table, "", "%d", rules->survival_xp);
  for (guint i = 0; i < rules->deeds->len; i++) {
    const OrbatDeed *deed = rules->deeds->pdata[i];
    g_autofree char *kinds = name_kinds (deed->kinds);
    g_autofree char *cap = g_strdup_printf (_ ("At most %d in a battle"), deed->cap);
    g_autofree char *details = orbat_join_details (orbat_translate (deed->description), kinds,
                                                   deed->cap > 0 ? cap : "", NULL);

    orbat_block_add_phrase (table, orbat_translate (deed->name), details);
    orbat_block_add_printf (table, "", "%d", deed->xp);
  }
}

static void
add_prices (GPtrArray *blocks, const OrbatRuleSet *rules)
{
  OrbatBlock *table = add_table (blocks, _ ("Spending XP"), _ ("Purchase"));

  orbat_block_add_column (table, _ ("XP"), 1, TRUE);
  orbat_block_add_phrase (table, _ ("The next quality"), "");
  orbat_block_add_printf (table, "", "%d", rules->quality_xp);
  orbat_block_add_phrase (table, _ ("An officer’s next rank"), "");
  orbat_block_add_printf (table, "", "%d", rules->rank_xp);
  for (guint i = 0; i < rules->skill_xp->len; i++) {
    g_autofree char *name = g_strdup_printf (_ ("Skill number %u"), i + 1);

    orbat_block_add_phrase (table, name, "");
    orbat_block_add_printf (table, "", "%d", g_array_index (rules->skill_xp, int, i));
  }
}

static void
add_skills (GPtrArray *blocks, const OrbatRuleSet *rules, const OrbatSkillTable *skills)
{
  g_autofree char *kinds = name_kinds (skills->kinds);
  /* Translators: %s lists kinds of unit. */
  g_autofree char *heading = g_strdup_printf (_ ("Skills: %s"), kinds);
  OrbatBlock *table = add_table (blocks, heading, _ ("D6"));
  OrbatKind kind = (OrbatKind) g_bit_nth_lsf (skills->kinds, -1);

  orbat_block_add_column (table, _ ("Skill"), 1, FALSE);
  for (guint face = 0; face < G_N_ELEMENTS (skills->skills); face++) {
    const char *id = skills->skills[face];
    const char *effect = *id != '\0' ? orbat_rule_set_get_skill_effect (rules, id, kind) : NULL;

    orbat_block_add_printf (table, "", "%u", face + 1);
    if (effect != NULL)
      orbat_block_add_phrase (table, orbat_skill_get_name (rules, id), orbat_translate (effect));
    else
      orbat_block_add_phrase (table, "", _ ("Roll again"));
  }
}

/* The campaign's rulings, and each add-on that is played, folded away under its name. */
static void
append_topics (OrbatPage *self)
{
  g_autoptr (GPtrArray) topics = orbat_reference_new (self->campaign);

  orbat_html_append (self->html, "<h2>%s</h2>\n", _ ("Rulings and Add-ons"));
  for (guint i = 0; i < topics->len; i++) {
    const OrbatTopic *topic = topics->pdata[i];
    g_autoptr (OrbatSheet) sheet = NULL;

    if (topic->add_on == ORBAT_NO_ADD_ON ? !g_str_equal (topic->id, "campaign") : !topic->in_force)
      continue;
    sheet = orbat_sheet_new_articles (self->campaign, topic->title, topic->articles);
    orbat_html_append (self->html,
                       "<details class=\"briefing rules\"><summary class=\"panel party\">"
                       "<span class=\"name\"><b>%s</b> <small>%s</small></span></summary>\n",
                       topic->title, topic->summary);
    orbat_page_append_blocks (self, ((OrbatSection *) sheet->sections->pdata[0])->blocks, NULL,
                              NULL);
    g_string_append (self->html, "</details>\n");
  }
}

void
orbat_page_write_rules (OrbatPage *self)
{
  const OrbatCampaign *campaign = self->campaign;
  const OrbatRuleSet *rules = campaign->rules;
  g_autoptr (OrbatSheet) sheet = orbat_sheet_new (_ ("Rules"));
  GPtrArray *blocks =
    orbat_sheet_add_section (sheet, campaign, NULL, campaign->week, "", "")->blocks;

  add_settings (blocks, campaign, TRUE);
  add_schedule (blocks, campaign);
  add_missions (blocks, rules);
  add_rolls (blocks, rules, campaign->settings[ORBAT_SETTING_SURVIVAL_BONUS]);
  add_deeds (blocks, rules);
  add_prices (blocks, rules);
  for (guint i = 0; i < rules->tables->len; i++)
    add_skills (blocks, rules, rules->tables->pdata[i]);
  add_settings (blocks, campaign, FALSE);

  orbat_page_append_masthead (self, _ ("Rules in Force"), orbat_translate (rules->name));
  g_string_append (self->html, "<div class=\"manual\">\n");
  orbat_page_append_blocks (self, blocks, NULL, NULL);
  g_string_append (self->html, "</div>\n");
  append_topics (self);
}
