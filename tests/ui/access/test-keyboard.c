/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A week of a campaign, with nothing but real key presses. */

#include "tests/ui/support/hall.h"

#define MOST_TABS 60

static gboolean
is_active (gpointer window)
{
  return gtk_window_is_active (window);
}

static void
press (gpointer window, const char *keys)
{
  g_test_message ("%s in %s", keys, gtk_window_get_title (window));
  if (!is_active (window))
    drive_wait (is_active, window);
  drive_press (keys);
}

static void
tab_to (gpointer window, const char *name)
{
  for (int i = 0; i < MOST_TABS; i++) {
    GtkWidget *focus = gtk_window_get_focus (window);

    if (GTK_IS_TEXT (focus))
      focus = gtk_widget_get_parent (focus);
    if (focus && !GTK_IS_LIST_BOX_ROW (focus) && !GTK_IS_SCROLLED_WINDOW (focus) &&
        drive_try_find (focus, name))
      return;
    press (window, "Tab");
  }
  g_error ("Tab does not reach “%s”", name);
}

static gboolean
has_dialog (gpointer window)
{
  return drive_get_dialog (window) != NULL;
}

static gboolean
has_no_dialog (gpointer window)
{
  return drive_get_dialog (window) == NULL;
}

static GtkWindow *
open_with (OrbatWindow *window, const char *keys)
{
  press (window, keys);
  drive_wait (has_dialog, window);
  return drive_get_dialog (window);
}

static void
close_with (OrbatWindow *window, const char *keys)
{
  press (drive_get_dialog (window), keys);
  drive_wait (has_no_dialog, window);
}

static void
start_and_muster (OrbatWindow *window)
{
  GtkWindow *dialog;

  open_with (window, "ctrl+shift+n");
  close_with (window, "Return");
  g_assert_cmpuint (hall_campaign (window)->battles->len, ==, 1);

  press (window, "ctrl+2");
  tab_to (window, "Muster");
  dialog = open_with (window, "Return");
  press (dialog, "ctrl+Return");
  drive_find (dialog, "Print Sheets…");
  close_with (window, "Escape");
}

/* Red's Rifles shoot four men and live, which is 5 XP. */
static void
record (OrbatWindow *window)
{
  GtkWindow *dialog = open_with (window, "ctrl+r");

  if (!drive_try_find (dialog, "Red won"))
    press (dialog, "Return");
  tab_to (dialog, "Red won");
  press (dialog, "space");
  press (dialog, "ctrl+Return");
  tab_to (dialog, "Grenadiers: Shot");
  press (dialog, "4");
  press (dialog, "ctrl+Return");
  drive_assert_shows (dialog, "+5 XP");
  close_with (window, "Escape");
}

static gboolean
is_promoted (gpointer window)
{
  const OrbatForce *red = orbat_campaign_find_force (hall_campaign (window), "Red");

  return orbat_force_find_unit (red, "Grenadiers")->quality == ORBAT_REGULAR;
}

static void
spend (OrbatWindow *window)
{
  press (window, "alt+Up");
  drive_assert_hides (hall_page (window), "Grenadiers");
  press (window, "alt+Down");
  tab_to (window, "Grenadiers");
  press (window, "Return");
  tab_to (window, "Promote");
  press (window, "Return");
  drive_wait (is_promoted, window);
  press (window, "ctrl+z");
  g_assert_false (is_promoted (window));
  press (window, "ctrl+y");
  g_assert_true (is_promoted (window));
}

static void
test_a_week (void)
{
  static const char *const dialogs[][2] = {
    { "ctrl+k", "The Week’s Pack" },
    { "ctrl+shift+s", "Publish*" },
    { "F1", "Guide" },
    { "ctrl+question", "Keyboard Shortcuts" },
  };
  OrbatWindow *window;
  int red;

  /* build-aux/with-display sets this. On the user's own display the keys could go anywhere. */
  if (!drive_can_press ()) {
    g_test_skip ("It needs xdotool and a display of its own");
    return;
  }

  window = hall_open_new ();
  red = hall_add_force (window, "Red");
  hall_add_force (window, "Blue");
  drive_apply (orbat_window_get_session (window),
               "{'do': 'rename', 'force': %d, 'unit': 'Rifles', 'name': 'Grenadiers'}", red);

  start_and_muster (window);
  record (window);
  spend (window);
  for (guint i = 0; i < G_N_ELEMENTS (dialogs); i++) {
    drive_find (open_with (window, dialogs[i][0]), dialogs[i][1]);
    close_with (window, "Escape");
  }
  hall_close (window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/keyboard/a-week", test_a_week);
  return g_test_run ();
}
