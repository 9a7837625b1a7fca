/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Works out units from a tree of picks. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "core/import/roster/private.h"

#define NOT_UNITS                                                                                  \
  "theatre selector|command vehicle option|cmd vehicle option|command vehicle rule|"               \
  "points adjuster|configuration|national charateristic|national characteristic"
#define RANKS "lieutenant|captain|major"
#define LEADERS RANKS "|officer|commander|medic|observer"
#define MEN "nco|soldier|man|men|rifleman|riflemen|gunner|loader|crewman|crewmen|trooper|spotter"

static gboolean
find_quality (const OrbatPick *pick, GPtrArray *below, OrbatQuality *quality)
{
  for (guint i = 0; i < below->len; i++)
    if (orbat_text_is_quality (((OrbatPick *) below->pdata[i])->name, quality))
      return TRUE;

  for (guint i = 0; i <= below->len; i++) {
    const OrbatPick *holder = i == 0 ? pick : below->pdata[i - 1];

    if (holder->qualities->len > 0 &&
        orbat_text_mentions_quality (holder->qualities->pdata[0], quality))
      return TRUE;
  }

  for (guint i = 0; i < below->len; i++) {
    const char *name = ((OrbatPick *) below->pdata[i])->name;

    if (orbat_text_mentions (name, MEN) && orbat_text_mentions_quality (name, quality))
      return TRUE;
  }
  return FALSE;
}

/* "Soldier with LMG" is a man, and "NCO SMG" is his weapon. */
static gboolean
is_man (const OrbatPick *pick)
{
  g_autofree char *head = g_ascii_strdown (pick->name, (gssize) strcspn (pick->name, "("));
  char *with = strstr (head, " with ");
  OrbatQuality quality;

  if (with != NULL)
    *with = '\0';
  /* In pasted text, "8x Veteran: Rifle" is men, and "Veteran" alone is their quality. */
  if (orbat_text_is_quality (head, &quality))
    return pick->root->pasted && pick->type == ORBAT_PICK_MODEL &&
           (pick->number > 1 || pick->children->len > 0);
  return pick->type == ORBAT_PICK_MODEL ||
         (orbat_text_ends_with (head, MEN) &&
          !orbat_text_starts_with (head, "replace|give|arm|equip"));
}

static void
count_men (OrbatRosterUnit *unit, const OrbatPick *pick, GPtrArray *below)
{
  gboolean led = FALSE;
  int base = pick->base_men;
  int listed = 0;
  int extra = 0;

  for (guint i = 0; i < below->len; i++) {
    const OrbatPick *part = below->pdata[i];

    base = base > 0 ? base : part->base_men;
    if (!is_man (part))
      continue;

    led |= orbat_text_mentions (part->name, LEADERS);
    if (orbat_text_starts_with (part->name, "add|additional|extra|spotter"))
      extra += part->number;
    else
      listed += part->number;
  }

  if (orbat_kind_is_vehicle (unit->kind))
    unit->men = 1;
  else if (listed > 0)
    unit->men = MAX (base, listed + (orbat_kind_has_leader (unit->kind) && !led));
  else if (base > 0)
    unit->men = base;
  else
    orbat_guess_men (unit);

  /* A model with no men under it stands for itself, unless it is a weapon that has a crew. */
  if (listed == 0 && base == 0 && unit->kind == ORBAT_KIND_SQUAD && pick->type == ORBAT_PICK_MODEL)
    unit->men = MAX (1, pick->number);

  if (!orbat_kind_is_vehicle (unit->kind))
    unit->men = MIN (unit->men + extra, ORBAT_MAX_MEN);

  /* The file counts these men, so no army list may guess them away. */
  if (extra > 0)
    unit->guessed &= ~ORBAT_GUESSED_MEN;
}

static void
gather (OrbatRosterUnit *unit, const OrbatPick *pick)
{
  unit->damage = MAX (unit->damage, pick->damage);
  for (guint i = 0; i < pick->rules->len; i++)
    orbat_roster_add_name (unit->rules, pick->rules->pdata[i]);
  for (guint i = 0; i < json_array_get_length (pick->weapons); i++)
    if (json_array_get_length (unit->weapons) < ORBAT_MAX_ITEMS)
      json_array_add_element (unit->weapons, json_array_dup_element (pick->weapons, i));
}

static void
gather_choice (OrbatRosterUnit *unit, const OrbatPick *pick)
{
  g_autofree char *counted = g_strdup_printf ("%d × %s", pick->number, pick->name);
  OrbatQuality quality;

  if (unit->kind == ORBAT_KIND_OFFICER && *unit->rank == '\0' &&
      orbat_text_ends_with (pick->name, RANKS))
    orbat_set_text (&unit->rank, pick->name);
  else if (pick->number > 0 && *pick->name != '\0' && !is_man (pick) &&
           !orbat_text_is_quality (pick->name, &quality))
    orbat_roster_add_name (unit->equipment, pick->number > 1 ? counted : pick->name);
}

