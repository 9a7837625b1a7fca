/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/rule-set-file.h"

#include "core/base/file-read.h"
#include "core/base/xml.h"
#include "core/lists/rule-set-reader.h"

JsonObject *
orbat_rule_set_load_action (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = orbat_source_load_within (path, ORBAT_MAX_RULE_SET, error);
  g_autofree char *xml = bytes ? orbat_xml_decode (bytes, error) : NULL;
  g_autoptr (OrbatRuleSet) rules = xml ? orbat_rule_set_read (xml, error) : NULL;
  g_autofree char *name = g_filename_display_basename (path);
  JsonObject *action;

  if (!rules) {
    g_prefix_error (error, "%s: ", name);
    return NULL;
  }
  action = orbat_action_new ("use-rules", 0, 0);
  json_object_set_string_member (action, "xml", xml);
  return action;
}
