/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

/* A drop-down of names that stand for ids. Its first item, with the id 0, stands for all of them.
 * It emits "chosen" when the user picks one, and takes its accessible name from its tooltip. */

#define ORBAT_TYPE_ID_CHOOSER (orbat_id_chooser_get_type ())
G_DECLARE_FINAL_TYPE (OrbatIdChooser, orbat_id_chooser, ORBAT, ID_CHOOSER, AdwBin)

int orbat_id_chooser_get_id (OrbatIdChooser *self);

/* Chooses @id as the user would, if it is there. */
void orbat_id_chooser_set_id (OrbatIdChooser *self, int id);

/* Replaces the items with those added between these calls, keeping the choice if it is there.
 * With @all NULL, no item stands for all. */
void orbat_id_chooser_begin (OrbatIdChooser *self, const char *all);
void orbat_id_chooser_add (OrbatIdChooser *self, int id, const char *name);
void orbat_id_chooser_end (OrbatIdChooser *self);
