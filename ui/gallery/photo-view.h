/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* Shows a stored picture, which it reads and decodes on another thread when it is first mapped. It
 * asks for no room of its own. @side is the most pixels worth decoding, and @description is for
 * those who cannot see it. */
GtkWidget *orbat_photo_view_new (const char *hash, const char *description, int side,
                                 GtkContentFit fit);
