/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/store/identity.h"

/* The first step can be neither undone nor rewritten, and holds the time and the name. */
static char *
derive (OrbatDatabase *database)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  sqlite3_stmt *row = orbat_database_prepare (
    database, "SELECT time || action FROM entry WHERE step = 1 ORDER BY number");
  const char *hex;

  while (orbat_database_next (database, row))
    g_checksum_update (checksum, (const guchar *) orbat_database_read_text (database, row, 0), -1);

  /* The two 8s mark it as a UUID of version 8, the kind that a program makes in its own way. */
  hex = g_checksum_get_string (checksum);
  return g_strdup_printf ("%.8s-%.4s-8%.3s-8%.3s-%.12s", hex, hex + 8, hex + 13, hex + 17,
                          hex + 20);
}

char *
orbat_identity_load (OrbatDatabase *database)
{
  gboolean sound = !database->error;
  sqlite3_stmt *row = orbat_database_prepare (database, "SELECT uuid FROM identity");
  const char *uuid =
    orbat_database_next (database, row) ? orbat_database_read_text (database, row, 0) : "";

  if (g_uuid_string_is_valid (uuid))
    return g_strdup (uuid);

  /* A missing table counts as damage. Nor must a spoilt one stop the campaign being rebuilt. */
  if (sound && g_error_matches (database->error, ORBAT_ERROR, ORBAT_ERROR_DAMAGED))
    g_clear_error (&database->error);
  return derive (database);
}

void
orbat_identity_save (OrbatDatabase *database, const char *uuid)
{
  orbat_database_put (database, "INSERT OR REPLACE INTO identity VALUES (1, ?)", "s", uuid);
}
