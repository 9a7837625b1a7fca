/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/model/photo.h"
#include "tests/support/camera.h"
#include "tests/ui/support/hall.h"
#include "ui/battle/page/battle-dialog.h"
#include "ui/gallery/gallery.h"
#include "ui/widgets/background.h"
#include "ui/window/drop-and-paste.h"

static gboolean
is_idle (gpointer unused)
{
  return !orbat_background_is_busy ();
}

static void
wait_for_threads (void)
{
  for (int i = 0; i < 2; i++) {
    drive_wait (is_idle, NULL);
    drive_settle ();
  }
}

/* Takes @bytes. */
static void
append_file (GListStore *files, const char *name, GBytes *bytes)
{
  g_autofree char *path = drive_scratch_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
  g_list_store_append (files, file);
  g_bytes_unref (bytes);
}

static guint
count_photos (OrbatWindow *window, int battle, int force)
{
  g_autoptr (GPtrArray) photos =
    orbat_campaign_list_photos (hall_campaign (window), battle, force, 0);

  return photos->len;
}

static void
test_files_go_to_the_force_in_view (void)
{
  OrbatWindow *window = hall_open_new ();
  int red = hall_add_force (window, "Red");
  GtkWidget *page = hall_go (window, "Red");
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);
  GtkWidget *gallery = GTK_WIDGET (orbat_gallery_find (GTK_WIDGET (window), NULL));
  GtkWindow *dialog;

  g_assert_true (gtk_widget_is_ancestor (gallery, page));
  g_assert_false (gtk_widget_get_visible (gallery));

  append_file (files, "first.jpg", camera_shoot (300, 200, 1));
  append_file (files, "phone.HEIC", g_bytes_new_static ("\0\0\0\030ftypheic", 12));
  append_file (files, "second.png", camera_shoot_png (30, 60, 2));
  orbat_window_receive_files (window, G_LIST_MODEL (files));
  wait_for_threads ();
  g_assert_cmpuint (count_photos (window, 0, red), ==, 2);
  g_assert_nonnull (
    gtk_picture_get_paintable (GTK_PICTURE (drive_find_type (gallery, GTK_TYPE_PICTURE))));

  dialog = drive_get_dialog (window);
  drive_assert_shows (dialog, "“phone.HEIC” could not be added. Orbat cannot read HEIC");
  drive_click (dialog, "Close");

  /* They came as one step. */
  orbat_session_undo (orbat_window_get_session (window));
  g_assert_false (gtk_widget_get_visible (gallery));
  wait_for_threads ();
  hall_close (window);
}

static void
test_caption_remove_and_erase (void)
{
  OrbatWindow *window = hall_open_new ();
  int red = hall_add_force (window, "Red");
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);
  g_autofree char *hash = NULL;
  GtkWindow *dialog;
  OrbatGallery *gallery;

  hall_go (window, "Red");
  gallery = orbat_gallery_find (GTK_WIDGET (window), NULL);
  append_file (files, "first.jpg", camera_shoot (300, 200, 1));
  append_file (files, "second.jpg", camera_shoot (300, 200, 2));
  orbat_gallery_add_files (gallery, G_LIST_MODEL (files));
  wait_for_threads ();
  hash = g_strdup (((OrbatPhoto *) hall_campaign (window)->photos->pdata[0])->hash);

  drive_click (gallery, "Red");
  dialog = drive_get_dialog (window);
  drive_type (dialog, "Caption", "Tea & <b>biscuits</b>");
  drive_click (dialog, "Next Picture");
  g_assert_cmpstr (gtk_window_get_title (dialog), ==, "Picture 2 of 2");
  drive_click (dialog, "Remove");
  g_assert_null (drive_get_dialog (window));
  g_assert_cmpuint (count_photos (window, 0, red), ==, 1);

  drive_click (gallery, "Tea & <b>biscuits</b>");
  dialog = drive_get_dialog (window);
  drive_click (dialog, "Erase for Good…");
  drive_click (drive_get_dialog (dialog), "Erase");
  g_assert_cmpuint (count_photos (window, 0, red), ==, 0);
  g_assert_null (orbat_image_find (hash));

  orbat_session_undo (orbat_window_get_session (window));
  wait_for_threads ();
  drive_assert_shows (gallery, "Not in this file");
  hall_close (window);
}

static gboolean
has_photo (gpointer window)
{
  return hall_campaign (window)->photos->len > 0;
}

static void
test_pasting_on_a_battle (void)
{
  OrbatWindow *window = hall_open_new ();
  g_autoptr (GBytes) shot = camera_shoot_png (80, 60, 1);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes ("image/png", shot);
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  GtkWindow *dialog;
  int battle;

  hall_fight (window, hall_add_force (window, "Red"), hall_add_force (window, "Blue"), 3);
  battle = ((const OrbatBattle *) hall_campaign (window)->battles->pdata[0])->id;
  dialog = orbat_battle_dialog_new (orbat_window_get_session (window), GTK_WINDOW (window), battle);
  drive_show (GTK_WIDGET (dialog));

  gdk_clipboard_set_content (clipboard, content);
  g_assert_true (orbat_clipboard_holds_picture (clipboard));
  if (drive_can_press ())
    drive_press ("ctrl+v");
  else
    orbat_gallery_add_pasted (orbat_gallery_find (GTK_WIDGET (dialog), NULL));
  drive_wait (has_photo, window);
  wait_for_threads ();
  g_assert_cmpuint (count_photos (window, battle, 0), ==, 1);

  gdk_clipboard_set_content (clipboard, NULL);
  gtk_window_destroy (dialog);
  hall_close (window);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/gallery/files-go-to-the-force-in-view", test_files_go_to_the_force_in_view);
  g_test_add_func ("/gallery/caption-remove-and-erase", test_caption_remove_and_erase);
  g_test_add_func ("/gallery/pasting-on-a-battle", test_pasting_on_a_battle);
  return g_test_run ();
}
