/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/store/document.h"

/* A copy of a demo in a temporary folder, which goes when the document does. */
OrbatDocument *orbat_demo_open_scratch (gboolean with_map, GError **error);
