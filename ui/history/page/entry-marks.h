/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"
#include "ui/widgets/wrap-box.h"

/* What a history row says about its entry, beside what the entry did. */

/* Its number and time, its status, and whether its dice were typed. Links to other entries
 * activate "history.show-entry". */
void orbat_entry_fill_marks (OrbatWrapBox *box, const OrbatCampaign *campaign,
                             const OrbatEntry *entry, GPtrArray *effects);

/* When and why it was corrected, and how it read before: in full if @whole. For a void, what it
 * struck out. @box is hidden if there is nothing to say. */
void orbat_entry_fill_note (GtkBox *box, OrbatDocument *document, const OrbatEntry *entry,
                            GPtrArray *effects, gboolean whole);
