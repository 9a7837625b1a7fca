/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* The menu button for a plan that was not fought: it postpones, resumes or cancels the plan, or
 * notes a no-show, and then destroys the dialog that it is in. */

#define ORBAT_TYPE_NOT_PLAYED (orbat_not_played_get_type ())
G_DECLARE_FINAL_TYPE (OrbatNotPlayed, orbat_not_played, ORBAT, NOT_PLAYED, AdwBin)

/* @plan must be open. */
GtkWidget *orbat_not_played_new (OrbatSession *session, const OrbatBattle *plan);
