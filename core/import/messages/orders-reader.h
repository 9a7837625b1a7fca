/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

/* Finds sets of players' orders in a chat, a mail or a file. docs/orders.md describes them. */

#define ORBAT_MAX_ORDERS_BYTES (4 * 1024 * 1024)
#define ORBAT_MAX_ORDERS_LINES 50000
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
} OrbatOrderSet;

/* Each OrbatOrderSet in @text, in order; there may be none. It fails only past a limit.
 *
 * Amid chatter, a message with no heading is a set only if one of its lines is plainly an order.
 * Where there is no heading at all and @expected, one that looks like an order is enough. */
GPtrArray *orbat_orders_read (const char *text, const OrbatCampaign *campaign, gboolean expected,
                              GError **error);

GPtrArray *orbat_order_set_list_new (void);

/* The names that a heading may give, as OrbatName whose number is a force's id. */
GArray *orbat_orders_list_force_names (const OrbatCampaign *campaign);

/* A number that is the same for the same orders, however they were worded or sent. */
int orbat_order_set_get_mark (const OrbatOrderSet *self);
