/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/app/program.h"

#include <glib/gstdio.h>

#define SQUAD                                                                                      \
  "{'type': 'Rifle squad', 'kind': 'squad', 'men': 5, 'max_men': 10,"                              \
  " 'price': {'inexperienced': 35, 'regular': 50}, 'man_price': {'inexperienced': 7, 'regular': "  \
  "10}}"

const char program_battle[] =
  "{'do': 'battle', 'id': 30, 'date': '2027-01-14', 'winner': 1, 'dice': {'territory': [5]},"
  " 'forces': [{'force': 'Süd', 'units': [{'unit': 'Rifles'}]},"
  " {'force': 'Able', 'units': [{'unit': 'Scouts', 'lost': 2}]}]}";

static char *program;
static char *scratch;
static ProgramRun last;

void
program_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  g_assert_cmpint (*argc, ==, 2);
  program = g_canonicalize_filename ((*argv)[1], NULL);
}

static void
remove_scratch_cb (gpointer folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (listing)) != NULL) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    g_remove (path);
  }
  g_rmdir (folder);
  g_clear_pointer (&scratch, g_free);
}

static const char *
get_scratch (void)
{
  if (scratch == NULL) {
    scratch = g_dir_make_tmp ("orbat-test-XXXXXX", NULL);
    g_assert_nonnull (scratch);
    g_test_queue_destroy (remove_scratch_cb, scratch);
  }

  return scratch;
}

static void
speak (GSubprocessLauncher *launcher, const char *language)
{
  g_subprocess_launcher_setenv (launcher, "LOCPATH",
                                g_test_get_filename (G_TEST_BUILT, "app", NULL), TRUE);
  g_subprocess_launcher_setenv (launcher, "LC_ALL", "de_DE.UTF-8", TRUE);
  g_subprocess_launcher_setenv (launcher, "LANGUAGE", language, TRUE);
}

static GSubprocess *
spawn (GPtrArray *arguments, const char *output, const char *language, const char *fonts)
{
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE |
                               (output == NULL ? G_SUBPROCESS_FLAGS_STDOUT_PIPE : 0));
  g_autoptr (GError) error = NULL;
  GSubprocess *process;

  g_subprocess_launcher_set_cwd (launcher, get_scratch ());
  g_subprocess_launcher_setenv (launcher, "LC_ALL", "C", TRUE);
  if (language != NULL)
    speak (launcher, language);
  if (fonts != NULL) {
    g_subprocess_launcher_setenv (launcher, "PANGOCAIRO_BACKEND", "fc", TRUE);
    g_subprocess_launcher_setenv (launcher, "FONTCONFIG_FILE", fonts, TRUE);
  }
  g_subprocess_launcher_setenv (launcher, "GDK_BACKEND", "x11", TRUE);
  g_subprocess_launcher_unsetenv (launcher, "DISPLAY");
#ifdef G_OS_UNIX
  if (output != NULL)
    g_subprocess_launcher_set_stdout_file_path (launcher, output);
#endif

  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) arguments->pdata, &error);
  g_assert_no_error (error);

  return process;
}

const ProgramRun *
program_run (ProgramSetup setup, ...)
{
  g_autoptr (GPtrArray) arguments = g_ptr_array_new_null_terminated (8, NULL, TRUE);
  g_autofree char *input = g_strdup (setup.input != NULL ? setup.input : "");
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  va_list values;

  va_start (values, setup);
  for (char *argument = program; argument != NULL; argument = va_arg (values, char *))
    g_ptr_array_add (arguments, argument);
  va_end (values);

  process = spawn (arguments, setup.output, setup.language, setup.fonts);
  g_clear_pointer (&last.out, g_free);
  g_clear_pointer (&last.err, g_free);
  g_subprocess_communicate_utf8 (process, g_strdelimit (input, "'", '"'), NULL, &last.out,
                                 &last.err, &error);
  g_assert_no_error (error);

  if (!g_subprocess_get_if_exited (process) ||
      g_subprocess_get_exit_status (process) != setup.status)
    g_error ("Expected exit status %d from “%s”, which said: %s", setup.status,
             g_strjoinv (" ", (char **) arguments->pdata), last.err);

  if (setup.status != 0) {
    g_assert_true (g_str_has_prefix (last.err, "orbat: "));
    if (!setup.in_part)
      g_assert_cmpstr (last.out, ==, setup.output != NULL ? NULL : "");
  }

  return &last;
}

gboolean
program_takes_any_argument (void)
{
#ifdef G_OS_WIN32
  g_test_skip ("On Windows GLib cannot pass an argument that is empty, or not UTF-8.");
  return FALSE;
#else
  return TRUE;
#endif
}

const char *
program_applies (const char *actions)
{
  return program_run ((ProgramSetup){ .input = actions }, "apply", CLUB, NULL)->out;
}

const char *
program_refuses (const char *actions)
{
  return program_run ((ProgramSetup){ .input = actions, .status = 1 }, "apply", CLUB, NULL)->err;
}

void
program_start_club (void)
{
  assert_contains (succeeds ("new", CLUB), CLUB);
  program_applies (
    "{'do': 'add-force', 'id': 10, 'force': 'Süd', 'player': 'Jo', 'nation': 'Germany'}\n"
    "{'do': 'add-unit', 'id': 11, 'force': 'Süd', 'unit': 'Rifles', 'profile': " SQUAD "}\n"
    "{'do': 'add-force', 'id': 20, 'force': 'Able'}\n"
    "{'do': 'add-unit', 'id': 21, 'force': 'Able', 'unit': 'Scouts', 'profile': " SQUAD "}\n");
}

const char *
program_state (void)
{
  return succeeds ("show", CLUB, "--json");
}

char *
program_path (const char *name)
{
  return g_build_filename (get_scratch (), name, NULL);
}

void
program_write (const char *name, const char *text)
{
  g_autofree char *path = program_path (name);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

GBytes *
program_read (const char *name)
{
  g_autofree char *path = program_path (name);
  char *contents;
  gsize length;

  g_assert_true (g_file_get_contents (path, &contents, &length, NULL));

  return g_bytes_new_take (contents, length);
}

guint
program_count_files (void)
{
  g_autoptr (GDir) folder = g_dir_open (get_scratch (), 0, NULL);
  guint count = 0;

  while (g_dir_read_name (folder) != NULL)
    count++;

  return count;
}

void
assert_contains (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("Expected “%s” in: %s", part, text);
}

void
assert_unchanged (const char *name, GBytes *before)
{
  g_autoptr (GBytes) after = program_read (name);

  g_assert_true (g_bytes_equal (before, after));
}

void
assert_json (const char *json, const char *path, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) root = json_from_string (json, &error);
  g_autofree char *wanted = g_strdup_printf ("[%s]", expected);
  g_autoptr (JsonNode) matches = NULL;
  g_autofree char *found = NULL;

  g_assert_no_error (error);
  matches = json_path_query (path, root, &error);
  g_assert_no_error (error);

  found = json_to_string (matches, FALSE);
  if (!g_str_equal (found, g_strdelimit (wanted, "'", '"')))
    g_error ("Expected %s at %s, but found %s", wanted, path, found);
}
