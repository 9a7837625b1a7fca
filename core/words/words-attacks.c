/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/words/words-attacks.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"

char *
orbat_region_describe_prize (const OrbatCampaign *campaign, const OrbatRegion *region)
{
  GString *facts = g_string_new (NULL);

  if (orbat_holder_is_nobody (region->owner))
    orbat_facts_add (facts, _ ("Held by nobody"));
  else
    g_string_printf (facts, _ ("Held by %s"), orbat_campaign_name_holder (campaign, region->owner));
  if (region->value)
    /* Translators: what a region scores. */
    orbat_facts_take (facts, g_strdup_printf (_ ("worth %d"), region->value));
  if (region->supply)
    orbat_facts_take (facts, g_strdup_printf (_ ("%+d supply"), region->supply));
  if (region->rp && ORBAT_USES (campaign, REQUISITIONS))
    orbat_facts_take (facts, g_strdup_printf (_ ("%+d RP"), region->rp));
  orbat_facts_add (facts, region->scenario);
  return g_string_free (facts, FALSE);
}

char *
orbat_region_name_with_holder (const OrbatCampaign *campaign, const OrbatRegion *region)
{
  GString *facts = g_string_new (region->name);

  orbat_facts_add (facts, orbat_campaign_name_holder (campaign, region->owner));
  return g_string_free (facts, FALSE);
}

char *
orbat_battle_describe_ground (const OrbatCampaign *campaign, const OrbatBattle *battle)
{
  g_autofree char *attacker =
    battle->attacker ? orbat_campaign_name_side (campaign, battle, battle->attacker) : NULL;

  if (!attacker)
    /* Translators: the region that a battle is fought for. */
    return *battle->region ? g_strdup_printf (_ ("For %s"), battle->region) : g_strdup ("");
  if (!*battle->region)
    return g_strdup_printf (_ ("Attacker: %s"), attacker);
  return g_strdup_printf (orbat_battle_is_open (battle) ? _ ("%s attacks %s")
                                                        : _ ("%s attacked %s"),
                          attacker, battle->region);
}
