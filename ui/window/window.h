/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* The main window: the welcome page, or one campaign. Screens reach it through its actions:
 *
 *   win.show-force (i)   win.add-force                      win.undo
 *   win.show-unit (i)    win.add-unit (i force)             win.redo
 *   win.show-battle (i)  win.plan-battle (i plan, or 0)  win.plan-attack (s region)
 *   win.show-page (s)    win.record-battle (i plan, or 0)
 */

#define ORBAT_TYPE_WINDOW (orbat_window_get_type ())
G_DECLARE_FINAL_TYPE (OrbatWindow, orbat_window, ORBAT, WINDOW, AdwApplicationWindow)

OrbatWindow *orbat_window_new (GtkApplication *application);

/* The window that has @path open or, if @path is NULL, one that has nothing open; or NULL. */
OrbatWindow *orbat_window_find (GtkApplication *application, const char *path);

/* Shows the campaign at @path, or says why it cannot and stays as it is. */
void orbat_window_open (OrbatWindow *self, const char *path);

/* NULL on the welcome page. */
OrbatSession *orbat_window_get_session (OrbatWindow *self);
