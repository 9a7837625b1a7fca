/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/catalogue/catalogue.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/import/catalogue/list.h"
#include "core/import/catalogue/modifiers.h"
#include "core/import/catalogue/roots.h"
#include "core/import/catalogue/variants.h"
#include "core/import/catalogue/words.h"

#define SHARE_OF_PARSING 0.3

/* What a list builder offers beside units: the theatre, the period, a box for odd points. */
static gboolean
is_setting (const CatRoot *root)
{
  return cat_find_word (root->categories->str, "utility|configuration") ||
         cat_find_word (root->name,
                        "theatre selector|configuration|points adjuster|national chara*");
}

static void
choose_defaults (CatBook *book, const CatRoot *root)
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
is_hidden (const CatRoot *root, CatTree *tree)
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
read_root (OrbatCatalogue *self, CatBook *book, const CatRoot *root, GPtrArray *profiles)
{
  CatReader reader = { cat_account_open (self, root->id, root->name), root->categories->str,
                       profiles };
  g_autoptr (GError) error = NULL;
  g_autoptr (CatTree) tree = NULL;
  guint before = profiles->len;

  if (is_setting (root)) {
    cat_skip (&reader.account, root->name, _ ("It is a setting of the list builder, not a unit."));
    return;
  }
  tree = cat_tree_new (book, root->node, &error);
  if (tree == NULL) {
    cat_skip (&reader.account, root->name, "%s", error->message);
    return;
  }

  cat_read_variants (&reader, tree);
  for (guint i = before; i < profiles->len; i++)
    json_object_set_int_member (profiles->pdata[i], "unit", self->units->len - 1);
  if (profiles->len > before && is_hidden (root, tree))
    cat_warn (&reader.account, root->name,
              _ ("It belongs only to particular theatres, and is included all the same."));
}

/* A list builder never shows a shared unit that nothing links to. */
static void
skip_unlinked (OrbatCatalogue *self, const CatBook *book)
{
  CAT_FOREACH (node, xmlDocGetRootElement (book->catalogue), "sharedSelectionEntries") {
    if (cat_is (node, "type", "unit") && self->units->len <= CAT_MAX_UNITS &&
        !g_hash_table_contains (book->targets, cat_get (node, "id"))) {
      g_autofree char *name = cat_tidy (cat_get (node, "name"));
      CatAccount account = cat_account_open (self, cat_get (node, "id"), name);

      cat_skip (&account, name, _ ("The catalogue describes it, but offers it in no platoon."));
    }
  }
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
  for (guint i = 0; i < book->links->len; i++) {
    const CatLink *link = book->links->pdata[i];
    g_autofree char *name = cat_tidy (cat_get (link->node, "name"));

    if (link->error != NULL)
      cat_skip (&(CatAccount){ self }, name, "%s", link->error->message);
  }
}

static gboolean
read_book (OrbatCatalogue *self, CatBook *book, GCancellable *cancellable,
           OrbatCatalogueProgress progress, gpointer user_data, GError **error)
{
  g_autoptr (GPtrArray) roots = cat_list_roots (book);
  g_autoptr (GPtrArray) profiles =
    g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);

  for (guint i = 0; i < roots->len; i++)
    if (is_setting (roots->pdata[i]))
      choose_defaults (book, roots->pdata[i]);

  for (guint i = 0; i < roots->len; i++) {
    if (progress != NULL)
      progress (SHARE_OF_PARSING + (1 - SHARE_OF_PARSING) * i / roots->len, user_data);
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return FALSE;
    read_root (self, book, roots->pdata[i], profiles);
    if (MAX (roots->len, profiles->len) > CAT_MAX_UNITS)
      return orbat_fail (error, ORBAT_ERROR_INVALID,
                         _ ("The catalogue has too many units: the limit is %d."), CAT_MAX_UNITS);
    if (!cat_book_spend (book, 1))
      return orbat_fail (error, ORBAT_ERROR_INVALID,
                         _ ("The catalogue’s links and rules are too tangled to work out. Reading "
                            "stopped at “%s”."),
                         ((CatRoot *) roots->pdata[i])->name);
  }

  skip_unlinked (self, book);
  cat_make_list (book, profiles, self);
  return TRUE;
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
    else if (cat_is (xmlDocGetRootElement (book->catalogue), "library", "true"))
      orbat_fail (error, ORBAT_ERROR_INVALID,
                  _ ("This is a library that other catalogues draw on. Choose a nation’s .cat or "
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
