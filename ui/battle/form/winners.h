/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/form/form.h"

/* A button for each side, and one for a draw between them. It writes the form's winner, and emits
 * "changed". */

#define ORBAT_TYPE_WINNERS (orbat_winners_get_type ())
G_DECLARE_FINAL_TYPE (OrbatWinners, orbat_winners, ORBAT, WINNERS, GtkBox)

GtkWidget *orbat_winners_new (OrbatForm *form, const OrbatCampaign *campaign);

/* Call it once the form's forces have changed. */
void orbat_winners_name_sides (OrbatWinners *self, const OrbatCampaign *campaign);

/* @winner is a side, 0 for a draw, or ORBAT_FORM_NO_WINNER. */
void orbat_winners_choose (OrbatWinners *self, int winner);
GtkWidget *orbat_winners_get_button (OrbatWinners *self, int winner);

/* The digit that a key stands for, or -1. It is -1 too while @focus takes typing. */
int orbat_read_digit_key (GtkWidget *focus, guint keyval, GdkModifierType state);
