/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/store/document.h"
#include "core/store/journal-rows.h"

struct _OrbatDocument {
  GObject parent_instance;

  char *path;
  OrbatDatabase *database;
  gint64 data_version; /* It moves when another program commits. */
  gboolean in_doubt;   /* A write failed, so the file is read again before the next. */
  gboolean read_only;
  OrbatCampaign *campaign;
  OrbatJournal *journal;
  OrbatRandomDice dice;
  GHashTable *recent; /* From a recent step to the campaigns either side of it. */
};

/* Opens a transaction, and catches up with whatever another program has written. */
void orbat_document_begin (OrbatDocument *self, gboolean writing);

/* Ends it. A failure of the file is reported as a sentence that names the file. */
gboolean orbat_document_finish (OrbatDocument *self, GError **error);

/* Emits "changed" unless the campaign is still @old. */
void orbat_document_announce (OrbatDocument *self, const OrbatCampaign *old);

/* Takes @actions as a step and writes it, in the open transaction. */
OrbatChange *orbat_document_write_step (OrbatDocument *self, GPtrArray *actions, int *failed,
                                        GError **error);

void orbat_document_explain (const char *path, GError *cause, GError **error);
gboolean orbat_file_is_read_only (const char *path);
