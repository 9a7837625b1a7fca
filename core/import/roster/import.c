/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns a roster into the actions of one step. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/import/roster/enlist.h"
#include "core/import/roster/private.h"
#include "core/rules/actions/apply.h"
#include "core/rules/model/queries.h"

#define MAX_NAMED 5

typedef struct {
  OrbatRosterUnit unit; /* A shallow copy, with the quality and points that it joins at. */
  int old_cost;         /* Of the unit that it refits, or 0. */
  gboolean above;       /* It is still above its starting quality. */
} Recruit;

static GArray *
list_recruits (const OrbatRoster *self, const OrbatCampaign *campaign, const OrbatForce *force,
               OrbatQualityChoice choice)
{
  GArray *recruits = g_array_new (FALSE, FALSE, sizeof (Recruit));

  for (guint i = 0; i < self->units->len; i++) {
    Recruit recruit = { *(const OrbatRosterUnit *) self->units->pdata[i] };
    OrbatQuality start;
    int points;

    if (recruit.unit.left_out)
      continue;

    recruit.above =
      orbat_roster_unit_is_above_start (&recruit.unit, campaign, force, &start, &points);
    /* Unless the roster rewrites the force, a known unit that is not left out joins as another. */
    if (!self->dropped)
      recruit.unit.known = 0;
    if (recruit.unit.known) {
      const OrbatUnit *serving = orbat_force_get_unit (force, recruit.unit.known);

      recruit.unit.name = serving->name;
      recruit.old_cost = orbat_unit_get_cost (serving);
      recruit.above &= recruit.unit.quality != serving->quality;
    }
    if (recruit.above && choice == ORBAT_QUALITY_LOWER && points != ORBAT_NO_PRICE) {
      recruit.unit.quality = start;
      recruit.unit.points = points;
      recruit.above = FALSE;
    }

    /* A refit that frees supply comes before whatever needs it. */
    if (recruit.unit.points < recruit.old_cost)
      g_array_prepend_val (recruits, recruit);
    else
      g_array_append_val (recruits, recruit);
  }
  return recruits;
}

int
orbat_roster_count_above_start (const OrbatRoster *self, const OrbatCampaign *campaign,
                                const OrbatForce *force, int *lowered)
{
  int count = 0;

  *lowered = 0;
  for (guint i = 0; i < self->units->len; i++) {
    const OrbatRosterUnit *unit = self->units->pdata[i];
    int points = 0;

    count +=
      !unit->left_out && orbat_roster_unit_is_above_start (unit, campaign, force, NULL, &points);
    *lowered =
      points == ORBAT_NO_PRICE || *lowered == ORBAT_NO_PRICE ? ORBAT_NO_PRICE : *lowered + points;
  }
  return count;
}

static int
get_shortfall (const OrbatRoster *self, GArray *recruits, const OrbatForce *force)
{
  int points = 0;

  for (guint i = 0; self->dropped && i < self->dropped->len; i++)
    points -=
      orbat_unit_get_cost (orbat_force_get_unit (force, g_array_index (self->dropped, int, i)));
  for (guint i = 0; i < recruits->len; i++)
    points += g_array_index (recruits, Recruit, i).unit.points -
              g_array_index (recruits, Recruit, i).old_cost;
  return points > 0 ? MAX (0, orbat_force_get_supply_used (force) + points - force->supply_limit)
                    : 0;
}

int
orbat_roster_get_shortfall (const OrbatRoster *self, const OrbatCampaign *campaign,
                            const OrbatForce *force, OrbatQualityChoice quality)
{
  g_autoptr (GArray) recruits = list_recruits (self, campaign, force, quality);

  return get_shortfall (self, recruits, force);
}

static gboolean
check_quality (GArray *recruits, OrbatQualityChoice choice, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  int count = 0;

  for (guint i = 0; choice != ORBAT_QUALITY_ACCEPT && i < recruits->len; i++) {
    const Recruit *recruit = &g_array_index (recruits, Recruit, i);

    if (recruit->above && ++count <= MAX_NAMED + 1)
      g_string_append_printf (names, "%s%s", count > 1 ? ", " : "",
                              count > MAX_NAMED ? "…" : recruit->unit.name);
  }

  if (count == 0)
    return TRUE;
  if (choice == ORBAT_QUALITY_LOWER)
    return orbat_fail (error, ORBAT_ERROR_CONDITION,
                       ngettext ("%d unit has no known price at its starting quality (%s).",
                                 "%d units have no known price at their starting quality (%s).",
                                 count),
                       count, names->str);
  return orbat_fail (error, ORBAT_ERROR_CONDITION,
                     ngettext ("%d unit is above the quality that it would start at (%s).",
                               "%d units are above the quality that they would start at (%s).",
                               count),
                     count, names->str);
}

