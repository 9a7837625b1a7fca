/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/catalogue/book.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/import/catalogue/catalogue.h"
#include "core/import/catalogue/files.h"
#include "core/import/catalogue/words.h"

#define MAX_STEPS 50000000
#define MAX_LINKS 16

const char *
cat_get (const xmlNode *node, const char *name)
{
  const xmlNode *text = node != NULL && name == NULL ? node->children : NULL;

  for (xmlAttr *attribute = node != NULL && name != NULL ? node->properties : NULL;
       attribute != NULL && text == NULL; attribute = attribute->next)
    if (*attribute->name == *name && g_str_equal ((const char *) attribute->name, name))
      text = attribute->children;
  return text != NULL && text->content != NULL ? (const char *) text->content : "";
}

gboolean
cat_is (const xmlNode *node, const char *name, const char *value)
{
  return g_str_equal (cat_get (node, name), value);
}

double
cat_get_number (const xmlNode *node, const char *name)
{
  return g_ascii_strtod (cat_get (node, name), NULL);
}

gboolean
orbat_catalogue_detect (GBytes *bytes)
{
  return orbat_xml_has_root (bytes, "(catalogue|gameSystem)");
}

static void
link_free (gpointer data)
{
  CatLink *self = data;

  g_clear_pointer (&self->document, xmlFreeDoc);
  g_clear_error (&self->error);
  g_free (self);
}

const CatLink *
cat_book_find_link (const CatBook *self, const char *id)
{
  for (guint i = 0; i < self->links->len; i++)
    if (cat_is (((CatLink *) self->links->pdata[i])->node, "targetId", id))
      return self->links->pdata[i];
  return NULL;
}

/* Each catalogue is loaded once, so a circle of links ends. */
static gboolean
follow_links (CatBook *self, const CatFolder *folder, xmlDoc *document, GError **error)
{
  CAT_FOREACH (node, xmlDocGetRootElement (document), "catalogueLinks") {
    const char *id = cat_get (node, "targetId");
    CatLink *link;

    if (cat_is (xmlDocGetRootElement (self->catalogue), "id", id) ||
        cat_book_find_link (self, id) != NULL)
      continue;
    if (self->links->len >= MAX_LINKS)
      return orbat_fail (error, ORBAT_ERROR_INVALID,
                         _ ("The catalogue links to too many others: the limit is %d."), MAX_LINKS);

    link = g_new0 (CatLink, 1);
    g_ptr_array_add (self->links, link);
    link->node = node;
    link->document = cat_folder_find_catalogue (folder, id, &link->error);
    if (g_cancellable_set_error_if_cancelled (folder->cancellable, error) ||
        (link->document != NULL && !follow_links (self, folder, link->document, error)))
      return FALSE;
  }
  return TRUE;
}

static void
index_node (CatBook *self, xmlNode *node)
{
  const char *id = cat_get (node, "id");

  if (orbat_xml_is (node, "modifiers") || orbat_xml_is (node, "constraints") ||
      orbat_xml_is (node, "costs") || orbat_xml_is (node, "characteristics"))
    return;

  if (*id != '\0' && !g_hash_table_contains (self->ids, id))
    g_hash_table_insert (self->ids, (char *) id, node);
  if (orbat_xml_is (node, "profile") && cat_find_word (cat_get (node, "typeName"), "weapon*"))
    g_ptr_array_add (self->weapons, node);
  else if (orbat_xml_is (node, "entryLink"))
    g_hash_table_add (self->targets, (char *) cat_get (node, "targetId"));
  else if (self->force == NULL && orbat_xml_is (node, "forceEntry"))
    self->force = id;
  else if (self->points == NULL && orbat_xml_is (node, "costType") &&
           cat_find_word (cat_get (node, "name"), "pts|point|points"))
    self->points = id;

  for (xmlNode *child = orbat_xml_first (node, NULL); child; child = orbat_xml_next (child, NULL))
    index_node (self, child);
}

CatBook *
cat_book_open (const char *path, OrbatEncoding *encoding, GCancellable *cancellable, GError **error)
{
  g_autoptr (CatBook) self = g_new0 (CatBook, 1);
  g_autofree char *directory = g_path_get_dirname (path);
  CatFolder folder = { directory, encoding, cancellable };
  xmlNode *root;

  self->ids = g_hash_table_new (g_str_hash, g_str_equal);
  self->chosen = g_hash_table_new (g_str_hash, g_str_equal);
  self->targets = g_hash_table_new (g_str_hash, g_str_equal);
  self->links = g_ptr_array_new_with_free_func (link_free);
  self->weapons = g_ptr_array_new ();
  self->steps = MAX_STEPS;
  self->catalogue = cat_load (path, encoding, error);
  if (self->catalogue == NULL)
    return NULL;

  root = xmlDocGetRootElement (self->catalogue);
  if (!orbat_xml_is (root, "catalogue") && !orbat_xml_is (root, "gameSystem")) {
    orbat_fail (error, ORBAT_ERROR_INVALID, _ ("This is not a BattleScribe catalogue."));
    return NULL;
  }
  if (orbat_xml_is (root, "catalogue")) {
    self->system = cat_folder_find_system (&folder, cat_get (root, "gameSystemId"), error);
    if (self->system == NULL || !follow_links (self, &folder, self->catalogue, error))
      return NULL;
  }

  if (self->system != NULL)
    index_node (self, xmlDocGetRootElement (self->system));
  index_node (self, root);
  for (guint i = 0; i < self->links->len; i++) {
    const CatLink *link = self->links->pdata[i];

    if (link->document != NULL)
      index_node (self, xmlDocGetRootElement (link->document));
  }
  if (self->points == NULL) {
    orbat_fail (error, ORBAT_ERROR_INVALID, _ ("This game system has no cost called points."));
    return NULL;
  }
  return g_steal_pointer (&self);
}

void
cat_book_free (CatBook *self)
{
  g_hash_table_unref (self->ids);
  g_hash_table_unref (self->chosen);
  g_hash_table_unref (self->targets);
  g_ptr_array_unref (self->links);
  g_ptr_array_unref (self->weapons);
  g_clear_pointer (&self->catalogue, xmlFreeDoc);
  g_clear_pointer (&self->system, xmlFreeDoc);
  g_free (self);
}

xmlNode *
cat_book_find (const CatBook *self, const char *id)
{
  return g_hash_table_lookup (self->ids, id);
}

gboolean
cat_book_spend (CatBook *self, int steps)
{
  self->steps -= steps;
  return self->steps > 0;
}
