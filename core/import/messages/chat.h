/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Takes pasted text apart into messages, and drops what a chat or a mail program adds to them:
 * names, time stamps, headers, signatures and quotation marks. */

#define ORBAT_MAX_CHAT_BYTES (4 * 1024 * 1024)
#define ORBAT_MAX_CHAT_LINES 50000

typedef enum {
  ORBAT_CHAT_TALK,   /* Chatter or orders. */
  ORBAT_CHAT_REPORT, /* A battle report's code, or the words that come with it. */
  ORBAT_CHAT_ROSTER,
  ORBAT_CHAT_REPLY, /* Orbat's own reply or reminder. */
} OrbatChatKind;

typedef struct {
  int number;    /* Its line in the text, from 1. */
  int message;   /* The same for all lines of one message. */
  char *speaker; /* Who sent the message, or "". */
  char *text;    /* Trimmed, and perhaps empty. */
  OrbatChatKind kind;
} OrbatChatLine;

/* An OrbatChatLine for each line of @text, which is UTF-8 with "\n" line ends. It fails only past
 * a limit. */
GArray *orbat_chat_split (const char *text, GError **error);

/* Gives each of @lines its kind. orbat_chat_split() has done this. */
void orbat_chat_sort (GArray *lines);
