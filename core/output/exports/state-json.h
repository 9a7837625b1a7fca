/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

/* A campaign as JSON, for scripts: docs/commands.md has the keys. Nothing in it is translated. */

/* With @only, which may be NULL, it holds just that force and its battles. */
JsonObject *orbat_state_to_json (const OrbatCampaign *campaign, const OrbatForce *only);

/* A number, or the id of one of the setting's choices. */
JsonNode *orbat_setting_to_json (OrbatSetting setting, int value);
