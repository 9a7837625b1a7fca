/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/site/folder.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "core/base/error.h"

#define LIST_HEADING "# Orbat wrote these files, and replaces or removes only these.\n"
#define LIST_LINE "^[0-9a-f]{64}  [a-z0-9-]+\\.(css|html|jpg|js|pdf|png|svg)$"
#define CHECKSUM_LENGTH 64

/* A file to put in place. It is written in the scratch folder first, and what it replaces waits
 * there until all are in place. */
typedef struct {
  const char *name;
  GBytes *content;
  gboolean replaces;
  GFile *target;
  GFile *fresh;
  GFile *former;
  gboolean moved_aside;
  gboolean moved_in;
} Swap;

typedef struct {
  const char *path;
  GHashTable *known; /* The lines of the list as it was found. */
  gboolean has_list;
  GString *list; /* The new one. */
  GArray *swaps;
} Update;

GHashTable *
orbat_folder_content_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
}

/* Carriage returns are left out, since version control and FTP add them. */
static char *
make_line (const char *name, GBytes *content)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  gsize length;
  const guchar *rest = g_bytes_get_data (content, &length);

  while (length > 0) {
    const guchar *found = memchr (rest, '\r', length);
    gsize run = found != NULL ? (gsize) (found - rest) : length;
    gsize step = MIN (run + 1, length);

    g_checksum_update (checksum, rest, (gssize) run);
    rest += step;
    length -= step;
  }
  return g_strconcat (g_checksum_get_string (checksum), "  ", name, NULL);
}

static gboolean
is_taken (const Update *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->path, name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

/* NULL for anything but an ordinary file that can be read. */
static GBytes *
read_file (const Update *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->path, name, NULL);
  char *content;
  gsize length;

  if (g_file_test (path, G_FILE_TEST_IS_SYMLINK) || !g_file_test (path, G_FILE_TEST_IS_REGULAR) ||
      !g_file_get_contents (path, &content, &length, NULL))
    return NULL;
  return g_bytes_new_take (content, length);
}

static char *
read_line (const Update *self, const char *name)
{
  g_autoptr (GBytes) content = read_file (self, name);

  return content != NULL ? make_line (name, content) : NULL;
}

static gboolean
refuse_stranger (const char *name, GError **error)
{
  return orbat_fail (
    error, ORBAT_ERROR_IO,
    _ ("“%s” was written or changed by something else, so Orbat will not replace it. "
       "Move it away, or choose another folder."),
    name);
}

static gboolean
read_list (Update *self, GError **error)
{
  g_autoptr (GBytes) content = read_file (self, ORBAT_FOLDER_LIST);
  g_autoptr (GRegex) pattern = g_regex_new (LIST_LINE, G_REGEX_RAW, 0, NULL);
  g_auto (GStrv) lines = NULL;

  self->has_list = is_taken (self, ORBAT_FOLDER_LIST);
  if (!self->has_list)
    return TRUE;
  if (content == NULL || !g_str_has_prefix (g_bytes_get_data (content, NULL), "# Orbat wrote"))
    return refuse_stranger (ORBAT_FOLDER_LIST, error);

  lines = g_strsplit_set (g_bytes_get_data (content, NULL), "\r\n", -1);
  for (guint i = 0; lines[i] != NULL; i++) {
    if (g_regex_match (pattern, lines[i], 0, NULL))
      g_hash_table_add (self->known, g_strdup (lines[i]));
  }
  return TRUE;
}

static void
swap_clear (gpointer data)
{
  Swap *self = data;

  g_clear_object (&self->target);
  g_clear_object (&self->fresh);
  g_clear_object (&self->former);
}

static gboolean
plan_file (Update *self, const char *name, GBytes *content, GError **error)
{
  g_autofree char *line = make_line (name, content);
  g_autofree char *present = read_line (self, name);
  Swap swap = { name, content, is_taken (self, name) };

  g_string_append_printf (self->list, "%s\n", line);
  if (g_strcmp0 (line, present) == 0)
    return TRUE;
  if (swap.replaces && (present == NULL || !g_hash_table_contains (self->known, present)))
    return refuse_stranger (name, error);

  g_array_append_val (self->swaps, swap);
  return TRUE;
}

static gboolean
plan (Update *self, GHashTable *files, GError **error)
{
  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (files), (GCompareFunc) strcmp);

  for (GList *name = names; name != NULL; name = name->next) {
    if (!plan_file (self, name->data, g_hash_table_lookup (files, name->data), error))
      return FALSE;
  }
  return TRUE;
}

/* Lists the old files as well as the new, so that Orbat knows both for its own if it is cut off. */
static GBytes *
make_interim_list (const Update *self)
{
  GString *list = g_string_new (self->list->str);
  GHashTableIter iter;
  gpointer line;

  g_hash_table_iter_init (&iter, self->known);
  while (g_hash_table_iter_next (&iter, &line, NULL))
    g_string_append_printf (list, "%s\n", (const char *) line);
  return g_string_free_to_bytes (list);
}

