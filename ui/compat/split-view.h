/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <adwaita.h>

/* A sidebar beside its content, or in a narrow window one at a time.
 *
 * Set once: "sidebar", "content", and "content-width", under which the view folds. Read only:
 * "folded" and "sidebar-hidden". Its action split.back returns to the sidebar. */

#define ORBAT_TYPE_SPLIT_VIEW (orbat_split_view_get_type ())
G_DECLARE_FINAL_TYPE (OrbatSplitView, orbat_split_view, ORBAT, SPLIT_VIEW, AdwBin)

void orbat_split_view_show_content (OrbatSplitView *self);
void orbat_split_view_show_sidebar (OrbatSplitView *self);
gboolean orbat_split_view_is_sidebar_hidden (OrbatSplitView *self);
