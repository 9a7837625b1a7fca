/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/army-list.h"

#include "core/base/xml.h"
#include "core/rules/model/settings.h"

/* Each of these leaves out what the reader would assume. */

static xmlNode *
add (xmlNode *parent, const char *name)
{
  return xmlNewChild (parent, NULL, BAD_CAST name, NULL);
}

static void
set_text (xmlNode *node, const char *attribute, const char *text)
{
  if (*text != '\0')
    xmlNewProp (node, BAD_CAST attribute, BAD_CAST text);
}

static void
set_number (xmlNode *node, const char *attribute, int value, int assumed)
{
  g_autofree char *text = g_strdup_printf ("%d", value);

  if (value != assumed)
    set_text (node, attribute, text);
}

static void
set_flag (xmlNode *node, const char *attribute, gboolean value)
{
  set_text (node, attribute, value ? "true" : "");
}

static void
set_words (xmlNode *node, const char *attribute, GPtrArray *words)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < words->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "", (const char *) words->pdata[i]);
  set_text (node, attribute, text->str);
}

static void
set_prices (xmlNode *node, const int *prices)
{
  for (OrbatQuality quality = 0; quality < ORBAT_N_QUALITIES; quality++)
    set_number (node, orbat_quality_to_id (quality), prices[quality], ORBAT_NO_PRICE);
}

static void
set_figure (xmlNode *node, const char *attribute, const char *figure, const char *assumed)
{
  if (!g_str_equal (figure, assumed))
    xmlNewProp (node, BAD_CAST attribute, BAD_CAST figure);
}

static void
set_figures (xmlNode *node, const OrbatWeapon *weapon, const OrbatWeapon *charted)
{
  set_figure (node, "range", weapon->range, charted ? charted->range : "");
  set_figure (node, "shots", weapon->shots, charted ? charted->shots : "");
  set_figure (node, "penetration", weapon->penetration, charted ? charted->penetration : "");
  set_figure (node, "notes", weapon->notes, charted ? charted->notes : "");
}

static void
set_weapon (const OrbatArmyList *self, xmlNode *node, const OrbatWeapon *weapon)
{
  set_text (node, "weapon", weapon->name);
  set_number (node, "count", weapon->count, 0);
  set_figures (node, weapon, orbat_army_list_find_weapon (self, weapon->name));
}

static void
add_options (const OrbatArmyList *self, xmlNode *parent, GPtrArray *options)
{
  for (guint i = 0; i < options->len; i++) {
    const OrbatOption *option = options->pdata[i];
    gboolean group = option->options->len > 0;
    xmlNode *node = add (parent, group ? "group" : "option");

    set_text (node, "id", option->id);
    set_text (node, "name", option->name);
    set_number (node, "points", option->points, group ? 0 : G_MININT);
    set_number (node, "min", option->min, 0);
    set_number (node, "max", option->max, 0);
    set_number (node, "min-men", option->min_men, 0);
    set_flag (node, "each", option->each);
    set_flag (node, "loader", option->loader);
    set_flag (node, "estimate", option->estimate);
    if (option->weapon != NULL)
      set_weapon (self, node, option->weapon);
    set_text (node, "replaces", option->replaces);
    set_text (node, "no-more-than", option->no_more_than);
    set_words (node, "requires", option->requires);
    set_words (node, "excludes", option->excludes);
    add_options (self, node, option->options);
  }
}

static void
add_entry (const OrbatArmyList *self, xmlNode *root, const OrbatProfile *profile)
{
  xmlNode *entry = add (root, "entry");

  set_text (entry, "type", profile->type);
  set_text (entry, "kind", orbat_kind_to_id (profile->kind));
  set_number (entry, "men", profile->men, 1);
  set_number (entry, "max-men", profile->max_men, profile->men);
  set_number (entry, "damage", profile->damage, 0);
  set_words (entry, "traits", profile->traits);
  set_flag (entry, "estimate", profile->estimate);

  for (guint i = 0; i < profile->ranks->len; i++) {
    const OrbatRank *rank = profile->ranks->pdata[i];
    xmlNode *node = add (entry, *rank->name != '\0' ? "rank" : "price");

    set_text (node, "name", rank->name);
    set_prices (node, rank->price);
  }
  if (orbat_profile_prices_men (profile))
    set_prices (add (entry, "man-price"), profile->man_price);
  for (guint i = 0; i < profile->rules->len; i++)
    xmlNewTextChild (entry, NULL, BAD_CAST "rule", profile->rules->pdata[i]);
  for (guint i = 0; i < profile->weapons->len; i++)
    set_weapon (self, add (entry, "carries"), profile->weapons->pdata[i]);
  add_options (self, entry, profile->options);
}

static void
set_editions (xmlNode *root, guint editions)
{
  const char *const *ids = orbat_setting_get_info (ORBAT_SETTING_EDITION)->choices;
  g_autoptr (GPtrArray) words = g_ptr_array_new ();

  for (guint i = 0; ids[i] != NULL; i++)
    if (editions & (1U << i))
      g_ptr_array_add (words, (gpointer) ids[i]);
  set_words (root, "editions", words);
}

GBytes *
orbat_army_list_write (const OrbatArmyList *self)
{
  g_autoptr (xmlDoc) document = xmlNewDoc (BAD_CAST "1.0");
  xmlNode *root = xmlNewDocNode (document, NULL, BAD_CAST "army-list", NULL);
  xmlNode *chart = add (root, "weapons");
  xmlChar *text;
  int length;

  xmlDocSetRootElement (document, root);
  set_text (root, "id", self->id);
  set_text (root, "name", self->name);
  set_text (root, "nation", self->nation);
  set_editions (root, self->editions);

  for (guint i = 0; i < self->weapons->len; i++) {
    const OrbatWeapon *weapon = self->weapons->pdata[i];
    xmlNode *node = add (chart, "weapon");

    set_text (node, "name", weapon->name);
    set_figures (node, weapon, NULL);
  }
  for (guint i = 0; i < self->entries->len; i++)
    add_entry (self, root, self->entries->pdata[i]);

  xmlDocDumpFormatMemoryEnc (document, &text, &length, "UTF-8", TRUE);
  return g_bytes_new_with_free_func (text, length, xmlFree, text);
}
