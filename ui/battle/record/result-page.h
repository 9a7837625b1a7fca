/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/form/form.h"
#include "ui/session/session.h"

/* Who fought, their missions, who won and the terms. It writes to the form.
 *
 * Signals:
 *   "changed" ()          anything was typed or chosen
 *   "forces-changed" ()   comes first, when that was a force */

#define ORBAT_TYPE_RESULT_PAGE (orbat_result_page_get_type ())
G_DECLARE_FINAL_TYPE (OrbatResultPage, orbat_result_page, ORBAT, RESULT_PAGE, AdwBin)

GtkWidget *orbat_result_page_new (OrbatSession *session, OrbatForm *form);

/* Shows the result in @preview, which may be NULL, or else the @refusal. */
void orbat_result_page_show_preview (OrbatResultPage *self, const OrbatChange *preview,
                                     const char *refusal);

/* Puts the focus where an ordinary battle starts. */
void orbat_result_page_focus_first (OrbatResultPage *self);

/* Whether the page is filled in. If not, the focus goes to what is missing. */
gboolean orbat_result_page_check (OrbatResultPage *self);
