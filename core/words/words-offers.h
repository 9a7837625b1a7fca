/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/offers/offers.h"

/* Offers in the user's language, as plain text. */

char *orbat_offer_describe (const OrbatOffer *offer);       /* "Promote to Regular" */
char *orbat_offer_describe_price (const OrbatOffer *offer); /* "5 XP, +21 points"; "" if barred. */

/* What a player would regret not knowing, such as "119 points once refilled"; or "". */
char *orbat_offer_describe_catch (const OrbatOffer *offer);

/* All three in one: "Promote to Regular (5 XP, +21 points; 119 points once refilled)". */
char *orbat_offer_summarise (const OrbatOffer *offer);

/* "2 RP · 35 supply free" */
char *orbat_force_describe_means (const OrbatCampaign *campaign, const OrbatForce *force);
