/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/catalogue/catalogue.h"

/* Reads an Orbat army list, or converts a BattleScribe catalogue, whichever @path holds. The list
 * is fit to be saved in the library. Any thread may call this. */
OrbatCatalogue *orbat_list_import (const char *path, GCancellable *cancellable,
                                   OrbatCatalogueProgress progress, gpointer user_data,
                                   GError **error);
