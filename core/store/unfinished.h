/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/form/form.h"
#include "core/store/document.h"

/* Half-typed battles, kept so that a crash does not lose them. There is a file for each campaign
 * and plan in the user's state folder, and none for a scratch campaign. */

#define ORBAT_ANY_PLAN (-1)

void orbat_unfinished_keep (OrbatDocument *document, const OrbatForm *form);
void orbat_unfinished_forget (OrbatDocument *document, int plan);

/* The form kept for @plan, which is 0 for an unplanned battle; or NULL. One whose plan is no longer
 * open is not given. */
OrbatForm *orbat_unfinished_load (OrbatDocument *document, int plan);
