/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

/* A picture of a battle, a force, one of its units, or else the campaign as a whole. Its bytes come
 * from orbat_image_find (photo->hash), in core/images/image.h. */

#define ORBAT_MAX_PHOTOS 2000
#define ORBAT_HASH_LENGTH 64

typedef struct {
  int id;
  char *hash;
  char *caption;
  int battle; /* Each of these three may be 0. A unit's photo has its force too. */
  int force;
  int unit;
  int week; /* Its battle's, or else that in which it was added. */
  int width;
  int height;
  gboolean removed; /* It is remembered, so that it can still be erased from the backups. */
} OrbatPhoto;

OrbatPhoto *orbat_photo_copy (const OrbatPhoto *self);
void orbat_photo_unref (OrbatPhoto *self);

/* Whether @text is written as the hash of a picture is. */
gboolean orbat_is_hash (const char *text);

/* Removed or not; NULL if there is none. */
const OrbatPhoto *orbat_campaign_get_photo (const OrbatCampaign *self, int id);

#define ORBAT_ANY (-1)

/* The photos that have just this @battle, @force and @unit, oldest first and borrowed. So (0,
 * force, 0) gives a force's own, (0, force, ORBAT_ANY) its units' too, and (0, 0, 0) the
 * campaign's. */
GPtrArray *orbat_campaign_list_photos (const OrbatCampaign *self, int battle, int force, int unit);

/* Its caption or else what it is of, for those who cannot see it. */
char *orbat_photo_describe (const OrbatPhoto *self, const OrbatCampaign *campaign);

/* Only the hash, caption, subject and size of @photo are used. */
JsonObject *orbat_build_add_picture (const OrbatPhoto *photo);
JsonObject *orbat_build_caption_picture (int photo, const char *caption);
JsonObject *orbat_build_remove_picture (int photo);
JsonObject *orbat_build_erase_picture (int photo);
