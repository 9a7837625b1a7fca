/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/support/pdf.h"

#include <glib/gstdio.h>

/* What an office printer cannot reach: a quarter of an inch, and a little more. */
#define UNPRINTABLE 24

#include "core/output/sheets/sheet-content.h"
#include "tests/support/scratch.h"

static char *folder;

static void
remove_folder (gpointer data)
{
  scratch_remove (folder);
  g_clear_pointer (&folder, g_free);
}

const char *
pdf_get_folder (void)
{
  if (folder == NULL) {
    folder = g_dir_make_tmp ("orbat-paper-XXXXXX", NULL);
    g_assert_nonnull (folder);
    g_test_queue_destroy (remove_folder, NULL);
  }
  return folder;
}

char *
pdf_path (const char *name)
{
  return g_build_filename (pdf_get_folder (), name, NULL);
}

static char *
run_pdftotext (const char *option, const char *path)
{
  const char *argv[] = { "pdftotext", option, path, "-", NULL };
  g_autoptr (GError) error = NULL;
  g_autofree char *complaints = NULL;
  char *output = NULL;
  int status;

  g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, &complaints,
                &status, &error);
  g_assert_no_error (error);
  /* It says this of a blank page, which pdf_read_pages() judges. */
  if (!g_regex_match_simple ("\\A(no word list\n)*\\z", complaints, 0, 0))
    g_error ("pdftotext: %s", complaints);
  g_assert_cmpint (status, ==, 0);
  return output;
}

static double
read_number (const char *line, const char *attribute)
{
  return g_ascii_strtod (strstr (line, attribute) + strlen (attribute) + strlen ("=\""), NULL);
}

static void
assert_within_margins (const char *path, OrbatPaper paper)
{
  double width = paper == ORBAT_PAPER_A4 ? 210 * 72 / 25.4 : 8.5 * 72;
  double height = paper == ORBAT_PAPER_A4 ? 297 * 72 / 25.4 : 11 * 72;
  g_autofree char *boxes = run_pdftotext ("-bbox", path);

  for (char *line = strtok (boxes, "\n"); line != NULL; line = strtok (NULL, "\n")) {
    if (strstr (line, "<page ") != NULL) {
      g_assert_cmpfloat_with_epsilon (read_number (line, "width"), width, 0.5);
      g_assert_cmpfloat_with_epsilon (read_number (line, "height"), height, 0.5);
    } else if (strstr (line, "<word ") != NULL) {
      g_assert_cmpfloat (read_number (line, "xMin"), >, UNPRINTABLE);
      g_assert_cmpfloat (read_number (line, "yMin"), >, UNPRINTABLE);
      g_assert_cmpfloat (read_number (line, "xMax"), <, width - UNPRINTABLE);
      g_assert_cmpfloat (read_number (line, "yMax"), <, height - UNPRINTABLE);
    }
  }
}

GStrv
pdf_read_pages (const OrbatSheet *sheet, OrbatPaper paper)
{
  g_autofree char *path = pdf_path ("sheet.pdf");
  g_autoptr (GRegex) spaces = g_regex_new ("[ \n\u00a0]+", 0, 0, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *raw = NULL;
  g_autofree char *text = NULL;
  GStrv pages;

  orbat_sheet_write_pdf (sheet, paper, path, &error);
  g_assert_no_error (error);
  assert_within_margins (path, paper);

  raw = run_pdftotext ("-raw", path);
  text = g_regex_replace_literal (spaces, raw, -1, 0, " ", 0, NULL);
  /* Every page ends with a form feed, a blank one too. */
  if (g_str_has_suffix (text, "\f"))
    text[strlen (text) - 1] = '\0';
  pages = g_strsplit (sheet->two_sided ? text : g_strchomp (text), "\f", -1);
  for (char **page = pages; *page != NULL; page++)
    g_assert_true ((sheet->bound && page == pages) || (sheet->two_sided && **page == '\0') ||
                   g_regex_match_simple ("Page \\d+ of \\d+", *page, 0, 0));
  return pages;
}

char *
pdf_read_text (const OrbatSheet *sheet, OrbatPaper paper)
{
  g_auto (GStrv) pages = pdf_read_pages (sheet, paper);

  return g_strjoinv (" ", pages);
}

int
count_occurrences (const char *text, const char *part)
{
  int count = 0;

  for (text = strstr (text, part); text != NULL; text = strstr (text + strlen (part), part))
    count++;
  return count;
}
