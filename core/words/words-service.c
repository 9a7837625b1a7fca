/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/words/words-service.h"

#include "core/base/language.h"
#include "core/rules/model/service.h"

#include <glib/gi18n-lib.h>

static void
append_season (GString *text, JsonObject *season)
{
  int battles = orbat_json_get_int (season, "battles", 0);
  guint n_deeds = orbat_json_get_length (season, "deeds");

  /* Translators: %s is an earlier campaign that a unit fought in. */
  g_string_append_printf (text, ngettext ("%s: %d battle", "%s: %d battles", battles),
                          orbat_json_get_text (season, "campaign", ""), battles);
  for (guint i = 0; i < n_deeds; i++) {
    JsonObject *deed = orbat_json_get_object_item (season, "deeds", i);

    g_string_append_printf (text, "%s%s\u00a0×\u00a0%d%s", i ? ", " : " (",
                            orbat_translate (orbat_json_get_text (deed, "name", "")),
                            orbat_json_get_int (deed, "count", 0), i + 1 == n_deeds ? ")" : "");
  }
}

char *
orbat_unit_describe_service (const OrbatUnit *unit, const char *separator)
{
  g_autoptr (JsonObject) earlier = orbat_unit_read_service (unit);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < orbat_json_get_length (earlier, "service"); i++) {
    g_string_append (text, i ? separator : "");
    append_season (text, orbat_json_get_object_item (earlier, "service", i));
  }
  return g_string_free (text, FALSE);
}
