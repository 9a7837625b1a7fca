/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/site/folder.h"

#include <glib/gstdio.h>

#include "tests/output/site/press.h"
#include "tests/support/unix-only.h"

#ifdef G_OS_UNIX
#include <signal.h>
#include <sys/resource.h>
#endif

/* @files is like "a.html=1 b.html=2". */
static gboolean
try_update (const char *files, OrbatProgressFunc progress, GCancellable *cancellable,
            GError **error)
{
  g_autoptr (GHashTable) content = orbat_folder_content_new ();
  g_auto (GStrv) words = g_strsplit_set (files, " =", -1);
  g_autofree char *folder = press_path ("");

  for (guint i = 0; words[i] != NULL; i += 2)
    g_hash_table_insert (content, g_strdup (words[i]),
                         g_bytes_new (words[i + 1], strlen (words[i + 1])));
  return orbat_folder_update (folder, content, progress, cancellable, cancellable, error);
}

static void
update (const char *files)
{
  g_autoptr (GError) error = NULL;

  try_update (files, NULL, NULL, &error);
  g_assert_no_error (error);
}

static void
assert_refused (const char *files, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (try_update (files, NULL, NULL, &error));
  assert_contains (error->message, words);
}

/* All that is in the folder but Orbat's list. */
static void
assert_holds (const char *files)
{
  g_autoptr (GPtrArray) names = press_list ();
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *text = press_read (names->pdata[i]);

    if (!g_str_equal (names->pdata[i], ORBAT_FOLDER_LIST))
      g_string_append_printf (found, "%s%s=%s", found->len > 0 ? " " : "",
                              (const char *) names->pdata[i], text != NULL ? text : "?");
  }
  g_assert_cmpstr (found->str, ==, files);
}

static void
test_only_its_own_files_go (void)
{
  press_write ("CNAME", "club");
  press_write ("force-9.html", "mine");
  update ("a.html=1 b.html=2 c.html=3");
  press_write ("c.html", "edited");
  update ("a.html=4 d.html=5");
  assert_holds ("CNAME=club a.html=4 c.html=edited d.html=5 force-9.html=mine");

  /* What it once wrote and removed is no longer its own. */
  press_write ("b.html", "2");
  update ("a.html=4");
  assert_holds ("CNAME=club a.html=4 b.html=2 c.html=edited force-9.html=mine");
}

static void
test_a_stranger_in_the_way_is_refused (void)
{
  g_autofree char *folder = press_path ("b.html");

  press_write ("index.html", "mine");
  assert_refused ("a.html=1 index.html=2", "“index.html”");
  assert_holds ("index.html=mine");

  g_mkdir (folder, 0700);
  assert_refused ("a.html=1 b.html=2", "“b.html”");

  update ("a.html=1");
  press_write ("a.html", "edited");
  assert_refused ("a.html=2", "“a.html”");

  press_write (ORBAT_FOLDER_LIST, "Things to buy");
  assert_refused ("c.html=3", ORBAT_FOLDER_LIST);
  assert_holds ("a.html=edited b.html=? index.html=mine");
}

static void
test_windows_line_endings_are_no_edit (void)
{
  g_autoptr (GString) list = NULL;
  g_autofree char *text = NULL;

  update ("a.html=1\n2\n");
  text = press_read (ORBAT_FOLDER_LIST);
  list = g_string_new (text);
  g_string_replace (list, "\n", "\r\n", 0);
  press_write (ORBAT_FOLDER_LIST, list->str);
  press_write ("a.html", "1\r\n2\r\n");

  update ("a.html=3");
  assert_holds ("a.html=3");
}

static void
test_the_list_reaches_no_other_folder (void)
{
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, "mine", -1);
  g_autofree char *list = g_strdup_printf ("# Orbat wrote\n%s  ../a.html\n", checksum);
  g_autofree char *kept = NULL;

  press_write ("../a.html", "mine");
  press_write (ORBAT_FOLDER_LIST, list);
  update ("b.html=1");
  kept = press_read ("../a.html");
  g_assert_cmpstr (kept, ==, "mine");
}

static void
intrude_cb (double fraction, gpointer data)
{
  press_write ("d.html", "mine");
}

static void
cancel_cb (double fraction, gpointer cancellable)
{
  if (fraction >= 0.5)
    g_cancellable_cancel (cancellable);
}

static void
test_a_late_failure_is_taken_back (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  update ("a.html=1 b.html=2");
  g_assert_false (try_update ("a.html=3 c.html=4 d.html=5", cancel_cb, cancellable, NULL));
  assert_holds ("a.html=1 b.html=2");

  /* The last name is taken only after it was checked, so the others are in place by then. */
  g_assert_false (try_update ("a.html=3 c.html=4 d.html=5", intrude_cb, NULL, NULL));
  assert_holds ("a.html=1 b.html=2 d.html=mine");
  update ("a.html=6");
  assert_holds ("a.html=6 d.html=mine");
}

#ifdef G_OS_UNIX
static void
test_a_link_is_not_followed (void)
{
  g_autofree char *path = press_path ("a.html");
  g_autoptr (GFile) link = g_file_new_for_path (path);

  update ("a.html=1");
  press_write ("mine.txt", "1");
  g_remove (path);
  g_assert_true (g_file_make_symbolic_link (link, "mine.txt", NULL, NULL));
  assert_refused ("a.html=2", "“a.html”");
  update ("b.html=2");
  assert_holds ("a.html=1 b.html=2 mine.txt=1");
}

static void
test_a_full_disk_leaves_the_old_site (void)
{
  g_autofree char *files = g_strdup_printf ("a.html=3 b.html=%02000d", 0);
  g_autoptr (GError) error = NULL;
  struct rlimit usual;
  struct rlimit small;

  update ("a.html=1 b.html=2 c.html=3");
  g_assert_cmpint (getrlimit (RLIMIT_FSIZE, &usual), ==, 0);
  small = (struct rlimit){ 1000, usual.rlim_max };
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  setrlimit (RLIMIT_FSIZE, &small);
  try_update (files, NULL, NULL, &error);
  setrlimit (RLIMIT_FSIZE, &usual);

  assert_contains (error->message, "Could not publish to");
  assert_holds ("a.html=1 b.html=2 c.html=3");
}
#endif

void
add_folder_tests (void)
{
  ADD_TEST ("/folder", test_only_its_own_files_go);
  ADD_TEST ("/folder", test_a_stranger_in_the_way_is_refused);
  ADD_TEST ("/folder", test_windows_line_endings_are_no_edit);
  ADD_TEST ("/folder", test_the_list_reaches_no_other_folder);
  ADD_TEST ("/folder", test_a_late_failure_is_taken_back);
  ADD_UNIX_TEST ("/folder", test_a_link_is_not_followed, NEEDS_LINKS);
  ADD_UNIX_TEST ("/folder", test_a_full_disk_leaves_the_old_site, NEEDS_FILE_LIMIT);
}
