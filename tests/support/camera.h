/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/images/image.h"

/* Grainy pictures, blue but for a red top left quarter, and different for each @seed. The JPEG is
 * about as large as a photograph. The PNG has a comment, "Secret place". */
GBytes *camera_shoot (int width, int height, guint32 seed);
GBytes *camera_shoot_png (int width, int height, guint32 seed);
