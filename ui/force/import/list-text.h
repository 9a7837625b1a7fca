/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/import/roster/roster.h"

/* The text of a typed list, with a word in the margin for what was made of each line. */

#define ORBAT_TYPE_LIST_TEXT (orbat_list_text_get_type ())
G_DECLARE_FINAL_TYPE (OrbatListText, orbat_list_text, ORBAT, LIST_TEXT, GtkTextView)

/* @roster is what was read from the text as it now stands, or NULL. */
void orbat_list_text_mark (OrbatListText *self, const OrbatRoster *roster);
