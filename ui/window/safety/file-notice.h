/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Watches over the campaign's file. It is hidden while all is well, and otherwise says what is
 * wrong and offers the way out. */

#define ORBAT_TYPE_FILE_NOTICE (orbat_file_notice_get_type ())
G_DECLARE_FINAL_TYPE (OrbatFileNotice, orbat_file_notice, ORBAT, FILE_NOTICE, AdwBin)

void orbat_file_notice_watch (OrbatFileNotice *self, OrbatSession *session);

/* Catches up with the file now, for file systems that do not report changes. */
void orbat_file_notice_look (OrbatFileNotice *self);
