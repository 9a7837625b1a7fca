/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/model/action.h"
#include "core/words/words-week.h"
#include "core/words/words.h"

#include <glib/gi18n-lib.h>

static char *
name_roles (guint set)
{
  GString *names = g_string_new (NULL);

  for (int role = 0; role < ORBAT_N_LIMIT_ROLES; role++)
    if (set & 1U << role)
      g_string_append_printf (names, "%s%s", names->len ? ", " : "",
                              orbat_limit_role_get_title (role));
  return g_string_free (names, FALSE);
}

char *
orbat_limit_name_units (const OrbatLimit *limit)
{
  g_autofree char *roles = limit->roles ? name_roles (limit->roles) : g_strdup (_ ("Units"));
  g_autofree char *others = name_roles (limit->not_roles);
  g_autofree char *units = limit->min_damage
                             /* Translators: "Vehicles of 9+ or more". */
                             ? g_strdup_printf (_ ("%s of %d+ or more"), roles, limit->min_damage)
                             : g_strdup (roles);

  /* Translators: "Units (except Infantry, Transports)". */
  return *others ? g_strdup_printf (_ ("%s (except %s)"), units, others) : g_steal_pointer (&units);
}

char *
orbat_limit_name_kind (const OrbatLimit *limit)
{
  g_autofree char *units = orbat_limit_name_units (limit);

  /* Translators: what a limit counts, as in "Duplicate Units (except Squads)". */
  return limit->duplicates ? g_strdup_printf (_ ("Duplicate %s"), units) : g_steal_pointer (&units);
}

char *
orbat_limit_describe (const OrbatLimit *limit)
{
  g_autofree char *units = orbat_limit_name_units (limit);

  if (!limit->max)
    /* Translators: a limit on what may be mustered, as in "Observers: none". */
    return g_strdup_printf (_ ("%s: none"), units);
  return g_strdup_printf (limit->duplicates ? _ ("%s: at most %d of a type") : _ ("%s: at most %d"),
                          units, limit->max);
}

char *
orbat_terms_describe_limits (JsonObject *terms)
{
  GString *facts = g_string_new (NULL);
  int damage = orbat_json_get_int (terms, "max_damage", 0);
  OrbatLimit limit;

  if (damage > 0)
    orbat_facts_take (facts, g_strdup_printf (_ ("Armour up to %d+"), damage));
  for (guint i = 0; i < orbat_json_get_length (terms, "limits"); i++)
    if (orbat_limit_read (&limit, orbat_json_get_object_item (terms, "limits", i), NULL))
      orbat_facts_take (facts, orbat_limit_describe (&limit));
  return g_string_free (facts, FALSE);
}

char *
orbat_week_describe_limits (const OrbatWeek *week)
{
  g_autoptr (JsonObject) terms = json_object_new ();

  orbat_terms_fill (terms, week);
  return orbat_terms_describe_limits (terms);
}

char *
orbat_week_describe (const OrbatCampaign *campaign, int number)
{
  const OrbatWeek *week = orbat_campaign_get_week (campaign, number);
  g_autofree char *title = orbat_round_describe (campaign, number);

  return week && *week->name ? g_strdup_printf (_ ("%s: %s"), title, week->name)
                             : g_steal_pointer (&title);
}
