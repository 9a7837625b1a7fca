/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/sheets/words-line-up.h"
#include "core/words/words.h"

#include <glib/gi18n-lib.h>

static char *
name_platoon (const OrbatLineUp *line_up, int platoon)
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

static const char *
placing_get_name (const OrbatPlacing *placing)
{
  return placing->unit ? placing->unit->name : orbat_translate (placing->muster->borrowed);
}

char *
orbat_line_up_describe_arrival (const OrbatLineUp *line_up, const OrbatPlacing *placing)
{
  static const char *const names[] = { NULL, N_ ("By parachute"), N_ ("By glider"),
                                       N_ ("By landing craft") };
  const OrbatPlacing *craft = orbat_line_up_find_craft (line_up, MAX (placing->carrier, 1));

  if (!placing->arrival || placing->craft)
    return g_strdup ("");
  if (placing->arrival == ORBAT_ARRIVAL_GLIDER && placing->carrier)
    return g_strdup_printf (_ ("In glider %d"), placing->carrier);
  if (placing->arrival == ORBAT_ARRIVAL_CRAFT && craft)
    return g_strdup_printf (_ ("Aboard %s"), craft->unit->name);
  return g_strdup (_ (names[placing->arrival]));
}

char *
orbat_line_up_describe_place (const OrbatLineUp *line_up, const OrbatPlacing *placing)
{
  g_autofree char *arrival = orbat_line_up_describe_arrival (line_up, placing);
  g_autofree char *platoon = placing->platoon >= 0 && line_up->platoons->len > 1
                               ? name_platoon (line_up, placing->platoon)
                               : g_strdup ("");

  return orbat_join_details (platoon, arrival, NULL);
}

const char *
orbat_loan_get_label (const OrbatMuster *muster)
{
  return muster->free ? _ ("Free unit") : _ ("Borrowed");
}

static void
add_to_group (GPtrArray *groups, const char *label, const char *item)
{
  OrbatPhrase *group;

  for (guint i = 0; i < groups->len; i++) {
    group = groups->pdata[i];
    if (g_str_equal (group->label, label)) {
      g_autofree char *old = group->text;

      group->text = g_strconcat (old, *old ? ", " : "", item, NULL);
      return;
    }
  }
  group = g_new (OrbatPhrase, 1);
  *group = (OrbatPhrase){ g_strdup (label), g_strdup (item) };
  g_ptr_array_add (groups, group);
}

GPtrArray *
orbat_line_up_list_groups (const OrbatLineUp *line_up)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func (orbat_phrase_free);

  for (int platoon = 0; platoon < (int) line_up->platoons->len; platoon++) {
    g_autofree char *name = name_platoon (line_up, platoon);

    add_to_group (groups, name, "");
    for (guint i = 0; line_up->platoons->len > 1 && i < line_up->placings->len; i++)
      if (orbat_line_up_get (line_up, i)->platoon == platoon)
        add_to_group (groups, name, placing_get_name (orbat_line_up_get (line_up, i)));
  }
  for (guint i = 0; i < line_up->placings->len; i++) {
    const OrbatPlacing *placing = orbat_line_up_get (line_up, i);
    g_autofree char *arrival = orbat_line_up_describe_arrival (line_up, placing);

    if (*arrival)
      add_to_group (groups, arrival, placing_get_name (placing));
  }
  return groups;
}

static char *
describe_placing (const OrbatLineUp *line_up, const OrbatFinding *finding)
{
  const char *name = finding->placing->unit->name;
  gboolean in_platoon = finding->kind == ORBAT_FINDING_NEEDS_PLATOON;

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
  case ORBAT_FINDING_NOT_VETERAN:
    return g_strdup_printf (
      _ ("%s is regular, and must be veteran in a platoon that lands from the air"), name);
  case ORBAT_FINDING_APART:
    return g_strdup_printf (
      _ ("%s must arrive with the rest of the “%s”"), name,
      orbat_translate (((const OrbatSelector *) line_up->platoons->pdata[finding->platoon])->name));
  case ORBAT_FINDING_NO_CRAFT:
    return g_strdup_printf (_ ("%s has no landing craft to arrive in"), name);
  default:
    if (finding->placing->arrival == ORBAT_ARRIVAL_PARACHUTE)
      return g_strdup_printf (in_platoon ? _ ("%s may jump only as part of an airborne platoon")
                                         : _ ("%s may not jump, in any platoon"),
                              name);
    if (finding->placing->arrival == ORBAT_ARRIVAL_GLIDER)
      return g_strdup_printf (in_platoon
                                ? _ ("%s may land by glider only as part of a glider platoon")
                                : _ ("%s may not land by glider, in any platoon"),
                              name);
    return g_strdup_printf (_ ("%s may not arrive by landing craft"), name);
  }
}

char *
orbat_finding_describe (const OrbatLineUp *line_up, const OrbatFinding *finding)
{
  g_autofree char *platoon = NULL;

  if (finding->placing)
    return describe_placing (line_up, finding);
  if (finding->kind == ORBAT_FINDING_UNKNOWN_PLATOON)
    return g_strdup_printf (_ ("The platoon “%s” is not among this computer’s selectors"),
                            finding->text);
  if (finding->carrier && finding->text)
    return g_strdup_printf (_ ("%s is overloaded: it takes %s"), finding->text,
                            orbat_translate (finding->carrier->limit));
  if (finding->carrier && line_up->glider_seats)
    return g_strdup_printf (
      g_dngettext (
        GETTEXT_PACKAGE, "Glider %d is overloaded: it takes %d man, or one gun or vehicle",
        "Glider %d is overloaded: it takes %d men, or one gun or vehicle", line_up->glider_seats),
      finding->count, line_up->glider_seats);
  if (finding->carrier)
    return g_strdup_printf (_ ("Glider %d is overloaded: it takes %s"), finding->count,
                            orbat_translate (finding->carrier->limit));

  platoon = name_platoon (line_up, finding->platoon);
  if (finding->kind == ORBAT_FINDING_OUTNUMBERS)
    return g_strdup_printf (
      _ ("Each “%s” needs a “%s” beside it"),
      orbat_translate (((const OrbatSelector *) line_up->platoons->pdata[finding->platoon])->name),
      orbat_translate (finding->text));
  /* Translators: "Rifle platoon still needs 2 × Infantry squad". */
  return g_strdup_printf (_ ("%s still needs %d × %s"), platoon, finding->count,
                          orbat_translate (finding->slot->name));
}
