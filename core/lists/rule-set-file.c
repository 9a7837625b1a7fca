/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/rule-set-file.h"

#include "core/lists/rule-set-reader.h"
#include "core/lists/text.h"
#include "core/lists/xml.h"

#define DECLARATION_BYTES 200

static GRegex *
declaration_new (GRegexCompileFlags flags)
{
  return g_regex_new ("\\A(<\\?xml[^>]*encoding\\s*=\\s*[\"'])([\\w.-]+)", flags, 0, NULL);
}

static GBytes *
read_file (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree char *data = g_malloc (ORBAT_MAX_RULE_SET + 1);
  gsize size = 0;

  if (!stream ||
      !g_input_stream_read_all (G_INPUT_STREAM (stream), data, ORBAT_MAX_RULE_SET + 1, &size, NULL,
                                error) ||
      !orbat_check_size (size, ORBAT_MAX_RULE_SET, error))
    return NULL;
  return g_bytes_new (data, size);
}

/* Editors change a file's encoding and leave its declaration alone, so the declaration is believed
 * only where the bytes are not Unicode. Latin-1 is left to be read as Windows-1252, its superset.
 */
static GBytes *
follow_declaration (GBytes *bytes)
{
  g_autoptr (GRegex) declaration = declaration_new (G_REGEX_RAW);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *encoding = NULL;
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  char *text = NULL;
  gsize length = 0;

  if (!g_utf8_validate_len (data, size, NULL) &&
      g_regex_match_full (declaration, data, (gssize) MIN (size, DECLARATION_BYTES), 0, 0, &match,
                          NULL))
    encoding = g_match_info_fetch (match, 2);
  if (encoding && g_ascii_strncasecmp (encoding, "UTF", 3) != 0 &&
      g_ascii_strcasecmp (encoding, "ISO-8859-1") != 0)
    text = g_convert (data, (gssize) size, "UTF-8", encoding, NULL, &length, NULL);
  return text ? g_bytes_new_take (text, length) : g_bytes_ref (bytes);
}

/* The text is kept, and saved again, as UTF-8, which its declaration must then say. */
static char *
decode (GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) converted = follow_declaration (bytes);
  g_autofree char *text = orbat_text_decode (converted, error);
  g_autoptr (GRegex) declaration = declaration_new (0);

  return text ? g_regex_replace (declaration, text, -1, 0, "\\1UTF-8", 0, error) : NULL;
}

JsonObject *
orbat_rule_set_load_action (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = read_file (path, error);
  g_autofree char *xml = bytes ? decode (bytes, error) : NULL;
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
