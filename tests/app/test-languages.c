/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A campaign is the same in every language of po/LINGUAS. */

#include "tests/app/program.h"

#define run_in(tongue, ...) program_run ((ProgramSetup){ .language = tongue }, __VA_ARGS__, NULL)
#define in(tongue, ...) run_in (tongue, __VA_ARGS__)->out

static GStrv languages;

static gboolean
can_speak (void)
{
  if (g_file_test (g_test_get_filename (G_TEST_BUILT, "app", "de_DE.UTF-8", NULL),
                   G_FILE_TEST_IS_DIR))
    return TRUE;
  g_test_skip ("localedef could not make a locale");
  return FALSE;
}

static void
assert_reads_alike (const char *maker, const char *reader)
{
  g_autofree char *state = g_strdup (in (maker, "show", CLUB, "--json"));
  g_autofree char *log = g_strdup (in (maker, "log", CLUB, "--json"));
  g_autofree char *words = g_strdup (in (maker, "show", CLUB));

  run_in (reader, "check", CLUB);
  g_assert_cmpstr (in (reader, "show", CLUB, "--json"), ==, state);
  g_assert_cmpstr (in (reader, "log", CLUB, "--json"), ==, log);
  g_assert_cmpstr (in (reader, "show", CLUB), !=, words);
}

static void
test_campaign_travels (gconstpointer maker)
{
  if (!can_speak ())
    return;

  run_in (maker, "new", CLUB, "--demo");
  if (maker != NULL)
    assert_reads_alike (maker, NULL);
  for (guint i = 0; languages[i] != NULL; i++)
    if (g_strcmp0 (languages[i], maker) != 0)
      assert_reads_alike (maker, languages[i]);
}

static void
test_stored_words_are_translated (gconstpointer language)
{
  static const char actions[] =
    "{'do': 'add-force', 'force': 'Able', 'nation': 'Great Britain'}\n"
    "{'do': 'add-unit', 'force': 'Able', 'unit': 'One', 'profile': {'type': 'Rifle squad',"
    " 'kind': 'squad', 'men': 5, 'price': {'inexperienced': 35}}}";
  const char *roster;

  if (!can_speak ())
    return;

  run_in (language, "new", CLUB);
  program_run ((ProgramSetup){ .language = language, .input = actions }, "apply", CLUB, NULL);

  roster = in (language, "show", CLUB, "Able");
  assert_contains (roster, "One");
  g_assert_null (strstr (roster, "Great Britain"));
  g_assert_null (strstr (roster, "Rifle squad"));
  assert_json (in (language, "show", CLUB, "--json"), "$.forces[0].nation", "'Great Britain'");
}

int
main (int argc, char **argv)
{
  const char *names = g_getenv ("ORBAT_LANGUAGES");

  program_init (&argc, &argv);
  languages = g_strsplit (names != NULL ? names : "", " ", -1);

  g_test_add_data_func ("/languages/made-in/en", NULL, test_campaign_travels);
  for (guint i = 0; languages[i] != NULL; i++) {
    g_autofree char *travels = g_strconcat ("/languages/made-in/", languages[i], NULL);
    g_autofree char *stored = g_strconcat ("/languages/stored-words/", languages[i], NULL);

    g_test_add_data_func (travels, languages[i], test_campaign_travels);
    g_test_add_data_func (stored, languages[i], test_stored_words_are_translated);
  }
  return g_test_run ();
}
