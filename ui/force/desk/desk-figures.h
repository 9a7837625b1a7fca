/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"
#include "ui/widgets/wrap-box.h"

/* Fills @box with the force's RP and supply, and its next muster against the limits. */
void orbat_desk_figures_show (OrbatWrapBox *box, const OrbatCampaign *campaign,
                              const OrbatForce *force);

/* Labels @button with the price of more supply. */
void orbat_desk_supply_show (GtkButton *button, const OrbatCampaign *campaign,
                             const OrbatForce *force);
