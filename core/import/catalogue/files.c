/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/catalogue/files.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/base/file-read.h"
#include "core/import/catalogue/book.h"
#include "core/import/catalogue/words.h"

#define OLDEST_VERSION 2

xmlDoc *
cat_load (const char *path, OrbatEncoding *encoding, GError **error)
{
  g_autoptr (GBytes) packed = orbat_source_load (path, error);
  g_autoptr (GBytes) bytes = packed != NULL ? orbat_source_unpack (packed, error) : NULL;
  g_autofree char *text = bytes != NULL ? orbat_text_decode (bytes, encoding, error) : NULL;
  g_autoptr (xmlDoc) document = text != NULL ? orbat_xml_parse (g_strchug (text), error) : NULL;
  double version = cat_get_number (xmlDocGetRootElement (document), "battleScribeVersion");

  if (version > 0 && version < OLDEST_VERSION) {
    orbat_fail (error, ORBAT_ERROR_INVALID,
                _ ("This file is in the old format of BattleScribe 1, which Orbat cannot read. Use "
                   "one made for BattleScribe 2 or New Recruit."));
    return NULL;
  }
  return g_steal_pointer (&document);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static GPtrArray *
list_files (const char *folder, const char *extensions)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (strchr (name, '.') != NULL && cat_find_word (strchr (name, '.'), extensions))
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  return names;
}

static double
get_revision (xmlDoc *document)
{
  return cat_get_number (xmlDocGetRootElement (document), "revision");
}

/* If no file has @id, @problem says why the first that could not be read was not, or stays NULL. */
static xmlDoc *
find (const CatFolder *self, const char *extensions, const char *element, const char *id,
      GError **problem)
{
  g_autoptr (GPtrArray) names = list_files (self->folder, extensions);
  g_autoptr (xmlDoc) best = NULL;

  for (guint i = 0; i < names->len && !g_cancellable_is_cancelled (self->cancellable); i++) {
    g_autofree char *path = g_build_filename (self->folder, names->pdata[i], NULL);
    g_autofree char *shown = g_filename_display_basename (path);
    OrbatEncoding encoding = { self->encoding != NULL ? self->encoding->name : NULL };
    g_autoptr (GError) cause = NULL;
    g_autoptr (xmlDoc) document =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? cat_load (path, &encoding, &cause) : NULL;
    xmlNode *root = xmlDocGetRootElement (document);

    if (cause != NULL && *problem == NULL)
      orbat_fail (problem, ORBAT_ERROR_INVALID,
                  g_str_equal (element, "gameSystem")
                    ? _ ("The game system “%s” cannot be read. %s")
                    : _ ("It may be “%s”, which cannot be read. %s"),
                  shown, cause->message);
    if (root == NULL || !orbat_xml_is (root, element) || !cat_is (root, "id", id) ||
        (best != NULL && get_revision (document) <= get_revision (best)))
      continue;

    g_clear_pointer (&best, xmlFreeDoc);
    best = g_steal_pointer (&document);
    if (self->encoding != NULL)
      self->encoding->assumed |= encoding.assumed;
  }
  return g_steal_pointer (&best);
}

xmlDoc *
cat_folder_find_system (const CatFolder *self, const char *id, GError **error)
{
  g_autoptr (GError) problem = NULL;
  xmlDoc *system = find (self, "gst|gstz", "gameSystem", id, &problem);

  if (system != NULL || g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return system;
  if (problem != NULL)
    g_propagate_error (error, g_steal_pointer (&problem));
  else
    orbat_fail (error, ORBAT_ERROR_NOT_FOUND,
                _ ("This catalogue needs its game system. Put the .gst or .gstz file that came "
                   "with it in the same folder (its id is “%s”)."),
                id);
  return NULL;
}

xmlDoc *
cat_folder_find_catalogue (const CatFolder *self, const char *id, GError **error)
{
  g_autoptr (GError) problem = NULL;
  xmlDoc *catalogue = find (self, "cat|catz", "catalogue", id, &problem);

  if (catalogue == NULL)
    orbat_fail (error, ORBAT_ERROR_NOT_FOUND, "%s%s%s",
                _ ("This linked catalogue was not found. Put its .cat or .catz file in the same "
                   "folder, and add the list again."),
                problem != NULL ? " " : "", problem != NULL ? problem->message : "");
  return catalogue;
}
