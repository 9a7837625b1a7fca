/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/scenario.h"

/* The OrbatScenario of data/rules/scenarios.xml. A campaign copies one when it first names it. */
GPtrArray *orbat_stock_scenarios_get (void);

/* The campaign's scenario of that name, or else the one that it would copy, or NULL. */
const OrbatScenario *orbat_stock_scenarios_resolve (const OrbatCampaign *campaign,
                                                    const char *name);
