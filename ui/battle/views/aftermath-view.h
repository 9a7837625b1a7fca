/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* What a battle, a bye or a no-show did, die by die. For a force's latest battle it offers what
 * each unit can now buy. */

#define ORBAT_TYPE_AFTERMATH_VIEW (orbat_aftermath_view_get_type ())
G_DECLARE_FINAL_TYPE (OrbatAftermathView, orbat_aftermath_view, ORBAT, AFTERMATH_VIEW, GtkBox)

GtkWidget *orbat_aftermath_view_new (OrbatSession *session, int battle);
