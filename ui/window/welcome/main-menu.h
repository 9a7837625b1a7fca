/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

/* Puts the main menu's button at the end of @header. */
void orbat_add_main_menu (AdwHeaderBar *header);
