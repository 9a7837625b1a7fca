/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/unit.h"

/* What a veteran did in earlier campaigns. */

extern const OrbatKey orbat_service_keys[];

/* clang-format off */
#define ORBAT_SERVICE_KEY { "service", ORBAT_KEY_OBJECTS, .keys = orbat_service_keys }
#define ORBAT_TALLY_KEY(name, required) { name, ORBAT_KEY_NUMBER, required, 0, ORBAT_MAX_COST }
/* clang-format on */

/* An object whose "service" lists the campaigns that @unit has fought in before this one, oldest
 * first, as an add-veteran action gives them; or NULL if there are none. */
JsonObject *orbat_unit_read_service (const OrbatUnit *unit);
