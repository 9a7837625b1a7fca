/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/lists/army-list.h"

/* Corrects a weapon's figures throughout an army list. It emits "saved"; see changes.h. */

#define ORBAT_TYPE_WEAPON_DIALOG (orbat_weapon_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatWeaponDialog, orbat_weapon_dialog, ORBAT, WEAPON_DIALOG, AdwWindow)

GtkWindow *orbat_weapon_dialog_new (GtkWindow *parent, const OrbatArmyList *list,
                                    const OrbatWeapon *weapon);
