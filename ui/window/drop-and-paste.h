/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/window/window.h"

/* Whatever is dropped on the window or pasted into it is told by its content, and handed on. */

/* Makes the window a drop target, and gives it win.paste. */
void orbat_window_accept_drop_and_paste (OrbatWindow *self);

void orbat_window_receive_file (OrbatWindow *self, const char *path);
void orbat_window_receive_files (OrbatWindow *self, GListModel *files); /* Each is a GFile. */
void orbat_window_receive_text (OrbatWindow *self, const char *text);
