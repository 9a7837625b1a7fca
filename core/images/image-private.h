/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/images/image.h"

/* Fills in the kind and size of @self from its bytes, and sees that they are whole and within the
 * limits, all without decoding a pixel. */
gboolean orbat_image_read_header (OrbatImage *self, GError **error);
gboolean orbat_image_fail_as_damaged (GError **error);

OrbatImage *orbat_image_new (GBytes *bytes, GError **error);

/* Lets orbat_image_find() give @self, for as long as anything holds it. */
void orbat_image_offer (OrbatImage *self);
