/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/gallery/adding.h"

/* The pictures of a battle, a force or a unit, each of which opens larger. It follows the campaign,
 * and is hidden while there are none. */

#define ORBAT_TYPE_GALLERY (orbat_gallery_get_type ())
G_DECLARE_FINAL_TYPE (OrbatGallery, orbat_gallery, ORBAT, GALLERY, AdwBin)

OrbatGallery *orbat_gallery_new (OrbatSession *session, OrbatSubject subject);
void orbat_gallery_set_subject (OrbatGallery *self, OrbatSubject subject);

/* Makes it the gallery for whatever is dropped or pasted on @host, and gives @host the action
 * "gallery.add", which asks for files. The main window hands on what it gets; any other window that
 * is a host takes drops and Ctrl+V itself. */
void orbat_gallery_serve (OrbatGallery *self, GtkWidget *host);

/* That of the nearest host around @widget, which may be NULL; or else of the first in sight in
 * @window; or NULL. */
OrbatGallery *orbat_gallery_find (GtkWidget *window, GtkWidget *widget);

void orbat_gallery_add_files (OrbatGallery *self, GListModel *files);
void orbat_gallery_add_pasted (OrbatGallery *self);
