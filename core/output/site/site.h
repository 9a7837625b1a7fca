/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/output/sheets/sheet.h"
#include "core/store/document.h"

/* The players' site. It holds all that it needs of the campaign, so it may be handed to another
 * thread while the document goes on changing. */
typedef struct OrbatSite OrbatSite;

#define ORBAT_SITE_INDEX "index.html"
#define ORBAT_SITE_ONE_FILE "campaign.html"
#define ORBAT_SITE_MAX_ONE_FILE 7900000 /* The bytes past which it leaves pictures out. */

/* @fraction rises from 0 to 1. */
typedef void (*OrbatProgressFunc) (double fraction, gpointer data);

OrbatSite *orbat_site_new (OrbatDocument *document, GError **error);
void orbat_site_free (OrbatSite *self);

/* Writes the site into @folder, as orbat_folder_update() does. @progress may be NULL. */
gboolean orbat_site_publish (OrbatSite *self, const char *folder, OrbatPaper paper,
                             OrbatProgressFunc progress, gpointer data, GCancellable *cancellable,
                             GError **error);

/* Writes every page as one file, which needs no other. */
gboolean orbat_site_write_one_file (OrbatSite *self, const char *path, GError **error);

/* After either: a sentence for the organiser if the one file left pictures out, or else NULL. */
char *orbat_site_dup_notice (const OrbatSite *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatSite, orbat_site_free)
