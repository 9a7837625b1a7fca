/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/roster/roster.h"

/* Tells what a file is by how it begins, never by its name. */

typedef enum {
  ORBAT_CONTENT_CAMPAIGN,
  ORBAT_CONTENT_CATALOGUE, /* Or its game system. */
  ORBAT_CONTENT_ARMY_LIST,
  ORBAT_CONTENT_OTHER, /* Perhaps a roster, which only reading it can tell. */
} OrbatContent;

/* The file's bytes, unpacked unless it is a workbook; none for a campaign, which may be of any
 * size. */
GBytes *orbat_content_load (const char *path, OrbatContent *content, GError **error);

/* The roster in those bytes. @sheet names one of a workbook's, or is NULL. */
OrbatRoster *orbat_content_read_roster (GBytes *bytes, OrbatEncoding *encoding, const char *sheet,
                                        GError **error);
