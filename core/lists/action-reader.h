/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gio/gio.h>

#include "core/rules/actions/apply.h"

#define ORBAT_MAX_ACTIONS_BYTES (64 * 1024 * 1024)

/* Reads actions, one JSON object a line, as a list of JsonObject. @lines, which may be NULL, gets
 * each one's line number appended as an int. An error names its line. */
GPtrArray *orbat_actions_read (GBytes *bytes, GArray *lines, GError **error);

/* The actions that make the demo, its name among them. */
GPtrArray *orbat_actions_read_demo (GError **error);
