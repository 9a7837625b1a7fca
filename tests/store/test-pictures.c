/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>

#include "core/output/sheets/sheet-content.h"
#include "core/rules/model/photo.h"
#include "core/rules/season/next-season.h"
#include "core/store/backup.h"
#include "core/store/rebuild.h"
#include "tests/support/camera.h"
#include "tests/support/desk.h"

/* Where a picture's bytes are, and are not. */

typedef struct {
  Desk *desk;
  char *backups;
  GBytes *bytes;
  char *hash;
  int photo;
} Album;

static const OrbatPhoto *
get_last (Desk *desk)
{
  GPtrArray *photos = desk_campaign (desk)->photos;

  return photos->pdata[photos->len - 1];
}

static void
add (Album *self, const char *subject)
{
  g_autoptr (GBytes) shot = camera_shoot (400, 300, 1);
  g_autoptr (OrbatImage) image = orbat_image_import (shot, NULL);

  desk_do (self->desk, "'do': 'add-picture', 'hash': '%s', 'width': 400, 'height': 300, %s",
           image->hash, subject);
  self->photo = get_last (self->desk)->id;
  if (!self->bytes) {
    self->bytes = g_bytes_ref (image->bytes);
    self->hash = g_strdup (image->hash);
  }
}

static void
set_up (Album *self, gconstpointer data)
{
  self->desk = desk_new_with_forces ();
  self->backups = g_build_filename (self->desk->folder, "backups", NULL);
  g_setenv ("ORBAT_BACKUP_DIR", self->backups, TRUE);
  add (self, "'force': 'Red', 'unit': 'Rifles', 'caption': 'On parade'");
}

static void
tear_down (Album *self, gconstpointer data)
{
  g_setenv ("ORBAT_BACKUP_DIR", "", TRUE);
  desk_free (self->desk);
  g_free (self->backups);
  g_bytes_unref (self->bytes);
  g_free (self->hash);
}

/* How many files at or under @path hold any of three scraps of the picture. */
static int
count_holders (Album *self, const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  g_autofree char *contents = NULL;
  gsize length = 0;
  gsize size;
  const char *data = g_bytes_get_data (self->bytes, &size);
  int count = 0;

  for (const char *name; dir && (name = g_dir_read_name (dir));) {
    g_autofree char *inner = g_build_filename (path, name, NULL);

    count += count_holders (self, inner);
  }
  if (dir)
    return count;

  g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
  for (gsize at = 0; at + 24 <= length; at++)
    for (gsize part = 1; part <= 3; part++)
      if (memcmp (contents + at, data + size * part / 4, 24) == 0)
        return 1;
  return 0;
}

static gboolean
can_find (Album *self)
{
  g_autoptr (OrbatImage) image = orbat_image_find (self->hash);

  g_assert_true (!image || g_bytes_equal (image->bytes, self->bytes));
  return image != NULL;
}

static void
back_up (Album *self)
{
  g_assert_true (orbat_back_up (self->desk->path, ORBAT_BACKUP_WEEK, NULL));
}

static void
test_found_only_while_open (Album *self, gconstpointer data)
{
  g_assert_true (can_find (self));
  desk_close (self->desk);
  g_assert_false (can_find (self));
  desk_reopen (self->desk);
  g_assert_true (can_find (self));
  g_assert_cmpstr (get_last (self->desk)->caption, ==, "On parade");
  g_assert_cmpint (get_last (self->desk)->unit, ==, 2);
  desk_check (self->desk);
}

static void
test_a_refused_step_stores_nothing (Album *self, gconstpointer data)
{
  g_autoptr (GBytes) shot = camera_shoot (40, 30, 2);
  g_autoptr (OrbatImage) image = orbat_image_import (shot, NULL);

  desk_refuse (self->desk, ORBAT_ERROR_NOT_FOUND,
               "'do': 'add-picture', 'hash': '%s', 'width': 40, 'height': 30, 'battle': 99",
               image->hash);
  desk_refuse (self->desk, ORBAT_ERROR_INVALID,
               "'do': 'add-picture', 'hash': 'holiday.jpg', 'width': 40, 'height': 30");
  desk_assert_query (self->desk, "1", "SELECT count (*) FROM picture_data");
}

