/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/session/session.h"

/* Fills @box with what @change did, dice and all: a line for each effect, or @side_by_side. */
void orbat_outcome_show (GtkWidget *box, const OrbatChange *change, gboolean side_by_side);
