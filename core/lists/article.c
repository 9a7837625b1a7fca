/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/language.h"
#include "core/base/xml.h"
#include "core/lists/article.h"
#include "core/rules/model/battle.h"

static void
free_clause (gpointer data)
{
  OrbatClause *self = data;

  g_free (self->label);
  g_free (self->text);
  g_free (self);
}

static void
free_row (gpointer data)
{
  OrbatChartRow *self = data;

  g_strfreev (self->cells);
  g_strfreev (self->words);
  g_free (self);
}

static void
free_article (gpointer data)
{
  OrbatArticle *self = data;

  if (self->cue) {
    g_strfreev (self->cue->roles);
    g_strfreev (self->cue->words);
    g_free (self->cue);
  }
  g_free (self->title);
  g_ptr_array_unref (self->clauses);
  g_ptr_array_unref (self->chart);
  g_free (self);
}

GPtrArray *
orbat_article_list_new (void)
{
  return g_ptr_array_new_with_free_func (free_article);
}

OrbatArticle *
orbat_article_list_add (GPtrArray *list, OrbatArticleKind kind, const char *title)
{
  OrbatArticle *self = g_new0 (OrbatArticle, 1);

  self->kind = kind;
  self->topic = "";
  self->title = g_strdup (title);
  self->clauses = g_ptr_array_new_with_free_func (free_clause);
  self->chart = g_ptr_array_new_with_free_func (free_row);
  self->setting = -1;
  g_ptr_array_add (list, self);
  return self;
}

void
orbat_article_add_clause (OrbatArticle *self, const char *label, const char *text)
{
  OrbatClause *clause = g_new0 (OrbatClause, 1);

  clause->label = g_strdup (label);
  clause->text = g_strdup (text);
  g_ptr_array_add (self->clauses, clause);
}

OrbatChartRow *
orbat_article_add_row (OrbatArticle *self, const char *const *cells)
{
  OrbatChartRow *row = g_new0 (OrbatChartRow, 1);

  row->cells = g_strdupv ((GStrv) cells);
  row->words = g_new0 (char *, 1);
  g_ptr_array_add (self->chart, row);
  return row;
}

/* Reading the built-in file */

static char *
dup_translated (const xmlNode *node, const char *attribute)
{
  g_autofree char *text = orbat_xml_dup_text (node, attribute);

  return g_strdup (orbat_translate (text));
}

static GStrv
dup_phrases (const xmlNode *node)
{
  g_autofree char *text = orbat_xml_dup_text (node, "words");

  return g_strsplit (text, ", ", -1);
}

static int
read_setting (const xmlNode *node)
{
  g_autofree char *id = orbat_xml_dup_text (node, "setting");
  OrbatSetting setting = 0;

  if (!*id)
    return -1;
  if (!orbat_setting_from_id (id, &setting, NULL))
    g_error ("The built-in reference names an unknown setting, %s", id);
  return (int) setting;
}

/* Each word of "needs" is a switch that must not be off, or is SETTING=VALUE. */
static gboolean
applies (const xmlNode *node, const int *settings)
{
  g_auto (GStrv) needs = orbat_xml_dup_words (node, "needs");

  for (GStrv need = needs; need && *need; need++) {
    g_auto (GStrv) parts = g_strsplit (*need, "=", 2);
    g_autofree char *value = NULL;
    OrbatSetting setting = 0;

    if (!orbat_setting_from_id (parts[0], &setting, NULL))
      g_error ("The built-in reference names an unknown setting, %s", *need);
    value = orbat_setting_format (setting, settings ? settings[setting]
                                                    : orbat_setting_get_info (setting)->fallback);
    if (parts[1] ? !g_str_equal (value, parts[1]) : g_str_equal (value, "off"))
      return FALSE;
  }
  return TRUE;
}

