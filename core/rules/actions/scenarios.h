/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/actions/draft.h"
#include "core/rules/model/scenario.h"

/* The club's scenarios. Private to core/rules. */

extern const OrbatActionType orbat_scenario_actions[];

/* Any action may have this key, which holds the shipped scenarios that it names. */
extern const OrbatKey orbat_scenario_copies_key;

/* Completes the action with those, and gives the campaign each that it lacks. */
gboolean orbat_draft_copy_scenarios (OrbatDraft *draft, GError **error);
