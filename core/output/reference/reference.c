/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/reference/reference.h"

#include <glib/gi18n-lib.h>

#include "core/lists/rule-set-reader.h"
#include "core/output/reference/reference-rule-set.h"
#include "core/rules/model/relevance.h"
#include "core/rules/table/add-ons.h"
#include "core/words/words.h"

static void
free_topic (gpointer data)
{
  g_ptr_array_unref (((OrbatTopic *) data)->articles);
  g_free (data);
}

static OrbatTopic *
add_topic (GPtrArray *topics, const char *id, const char *title, const char *summary)
{
  OrbatTopic *topic = g_new0 (OrbatTopic, 1);

  *topic = (OrbatTopic){ id, title, summary, ORBAT_NO_ADD_ON, TRUE, orbat_article_list_new () };
  g_ptr_array_add (topics, topic);
  return topic;
}

static void
add_add_ons (GPtrArray *topics, guint in_force)
{
  for (OrbatAddOn add_on = 0; add_on < ORBAT_N_ADD_ONS; add_on++) {
    OrbatSetting setting = orbat_add_on_get_setting (add_on);
    OrbatTopic *topic =
      add_topic (topics, orbat_add_on_to_id (add_on), orbat_setting_get_title (setting),
                 orbat_setting_get_help (setting));

    topic->add_on = add_on;
    topic->in_force = (in_force & (1U << add_on)) != 0;
  }
}

/* A ruling gives the standard answer, so one that the club has overturned must say so. */
static void
note_house_rule (OrbatArticle *article, const int *settings)
{
  int standard = orbat_setting_get_info (article->setting)->fallback;
  int value = settings ? settings[article->setting] : standard;
  const char *title = orbat_setting_get_title (article->setting);
  g_autofree char *name = orbat_setting_describe_value (article->setting, value);
  g_autofree char *text =
    value == standard ? g_strdup_printf (_ ("The house rule “%s” can change this."), title)
                      : g_strdup_printf (_ ("The house rule “%s” is set to “%s”."), title, name);

  orbat_article_add_clause (article, value == standard ? "" : _ ("Changed in this campaign"), text);
}

/* The reference's words leave a gap, such as {rp}, for a figure that a club can change. */
static void
fill_gap (OrbatArticle *article, const char *gap, int figure)
{
  g_autofree char *digits = g_strdup_printf ("%d", figure);

  for (guint i = 0; i < article->clauses->len; i++) {
    OrbatClause *clause = article->clauses->pdata[i];
    GString *text = g_string_new (clause->text);

    g_string_replace (text, gap, digits, 0);
    g_free (clause->text);
    clause->text = g_string_free (text, FALSE);
  }
}

static void
finish_topic (OrbatTopic *topic, const OrbatRuleSet *rules, const int *settings)
{
  orbat_article_list_read (topic->articles, topic->id, settings);
  for (guint i = 0; i < topic->articles->len; i++) {
    OrbatArticle *article = topic->articles->pdata[i];

    article->topic = topic->title;
    fill_gap (article, "{rp}", rules->requisition_rp);
    fill_gap (article, "{supply}",
              (settings ? settings : rules->settings)[ORBAT_SETTING_SUPPLY_STEP]);
    if (article->setting >= 0)
      note_house_rule (article, settings);
  }
}

gboolean
orbat_reference_has_setting (const int *settings, OrbatSetting setting)
{
  if (setting >= ORBAT_SETTING_MISSIONS && setting <= ORBAT_SETTING_REQUISITIONS)
    return orbat_settings_use (settings, setting);
  return orbat_setting_matters (settings, setting);
}

GPtrArray *
orbat_reference_new (const OrbatCampaign *campaign)
{
  g_autoptr (OrbatRuleSet) rules = campaign
                                     ? orbat_rule_set_ref (campaign->rules)
                                     : orbat_rule_set_read (orbat_rule_set_get_built_in (), NULL);
  const int *settings = campaign ? campaign->settings : rules->settings;
  guint in_force = campaign ? orbat_campaign_get_add_ons_in_force (campaign) : 0;
  GPtrArray *topics = g_ptr_array_new_with_free_func (free_topic);
  OrbatTopic *topic;

  if (orbat_settings_use (settings, ORBAT_SETTING_MISSIONS)) {
    topic = add_topic (topics, "missions", _ ("Missions"),
                       _ ("Each player rolls two dice for one before a battle."));
    orbat_articles_add_missions (topic->articles, rules);
  }
  if (orbat_settings_use (settings, ORBAT_SETTING_EXPERIENCE)) {
    topic = add_topic (topics, "skills", _ ("Skills and Experience"),
                       _ ("What earns XP, and what it buys."));
    orbat_articles_add_skills (topic->articles, rules);
  }
  topic =
    add_topic (topics, "campaign", _ ("The Campaign"),
               orbat_settings_use (settings, ORBAT_SETTING_REQUISITIONS)
                 ? _ ("Forces, battles and requisitions, with a ruling on each open question.")
                 : _ ("Forces and battles, with a ruling on each open question."));
  if (orbat_settings_use (settings, ORBAT_SETTING_CASUALTIES))
    orbat_articles_add_figures (topic->articles, rules, settings);
  topic =
    add_topic (topics, "house-rules", _ ("House Rules"), _ ("What the organiser can change."));
  orbat_articles_add_settings (topic->articles, settings, campaign ? in_force : ORBAT_ALL_ADD_ONS);
  add_topic (topics, "special-rules", _ ("Common Special Rules"),
             _ ("Reminders from the second edition. Your rulebook has the last word."));
  add_add_ons (topics, in_force);

  for (guint i = 0; i < topics->len; i++)
    finish_topic (topics->pdata[i], rules, campaign ? settings : NULL);
  return topics;
}

