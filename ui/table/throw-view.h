/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "core/rules/table/procedure.h"

/* A throw, large enough for the far side of the table: its dice, what came of it and where, and
 * the choices that the players make once they have seen it.
 *
 * Signals:
 *   "revised" ()   one of those choices changed the throw
 *   "boarded" ()   the players go on to the passengers of the glider on show */

#define ORBAT_TYPE_THROW_VIEW (orbat_throw_view_get_type ())
G_DECLARE_FINAL_TYPE (OrbatThrowView, orbat_throw_view, ORBAT, THROW_VIEW, GtkBox)

/* Before the dice: what to roll, and where it may come down. @who may be NULL. */
void orbat_throw_view_show_prospect (OrbatThrowView *self, const char *who,
                                     const OrbatProcedure *procedure, const OrbatInputs *inputs,
                                     const OrbatThrowOdds *odds);
void orbat_throw_view_show_throw (OrbatThrowView *self, const char *who, const OrbatThrow *throw);

/* The throw on show, or NULL. */
const OrbatThrow *orbat_throw_view_get_throw (OrbatThrowView *self);

/* Shows the same dice with one input changed. */
void orbat_throw_view_revise (OrbatThrowView *self, OrbatInput input, int value);

/* Whether the throw on show is a glider's run whose chute could still be opened. */
gboolean orbat_throw_view_offers_chute (OrbatThrowView *self);
