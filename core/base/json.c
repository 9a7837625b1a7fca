/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/error.h"
#include "core/base/json.h"

#include <glib/gi18n-lib.h>

#define EXCERPT_BYTES 16
#define MAX_DEPTH 64
#define MAX_KEYS 1000
#define MAX_VALUES 2000000

JsonNode *
orbat_json_get (JsonObject *object, const char *key)
{
  JsonNode *node = object ? json_object_get_member (object, key) : NULL;

  return node && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

gboolean
orbat_json_has (JsonObject *object, const char *key)
{
  return orbat_json_get (object, key) != NULL;
}

gboolean
orbat_json_is_text (JsonNode *node)
{
  return node && json_node_get_value_type (node) == G_TYPE_STRING;
}

gboolean
orbat_json_is_number (JsonNode *node)
{
  GType type = node ? json_node_get_value_type (node) : G_TYPE_INVALID;

  return type == G_TYPE_INT64 || type == G_TYPE_DOUBLE;
}

int
orbat_json_get_int (JsonObject *object, const char *key, int fallback)
{
  JsonNode *node = orbat_json_get (object, key);

  return orbat_json_is_number (node) ? (int) CLAMP (json_node_get_double (node), G_MININT, G_MAXINT)
                                     : fallback;
}

gboolean
orbat_json_get_flag (JsonObject *object, const char *key)
{
  JsonNode *node = orbat_json_get (object, key);

  return node && JSON_NODE_HOLDS_VALUE (node) && json_node_get_boolean (node);
}

const char *
orbat_json_get_text (JsonObject *object, const char *key, const char *fallback)
{
  JsonNode *node = orbat_json_get (object, key);

  return orbat_json_is_text (node) ? json_node_get_string (node) : fallback;
}

char *
orbat_json_dup_name (JsonObject *object, const char *key)
{
  return g_strstrip (g_strdup (orbat_json_get_text (object, key, "")));
}

JsonObject *
orbat_json_get_object (JsonObject *object, const char *key)
{
  JsonNode *node = orbat_json_get (object, key);

  return node && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

guint
orbat_json_get_length (JsonObject *object, const char *key)
{
  JsonNode *node = orbat_json_get (object, key);

  if (!node)
    return 0;
  return JSON_NODE_HOLDS_ARRAY (node) ? json_array_get_length (json_node_get_array (node)) : 1;
}

JsonNode *
orbat_json_get_item (JsonObject *object, const char *key, guint index)
{
  JsonNode *node = orbat_json_get (object, key);

  if (index >= orbat_json_get_length (object, key))
    return NULL;
  return JSON_NODE_HOLDS_ARRAY (node) ? json_array_get_element (json_node_get_array (node), index)
                                      : node;
}

JsonObject *
orbat_json_get_object_item (JsonObject *object, const char *key, guint index)
{
  JsonNode *node = orbat_json_get_item (object, key, index);

  return node && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

GPtrArray *
orbat_json_dup_texts (JsonObject *object, const char *key)
{
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < orbat_json_get_length (object, key); i++)
    g_ptr_array_add (texts,
                     g_strstrip (json_node_dup_string (orbat_json_get_item (object, key, i))));
  return texts;
}

JsonObject *
orbat_json_ensure_object (JsonObject *object, const char *key)
{
  if (!orbat_json_has (object, key))
    json_object_set_object_member (object, key, json_object_new ());
  return json_object_get_object_member (object, key);
}

JsonArray *
orbat_json_ensure_array (JsonObject *object, const char *key)
{
  if (!orbat_json_has (object, key))
    json_object_set_array_member (object, key, json_array_new ());
  return json_object_get_array_member (object, key);
}

JsonObject *
orbat_json_append_object (JsonObject *object, const char *key)
{
  JsonObject *item = json_object_new ();

  json_array_add_object_element (orbat_json_ensure_array (object, key), item);
  return item;
}

void
orbat_json_set_texts (JsonObject *object, const char *key, GPtrArray *texts)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < texts->len; i++)
    json_array_add_string_element (array, texts->pdata[i]);
  json_object_set_array_member (object, key, array);
}

