/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/content.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/base/file-identity.h"
#include "core/base/file-read.h"
#include "core/base/xml.h"
#include "core/import/catalogue/catalogue.h"
#include "core/import/roster/unreadable.h"
#include "core/import/roster/workbook.h"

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
  if (packed == NULL || !orbat_check_readable (packed, error))
    return NULL;
  if (orbat_workbook_detect (packed))
    return g_steal_pointer (&packed);

  bytes = orbat_source_unpack (packed, error);
  if (bytes != NULL && orbat_catalogue_detect (bytes))
    *content = ORBAT_CONTENT_CATALOGUE;
  else if (bytes != NULL && orbat_xml_has_root (bytes, "army-list"))
    *content = ORBAT_CONTENT_ARMY_LIST;
  return bytes;
}

OrbatRoster *
orbat_content_read_roster (GBytes *bytes, OrbatEncoding *encoding, const char *sheet,
                           GError **error)
{
  if (sheet == NULL)
    return orbat_roster_read (bytes, encoding, error);
  if (orbat_workbook_detect (bytes))
    return orbat_workbook_read (bytes, sheet, error);

  orbat_fail (error, ORBAT_ERROR_INVALID,
              _ ("Only an .xlsx or .ods file has sheets to choose from."));
  return NULL;
}
