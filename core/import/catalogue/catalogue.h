/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gio/gio.h>

#include "core/base/text.h"
#include "core/lists/army-list.h"

/* Turns a BattleScribe catalogue into an Orbat army list. */

typedef struct {
  OrbatArmyList *list;
  char *system;        /* The name of the game system. */
  GPtrArray *skipped;  /* A sentence for each entry that was left out, with its name and why. */
  GPtrArray *warnings; /* Sentences about entries that were read, and about the whole file. */
} OrbatCatalogue;

/* Called on the converting thread, with a fraction from 0 to 1. */
typedef void (*OrbatCatalogueProgress) (double fraction, gpointer user_data);

/* Whether @bytes, already unpacked, begin as a catalogue or a game system does. */
gboolean orbat_catalogue_detect (GBytes *bytes);

/* Converts the file at @path, plain or zipped, with the game system that lies beside it. Any thread
 * may call this. @cancellable and @progress may be NULL. */
OrbatCatalogue *orbat_catalogue_convert (const char *path, OrbatEncoding *encoding,
                                         GCancellable *cancellable, OrbatCatalogueProgress progress,
                                         gpointer user_data, GError **error);
OrbatCatalogue *orbat_catalogue_new (OrbatArmyList *list, const char *system); /* Takes @list. */
void orbat_catalogue_free (OrbatCatalogue *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatCatalogue, orbat_catalogue_free)
