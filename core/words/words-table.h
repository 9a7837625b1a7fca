/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/table/procedure.h"

/* Table-side procedures in the user's language, as plain text. */

const char *orbat_add_on_get_name (OrbatAddOn add_on); /* "Campaign" for none. */
char *orbat_add_ons_describe (guint add_ons);          /* Their names, with commas between. */
const char *orbat_procedure_get_title (const OrbatProcedure *procedure);
const char *orbat_procedure_get_help (const OrbatProcedure *procedure); /* When and what to roll. */
const char *orbat_input_get_title (OrbatInput input);
const char *orbat_input_get_hint (OrbatInput input); /* Its unit, or NULL. */
const char *orbat_input_get_choice_name (OrbatInput input, int value);
const char *orbat_bearing_get_name (int bearing); /* The nearest of eight points: "south-west". */

/* A few words, to be read from across the table; and then what the players do about it. */
char *orbat_throw_describe_headline (const OrbatThrow *throw);
char *orbat_throw_describe (const OrbatThrow *throw);

/* Each of these is "" where there is nothing to say. The position is the drawing in words. */
const char *orbat_throw_get_small_print (const OrbatThrow *throw);
char *orbat_throw_describe_position (const OrbatThrow *throw);

/* A line of the odds: "Awful miss", "7″" or "3 · Decapitation". */
char *orbat_measure_describe (const OrbatProcedure *procedure, const OrbatRuleSet *rules,
                              OrbatMeasure measure, int value);

char *orbat_track_describe (const OrbatTrack *track,
                            const OrbatProcedure *procedure); /* "Shot 2 needs 5+" */
