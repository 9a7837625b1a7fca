/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/line-up.h"

/* A muster's platoons and arrivals in the user's language, as plain text. */

const char *orbat_arrival_get_name (OrbatArrival arrival);

/* "Reinforced platoon", with a number where the muster has several of the kind. */
char *orbat_line_up_name_platoon (const OrbatLineUp *line_up, int platoon);

/* "By parachute", "In glider 2", "Aboard Daisy"; "" on the ground. */
char *orbat_line_up_describe_arrival (const OrbatLineUp *line_up, const OrbatPlacing *placing);

char *orbat_finding_describe (const OrbatLineUp *line_up, const OrbatFinding *finding);
