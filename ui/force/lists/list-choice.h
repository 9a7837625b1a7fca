/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/rules/model/campaign.h"

/* Makes a combo row choose a force's army list. An id of "" is the usual list for its nation. */

/* Offers the lists that suit @nation, and selects @id if it is among them or is not on this
 * computer. */
void orbat_list_choice_fill (AdwComboRow *row, const OrbatCampaign *campaign, const char *nation,
                             const char *id);
const char *orbat_list_choice_get (AdwComboRow *row);
