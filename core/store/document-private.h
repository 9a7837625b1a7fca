/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/images/image.h"
#include "core/store/document.h"
#include "core/store/journal-rows.h"

/* How a file looks from outside. Two are compared byte by byte. */
typedef struct {
  char identity[64];
  char version[64];
  gboolean read_only;
} OrbatStamp;

struct _OrbatDocument {
  GObject parent_instance;

  char *path;
  OrbatDatabase *database;
  gint64 data_version; /* It moves when another program commits. */
  gboolean in_doubt;   /* A write failed, so the file is read again before the next. */
  OrbatEntry *doubted; /* The first entry of that write, or NULL. */
  OrbatStamp stamp;
  gboolean only_reads; /* Whatever the file allows. */
  gboolean scratch;
  int day_of_use;
  char *damage; /* Why it is never to be written, or NULL. */

  /* To announce. */
  gboolean diverged;
  char *backup_fault;

  OrbatCampaign *campaign;
  OrbatJournal *journal;
  OrbatRandomDice dice;

  OrbatImageSource *images;
  GHashTable *removed_images; /* OrbatImage by hash, for undo. */
};

/* Opens a transaction, and catches up with whatever another program has written. */
void orbat_document_begin (OrbatDocument *self);

/* Reads the journal and the state, in the open transaction, from a file that has been verified. */
void orbat_document_load (OrbatDocument *self);

/* Ends it. A failure of the file is reported as a sentence that names the file. */
gboolean orbat_document_finish (OrbatDocument *self, GError **error);

/* Emits "changed" unless the campaign is still @old, and then any other signal that is due. */
void orbat_document_announce (OrbatDocument *self, const OrbatCampaign *old);

/* Takes @actions as a step and writes it with their @images, in the open transaction. */
OrbatChange *orbat_document_write_step (OrbatDocument *self, GPtrArray *actions, GPtrArray *images,
                                        int *failed, GError **error);

/* document-file.c */

/* Opens, verifies and upgrades a file. Its error is a @cause for orbat_document_explain(). */
OrbatDocument *orbat_document_load_file (const char *path, gboolean only_reads, GError **cause);
void orbat_document_explain (const char *path, GError *cause, GError **error);
gboolean orbat_file_check_exists (const char *path, GError **error);
gboolean orbat_file_write_new (OrbatDatabase *source, const char *path, GError **error);

/* document-images.c */

/* Lets orbat_image_find() look in the document's file. */
void orbat_document_offer_images (OrbatDocument *self);

/* Every OrbatImage that @actions name and that can be found. It reads files, so it comes before the
 * transaction in which they are put. */
GPtrArray *orbat_gather_images (GPtrArray *actions);
void orbat_document_put_images (OrbatDocument *self, GPtrArray *images);

/* The first adds and deletes bytes as @change asks, in its transaction. The second follows that. */
void orbat_document_follow_photos (OrbatDocument *self, const OrbatChange *change);
void orbat_document_finish_erasing (OrbatDocument *self, const OrbatChange *change);

/* document-guard.c */

gboolean orbat_stamp_take (OrbatStamp *self, const char *path); /* FALSE if there is no file. */
void orbat_document_note_write (OrbatDocument *self);
void orbat_document_follow_file (OrbatDocument *self, gboolean writing);
void orbat_document_take_over (OrbatDocument *self, OrbatDocument *fresh);

/* Makes any backup that is due before @actions, or with NULL before an undo or a redo. */
void orbat_document_back_up_before (OrbatDocument *self, GPtrArray *actions);

/* Makes a demo, with each of @actions as a step. The first names it, and is taken from the list. */
OrbatDocument *orbat_document_create_played (const char *path, GPtrArray *actions, GError **error);
