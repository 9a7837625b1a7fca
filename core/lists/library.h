/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/lists/army-list.h"
#include "core/rules/action.h"

#define ORBAT_DEFAULT_LIST "generic-2e"

/* The army lists that Orbat knows, read on first use and kept. */
GPtrArray *orbat_library_get_lists (void); /* OrbatArmyList, borrowed. */
const OrbatArmyList *orbat_library_find_list (const char *id_or_name);

/* The readers that orbat_apply() calls. */
const OrbatLibrary *orbat_library_get (void);
