/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/rule-set-file.h"

#include "core/base/file-read.h"
#include "core/lists/rule-set-reader.h"

/* The campaign keeps the text as UTF-8 and exports it so, and its declaration must agree. */
static char *
declare_utf8 (const char *text, GError **error)
{
  g_autoptr (GRegex) declaration =
    g_regex_new ("\\A(<\\?xml[^>]*encoding\\s*=\\s*[\"'])[\\w.-]+", 0, 0, NULL);

  return g_regex_replace (declaration, text, -1, 0, "\\1UTF-8", 0, error);
}

JsonObject *
orbat_rule_set_load_action (const char *path, GError **error)
{
  return orbat_rule_set_load_action_as (path, NULL, error);
}

JsonObject *
orbat_rule_set_load_action_as (const char *path, OrbatEncoding *encoding, GError **error)
{
  g_autoptr (GBytes) bytes = orbat_source_load_within (path, ORBAT_MAX_RULE_SET, error);
  g_autofree char *text = bytes ? orbat_text_decode (bytes, encoding, error) : NULL;
  g_autofree char *xml = text ? declare_utf8 (text, error) : NULL;
  g_autoptr (OrbatRuleSet) rules = xml ? orbat_rule_set_read (xml, error) : NULL;
  g_autofree char *name = g_filename_display_basename (path);

  if (!rules) {
    g_prefix_error (error, "%s: ", name);
    return NULL;
  }
  return orbat_build_use_rules (xml);
}
