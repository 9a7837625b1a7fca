/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/roster/unreadable.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/base/error.h"

static const char pdf[] =
  N_ ("Orbat does not read PDF. Ask for the list builder’s own file, or for the list as text.");
static const char picture[] =
  N_ ("This is a picture, which Orbat cannot read. Ask for the list as text, or type it in.");
static const char rtf[] = N_ ("This is rich text (RTF), which Orbat does not read. Open it, copy "
                              "the list and paste it, or save it as plain text.");
static const char old_office[] =
  N_ ("This is an old Office file (.xls or .doc), or one with a password. Save it as .xlsx, .ods "
      "or CSV with no password, or copy the list and paste it.");

static const struct {
  gsize offset;
  const char *mark;
  const char *message;
} kinds[] = {
  { 0, "%PDF", pdf },         { 0, "{\\rtf", rtf },           { 0, "\xd0\xcf\x11\xe0", old_office },
  { 0, "\x89PNG", picture },  { 0, "\xff\xd8\xff", picture }, /* JPEG */
  { 0, "GIF87a", picture },   { 0, "GIF89a", picture },       { 8, "WEBPVP8", picture },
  { 4, "ftyphei", picture }, /* A phone's HEIC, in its two brands. */
  { 4, "ftypmif1", picture }, { 4, "ftypavif", picture },
};

gboolean
orbat_check_readable (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++) {
    gsize length = strlen (kinds[i].mark);

    if (size >= kinds[i].offset + length &&
        memcmp (data + kinds[i].offset, kinds[i].mark, length) == 0)
      return orbat_fail (error, ORBAT_ERROR_INVALID, "%s", _ (kinds[i].message));
  }
  return TRUE;
}