const OrbatTopic *
orbat_reference_find (GPtrArray *topics, const char *id)
{
  for (guint i = 0; i < topics->len; i++)
    if (g_str_equal (((const OrbatTopic *) topics->pdata[i])->id, id))
      return topics->pdata[i];
  return NULL;
}

const char *
orbat_article_kind_get_name (OrbatArticleKind kind)
{
  static const char *const names[] = {
    [ORBAT_ARTICLE_RULE] = N_ ("Rule"),          [ORBAT_ARTICLE_SPECIAL] = N_ ("Special rule"),
    [ORBAT_ARTICLE_VARIANT] = N_ ("Variant"),    [ORBAT_ARTICLE_RULING] = N_ ("Ruling"),
    [ORBAT_ARTICLE_MISSION] = N_ ("Mission"),    [ORBAT_ARTICLE_SKILL] = N_ ("Skill"),
    [ORBAT_ARTICLE_SETTING] = N_ ("House rule"),
  };

  return _ (names[kind]);
}

/* Searching */

typedef enum {
  MATCH_NAME,
  MATCH_QUESTION,
  MATCH_TEXT,
  MATCH_NONE
} Match;

GStrv
orbat_reference_dup_terms (const char *words)
{
  g_autofree char *valid = g_utf8_make_valid (words, -1);
  GStrv terms = g_str_tokenize_and_fold (valid, NULL, NULL);

  /* So that "gliders" finds "glider". A shorter start of a word loses no match. */
  for (GStrv term = terms; *term; term++)
    if (strlen (*term) > 3 && g_str_has_suffix (*term, "s") && !g_str_has_suffix (*term, "ss"))
      (*term)[strlen (*term) - 1] = '\0';
  return terms;
}

static char *
dup_all_text (const OrbatArticle *article)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s %s %s", article->title, article->topic,
                   orbat_article_kind_get_name (article->kind));
  for (guint i = 0; i < article->clauses->len; i++) {
    const OrbatClause *clause = article->clauses->pdata[i];

    g_string_append_printf (text, " %s %s", clause->label, clause->text);
  }
  for (guint i = 0; i < article->chart->len; i++)
    for (GStrv cell = ((OrbatChartRow *) article->chart->pdata[i])->cells; *cell; cell++)
      g_string_append_printf (text, " %s", *cell);
  return g_string_free (text, FALSE);
}

static Match
match (const OrbatArticle *article, const char *terms)
{
  g_autofree char *text = NULL;

  if (g_str_match_string (terms, article->title, TRUE))
    return article->kind == ORBAT_ARTICLE_RULING || article->kind == ORBAT_ARTICLE_SETTING
             ? MATCH_QUESTION
             : MATCH_NAME;
  text = dup_all_text (article);
  return g_str_match_string (terms, text, TRUE) ? MATCH_TEXT : MATCH_NONE;
}

GPtrArray *
orbat_reference_search (GPtrArray *topics, const char *words)
{
  g_auto (GStrv) list = orbat_reference_dup_terms (words);
  g_autofree char *terms = g_strjoinv (" ", list);
  GPtrArray *found = g_ptr_array_new ();
  int ends[MATCH_NONE] = { 0 };

  for (guint i = 0; *terms && i < topics->len; i++) {
    GPtrArray *articles = ((OrbatTopic *) topics->pdata[i])->articles;

    for (guint j = 0; j < articles->len; j++) {
      Match grade = match (articles->pdata[j], terms);

      if (grade != MATCH_NONE)
        g_ptr_array_insert (found, ends[grade], articles->pdata[j]);
      for (; grade < MATCH_NONE; grade++)
        ends[grade]++;
    }
  }
  return found;
}
