/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* The parts of a correction's review. Each replaces what is in @box. */

/* What is voided, amended or put in. @preview is NULL if it is refused. */
void orbat_review_fill_subject (GtkBox *box, OrbatDocument *document, const OrbatChange *preview,
                                OrbatEntryKind kind, int entry);
void orbat_review_fill_breaks (GtkBox *box, OrbatDocument *document, const OrbatChange *preview);
void orbat_review_fill_dice (GtkBox *box, const OrbatChange *preview);
void orbat_review_fill_changes (GtkBox *box, const OrbatChange *preview, GPtrArray *differences);

/* The entries, other than @entry, that will read differently. Returns how many there are. */
guint orbat_review_fill_revised (GtkBox *box, const OrbatChange *preview, int entry);

/* "Entry 12: Red beat Blue" */
char *orbat_describe_entry (OrbatDocument *document, int entry);

/* The sentence that says what an entry did, or NULL. */
char *orbat_dup_headline (OrbatDocument *document, int entry);