static gboolean
write_fresh (const Update *self, Swap *swap, const char *scratch, GError **error)
{
  g_autofree char *former = g_strconcat (swap->name, ".old", NULL);
  gsize length;
  const char *content = g_bytes_get_data (swap->content, &length);

  swap->target = g_file_new_build_filename (self->path, swap->name, NULL);
  swap->fresh = g_file_new_build_filename (scratch, swap->name, NULL);
  swap->former = g_file_new_build_filename (scratch, former, NULL);
  return g_file_set_contents_full (g_file_peek_path (swap->fresh), content, (gssize) length,
                                   G_FILE_SET_CONTENTS_NONE, 0666, error);
}

/* It never overwrites. */
static gboolean
move (GFile *from, GFile *to, GError **error)
{
  return g_file_move (from, to, G_FILE_COPY_NOFOLLOW_SYMLINKS | G_FILE_COPY_NO_FALLBACK_FOR_MOVE,
                      NULL, NULL, NULL, error);
}

static gboolean
put_in_place (Swap *self, GError **error)
{
  self->moved_aside = self->replaces && move (self->target, self->former, error);
  self->moved_in = self->moved_aside == self->replaces && move (self->fresh, self->target, error);
  return self->moved_in;
}

static void
tidy (const Swap *self, gboolean done)
{
  if (self->fresh == NULL)
    return;

  g_file_delete (self->fresh, NULL, NULL);
  if (!done && self->moved_in)
    g_file_delete (self->target, NULL, NULL);
  if (!done && self->moved_aside)
    move (self->former, self->target, NULL);
  else
    g_file_delete (self->former, NULL, NULL);
}

static gboolean
swap_all (Update *self, OrbatProgressFunc progress, gpointer data, GCancellable *cancellable,
          GError **error)
{
  g_autofree char *scratch = g_build_filename (self->path, ".orbat-XXXXXX", NULL);
  GArray *swaps = self->swaps;
  gboolean done = TRUE;

  if (g_mkdir_with_parents (self->path, 0777) != 0 || g_mkdtemp_full (scratch, 0777) == NULL)
    return orbat_fail (error, ORBAT_ERROR_IO, "%s.", g_strerror (errno));

  for (guint i = 0; done && i < swaps->len; i++) {
    done = !g_cancellable_set_error_if_cancelled (cancellable, error) &&
           write_fresh (self, &g_array_index (swaps, Swap, i), scratch, error);
    if (done && progress != NULL)
      progress ((i + 1.0) / swaps->len, data);
  }
  for (guint i = 0; done && i < swaps->len; i++)
    done = put_in_place (&g_array_index (swaps, Swap, i), error);
  for (guint i = swaps->len; i-- > 0;)
    tidy (&g_array_index (swaps, Swap, i), done);
  g_rmdir (scratch);
  return done;
}

/* Should any of this fail, the interim list stands and the next update tries again. */
static void
remove_unwanted (const Update *self, GHashTable *files)
{
  g_autofree char *list = g_build_filename (self->path, ORBAT_FOLDER_LIST, NULL);
  gboolean removed = TRUE;
  GHashTableIter iter;
  gpointer line;

  g_hash_table_iter_init (&iter, self->known);
  while (g_hash_table_iter_next (&iter, &line, NULL)) {
    const char *name = (const char *) line + CHECKSUM_LENGTH + 2;
    g_autofree char *path = g_build_filename (self->path, name, NULL);
    g_autofree char *present = g_hash_table_contains (files, name) ? NULL : read_line (self, name);

    if (g_strcmp0 (line, present) == 0 && g_remove (path) != 0)
      removed = FALSE;
  }
  if (removed)
    g_file_set_contents (list, self->list->str, -1, NULL);
}

gboolean
orbat_folder_update (const char *path, GHashTable *files, OrbatProgressFunc progress, gpointer data,
                     GCancellable *cancellable, GError **error)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) list = g_string_new (LIST_HEADING);
  g_autoptr (GArray) swaps = g_array_new (FALSE, TRUE, sizeof (Swap));
  g_autofree char *name = g_filename_display_name (path);
  Update update = { path, known, FALSE, list, swaps };

  g_array_set_clear_func (swaps, swap_clear);
  if (read_list (&update, error) && plan (&update, files, error)) {
    g_autoptr (GBytes) interim = make_interim_list (&update);
    Swap first = { ORBAT_FOLDER_LIST, interim, update.has_list };

    g_array_prepend_val (swaps, first);
    if (swap_all (&update, progress, data, cancellable, error)) {
      remove_unwanted (&update, files);
      return TRUE;
    }
  }

  /* Translators: a folder. A sentence follows that gives the reason. */
  g_prefix_error (error, _ ("Could not publish to “%s”. "), name);
  return FALSE;
}
