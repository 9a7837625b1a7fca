/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/words/words-map.h"

#include <glib/gi18n-lib.h>

#include "core/rules/season/attacks.h"

#define SAY(...) return g_strdup_printf (__VA_ARGS__)

static char *
describe_gift (const OrbatEffect *e)
{
  g_autofree char *sentence = *e->subject
                                ? g_strdup_printf (_ ("%s was given to %s"), e->text, e->subject)
                                : g_strdup_printf (_ ("%s is now held by nobody"), e->text);

  if (*e->other)
    SAY (_ ("%s: %s"), sentence, e->other);
  return g_steal_pointer (&sentence);
}

static char *
describe_denial (const OrbatEffect *e)
{
  switch (e->value) {
  case ORBAT_DENIAL_OWN_GROUND:
    SAY (_ ("%s does not attack %s, which is its own ground"), e->subject, e->text);
  case ORBAT_DENIAL_FIXTURES:
    SAY (_ ("%s does not attack %s: the fixtures give it another game"), e->subject, e->text);
  case ORBAT_DENIAL_REGION_BUSY:
    SAY (_ ("%s does not attack %s: another game is being fought for it"), e->subject, e->text);
  case ORBAT_DENIAL_DEFENDING:
    SAY (_ ("%s does not attack %s: it must meet another’s attack"), e->subject, e->text);
  case ORBAT_DENIAL_HOLDER_AWAY:
    SAY (_ ("%s does not attack %s: %s is not here to defend it"), e->subject, e->text, e->other);
  case ORBAT_DENIAL_HOLDER_BUSY:
    SAY (_ ("%s does not attack %s: %s already has a game"), e->subject, e->text, e->other);
  default:
    SAY (_ ("%s does not attack %s: it was given another game"), e->subject, e->text);
  }
}

char *
orbat_effect_describe_map (const OrbatEffect *e)
{
  switch (e->code) {
  case ORBAT_EFFECT_MAP_ADOPTED:
    if (*e->text)
      SAY (ngettext ("The map “%s” has %d region", "The map “%s” has %d regions", e->total),
           e->text, e->total);
    SAY (ngettext ("The map has %d region", "The map has %d regions", e->total), e->total);
  case ORBAT_EFFECT_MAP_REMOVED:
    return g_strdup (_ ("The map was removed"));
  case ORBAT_EFFECT_REGION_RENAMED:
    SAY (_ ("The region %s was renamed %s"), e->other, e->text);
  case ORBAT_EFFECT_REGION_REMOVED:
    SAY (_ ("%s, which %s held, is no longer on the map"), e->text, e->subject);
  case ORBAT_EFFECT_OWNER_IGNORED:
    SAY (_ ("%s does not pass to %s: a region that is already on the map keeps its holder"),
         e->text, e->subject);
  case ORBAT_EFFECT_REGION_GIVEN:
    return describe_gift (e);
  case ORBAT_EFFECT_REGION_CONTESTED:
    if (*e->subject)
      SAY (_ ("%s attacks %s"), e->subject, e->text);
    SAY (_ ("The battle is for %s"), e->text);
  case ORBAT_EFFECT_REGION_TAKEN:
    if (*e->other)
      SAY (_ ("%s took %s from %s"), e->subject, e->text, e->other);
    SAY (_ ("%s took %s"), e->subject, e->text);
  case ORBAT_EFFECT_REGION_KEPT:
    if (*e->subject)
      SAY (_ ("%s kept %s"), e->subject, e->text);
    SAY (_ ("Nobody took %s"), e->text);
  case ORBAT_EFFECT_THIRD_PARTY:
    SAY (_ ("%s holds %s and is not in this battle, so the region stays as it is"), e->subject,
         e->text);
  case ORBAT_EFFECT_REGIONS_PAID:
    SAY (ngettext ("%s drew income from %d region", "%s drew income from %d regions", e->total),
         e->subject, e->total);
  case ORBAT_EFFECT_REGIONS_LEFT:
    SAY (ngettext ("%s still holds %d region, which only the organiser can give to another",
                   "%s still holds %d regions, which only the organiser can give to another",
                   e->total),
         e->subject, e->total);
  case ORBAT_EFFECT_ATTACK_DECLARED:
    if (*e->text)
      SAY (_ ("%s will attack %s"), e->subject, e->text);
    SAY (_ ("%s called off its attack"), e->subject);
  case ORBAT_EFFECT_ATTACK_DENIED:
    return describe_denial (e);
  case ORBAT_EFFECT_OUT_OF_REACH:
    SAY (_ ("%s does not touch any ground that %s holds"), e->text, e->subject);
  case ORBAT_EFFECT_OWN_GROUND:
    SAY (_ ("%s is attacking its own ground, %s"), e->subject, e->text);
  default:
    return NULL;
  }
}
