/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/import/rosters.h"

static OrbatRoster *
try_reading (const char *text, GError **error)
{
  g_autofree char *quoted = g_strdelimit (g_strdup (text), "`", '"');

  return orbat_roster_read_text (quoted, error);
}

OrbatRoster *
roster_from (const char *text)
{
  g_autoptr (GError) error = NULL;
  OrbatRoster *roster = try_reading (text, &error);

  g_assert_no_error (error);
  return roster;
}

const OrbatRosterUnit *
roster_unit (const OrbatRoster *roster, guint index)
{
  g_assert_cmpuint (index, <, roster->units->len);
  return roster->units->pdata[index];
}

void
assert_units (const OrbatRoster *roster, const char *expected)
{
  g_autoptr (GString) lines = g_string_new (NULL);

  for (guint i = 0; i < roster->units->len; i++) {
    const OrbatRosterUnit *unit = roster->units->pdata[i];

    g_string_append_printf (
      lines, "%s%s: %s%s %s%s %d%s %d", i > 0 ? "\n" : "", unit->name,
      orbat_kind_to_id (unit->kind), unit->guessed & ORBAT_GUESSED_KIND ? "?" : "",
      orbat_quality_to_id (unit->quality), unit->guessed & ORBAT_GUESSED_QUALITY ? "?" : "",
      unit->men, unit->guessed & ORBAT_GUESSED_MEN ? "?" : "", unit->points);
  }
  g_assert_cmpstr (lines->str, ==, expected);
}

void
assert_reads (const char *text, const char *expected)
{
  g_autoptr (OrbatRoster) roster = roster_from (text);

  assert_units (roster, expected);
}

void
assert_unreadable (const char *text, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (try_reading (text, &error));
  g_assert_error (error, ORBAT_ERROR, ORBAT_ERROR_INVALID);
  assert_contains (error->message, words);
}

char *
repeat (const char *head, const char *part, int times)
{
  GString *text = g_string_new (head);

  for (int i = 0; i < times; i++)
    g_string_append (text, part);
  return g_string_free (text, FALSE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_builder_tests ();
  add_typed_tests ();
  add_spreadsheet_tests ();
  add_import_tests ();
  return g_test_run ();
}
