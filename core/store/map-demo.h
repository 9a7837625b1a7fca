/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/store/document.h"

/* The second demo, which is fought over a map. */

/* Its actions, its name first. Hold @images, their pictures, until they are applied. */
GPtrArray *orbat_actions_read_map_demo (GPtrArray **images, GError **error);

OrbatDocument *orbat_document_create_map_demo (const char *path, GError **error);
