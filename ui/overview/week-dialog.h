/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/common/session.h"

/* Starts the next week. */

#define ORBAT_TYPE_WEEK_DIALOG (orbat_week_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatWeekDialog, orbat_week_dialog, ORBAT, WEEK_DIALOG, AdwWindow)

GtkWindow *orbat_week_dialog_new (OrbatSession *session, GtkWindow *parent);
