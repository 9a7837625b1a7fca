/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/base/json.h"

/* Every change to a campaign is an action: a JSON object, as docs/commands.md describes. */

/* A new action. It names @force and @unit unless they are 0. */
JsonObject *orbat_action_new (const char *name, int force, int unit);
const char *orbat_action_get_name (JsonObject *action);
GPtrArray *orbat_action_list_new (void);
