/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/catalogue/book.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/base/file-read.h"
#include "core/import/catalogue/catalogue.h"
#include "core/import/catalogue/words.h"

#define MAX_STEPS 50000000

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

static xmlDoc *
load (const char *path, OrbatEncoding *encoding, GError **error)
{
  g_autoptr (GBytes) packed = orbat_source_load (path, error);
  g_autoptr (GBytes) bytes = packed != NULL ? orbat_source_unpack (packed, error) : NULL;
  g_autofree char *text = bytes != NULL ? orbat_text_decode (bytes, encoding, error) : NULL;

  return text != NULL ? orbat_xml_parse (g_strchug (text), error) : NULL;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static GPtrArray *
list_systems (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (strchr (name, '.') != NULL && cat_find_word (strchr (name, '.'), "gst|gstz"))
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  return names;
}

/* Of several copies of the system, the latest revision is taken. */
static gboolean
find_system (CatBook *self, const char *path, OrbatEncoding *encoding, GCancellable *cancellable,
             GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GPtrArray) names = list_systems (folder);
  g_autoptr (GError) first_problem = NULL;
  const char *id = cat_get (xmlDocGetRootElement (self->catalogue), "gameSystemId");

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *other = g_build_filename (folder, names->pdata[i], NULL);
    g_autofree char *shown = g_filename_display_basename (other);
    g_autoptr (GError) problem = NULL;
    g_autoptr (xmlDoc) system = NULL;
    xmlNode *root;

    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return FALSE;
    if (!g_file_test (other, G_FILE_TEST_IS_REGULAR))
      continue;
    system = load (other, encoding, &problem);
    if (system == NULL) {
      if (first_problem == NULL)
        orbat_fail (&first_problem, ORBAT_ERROR_INVALID,
                    _ ("The game system “%s” cannot be read. %s"), shown, problem->message);
      continue;
    }

    root = xmlDocGetRootElement (system);
    if (orbat_xml_is (root, "gameSystem") && cat_is (root, "id", id) &&
        (self->system == NULL ||
         cat_get_number (root, "revision") >
           cat_get_number (xmlDocGetRootElement (self->system), "revision"))) {
      g_clear_pointer (&self->system, xmlFreeDoc);
      self->system = g_steal_pointer (&system);
    }
  }

  if (self->system != NULL)
    return TRUE;
  if (first_problem != NULL) {
    g_propagate_error (error, g_steal_pointer (&first_problem));
    return FALSE;
  }
  return orbat_fail (
    error, ORBAT_ERROR_NOT_FOUND,
    _ ("This catalogue needs its game system. Put the .gst or .gstz file that came "
       "with it in the same folder (its id is “%s”)."),
    id);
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
  xmlNode *root;

  self->ids = g_hash_table_new (g_str_hash, g_str_equal);
  self->chosen = g_hash_table_new (g_str_hash, g_str_equal);
  self->weapons = g_ptr_array_new ();
  self->steps = MAX_STEPS;
  self->catalogue = load (path, encoding, error);
  if (self->catalogue == NULL)
    return NULL;

  root = xmlDocGetRootElement (self->catalogue);
  if (!orbat_xml_is (root, "catalogue") && !orbat_xml_is (root, "gameSystem")) {
    orbat_fail (error, ORBAT_ERROR_INVALID, _ ("This is not a BattleScribe catalogue."));
    return NULL;
  }
  if (orbat_xml_is (root, "catalogue") && !find_system (self, path, encoding, cancellable, error))
    return NULL;

  if (self->system != NULL)
    index_node (self, xmlDocGetRootElement (self->system));
  index_node (self, root);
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
