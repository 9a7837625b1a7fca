/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/action-reader.h"
#include "tests/support/story.h"

static GPtrArray *
read_text (const char *text, gsize size, GArray *lines, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, size);

  return orbat_actions_read (bytes, lines, error);
}

static void
test_a_file_reads_the_same_however_it_was_saved (void)
{
  static const char *const ends[] = { "\n", "\r\n", "\r" };
  static const char *const encodings[][2] = { { "UTF-8", "" },       { "UTF-8", "\xef\xbb\xbf" },
                                              { "UTF-16LE", "" },    { "UTF-16LE", "\xef\xbb\xbf" },
                                              { "UTF-16BE", "" },    { "UTF-16BE", "\xef\xbb\xbf" },
                                              { "WINDOWS-1252", "" } };

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++) {
    for (guint j = 0; j < G_N_ELEMENTS (ends); j++) {
      g_autofree char *body =
        g_strjoin (ends[j], "{\"force\": \"Süd’s\"}", "", " \t", "{}", "", NULL);
      g_autofree char *text = g_strconcat (encodings[i][1], body, NULL);
      gsize size;
      g_autofree char *saved = g_convert (text, -1, encodings[i][0], "UTF-8", NULL, &size, NULL);
      g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (int));
      g_autoptr (GError) error = NULL;
      g_autoptr (GPtrArray) actions = read_text (saved, size, lines, &error);

      g_assert_no_error (error);
      g_assert_cmpint (actions->len, ==, 2);
      g_assert_cmpstr (orbat_json_get_text (actions->pdata[0], "force", NULL), ==, "Süd’s");
      g_assert_cmpint (g_array_index (lines, int, 0), ==, 1);
      g_assert_cmpint (g_array_index (lines, int, 1), ==, 4);
    }
  }
}

static void
test_an_empty_file_has_no_actions (void)
{
  g_autoptr (GPtrArray) actions = read_text ("", 0, NULL, NULL);

  g_assert_cmpint (actions->len, ==, 0);
}

static void
test_a_stray_byte_does_not_garble_the_rest (void)
{
  const char *mixed = "{\"a\": \"S\xc3\xbc\"}\n{\"a\": \"\xe9\"}";
  const char *windows = "{\"a\": \"\x84Gro\xdf\x93\"}";
  g_autoptr (GPtrArray) actions = read_text (windows, strlen (windows), NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (orbat_json_get_text (actions->pdata[0], "a", NULL), ==, "„Groß“");
  g_assert_null (read_text (mixed, strlen (mixed), NULL, &error));
  assert_contains (error->message, "Line 2:");
}

static void
test_a_bad_line_is_named (void)
{
  static const char *const mistakes[] = { "{\"do\": ", "[1, 2]",        "7",         "buy supply",
                                          "{} {}",     "1 {\"a\": {}}", "var a = {}" };

  for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++) {
    g_autofree char *text = g_strdup_printf ("{}\r\n\r\n%s\r\n{}", mistakes[i]);
    g_autoptr (GError) error = NULL;

    g_assert_null (read_text (text, strlen (text), NULL, &error));
    assert_contains (error->message, "Line 3:");
  }
}

