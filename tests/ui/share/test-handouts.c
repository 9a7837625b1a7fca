/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Players' reports, the week's pack and copying, through the window. */

#include "tests/support/phone.h"
#include "tests/support/story.h"
#include "tests/ui/support/hall.h"
#include "ui/share/exports.h"
#include "ui/window/drop-and-paste.h"

/* Red is force 1 with unit 2, and Blue force 3 with unit 4. Both units are called Rifles. */
#define PLAN 9

static OrbatWindow *
open_with_plan (void)
{
  OrbatWindow *window = hall_open_new ();

  hall_add_force (window, "Red");
  hall_add_force (window, "Blue");
  drive_apply (orbat_window_get_session (window),
               "{'do': 'plan-battle', 'id': 9, 'forces': [{'force': 1}, {'force': 3}]}");
  return window;
}

static void
receive (OrbatWindow *window, int battle, const char *answers)
{
  g_autofree char *text = phone_report (hall_campaign (window), battle, "%s", answers);

  orbat_window_receive_text (window, text);
  drive_settle ();
}

/* Into Record Battle, which then shows @awaited. */
static void
paste (OrbatWindow *window, const char *answers, const char *awaited)
{
  g_autofree char *text = phone_report (hall_campaign (window), PLAN, "%s", answers);
  GtkWindow *dialog = drive_get_dialog (window);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  drive_click (dialog, "Paste Another Report");
  while (drive_try_find (dialog, awaited) == NULL)
    g_main_context_iteration (NULL, TRUE);
}

static const OrbatMuster *
get_muster (OrbatWindow *window, int force)
{
  const OrbatBattle *battle = orbat_campaign_get_battle (hall_campaign (window), PLAN);

  g_assert_cmpint (battle->state, ==, ORBAT_BATTLE_FOUGHT);
  return orbat_battle_find_party (battle, force)->muster->pdata[0];
}

static void
test_a_report_opens_in_record_battle (void)
{
  OrbatWindow *window = open_with_plan ();
  g_autofree char *text =
    phone_report (hall_campaign (window), PLAN, "winner=2 mission-3=1 lost-2=4 deed-4-shot=1");
  g_autofree char *path = drive_scratch_path ("report.txt");
  const OrbatBattle *battle;
  GtkWindow *dialog;

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  orbat_window_receive_file (window, path);
  drive_settle ();
  dialog = hall_open_dialog (window, "Open in Record Battle");
  drive_assert_shows (dialog, "Filled in from the report of both sides");
  g_assert_true (orbat_battle_is_open (orbat_campaign_get_battle (hall_campaign (window), PLAN)));

  drive_click (dialog, "Next");
  drive_click (dialog, "Record");
  battle = orbat_campaign_get_battle (hall_campaign (window), PLAN);
  g_assert_cmpint (battle->winner, ==, 2);
  g_assert_true (orbat_battle_find_party (battle, 3)->mission_done);
  g_assert_cmpint (get_muster (window, 1)->lost, ==, 4);
  g_assert_cmpint (orbat_muster_count_deed (get_muster (window, 3), "shot"), ==, 1);
  drive_click (dialog, "Done");

  orbat_window_receive_text (window, text);
  drive_settle ();
  drive_assert_shows (window, "1 reply to send");
  hall_close (window);
}

static void
test_a_second_half_is_pasted_into_the_dialog (void)
{
  OrbatWindow *window = open_with_plan ();
  GtkWindow *dialog;

  receive (window, PLAN, "author=1 winner=1 lost-2=1");
  dialog = hall_open_dialog (window, "Open in Record Battle");
  drive_assert_shows (dialog, "Nobody has reported for Blue");

  paste (window, "author=3 winner=2 lost-4=2", "*the reports disagree");
  drive_assert_hides (dialog, "Nobody has reported");
  drive_assert_shows (dialog, "Red won, according to Red");

  /* A winner in dispute must be chosen. */
  drive_click (dialog, "Next");
  g_assert_null (drive_try_find (dialog, "Record"));
  drive_click (dialog, "Blue won, according to Blue");
  drive_click (dialog, "Next");
  drive_click (dialog, "Record");
  g_assert_cmpint (orbat_campaign_get_battle (hall_campaign (window), PLAN)->winner, ==, 2);
  g_assert_cmpint (get_muster (window, 1)->lost, ==, 1);
  g_assert_cmpint (get_muster (window, 3)->lost, ==, 2);
  drive_click (dialog, "Done");
  hall_close (window);
}

static void
test_the_chosen_answer_outlasts_a_later_report (void)
{
  OrbatWindow *window = open_with_plan ();
  GtkWindow *dialog;

  receive (window, PLAN, "author=1 winner=1 lost-2=1");
  receive (window, PLAN, "author=0 winner=1 lost-2=6");
  dialog = hall_open_dialog (window, "Settle…");
  drive_click (dialog, "Next");
  drive_assert_shows (dialog, "1 man lost, according to Red");
  drive_click (dialog, "6 men lost, according to both sides");

  paste (window, "author=3 winner=1", "Filled in*Blue*");
  drive_click (dialog, "Next");
  drive_click (dialog, "Record");
  g_assert_cmpint (get_muster (window, 1)->lost, ==, 6);
  drive_click (dialog, "Done");
  hall_close (window);
}

