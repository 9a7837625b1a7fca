/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Stands behind a button that applies an action. It previews the action, and where the rules
 * forbid it, disables the button and shows the reason and the way out. Otherwise it is hidden.
 *
 * Signals:
 *   "taken" (OrbatChange *)   the action was applied */

#define ORBAT_TYPE_BUTTON_GUARD (orbat_button_guard_get_type ())
G_DECLARE_FINAL_TYPE (OrbatButtonGuard, orbat_button_guard, ORBAT, BUTTON_GUARD, GtkWidget)

/* @way_out labels the button that buys the missing supply and applies the action as one step. */
void orbat_button_guard_set_up (OrbatButtonGuard *self, OrbatSession *session, GtkButton *button,
                                const char *way_out);

/* Returns what the action would do, by the way out if need be, or NULL if it cannot be done. The
 * caller offers it again whenever the campaign changes. */
const OrbatChange *orbat_button_guard_set_action (OrbatButtonGuard *self, JsonObject *action);

/* Offers nothing. @reason may be NULL. */
void orbat_button_guard_withdraw (OrbatButtonGuard *self, const char *reason);

/* For a control that needs no offer: applies @action, and toasts a refusal. */
void orbat_submit (OrbatSession *session, JsonObject *action);

/* Whether a click comes so soon after the session's last one that it is the second half of a
 * double click. For buttons that stay on show once they have acted. */
gboolean orbat_click_is_echo (OrbatSession *session, GtkWidget *widget);
void orbat_click_record (OrbatSession *session);

/* Makes the offer ignore such clicks. */
void orbat_button_guard_ignore_echoes (OrbatButtonGuard *self);
