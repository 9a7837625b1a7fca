/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/images/image.h"
#include "core/rules/model/ownership.h"

/* A map as a file for another club: the JSON of `use-map` without its owners, and with its
 * background as `picture_data`, in Base64. */

#define ORBAT_MAP_EXTENSION "orbatmap"

/* Nobody holds any of the map that is read. @picture gets its background, or NULL: hold that while
 * the map is previewed or applied. */
OrbatMap *orbat_map_file_read (GBytes *bytes, OrbatImage **picture, GError **error);

/* The same, but the file may be just a JPEG or PNG, which makes a map with no regions yet. Errors
 * name the file. */
OrbatMap *orbat_map_file_load (const char *path, OrbatImage **picture, GError **error);

char *orbat_map_file_write (const OrbatMap *map);
gboolean orbat_map_file_save (const OrbatMap *map, const char *path, GError **error);

/* The maps in data/maps. The sentence is English, and marked for translation. */
typedef struct {
  const char *id;
  const char *name;
  const char *sentence;
} OrbatStockMap;

extern const OrbatStockMap orbat_stock_maps[]; /* The last is empty. */

OrbatMap *orbat_stock_map_load (const char *id); /* NULL if there is none. */
