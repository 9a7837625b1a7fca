/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/ui/support/drive.h"

#include <glib/gstdio.h>

#include "tests/support/scratch.h"
#include "ui/widgets/background.h"
#include "ui/widgets/init.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* GLib abandons its first table of quarks on purpose, once there are 2,048. It makes that table as
 * it loads, so whatever libraries allocate before the program starts is not counted as a leak. */
__attribute__ ((section (".preinit_array"),
                used)) static void (*const before_libraries) (void) = __lsan_disable;

__attribute__ ((constructor)) static void
after_libraries (void)
{
  __lsan_enable ();
}
#endif

static char *scratch_home;

static void
remove_scratch_home (void)
{
  scratch_remove (scratch_home);
  g_free (scratch_home);
}

/* GTK 4.8 logs this, and carries on unharmed, if a tooltip falls due in a popover that has gone. */
#define LATE_TOOLTIP "gdk_surface_get_device_position: assertion 'GDK_IS_SURFACE (surface)' failed"

static gboolean
is_fatal_cb (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  return !g_str_equal (message, LATE_TOOLTIP);
}

static void
gdk_critical_cb (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  if (is_fatal_cb (domain, level, message, data))
    g_log_default_handler (domain, level, message, data);
}

void
drive_init (int *argc, char ***argv)
{
  static const char *const homes[] = { "HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                       "XDG_STATE_HOME" };
  g_autofree char *authority = g_build_filename (g_getenv ("HOME"), ".Xauthority", NULL);

  scratch_home = g_dir_make_tmp ("orbat-test-XXXXXX", NULL);
  g_assert_nonnull (scratch_home);
  g_assert_cmpint (atexit (remove_scratch_home), ==, 0);
  g_setenv ("XAUTHORITY", authority, FALSE);
  for (guint i = 0; i < G_N_ELEMENTS (homes); i++)
    g_setenv (homes[i], scratch_home, TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv ("GTK_A11Y", "test", TRUE);
  g_log_set_handler ("Gdk", G_LOG_LEVEL_CRITICAL | G_LOG_FLAG_FATAL, gdk_critical_cb, NULL);
  g_setenv ("GSK_RENDERER", "cairo", FALSE);

  gtk_test_init (argc, argv, NULL);
  orbat_ui_init ();
  g_object_set (gtk_settings_get_default (), "gtk-cursor-blink", FALSE, NULL);
}

void
drive_check_leaks_now (void)
{
#ifdef __SANITIZE_ADDRESS__
  __lsan_do_leak_check ();
#endif
}

char *
drive_scratch_path (const char *name)
{
  g_autofree char *folder = g_build_filename (scratch_home, "XXXXXX", NULL);

  g_assert_nonnull (g_mkdtemp (folder));
  return g_build_filename (folder, name, NULL);
}

OrbatSession *
drive_session_new (void)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = drive_scratch_path ("test.orbat");
  g_autoptr (OrbatDocument) document = orbat_document_create (path, "Test Campaign", NULL, &error);

  g_assert_no_error (error);
  return orbat_session_new (document);
}

OrbatSession *
drive_session_new_demo (void)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = drive_scratch_path ("demo.orbat");
  g_autoptr (OrbatDocument) document = orbat_document_create_demo (path, &error);

  g_assert_no_error (error);
  return orbat_session_new (document);
}

int
drive_apply (OrbatSession *session, const char *format, ...)
{
  g_autofree char *quoted = g_strdelimit (g_strdup (format), "'", '"');
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) action = NULL;
  g_autoptr (OrbatChange) change = NULL;
  g_autofree char *text = NULL;
  const OrbatEffect *headline;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (quoted, args);
  va_end (args);

  action = orbat_json_parse (text, -1, &error);
  g_assert_no_error (error);
  change = orbat_session_apply (session, action, &error);
  g_assert_no_error (error);

  headline = change->effects->pdata[0];
  if (headline->code == ORBAT_EFFECT_PLANNED || headline->code == ORBAT_EFFECT_FOUGHT)
    return headline->battle;
  return headline->unit ? headline->unit : headline->force;
}

GtkWindow *
drive_show (GtkWidget *widget)
{
  GtkWidget *window = widget;

  if (!GTK_IS_WINDOW (widget))
    window = g_object_new (GTK_TYPE_WINDOW, "child", widget, "default-width", 900, "default-height",
                           700, NULL);
  gtk_window_present (GTK_WINDOW (window));
  drive_settle ();
  return GTK_WINDOW (window);
}

static void
run_pending (void)
{
  while (g_main_context_pending (NULL) || orbat_background_is_busy ())
    g_main_context_iteration (NULL, orbat_background_is_busy ());
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  *(gboolean *) data = TRUE;
  return G_SOURCE_REMOVE;
}

static void
wait_for_frame (GtkWidget *window)
{
  gboolean ticked = FALSE;
  guint id = gtk_widget_add_tick_callback (window, tick_cb, &ticked, NULL);

  while (!ticked && gtk_widget_get_mapped (window))
    g_main_context_iteration (NULL, TRUE);
  gtk_widget_remove_tick_callback (window, id);
}

void
drive_settle (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  g_test_log_set_fatal_handler (is_fatal_cb, NULL); /* GLib forgets it after each test. */
  run_pending ();
  for (guint i = 0; i < g_list_model_get_n_items (windows); i++) {
    g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

    wait_for_frame (window);
  }
  run_pending ();
}

GtkWindow *
drive_get_dialog (gpointer parent)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--) {
    g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i - 1);

    if (gtk_window_get_transient_for (window) == parent &&
        gtk_widget_get_visible (GTK_WIDGET (window)))
      return window;
  }
  return NULL;
}

static gboolean
keep_waiting (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

void
drive_wait (gboolean (*condition) (gpointer), gpointer data)
{
  gint64 deadline = g_get_monotonic_time () + 60 * G_TIME_SPAN_SECOND;
  guint tick = g_timeout_add (20, keep_waiting, NULL);

  while (!condition (data)) {
    g_assert_cmpint (g_get_monotonic_time (), <, deadline);
    g_main_context_iteration (NULL, TRUE);
  }
  g_source_remove (tick);
  drive_settle ();
}
