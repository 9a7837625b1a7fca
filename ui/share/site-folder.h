/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/store/document.h"

/* Where a campaign was last published on this computer, or else a new folder to propose. */
char *orbat_site_folder_recall (OrbatDocument *document);
void orbat_site_folder_remember (OrbatDocument *document, const char *folder);