static JsonNode *
copy_node (JsonNode *node)
{
  JsonNode *copy;

  if (JSON_NODE_HOLDS_OBJECT (node)) {
    copy = json_node_new (JSON_NODE_OBJECT);
    json_node_take_object (copy, orbat_json_copy (json_node_get_object (node)));
  } else if (JSON_NODE_HOLDS_ARRAY (node)) {
    JsonArray *from = json_node_get_array (node);
    JsonArray *to = json_array_new ();

    for (guint i = 0; i < json_array_get_length (from); i++)
      json_array_add_element (to, copy_node (json_array_get_element (from, i)));
    copy = json_node_new (JSON_NODE_ARRAY);
    json_node_take_array (copy, to);
  } else if (orbat_json_is_text (node)) {
    /* json_node_copy() would share the value, and a name is later replaced by an id in place. */
    copy = json_node_init_string (json_node_alloc (), json_node_get_string (node));
  } else {
    copy = json_node_copy (node);
  }
  return copy;
}

JsonObject *
orbat_json_copy (JsonObject *object)
{
  JsonObject *copy = json_object_new ();
  JsonObjectIter iter;
  const char *key;
  JsonNode *node;

  json_object_iter_init_ordered (&iter, object);
  while (json_object_iter_next_ordered (&iter, &key, &node))
    json_object_set_member (copy, key, copy_node (node));
  return copy;
}

/* The parser would read 010 as 8 and 0x10 as 16, and wrap a number that overflows. @key is at the
 * opening quote of the member's name. @length is cut down to the number's. */
static gboolean
check_number (const char *text, gsize *length, const char *key, GError **error)
{
  g_autofree char *number = NULL;
  g_autofree char *name = NULL;
  const char *digits;
  char *end;
  gsize size = 0;

  while (size < *length && (g_ascii_isalnum (text[size]) || text[size] == '-' ||
                            text[size] == '+' || text[size] == '.'))
    size++;
  *length = size;
  number = g_strndup (text, size);
  digits = number + (*number == '-');
  g_ascii_strtod (number, &end);
  if (*end == '\0' && g_ascii_isdigit (*digits) &&
      !(*digits == '0' && g_ascii_isalnum (digits[1]) && g_ascii_tolower (digits[1]) != 'e') &&
      (strpbrk (number, ".eE") ||
       g_ascii_string_to_signed (number, 10, G_MININT64, G_MAXINT64, NULL, NULL)))
    return TRUE;

  name = g_strndup (key + 1, strcspn (key + 1, "\""));
  return orbat_fail (
    error, ORBAT_ERROR_INVALID,
    _ ("“%s” cannot be %.40s. Write a number in at most 18 plain digits, with no zero in front."),
    name, number);
}

/* The parser recurses without a bound, cuts a string short at a NUL, and leaks whatever follows the
 * first value. It also takes far more memory than the text, and quadratic time over repeated keys.
 * So all of those are refused before it runs. */
static gboolean
check_outline (const char *text, gsize length, GError **error)
{
  gboolean quoted = FALSE;
  gboolean closed = FALSE;
  int keys[MAX_DEPTH + 1] = { 0 };
  const char *names[MAX_DEPTH + 1] = { 0 }; /* Of the member being read, at each depth. */
  const char *string = NULL;
  int values = 1;
  int depth = 0;
  gsize start = 0;

  while (start < length && g_ascii_isspace (text[start]))
    start++;
  if (start < length && text[start] == '[')
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("This is a JSON list, where one object was expected."));
  if (start == length || text[start] != '{')
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("A JSON object was expected."));

  for (gsize i = 0; i < length; i++) {
    char c = text[i];

    if (quoted && c == '\\') {
      if (length - i >= 6 && memcmp (text + i, "\\u0000", 6) == 0)
        return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("Text cannot hold a NUL character."));
      i++;
    } else if (closed && !g_ascii_isspace (c)) {
      return orbat_fail (error, ORBAT_ERROR_INVALID,
                         _ ("There is more text after the JSON object."));
    } else if (c == '"') {
      quoted = !quoted;
      string = quoted ? text + i : string;
    } else if (quoted) {
      continue;
    } else if (c == '\'' || c == '/') {
      return orbat_fail (
        error, ORBAT_ERROR_INVALID,
        _ ("This is not JSON: text needs straight double quotes, and there are no comments."));
    } else if (c == '{' || c == '[') {
      if (++depth > MAX_DEPTH)
        return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("The JSON is nested more than %d deep."),
                           MAX_DEPTH);
      keys[depth] = 0;
      names[depth] = names[depth - 1];
    } else if (c == ':' && ++keys[depth] > MAX_KEYS) {
      return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("A JSON object can have at most %d keys."),
                         MAX_KEYS);
    } else if (c == ':') {
      names[depth] = string;
    } else if ((g_ascii_isdigit (c) || c == '-') && names[depth]) {
      gsize size = length - i;

      if (!check_number (text + i, &size, names[depth], error))
        return FALSE;
      i += size - 1;
    } else if (c == ',' && ++values > MAX_VALUES) {
      return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("The JSON holds more than %d values."),
                         MAX_VALUES);
    } else if (c == '}' || c == ']') {
      closed = --depth <= 0;
    }
  }
  if (depth > 0)
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("The JSON object is cut short: a quote or bracket is never closed."));
  return TRUE;
}

