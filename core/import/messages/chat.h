/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Takes pasted text apart into messages, and drops what a chat or a mail program adds to them:
 * names, time stamps, headers, signatures and quotation marks. */

typedef struct {
  int number;    /* Its line in the text, from 1. */
  int message;   /* The same for all lines of one message. */
  char *speaker; /* Who sent the message, or "". */
  char *text;    /* Trimmed, and perhaps empty. */
} OrbatChatLine;

/* An OrbatChatLine for each line of @text, which is UTF-8 with "\n" line ends. */
GArray *orbat_chat_split (const char *text);
