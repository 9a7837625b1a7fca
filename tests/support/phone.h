/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

/* Fills in a battle's real form and gives the text, as its script would. The script itself is
 * tested in a browser, with the site.
 *
 * The format lists answers as NAME=VALUE with spaces between, by the names of the form's fields:
 * "author=1 winner=2 lost-7=3 deed-7-shot=1 fought-8=0". It fails the test if there is no such
 * field. A force with no muster has every unit ticked unless an answer says otherwise. A date is in
 * days since 1970, and the words above the code are not the form's. */
char *phone_report (const OrbatCampaign *campaign, int battle, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

/* A whole report with any @digits at all, and the right check for them. */
char *phone_seal (const char *digits);
