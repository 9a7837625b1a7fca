/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/store/document.h"

/* Makes up seasons. The same seed for @random and for the document's dice gives the same one. */

/* Something that an organiser might do next. The rules may well refuse it. */
JsonObject *season_invent_action (GRand *random, const OrbatCampaign *campaign);

JsonObject *season_invent_battle (GRand *random, const OrbatCampaign *campaign,
                                  const OrbatForce *first, const OrbatForce *second);

JsonObject *season_invent_setting (GRand *random, OrbatSetting setting);

/* A void, an amendment or an insert, aimed at any entry that counts; or NULL if there is none. */
JsonObject *season_invent_correction (GRand *random, OrbatDocument *document);

/* Adds @n_forces of about eight units, then plays weeks of games, with their spending and
 * replacements, until @n_battles have been fought. */
void season_play (GRand *random, OrbatDocument *document, int n_forces, int n_battles);
