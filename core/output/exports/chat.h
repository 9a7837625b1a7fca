/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

/* Text to paste into a chat. It has short lines and no columns, since a phone would wrap them. */

char *orbat_chat_standings (const OrbatCampaign *campaign);
char *orbat_chat_pairings (const OrbatCampaign *campaign);
char *orbat_chat_roster (const OrbatCampaign *campaign, const OrbatForce *force);

/* The aftermath, from the @effects of the battle's entry; for a plan, its missions and musters. */
char *orbat_chat_battle (const OrbatCampaign *campaign, const OrbatBattle *battle,
                         GPtrArray *effects);
