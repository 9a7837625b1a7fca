/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/ownership.h"
#include "ui/widgets/choice.h"

/* A choice among regions, each with its holder. NULL stands for its item for none. */

/* Offers @regions, or if that is NULL the whole map; and @chosen, among them or not. */
void orbat_region_choice_show (GtkWidget *choice, const OrbatCampaign *campaign, GPtrArray *regions,
                               const OrbatRegion *chosen);
const OrbatRegion *orbat_region_choice_get (GtkWidget *choice, const OrbatCampaign *campaign);
