/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

/* A GtkEntry for dice rolled at the table: "625", "6 2 5" and "6,2,5" are the same. It takes only
 * faces, and left empty it means that Orbat rolls. Follow it with GtkEditable::changed. */

#define ORBAT_TYPE_DICE_ENTRY (orbat_dice_entry_get_type ())
G_DECLARE_FINAL_TYPE (OrbatDiceEntry, orbat_dice_entry, ORBAT, DICE_ENTRY, GtkEntry)

/* @count is how many dice are wanted, or 0 if that is not known. More are marked as an error. */
GtkWidget *orbat_dice_entry_new (const char *accessible_name, int count);
void orbat_dice_entry_set_count (OrbatDiceEntry *self, int count);

int orbat_dice_entry_count_typed (OrbatDiceEntry *self);

/* Fills @faces with the first @most that are typed, and returns how many it gave. */
int orbat_dice_entry_read (OrbatDiceEntry *self, int *faces, int most);
