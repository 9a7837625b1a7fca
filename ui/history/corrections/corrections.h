/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* The ways in to a correction. Each opens a dialog over @parent, or toasts why it cannot, and
 * nothing changes until the organiser has reviewed it. */

void orbat_start_void (OrbatSession *session, GtkWindow *parent, int entry);

/* Reopens the battle that @entry recorded. */
void orbat_start_amend (OrbatSession *session, GtkWindow *parent, int entry);

/* These put in something forgotten, before @entry. @force is the one to start with, or 0. */
void orbat_start_late_battle (OrbatSession *session, GtkWindow *parent, int entry);
void orbat_start_late_purchase (OrbatSession *session, GtkWindow *parent, int entry, int force);
