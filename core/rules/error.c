/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/error.h"

typedef struct {
  int shortfall;
} OrbatErrorPrivate;

static void
orbat_error_private_init (OrbatErrorPrivate *self)
{
  self->shortfall = 0;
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
  va_list args;

  if (!error)
    return FALSE;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (ORBAT_ERROR, code, format, args));
  va_end (args);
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
