/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

#include "ui/session/session.h"

/* A week's terms, with its name, note and limits folded away. It writes them into a JSON object as
 * they are typed, and emits "changed". Enter activates the window's default button. */

#define ORBAT_TYPE_WEEK_FORM (orbat_week_form_get_type ())
G_DECLARE_FINAL_TYPE (OrbatWeekForm, orbat_week_form, ORBAT, WEEK_FORM, AdwBin)

/* @session is NULL before there is a campaign. */
GtkWidget *orbat_week_form_new (OrbatSession *session, JsonObject *terms);

/* "Scenario · 500 points · 10 order dice · 14 Jan 2027 · Guns: none", or as much of it as is set.
 */
char *orbat_terms_describe (JsonObject *terms);
