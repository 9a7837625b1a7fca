/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/store/document.h"

/* One entry of the history, whose effects are read only when they are wanted.
 * It emits "changed" when it is expanded or sought. */

#define ORBAT_TYPE_HISTORY_ITEM (orbat_history_item_get_type ())
G_DECLARE_FINAL_TYPE (OrbatHistoryItem, orbat_history_item, ORBAT, HISTORY_ITEM, GObject)

OrbatHistoryItem *orbat_history_item_new (OrbatDocument *document, const OrbatEntry *entry);

/* Whether it still reads as @entry, the one that now has its number. */
gboolean orbat_history_item_is_current (OrbatHistoryItem *self, const OrbatEntry *entry);

/* The entry as it was when the item was made, without its action and dice. */
const OrbatEntry *orbat_history_item_get_entry (OrbatHistoryItem *self);

/* Borrowed. If they cannot be read there are none. */
GPtrArray *orbat_history_item_get_effects (OrbatHistoryItem *self);

/* Everything that it says, as orbat_history_fold_effect() gives it. */
const char *orbat_history_item_get_text (OrbatHistoryItem *self);

gboolean orbat_history_item_get_expanded (OrbatHistoryItem *self);
void orbat_history_item_set_expanded (OrbatHistoryItem *self, gboolean expanded);

/* Whether it is the entry that a link last led to. */
gboolean orbat_history_item_get_sought (OrbatHistoryItem *self);
void orbat_history_item_set_sought (OrbatHistoryItem *self, gboolean sought);

/* Text without case or accents, for searching. */
char *orbat_history_fold (const char *text);
char *orbat_history_fold_effect (const OrbatEffect *effect);
