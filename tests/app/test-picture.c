/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <cairo.h>

#include "tests/app/program.h"

static void
start_with_picture (void)
{
  g_autofree char *path = NULL;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 2000, 500);

  program_start_club ();
  program_applies (program_battle);
  path = program_path ("table.png");
  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);
}

static void
test_adding_and_removing (void)
{
  start_with_picture ();
  g_assert_cmpstr (succeeds ("picture", CLUB, "table.png", "--battle", "30", "--caption", "Süd"),
                   ==, "31\n");
  g_assert_cmpstr (succeeds ("picture", CLUB, "table.png", "--force", "süd", "--unit", "rifles"),
                   ==, "32\n");
  g_assert_cmpstr (succeeds ("picture", CLUB, "table.png", "--force", "20", "--unit", "21"), ==,
                   "33\n");
  assert_json (program_state (), "$.pictures[*].unit", "null,11,21");
  assert_json (program_state (), "$.pictures[0].caption", "'Süd'");
  assert_json (program_state (), "$.pictures[0].height", "400");

  program_applies ("{'do': 'remove-picture', 'picture': 32}");
  assert_json (program_state (), "$.pictures[*].id", "31,33");
  assert_contains (program_refuses ("{'do': 'remove-picture', 'picture': 32}"), "no picture 32");
  assert_contains (succeeds ("check", CLUB), "sound");
}

static void
test_mistakes_change_nothing (void)
{
  g_autoptr (GBytes) before = NULL;

  start_with_picture ();
  before = program_read (CLUB);
  program_write ("notes.jpg", "Dear organiser");
  assert_contains (is_refused ("picture", CLUB, "notes.jpg"), "not a JPEG or PNG");
  assert_contains (is_refused ("picture", CLUB, "table.png", "--battle", "9"), "9");
  assert_contains (is_refused ("picture", CLUB, "table.png", "--force", "Able", "--unit", "Rifles"),
                   "Rifles");
  assert_contains (is_misused ("picture", CLUB, "table.png", "--unit", "Rifles"), "--force");
  assert_unchanged (CLUB, before);
}

static void
test_an_export_says_what_it_leaves_out (void)
{
  g_autofree char *state = NULL;

  start_with_picture ();
  assert_contains (succeeds ("picture", CLUB, "table.png", "--battle", "30"), "31");
  state = g_strdup (program_state ());
  assert_contains (program_run ((ProgramSetup){ 0 }, "export", CLUB, "--format", "actions", "-o",
                                "club.jsonl", NULL)
                     ->err,
                   "pictures are left out");
  program_run ((ProgramSetup){ 0 }, "new", "copy.orbat", NULL);
  program_run ((ProgramSetup){ 0 }, "apply", "copy.orbat", "club.jsonl", NULL);
  g_assert_cmpstr (succeeds ("show", "copy.orbat", "--json"), ==, state);
}

int
main (int argc, char **argv)
{
  program_init (&argc, &argv);
  g_test_add_func ("/picture/adding-and-removing", test_adding_and_removing);
  g_test_add_func ("/picture/mistakes-change-nothing", test_mistakes_change_nothing);
  g_test_add_func ("/picture/an-export-says-what-it-leaves-out",
                   test_an_export_says_what_it_leaves_out);
  return g_test_run ();
}
