/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/reference/reference.h"
#include "core/output/sheets/sheet-content.h"

/* The rules reference, on sheets. */

/* Sets @article on a card, with @rows of its chart. @units names those that it is for, or is "". */
void orbat_blocks_add_article (GPtrArray *blocks, const OrbatArticle *article, GPtrArray *rows,
                               const char *units);

/* @articles under their topics' headings. @campaign may be NULL. */
OrbatSheet *orbat_sheet_new_articles (const OrbatCampaign *campaign, const char *title,
                                      GPtrArray *articles);

/* Every topic that is in force. */
OrbatSheet *orbat_sheet_new_rules (const OrbatCampaign *campaign);
