/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/kinds.h"

#include "core/rules/model/profile.h"

guint
orbat_xml_get_kinds (const xmlNode *node)
{
  g_auto (GStrv) ids = orbat_xml_dup_words (node, "kinds");
  guint kinds = 0;
  OrbatKind kind;

  for (guint i = 0; ids[i] != NULL; i++)
    if (orbat_kind_from_id (ids[i], &kind, NULL))
      kinds |= 1U << kind;
  return kinds;
}