static void
test_reports_wait_for_their_battle_and_can_be_discarded (void)
{
  OrbatWindow *window = open_with_plan ();
  GtkWindow *dialog;

  drive_apply (orbat_window_get_session (window),
               "{'do': 'plan-battle', 'id': 10, 'forces': [{'force': 3}, {'force': 1}]}");
  receive (window, PLAN, "winner=1");
  receive (window, 10, "author=3 winner=1");

  gtk_widget_activate_action (GTK_WIDGET (window), "win.record-battle", "i", 10);
  drive_settle ();
  dialog = drive_get_dialog (window);
  drive_assert_shows (dialog, "Filled in from the report of Blue");
  drive_click (dialog, "Discard the Reports*");
  drive_assert_hides (dialog, "Filled in from");
  drive_click (dialog, "Next");
  g_assert_null (drive_try_find (dialog, "Record"));
  gtk_window_destroy (dialog);
  hall_close (window);
}

static void
wait_for_pages (GtkWindow *dialog)
{
  while (drive_try_find (dialog, "Laying out*") != NULL)
    g_main_context_iteration (NULL, TRUE);
  drive_settle ();
}

static void
test_the_pack_is_previewed (void)
{
  OrbatWindow *window = open_with_plan ();
  GtkWindow *dialog;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.print-week", NULL);
  drive_settle ();
  dialog = drive_get_dialog (window);
  wait_for_pages (dialog);
  drive_assert_shows (dialog, "4 pages");
  drive_find (dialog, "Page 4");

  drive_click (dialog, "Two-sided");
  wait_for_pages (dialog);
  drive_assert_shows (dialog, "8 pages");
  drive_click (dialog, "Two-sided");

  drive_click (dialog, "Battle sheets");
  wait_for_pages (dialog);
  drive_assert_shows (dialog, "2 pages");

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (drive_find_type (dialog, GTK_TYPE_SPIN_BUTTON)), 1);
  wait_for_pages (dialog);
  drive_assert_shows (dialog, "3 pages");

  drive_click (dialog, "Pairings");
  drive_click (dialog, "Standings");
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (drive_find_type (dialog, GTK_TYPE_SPIN_BUTTON)), 0);
  wait_for_pages (dialog);
  drive_assert_shows (dialog, "Nothing to Print");
  g_assert_false (gtk_widget_is_sensitive (gtk_window_get_default_widget (dialog)));
  drive_click (dialog, "Cancel");
  hall_close (window);
}

static void
assert_copied (OrbatWindow *window, const char *words)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_assert_true (gdk_content_provider_get_value (
    gdk_clipboard_get_content (gtk_widget_get_clipboard (GTK_WIDGET (window))),
    g_value_init (&value, G_TYPE_STRING), NULL));
  assert_contains (g_value_get_string (&value), words);
}

static void
assert_copies (OrbatWindow *window, const char *format, const char *words)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "win.copy-text", "s", format);
  assert_copied (window, words);
}

static void
test_long_text_is_copied_in_parts (void)
{
  OrbatWindow *window = hall_open_new ();
  g_autofree char *filler = g_strnfill (1500, 'x');
  g_autofree char *text = g_strdup_printf ("One %s\n\nTwo %s\n\nThree %s", filler, filler, filler);

  orbat_copy_for_chat (orbat_window_get_session (window), GTK_WIDGET (window), text);
  drive_settle ();
  assert_copied (window, "One");
  drive_click (drive_get_dialog (window), "Copy Part 2");
  assert_copied (window, "Two");
  drive_assert_shows (drive_get_dialog (window), "Part 2 of 3 Copied");
  drive_click (drive_get_dialog (window), "Copy Part 3");
  assert_copied (window, "Three");
  g_assert_null (drive_get_dialog (window));
  hall_close (window);
}

static void
test_the_page_is_copied_as_text (void)
{
  OrbatWindow *window = open_with_plan ();

  assert_copies (window, "pairings-text", "• Red v Blue");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.show-force", "i", 3);
  assert_copies (window, "text", "• Rifles · 70 points");
  hall_close (window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  ADD_TEST ("/handouts", test_a_report_opens_in_record_battle);
  ADD_TEST ("/handouts", test_a_second_half_is_pasted_into_the_dialog);
  ADD_TEST ("/handouts", test_the_chosen_answer_outlasts_a_later_report);
  ADD_TEST ("/handouts", test_reports_wait_for_their_battle_and_can_be_discarded);
  ADD_TEST ("/handouts", test_the_pack_is_previewed);
  ADD_TEST ("/handouts", test_long_text_is_copied_in_parts);
  ADD_TEST ("/handouts", test_the_page_is_copied_as_text);
  return g_test_run ();
}