static void
test_removing_and_undoing (Album *self, gconstpointer data)
{
  desk_do (self->desk, "'do': 'remove-picture', 'picture': %d", self->photo);
  g_assert_cmpint (count_holders (self, self->desk->path), ==, 0);
  g_assert_false (can_find (self));
  desk_check (self->desk);

  /* With nothing in memory, only the backups can give it. */
  desk_reopen (self->desk);
  desk_undo (self->desk);
  g_assert_true (can_find (self));
  desk_redo (self->desk);
  g_assert_cmpint (count_holders (self, self->desk->path), ==, 0);

  /* And now only memory. */
  g_setenv ("ORBAT_BACKUP_DIR", "", TRUE);
  desk_undo (self->desk);
  g_assert_true (can_find (self));
  desk_check (self->desk);
}

static void
test_a_twin_keeps_the_bytes (Album *self, gconstpointer data)
{
  int first = self->photo;

  add (self, "'force': 'Blue'");
  desk_do (self->desk, "'do': 'remove-picture', 'picture': %d", first);
  g_assert_true (can_find (self));
  desk_do (self->desk, "'do': 'write-scenario', 'name': 'Bridge', 'picture': '%s'", self->hash);
  desk_do (self->desk, "'do': 'remove-picture', 'picture': %d", self->photo);
  g_assert_true (can_find (self));
}

static void
test_erasing (Album *self, gconstpointer data)
{
  back_up (self);
  desk_do (self->desk, "'do': 'remove-picture', 'picture': %d", self->photo);
  g_assert_cmpint (count_holders (self, self->desk->folder), ==, 1);
  desk_do (self->desk, "'do': 'erase-picture', 'picture': %d", self->photo);
  g_assert_cmpint (count_holders (self, self->desk->folder), ==, 0);
  desk_check (self->desk);

  desk_undo (self->desk);
  desk_undo (self->desk);
  g_assert_false (can_find (self));
  desk_check (self->desk);
}

static void
assert_file_gives_picture (Album *self, const char *path)
{
  g_autoptr (OrbatDocument) document = orbat_document_open (path, NULL);

  g_assert_cmpint (count_holders (self, path), ==, 1);
  g_assert_true (orbat_document_check (document, NULL));
  g_assert_true (can_find (self));
}

static void
test_backups_share_one_copy (Album *self, gconstpointer data)
{
  g_autofree char *restored = g_build_filename (self->desk->folder, "restored.orbat", NULL);
  g_autoptr (GPtrArray) backups = NULL;
  g_autoptr (GPtrArray) again = NULL;

  desk_tamper (self->desk,
               "CREATE TABLE \"club's own\" (x); INSERT INTO \"club's own\" VALUES (7)");
  for (int i = 0; i < 3; i++) {
    desk_do (self->desk, RED_WINS (""));
    back_up (self);
  }
  g_assert_cmpint (count_holders (self, self->backups), ==, 1);

  /* One that is still the same serves again. */
  backups = orbat_backups_list (self->desk->path);
  back_up (self);
  again = orbat_backups_list (self->desk->path);
  g_assert_cmpuint (again->len, ==, backups->len);

  desk_close (self->desk);
  g_assert_true (orbat_backup_restore (((OrbatBackup *) again->pdata[0])->path, restored, NULL));
  assert_file_gives_picture (self, restored);
  g_assert_cmpint (g_rename (restored, self->desk->path), ==, 0);
  desk_assert_query (self->desk, "7", "SELECT x FROM \"club's own\"");
}

static void
test_copies_keep_the_bytes (Album *self, gconstpointer data)
{
  g_autofree char *copy = g_build_filename (self->desk->folder, "copy.orbat", NULL);
  g_autofree char *rebuilt = g_build_filename (self->desk->folder, "rebuilt.orbat", NULL);

  g_assert_true (orbat_document_save_as (self->desk->document, copy, NULL));
  g_assert_cmpint (g_remove (self->desk->path), ==, 0);
  g_assert_true (can_find (self));
  desk_close (self->desk);
  g_assert_true (orbat_rebuild (copy, rebuilt, NULL));
  assert_file_gives_picture (self, rebuilt);
}

