/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

/* Text to paste into a chat. It has short lines and no columns, since a phone would wrap them. */

char *orbat_chat_standings (const OrbatCampaign *campaign);
char *orbat_chat_pairings (const OrbatCampaign *campaign);
char *orbat_chat_roster (const OrbatCampaign *campaign, const OrbatForce *force);

/* The outcome in a few lines, with no dice. @effects are those of the battle's entry. For a plan,
 * it gives the missions and musters. */
char *orbat_chat_battle (const OrbatCampaign *campaign, const OrbatBattle *battle,
                         GPtrArray *effects);

/* The most characters that Discord takes in a message. */
#define ORBAT_MAX_CHAT_MESSAGE 2000

/* @text as messages within that limit; none if it is blank. It is cut between paragraphs where it
 * can be, or else between lines, keeping an indented line with the one above, or between words. */
GStrv orbat_chat_make_messages (const char *text);