typedef struct {
  guint line;
  guint column;
} Place;

static void
syntax_error_cb (JsonParser *parser, gpointer error, Place *place)
{
  if (place->line == 0)
    *place = (Place){ json_parser_get_current_line (parser), json_parser_get_current_pos (parser) };
}

/* The parser's own message is jargon, so this quotes the text around where it stopped. */
static void
explain_syntax (const char *text, gsize size, Place place, GError **error)
{
  g_autofree char *excerpt = NULL;
  gsize line = 0;
  gsize start;
  gsize end;

  for (guint number = 1; number < place.line && line < size; line++)
    number += text[line] == '\n';

  end = MIN (line + place.column, size);
  start = end - MIN (end - line, EXCERPT_BYTES);
  for (int i = 0; i < EXCERPT_BYTES && end < size && text[end] != '\n'; i++)
    end++;
  while (start < end && (text[start] & 0xc0) == 0x80)
    start++;
  while (end < size && (text[end] & 0xc0) == 0x80)
    end++;
  excerpt = g_strstrip (g_utf8_make_valid (text + start, (gssize) (end - start)));
  orbat_fail (error, ORBAT_ERROR_INVALID,
              _ ("This is not JSON. Check the commas, colons and quotes around “%s”."), excerpt);
}

JsonObject *
orbat_json_parse (const char *text, gssize length, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  gsize size = length < 0 ? strlen (text) : (gsize) length;
  Place place = { 0 };

  if (!check_outline (text, size, error))
    return NULL;

  g_signal_connect (parser, "error", G_CALLBACK (syntax_error_cb), &place);
  if (!json_parser_load_from_data (parser, text, (gssize) size, NULL)) {
    explain_syntax (text, size, place, error);
    return NULL;
  }

  return json_node_dup_object (json_parser_get_root (parser));
}

char *
orbat_json_print (JsonObject *object, gboolean pretty)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *loose = json_to_string (node, pretty);
  GString *text = g_string_sized_new (strlen (loose));

  /* The generator leaves U+001F bare, which strict readers refuse. */
  g_string_append (text, loose);
  g_string_replace (text, "\x1f", "\\u001f", 0);
  return g_string_free (text, FALSE);
}

char *
orbat_fold_name (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *folded = g_utf8_casefold (g_strstrip (valid), -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_NFC);
}

gboolean
orbat_same_name (const char *a, const char *b)
{
  g_autofree char *folded_a = NULL;
  g_autofree char *folded_b = NULL;
  gsize i = 0;

  /* Most names differ in a plain letter, or where one ends, which is far cheaper to find. */
  while (g_ascii_isprint (a[i]) && g_ascii_tolower (a[i]) == g_ascii_tolower (b[i]))
    i++;
  if (!a[i] && !b[i])
    return TRUE;
  if ((g_ascii_isgraph (a[i]) || !a[i]) && (g_ascii_isgraph (b[i]) || !b[i]))
    return FALSE;

  folded_a = orbat_fold_name (a);
  folded_b = orbat_fold_name (b);
  return g_str_equal (folded_a, folded_b);
}
