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

#define ORBAT_TYPE_STAGE (orbat_stage_get_type ())
G_DECLARE_FINAL_TYPE (OrbatStage, orbat_stage, ORBAT, STAGE, GtkBox)

/* Before the dice: what to roll, and where it may come down. @who may be NULL. */
void orbat_stage_show_prospect (OrbatStage *self, const char *who, const OrbatProcedure *procedure,
                                const OrbatInputs *inputs, const OrbatThrowOdds *odds);
void orbat_stage_show_throw (OrbatStage *self, const char *who, const OrbatThrow *throw);

/* The throw on show, or NULL. */
const OrbatThrow *orbat_stage_get_throw (OrbatStage *self);

/* Shows the same dice with one input changed. */
void orbat_stage_revise (OrbatStage *self, OrbatInput input, int value);

/* Whether the throw on show is a glider's run whose chute could still be opened. */
gboolean orbat_stage_offers_chute (OrbatStage *self);
