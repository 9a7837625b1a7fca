/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/report/words-line-up.h"
#include "core/report/words.h"

#include <glib/gi18n-lib.h>

const char *
orbat_arrival_get_name (OrbatArrival arrival)
{
  static const char *const names[] = { N_ ("On the ground"), N_ ("By parachute"), N_ ("By glider"),
                                       N_ ("By landing craft") };

  return _ (names[arrival]);
}

char *
orbat_line_up_name_platoon (const OrbatLineUp *line_up, int platoon)
{
  const OrbatSelector *selector = line_up->platoons->pdata[platoon];
  int number = 0;
  int count = 0;

  for (int i = 0; i < (int) line_up->platoons->len; i++) {
    count += line_up->platoons->pdata[i] == selector;
    number = i == platoon ? count : number;
  }
  return count > 1 ? g_strdup_printf ("%s %d", orbat_translate (selector->name), number)
                   : g_strdup (orbat_translate (selector->name));
}

char *
orbat_line_up_describe_arrival (const OrbatLineUp *line_up, const OrbatPlacing *placing)
{
  if (!placing->arrival || placing->craft)
    return g_strdup ("");
  if (placing->arrival == ORBAT_ARRIVAL_GLIDER && placing->carrier)
    return g_strdup_printf (_ ("In glider %d"), placing->carrier);

  for (guint i = 0; placing->arrival == ORBAT_ARRIVAL_CRAFT && i < line_up->placings->len; i++) {
    const OrbatPlacing *other = &g_array_index (line_up->placings, OrbatPlacing, i);

    if (other->craft && other->carrier == placing->carrier)
      return g_strdup_printf (_ ("Aboard %s"), other->unit->name);
  }
  return g_strdup (orbat_arrival_get_name (placing->arrival));
}

static char *
describe_placing (const OrbatFinding *finding)
{
  const char *name = finding->placing->unit->name;

  switch (finding->kind) {
  case ORBAT_FINDING_OVER:
    return g_strdup_printf (_ ("%s is one too many: no “%s” slot is free"), name,
                            orbat_translate (finding->slot->name));
  case ORBAT_FINDING_NO_PLACE:
    return g_strdup_printf (_ ("%s fits no slot of the chosen platoons"), name);
  case ORBAT_FINDING_TOO_EARLY:
    return g_strdup_printf (_ ("%s is not allowed until month %d of %d"), name,
                            MAX (1, finding->slot->from % 100), finding->slot->from / 100);
  case ORBAT_FINDING_UNTRAINED:
    return g_strdup_printf (
      _ ("%s is inexperienced, which a platoon that lands from the air does not allow"), name);
  case ORBAT_FINDING_NO_CRAFT:
    return g_strdup_printf (_ ("%s has no landing craft to arrive in"), name);
  default:
    if (finding->placing->arrival == ORBAT_ARRIVAL_PARACHUTE)
      return g_strdup_printf (_ ("%s may jump only as part of an airborne platoon"), name);
    if (finding->placing->arrival == ORBAT_ARRIVAL_GLIDER)
      return g_strdup_printf (_ ("%s may land by glider only as part of a glider platoon"), name);
    return g_strdup_printf (_ ("%s may not arrive by landing craft"), name);
  }
}

char *
orbat_finding_describe (const OrbatLineUp *line_up, const OrbatFinding *finding)
{
  g_autofree char *platoon = NULL;

  if (finding->placing)
    return describe_placing (finding);
  if (finding->kind == ORBAT_FINDING_UNKNOWN_PLATOON)
    return g_strdup_printf (_ ("The platoon “%s” is not among this computer’s selectors"),
                            finding->text);
  if (finding->carrier && finding->text)
    return g_strdup_printf (_ ("%s is overloaded: it takes %s"), finding->text,
                            orbat_translate (finding->carrier->limit));
  if (finding->carrier)
    return g_strdup_printf (_ ("Glider %d is overloaded: it takes %s"), finding->count,
                            orbat_translate (finding->carrier->limit));

  platoon = orbat_line_up_name_platoon (line_up, finding->platoon);
  if (finding->kind == ORBAT_FINDING_OUTNUMBERS)
    return g_strdup_printf (
      _ ("Each “%s” needs a “%s” beside it"),
      orbat_translate (((const OrbatSelector *) line_up->platoons->pdata[finding->platoon])->name),
      orbat_translate (finding->text));
  return g_strdup_printf (_ ("%s still needs %d × %s"), platoon, finding->count,
                          orbat_translate (finding->slot->name));
}
