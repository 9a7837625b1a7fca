/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/list-import.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/base/xml.h"
#include "core/import/content.h"
#include "core/lists/army-list-edits.h"
#include "core/rules/model/campaign.h"

OrbatCatalogue *
orbat_list_read (const char *path, GBytes *bytes, OrbatEncoding *encoding,
                 GCancellable *cancellable, OrbatCatalogueProgress progress, gpointer user_data,
                 GError **error)
{
  g_autoptr (GBytes) xml = NULL;
  OrbatArmyList *list;

  if (orbat_catalogue_detect (bytes))
    return orbat_catalogue_convert (path, encoding, cancellable, progress, user_data, error);
  if (!orbat_xml_has_root (bytes, "army-list")) {
    orbat_fail (error, ORBAT_ERROR_INVALID,
                _ ("This is neither a BattleScribe catalogue nor an Orbat army list."));
    return NULL;
  }

  xml = orbat_text_convert (bytes, encoding, error);
  list = xml != NULL ? orbat_army_list_read (xml, error) : NULL;
  return list != NULL ? orbat_catalogue_new (list, "") : NULL;
}

OrbatCatalogue *
orbat_list_import (const char *path, GCancellable *cancellable, OrbatCatalogueProgress progress,
                   gpointer user_data, GError **error)
{
  OrbatContent content;
  OrbatEncoding encoding = { 0 };
  g_autoptr (GBytes) bytes = orbat_content_load (path, &content, error);
  g_autoptr (OrbatCatalogue) result =
    bytes != NULL
      ? orbat_list_read (path, bytes, &encoding, cancellable, progress, user_data, error)
      : NULL;
  g_autoptr (OrbatArmyList) converted = NULL;

  if (result == NULL)
    return NULL;
  if (encoding.assumed)
    g_ptr_array_add (result->warnings, g_strdup (orbat_text_get_encoding_warning ()));
  if (content == ORBAT_CONTENT_ARMY_LIST)
    return g_steal_pointer (&result);

  converted = g_steal_pointer (&result->list);
  result->list = orbat_army_list_sift (converted, result->skipped, error);
  if (result->list == NULL)
    return NULL;

  /* That makes it the list of the nation's forces, until they choose another. */
  if (*result->list->nation != '\0')
    result->list->editions = 1U << ORBAT_EDITION_SECOND | 1U << ORBAT_EDITION_THIRD;
  return g_steal_pointer (&result);
}
