/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

/* Asks for a name, a kind of campaign and what that kind needs, and makes the file.
 * It emits "created" (OrbatDocument *) and closes. */

#define ORBAT_TYPE_NEW_CAMPAIGN_DIALOG (orbat_new_campaign_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatNewCampaignDialog, orbat_new_campaign_dialog, ORBAT, NEW_CAMPAIGN_DIALOG,
                      AdwWindow)

GtkWindow *orbat_new_campaign_dialog_new (GtkWindow *parent);

/* Turns it to the next season of the campaign in @path. */
void orbat_new_campaign_dialog_follow (GtkWindow *dialog, const char *path);

/* What the dialog does with a path from its chooser of rule sets: an OrbatTextFunc. */
void orbat_new_campaign_dialog_use_rules (GtkWidget *dialog, const char *path, gpointer data);
