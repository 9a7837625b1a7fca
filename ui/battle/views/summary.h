/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* A battle at a glance: each force with its result and score, over the terms. It follows the
 * session. */

#define ORBAT_TYPE_SUMMARY (orbat_summary_get_type ())
G_DECLARE_FINAL_TYPE (OrbatSummary, orbat_summary, ORBAT, SUMMARY, GtkBox)

/* With @has_buttons an open plan offers Record, and Muster or Print. Without them there is room to
 * name the players. */
GtkWidget *orbat_summary_new (OrbatSession *session, int battle, gboolean has_buttons);
int orbat_summary_get_battle (OrbatSummary *self);
