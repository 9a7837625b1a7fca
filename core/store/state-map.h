/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/store/tables.h"

/* The map's part of the state tables. Private to core/store. */

void orbat_map_save (OrbatDatabase *database, const OrbatMap *before, const OrbatMap *after);

/* Fills the empty map of @campaign, whose forces are loaded. */
void orbat_map_load (OrbatDatabase *database, OrbatCampaign *campaign);
