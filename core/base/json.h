/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <json-glib/json-glib.h>

/* Reading and writing the JSON that actions are made of. */

#define ORBAT_MAX_NAME 200      /* Characters in a name or other one-line text. */
#define ORBAT_MAX_NOTE 20000    /* Characters in a note. */
#define ORBAT_MAX_POINTS 100000 /* Any price, supply or points level. */
#define ORBAT_MAX_MEN 200       /* Men in a unit, and any count that belongs to one. */
#define ORBAT_MAX_ITEMS 500     /* Items in any list. */
#define ORBAT_MAX_ID 1000000000

typedef enum {
  ORBAT_KEY_NUMBER,     /* A whole number from min to max. */
  ORBAT_KEY_FLAG,       /* true or false. */
  ORBAT_KEY_TEXT,       /* At most max characters; not blank if min is 1. */
  ORBAT_KEY_TEXTS,      /* A list of names; a lone name counts as a list of one. */
  ORBAT_KEY_DATE,       /* YYYY-MM-DD. */
  ORBAT_KEY_REFERENCE,  /* A name or an id. */
  ORBAT_KEY_REFERENCES, /* A list of those. */
  ORBAT_KEY_DICE,       /* A list of faces; a lone face counts as a list of one. */
  ORBAT_KEY_OBJECT,     /* An object with the given keys. */
  ORBAT_KEY_OBJECTS,    /* A list of at least min of them. */
  ORBAT_KEY_ANY,        /* Checked by whoever reads it. */
} OrbatKeyType;

/* One member that an object may have. A table of them ends with an empty one. */
typedef struct OrbatKey {
  const char *name;
  OrbatKeyType type;
  gboolean required;
  int min;
  int max;
  const struct OrbatKey *keys;
} OrbatKey;

gboolean orbat_json_check (JsonObject *object, const OrbatKey *keys, GError **error);
gboolean orbat_json_check_value (JsonNode *node, const OrbatKey *key, GError **error);

/* Getters for checked objects. A NULL object, a missing member and a null all give the fallback. */
JsonNode *orbat_json_get (JsonObject *object, const char *key);
gboolean orbat_json_has (JsonObject *object, const char *key);
int orbat_json_get_int (JsonObject *object, const char *key, int fallback);
gboolean orbat_json_get_flag (JsonObject *object, const char *key);
const char *orbat_json_get_text (JsonObject *object, const char *key, const char *fallback);
char *orbat_json_dup_name (JsonObject *object, const char *key); /* Trimmed; "" if missing. */
JsonObject *orbat_json_get_object (JsonObject *object, const char *key);
guint orbat_json_get_length (JsonObject *object, const char *key);
JsonNode *orbat_json_get_item (JsonObject *object, const char *key, guint index);
JsonObject *orbat_json_get_object_item (JsonObject *object, const char *key, guint index);
GPtrArray *orbat_json_dup_texts (JsonObject *object, const char *key);
gboolean orbat_json_is_text (JsonNode *node);
gboolean orbat_json_is_number (JsonNode *node);

/* Builders. Each creates the member if it is missing, and returns what @object then owns. */
JsonObject *orbat_json_ensure_object (JsonObject *object, const char *key);
JsonArray *orbat_json_ensure_array (JsonObject *object, const char *key);
JsonObject *orbat_json_append_object (JsonObject *object, const char *key);
void orbat_json_set_texts (JsonObject *object, const char *key, GPtrArray *texts);

JsonObject *orbat_json_copy (JsonObject *object) G_GNUC_WARN_UNUSED_RESULT;
JsonObject *orbat_json_parse (const char *text, gssize length, GError **error);
char *orbat_json_print (JsonObject *object, gboolean pretty);

/* Whether two names are the same, ignoring letter case, outer spaces and Unicode composition. */
gboolean orbat_same_name (const char *a, const char *b);
char *orbat_fold_name (const char *name); /* Equal for names that are the same. */

/* Shorthands for the commonest rows of a table of keys. */
/* clang-format off */
#define ORBAT_NAME_KEY(name, required) { name, ORBAT_KEY_TEXT, required, required, ORBAT_MAX_NAME }
#define ORBAT_POINTS_KEY(name) { name, ORBAT_KEY_NUMBER, FALSE, 0, ORBAT_MAX_POINTS }
#define ORBAT_COUNT_KEY(name, min) { name, ORBAT_KEY_NUMBER, FALSE, min, ORBAT_MAX_MEN }
#define ORBAT_ID_KEY(name, required) { name, ORBAT_KEY_NUMBER, required, 1, ORBAT_MAX_ID }
/* clang-format on */
