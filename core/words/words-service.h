/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/unit.h"

/* A veteran's earlier campaigns, with @separator between them, or "" if it has none:
 * "Autumn 1944: 5 battles (Shot × 7, Assaulted × 2)". */
char *orbat_unit_describe_service (const OrbatUnit *unit, const char *separator);
