/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/gallery/adding.h"

/* One of a subject's pictures, large: to look through them, caption one, remove it or erase it. */

#define ORBAT_TYPE_PHOTO_DIALOG (orbat_photo_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrbatPhotoDialog, orbat_photo_dialog, ORBAT, PHOTO_DIALOG, AdwWindow)

GtkWindow *orbat_photo_dialog_new (OrbatSession *session, GtkWindow *parent, OrbatSubject subject,
                                   int photo);
