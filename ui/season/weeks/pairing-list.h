/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/rules/season/pairings.h"

/* A week's proposed games and bye. Choosing another force for a place swaps the two, and a game
 * that is unticked is left out. */

#define ORBAT_TYPE_PAIRING_LIST (orbat_pairing_list_get_type ())
G_DECLARE_FINAL_TYPE (OrbatPairingList, orbat_pairing_list, ORBAT, PAIRING_LIST, AdwBin)

/* Pairs whoever is unpaired in @campaign, keeping the organiser's own choices where they hold. */
void orbat_pairing_list_propose (OrbatPairingList *self, const OrbatCampaign *campaign);

void orbat_pairing_list_append_actions (OrbatPairingList *self, GPtrArray *actions);
