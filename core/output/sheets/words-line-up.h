/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/sheets/sheet-content.h"
#include "core/rules/platoons/line-up.h"

/* A muster's platoons and arrivals in the user's language, as plain text. */

/* "By parachute", "In glider 2", "Aboard Daisy"; "" on the ground. */
char *orbat_line_up_describe_arrival (const OrbatLineUp *line_up, const OrbatPlacing *placing);

/* The same, after its platoon if the muster has several. */
char *orbat_line_up_describe_place (const OrbatLineUp *line_up, const OrbatPlacing *placing);

const char *orbat_loan_get_label (const OrbatMuster *muster); /* "Borrowed" or "Free unit" */

/* An OrbatPhrase for each platoon and each way of arriving, with the names of its units. A lone
 * platoon names none. */
GPtrArray *orbat_line_up_list_groups (const OrbatLineUp *line_up);

char *orbat_finding_describe (const OrbatLineUp *line_up, const OrbatFinding *finding);
