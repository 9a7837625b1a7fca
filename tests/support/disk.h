/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Puts a disk that can be made to fail under every SQLite file that is opened from now on.
 * Unless told to, it does not wait for syncs, which keeps tests quick. */
void disk_install (void);
void disk_wait_for_syncs (gboolean wait);

typedef enum {
  DISK_HICCUP, /* One open, read, write, sync, truncation or deletion fails. */
  DISK_GONE,   /* It and every one after it fail, as when a stick is pulled out. */
  DISK_FULL,   /* Every write from then on finds no room. */
} DiskFault;

/* The fault strikes after @operations more have succeeded. */
void disk_break (DiskFault fault, int operations);

/* Returns whether the fault had struck. */
gboolean disk_mend (void);
