/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/store/database.h"

/* Brings a verified file up to the present format, all or nothing: it runs the migrations, fills
 * the state tables by replay, and proves that every force and unit is as it was. It adds no entry.
 * After a failure, close the connection. Private to core/store. */
gboolean orbat_upgrade (OrbatDatabase *database, GError **error);
