/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/content.h"

#include "core/base/file-identity.h"
#include "core/base/file-read.h"
#include "core/base/xml.h"
#include "core/import/catalogue/catalogue.h"

GBytes *
orbat_content_load (const char *path, OrbatContent *content, GError **error)
{
  g_autoptr (GBytes) packed = NULL;
  GBytes *bytes;

  *content = ORBAT_CONTENT_OTHER;
  if (orbat_file_is_database (path)) {
    *content = ORBAT_CONTENT_CAMPAIGN;
    return g_bytes_new (NULL, 0);
  }

  packed = orbat_source_load (path, error);
  bytes = packed != NULL ? orbat_source_unpack (packed, error) : NULL;
  if (bytes != NULL && orbat_catalogue_detect (bytes))
    *content = ORBAT_CONTENT_CATALOGUE;
  else if (bytes != NULL && orbat_xml_has_root (bytes, "army-list"))
    *content = ORBAT_CONTENT_ARMY_LIST;
  return bytes;
}
