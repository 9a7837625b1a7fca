/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/season/pairings.h"

/* Appends a plan-battle, or a bye, for each pair. A pair with a postponed game resumes that. */
void orbat_pairings_append_actions (const OrbatCampaign *campaign, GArray *pairs,
                                    GPtrArray *actions);

/* The actions that a pair-week action stands for. */
GPtrArray *orbat_pairings_expand (const OrbatCampaign *campaign, JsonObject *action,
                                  GError **error);
