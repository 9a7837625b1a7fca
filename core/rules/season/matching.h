/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* The heaviest matching of @n vertices. @weights is an n × n symmetric matrix, in which 0 means no
 * edge, and no weight passes 2^60. Each vertex's partner, or -1, is written to @partners. */
void orbat_match (int n, const gint64 *weights, int *partners);
