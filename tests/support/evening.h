/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/store/document.h"

/* A club of eight in week 1, with four games planned, and what its players then send.
 *
 * Each force has four squads of ten, Able to Dog, in a supply limit of 500, and each squad has 4
 * XP, so it can afford a promotion once it has survived one more battle. */

#define EVENING_FORCES 8

void evening_prepare (OrbatDocument *document);

/* The report of the game at @index, from 0 to 3: side 1 wins, and both Dog squads lose two men. */
char *evening_report (const OrbatCampaign *campaign, int index);

/* A WhatsApp chat with the four reports, chatter, and orders from each force, which promote Able,
 * buy supply once and muster two squads. Some orders come before their battle's report. */
char *evening_chat (const OrbatCampaign *campaign);
