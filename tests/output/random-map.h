/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "tests/support/story.h"

/* Four forces on a map of so many @regions. If it is @tidy they lie on a rough grid, with a capture
 * and two attacks; otherwise they lie anywhere, even on top of one another. */
Story *story_new_on_random_map (guint32 seed, int regions, gboolean tidy);
