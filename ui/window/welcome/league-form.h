/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "core/rules/season/kinds.h"

/* The few figures that set up a league of one kind. It emits "changed". */

#define ORBAT_TYPE_LEAGUE_FORM (orbat_league_form_get_type ())
G_DECLARE_FINAL_TYPE (OrbatLeagueForm, orbat_league_form, ORBAT, LEAGUE_FORM, GtkBox)

GtkWidget *orbat_league_form_new (const OrbatCampaignKind *kind);

/* A round robin's length follows the number of players, until the organiser gives another. */
void orbat_league_form_set_players (OrbatLeagueForm *self, int players);

/* The kind's settings as the form has changed them, and the schedule. */
void orbat_league_form_append_actions (OrbatLeagueForm *self, GPtrArray *actions);
