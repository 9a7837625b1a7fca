/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/site/page.h"

/* The stored pictures on a site. A folder has each as a small copy that links to the whole. The one
 * file holds as many small copies as it has room for: its pages are written once to learn which are
 * wanted, and again once those are chosen. */

OrbatAlbum *orbat_album_new (void);
void orbat_album_free (OrbatAlbum *self);

void orbat_page_append_photos (OrbatPage *self, const OrbatBlock *block);

/* Forgets what an earlier one file wanted. */
void orbat_album_start (OrbatAlbum *self);

/* Chooses what fits beside the @taken bytes of a file without pictures, the latest photos first.
 * FALSE if none were wanted. */
gboolean orbat_album_choose (OrbatAlbum *self, const OrbatCampaign *campaign, gsize taken);
