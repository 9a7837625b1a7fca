/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The guide, and the window's size and paper. */

#include "tests/ui/support/hall.h"
#include "ui/compat/message.h"
#include "ui/compat/split-view.h"
#include "ui/help/manual.h"
#include "ui/widgets/preferences.h"

static gboolean
has_anchor (GPtrArray *blocks, const char *anchor)
{
  for (guint i = 0; i < blocks->len; i++) {
    const OrbatPassage *passage = blocks->pdata[i];
    g_autofree char *found = orbat_manual_dup_anchor (passage);

    if (passage->kind == ORBAT_PASSAGE_HEADING && g_str_equal (found, anchor))
      return TRUE;
  }
  return FALSE;
}

/* Read from the Markdown itself, since the guide drops a link to a page that it lacks. */
static void
test_the_guides_links_lead_somewhere (void)
{
  g_autoptr (GBytes) guide = g_resources_lookup_data ("/org/orbat/Orbat/docs/guide.md", 0, NULL);
  g_autoptr (GRegex) link = g_regex_new ("\\]\\(([\\w-]+\\.md|(?=#))#?([^)]*)\\)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  g_assert_true (g_regex_match (link, g_bytes_get_data (guide, NULL), 0, &match));
  do {
    g_autofree char *page = g_match_info_fetch (match, 1);
    g_autofree char *anchor = g_match_info_fetch (match, 2);
    g_autoptr (GPtrArray) blocks = orbat_manual_read (*page ? page : "guide.md");

    if (!blocks || (*anchor && !has_anchor (blocks, anchor)))
      g_error ("The guide links to %s#%s, which is not compiled in", page, anchor);
  } while (g_match_info_next (match, NULL));
}

static gboolean
has_scrolled (gpointer scroller)
{
  return gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (scroller)) > 0;
}

static void
test_reading_the_guide (void)
{
  OrbatWindow *window = hall_welcome ();
  GtkWindow *guide;
  gboolean handled;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-guide", NULL);
  guide = drive_show (GTK_WIDGET (drive_get_dialog (window)));
  drive_assert_shows (guide, "New Campaign needs only a name");
  drive_assert_hides (guide, "**");

  g_signal_emit_by_name (drive_find (guide, "New Campaign needs*"), "activate-link",
                         "commands.md#exports", &handled);
  drive_wait (has_scrolled, drive_find_type (guide, GTK_TYPE_SCROLLED_WINDOW));
  drive_find (guide, "Exports");
  drive_assert_hides (guide, "needs only a name");

  drive_click (guide, "Back");
  drive_assert_shows (guide, "needs only a name");
  hall_close (window);
}

static void
test_size_is_remembered (void)
{
  GtkWindow *window = GTK_WINDOW (orbat_window_new (NULL));
  int width;
  int height;

  gtk_window_set_default_size (window, 777, 555);
  gtk_window_close (drive_show (GTK_WIDGET (window)));

  window = GTK_WINDOW (orbat_window_new (NULL));
  gtk_window_get_default_size (window, &width, &height);
  g_assert_cmpint (width, ==, 777);
  g_assert_cmpint (height, ==, 555);
  gtk_window_destroy (window);
}

static void
test_paper_is_remembered (void)
{
  OrbatWindow *window;

  orbat_preferences_set_paper (ORBAT_PAPER_LETTER);
  window = hall_open_new ();
  gtk_widget_activate_action (GTK_WIDGET (window), "win.save-pdf", "i", 0);
  drive_settle ();
  g_assert_cmpstr (orbat_message_get_default_answer (drive_get_dialog (window)), ==, "letter");
  drive_click (drive_get_dialog (window), "Cancel");
  hall_close (window);
}

static gboolean
is_narrow (gpointer window)
{
  return gtk_widget_get_width (window) < 400;
}

static gboolean
is_filled (gpointer window)
{
  GtkWidget *split = drive_find_type (window, ORBAT_TYPE_SPLIT_VIEW);

  return !is_narrow (window) && gtk_widget_get_height (split) == gtk_widget_get_height (window);
}

static void
test_widening_leaves_no_strip (void)
{
  OrbatWindow *window = hall_open_new ();

  gtk_window_set_default_size (GTK_WINDOW (window), 360, 600);
  drive_wait (is_narrow, window);
  gtk_window_set_default_size (GTK_WINDOW (window), 1000, 600);
  drive_wait (is_filled, window);
  hall_close (window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/guide/links-lead-somewhere", test_the_guides_links_lead_somewhere);
  g_test_add_func ("/guide/reading", test_reading_the_guide);
  g_test_add_func ("/preferences/size", test_size_is_remembered);
  g_test_add_func ("/preferences/paper", test_paper_is_remembered);
  g_test_add_func ("/window/widening-leaves-no-strip", test_widening_leaves_no_strip);
  return g_test_run ();
}
