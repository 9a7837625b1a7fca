/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/lists/action-reader.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/base/text.h"

#define MAX_ACTIONS 250000

/* Even an empty action takes memory, so they are counted before any is parsed. */
static gboolean
check_count (const char *text, GError **error)
{
  gboolean counted = FALSE;
  int count = 0;

  for (const char *c = text; *c != '\0' && count <= MAX_ACTIONS; c++) {
    count += *c == '{' && !counted;
    counted = *c != '\n' && (counted || *c == '{');
  }
  return count <= MAX_ACTIONS || orbat_fail (error, ORBAT_ERROR_INVALID,
                                             _ ("There are more than %d actions."), MAX_ACTIONS);
}

GPtrArray *
orbat_actions_read (GBytes *bytes, GArray *lines, GError **error)
{
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();
  g_autofree char *text = NULL;
  char *next;

  if (!orbat_check_size (g_bytes_get_size (bytes), (gsize) ORBAT_MAX_ACTIONS_BYTES, error))
    return NULL;
  text = orbat_text_decode (bytes, NULL, error);
  if (text == NULL || !check_count (text, error))
    return NULL;

  next = text;
  for (int number = 1; next != NULL; number++) {
    char *line = next;
    JsonObject *action;

    next = strchr (line, '\n');
    if (next != NULL)
      *next++ = '\0';

    /* Files that were joined end to end keep their byte order marks. */
    if (g_str_has_prefix (line, ORBAT_BYTE_ORDER_MARK))
      line += strlen (ORBAT_BYTE_ORDER_MARK);
    if (*g_strstrip (line) == '\0')
      continue;

    action = orbat_json_parse (line, -1, error);
    if (action == NULL) {
      orbat_prefix_line (error, number);
      return NULL;
    }
    g_ptr_array_add (actions, action);
    if (lines != NULL)
      g_array_append_val (lines, number);
  }
  return g_steal_pointer (&actions);
}

GPtrArray *
orbat_actions_read_demo (GError **error)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data ("/org/orbat/Orbat/data/demo.jsonl", 0, error);

  return bytes != NULL ? orbat_actions_read (bytes, NULL, error) : NULL;
}
