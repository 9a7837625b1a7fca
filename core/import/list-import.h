/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/catalogue/catalogue.h"

/* Reads an Orbat army list, or converts a BattleScribe catalogue, whichever @bytes hold. They are
 * what orbat_content_load() gave for @path. Any thread may call this. */
OrbatCatalogue *orbat_list_read (const char *path, GBytes *bytes, OrbatEncoding *encoding,
                                 GCancellable *cancellable, OrbatCatalogueProgress progress,
                                 gpointer user_data, GError **error);

/* The same, less any entries that could not be saved in the library. */
OrbatCatalogue *orbat_list_import (const char *path, GCancellable *cancellable,
                                   OrbatCatalogueProgress progress, gpointer user_data,
                                   GError **error);
