/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* The territory map, and the chart of territory by week. Each follows the session, has no heading
 * or margin of its own, and is as tall as its width calls for, so it belongs on a page that
 * scrolls. */

#define ORBAT_TYPE_PICTURE_VIEW (orbat_picture_view_get_type ())
G_DECLARE_FINAL_TYPE (OrbatPictureView, orbat_picture_view, ORBAT, PICTURE_VIEW, GtkWidget)

GtkWidget *orbat_map_view_new (OrbatSession *session);
GtkWidget *orbat_chart_view_new (OrbatSession *session);

/* The size of a picture's words, to suit the text around it. */
double orbat_get_picture_text_size (PangoContext *context);
