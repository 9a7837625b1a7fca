/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Random clicks and keys in the real window, while other programs change its file. Nothing may
 * crash or warn, and at the end the file is sound and the window shows what it holds.
 *
 * Usage: test-random-use [SEED [STEPS]]. With --verbose it names each step. */

#include <glib/gstdio.h>

#include "tests/ui/support/hall.h"

#define MOST_DIALOGS 3
#define PICK(array) (array)[g_rand_int_range (dice, 0, G_N_ELEMENTS (array))]

static guint32 seed = 1;
static int steps = 60;
static GRand *dice;

/* These three take the place of GTK's, so that nothing is printed, opened or chosen. */

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

GtkPrintOperationResult
gtk_print_operation_run (GtkPrintOperation *op, GtkPrintOperationAction action, GtkWindow *parent,
                         GError **error)
{
  g_signal_emit_by_name (op, "done", GTK_PRINT_OPERATION_RESULT_CANCEL);
  return GTK_PRINT_OPERATION_RESULT_CANCEL;
}

void
gtk_show_uri (GtkWindow *parent, const char *uri, guint32 timestamp)
{
}

void
gtk_native_dialog_show (GtkNativeDialog *self)
{
  g_signal_emit_by_name (self, "response", GTK_RESPONSE_CANCEL);
}

G_GNUC_END_IGNORE_DEPRECATIONS

/* GTK itself opens the links of the first two. The others lead away from the campaign. */
static void
disable_exits (OrbatWindow *window)
{
  static const char *const names[] = { "show-about",   "show-guide", "close-campaign",
                                       "new-campaign", "open-path",  "show-backups" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_action_map_remove_action (G_ACTION_MAP (window), names[i]);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autoptr (GSimpleAction) idle = g_simple_action_new (names[i], NULL);

    g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (idle));
  }
}

static GtkWindow *
get_front (gpointer window, int *depth)
{
  for (*depth = 0; drive_get_dialog (window); ++*depth)
    window = drive_get_dialog (window);
  return window;
}

static gboolean
is_in_window (GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (widget, window, &bounds) && bounds.origin.y >= 0 &&
         bounds.origin.y + bounds.size.height <= (float) gtk_widget_get_height (window);
}

static gboolean
is_control (GtkWidget *widget)
{
  /* GTK cannot place a menu by a button that is scrolled off the screen. */
  if (gtk_widget_get_ancestor (widget, GTK_TYPE_MENU_BUTTON) &&
      !gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER))
    return GTK_IS_MENU_BUTTON (widget) && is_in_window (widget);
  if (GTK_IS_DROP_DOWN (gtk_widget_get_parent (widget)))
    return FALSE;
  return drive_is_clickable (widget) || GTK_IS_DROP_DOWN (widget) || ADW_IS_COMBO_ROW (widget) ||
         (GTK_IS_TEXT (widget) && gtk_editable_get_editable (GTK_EDITABLE (widget)));
}

/* An open menu takes every click. */
static gboolean
collect_controls (GtkWidget *widget, GPtrArray *controls)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      !gtk_widget_get_can_target (widget) || GTK_IS_WINDOW_CONTROLS (widget))
    return FALSE;

  if (GTK_IS_POPOVER (widget))
    g_ptr_array_set_size (controls, 0);
  if (GTK_IS_POPOVER (widget) || is_control (widget))
    g_ptr_array_add (controls, g_object_ref (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (collect_controls (child, controls))
      return TRUE;
  return GTK_IS_POPOVER (widget);
}

static void
use_control (GtkWindow *front)
{
  static const char *const texts[] = {
    "", "0", "1", "3", "6 6", "-1", "999", "rifle", AWKWARD_NAME
  };
  g_autoptr (GPtrArray) controls = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GtkWidget) widget = NULL;
  g_autofree char *words = NULL;

  collect_controls (GTK_WIDGET (front), controls);
  if (controls->len == 0)
    return;

  widget = g_object_ref (controls->pdata[g_rand_int_range (dice, 0, (int) controls->len)]);
  g_ptr_array_set_size (controls, 0);
  words = g_strdelimit (drive_read (widget), "\n", ' ');
  g_test_message ("%s %s", G_OBJECT_TYPE_NAME (widget), words);
  if (GTK_IS_POPOVER (widget)) {
    gtk_popover_popdown (GTK_POPOVER (widget));
  } else if (GTK_IS_TEXT (widget)) {
    gtk_widget_grab_focus (widget);
    gtk_editable_set_text (GTK_EDITABLE (widget), PICK (texts));
  } else if (GTK_IS_DROP_DOWN (widget) || ADW_IS_COMBO_ROW (widget)) {
    g_autoptr (GListModel) model = NULL;

    g_object_get (widget, "model", &model, NULL);
    if (model && g_list_model_get_n_items (model) > 0)
      g_object_set (widget, "selected", g_rand_int (dice) % g_list_model_get_n_items (model), NULL);
  } else {
    drive_activate (widget);
  }
}

