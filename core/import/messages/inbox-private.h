/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/messages/inbox.h"

typedef struct {
  OrbatItem shown;
  char *key; /* The same for the same thing, sent again. */
  gboolean aside;
  int entry;  /* The entry that took it, or 0. */
  char *sent; /* Its reply as that was last sent, or NULL. */

  /* A battle */
  GPtrArray *reports;
  char *refusal;      /* Why its one report can never be used, or NULL. */
  JsonObject *action; /* What records it, or NULL. */
  gboolean was_open;  /* It has waited here, so its players are owed a reply. */

  /* Orders */
  OrbatOrderSet *set;
  GHashTable *reduced; /* From orbat_order_set_reduce(). */
  int mark;            /* As they came, so that they are known again even if they were edited. */
  int chosen_force;
  gboolean edited;
  gboolean again;
  OrbatVerdict *taken;
} Item;

struct _OrbatInbox {
  GObject parent_instance;

  OrbatDocument *document;
  GPtrArray *items; /* Item */
  char *last_replies;
  gboolean stale; /* The previews are. */
  gboolean busy;  /* Items are being taken, and "changed" waits for the last. */
};

/* Takes over @key. */
Item *orbat_inbox_add_item (OrbatInbox *self, OrbatItemKind kind, char *key, const char *sender);
void orbat_inbox_read_orders (OrbatInbox *self, Item *item, const char *text);
void orbat_inbox_changed (OrbatInbox *self);
void orbat_inbox_preview (OrbatInbox *self);

/* Each previews @item in @campaign, and gives the campaign that the next item is to meet. */
OrbatCampaign *orbat_inbox_preview_battle (OrbatInbox *self, Item *item,
                                           const OrbatCampaign *campaign);
OrbatCampaign *orbat_inbox_preview_orders (OrbatInbox *self, Item *item,
                                           const OrbatCampaign *campaign);

/* Whether the step that took @item still counts. */
gboolean orbat_inbox_is_taken (OrbatInbox *self, const Item *item);

/* Whether @item has reports, still waiting, of an open battle that @force is in. */
gboolean orbat_inbox_reports_on (OrbatInbox *self, const Item *item, int force);

/* Replaces @field with @text, which it takes over. */
void orbat_item_take_text (char **field, char *text);
