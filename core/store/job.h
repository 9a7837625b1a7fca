/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/store/document.h"

/* Work that may replay a document's history, and so in a long campaign is done on another thread.
 * That thread opens the file for itself, as a second writer, so the document stays usable. */

typedef enum {
  ORBAT_JOB_PREVIEW,
  ORBAT_JOB_APPLY,
  ORBAT_JOB_UNDO,
  ORBAT_JOB_REDO,
} OrbatJobKind;

/* Whether the work could take a tenth of a second. Undo and redo have no @actions. */
gboolean orbat_job_is_long (OrbatDocument *document, OrbatJobKind kind, GPtrArray *actions);
gboolean orbat_file_is_long (const char *path);

/* Does it on this thread. */
OrbatChange *orbat_job_do_now (OrbatDocument *document, OrbatJobKind kind, GPtrArray *actions,
                               GError **error);

/* Or in three parts, of which any thread may do the second. The last frees the job, and leaves the
 * document as orbat_job_do_now() would have. If the campaign changed before the work began, the
 * job is refused. */
typedef struct OrbatJob OrbatJob;

OrbatJob *orbat_job_begin (OrbatDocument *document, OrbatJobKind kind, GPtrArray *actions);
void orbat_job_work (OrbatJob *self);
OrbatChange *orbat_job_finish (OrbatJob *self, GError **error);
