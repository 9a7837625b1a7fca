/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

#define ORBAT_TYPE_REFIT_DIALOG (orbat_refit_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatRefitDialog, orbat_refit_dialog, ORBAT, REFIT_DIALOG, AdwWindow)

typedef enum {
  ORBAT_REFIT_EDIT,
  ORBAT_REFIT_REARM,
  ORBAT_REFIT_MORE_MEN,
} OrbatRefit;

/* Changes the men or equipment of a unit that is already in a force. */
GtkWindow *orbat_refit_dialog_new (OrbatSession *session, GtkWindow *parent, const OrbatUnit *unit,
                                   OrbatRefit refit);
