/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/lists/army-list.h"

/* Corrects, adds or removes one entry of an army list. It emits "saved"; see changes.h. */

#define ORBAT_TYPE_ENTRY_DIALOG (orbat_entry_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatEntryDialog, orbat_entry_dialog, ORBAT, ENTRY_DIALOG, AdwWindow)

/* @entry is one of @list's, or NULL for a new one. */
GtkWindow *orbat_entry_dialog_new (GtkWindow *parent, const OrbatArmyList *list,
                                   const OrbatProfile *entry);
