/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/form/form.h"
#include "core/rules/platoons/line-up.h"

/* A muster's platoons, loans and arrivals, for the card that shows its force in a battle. */

/* A warning, and word that a muster has none, each with its sign. */
GtkWidget *orbat_warning_line_new (const char *text);
GtkWidget *orbat_all_fits_line_new (void);

/* A loan's symbol and name, over what it is; @label is as in orbat_unit_heading_new(). */
GtkWidget *orbat_loan_heading_new (const OrbatMuster *muster, const OrbatForce *force,
                                   GtkLabel **label);

/* Appends the loans, then the platoons and arrivals, then the warnings if @battle is still to be
 * fought. A plain muster adds nothing. */
void orbat_card_add_line_up (GtkBox *card, const OrbatCampaign *campaign, const OrbatBattle *battle,
                             const OrbatParty *party);

/* The same for a result that is being typed. */
void orbat_card_add_form_line_up (GtkBox *card, const OrbatCampaign *campaign,
                                  const OrbatForm *form, int force);
