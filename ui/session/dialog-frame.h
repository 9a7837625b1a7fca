/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Placing a dialog, and guarding what was typed in it. */

/* Puts @dialog over @parent, at the given size or as near as @parent has room for. */
void orbat_dialog_place (GtkWindow *dialog, GtkWindow *parent, int width, int height);

/* The same for a window that stays open while @parent and its dialogs are used. Until it closes, it
 * is @parent's data under @key, a static string. */
void orbat_companion_place (GtkWindow *window, GtkWindow *parent, const char *key, int width,
                            int height);

/* Makes @dialog modal over @parent and closed by Escape, at a size that fits a small screen. */
void orbat_dialog_attach (GtkWindow *dialog, GtkWindow *parent, int width, int height);

/* Asks before @dialog closes with something typed in it. Returns what "close-request" should. */
gboolean orbat_dialog_guard (GtkWindow *dialog, gboolean typed_in, const char *heading);

/* The same for a dialog that has been changed if @list_actions no longer gives what it gives now.
 * Once its work is done, destroy the dialog rather than close it. */
typedef GPtrArray *(*OrbatListActionsFunc) (GtkWindow *dialog);
void orbat_dialog_guard_actions (GtkWindow *dialog, OrbatListActionsFunc list_actions,
                                 const char *heading);

/* Repeats the session's toasts in @overlay, since a dialog hides those of its window. */
void orbat_echo_toasts (GtkOverlay *overlay, OrbatSession *session);

/* Closes @dialog, and has its window run @action on @target, which may be NULL. */
void orbat_dialog_hand_over (GtkWindow *dialog, const char *action, GVariant *target);
