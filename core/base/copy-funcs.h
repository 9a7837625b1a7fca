/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* GCopyFuncs, for g_ptr_array_copy() and its like. */

static inline gpointer
orbat_copy_text (gconstpointer text, gpointer unused)
{
  return g_strdup (text);
}

/* Takes another reference to an atomically counted box. */
static inline gpointer
orbat_share (gconstpointer box, gpointer unused)
{
  return g_atomic_rc_box_acquire ((gpointer) box);
}
