/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/rules/model/profile.h"

/* What the forms that describe a unit share. */

/* The value that a spin button would take, leaving its text alone: it may be half typed. */
int orbat_spin_peek (GtkSpinButton *spin);

/* Makes Enter in a spin button press the window's default button. */
void orbat_spin_activate_default (GtkSpinButton *spin);

/* "range 36 · shots 3 · pen +1" */
char *orbat_weapon_summarise (const OrbatWeapon *weapon);

/* A row of a form: @title and @hint, which may be NULL, beside @control. Unlike a list's row it is
 * no stop for Tab, which goes straight from one control to the next. */
GtkWidget *orbat_field_new (const char *title, const char *hint, GtkWidget *control);

/* The row that holds @control. */
GtkWidget *orbat_field_of (gpointer control);

/* An entry for a name, in which Enter presses the window's default button. */
GtkWidget *orbat_name_entry_new (const char *text);

/* A choice whose items are known by their places, and are replaced all at once. */
GtkWidget *orbat_picker_new (void);
void orbat_picker_set (GtkDropDown *choice, GtkStringList *items,
                       guint selected); /* Takes @items. */
