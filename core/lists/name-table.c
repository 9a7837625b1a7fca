/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/name-table.h"

#include <gio/gio.h>
#include <string.h>

#include "core/base/spelling.h"

#define PATH "/org/orbat/Orbat/data/lists/names.ini"
#define SPELLINGS "spellings"
#define WEAPON_PREFIX "weapon "
#define MAX_WORDS 24       /* Of a text; the rest are ignored. */
#define MAX_NAME_WORDS 7   /* Of a name. */
#define SHORTEST_RESPELT 6 /* Among shorter words, one letter makes another word. */

typedef struct {
  GHashTable *spellings; /* From a word to its usual spelling. */
  GHashTable *names;     /* From joined words to an array of OrbatAlias. */
  GHashTable *words;     /* Every long word of a name. */
  GStringChunk *texts;
} Table;

static void
add_word (GPtrArray *words, GHashTable *spellings, const char *start, const char *end)
{
  g_autofree char *word = g_strndup (start, end - start);
  const char *usual = g_hash_table_lookup (spellings, word);

  if (usual == NULL && end - start > 3 && end[-1] == 's' && end[-2] != 's') {
    word[end - start - 1] = '\0';
    usual = g_hash_table_lookup (spellings, word);
  }
  if (words->len < MAX_WORDS && (usual == NULL || *usual != '\0'))
    g_ptr_array_add (words, g_strdup (usual != NULL ? usual : word));
}

static GPtrArray *
split (GHashTable *spellings, const char *text)
{
  g_autofree char *folded = orbat_fold_words (text);
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);

  for (const char *start = folded, *end; *start != '\0'; start = end + (*end == ' ')) {
    for (end = start + 1; *end != '\0' && *end != ' '; end++)
      if (g_ascii_isdigit (*end) != g_ascii_isdigit (*start))
        break;
    add_word (words, spellings, start, end);
  }
  return words;
}

/* Two numbers stay apart, so that "7.5" is not "75". */
static void
append_word (GString *joined, const char *word)
{
  if (joined->len > 0 && g_ascii_isdigit (joined->str[joined->len - 1]) && g_ascii_isdigit (*word))
    g_string_append_c (joined, '.');
  g_string_append (joined, word);
}

char *
orbat_name_join (GPtrArray *words, guint start, guint end)
{
  GString *joined = g_string_new (NULL);

  for (guint i = start; i < end; i++)
    append_word (joined, words->pdata[i]);
  return g_string_free (joined, FALSE);
}

static void
add_name (Table *table, OrbatMeaning *meaning, const char *key, const char *text)
{
  g_autoptr (GPtrArray) words = split (table->spellings, text);
  g_autofree char *joined = orbat_name_join (words, 0, words->len);
  GPtrArray *namesakes = g_hash_table_lookup (table->names, joined);
  g_autofree char *bare = g_strndup (text, strcspn (text, "?"));
  OrbatAlias *name = g_new0 (OrbatAlias, 1);

  name->text = g_string_chunk_insert_const (table->texts, bare);
  name->joined = g_string_chunk_insert_const (table->texts, joined);
  name->nation = g_ascii_isupper (*key) ? g_string_chunk_insert_const (table->texts, key) : "";
  name->meaning = meaning;
  name->strength = g_str_equal (key, "general") ? ORBAT_ALIAS_GENERAL : ORBAT_ALIAS_SPECIFIC;
  if (g_str_has_suffix (text, "?"))
    name->strength = ORBAT_ALIAS_PERHAPS;
  g_ptr_array_add (meaning->names, name);

  if (namesakes == NULL) {
    namesakes = g_ptr_array_new ();
    g_hash_table_insert (table->names, g_steal_pointer (&joined), namesakes);
  }
  g_ptr_array_add (namesakes, name);
  for (guint i = 0; i < words->len; i++)
    if (strlen (words->pdata[i]) >= SHORTEST_RESPELT)
      g_hash_table_add (table->words, g_strdup (words->pdata[i]));
}

