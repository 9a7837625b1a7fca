/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

/* Tables for a spreadsheet: UTF-8 with a byte order mark, commas and CRLF. Headings and ids are
 * never translated. Text that a spreadsheet would take for a formula gets a leading apostrophe, and
 * so does text that starts with one: a reader drops exactly one. */

/* The living units of @force, or of every force if that is 0. */
char *orbat_csv_of_units (const OrbatCampaign *campaign, int force);
char *orbat_csv_of_standings (const OrbatCampaign *campaign);
char *orbat_csv_of_battles (const OrbatCampaign *campaign);

/* One of those tables as a spreadsheet expects it where the comma is the decimal mark. */
GBytes *orbat_csv_with_semicolons (GBytes *csv);
