/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/rules/model/campaign.h"

/* The searchable rules reference: a window of its own, which stays usable beside any dialog.
 * Anything in the main window opens it with the action "win.show-reference", whose string is a
 * topic's id (such as an add-on's), words to search for, or "" to leave it where it was. */

#define ORBAT_TYPE_REFERENCE_WINDOW (orbat_reference_window_get_type ())
G_DECLARE_FINAL_TYPE (OrbatReferenceWindow, orbat_reference_window, ORBAT, REFERENCE_WINDOW,
                      AdwWindow)

/* Presents @parent's one reference. @campaign may be NULL. */
void orbat_reference_present (GtkWindow *parent, const OrbatCampaign *campaign, const char *place);

/* Keeps @parent's reference, if it is open, in step with its campaign. */
void orbat_reference_follow (GtkWindow *parent, const OrbatCampaign *campaign);
