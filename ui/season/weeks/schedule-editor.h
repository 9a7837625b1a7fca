/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/rules/season/season.h"
#include "ui/session/session.h"

/* The weeks still to start: a built-in schedule or the organiser's own. It warns where supply
 * cannot keep up, and offers the setting that would. */

#define ORBAT_TYPE_SCHEDULE_EDITOR (orbat_schedule_editor_get_type ())
G_DECLARE_FINAL_TYPE (OrbatScheduleEditor, orbat_schedule_editor, ORBAT, SCHEDULE_EDITOR, AdwBin)

/* The campaign that the schedule is for. Set it before anything else, and as its rules change. */
void orbat_schedule_editor_set_campaign (OrbatScheduleEditor *self, const OrbatCampaign *campaign);

/* Starts from the schedule that the campaign has. */
void orbat_schedule_editor_load (OrbatScheduleEditor *self, OrbatSession *session);

void orbat_schedule_editor_append_actions (OrbatScheduleEditor *self, GPtrArray *actions);

/* What @action, which rolls no dice, would make of a campaign that may have no file yet. */
OrbatCampaign *orbat_campaign_try (const OrbatCampaign *campaign, JsonObject *action,
                                   GError **error);
