/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* A round robin's whole season, as its sheet gives it. */

#define ORBAT_TYPE_FIXTURES_DIALOG (orbat_fixtures_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatFixturesDialog, orbat_fixtures_dialog, ORBAT, FIXTURES_DIALOG, AdwWindow)

GtkWindow *orbat_fixtures_dialog_new (OrbatSession *session, GtkWindow *parent);