static void
read_group (Table *table, GKeyFile *file, const char *group)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, group, NULL, NULL);
  OrbatMeaning *meaning = NULL;

  if (!g_str_equal (group, SPELLINGS)) {
    meaning = g_new0 (OrbatMeaning, 1);
    meaning->weapon = g_str_has_prefix (group, WEAPON_PREFIX);
    meaning->title = g_string_chunk_insert_const (
      table->texts, group + (meaning->weapon ? strlen (WEAPON_PREFIX) : 0));
    meaning->names = g_ptr_array_new ();
    add_name (table, meaning, "general", meaning->title);
  }

  for (char **key = keys; *key != NULL; key++) {
    g_auto (GStrv) texts = g_key_file_get_string_list (file, group, *key, NULL, NULL);

    for (char **text = texts; *text != NULL; text++)
      if (meaning != NULL)
        add_name (table, meaning, *key, g_strstrip (*text));
      else
        g_hash_table_insert (table->spellings, g_strdup (g_strstrip (*text)),
                             g_strdup (g_str_equal (*key, "-") ? "" : *key));
  }
}

static gpointer
read_table (gpointer unused)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (PATH, 0, NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) groups = NULL;
  Table *table = g_new0 (Table, 1);

  table->texts = g_string_chunk_new (4096);
  if (!g_key_file_load_from_bytes (file, bytes, G_KEY_FILE_NONE, &error))
    g_error ("%s: %s", PATH, error->message);

  table->spellings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  table->names = g_hash_table_new (g_str_hash, g_str_equal);
  table->words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  groups = g_key_file_get_groups (file, NULL);
  for (char **group = groups; *group != NULL; group++)
    read_group (table, file, *group);
  return table;
}

static const Table *
get_table (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, read_table, NULL);
}

GPtrArray *
orbat_name_split (const char *text)
{
  return split (get_table ()->spellings, text);
}

GArray *
orbat_name_table_scan (GPtrArray *words, gboolean weapons)
{
  GArray *mentions = g_array_new (FALSE, FALSE, sizeof (OrbatMention));
  g_autoptr (GString) joined = g_string_new (NULL);

  for (guint start = 0; start < words->len; start++) {
    g_string_truncate (joined, 0);
    for (guint end = start + 1; end <= MIN (words->len, start + MAX_NAME_WORDS); end++) {
      GPtrArray *names;

      append_word (joined, words->pdata[end - 1]);
      names = g_hash_table_lookup (get_table ()->names, joined->str);
      for (guint i = 0; names != NULL && i < names->len; i++) {
        OrbatMention mention = { names->pdata[i], start, end, FALSE };

        if (mention.name->meaning->weapon == weapons)
          g_array_append_val (mentions, mention);
      }
    }
  }

  for (guint i = 0; i < mentions->len; i++) {
    OrbatMention *part = &g_array_index (mentions, OrbatMention, i);

    for (guint j = 0; j < mentions->len; j++) {
      const OrbatMention *whole = &g_array_index (mentions, OrbatMention, j);

      part->inside |= whole->start <= part->start && whole->end >= part->end &&
                      whole->end - whole->start > part->end - part->start;
    }
  }
  return mentions;
}

/* Whether a letter added, dropped or changed, or two swapped, turn @a into @b. */
static gboolean
is_one_slip (const char *a, const char *b)
{
  for (; *a != '\0' && *a == *b; a++)
    b++;
  if (*a == '\0' || *b == '\0')
    return strlen (a) + strlen (b) == 1;
  return g_str_equal (a + 1, b) || g_str_equal (a, b + 1) || g_str_equal (a + 1, b + 1) ||
         (a[0] == b[1] && a[1] == b[0] && g_str_equal (a + 2, b + 2));
}

GPtrArray *
orbat_name_table_respell (GPtrArray *words)
{
  g_autoptr (GPtrArray) respelt = g_ptr_array_new_with_free_func (g_free);
  GHashTable *known = get_table ()->words;
  gboolean changed = FALSE;

  for (guint i = 0; i < words->len; i++) {
    const char *word = words->pdata[i];
    const char *meant = word;
    gpointer other;
    GHashTableIter iter;

    g_hash_table_iter_init (&iter, known);
    if (strlen (word) >= SHORTEST_RESPELT && !g_hash_table_contains (known, word))
      while (meant == word && g_hash_table_iter_next (&iter, &other, NULL))
        meant = is_one_slip (word, other) ? other : word;
    changed |= meant != word;
    g_ptr_array_add (respelt, g_strdup (meant));
  }
  return changed ? g_steal_pointer (&respelt) : NULL;
}
