/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Precompiled: reading these takes longer than compiling most of the files that use them. */

#include <adwaita.h>
#include <json-glib/json-glib.h>
