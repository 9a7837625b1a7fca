/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/roster/words-roster.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"

static void
clear_fact (gpointer fact)
{
  g_free (((OrbatRosterFact *) fact)->text);
}

static void
append_fact (GArray *facts, const char *text, gboolean guessed)
{
  /* Translators: this marks a guess, such as "Regular?". */
  OrbatRosterFact fact = { g_strdup_printf (guessed ? _ ("%s?") : "%s", text), guessed };

  g_array_append_val (facts, fact);
}

GArray *
orbat_roster_unit_list_facts (const OrbatRosterUnit *self)
{
  GArray *facts = g_array_new (FALSE, FALSE, sizeof (OrbatRosterFact));
  g_autofree char *men = g_strdup_printf (ngettext ("%d man", "%d men", self->men), self->men);
  g_autofree char *xp = g_strdup_printf (_ ("%d XP"), self->xp);
  g_autofree char *vacancies =
    g_strdup_printf (ngettext ("%d vacancy", "%d vacancies", self->vacancies), self->vacancies);

  g_array_set_clear_func (facts, clear_fact);
  append_fact (facts, orbat_kind_get_name (self->kind), self->guessed & ORBAT_GUESSED_KIND);
  append_fact (facts, orbat_quality_get_name (self->quality),
               self->guessed & ORBAT_GUESSED_QUALITY);
  if (!orbat_kind_is_vehicle (self->kind))
    append_fact (facts, men, self->guessed & ORBAT_GUESSED_MEN);
  if (self->vacancies > 0)
    append_fact (facts, vacancies, FALSE);
  if (self->xp > 0)
    append_fact (facts, xp, FALSE);
  for (guint i = 0; i < self->skills->len; i++)
    append_fact (facts, self->skills->pdata[i], FALSE);
  return facts;
}

char *
orbat_roster_unit_describe (const OrbatRosterUnit *self)
{
  g_autoptr (GArray) facts = orbat_roster_unit_list_facts (self);
  GString *line = g_string_new (NULL);

  for (guint i = 0; i < facts->len; i++)
    g_string_append_printf (line, "%s%s", i > 0 ? " · " : "",
                            g_array_index (facts, OrbatRosterFact, i).text);
  return g_string_free (line, FALSE);
}

char *
orbat_roster_describe_total (const OrbatRoster *self)
{
  int total = orbat_roster_get_total (self);
  int stated = self->stated_total;

  for (guint i = 0; i < self->units->len; i++)
    if (((const OrbatRosterUnit *) self->units->pdata[i])->known)
      return g_strdup_printf (ngettext ("%d point to add", "%d points to add", total), total);
  if (stated == ORBAT_NO_PRICE)
    return g_strdup_printf (ngettext ("%d point", "%d points", total), total);
  if (stated == total)
    return g_strdup_printf (
      ngettext ("%d point, as the roster says", "%d points, as the roster says", total), total);
  return g_strdup_printf (
    ngettext ("%d point, but the roster says %d", "%d points, but the roster says %d", total),
    total, stated);
}