static gboolean
raise_supply (GPtrArray *actions, const OrbatCampaign *campaign, const OrbatForce *force,
              int shortfall, OrbatSupplyChoice choice, GError **error)
{
  int steps = orbat_campaign_count_supply_steps (campaign, shortfall);
  gint64 price = (gint64) steps * campaign->rules->requisition_rp;

  if (shortfall == 0)
    return TRUE;

  if (choice == ORBAT_SUPPLY_GRANT) {
    JsonObject *action = orbat_action_new ("adjust", force->id, 0);

    orbat_adjust_figure (action, "supply", shortfall);
    orbat_action_set_reason (action, N_ ("Supply granted for an imported roster"));
    g_ptr_array_add (actions, action);
    return TRUE;
  }

  if (choice == ORBAT_SUPPLY_REFUSE || steps == 0 || steps > ORBAT_MAX_ITEMS) {
    orbat_fail (error, ORBAT_ERROR_SUPPLY, _ ("Needs %d more supply: %s would use %d of its %d."),
                shortfall, force->name, force->supply_limit + shortfall, force->supply_limit);
    orbat_error_set_shortfall (error, shortfall);
    return FALSE;
  }
  if (price > force->rp)
    return orbat_fail (error, ORBAT_ERROR_RP,
                       _ ("Buying %d more supply needs %d RP, and %s has %d."), shortfall,
                       (int) price, force->name, force->rp);

  for (int i = 0; i < steps; i++)
    g_ptr_array_add (actions, orbat_build_buy_supply (force->id));
  return TRUE;
}

static guint
count_uses (GHashTable *uses, const char *name, guint more)
{
  char *key = orbat_fold_name (name);
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (uses, key)) + more;

  g_hash_table_replace (uses, key, GUINT_TO_POINTER (count));
  return count;
}

/* Gives every recruit a name of its own, which @names keeps. Two "Rifles" become "Rifles 1" and
 * "Rifles 2"; one that the force already has becomes "Rifles 2". The units that @roster
 * repeats count too, so that a third becomes "Rifles 3". */
static void
name_recruits (GArray *recruits, const OrbatRoster *roster, const OrbatForce *force,
               GPtrArray *names)
{
  g_autoptr (GHashTable) uses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < force->units->len; i++)
    count_uses (uses, ((const OrbatUnit *) force->units->pdata[i])->name, 1);
  for (guint i = 0; i < roster->units->len; i++) {
    const OrbatRosterUnit *unit = roster->units->pdata[i];

    if (unit->known && (unit->left_out || roster->dropped))
      count_uses (uses, unit->name, 1);
  }

  for (guint i = 0; i < recruits->len; i++) {
    OrbatRosterUnit *unit = &g_array_index (recruits, Recruit, i).unit;
    g_autofree char *name = orbat_roster_tidy (unit->name);

    if (unit->known)
      continue;

    unit->name = g_strdup (*name != '\0' ? name : unit->type);
    g_ptr_array_add (names, unit->name);
    count_uses (uses, unit->name, 1);
  }

  for (guint i = 0; i < recruits->len; i++) {
    OrbatRosterUnit *unit = &g_array_index (recruits, Recruit, i).unit;
    g_autofree char *stem =
      g_utf8_substring (unit->name, 0, MIN (g_utf8_strlen (unit->name, -1), ORBAT_MAX_NAME - 10));
    int number = orbat_force_find_unit (force, unit->name) != NULL ? 2 : 1;

    if (unit->known || count_uses (uses, unit->name, 0) == 1)
      continue;

    do {
      unit->name = g_strdup_printf ("%s %d", stem, number++);
      g_ptr_array_add (names, unit->name);
    } while (count_uses (uses, unit->name, 0) > 0);
    count_uses (uses, unit->name, 1);
  }
}

static gboolean
check_recruits (GArray *recruits, const OrbatForce *force, GError **error)
{
  if (recruits->len == 0)
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("There are no units to import."));
  if (recruits->len + force->units->len > ORBAT_MAX_ITEMS)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("A force can have at most %d units."),
                       ORBAT_MAX_ITEMS);
  return TRUE;
}

GPtrArray *
orbat_roster_to_actions (const OrbatRoster *self, const OrbatCampaign *campaign,
                         const OrbatForce *force, OrbatQualityChoice quality,
                         OrbatSupplyChoice supply, GError **error)
{
  g_autoptr (GArray) recruits = list_recruits (self, campaign, force, quality);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();

  if (!(recruits->len == 0 && self->dropped && self->dropped->len > 0) &&
      !check_recruits (recruits, force, error))
    return NULL;

  name_recruits (recruits, self, force, names);
  if (!check_quality (recruits, quality, error) ||
      !raise_supply (actions, campaign, force, get_shortfall (self, recruits, force), supply,
                     error))
    return NULL;

  for (guint i = 0; self->dropped && i < self->dropped->len; i++)
    g_ptr_array_add (actions,
                     orbat_build_remove_unit (force->id, g_array_index (self->dropped, int, i)));
  for (guint i = 0; i < recruits->len; i++) {
    const Recruit *recruit = &g_array_index (recruits, Recruit, i);

    if (!orbat_roster_unit_enlist (&recruit->unit, campaign, force, recruit->above, actions, error))
      return NULL;
  }
  return g_steal_pointer (&actions);
}
