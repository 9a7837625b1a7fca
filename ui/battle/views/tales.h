/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* The accounts of a battle that was fought, and the way to write one. It follows the campaign. */

#define ORBAT_TYPE_TALES (orbat_tales_get_type ())
G_DECLARE_FINAL_TYPE (OrbatTales, orbat_tales, ORBAT, TALES, GtkBox)

GtkWidget *orbat_tales_new (OrbatSession *session, int battle);
