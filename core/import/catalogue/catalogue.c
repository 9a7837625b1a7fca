/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/catalogue/catalogue.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/import/catalogue/list.h"
#include "core/import/catalogue/modifiers.h"
#include "core/import/catalogue/unit.h"
#include "core/import/catalogue/words.h"

#define MAX_UNITS 2000
#define SHARE_OF_PARSING 0.3

/* A unit is linked once for each slot that it can fill. */
typedef struct {
  xmlNode *node; /* The plainest of those links. */
  char *name;
  GString *categories; /* Those of every link. */
  GPtrArray *links;
} Root;

static void
root_free (gpointer data)
{
  Root *self = data;

  g_free (self->name);
  g_string_free (self->categories, TRUE);
  g_ptr_array_unref (self->links);
  g_free (self);
}

static void
add_categories (Root *self, const CatBook *book, const xmlNode *node)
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
add_roots (GPtrArray *roots, GHashTable *by_id, const CatBook *book, xmlDoc *document)
{
  static const char *const lists[] = { "selectionEntries", "entryLinks" };

  for (guint i = 0; document != NULL && i < G_N_ELEMENTS (lists); i++) {
    CAT_FOREACH (node, xmlDocGetRootElement (document), lists[i]) {
      const char *id = cat_get (node, orbat_xml_is (node, "entryLink") ? "targetId" : "id");
      xmlNode *target = orbat_xml_is (node, "entryLink") ? cat_book_find (book, id) : NULL;
      Root *root = target != NULL ? g_hash_table_lookup (by_id, id) : NULL;

      if (roots->len > MAX_UNITS)
        return;
      if (root == NULL) {
        root = g_new (Root, 1);
        *root = (Root){ node, cat_tidy (cat_get (target != NULL ? target : node, "name")),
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

/* What a list builder offers beside units: the theatre, the period, a box for odd points. */
static gboolean
is_setting (const Root *root)
{
  return cat_find_word (root->categories->str, "utility|configuration") ||
         cat_find_word (root->name,
                        "theatre selector|configuration|points adjuster|national chara*");
}

static void
choose_defaults (CatBook *book, const Root *root)
{
  g_autoptr (CatTree) tree = cat_tree_new (book, root->node, NULL);
  g_autoptr (CatBuild) build = NULL;

  if (tree == NULL || !cat_find_word (root->name, "theatre*|configuration|period"))
    return;
  build = cat_build_new (tree);
  for (guint i = 0; i < tree->entries->len; i++)
    if (build->counts[i] > 0)
      g_hash_table_add (book->chosen, (char *) ((CatEntry *) tree->entries->pdata[i])->id);
}

static gboolean
is_hidden_in (CatTree *tree)
{
  g_autoptr (CatBuild) build = cat_build_new (tree);

  return cat_is_hidden (build, tree->entries->pdata[0]);
}

/* Whether no link offers the unit in the default theatre. */
static gboolean
is_hidden (const Root *root, CatTree *tree)
{
  gboolean hidden = is_hidden_in (tree);

  for (guint i = 0; hidden && i < root->links->len; i++) {
    g_autoptr (CatTree) other = root->links->pdata[i] != root->node
                                  ? cat_tree_new (tree->book, root->links->pdata[i], NULL)
                                  : NULL;

    hidden = other == NULL || is_hidden_in (other);
  }
  return hidden;
}

static void
read_root (OrbatCatalogue *self, CatBook *book, const Root *root, GPtrArray *profiles,
           GString *hidden)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CatTree) tree = cat_tree_new (book, root->node, &error);
  guint before = profiles->len;

  if (tree == NULL) {
    cat_note (self->skipped, root->name, "%s", error->message);
    return;
  }
  cat_read_units (tree, root->categories->str, profiles, self);
  if (profiles->len > before && is_hidden (root, tree))
    g_string_append_printf (hidden, "%s%s", hidden->len > 0 ? "; " : "", root->name);
}

static void
warn_of_file (OrbatCatalogue *self, const CatBook *book)
{
  if (!cat_find_word (self->system, "bolt action|boltaction|bolt-action"))
    g_ptr_array_add (
      self->warnings,
      g_strdup_printf (_ ("This catalogue is for “%s”, which may not be Bolt Action."),
                       self->system));
  if (book->system == NULL)
    g_ptr_array_add (self->warnings,
                     g_strdup (_ ("This is a game system, with only the units that all nations "
                                  "share. A nation’s own are in its .cat or .catz file.")));
  CAT_FOREACH (link, xmlDocGetRootElement (book->catalogue), "catalogueLinks")
    cat_note (self->skipped, cat_get (link, "name"),
              _ ("It is another catalogue. Import that one by itself."));
}

static gboolean
read_book (OrbatCatalogue *self, CatBook *book, GCancellable *cancellable,
           OrbatCatalogueProgress progress, gpointer user_data, GError **error)
{
  g_autoptr (GPtrArray) roots = g_ptr_array_new_with_free_func (root_free);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) profiles =
    g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);
  g_autoptr (GString) hidden = g_string_new (NULL);

  add_roots (roots, by_id, book, book->catalogue);
  add_roots (roots, by_id, book, book->system);
  for (guint i = 0; i < roots->len; i++)
    if (is_setting (roots->pdata[i]))
      choose_defaults (book, roots->pdata[i]);

  for (guint i = 0; i < roots->len; i++) {
    if (progress != NULL)
      progress (SHARE_OF_PARSING + (1 - SHARE_OF_PARSING) * i / roots->len, user_data);
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return FALSE;
    if (!is_setting (roots->pdata[i]))
      read_root (self, book, roots->pdata[i], profiles, hidden);
    if (MAX (roots->len, profiles->len) > MAX_UNITS)
      return orbat_fail (error, ORBAT_ERROR_INVALID,
                         _ ("The catalogue has too many units: the limit is %d."), MAX_UNITS);
    if (!cat_book_spend (book, 1))
      return orbat_fail (error, ORBAT_ERROR_INVALID,
                         _ ("The catalogue’s links and rules are too tangled to work out. Reading "
                            "stopped at “%s”."),
                         ((Root *) roots->pdata[i])->name);
  }

  if (hidden->len > 0)
    g_ptr_array_add (
      self->warnings,
      g_strdup_printf (_ ("These belong only to particular theatres, and are included "
                          "all the same: %s."),
                       hidden->str));
  cat_make_list (book, profiles, self);
  return TRUE;
}

OrbatCatalogue *
orbat_catalogue_new (OrbatArmyList *list, const char *system)
{
  OrbatCatalogue *self = g_new0 (OrbatCatalogue, 1);

  self->list = list;
  self->system = cat_tidy (system);
  self->skipped = g_ptr_array_new_with_free_func (g_free);
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  return self;
}

OrbatCatalogue *
orbat_catalogue_convert (const char *path, OrbatEncoding *encoding, GCancellable *cancellable,
                         OrbatCatalogueProgress progress, gpointer user_data, GError **error)
{
  g_autoptr (CatBook) book = cat_book_open (path, encoding, cancellable, error);
  g_autoptr (OrbatCatalogue) self = NULL;

  if (book == NULL)
    return NULL;

  self = orbat_catalogue_new (
    NULL,
    cat_get (xmlDocGetRootElement (book->system != NULL ? book->system : book->catalogue), "name"));
  warn_of_file (self, book);
  if (!read_book (self, book, cancellable, progress, user_data, error))
    return NULL;

  g_assert (self->list != NULL);
  if (self->list->entries->len == 0) {
    if (book->system == NULL)
      orbat_fail (error, ORBAT_ERROR_INVALID,
                  _ ("This is a game system, with no units of its own. Choose a nation’s .cat or "
                     ".catz file from the same folder."));
    else if (self->skipped->len > 0)
      orbat_fail (error, ORBAT_ERROR_INVALID, _ ("No unit in the catalogue can be read. %s"),
                  (char *) self->skipped->pdata[0]);
    else
      orbat_fail (error, ORBAT_ERROR_INVALID, _ ("The catalogue has no units."));
    return NULL;
  }
  if (progress != NULL)
    progress (1, user_data);
  return g_steal_pointer (&self);
}

void
orbat_catalogue_free (OrbatCatalogue *self)
{
  g_clear_pointer (&self->list, orbat_army_list_unref);
  g_free (self->system);
  g_ptr_array_unref (self->skipped);
  g_ptr_array_unref (self->warnings);
  g_free (self);
}
