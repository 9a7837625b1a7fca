/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib.h>

/* Where new files are proposed: Documents if there is one, or else the home folder. */
char *orbat_get_documents_folder (void);

/* @path for showing, with ~ for the home folder. */
char *orbat_path_describe (const char *path);
