/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/history/page/history-filter.h"
#include "ui/session/session.h"

/* An entry in words. A long one shows only its headline, and the lines that the filter picks,
 * until it is expanded. */

#define ORBAT_TYPE_HISTORY_ROW (orbat_history_row_get_type ())
G_DECLARE_FINAL_TYPE (OrbatHistoryRow, orbat_history_row, ORBAT, HISTORY_ROW, GtkBox)

GtkWidget *orbat_history_row_new (OrbatSession *session, OrbatHistoryFilter *filter,
                                  OrbatHistoryItem *item);
