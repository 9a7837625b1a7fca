/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/base/text.h"
#include "core/rules/actions/apply.h"

/* The use-rules action for the rule set at @path, however an editor saved it. An error names the
 * file, and the line of any mistake in it. */
JsonObject *orbat_rule_set_load_action (const char *path, GError **error);
JsonObject *orbat_rule_set_load_action_as (const char *path, OrbatEncoding *encoding,
                                           GError **error);
