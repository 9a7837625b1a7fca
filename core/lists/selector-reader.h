/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/platoons/selector.h"

/* Reads selectors from XML. An error names its line. */
OrbatSelectorSet *orbat_selector_set_read (GBytes *xml, GError **error);

/* The built-in selectors as XML, and the file that takes their place if the organiser saves one. */
GBytes *orbat_selector_set_dup_built_in (void);
char *orbat_selector_set_dup_user_path (void);

/* That path, with a copy of the built-in selectors written there unless it has a file already. */
char *orbat_selector_set_ensure_user_file (GError **error);

/* The selectors in use, read once. If the organiser's file is faulty, @error says why and the
 * built-in ones are given all the same. */
const OrbatSelectorSet *orbat_selector_set_get (GError **error);
