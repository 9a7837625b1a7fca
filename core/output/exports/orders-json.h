/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/messages/orders.h"

/* What `orbat offers` and `orbat orders` give with --json; see docs/orders.md. */

JsonObject *orbat_offers_to_json (const OrbatCampaign *campaign, const OrbatForce *force);
JsonObject *orbat_verdict_to_json (const OrbatVerdict *verdict, const OrbatOrderSet *set);