static void
test_the_next_season_keeps_a_table (Album *self, gconstpointer data)
{
  g_autofree char *path = g_build_filename (self->desk->folder, "next.orbat", NULL);
  g_autoptr (GPtrArray) actions = NULL;

  desk_do (self->desk, "'do': 'write-scenario', 'name': 'Bridge', 'picture': '%s'", self->hash);
  actions = orbat_next_season_to_actions (desk_campaign (self->desk), ORBAT_KEEP_RULES, NULL);
  g_object_unref (orbat_document_create (path, "Next", actions, NULL));
  desk_close (self->desk);
  assert_file_gives_picture (self, path);
}

static void
test_altered_bytes_are_left_out (Album *self, gconstpointer data)
{
  desk_tamper (self->desk, "UPDATE picture_data SET bytes = substr (bytes, 1, 900)");
  desk_reopen (self->desk);
  g_assert_false (can_find (self));
  add (self, "'force': 'Red'");
  g_assert_true (can_find (self));
}

static void
test_damage_elsewhere_is_still_found (Album *self, gconstpointer data)
{
  g_autofree char *page = desk_query (
    self->desk, "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size "
                "WHERE name = 'effect'");
  g_autoptr (GError) error = NULL;
  g_autofree char *contents = NULL;
  gsize length;

  desk_close (self->desk);
  g_assert_true (g_file_get_contents (self->desk->path, &contents, &length, NULL));
  memset (contents + g_ascii_strtoll (page, NULL, 10), 0xff, 64);
  g_assert_true (g_file_set_contents (self->desk->path, contents, (gssize) length, NULL));
  g_assert_null (orbat_document_open (self->desk->path, &error));
  g_assert_error (error, ORBAT_ERROR, ORBAT_ERROR_DAMAGED);
}

static void
test_voiding_a_battle (Album *self, gconstpointer data)
{
  int entry = desk_do (self->desk, RED_WINS ("") ", 'id': 50");

  add (self, "'battle': 50");
  desk_refuse (self->desk, ORBAT_ERROR_DEPENDENTS, "'do': 'void', 'entry': %d", entry);
  desk_do (self->desk, "'do': 'void', 'entry': %d, 'cascade': true", entry);
  g_assert_cmpuint (desk_campaign (self->desk)->photos->len, ==, 1);
  desk_undo (self->desk);
  g_assert_cmpint (get_last (self->desk)->battle, ==, 50);
  desk_check (self->desk);
}

static void
test_a_pdf_holds_the_jpeg_itself (Album *self, gconstpointer data)
{
  g_autoptr (OrbatSheet) sheet = orbat_sheet_new ("Album");
  OrbatSection *section = orbat_sheet_add_section (sheet, NULL, NULL, 0, "", "");
  g_autofree char *path = g_build_filename (self->desk->folder, "album.pdf", NULL);

  orbat_blocks_add_photo (section->blocks, "0000", "Gone", FALSE);
  orbat_blocks_add_photo (section->blocks, self->hash, "On parade", FALSE);
  g_assert_true (orbat_sheet_write_pdf (sheet, ORBAT_PAPER_A4, path, NULL));
  g_assert_cmpint (count_holders (self, path), ==, 1);
}

#define ADD(name, test) g_test_add ("/pictures/" name, Album, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD ("found-only-while-open", test_found_only_while_open);
  ADD ("a-refused-step-stores-nothing", test_a_refused_step_stores_nothing);
  ADD ("removing-and-undoing", test_removing_and_undoing);
  ADD ("a-twin-keeps-the-bytes", test_a_twin_keeps_the_bytes);
  ADD ("erasing", test_erasing);
  ADD ("backups-share-one-copy", test_backups_share_one_copy);
  ADD ("copies-keep-the-bytes", test_copies_keep_the_bytes);
  ADD ("the-next-season-keeps-a-table", test_the_next_season_keeps_a_table);
  ADD ("altered-bytes-are-left-out", test_altered_bytes_are_left_out);
  ADD ("damage-elsewhere-is-still-found", test_damage_elsewhere_is_still_found);
  ADD ("voiding-a-battle", test_voiding_a_battle);
  ADD ("a-pdf-holds-the-jpeg-itself", test_a_pdf_holds_the_jpeg_itself);
  return g_test_run ();
}
