/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Drives real widgets as a user would. Whatever cannot be found fails the test, and the message
 * lists what is on show. */

/* In place of g_test_init(): gives the test a scratch home and starts GTK. Animations stay on. */
void drive_init (int *argc, char ***argv);

/* A path in the scratch home, which is removed at exit. No two calls give the same folder. */
char *drive_scratch_path (const char *name);

/* A session on a new scratch campaign, or on the demo. */
OrbatSession *drive_session_new (void);
OrbatSession *drive_session_new_demo (void);

/* Applies one action, which must be accepted. ' stands for " in @format, but not in its arguments.
 * Returns the id of the battle, unit or force in its headline. */
int drive_apply (OrbatSession *session, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Presents @widget, in a new window unless it is one. End with gtk_window_destroy(). */
GtkWindow *drive_show (GtkWidget *widget);

/* Runs the main loop until every window is laid out and nothing is pending. As for a user, rows
 * far out of sight may not be built until they are scrolled to. */
void drive_settle (void);

/* Runs it until @condition holds, for work that waits on a timer or another thread. */
void drive_wait (gboolean (*condition) (gpointer), gpointer data);

/* The newest window on show that is transient for @parent, or NULL. */
GtkWindow *drive_get_dialog (gpointer parent);

/* The first widget on show under @root whose label, row title, tooltip, placeholder or accessible
 * name is @name. Mnemonics are ignored, and a * in @name matches anything. */
GtkWidget *drive_find (gpointer root, const char *name);
GtkWidget *drive_try_find (gpointer root, const char *name); /* Or NULL. */
GtkWidget *drive_find_type (gpointer root, GType type);

/* The list row that holds @name, to narrow a search. */
GtkWidget *drive_find_row (gpointer root, const char *name);

/* Each acts on the control called @name, which must be sensitive, and then settles. */
void drive_click (gpointer root, const char *name); /* A button, check, switch, menu item or row. */
void drive_type (gpointer root, const char *name, const char *text);   /* Replaces its text. */
void drive_choose (gpointer root, const char *name, const char *item); /* From a list of strings. */

/* The two halves of a click, without settling. */
gboolean drive_is_clickable (GtkWidget *widget);
void drive_activate (GtkWidget *widget);

/* Presses real keys, such as "ctrl+z", and settles. That needs xdotool and a display of our own. */
gboolean drive_can_press (void);
void drive_press (const char *keys);

/* The text of every label on show under @root, one to a line. */
char *drive_read (gpointer root);

/* Whether @text is part of any of them. */
void drive_assert_shows (gpointer root, const char *text);
void drive_assert_hides (gpointer root, const char *text);

/* GTK's file chooser leaks. Call this before opening one: leaks are looked for now, not at exit. */
void drive_check_leaks_now (void);
