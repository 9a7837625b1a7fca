/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/history/change.h"

/* What the commands write: results to standard output, messages to standard error. */

/* Makes g_print() and g_printerr() write UTF-8 whatever the locale. */
void orbat_console_init (void);

/* Fails if anything printed so far did not reach standard output. */
gboolean orbat_console_flush (GError **error);

void orbat_console_complain (const char *message);

/* Prints @object and releases it. Unless @pretty, it takes one line. */
void orbat_console_take_json (JsonObject *object, gboolean pretty);

/* An entry's number and headline, then its other effects. @remark, or NULL, marks the headline. */
void orbat_console_print_account (const OrbatAccount *account, const char *remark);
void orbat_console_print_headline (const OrbatAccount *account, const char *remark);
