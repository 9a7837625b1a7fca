/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* The story of a battle, a bye or a no-show; or a plan's missions, and what may become of it. */

#define ORBAT_TYPE_BATTLE_DIALOG (orbat_battle_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatBattleDialog, orbat_battle_dialog, ORBAT, BATTLE_DIALOG, AdwWindow)

GtkWindow *orbat_battle_dialog_new (OrbatSession *session, GtkWindow *parent, int battle);
