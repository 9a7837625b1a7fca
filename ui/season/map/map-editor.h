/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Edits the campaign's map. It has its own undo, and Done makes one step of it all. */

#define ORBAT_TYPE_MAP_EDITOR (orbat_map_editor_get_type ())
G_DECLARE_FINAL_TYPE (OrbatMapEditor, orbat_map_editor, ORBAT, MAP_EDITOR, AdwWindow)

GtkWindow *orbat_map_editor_new (OrbatSession *session, GtkWindow *parent);

/* Puts the picture at @path under the regions, once it has been read. An OrbatTextFunc. */
void orbat_map_editor_use_picture (GtkWidget *editor, const char *path, gpointer data);
