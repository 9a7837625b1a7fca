/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Changes the weeks that are still to start. */

#define ORBAT_TYPE_SCHEDULE_DIALOG (orbat_schedule_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatScheduleDialog, orbat_schedule_dialog, ORBAT, SCHEDULE_DIALOG, AdwWindow)

GtkWindow *orbat_schedule_dialog_new (OrbatSession *session, GtkWindow *parent);