static void
test_a_number_is_never_read_as_another (void)
{
  static const char *const wrong[] = { "010",
                                       "-010",
                                       "00",
                                       "0x10",
                                       "0X1f",
                                       "0b1",
                                       "01.5",
                                       "1-2",
                                       "18446744073709551615",
                                       "9223372036854775808",
                                       "-18446744073709551615",
                                       "[1, 010]",
                                       "[{\"b\": 1}, 010]" };
  static const struct {
    const char *text;
    int value;
  } right[] = { { "0", 0 },     { "-0", 0 },    { "10", 10 }, { "-10", -10 },
                { "10.0", 10 }, { "1e2", 100 }, { "0e0", 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++) {
    g_autofree char *text = g_strdup_printf ("{}\n{\"a\": \"010\", \"rp\": %s}", wrong[i]);
    g_autoptr (GError) error = NULL;

    g_assert_null (read_text (text, strlen (text), NULL, &error));
    assert_contains (error->message, "Line 2: “rp” cannot be ");
  }
  for (guint i = 0; i < G_N_ELEMENTS (right); i++) {
    g_autofree char *text = g_strdup_printf ("{\"rp\":%s}", right[i].text);
    g_autoptr (GPtrArray) actions = read_text (text, strlen (text), NULL, NULL);

    g_assert_cmpint (orbat_json_get_int (actions->pdata[0], "rp", -1), ==, right[i].value);
  }
}

static void
test_a_missing_comma_is_quoted (void)
{
  static const char text[] =
    "{\"do\": \"add-force\", \"player\": \"Jo\" \"force\": \"Süüüüüüüüd\"}";
  g_autoptr (GError) error = NULL;

  g_assert_null (read_text (text, strlen (text), NULL, &error));
  assert_contains (error->message, "\"Jo\" \"force\"");
  g_assert_null (strstr (error->message, "add-force"));
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
}

static void
test_a_file_that_is_not_text_is_refused (void)
{
  static const char binary[] = "{}\n\0{}\n";
  static const char half_a_character[] = "\xff\xfe{\0}";
  g_autoptr (GError) error = NULL;

  g_assert_null (read_text (binary, sizeof binary - 1, NULL, &error));
  assert_contains (error->message, "not text");
  g_clear_error (&error);
  g_assert_null (read_text (half_a_character, sizeof half_a_character - 1, NULL, &error));
  assert_contains (error->message, "not text");
}

static Story *
play_the_demo (void)
{
  Story *story = story_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) actions = orbat_actions_read_demo (&error);

  g_assert_no_error (error);
  for (guint i = 0; i < actions->len; i++) {
    story_apply (story, actions->pdata[i]);
    for (guint j = 0; j < story->outcome->dice->len; j++)
      g_assert_true (g_array_index (story->outcome->dice, OrbatDie, j).typed);
  }
  return story;
}

static void
test_the_demo_types_every_die_and_ends_as_it_was_written_to (void)
{
  static const struct {
    int territory;
    int rp;
    int supply_used;
    int supply_limit;
  } forces[] = {
    { 7, 1, 597, 600 },  { 4, 3, 577, 650 },  { 5, 2, 549, 550 },
    { 13, 3, 524, 600 }, { 14, 4, 492, 550 }, { 6, 3, 367, 650 },
  };
  g_autoptr (Story) story = play_the_demo ();

  g_assert_cmpint (story->campaign->week, ==, 4);
  g_assert_cmpint (story->campaign->forces->len, ==, G_N_ELEMENTS (forces));
  for (guint i = 0; i < G_N_ELEMENTS (forces); i++) {
    const OrbatForce *force = story->campaign->forces->pdata[i];

    g_assert_cmpint (force->territory, ==, forces[i].territory);
    g_assert_cmpint (force->rp, ==, forces[i].rp);
    g_assert_cmpint (orbat_force_get_supply_used (force), ==, forces[i].supply_used);
    g_assert_cmpint (force->supply_limit, ==, forces[i].supply_limit);
  }
  g_assert_true (story_unit (story, "Brummhilde")->waiting);
  g_assert_cmpint (story_unit (story, "Gruppe Amsel")->scars->len, ==, 1);
  g_assert_cmpint (story_unit (story, "The Beekeepers")->xp, ==, 7);
  g_assert_cmpint (story_unit (story, "The Greys")->fate, ==, ORBAT_FATE_WIPED_OUT);
  g_assert_cmpint (story_last_battle (story)->state, ==, ORBAT_BATTLE_PLANNED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/lists/actions", test_a_file_reads_the_same_however_it_was_saved);
  ADD_TEST ("/lists/actions", test_an_empty_file_has_no_actions);
  ADD_TEST ("/lists/actions", test_a_stray_byte_does_not_garble_the_rest);
  ADD_TEST ("/lists/actions", test_a_bad_line_is_named);
  ADD_TEST ("/lists/actions", test_a_missing_comma_is_quoted);
  ADD_TEST ("/lists/actions", test_a_number_is_never_read_as_another);
  ADD_TEST ("/lists/actions", test_a_file_that_is_not_text_is_refused);
  ADD_TEST ("/lists/actions", test_the_demo_types_every_die_and_ends_as_it_was_written_to);
  return g_test_run ();
}
