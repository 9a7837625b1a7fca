/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/list-import.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/import/content.h"
#include "core/lists/army-list-edits.h"

static OrbatCatalogue *
read_army_list (GBytes *bytes, OrbatEncoding *encoding, GError **error)
{
  g_autoptr (GBytes) xml = orbat_text_convert (bytes, encoding, error);
  OrbatArmyList *list = xml != NULL ? orbat_army_list_read (xml, error) : NULL;
  OrbatCatalogue *result;

  if (list == NULL)
    return NULL;

  result = g_new0 (OrbatCatalogue, 1);
  result->list = list;
  result->system = g_strdup ("");
  result->skipped = g_ptr_array_new_with_free_func (g_free);
  result->warnings = g_ptr_array_new_with_free_func (g_free);
  return result;
}

static OrbatCatalogue *
read_list (const char *path, OrbatEncoding *encoding, GCancellable *cancellable,
           OrbatCatalogueProgress progress, gpointer user_data, GError **error)
{
  OrbatContent content;
  g_autoptr (GBytes) bytes = orbat_content_load (path, &content, error);

  if (bytes == NULL)
    return NULL;
  if (content == ORBAT_CONTENT_ARMY_LIST)
    return read_army_list (bytes, encoding, error);
  if (content == ORBAT_CONTENT_CATALOGUE)
    return orbat_catalogue_convert (path, encoding, cancellable, progress, user_data, error);

  orbat_fail (error, ORBAT_ERROR_INVALID,
              _ ("This is neither a BattleScribe catalogue nor an Orbat army list."));
  return NULL;
}

OrbatCatalogue *
orbat_list_import (const char *path, GCancellable *cancellable, OrbatCatalogueProgress progress,
                   gpointer user_data, GError **error)
{
  OrbatEncoding encoding = { 0 };
  g_autoptr (OrbatCatalogue) result =
    read_list (path, &encoding, cancellable, progress, user_data, error);
  g_autoptr (OrbatArmyList) converted = NULL;

  if (result == NULL)
    return NULL;
  if (encoding.assumed)
    g_ptr_array_add (result->warnings, g_strdup (orbat_text_get_encoding_warning ()));
  converted = g_steal_pointer (&result->list);
  result->list = orbat_army_list_sift (converted, result->skipped, error);
  return result->list != NULL ? g_steal_pointer (&result) : NULL;
}
