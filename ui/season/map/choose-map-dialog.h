/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Choosing a map to fight over, in place of any that the campaign has. It ends on the Map page. */

#define ORBAT_TYPE_CHOOSE_MAP_DIALOG (orbat_choose_map_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatChooseMapDialog, orbat_choose_map_dialog, ORBAT, CHOOSE_MAP_DIALOG,
                      AdwWindow)

GtkWindow *orbat_choose_map_dialog_new (OrbatSession *session, GtkWindow *parent);

/* Offers the map file or the picture at @path, once it has been read. An OrbatTextFunc. */
void orbat_choose_map_dialog_use_file (GtkWidget *dialog, const char *path, gpointer data);