static void
press_key (gboolean in_dialog)
{
  static const char *const anywhere[] = { "Tab",    "shift+Tab",   "Return", "space",
                                          "Down",   "Up",          "End",    "2",
                                          "Escape", "ctrl+Return", "ctrl+z" };
  static const char *const shortcuts[] = { "ctrl+z", "ctrl+y",   "ctrl+1",       "ctrl+2",
                                           "ctrl+3", "ctrl+4",   "ctrl+b",       "ctrl+r",
                                           "ctrl+u", "alt+Down", "ctrl+shift+n", "ctrl+k" };
  const char *keys =
    in_dialog || g_rand_int_range (dice, 0, 4) == 0 ? PICK (anywhere) : PICK (shortcuts);

  g_test_message ("Key %s", keys);
  drive_press (keys);
}

/* The other writer may be refused, as a script may. */
static void
run_script (OrbatDocument *other)
{
  const OrbatCampaign *campaign = orbat_document_get_campaign (other);
  int entries = (int) orbat_document_get_entries (other)->len;
  g_autoptr (JsonObject) action = NULL;
  g_autoptr (OrbatChange) change = NULL;
  g_autofree char *text = NULL;

  if (g_rand_int_range (dice, 0, 3) == 0)
    text = g_strdup_printf ("{\"do\": \"add-force\", \"force\": \"Force %d\"}", campaign->next_id);
  else
    text = g_strdup_printf ("{\"do\": \"void\", \"entry\": %d, \"cascade\": true,"
                            " \"reason\": \"A slip\"}",
                            g_rand_int_range (dice, 1, entries + 1));
  action = orbat_json_parse (text, -1, NULL);
  change = orbat_document_apply_one (other, action, NULL);
  g_test_message ("A script %s %s", change ? "applies" : "is refused", text);
}

static void
move_over (const char *older, const char *path)
{
  g_autoptr (OrbatDocument) source = orbat_document_open_read_only (older, NULL);
  g_autofree char *copy = drive_scratch_path ("copy.orbat");

  g_test_message ("An older copy is moved over the file");
  g_assert_true (orbat_document_save_copy (source, copy, NULL));
  g_assert_cmpint (g_rename (copy, path), ==, 0);
}

static void
change_file (OrbatDocument *document, const char *demo, const char *bare)
{
  const char *path = orbat_document_get_path (document);
  int kind = g_rand_int_range (dice, 0, 8);

  if (kind < 3) {
    move_over (kind == 0 ? bare : demo, path);
  } else {
    g_autoptr (OrbatDocument) other = orbat_document_open (path, NULL);
    g_autoptr (OrbatChange) change = NULL;

    g_assert_nonnull (other);
    orbat_document_seed_dice (other, seed);
    if (kind < 6) {
      run_script (other);
    } else {
      g_test_message ("Another writer undoes a step");
      change = orbat_document_undo (other, NULL);
    }
  }

  /* Sometimes the next click comes before the window has noticed. */
  if (g_rand_int_range (dice, 0, 4) > 0)
    g_assert_true (orbat_document_refresh (document, NULL));
}

static void
close_dialogs (OrbatWindow *window)
{
  int depth;

  for (GtkWindow *front; (front = get_front (window, &depth)), depth > 0; drive_settle ())
    gtk_window_destroy (front);
}

static void
assert_sound (OrbatWindow *window)
{
  OrbatDocument *document = orbat_session_get_document (orbat_window_get_session (window));
  g_autoptr (GError) error = NULL;
  GPtrArray *forces;

  orbat_document_refresh (document, &error);
  g_assert_no_error (error);
  orbat_document_check (document, &error);
  g_assert_no_error (error);

  forces = hall_campaign (window)->forces;
  for (guint i = 0; i < forces->len; i++)
    drive_assert_shows (window, ((const OrbatForce *) forces->pdata[i])->name);
}

static void
test_random_use (void)
{
  g_autoptr (OrbatSession) demo_session = drive_session_new_demo ();
  g_autoptr (OrbatSession) bare_session = drive_session_new ();
  OrbatDocument *demo = orbat_session_get_document (demo_session);
  OrbatDocument *bare = orbat_session_get_document (bare_session);
  g_autofree char *path = drive_scratch_path ("club.orbat");
  OrbatWindow *window = hall_welcome ();
  OrbatDocument *document;

  g_assert_true (orbat_document_save_copy (demo, path, NULL));
  orbat_window_open (window, path);
  document = orbat_session_get_document (orbat_window_get_session (window));
  orbat_document_seed_dice (document, seed);
  disable_exits (window);
  dice = g_rand_new_with_seed (seed);
  drive_check_leaks_now (); /* A click may build a file chooser. */

  for (int i = 0; i < steps; i++) {
    int roll = g_rand_int_range (dice, 0, 100);
    GtkWindow *front;
    int depth;

    drive_settle ();
    front = get_front (window, &depth);
    if (roll < 8)
      change_file (document, orbat_document_get_path (demo), orbat_document_get_path (bare));
    else if (depth > MOST_DIALOGS || (roll < 12 && depth > 0))
      gtk_window_close (front);
    else if (roll < 35 && drive_can_press ())
      press_key (depth > 0);
    else
      use_control (front);
  }

  close_dialogs (window);
  assert_sound (window);
  close_dialogs (window);
  hall_close (window);
  g_rand_free (dice);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  if (argc > 1)
    seed = (guint32) g_ascii_strtoull (argv[1], NULL, 10);
  if (argc > 2)
    steps = (int) g_ascii_strtoll (argv[2], NULL, 10);
  g_test_add_func ("/random-use/file-changed-beneath", test_random_use);
  return g_test_run ();
}
