/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/form/form.h"
#include "ui/session/session.h"

/* One game on the page of results.
 *
 * Signals:
 *   "changed" ()    anything was typed or chosen
 *   "finished" ()   the keyboard may go on to the next game */

#define ORBAT_TYPE_RESULT_ROW (orbat_result_row_get_type ())
G_DECLARE_FINAL_TYPE (OrbatResultRow, orbat_result_row, ORBAT, RESULT_ROW, GtkListBoxRow)

/* With no @plan, the row asks for the forces. */
GtkWidget *orbat_result_row_new (OrbatSession *session, const OrbatBattle *plan);

OrbatForm *orbat_result_row_get_form (OrbatResultRow *self);

/* Whether anything has been said of the game. */
gboolean orbat_result_row_is_begun (OrbatResultRow *self);

/* Its action, or NULL with what is missing or wrong. */
JsonObject *orbat_result_row_to_action (OrbatResultRow *self, GError **error);

/* Shows what the game's @effects in a preview come to, in the campaign @after. */
void orbat_result_row_show_outcome (OrbatResultRow *self, const OrbatCampaign *after,
                                    GPtrArray *effects);

/* Shows @problem, or with NULL the game's terms. */
void orbat_result_row_show_problem (OrbatResultRow *self, const char *problem);

/* Tells a screen reader of the outcome or problem that was last shown. */
void orbat_result_row_describe (OrbatResultRow *self);

/* Puts the focus on the first force still to be chosen, or else on the row. */
void orbat_result_row_focus (OrbatResultRow *self);
