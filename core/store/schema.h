/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/store/database.h"

/* The file's format: its identity, its version and the migrations between versions. */

/* Brings an empty or older database up to the present version, in the caller's transaction. */
void orbat_schema_migrate (OrbatDatabase *database);

/* Fails unless this is a sound campaign file, of a version that we know. It writes nothing. */
void orbat_schema_verify (OrbatDatabase *database);

/* The same, but only its journal need be sound. */
void orbat_schema_verify_journal (OrbatDatabase *database);

/* Fails if one of SQLite's checking pragmas finds anything. */
void orbat_schema_run_check (OrbatDatabase *database, const char *pragma);

gboolean orbat_schema_is_old (OrbatDatabase *database);
