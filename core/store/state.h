/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"
#include "core/store/database.h"

/* The state tables. Private to core/store. */

/* NULL after a failure. */
OrbatCampaign *orbat_state_load (OrbatDatabase *database);

/* Turns tables that hold @before, or nothing if it is NULL, into tables that hold @after. */
void orbat_state_save (OrbatDatabase *database, const OrbatCampaign *before,
                       const OrbatCampaign *after);

void orbat_state_clear (OrbatDatabase *database);

/* Fails unless its forces and units are those of @old, in every column that @old's format has. */
void orbat_state_verify_forces (OrbatDatabase *database, OrbatDatabase *old);

/* Fails unless the tables are exactly those that @campaign gives. */
void orbat_state_verify (OrbatDatabase *database, const OrbatCampaign *campaign);
