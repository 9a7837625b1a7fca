/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <gtk/gtk.h>

#include "ui/history/page/history-item.h"

/* Passes the OrbatHistoryItem that touch a force or unit and hold every word of a search. */

#define ORBAT_TYPE_HISTORY_FILTER (orbat_history_filter_get_type ())
G_DECLARE_FINAL_TYPE (OrbatHistoryFilter, orbat_history_filter, ORBAT, HISTORY_FILTER, GtkFilter)

/* 0 for @force or @unit means any. */
void orbat_history_filter_set (OrbatHistoryFilter *self, int force, int unit, const char *search);
int orbat_history_filter_get_force (OrbatHistoryFilter *self);
gboolean orbat_history_filter_is_active (OrbatHistoryFilter *self);

/* Whether @effect is one of the lines that the reader is looking for. */
gboolean orbat_history_filter_picks (OrbatHistoryFilter *self, const OrbatEffect *effect);
