/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

typedef void (*OrbatRefreshFunc) (GtkWidget *widget);

/* Calls @refresh when @widget is first mapped and after every change to the campaign. While the
 * widget is unmapped the call is put off until it shows again. If @refresh rebuilds the control
 * that has the keyboard focus, the focus goes to whatever has taken its place. */
void orbat_follow_session (GtkWidget *widget, OrbatSession *session, OrbatRefreshFunc refresh);
