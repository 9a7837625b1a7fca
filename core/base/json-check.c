/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/error.h"
#include "core/base/json.h"

#include <glib/gi18n-lib.h>

static gboolean
is_whole (JsonNode *node, int min, int max)
{
  double value;

  if (!orbat_json_is_number (node))
    return FALSE;
  value = json_node_get_double (node);
  return value >= min && value <= max && value == (int) value;
}

static gboolean
is_blank (const char *text)
{
  while (g_ascii_isspace (*text))
    text++;
  return *text == '\0';
}

static gboolean
check_text (JsonNode *node, const char *name, gboolean needed, int max, GError **error)
{
  const char *text;

  if (!orbat_json_is_text (node))
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” must be text."), name);

  text = json_node_get_string (node);
  if (!g_utf8_validate (text, -1, NULL))
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” is not valid Unicode."), name);
  if (needed && is_blank (text))
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” cannot be empty."), name);
  if (g_utf8_strlen (text, -1) > max)
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” is longer than %d characters."), name,
                       max);
  return TRUE;
}

static gboolean
is_date (const char *text)
{
  for (int i = 0; i < 10; i++)
    if (i == 4 || i == 7 ? text[i] != '-' : !g_ascii_isdigit (text[i]))
      return FALSE;

  return text[10] == '\0' && g_date_valid_dmy (g_ascii_strtoull (text + 8, NULL, 10),
                                               g_ascii_strtoull (text + 5, NULL, 10),
                                               g_ascii_strtoull (text, NULL, 10));
}

static gboolean
check_item (JsonNode *node, const OrbatKey *key, guint index, GError **error)
{
  switch (key->type) {
  case ORBAT_KEY_TEXTS:
    return check_text (node, key->name, TRUE, ORBAT_MAX_NAME, error);
  case ORBAT_KEY_DICE:
    return is_whole (node, 1, 6) || orbat_fail (error, ORBAT_ERROR_INVALID,
                                                _ ("Each “%s” die must show 1 to 6."), key->name);
  case ORBAT_KEY_REFERENCES:
    return orbat_json_check_value (node, &(OrbatKey){ key->name, ORBAT_KEY_REFERENCE }, error);
  default:
    if (!JSON_NODE_HOLDS_OBJECT (node))
      return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” must be a list of objects."),
                         key->name);
    if (!key->keys || orbat_json_check (json_node_get_object (node), key->keys, error))
      return TRUE;
    g_prefix_error (error, "%s[%u]: ", key->name, index + 1);
    return FALSE;
  }
}

static gboolean
check_list (JsonNode *node, const OrbatKey *key, GError **error)
{
  JsonArray *array;
  guint length;

  if (!JSON_NODE_HOLDS_ARRAY (node)) {
    if (key->type == ORBAT_KEY_TEXTS || key->type == ORBAT_KEY_DICE)
      return check_item (node, key, 0, error);
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” must be a list."), key->name);
  }

  array = json_node_get_array (node);
  length = json_array_get_length (array);
  if (length < (guint) key->min || length > ORBAT_MAX_ITEMS)
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” must list from %d to %d items."),
                       key->name, key->min, ORBAT_MAX_ITEMS);

  for (guint i = 0; i < length; i++)
    if (!check_item (json_array_get_element (array, i), key, i, error))
      return FALSE;
  return TRUE;
}

gboolean
orbat_json_check_value (JsonNode *node, const OrbatKey *key, GError **error)
{
  switch (key->type) {
  case ORBAT_KEY_NUMBER:
    return is_whole (node, key->min, key->max) ||
           orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” must be a whole number from %d to %d."),
                       key->name, key->min, key->max);
  case ORBAT_KEY_FLAG:
    return json_node_get_value_type (node) == G_TYPE_BOOLEAN ||
           orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” must be true or false."), key->name);
  case ORBAT_KEY_TEXT:
    return check_text (node, key->name, key->min > 0, key->max, error);
  case ORBAT_KEY_DATE:
    return (orbat_json_is_text (node) && is_date (json_node_get_string (node))) ||
           orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” must be a date, such as 2027-01-14."),
                       key->name);
  case ORBAT_KEY_REFERENCE:
    if (orbat_json_is_text (node))
      return check_text (node, key->name, TRUE, ORBAT_MAX_NAME, error);
    return is_whole (node, 1, ORBAT_MAX_ID) ||
           orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” must be a name or an id."), key->name);
  case ORBAT_KEY_OBJECT:
    if (!JSON_NODE_HOLDS_OBJECT (node))
      return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” must be an object."), key->name);
    if (!key->keys || orbat_json_check (json_node_get_object (node), key->keys, error))
      return TRUE;
    g_prefix_error (error, "%s: ", key->name);
    return FALSE;
  case ORBAT_KEY_ANY:
    return TRUE;
  default:
    return check_list (node, key, error);
  }
}

static gboolean
refuse_key (const char *name, const OrbatKey *keys, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);
  g_autofree char *valid = g_utf8_make_valid (name, -1);

  for (const OrbatKey *key = keys; key->name; key++)
    g_string_append_printf (known, "%s%s", known->len ? ", " : "", key->name);
  return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” is not a key here. The keys are: %s."),
                     valid, known->str);
}

static gboolean
blame (JsonObject *object, const OrbatKey *key, GError **error)
{
  return orbat_blame (error, orbat_json_get_int (object, "force", 0),
                      orbat_json_get_int (object, "unit", 0), key->name);
}

gboolean
orbat_json_check (JsonObject *object, const OrbatKey *keys, GError **error)
{
  JsonObjectIter iter;
  const char *name;
  JsonNode *node;

  json_object_iter_init_ordered (&iter, object);
  while (json_object_iter_next_ordered (&iter, &name, &node)) {
    const OrbatKey *key = keys;

    while (key->name && !g_str_equal (key->name, name))
      key++;
    if (!key->name)
      return refuse_key (name, keys, error);
    if (!JSON_NODE_HOLDS_NULL (node) && !orbat_json_check_value (node, key, error))
      return blame (object, key, error);
  }

  for (const OrbatKey *key = keys; key->name; key++)
    if (key->required && !orbat_json_has (object, key->name))
      return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” is missing."), key->name) ||
             blame (object, key, error);
  return TRUE;
}
