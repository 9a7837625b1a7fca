/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/store/database.h"

/* The UUID that tells one campaign from another. Its copies, backups and rebuilds share it.
 * Private to core/store. */

/* This reads a file of any format. Format 1 stored no UUID, so one is worked out from the entries
 * that made the campaign: the same for the file, for its old backups, and after its upgrade. */
char *orbat_identity_load (OrbatDatabase *database);

void orbat_identity_save (OrbatDatabase *database, const char *uuid);
