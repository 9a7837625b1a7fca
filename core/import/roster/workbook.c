/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Opening a workbook, and choosing its sheet. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/import/roster/workbook-private.h"

#include "core/import/roster/cells.h"
#include "core/import/roster/private.h"

static gboolean
holds (const char *data, gsize size, const char *mark)
{
  gsize length = strlen (mark);

  for (gsize at = 0; at + length <= size; at++)
    if (data[at] == *mark && memcmp (data + at, mark, length) == 0)
      return TRUE;
  return FALSE;
}

/* A zip never compresses its members' names, nor OpenDocument its media type. */
gboolean
orbat_workbook_detect (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size > 4 && memcmp (data, "PK\3\4", 4) == 0 &&
         (holds (data, size, "xl/workbook.xml") ||
          holds (data, size, "application/vnd.oasis.opendocument.spreadsheet") ||
          (holds (data, size, "META-INF/manifest.xml") &&
           !holds (data, size, "application/vnd.oasis")));
}

OrbatWorkbook *
orbat_workbook_open (GBytes *bytes, GError **error)
{
  g_autoptr (GHashTable) parts = orbat_parts_unpack (bytes, error);
  g_autoptr (OrbatWorkbook) self = g_new (OrbatWorkbook, 1);

  self->names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->texts = g_ptr_array_new_with_free_func (g_free);
  if (parts == NULL ||
      !(g_hash_table_contains (parts, "content.xml") ? orbat_ods_read (self, parts, error)
                                                     : orbat_xlsx_read (self, parts, error)))
    return NULL;

  if (self->names->len > 0)
    return g_steal_pointer (&self);
  orbat_fail (error, ORBAT_ERROR_INVALID, _ ("The spreadsheet is empty."));
  return NULL;
}

void
orbat_workbook_free (OrbatWorkbook *self)
{
  g_ptr_array_unref (self->names);
  g_ptr_array_unref (self->texts);
  g_free (self);
}

guint
orbat_workbook_propose_sheet (const OrbatWorkbook *self)
{
  for (guint i = 0; i < self->texts->len; i++)
    if (self->texts->pdata[i] != NULL && orbat_spreadsheet_detect (self->texts->pdata[i]))
      return i;

  for (guint i = 0; self->texts->len > 1 && i < self->texts->len; i++) {
    g_autoptr (OrbatRoster) roster = orbat_workbook_read_sheet (self, i, NULL);

    if (roster != NULL && roster->units->len > 0)
      return i;
  }
  return 0;
}

OrbatRoster *
orbat_workbook_read_sheet (const OrbatWorkbook *self, guint sheet, GError **error)
{
  const char *text = self->texts->pdata[sheet];
  OrbatRoster *roster = text != NULL ? orbat_roster_read_text (text, error) : NULL;

  if (text == NULL)
    orbat_fail (error, ORBAT_ERROR_INVALID,
                _ ("A sheet can have at most %d rows, %d columns and %d MiB of text."),
                ORBAT_MAX_ROSTER_ROWS, ORBAT_MAX_ROSTER_COLUMNS, ORBAT_MAX_ROSTER_TEXT >> 20);
  if (roster == NULL && self->names->len > 1)
    /* Translators: this goes before an error message about one sheet of a spreadsheet. */
    g_prefix_error (error, _ ("Sheet “%s”: "), (char *) self->names->pdata[sheet]);
  return roster;
}

OrbatRoster *
orbat_workbook_read (GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (OrbatWorkbook) self = orbat_workbook_open (bytes, error);
  g_autofree char *names = NULL;
  OrbatRoster *roster;
  guint sheet;

  if (self == NULL)
    return NULL;

  names = g_strjoinv (", ", (char **) self->names->pdata);
  if (name == NULL) {
    sheet = orbat_workbook_propose_sheet (self);
  } else if (!g_ptr_array_find_with_equal_func (self->names, name, (GEqualFunc) orbat_same_name,
                                                &sheet)) {
    orbat_fail (error, ORBAT_ERROR_NOT_FOUND, _ ("There is no sheet “%s”. The sheets are: %s."),
                name, names);
    return NULL;
  }

  roster = orbat_workbook_read_sheet (self, sheet, error);
  if (roster != NULL && name == NULL && self->names->len > 1)
    orbat_roster_warn (roster, _ ("Only the sheet “%s” is read. The sheets are: %s."),
                       (char *) self->names->pdata[sheet], names);
  return roster;
}
