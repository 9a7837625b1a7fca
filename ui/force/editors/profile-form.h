/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/lists/army-list.h"

/* The few fields in which a custom unit's profile is typed. It emits "changed". */

#define ORBAT_TYPE_PROFILE_FORM (orbat_profile_form_get_type ())
G_DECLARE_FINAL_TYPE (OrbatProfileForm, orbat_profile_form, ORBAT, PROFILE_FORM, GtkBox)

/* Starts again from @profile, or blank. @list lends its weapons' figures and officers' ranks. */
void orbat_profile_form_reset (OrbatProfileForm *self, const OrbatArmyList *list,
                               const OrbatProfile *profile);

gboolean orbat_profile_form_is_blank (OrbatProfileForm *self);

/* The profile as typed. An error says what is still missing. */
OrbatProfile *orbat_profile_form_read (OrbatProfileForm *self, GError **error);

/* Fills in the type, unless one is typed already. */
void orbat_profile_form_suggest_type (OrbatProfileForm *self, const char *type);

/* Puts the keyboard in the first price or, in a blank form, in the type. */
void orbat_profile_form_focus (OrbatProfileForm *self);

/* An entry for a price, which is blank for none, and a row of them by quality. */
void orbat_price_entry_show (GtkEditable *entry, int price);
gboolean orbat_price_entries_read (GtkEditable **entries, int *prices, GError **error);
