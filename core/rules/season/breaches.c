/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/season/breaches.h"
#include "core/rules/season/limits.h"

static void
check_limit (GPtrArray *effects, const OrbatForce *force, GPtrArray *units, const OrbatLimit *limit)
{
  for (guint i = 0; i < units->len; i++) {
    const OrbatUnit *unit = units->pdata[i];
    int count = orbat_limit_count (limit, units, i);
    g_autofree char *line = count > limit->max ? orbat_limit_print (limit) : NULL;

    if (line)
      orbat_effect_list_add (effects,
                             &(OrbatEffect){ ORBAT_EFFECT_OVER_LIMIT, .force = force->id,
                                             .subject = force->name, .text = line,
                                             .other = limit->duplicates ? unit->profile->type : "",
                                             .total = count, .limit = limit->max });
  }
}

void
orbat_effect_list_add_breaches (GPtrArray *effects, const OrbatForce *force, GPtrArray *units,
                                const OrbatWeek *week)
{
  g_autoptr (GArray) limits = orbat_week_list_limits (week);

  for (guint i = 0; week->max_damage && i < units->len; i++) {
    const OrbatUnit *unit = units->pdata[i];

    if (unit->profile->damage > week->max_damage)
      orbat_effect_list_add (effects, &(OrbatEffect){ ORBAT_EFFECT_OVER_DAMAGE, .force = force->id,
                                                      .unit = unit->id, .subject = unit->name,
                                                      .value = unit->profile->damage,
                                                      .limit = week->max_damage });
  }

  for (guint i = 0; i < limits->len; i++)
    check_limit (effects, force, units, &g_array_index (limits, OrbatLimit, i));
}
