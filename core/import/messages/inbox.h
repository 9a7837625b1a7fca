/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/messages/orders.h"

/* What players have sent: battle reports, rosters and orders. It is kept in memory, sorted, and
 * previewed against the campaign as that now stands.
 *
 * Signals:
 *   "changed" ()   an item came, or was changed, or the campaign was */

#define ORBAT_MAX_INBOX_ITEMS 1000
#define ORBAT_ITEM_SECTION "▸ "

/* In the order that they are taken: a battle earns what orders spend. */
typedef enum {
  ORBAT_ITEM_BATTLE, /* All the reports of one battle, or one report that cannot be used. */
  ORBAT_ITEM_ROSTER,
  ORBAT_ITEM_ORDERS,
} OrbatItemKind;

typedef enum {
  ORBAT_ITEM_READY,   /* Accept All takes it. */
  ORBAT_ITEM_QUERIED, /* It can be taken, but only by itself. Its notes say why. */
  ORBAT_ITEM_FAULTY,  /* Its problems say why it cannot be taken. */
  ORBAT_ITEM_TAKEN,   /* And its reply is still to be sent. */
  ORBAT_ITEM_DONE,
  ORBAT_ITEM_ASIDE,
} OrbatItemState;

/* A line of orders with a near miss put right. */
typedef struct {
  int line;
  char *text;
} OrbatMend;

/* An item lasts as long as its inbox. No string or array is NULL. */
typedef struct {
  OrbatItemKind kind;
  char *sender; /* As the chat names them, or "". */
  char *text;   /* Of orders or a roster. */
  int battle;   /* Or 0. */

  /* The preview, which any change to the inbox replaces. */
  OrbatItemState state;
  int force;        /* Whose orders they are, or whose the roster seems to be; or 0. */
  gboolean unowned; /* The text names no force, so one must be chosen. */
  int likely_force; /* The force of its sender, or 0. */
  char *title;
  char *summary;       /* What it does, a line each. ORBAT_ITEM_SECTION heads a force's lines. */
  char *left;          /* What the force then has left. */
  char *reply;         /* For its player, or "" if there is nothing to say yet. */
  GPtrArray *problems; /* Sentences. */
  GPtrArray *notes;    /* Sentences. */
  GArray *mends;       /* OrbatMend */
} OrbatItem;

#define ORBAT_TYPE_INBOX (orbat_inbox_get_type ())
G_DECLARE_FINAL_TYPE (OrbatInbox, orbat_inbox, ORBAT, INBOX, GObject)

OrbatInbox *orbat_inbox_new (OrbatDocument *document);

typedef struct {
  int found;  /* Reports, rosters and sets of orders. */
  int fresh;  /* Those of them that the inbox did not have. */
  int battle; /* The first open battle that was reported, or 0. */
  gboolean
    chat; /* The text is several messages. Otherwise, with nothing found, it may be a roster. */
} OrbatArrivals;

/* Takes whatever is in @bytes, unless that is only a roster. It fails, taking nothing, past a
 * limit. */
gboolean orbat_inbox_receive (OrbatInbox *self, GBytes *bytes, OrbatArrivals *arrivals,
                              GError **error);

/* Each OrbatItem, in the order that they are taken, with its preview up to date. Borrowed. */
GPtrArray *orbat_inbox_get_items (OrbatInbox *self);
int orbat_inbox_count (OrbatInbox *self, OrbatItemState state);

/* Each item is one step for Undo. These fail only if the file does; an item that the dice of an
 * earlier one have spoiled is left faulty. Orders bring their force's ready reports in first. */
gboolean orbat_inbox_accept (OrbatInbox *self, const OrbatItem *item, GError **error);
gboolean orbat_inbox_accept_all (OrbatInbox *self, GError **error);

/* Accepts orders that were accepted before. */
gboolean orbat_inbox_take_again (OrbatInbox *self, const OrbatItem *item, GError **error);

void orbat_inbox_set_aside (OrbatInbox *self, const OrbatItem *item, gboolean aside);

/* For orders. */
void orbat_inbox_edit (OrbatInbox *self, const OrbatItem *item, const char *text);
void orbat_inbox_mend (OrbatInbox *self, const OrbatItem *item, guint mend);
void orbat_inbox_choose_force (OrbatInbox *self, const OrbatItem *item, int force);

/* Notes that the campaign's latest step imported the roster @item. */
void orbat_inbox_mark_imported (OrbatInbox *self, const OrbatItem *item);

/* The OrbatReport that suit the open @battle, oldest first; none if they are set aside. */
GPtrArray *orbat_inbox_list_reports (OrbatInbox *self, int battle);
void orbat_inbox_set_reports_aside (OrbatInbox *self, int battle);

/* How many replies have not been sent. */
int orbat_inbox_count_replies (OrbatInbox *self);

/* Those replies as one text, after which they count as sent. If all were sent, it gives the last
 * such text again, or "". */
char *orbat_inbox_send_replies (OrbatInbox *self);
gboolean orbat_inbox_has_sent_replies (OrbatInbox *self);
