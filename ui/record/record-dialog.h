/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/common/session.h"

/* Records a battle, then tells its aftermath. */

#define ORBAT_TYPE_RECORD_DIALOG (orbat_record_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatRecordDialog, orbat_record_dialog, ORBAT, RECORD_DIALOG, AdwWindow)

/* Starts from @plan; with 0 it offers the open plans, if there are any. */
GtkWindow *orbat_record_dialog_new (OrbatSession *session, GtkWindow *parent, int plan);
