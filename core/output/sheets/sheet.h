/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

/* Something to print. Its content is built once, as the blocks of sheet-content.h, and every form
 * is drawn from those. A sheet stays valid whatever becomes of the campaign. */

typedef struct OrbatSheet OrbatSheet;

typedef enum {
  ORBAT_PAPER_A4,
  ORBAT_PAPER_LETTER,
  ORBAT_PAPER_A3, /* For a poster. */
} OrbatPaper;

/* Refuses a bye or a no-show, which has no sheet. @battle is an id that the campaign has. */
gboolean orbat_sheet_check_battle (const OrbatCampaign *campaign, int battle, GError **error);

/* @force is an id that the campaign has, and @battle one that passes that check. A battle gives one
 * sheet for each force, each starting a page: a blank form for a plan, and the same form filled in
 * once it is fought. */
OrbatSheet *orbat_sheet_new_roster (const OrbatCampaign *campaign, int force);
OrbatSheet *orbat_sheet_new_battle (const OrbatCampaign *campaign, int battle);
OrbatSheet *orbat_sheet_new_standings (const OrbatCampaign *campaign);

/* A battle's sheets for all to see. Each force has just one section, and its briefing is not in it.
 */
OrbatSheet *orbat_sheet_new_public_battle (const OrbatCampaign *campaign, int battle);

/* A roster that reads no army list, and so suits any thread. It offers new units from @profiles.
 * With NULL it says nothing of what can be bought. */
OrbatSheet *orbat_sheet_new_roster_offering (const OrbatCampaign *campaign, int force,
                                             GPtrArray *profiles);

/* One battle sheet with nothing filled in but the rule set's deeds. */
OrbatSheet *orbat_sheet_new_blank_battle (const OrbatCampaign *campaign);

/* Says at the top that the sheet is of a week gone by, so that it is not taken for today's. */
void orbat_sheet_mark_as_past (OrbatSheet *self, const OrbatCampaign *campaign);

void orbat_sheet_free (OrbatSheet *self);

const char *orbat_sheet_get_title (const OrbatSheet *self);
gboolean orbat_sheet_is_poster (const OrbatSheet *self);

/* The title as a file name that is safe on every system, ending in a dot and @extension. */
char *orbat_sheet_dup_file_name (const OrbatSheet *self, const char *extension);

char *orbat_sheet_to_text (const OrbatSheet *self);

GBytes *orbat_sheet_to_pdf (const OrbatSheet *self, OrbatPaper paper, GError **error);

/* On failure whatever was at @path is still there. A campaign file is never replaced. */
gboolean orbat_sheet_write_pdf (const OrbatSheet *self, OrbatPaper paper, const char *path,
                                GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatSheet, orbat_sheet_free)
