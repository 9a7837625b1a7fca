/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/phone.h"

#include <libxml/HTMLparser.h>

#include "core/output/site/report-form.h"
#include "tests/support/story.h"

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

typedef struct {
  GHashTable *answers;
  GHashTable *unused;
  GString *digits;
  int last_value;
} Filling;

static const char *
get (xmlNode *node, const char *name)
{
  xmlAttr *attribute = xmlHasProp (node, (const xmlChar *) name);

  if (attribute == NULL)
    return NULL;
  return attribute->children != NULL ? (const char *) attribute->children->content : "";
}

static int
to_number (const char *text)
{
  return text != NULL ? (int) g_ascii_strtoll (text, NULL, 10) : 0;
}

static void
write_number (GString *digits, int number)
{
  for (; number >= 16; number /= 16)
    g_string_append_c (digits, alphabet[16 + number % 16]);
  g_string_append_c (digits, alphabet[number]);
}

static void
fill_field (Filling *self, xmlNode *field)
{
  const char *name = get (field, "name");
  const char *type = get (field, "type");
  const char *answer = name != NULL ? g_hash_table_lookup (self->answers, name) : NULL;
  int value = to_number (get (field, "value"));

  if (name != NULL)
    g_hash_table_remove (self->unused, name);
  if (type == NULL || g_str_equal (type, "number") || g_str_equal (type, "date"))
    value = to_number (answer);
  else if (g_str_equal (type, "radio"))
    value *= to_number (answer) == value;
  else if (g_str_equal (type, "checkbox"))
    value *= answer != NULL ? to_number (answer) : get (field, "checked") != NULL;

  self->last_value = value;
  if (value > 0) {
    write_number (self->digits, to_number (get (field, "data-tag")));
    write_number (self->digits, value);
  }
}

static void
fill (Filling *self, xmlNode *first)
{
  int author = to_number (g_hash_table_lookup (self->answers, "author"));

  for (xmlNode *node = first; node != NULL; node = node->next) {
    int force = to_number (get (node, "data-force"));

    if ((force != 0 && author != 0 && force != author) ||
        (get (node, "data-needs") != NULL && self->last_value == 0))
      continue;
    if (xmlStrEqual (node->name, (const xmlChar *) "input") ||
        xmlStrEqual (node->name, (const xmlChar *) "select"))
      fill_field (self, node);
    else if (node->type == XML_ELEMENT_NODE)
      fill (self, node->children);
  }
}

char *
phone_seal (const char *digits)
{
  GString *code = g_string_new (digits);
  guint32 hash = 2166136261U;

  for (const char *c = digits; *c != '\0'; c++)
    hash = (hash ^ (guchar) *c) * 16777619U;
  for (int i = 0; i < 6; i++, hash /= 32)
    g_string_append_c (code, alphabet[hash % 32]);
  for (gssize at = 8; at < (gssize) code->len; at += 9)
    g_string_insert_c (code, at, ' ');
  g_string_prepend (code, "Report of a battle\nORBAT-R1 ");
  g_string_append (code, " OVER");
  return g_string_free (code, FALSE);
}

static void
tick_unmustered (GHashTable *answers, const OrbatCampaign *campaign, const OrbatBattle *battle)
{
  for (guint i = 0; i < battle->parties->len; i++) {
    const OrbatParty *party = battle->parties->pdata[i];
    GPtrArray *units = orbat_campaign_get_force (campaign, party->force)->units;

    for (guint j = 0; party->muster->len == 0 && j < units->len; j++) {
      g_autofree char *name =
        g_strdup_printf ("fought-%d", ((const OrbatUnit *) units->pdata[j])->id);

      if (!g_hash_table_contains (answers, name))
        g_hash_table_insert (answers, g_steal_pointer (&name), g_strdup ("1"));
    }
  }
}

char *
phone_report (const OrbatCampaign *campaign, int battle, const char *format, ...)
{
  g_autoptr (GString) html = g_string_new (NULL);
  g_autoptr (GString) digits = g_string_new (NULL);
  g_autoptr (GHashTable) answers = NULL;
  g_autoptr (GHashTable) unused = NULL;
  g_autofree char *text = NULL;
  htmlDocPtr page;

  FORMAT (text, format);
  answers = g_uri_parse_params (text, -1, " ", G_URI_PARAMS_NONE, NULL);
  unused = g_uri_parse_params (text, -1, " ", G_URI_PARAMS_NONE, NULL);
  tick_unmustered (answers, campaign, orbat_campaign_get_battle (campaign, battle));
  orbat_report_form_append_html (html, campaign, battle);
  page = htmlReadMemory (html->str, (int) html->len, NULL, "UTF-8", HTML_PARSE_NONET);
  fill (&(Filling){ answers, unused, digits }, xmlDocGetRootElement (page));
  xmlFreeDoc (page);

  g_assert_cmpuint (g_hash_table_size (unused), ==, 0);
  return phone_seal (digits->str);
}
