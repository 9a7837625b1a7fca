/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* A week's terms, who is away and its pairings, applied as one step. */

typedef enum {
  ORBAT_WEEK_START, /* The next week: all three. */
  ORBAT_WEEK_PAIR,  /* The present week: who is away, and games for those without one. */
  ORBAT_WEEK_EDIT,  /* The present week: only its terms. */
} OrbatWeekTask;

#define ORBAT_TYPE_WEEK_DIALOG (orbat_week_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatWeekDialog, orbat_week_dialog, ORBAT, WEEK_DIALOG, AdwWindow)

GtkWindow *orbat_week_dialog_new (OrbatSession *session, GtkWindow *parent, OrbatWeekTask task);
