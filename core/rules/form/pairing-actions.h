/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/actions/apply.h"
#include "core/rules/season/pairings.h"

/* Appends a plan-battle, or a bye, for each pair. A pair with a postponed game resumes that. */
void orbat_pairings_append_actions (const OrbatCampaign *campaign, GArray *pairs,
                                    GPtrArray *actions);

/* What planning @pairs would warn of about the map, as OrbatEffect. Each has the first force of its
 * pair as its force. */
GPtrArray *orbat_pairings_list_warnings (const OrbatCampaign *campaign, GArray *pairs,
                                         const OrbatLibrary *library);

/* The actions that a pair-week action stands for. */
GPtrArray *orbat_pairings_expand (const OrbatCampaign *campaign, JsonObject *action,
                                  GError **error);
