/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writing a sheet never costs the user a file. */

#include <gio/gio.h>
#include <sqlite3.h>
#ifdef G_OS_UNIX
#include <signal.h>
#include <sys/resource.h>
#endif

#include "core/base/file-write.h"
#include "core/output/sheets/sheet-content.h"
#include "tests/support/pdf.h"
#include "tests/support/story.h"
#include "tests/support/unix-only.h"

static gboolean
write_standings (const char *path, GError **error)
{
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (OrbatSheet) sheet = orbat_sheet_new_standings (story->campaign);

  return orbat_sheet_write_pdf (sheet, ORBAT_PAPER_A4, path, error);
}

static void
assert_refused (const char *path, const char *reason)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (write_standings (path, &error));
  g_assert_error (error, ORBAT_ERROR, ORBAT_ERROR_IO);
  assert_contains (error->message, path);
  assert_contains (error->message, reason);
}

static void
assert_starts_with (const char *path, const char *start)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_true (g_str_has_prefix (contents, start));
}

static char *
make_file (const char *name, const char *contents)
{
  char *path = pdf_path (name);

  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
  return path;
}

static void
test_replaces_a_file (void)
{
  g_autofree char *path = make_file ("standings.pdf", "Last week");

  g_assert_true (write_standings (path, NULL));
  assert_starts_with (path, "%PDF-");
}

static void
test_spares_campaigns (void)
{
  g_autofree char *damaged = make_file ("Club.ORBAT", "Damaged");
  g_autofree char *renamed = pdf_path ("backup.pdf");
  sqlite3 *database;

  g_assert_cmpint (sqlite3_open (renamed, &database), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (database, "CREATE TABLE t (x)", NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (database);

  assert_refused (damaged, "campaign");
  assert_starts_with (damaged, "Damaged");
  assert_refused (renamed, "campaign");
  assert_starts_with (renamed, "SQLite format 3");
}

static void
test_bad_places (void)
{
  g_autofree char *lost = pdf_path ("nowhere/standings.pdf");

  assert_refused (lost, "folder does not exist");
  assert_refused (pdf_get_folder (), "not an ordinary file");
}

#ifdef G_OS_UNIX
static void
test_links (void)
{
  g_autofree char *campaign = make_file ("club.orbat", "Campaign");
  g_autofree char *pdf = make_file ("wall.pdf", "Last week");
  g_autofree char *to_campaign = pdf_path ("a.pdf");
  g_autofree char *to_pdf = pdf_path ("b.pdf");
  g_autoptr (GFile) first = g_file_new_for_path (to_campaign);
  g_autoptr (GFile) second = g_file_new_for_path (to_pdf);

  g_assert_true (g_file_make_symbolic_link (first, "club.orbat", NULL, NULL));
  g_assert_true (g_file_make_symbolic_link (second, "wall.pdf", NULL, NULL));

  assert_refused (to_campaign, "campaign");
  assert_starts_with (campaign, "Campaign");
  g_assert_true (write_standings (to_pdf, NULL));
  assert_starts_with (pdf, "%PDF-");
}

static void
test_full_disk (void)
{
  g_autofree char *path = make_file ("standings.pdf", "Last week");
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) folder = NULL;
  struct rlimit usual;
  struct rlimit small;

  g_assert_cmpint (getrlimit (RLIMIT_FSIZE, &usual), ==, 0);
  small = (struct rlimit){ 1000, usual.rlim_max };
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  setrlimit (RLIMIT_FSIZE, &small);
  write_standings (path, &error);
  setrlimit (RLIMIT_FSIZE, &usual);

  g_assert_error (error, ORBAT_ERROR, ORBAT_ERROR_IO);
  assert_starts_with (path, "Last week");
  folder = g_dir_open (pdf_get_folder (), 0, NULL);
  g_assert_cmpstr (g_dir_read_name (folder), ==, "standings.pdf");
  g_assert_null (g_dir_read_name (folder));
}
#endif

static void
test_file_names_suit_windows (void)
{
  /* A title, then its name as a file and as a folder. */
  static const char *const cases[][3] = {
    { "CON", "CON_.pdf", "CON_" },
    { "aux", "aux_.pdf", "aux_" },
    { " Nul . ", "Nul_.pdf", "Nul_" },
    { "Prn.2027", "Prn_.2027.pdf", "Prn_.2027" },
    { "COM1 .old", "COM1_ .old.pdf", "COM1_ .old" },
    { "lpt²", "lpt²_.pdf", "lpt²_" },
    { "CONOUT$", "CONOUT$_.pdf", "CONOUT$_" },
    { "Con Brio", "Con Brio.pdf", "Con Brio" },
    { "COM10", "COM10.pdf", "COM10" },
    { "Able Coy. ", "Able Coy.pdf", "Able Coy" },
    { "Able\tBaker", "Able_Baker.pdf", "Able_Baker" },
    { "...", "_.pdf", "_" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *file = orbat_make_file_name (cases[i][0], "pdf");
    g_autofree char *folder = orbat_make_file_name (cases[i][0], NULL);

    g_assert_cmpstr (file, ==, cases[i][1]);
    g_assert_cmpstr (folder, ==, cases[i][2]);
  }
}

static void
test_file_names (void)
{
  g_autoptr (OrbatSheet) awkward = orbat_sheet_new ("../Müller & Sons <\"A\">:\n1st");
  g_autofree char *name = orbat_sheet_dup_file_name (awkward, "pdf");
  g_autoptr (GString) title = g_string_new ("A");
  g_autoptr (OrbatSheet) wordy = NULL;
  g_autofree char *shortened = NULL;

  for (int i = 0; i < ORBAT_MAX_NAME; i++)
    g_string_append (title, "隊");
  wordy = orbat_sheet_new (title->str);
  shortened = orbat_sheet_dup_file_name (wordy, "pdf");

  g_assert_cmpstr (name, ==, "_Müller & Sons __A___ 1st.pdf");
  g_assert_cmpuint (strlen (shortened), <, 255);
  g_assert_true (g_str_has_suffix (shortened, "隊.pdf"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/output/replaces-a-file", test_replaces_a_file);
  g_test_add_func ("/output/spares-campaigns", test_spares_campaigns);
  g_test_add_func ("/output/bad-places", test_bad_places);
  ADD_UNIX_TEST ("/output", test_links, NEEDS_LINKS);
  ADD_UNIX_TEST ("/output", test_full_disk, NEEDS_FILE_LIMIT);
  g_test_add_func ("/output/file-names", test_file_names);
  g_test_add_func ("/output/file-names-suit-windows", test_file_names_suit_windows);
  return g_test_run ();
}
