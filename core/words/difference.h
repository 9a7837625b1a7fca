/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

/* What a correction changes, in words. */
typedef struct {
  int force; /* 0 for the campaign as a whole. */
  int unit;  /* 0 for the force as a whole. */
  char *force_name;
  char *subject;
  char *text; /* "XP 5 → 3; Men 9 → 8" */
} OrbatDifference;

/* An OrbatDifference for the campaign, each force and each unit that differ, force by force. */
GPtrArray *orbat_campaign_compare (const OrbatCampaign *before, const OrbatCampaign *after);
