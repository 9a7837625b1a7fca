/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/common/session.h"

/* Read-only blocks about a unit or a force, built afresh each time. */

/* A figure over its caption. */
GtkWidget *orbat_figure_new (const char *caption, const char *format, ...) G_GNUC_PRINTF (2, 3);

GtkWidget *orbat_unit_figures_new (const OrbatCampaign *campaign, const OrbatUnit *unit);
GtkWidget *orbat_unit_bill_new (const OrbatUnit *unit);

/* Each of these two gives NULL where there is nothing to show. */
GtkWidget *orbat_unit_weapons_new (const OrbatUnit *unit);
GtkWidget *orbat_unit_abilities_new (const OrbatCampaign *campaign, const OrbatUnit *unit);

/* What happened to a unit, newest first. */
GtkWidget *orbat_service_record_new (OrbatSession *session, int unit);

/* Every RP that a force gained or spent, and their total. */
GtkWidget *orbat_ledger_new (OrbatSession *session, const OrbatForce *force);
