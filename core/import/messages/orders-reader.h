/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/import/messages/chat.h"
#include "core/rules/model/campaign.h"

/* Finds sets of players' orders in a chat, a mail or a file. docs/orders.md describes them. */

#define ORBAT_MAX_ORDERS_BYTES ORBAT_MAX_CHAT_BYTES
#define ORBAT_MAX_ORDERS_LINES ORBAT_MAX_CHAT_LINES
#define ORBAT_MAX_ORDER_SETS 200
#define ORBAT_MAX_ORDERS 100        /* In one set. */
#define ORBAT_MAX_ORDER_LENGTH 4000 /* Characters. */

typedef struct {
  int line;   /* In the text, from 1. */
  char *text; /* Without a bullet, or what a chat has added. */
} OrbatOrder;

typedef struct {
  int first_line;
  int last_line;
  char *speaker;  /* Who sent it, or "". */
  char *heading;  /* Its first line, or "" if it starts with an order. */
  char *name;     /* The force's name as the heading has it, or "". */
  int force;      /* 0 until it is known whose they are. */
  int week;       /* As the heading gives it, or 0. */
  int count;      /* How many orders the heading says that there are, or 0. */
  GArray *orders; /* OrbatOrder: each line within the set, readable or not. */
  int mark;       /* If the organiser has edited the set, the mark that it came with; or 0. */
} OrbatOrderSet;

/* Each OrbatOrderSet in @text, in order; there may be none. It fails only past a limit.
 *
 * Amid chatter, a message with no heading is a set only if one of its lines is plainly an order.
 * Where there is no heading at all and @expected, one that looks like an order is enough. */
GPtrArray *orbat_orders_read (const char *text, const OrbatCampaign *campaign, gboolean expected,
                              GError **error);

/* The same for @lines, from orbat_chat_split(). */
GPtrArray *orbat_orders_read_lines (GArray *lines, const OrbatCampaign *campaign, gboolean expected,
                                    GError **error);

/* All of @text as one set: perhaps a heading, and then an order to a line. */
OrbatOrderSet *orbat_order_set_read (const char *text, const OrbatCampaign *campaign);

/* What orbat_order_set_read() reads as the same set. */
char *orbat_order_set_to_text (const OrbatOrderSet *self);
void orbat_order_set_free (OrbatOrderSet *self);

GPtrArray *orbat_order_set_list_new (void);

/* The names that a heading may give, as OrbatName whose number is a force's id. */
GArray *orbat_orders_list_force_names (const OrbatCampaign *campaign);

/* A number that is the same for the same orders, however they were worded or sent. */
int orbat_order_set_get_mark (const OrbatOrderSet *self);

/* A string for each order, which is likewise the same however it was worded. */
GHashTable *orbat_order_set_reduce (const OrbatOrderSet *self);
