/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gio/gio.h>

#include "core/base/text.h"
#include "core/lists/army-list.h"

/* Turns a BattleScribe catalogue into an Orbat army list. */

/* What became of one of the units that a catalogue offers. With no types it was left out. */
typedef struct {
  char *id;
  char *name;
  GPtrArray *types; /* The names of the list's entries that were made from it. */
  GPtrArray *notes; /* The sentences about it, among those skipped or the warnings. */
} OrbatCatalogueUnit;

/* One reason, and all that it was given for. */
typedef struct {
  char *reason;
  GPtrArray *names; /* Empty if it is about the whole file. */
} OrbatCatalogueNote;

typedef struct {
  OrbatArmyList *list;
  char *system;        /* The name of the game system. */
  GPtrArray *skipped;  /* A sentence for each entry that was left out, with its name and why. */
  GPtrArray *warnings; /* Sentences about entries that were read, and about the whole file. */
  GPtrArray *units;    /* OrbatCatalogueUnit; none for an Orbat army list. */
  GHashTable *parts;   /* From a sentence to its name and its reason, as a GStrv. */
} OrbatCatalogue;

/* Called on the converting thread, with a fraction from 0 to 1. */
typedef void (*OrbatCatalogueProgress) (double fraction, gpointer user_data);

/* Whether @bytes, already unpacked, begin as a catalogue or a game system does. */
gboolean orbat_catalogue_detect (GBytes *bytes);

/* Converts the file at @path, plain or zipped, with the game system and linked catalogues that lie
 * beside it. Any thread may call this. @cancellable and @progress may be NULL. */
OrbatCatalogue *orbat_catalogue_convert (const char *path, OrbatEncoding *encoding,
                                         GCancellable *cancellable, OrbatCatalogueProgress progress,
                                         gpointer user_data, GError **error);
OrbatCatalogue *orbat_catalogue_new (OrbatArmyList *list, const char *system); /* Takes @list. */
void orbat_catalogue_free (OrbatCatalogue *self);

/* @sentences, which are those skipped or the warnings, as one OrbatCatalogueNote for each reason.
 */
GPtrArray *orbat_catalogue_group_notes (const OrbatCatalogue *self, GPtrArray *sentences);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatCatalogue, orbat_catalogue_free)
