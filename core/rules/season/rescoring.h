/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

/* What a change of house rules does to the standings. */

typedef struct {
  const OrbatForce *force;
  int old_place, old_score;
  int place, score;
} OrbatRescored;

/* An OrbatRescored for each force of @campaign, from the top under the settings @now. NULL if they
 * place and score everyone as @old does, or if no battle has been decided yet. */
GArray *orbat_campaign_rescore (const OrbatCampaign *campaign, const int *old, const int *now);
