/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Previews the week's pack, then prints it or saves it. */

#define ORBAT_TYPE_PACK_DIALOG (orbat_pack_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatPackDialog, orbat_pack_dialog, ORBAT, PACK_DIALOG, AdwWindow)

GtkWindow *orbat_pack_dialog_new (OrbatSession *session, GtkWindow *parent);
