/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* How many bytes a chat or a mail program has put at the start of @line, such as a name and a time;
 * or -1 if no message starts there. @speaker, unless it is NULL, gets the name if there is one. */
int orbat_chat_measure_start (const char *line, char **speaker);
