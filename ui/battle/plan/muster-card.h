/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/form/form.h"
#include "ui/session/session.h"

/* One party's force, muster and mission dice. It writes to the form, and emits "changed". */

#define ORBAT_TYPE_MUSTER_CARD (orbat_muster_card_get_type ())
G_DECLARE_FINAL_TYPE (OrbatMusterCard, orbat_muster_card, ORBAT, MUSTER_CARD, GtkBox)

GtkWidget *orbat_muster_card_new (OrbatSession *session, OrbatForm *form, OrbatFormParty *party);

/* Makes a second, small copy of the running total, to stay in sight while the card scrolls. It must
 * last as long as the card. */
GtkWidget *orbat_muster_card_make_reminder (OrbatMusterCard *self);

/* Shows the running total, the muster's own checks, and the force's warnings among a preview's
 * @effects, which may be NULL. The first check that fails is added to @summary. */
void orbat_muster_card_show_preview (OrbatMusterCard *self, GPtrArray *effects, GString *summary);

/* Gives a party that has no platoons those that its force usually has. */
void orbat_form_party_propose_platoons (OrbatFormParty *party, const OrbatCampaign *campaign);

/* Whether the card is filled in. If not, the focus goes to what is missing. */
gboolean orbat_muster_card_check (OrbatMusterCard *self);
