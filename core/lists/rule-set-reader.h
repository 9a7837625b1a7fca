/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/rule-set.h"

/* Reads a rule set from UTF-8 XML. An error names its line. */
OrbatRuleSet *orbat_rule_set_read (const char *xml, GError **error);

/* The rules as written, as XML. */
const char *orbat_rule_set_get_built_in (void);
