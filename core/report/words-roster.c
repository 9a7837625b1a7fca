/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/report/words-roster.h"

#include <glib/gi18n-lib.h>

#include "core/report/words.h"

static void
append_fact (GString *line, const char *fact, gboolean guessed)
{
  if (line->len > 0)
    g_string_append (line, " · ");
  /* Translators: this marks a guess, such as "Regular?". */
  g_string_append_printf (line, guessed ? _ ("%s?") : "%s", fact);
}

char *
orbat_roster_unit_describe (const OrbatRosterUnit *self)
{
  GString *line = g_string_new (NULL);
  g_autofree char *men = g_strdup_printf (ngettext ("%d man", "%d men", self->men), self->men);
  g_autofree char *xp = g_strdup_printf (_ ("%d XP"), self->xp);
  g_autofree char *vacancies =
    g_strdup_printf (ngettext ("%d vacancy", "%d vacancies", self->vacancies), self->vacancies);

  append_fact (line, orbat_kind_get_name (self->kind), self->guessed & ORBAT_GUESSED_KIND);
  append_fact (line, orbat_quality_get_name (self->quality), self->guessed & ORBAT_GUESSED_QUALITY);
  if (!orbat_kind_is_vehicle (self->kind))
    append_fact (line, men, self->guessed & ORBAT_GUESSED_MEN);
  if (self->vacancies > 0)
    append_fact (line, vacancies, FALSE);
  if (self->xp > 0)
    append_fact (line, xp, FALSE);
  for (guint i = 0; i < self->skills->len; i++)
    append_fact (line, self->skills->pdata[i], FALSE);
  return g_string_free (line, FALSE);
}

char *
orbat_roster_describe_total (const OrbatRoster *self)
{
  int total = orbat_roster_get_total (self);
  int stated = self->stated_total;

  if (stated == ORBAT_NO_PRICE)
    return g_strdup_printf (ngettext ("%d point; the roster gives no total",
                                      "%d points; the roster gives no total", total),
                            total);
  if (stated == total)
    return g_strdup_printf (
      ngettext ("%d point, as the roster says", "%d points, as the roster says", total), total);
  return g_strdup_printf (
    ngettext ("%d point, but the roster says %d", "%d points, but the roster says %d", total),
    total, stated);
}