/* Steps such as "4. XP" close up when some are left out. */
static void
number_steps (OrbatArticle *self)
{
  char next = '1';

  for (guint i = 0; i < self->clauses->len; i++) {
    char *label = ((OrbatClause *) self->clauses->pdata[i])->label;

    if (g_ascii_isdigit (label[0]) && label[1] == '.')
      label[0] = next++;
  }
}

static void
read_clause (OrbatArticle *self, const xmlNode *node, const int *settings)
{
  g_autofree char *wanted = orbat_xml_dup_text (node, "value");
  g_autofree char *label = dup_translated (node, "name");
  g_autofree char *text = dup_translated (node, NULL);
  int setting = read_setting (node);
  g_autofree char *value =
    settings && setting >= 0 ? orbat_setting_format (setting, settings[setting]) : NULL;

  if (!value || g_str_equal (value, wanted))
    orbat_article_add_clause (self, label, text);
}

static void
read_row (OrbatArticle *self, const xmlNode *node)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  OrbatChartRow *row;

  ORBAT_XML_FOREACH (cell, node, "c")
    g_ptr_array_add (cells, dup_translated (cell, NULL));
  row = orbat_article_add_row (self, (const char *const *) cells->pdata);
  g_strfreev (row->words);
  row->words = dup_phrases (node);
}

static OrbatCue *
read_cue (const xmlNode *node)
{
  g_autofree char *arrival = orbat_xml_dup_text (node, "arrives");
  OrbatCue *cue = g_new0 (OrbatCue, 1);

  orbat_arrival_from_id (arrival, &cue->arrival);
  cue->roles = orbat_xml_dup_words (node, "roles");
  cue->words = dup_phrases (node);
  return cue;
}

static OrbatArticleKind
read_kind (const xmlNode *node)
{
  if (orbat_xml_is (node, "special"))
    return ORBAT_ARTICLE_SPECIAL;
  if (orbat_xml_is (node, "variant"))
    return ORBAT_ARTICLE_VARIANT;
  return orbat_xml_is (node, "ruling") ? ORBAT_ARTICLE_RULING : ORBAT_ARTICLE_RULE;
}

static void
read_article (GPtrArray *list, const xmlNode *node, const int *settings)
{
  g_autofree char *title = dup_translated (node, "name");
  OrbatArticle *self = orbat_article_list_add (list, read_kind (node), title);
  const xmlNode *when = orbat_xml_first (node, "when");

  self->setting = read_setting (node);
  self->cue = when ? read_cue (when) : NULL;
  if (self->kind == ORBAT_ARTICLE_RULING) {
    g_autofree char *answer = dup_translated (node, NULL);

    orbat_article_add_clause (self, "", answer);
  }
  ORBAT_XML_FOREACH (clause, node, "p")
    if (applies (clause, settings))
      read_clause (self, clause, settings);
  number_steps (self);
  ORBAT_XML_FOREACH (row, orbat_xml_first (node, "chart"), "row")
    read_row (self, row);
}

static const xmlNode *
get_root (void)
{
  static xmlDoc *document;

  if (g_once_init_enter (&document)) {
    g_autoptr (GBytes) bytes =
      g_resources_lookup_data ("/org/orbat/Orbat/data/rules/reference.xml", 0, NULL);
    g_autoptr (GError) error = NULL;
    xmlDoc *loaded = orbat_xml_load (ORBAT_XML_REFERENCE, g_bytes_get_data (bytes, NULL), &error);

    if (!loaded)
      g_error ("The built-in reference is faulty: %s", error->message);
    g_once_init_leave (&document, loaded);
  }
  return xmlDocGetRootElement (document);
}

void
orbat_article_list_read (GPtrArray *list, const char *topic, const int *settings)
{
  ORBAT_XML_FOREACH (node, get_root (), "topic") {
    g_autofree char *id = orbat_xml_dup_text (node, "id");

    if (g_str_equal (id, topic))
      ORBAT_XML_FOREACH (child, node, NULL)
        if (applies (child, settings))
          read_article (list, child, settings);
  }
}
