/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/history/page/history-filter.h"
#include "ui/history/page/history-item.h"

/* A GListModel of the OrbatHistoryItems that pass a filter, newest first. It looks for them a few
 * milliseconds at a time, between frames, and emits "progress" after each spell. */

#define ORBAT_TYPE_ENTRY_LIST (orbat_entry_list_get_type ())
G_DECLARE_FINAL_TYPE (OrbatEntryList, orbat_entry_list, ORBAT, ENTRY_LIST, GObject)

OrbatEntryList *orbat_entry_list_new (OrbatDocument *document, OrbatHistoryFilter *filter);

/* Catches up with the document. The journal only grows, so the items stay. */
void orbat_entry_list_update (OrbatEntryList *self);

/* Looks through the rest at once. */
void orbat_entry_list_finish (OrbatEntryList *self);

/* How much of the history it has looked through, from 0 to 1. */
double orbat_entry_list_get_progress (OrbatEntryList *self);
