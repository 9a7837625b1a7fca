/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* A planned battle: each force's mission and muster, and its sheets to print. */

#define ORBAT_TYPE_BRIEFING (orbat_briefing_get_type ())
G_DECLARE_FINAL_TYPE (OrbatBriefing, orbat_briefing, ORBAT, BRIEFING, GtkBox)

GtkWidget *orbat_briefing_new (OrbatSession *session, int plan);
