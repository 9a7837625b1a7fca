/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* A battle as it stands now, as a GtkListBoxRow. Activating it runs win.show-battle. */
GtkWidget *orbat_battle_row_new (OrbatSession *session, int battle);
