/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Shows what corrections would change and break, takes a reason, and commits them as one step. */

#define ORBAT_TYPE_REVIEW_DIALOG (orbat_review_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatReviewDialog, orbat_review_dialog, ORBAT, REVIEW_DIALOG, AdwWindow)

/* @corrections all aim at one entry, and there is at least one. @past, which may be NULL, is the
 * correcting session that they came from, and @parent is then its dialog. */
GtkWindow *orbat_review_dialog_new (OrbatSession *session, OrbatSession *past, GtkWindow *parent,
                                    GPtrArray *corrections);
