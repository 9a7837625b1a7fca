/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Read-only blocks about a unit or a force, built afresh each time. */

GtkWidget *orbat_force_figures_new (const OrbatCampaign *campaign, const OrbatForce *force);
GtkWidget *orbat_unit_figures_new (const OrbatCampaign *campaign, const OrbatUnit *unit);

/* A unit's weapons, cost, abilities and odds. It is hidden if there are none to show. */
GtkWidget *orbat_unit_blocks_new (const OrbatCampaign *campaign, const OrbatUnit *unit);

/* Appends a heading and an empty card for rows, and gives the card. */
GtkWidget *orbat_section_add (GtkBox *parent, const char *heading);

/* Every RP that a force gained or spent, and their total. */
GtkWidget *orbat_ledger_new (OrbatSession *session, const OrbatForce *force);
