/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/form/form.h"
#include "core/rules/platoons/line-up.h"
#include "ui/session/session.h"

/* A muster's platoons, and the buttons that add one, borrow a unit and ask how units arrive. It
 * writes to the party.
 *
 * Signals:
 *   "changed" ()    the platoons changed, or whether arrivals are asked
 *   "borrowed" ()   a loan was added to the party */

#define ORBAT_TYPE_PLATOON_BAR (orbat_platoon_bar_get_type ())
G_DECLARE_FINAL_TYPE (OrbatPlatoonBar, orbat_platoon_bar, ORBAT, PLATOON_BAR, GtkBox)

/* Starts again from @party, whose force is chosen. */
void orbat_platoon_bar_reset (OrbatPlatoonBar *self, OrbatSession *session, OrbatFormParty *party);

void orbat_platoon_bar_show (OrbatPlatoonBar *self, const OrbatLineUp *line_up);
gboolean orbat_platoon_bar_asks_arrivals (OrbatPlatoonBar *self);
