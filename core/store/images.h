/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/images/image.h"
#include "core/store/database.h"

/* The `picture_data` table, which holds pictures' bytes. Private to core/store.
 *
 * In a backup each row's bytes are empty, and lie in a file beside it that every backup in its
 * folder shares. */

/* Whether it has any. A file in the first format has not even the table. */
gboolean orbat_images_exist (OrbatDatabase *database);

void orbat_images_put (OrbatDatabase *database, const OrbatImage *image);
void orbat_images_delete (OrbatDatabase *database, const char *hash);

/* From @database, which is the file at @path, or from beside it; NULL unless it is sound. */
OrbatImage *orbat_images_get (OrbatDatabase *database, const char *path, const char *hash);

/* An OrbatImageReader. */
GBytes *orbat_images_read (const char *path, const char *hash);

/* Gives @to every sound picture of @from, the file at @path. A failure of @from loses only that
 * one. */
void orbat_images_salvage (OrbatDatabase *to, OrbatDatabase *from, const char *path);

/* Whether it is a backup whose pictures lie beside it. */
gboolean orbat_images_are_apart (OrbatDatabase *database);

/* Where the backup at @path keeps a picture. */
char *orbat_images_locate (const char *path, const char *hash);

/* Writes beside the backup at @path whichever of @source's pictures are not yet there. */
gboolean orbat_images_set_beside (OrbatDatabase *source, const char *path, GError **error);

/* Leaves no trace of a picture in the backup at @path, or beside it. */
gboolean orbat_images_erase_from (const char *path, const char *hash);
