/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/reference/reference-rule-set.h"

#include <glib/gi18n-lib.h>

#include "core/output/reference/reference.h"
#include "core/rules/model/nations.h"
#include "core/rules/table/add-ons.h"
#include "core/words/words.h"

#define ROW(article, ...)                                                                          \
  orbat_article_add_row (article, (const char *const[]){ __VA_ARGS__, NULL })

static void
take_clause (OrbatArticle *article, const char *label, char *text)
{
  orbat_article_add_clause (article, label, text);
  g_free (text);
}

static char *
describe_kinds (guint kinds)
{
  GString *names = g_string_new (NULL);

  for (OrbatKind kind = 0; kind < ORBAT_N_KINDS; kind++)
    if (kinds & (1U << kind))
      orbat_names_add (names, orbat_kind_get_heading (kind));
  return g_string_free (names, FALSE);
}

void
orbat_articles_add_missions (GPtrArray *articles, const OrbatRuleSet *rules)
{
  for (int total = ORBAT_FIRST_MISSION; total <= ORBAT_LAST_MISSION; total++) {
    const OrbatMission *mission = orbat_rule_set_get_mission (rules, total);
    g_autofree char *title = g_strdup_printf ("%d · %s", total, orbat_translate (mission->name));

    orbat_article_add_clause (orbat_article_list_add (articles, ORBAT_ARTICLE_MISSION, title), "",
                              orbat_translate (mission->objective));
  }
}

static char *
describe_reward (const OrbatDeed *deed)
{
  if (deed->cap == 1)
    /* Translators: XP that a deed earns, once in a battle. */
    return g_strdup_printf (_ ("%d, once"), deed->xp);
  if (deed->cap > 1)
    /* Translators: XP that a deed earns each time, and in all. */
    return g_strdup_printf (_ ("%d each, up to %d"), deed->xp, deed->xp * deed->cap);
  return g_strdup_printf ("%d", deed->xp);
}

static void
add_earning (GPtrArray *articles, const OrbatRuleSet *rules)
{
  OrbatArticle *article = orbat_article_list_add (articles, ORBAT_ARTICLE_RULE, _ ("Earning XP"));

  take_clause (
    article, "",
    g_strdup_printf (_ ("A unit earns %d XP for surviving a battle, and more for each deed."),
                     rules->survival_xp));
  ROW (article, _ ("Deed"), _ ("Who"), _ ("XP"));
  for (guint i = 0; i < rules->deeds->len; i++) {
    const OrbatDeed *deed = rules->deeds->pdata[i];
    g_autofree char *kinds = describe_kinds (deed->kinds);
    g_autofree char *xp = describe_reward (deed);

    ROW (article, orbat_translate (*deed->description ? deed->description : deed->name), kinds, xp);
  }
}

static void
add_spending (GPtrArray *articles, const OrbatRuleSet *rules)
{
  OrbatArticle *article = orbat_article_list_add (articles, ORBAT_ARTICLE_RULE, _ ("Spending XP"));
  g_autoptr (GString) prices = g_string_new (NULL);

  for (guint i = 0; i < rules->skill_xp->len; i++)
    g_string_append_printf (prices, "%s%d", i > 0 ? ", " : "",
                            g_array_index (rules->skill_xp, int, i));
  take_clause (article, _ ("Quality"),
               g_strdup_printf (_ ("%d XP for each step up."), rules->quality_xp));
  take_clause (article, _ ("Rank"),
               g_strdup_printf (_ ("%d XP for an officer’s next rank."), rules->rank_xp));
  /* Translators: %s is a list of numbers, such as "5, 10, 15". */
  take_clause (
    article, _ ("Skills"),
    g_strdup_printf (_ ("One for each of these prices in XP, in turn: %s."), prices->str));
}

/* One clause for each table that has the skill. */
static void
add_rolls (OrbatArticle *article, const OrbatSkill *skill, const OrbatRuleSet *rules)
{
  for (guint i = 0; i < rules->tables->len; i++) {
    const OrbatSkillTable *table = rules->tables->pdata[i];
    g_autofree char *kinds = describe_kinds (table->kinds & (skill->kinds ? skill->kinds : ~0U));

    for (int face = 0; *kinds && face < 6; face++) {
      /* Translators: when the die shows this number. */
      g_autofree char *roll = g_strdup_printf (_ ("On a %d"), face + 1);

      if (!g_str_equal (table->skills[face], skill->id))
        continue;
      orbat_article_add_clause (article, roll, kinds);
      if (*table->effects[face])
        orbat_article_add_clause (article, _ ("For these instead"),
                                  orbat_translate (table->effects[face]));
    }
  }
}

