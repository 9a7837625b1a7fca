/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The inbox, through the window. */

#include "tests/support/evening.h"
#include "tests/support/story.h"
#include "tests/ui/support/hall.h"
#include "ui/window/drop-and-paste.h"

static OrbatWindow *
open_club (void)
{
  OrbatWindow *window = hall_open_new ();

  evening_prepare (orbat_session_get_document (orbat_window_get_session (window)));
  drive_settle ();
  return window;
}

static void
receive (OrbatWindow *window, const char *text)
{
  orbat_window_receive_text (window, text);
  drive_settle ();
}

static char *
read_clipboard (OrbatWindow *window)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_assert_true (gdk_content_provider_get_value (
    gdk_clipboard_get_content (gtk_widget_get_clipboard (GTK_WIDGET (window))),
    g_value_init (&value, G_TYPE_STRING), NULL));
  return g_value_dup_string (&value);
}

static gboolean
shows_items (gpointer window)
{
  return drive_try_find (window, "12 Items Waiting") != NULL;
}

static int
press (const char *keys)
{
  drive_press (keys);
  return 1;
}

static void
test_eight_players_take_a_few_keys (void)
{
  OrbatWindow *window;
  g_autofree char *chat = NULL;
  g_autoptr (GString) replies = NULL;
  int keys = 0;

  if (!drive_can_press ()) {
    g_test_skip ("Real keys cannot be pressed here");
    return;
  }

  window = open_club ();
  chat = evening_chat (hall_campaign (window));
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), chat);
  keys += press ("ctrl+v");
  drive_wait (shows_items, window);
  drive_assert_shows (window, "12 are ready");
  keys += press ("Return");
  drive_assert_shows (window, "12 replies to send");

  replies = g_string_new (NULL);
  do {
    g_autofree char *part = NULL;

    keys += press ("Return");
    part = read_clipboard (window);
    g_assert_cmpint (g_utf8_strlen (part, -1), <=, 2000);
    g_string_append (replies, part);
  } while (drive_get_dialog (window) && keys <= 25);
  g_test_message ("%d keys", keys);
  g_assert_cmpint (keys, <=, 25);

  for (guint i = 0; i < EVENING_FORCES; i++) {
    const OrbatForce *force = hall_campaign (window)->forces->pdata[i];
    g_autofree char *heading = g_strconcat (force->name, ": accepted", NULL);

    g_assert_cmpint (force->battles, ==, 1);
    g_assert_cmpint (orbat_force_find_unit (force, "Able")->quality, ==, ORBAT_REGULAR);
    assert_contains (replies->str, heading);
  }
  receive (window, chat);
  drive_assert_shows (window, "Done or Set Aside (12)");
  hall_close (window);
}

static void
test_orders_are_put_right_in_place (void)
{
  OrbatWindow *window = open_club ();
  GtkWidget *page;

  receive (window, "[21:00] Sam: Remove Able\nRemove Bakr");
  page = hall_page (window);
  drive_choose (page, "Whose orders are these?", "Blue");
  drive_assert_shows (page, "Line 2, “Remove Bakr”");
  drive_click (page, "Change to “Remove Baker”");
  drive_assert_shows (page, "1 is ready");

  drive_click (page, "Edit Orders");
  gtk_text_buffer_set_text (
    gtk_text_view_get_buffer (GTK_TEXT_VIEW (drive_find_type (page, GTK_TYPE_TEXT_VIEW))),
    "Rename Dog: <b>Fox</b> & Co", -1);
  hall_go (window, "Overview");
  hall_go (window, "Inbox");
  drive_click (page, "Set Aside");
  drive_assert_shows (page, "Nothing Waiting");
  gtk_expander_set_expanded (GTK_EXPANDER (drive_find_type (page, GTK_TYPE_EXPANDER)), TRUE);
  drive_settle ();
  drive_click (page, "Bring Back");
  drive_click (page, "Accept");
  g_assert_nonnull (
    orbat_force_find_unit (hall_campaign (window)->forces->pdata[1], "<b>Fox</b> & Co"));
  drive_assert_shows (page, "<b>Fox</b> & Co");

  drive_click (page, "Copy Replies");
  drive_click (page, "Take Again");
  drive_assert_shows (page, "1 needs you");
  hall_close (window);
}

static void
test_orders_from_an_unknown_force_are_shown (void)
{
  OrbatWindow *window = open_club ();

  receive (window, "[21:00] Priya: Orders for Bluee\nRemove Able");
  drive_assert_shows (hall_page (window), "Remove Able");
  drive_assert_hides (hall_page (window), "They Are for");
  drive_click (hall_page (window), "Change to “Orders for Blue”");
  drive_assert_shows (hall_page (window), "1 is ready");
  hall_close (window);
}

static void
test_a_roster_in_a_chat_opens_its_dialog (void)
{
  OrbatWindow *window = hall_open_new ();
  GtkWindow *dialog;

  drive_apply (orbat_window_get_session (window),
               "{'do': 'add-force', 'force': 'Red', 'player': 'Sam'}");
  receive (window, "[21:00] Al: Hello\n[21:01] Sam: My list\nAlpha 70 pts\nBravo 60 pts");
  dialog = hall_open_dialog (window, "Import…");
  drive_click (dialog, "Import");
  g_assert_cmpuint (orbat_campaign_find_force (hall_campaign (window), "Red")->units->len, ==, 2);
  drive_assert_shows (hall_go (window, "Inbox"), "Done or Set Aside (1)");
  hall_close (window);
}

static void
test_the_overview_chases_the_rest (void)
{
  OrbatWindow *window = open_club ();
  g_autofree char *reminder = NULL;

  drive_assert_hides (window, "From the Players");
  receive (window, "Orders for Red\nMuster: Able");
  drive_click (window, "Accept All");
  drive_assert_shows (hall_go (window, "Overview"), "1 of 8");
  drive_click (window, "Copy Reminder");
  reminder = read_clipboard (window);
  assert_contains (reminder, "Sam (Red): battle report\n• Priya (Blue): orders, muster");
  hall_close (window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  ADD_TEST ("/inbox", test_eight_players_take_a_few_keys);
  ADD_TEST ("/inbox", test_orders_are_put_right_in_place);
  ADD_TEST ("/inbox", test_orders_from_an_unknown_force_are_shown);
  ADD_TEST ("/inbox", test_a_roster_in_a_chat_opens_its_dialog);
  ADD_TEST ("/inbox", test_the_overview_chases_the_rest);
  return g_test_run ();
}
