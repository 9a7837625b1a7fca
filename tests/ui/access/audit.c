/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "tests/ui/access/audit.h"

#include "tests/ui/support/drive.h"
#include "ui/compat/accessible-names.h"

enum {
  DEPTH,
  ROLE,
  NAME,
  DESCRIPTION,
  N_FIELDS
};

/* Every other role needs a name. */
static const char *const nameless_roles[] = {
  "filler",    "panel",      "grouping", "label",         "list",
  "list box",  "menu",       "table",    "scroll bar",    "scroll pane",
  "separator", "status bar", "viewport", "page tab list", NULL,
};

static char *reader;
static GString *pictures;

static gboolean
has_bus (void)
{
  g_autoptr (GDBusConnection) session = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GVariant) address =
    session ? g_dbus_connection_call_sync (session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                           "GetAddress", NULL, NULL, 0, -1, NULL, NULL)
            : NULL;

  return address != NULL;
}

gboolean
audit_init (int *argc, char ***argv)
{
  gboolean possible;

  drive_init (argc, argv);
  reader = g_test_build_filename (G_TEST_BUILT, "ui", "access", "screen-reader", NULL);
  pictures = g_string_new (NULL);
  possible = g_file_test (reader, G_FILE_TEST_IS_EXECUTABLE) && has_bus ();

  /* GTK looks when it makes its first widget. */
  if (possible) {
    g_setenv ("GTK_A11Y", "atspi", TRUE);
    orbat_accessible_names_init ();
  }
  return possible;
}

static void
read_cb (GObject *process, GAsyncResult *result, gpointer output)
{
  g_autoptr (GError) error = NULL;

  g_subprocess_communicate_utf8_finish (G_SUBPROCESS (process), result, output, NULL, &error);
  g_assert_no_error (error);
}

static char *
read_tree (void)
{
  g_autoptr (GSubprocess) process =
    g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, reader, NULL);
  char *output = NULL;

  g_assert_nonnull (process);
  g_subprocess_communicate_utf8_async (process, NULL, NULL, read_cb, &output);
  while (!output)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (g_subprocess_get_successful (process));
  return output;
}

/* The application takes a moment to be registered. */
static char *
wait_for_tree (void)
{
  gint64 deadline = g_get_monotonic_time () + 60 * G_TIME_SPAN_SECOND;
  char *tree;

  while (*(tree = read_tree ()) == '\0') {
    g_assert_cmpint (g_get_monotonic_time (), <, deadline);
    g_free (tree);
  }
  return tree;
}

/* For want of a name, GTK 4.8 gives the widget's type. */
static gboolean
is_name (const char *name)
{
  return *name && !g_type_from_name (name);
}

static void
find_nameless (const char *tree, GString *faults)
{
  g_auto (GStrv) lines = g_strsplit (tree, "\n", -1);
  g_autofree char *landmark = g_strdup ("the start");

  g_string_truncate (pictures, 0);
  for (guint i = 0; *lines[i]; i++) {
    g_auto (GStrv) fields = g_strsplit (lines[i], "\t", N_FIELDS);

    if (g_str_equal (fields[ROLE], "image"))
      g_string_append_printf (pictures, "%s %s\n", fields[NAME], fields[DESCRIPTION]);
    if (i == 0 && !g_str_equal (fields[ROLE], "frame") && !g_str_equal (fields[ROLE], "dialog"))
      g_string_append_printf (faults, "The window calls itself a %s\n", fields[ROLE]);
    if (!g_str_equal (fields[ROLE], "label") && strchr (fields[NAME], '_'))
      g_string_append_printf (faults, "“%s” has its mnemonic’s mark\n", fields[NAME]);
    if (is_name (fields[NAME])) {
      g_free (landmark);
      landmark = g_strdup (fields[NAME]);
    } else if (!g_strv_contains (nameless_roles, fields[ROLE])) {
      g_string_append_printf (faults, "%s (%s) has no name, after “%s”\n", fields[ROLE],
                              fields[NAME], landmark);
    }
  }
}

/* On the bus, a drawing that does not call itself a picture looks like any empty box. */
static void
find_mute_drawings (GtkWidget *widget, GString *faults)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));
  gboolean draws =
    GTK_IS_DRAWING_AREA (widget) ||
    (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Orbat") && !GTK_IS_TEXT_VIEW (widget) &&
     GTK_WIDGET_GET_CLASS (widget)->snapshot !=
       GTK_WIDGET_CLASS (g_type_class_peek (GTK_TYPE_WIDGET))->snapshot &&
     !gtk_widget_get_first_child (widget));

  if (!gtk_widget_get_mapped (widget))
    return;
  if (draws && role != GTK_ACCESSIBLE_ROLE_IMG && role != GTK_ACCESSIBLE_ROLE_PRESENTATION)
    g_string_append_printf (faults, "%s is a drawing with no text\n", G_OBJECT_TYPE_NAME (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    find_mute_drawings (child, faults);
}

char *
audit_list_faults (gpointer window)
{
  GString *faults = g_string_new (NULL);
  g_autofree char *tree = NULL;

  drive_settle ();
  tree = wait_for_tree ();
  if (g_test_verbose ())
    g_printerr ("%s", tree);
  find_nameless (tree, faults);
  find_mute_drawings (window, faults);
  return g_string_free (faults, FALSE);
}

void
audit (gpointer window, const char *screen)
{
  g_autofree char *faults = audit_list_faults (window);

  if (*faults) {
    g_printerr ("In %s:\n%s", screen, faults);
    g_test_fail ();
  }
}

gboolean
audit_saw_picture (const char *text)
{
  return strstr (pictures->str, text) != NULL;
}
