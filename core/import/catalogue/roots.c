/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/catalogue/roots.h"

#include "core/import/catalogue/words.h"

static void
root_free (gpointer data)
{
  CatRoot *self = data;

  g_free (self->name);
  g_string_free (self->categories, TRUE);
  g_ptr_array_unref (self->links);
  g_free (self);
}

static void
add_categories (CatRoot *self, const CatBook *book, const xmlNode *node)
{
  CAT_FOREACH (link, node, "categoryLinks") {
    const char *name = cat_get (cat_book_find (book, cat_get (link, "targetId")), "name");

    /* These name a platoon's slots, not a sort of unit. */
    if (strchr (name, '_') == NULL && !g_str_has_suffix (name, "Platoon") &&
        self->categories->len < ORBAT_MAX_NOTE)
      g_string_append_printf (self->categories, "%s;", name);
  }
}

static int
count_additions (xmlNode *link)
{
  int count = 0;

  CAT_FOREACH (child, link, "selectionEntries")
    count++;
  CAT_FOREACH (child, link, "entryLinks")
    count++;
  CAT_FOREACH (cost, link, "costs")
    count += cat_get_number (cost, "value") != 0;
  return count;
}

static void
add_roots (GPtrArray *roots, GHashTable *by_id, const CatBook *book, xmlDoc *document,
           gboolean imported)
{
  static const char *const lists[] = { "selectionEntries", "entryLinks" };

  for (guint i = 0; document != NULL && i < G_N_ELEMENTS (lists); i++) {
    CAT_FOREACH (node, xmlDocGetRootElement (document), lists[i]) {
      const char *id = cat_get (node, orbat_xml_is (node, "entryLink") ? "targetId" : "id");
      xmlNode *target = orbat_xml_is (node, "entryLink") ? cat_book_find (book, id) : NULL;
      CatRoot *root = target != NULL ? g_hash_table_lookup (by_id, id) : NULL;

      if (roots->len > CAT_MAX_UNITS)
        return;
      if (imported && cat_is (node, "import", "false"))
        continue;
      if (root == NULL) {
        root = g_new (CatRoot, 1);
        *root = (CatRoot){ id, node, cat_tidy (cat_get (target != NULL ? target : node, "name")),
                           g_string_new (NULL), g_ptr_array_new () };
        g_ptr_array_add (roots, root);
        g_hash_table_insert (by_id, (char *) id, root);
        add_categories (root, book, target);
      } else if (count_additions (node) < count_additions (root->node)) {
        root->node = node;
      }
      g_ptr_array_add (root->links, node);
      add_categories (root, book, node);
    }
  }
}

/* A link either offers the other catalogue's units, or only lets this one's entries name them. */
static void
collect_imports (const CatBook *book, xmlDoc *document, GPtrArray *imports)
{
  CAT_FOREACH (node, xmlDocGetRootElement (document), "catalogueLinks") {
    const CatLink *link = cat_book_find_link (book, cat_get (node, "targetId"));

    if (link == NULL || link->document == NULL || !cat_is (node, "importRootEntries", "true") ||
        g_ptr_array_find (imports, link->document, NULL))
      continue;
    g_ptr_array_add (imports, link->document);
    collect_imports (book, link->document, imports);
  }
}

GPtrArray *
cat_list_roots (const CatBook *book)
{
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) imports = g_ptr_array_new ();
  GPtrArray *roots = g_ptr_array_new_with_free_func (root_free);

  collect_imports (book, book->catalogue, imports);
  add_roots (roots, by_id, book, book->catalogue, FALSE);
  for (guint i = 0; i < imports->len; i++)
    add_roots (roots, by_id, book, imports->pdata[i], TRUE);
  add_roots (roots, by_id, book, book->system, FALSE);
  return roots;
}
