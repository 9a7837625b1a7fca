/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Fills @box with all about @region or, where that is NULL, with who holds how much and what
 * changed hands. @week is as in OrbatFrontOptions. */
void orbat_region_panel_fill (GtkBox *box, OrbatSession *session, const OrbatRegion *region,
                              int week);
