/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* A choice of whoever may hold a region of @campaign, or nobody. The holder that it gives borrows
 * its name from the choice. */
GtkWidget *orbat_holder_choice_new (const OrbatCampaign *campaign);
OrbatHolder orbat_holder_choice_get (GtkWidget *choice);
void orbat_holder_choice_set (GtkWidget *choice, OrbatHolder holder);

/* Asks who is to hold the region at @position on the organiser's word, and why. */
void orbat_ask_for_holder (OrbatSession *session, GtkWindow *parent, int position);
