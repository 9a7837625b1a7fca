/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/base/error.h"

typedef struct {
  int shortfall;
  OrbatErrorPlace place;
} OrbatErrorPrivate;

static void
orbat_error_private_init (OrbatErrorPrivate *self)
{
  *self = (OrbatErrorPrivate){ 0 };
}
static void
orbat_error_private_copy (const OrbatErrorPrivate *self, OrbatErrorPrivate *copy)
{
  *copy = *self;
}
static void
orbat_error_private_clear (OrbatErrorPrivate *self)
{
}

G_DEFINE_EXTENDED_ERROR (OrbatError, orbat_error)

gboolean
orbat_fail (GError **error, OrbatErrorCode code, const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *valid = NULL;
  va_list args;

  if (!error)
    return FALSE;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);

  /* A library may quote half a character, and a file's name may be in any encoding. */
  valid = g_utf8_make_valid (message, -1);
  g_set_error_literal (error, ORBAT_ERROR, code, valid);
  return FALSE;
}

int
orbat_error_get_shortfall (const GError *error)
{
  if (!g_error_matches (error, ORBAT_ERROR, ORBAT_ERROR_SUPPLY))
    return 0;
  return orbat_error_get_private (error)->shortfall;
}

void
orbat_error_set_shortfall (GError **error, int shortfall)
{
  if (error && *error)
    orbat_error_get_private (*error)->shortfall = shortfall;
}

gboolean
orbat_blame (GError **error, int force, int unit, const char *key)
{
  if (error && *error && (*error)->domain == ORBAT_ERROR) {
    OrbatErrorPlace *place = &orbat_error_get_private (*error)->place;

    place->force = place->force ? place->force : force;
    place->unit = place->unit ? place->unit : unit;
    place->key = place->key ? place->key : g_intern_string (key);
  }
  return FALSE;
}

OrbatErrorPlace
orbat_error_get_place (const GError *error)
{
  return error->domain == ORBAT_ERROR ? orbat_error_get_private (error)->place
                                      : (OrbatErrorPlace){ 0 };
}
