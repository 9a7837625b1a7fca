/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Usage: screen-reader
 * Prints what AT-SPI tells of the newest window of the newest application, one object to a line:
 * depth, role, name and description, with tabs between. It is a program of its own because the
 * application must be free to answer. */

#include <atspi/atspi.h>
#include <locale.h>
#include <stdio.h>

#define PATIENCE_MS 60000

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AtspiAccessible, g_object_unref)

static void
print_field (char *text)
{
  printf ("\t%s", text ? g_strdelimit (text, "\t\n", ' ') : "");
  g_free (text);
}

static void
print_tree (AtspiAccessible *object, int depth)
{
  AtspiRole role = atspi_accessible_get_role (object, NULL);
  int n_children = atspi_accessible_get_child_count (object, NULL);

  printf ("%d", depth);
  print_field (atspi_role_get_name (role));
  print_field (role != ATSPI_ROLE_FILLER ? atspi_accessible_get_name (object, NULL) : NULL);
  print_field (role == ATSPI_ROLE_IMAGE ? atspi_accessible_get_description (object, NULL) : NULL);
  printf ("\n");

  for (int i = 0; i < n_children; i++) {
    g_autoptr (AtspiAccessible) child = atspi_accessible_get_child_at_index (object, i, NULL);

    if (child)
      print_tree (child, depth + 1);
  }
}

static AtspiAccessible *
get_last_child (AtspiAccessible *parent)
{
  int count = parent ? atspi_accessible_get_child_count (parent, NULL) : 0;

  return count > 0 ? atspi_accessible_get_child_at_index (parent, count - 1, NULL) : NULL;
}

int
main (void)
{
  g_autoptr (AtspiAccessible) desktop = NULL;
  g_autoptr (AtspiAccessible) application = NULL;
  g_autoptr (AtspiAccessible) window = NULL;

  setlocale (LC_ALL, "");
  atspi_init ();
  atspi_set_timeout (PATIENCE_MS, PATIENCE_MS);
  desktop = atspi_get_desktop (0);
  application = get_last_child (desktop);
  window = get_last_child (application);
  if (window)
    print_tree (window, 0);
  return 0;
}
