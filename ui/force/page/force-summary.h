/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* The head of a force's page: who it is, its supply, its RP and its record. */

#define ORBAT_TYPE_FORCE_SUMMARY (orbat_force_summary_get_type ())
G_DECLARE_FINAL_TYPE (OrbatForceSummary, orbat_force_summary, ORBAT, FORCE_SUMMARY, GtkBox)

void orbat_force_summary_set_up (OrbatForceSummary *self, OrbatSession *session);
void orbat_force_summary_show (OrbatForceSummary *self, const OrbatForce *force);
