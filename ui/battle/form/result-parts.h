/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/form/form.h"

/* Small pieces of a result. All text is plain. */

/* "Red scores 3 points" or "Red climbs 1 rung"; NULL where effects tell of territory instead. */
char *orbat_describe_score (const OrbatCampaign *campaign, const OrbatBattle *battle,
                            const OrbatParty *party);

/* Adds that to @facts for each force. */
void orbat_facts_add_scores (GString *facts, const OrbatCampaign *campaign,
                             const OrbatBattle *battle);

/* An entry that writes @party's points destroyed before any other handler of "changed" runs. */
GtkWidget *orbat_points_destroyed_entry_new (OrbatFormParty *party);

/* Names the entry for its force, and offers the figure that the losses in @preview give. That may
 * be NULL. */
void orbat_points_destroyed_entry_update (GtkWidget *entry, const OrbatCampaign *campaign,
                                          const OrbatFormParty *party, const OrbatBattle *preview);

/* @entry after its label. The whole is on show only while the entry is. */
GtkWidget *orbat_labelled_entry_new (const char *label, GtkWidget *entry);
