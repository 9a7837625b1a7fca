/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/sheets/sheet-content.h"

/* Adds one section, for the players to share, with the add-ons' rules that @battle's units call
 * for. It adds nothing if they call for none, or the battle is over. A muster that drops or has
 * landing craft brings its add-on with it, chosen or not. */
void orbat_sheet_add_reminders (OrbatSheet *sheet, const OrbatCampaign *campaign,
                                const OrbatBattle *battle);
