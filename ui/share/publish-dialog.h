/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Publishes the players' site in another thread. Closing it cancels that. */

#define ORBAT_TYPE_PUBLISH_DIALOG (orbat_publish_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatPublishDialog, orbat_publish_dialog, ORBAT, PUBLISH_DIALOG, AdwWindow)

GtkWindow *orbat_publish_dialog_new (OrbatSession *session, GtkWindow *parent);
