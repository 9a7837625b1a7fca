/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GTK 4.8 leaks what is drawn under a clip with no width, as happens in the first frame of a pane's
 * slide. The leak's stack is too short for a suppression, so this takes the place of the function
 * that makes it, and has LeakSanitizer pass over what that allocates. */

#define _GNU_SOURCE

#include <gtk/gtk.h>

#ifdef __SANITIZE_ADDRESS__

#include <dlfcn.h>
#include <sanitizer/lsan_interface.h>

void
gtk_snapshot_pop (GtkSnapshot *snapshot)
{
  static void (*pop) (GtkSnapshot *);

  if (!pop)
    pop = dlsym (RTLD_NEXT, "gtk_snapshot_pop");
  __lsan_disable ();
  pop (snapshot);
  __lsan_enable ();
}

#endif