static char *
describe_trait (const char *trait)
{
  if (g_str_equal (trait, "pintle"))
    return g_strdup (_ ("A vehicle that can take a pintle mount, bought or not."));
  if (g_str_equal (trait, "penetrating"))
    return g_strdup (_ ("A vehicle that has a weapon with a penetration value."));
  if (g_str_equal (trait, "two-weapons"))
    return g_strdup (_ ("A vehicle that can take two weapons, bought or not."));
  return g_strdup_printf (_ ("A unit with the trait “%s”."), trait);
}

static void
add_skill (GPtrArray *articles, const OrbatSkill *skill, const OrbatRuleSet *rules)
{
  OrbatArticle *article =
    orbat_article_list_add (articles, ORBAT_ARTICLE_SKILL, orbat_translate (skill->name));
  g_autoptr (GString) nations = g_string_new (NULL);

  orbat_article_add_clause (article, "", orbat_translate (skill->effect));
  add_rolls (article, skill, rules);
  if (*skill->needs_trait)
    take_clause (article, _ ("Only for"), describe_trait (skill->needs_trait));
  if (skill->min_damage > 0)
    take_clause (article, _ ("Only for"),
                 g_strdup_printf (_ ("A damage value of %d+ or better."), skill->min_damage));

  for (guint i = 0; i < skill->not_nations->len; i++)
    if (i == 0 ||
        !orbat_same_nation (skill->not_nations->pdata[i], skill->not_nations->pdata[i - 1]))
      orbat_names_add (nations, orbat_translate (skill->not_nations->pdata[i]));
  if (nations->len > 0)
    orbat_article_add_clause (article, _ ("Not for"), nations->str);
}

void
orbat_articles_add_skills (GPtrArray *articles, const OrbatRuleSet *rules)
{
  add_earning (articles, rules);
  add_spending (articles, rules);
  for (guint i = 0; i < rules->skills->len; i++)
    add_skill (articles, rules->skills->pdata[i], rules);
}

static void
add_need (OrbatArticle *article, const char *roll, int need)
{
  g_autofree char *score = g_strdup_printf ("%d+", MAX (need, 1));

  ROW (article, roll, score);
}

void
orbat_articles_add_figures (GPtrArray *articles, const OrbatRuleSet *rules, const int *settings)
{
  OrbatArticle *article =
    orbat_article_list_add (articles, ORBAT_ARTICLE_RULE, _ ("Survival and Recruiting Rolls"));
  int bonus = settings[ORBAT_SETTING_SURVIVAL_BONUS];

  ROW (article, _ ("One die, to see whether"), _ ("Needs"));
  add_need (article, _ ("An inexperienced man survives"),
            rules->survival[ORBAT_INEXPERIENCED] - bonus);
  add_need (article, _ ("A regular survives"), rules->survival[ORBAT_REGULAR] - bonus);
  add_need (article, _ ("A veteran survives"), rules->survival[ORBAT_VETERAN] - bonus);
  add_need (article, _ ("A knocked-out vehicle is recovered"), rules->vehicle_survival - bonus);
  add_need (article, _ ("A vehicle’s new crew keeps its quality"), rules->crew_keeps_quality);
  add_need (article, _ ("A recruit fills a vacancy"), rules->recruit_arrives);
  add_need (article, _ ("A unit of mostly new men keeps its quality"),
            rules->recruits_keep_quality);
}

void
orbat_articles_add_settings (GPtrArray *articles, const int *settings, guint add_ons)
{
  for (OrbatSetting setting = 0; setting < ORBAT_N_SETTINGS; setting++) {
    OrbatAddOn add_on = orbat_setting_get_add_on (setting);
    OrbatArticle *article;

    /* Each add-on has a topic of its own, which says whether it is played. */
    if (orbat_setting_is_add_on (setting) || !orbat_reference_has_setting (settings, setting) ||
        (add_on != ORBAT_NO_ADD_ON && !(add_ons & (1U << add_on))))
      continue;
    article =
      orbat_article_list_add (articles, ORBAT_ARTICLE_SETTING, orbat_setting_get_title (setting));
    orbat_article_add_clause (article, "", orbat_setting_get_help (setting));
    take_clause (article, _ ("Set to"), orbat_setting_describe_value (setting, settings[setting]));
  }
}
