/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* How many dice each entry has, as guint. The entries' dice must have been read, as they are by
 * the preview of any correction. */
GArray *orbat_count_dice (OrbatDocument *document);

/* Tells of the dice that Orbat has rolled since @counts was taken, if there are any. */
void orbat_show_fresh_dice (GtkWindow *parent, OrbatDocument *document, GArray *counts);
