/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

/* Words for a campaign whose weeks may be rounds, months or turns.
 *
 * Write "week" in the source, and pass the translated text through here before anything is put
 * into it, so that what users wrote is left alone:
 *
 *   g_strdup_printf (orbat_round_text (campaign, _ ("Results of Week %d")), week);
 *
 * English only changes the noun. A translation gives all four forms of whatever differs, in the
 * order of OrbatRound: "Ergebnisse {der Woche|der Runde|des Monats|des Zuges} %d".
 *
 * Like gettext's, the result is never freed. With no @campaign, rounds are weeks. */
const char *orbat_round_text (const OrbatCampaign *campaign, const char *text) G_GNUC_FORMAT (2);

/* The same, where there is no campaign to hand. */
const char *orbat_round_text_as (OrbatRound round, const char *text) G_GNUC_FORMAT (2);

/* "Week 3" */
char *orbat_round_describe (const OrbatCampaign *campaign, int week);
