/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/form/form.h"

/* A party's platoons, loans and arrivals, from and to its object in an action. */

/* Whatever @object does not give is as @planned. Either may be NULL. */
void orbat_form_party_read_line_up (OrbatFormParty *self, const OrbatCampaign *campaign,
                                    JsonObject *object, const OrbatParty *planned);

/* An action that @has_plan must say that a list is empty, or the plan's would stand. */
void orbat_form_party_write_line_up (const OrbatFormParty *self, JsonObject *object,
                                     gboolean has_plan);