static void
describe_unit (OrbatRosterUnit *unit, const OrbatPick *pick, GPtrArray *below)
{
  orbat_set_text (&unit->type, *pick->name != '\0' ? pick->name : N_ ("Unit"));
  orbat_set_text (&unit->name, *pick->custom_name != '\0' ? pick->custom_name : unit->type);

  gather (unit, pick);
  for (guint i = 0; i < below->len; i++)
    gather (unit, below->pdata[i]);

  orbat_guess_kind (unit, pick->categories);
  if (!find_quality (pick, below, &unit->quality))
    orbat_guess_quality (unit);
  count_men (unit, pick, below);

  for (guint i = 0; i < below->len; i++)
    gather_choice (unit, below->pdata[i]);
}

static gboolean
is_unit (const OrbatPick *pick, GPtrArray *below, int points)
{
  OrbatQuality quality;

  if (points < 0 || orbat_text_starts_with (pick->name, NOT_UNITS) ||
      g_ptr_array_find_with_equal_func (pick->categories, NOT_UNITS, (GEqualFunc) orbat_text_is,
                                        NULL))
    return FALSE;
  return points > 0 || pick->type != ORBAT_PICK_OTHER || find_quality (pick, below, &quality);
}

typedef struct {
  const char *name;
  int points;
  int line;
  guint after; /* How many units came before it. */
} Extra;

/* A force's points are its units', so an army-wide cost goes to the nearest unit that can bear it.
 */
static gboolean
place_extra (OrbatRoster *self, const Extra *extra, GError **error)
{
  for (guint i = 0; i < self->units->len; i++) {
    guint index = i < extra->after ? extra->after - 1 - i : i;
    OrbatRosterUnit *unit = self->units->pdata[index];

    if (unit->points + extra->points < 0 || unit->points + extra->points > ORBAT_MAX_POINTS)
      continue;

    if (extra->line > 0) {
      OrbatRosterLine *line = &g_array_index (self->lines, OrbatRosterLine, extra->line - 1);

      *line = (OrbatRosterLine){ line->text, ORBAT_LINE_PART, index, 1 };
    }
    unit->points += extra->points;
    orbat_roster_add_name (unit->equipment, extra->name);
    orbat_roster_warn (self, _ ("“%s” is not a unit, so its points (%d) are counted with “%s”."),
                       extra->name, extra->points, unit->name);
    return TRUE;
  }
  return orbat_fail (error, ORBAT_ERROR_INVALID,
                     _ ("“%s” is not a unit, and no unit can take its points (%d)."), extra->name,
                     extra->points);
}

/* Some writers put a subtree's sum on its parent. Only the stated total can tell. */
static gboolean
parents_hold_sums (const OrbatRoster *self, const OrbatPick *root)
{
  double top = 0;

  for (guint i = 0; i < root->children->len; i++)
    top += ((OrbatPick *) root->children->pdata[i])->points;
  return fabs (orbat_pick_sum (root) - self->stated_total) >= 0.5 &&
         fabs (top - self->stated_total) < 0.5;
}

gboolean
orbat_roster_infer (OrbatRoster *self, const OrbatPick *root, GError **error)
{
  g_autoptr (GArray) extras = g_array_new (FALSE, FALSE, sizeof (Extra));
  gboolean summed = parents_hold_sums (self, root);

  for (guint i = 0; i < root->children->len; i++) {
    const OrbatPick *pick = root->children->pdata[i];
    g_autoptr (GPtrArray) below = orbat_pick_list_descendants (pick);
    double exact = summed ? pick->points : orbat_pick_sum (pick);
    int points;

    if (!isfinite (exact) || fabs (exact) > ORBAT_MAX_POINTS)
      return orbat_fail (error, ORBAT_ERROR_INVALID,
                         _ ("The points of “%s” are not a number from 0 to %d."), pick->name,
                         ORBAT_MAX_POINTS);

    points = (int) round (exact);
    if (fabs (exact - points) > 0.001)
      orbat_roster_warn (self, _ ("The points of “%s” are rounded to %d."), pick->name, points);

    if (is_unit (pick, below, points)) {
      OrbatRosterUnit *unit = orbat_roster_add_unit (self, error);

      if (unit == NULL)
        return FALSE;
      unit->points = points;
      unit->line = pick->line;
      describe_unit (unit, pick, below);
    } else if (points != 0) {
      Extra extra = { pick->name, points, pick->line, self->units->len };

      g_array_append_val (extras, extra);
    }
  }

  for (guint i = 0; i < extras->len; i++)
    if (!place_extra (self, &g_array_index (extras, Extra, i), error))
      return FALSE;
  return TRUE;
}
