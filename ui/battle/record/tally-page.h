/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/rules/form/form.h"
#include "ui/session/session.h"

/* Every force's units as a grid that is filled from the keyboard. It writes to the form.
 *
 * Signals:
 *   "changed" ()    something was typed or ticked
 *   "finished" ()   Enter left the last unit */

#define ORBAT_TYPE_TALLY_PAGE (orbat_tally_page_get_type ())
G_DECLARE_FINAL_TYPE (OrbatTallyPage, orbat_tally_page, ORBAT, TALLY_PAGE, AdwBin)

GtkWidget *orbat_tally_page_new (const OrbatCampaign *campaign, OrbatForm *form);

void orbat_tally_page_show_preview (OrbatTallyPage *self, const OrbatChange *preview,
                                    GPtrArray *mistakes);

/* Each of these returns whether there was such a cell. */
gboolean orbat_tally_page_focus_first (OrbatTallyPage *self);
gboolean orbat_tally_page_focus_mistake (OrbatTallyPage *self);
