/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/roster/update.h"

#include <glib/gi18n-lib.h>

#include "core/import/roster/enlist.h"
#include "core/import/roster/match.h"
#include "core/import/roster/private.h"
#include "core/words/words.h"

/* Why a unit of the roster may be one of the force's, from the weakest reason to the surest. */
typedef enum {
  UNLIKE,
  SAME_TYPE,
  SAME_TYPE_AND_SIZE,
  SAME_TYPE_AND_PRICE,
  SAME_NAME,
} Likeness;

/* A unit of the roster, with its words folded. */
typedef struct {
  OrbatRosterUnit *unit;
  char *name;
  char *type;
  gboolean own_name; /* No other unit of the roster has it. */
} Listed;

/* A unit of the force, likewise. */
typedef struct {
  const OrbatUnit *unit;
  char *name;
  char *stem;       /* Its name without a closing number: "rifles" for "Rifles 2". */
  GPtrArray *types; /* Its type, and any ranks. */
  int cost;
  gboolean matched;
} Serving;

static void
clear_listed (gpointer data)
{
  Listed *listed = data;

  g_free (listed->name);
  g_free (listed->type);
}

static void
clear_serving (gpointer data)
{
  Serving *serving = data;

  g_free (serving->name);
  g_free (serving->stem);
  g_ptr_array_unref (serving->types);
}

static const char *
get_name (const OrbatRosterUnit *unit)
{
  return orbat_same_name (unit->name, "") ? unit->type : unit->name;
}

static GArray *
index_roster (OrbatRoster *roster)
{
  g_autoptr (GHashTable) firsts = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *all = g_array_new (FALSE, FALSE, sizeof (Listed));

  g_array_set_clear_func (all, clear_listed);
  for (guint i = 0; i < roster->units->len; i++) {
    OrbatRosterUnit *unit = roster->units->pdata[i];
    g_autofree char *name = orbat_roster_tidy (get_name (unit));
    Listed listed;
    gpointer first;

    if (unit->left_out)
      continue;

    listed = (Listed){ unit, orbat_fold_name (name), orbat_fold_name (unit->type) };
    listed.own_name = !g_hash_table_lookup_extended (firsts, listed.name, NULL, &first);
    if (listed.own_name)
      g_hash_table_insert (firsts, listed.name, GUINT_TO_POINTER (all->len));
    else
      g_array_index (all, Listed, GPOINTER_TO_UINT (first)).own_name = FALSE;
    g_array_append_val (all, listed);
  }
  return all;
}

static char *
dup_stem (const char *name)
{
  const char *space = strrchr (name, ' ');
  gboolean numbered = space != NULL && space[1 + strspn (space + 1, "0123456789")] == '\0';

  return numbered ? g_strndup (name, space - name) : g_strdup (name);
}

static GArray *
index_force (const OrbatForce *force)
{
  GArray *all = g_array_new (FALSE, FALSE, sizeof (Serving));

  g_array_set_clear_func (all, clear_serving);
  for (guint i = 0; i < force->units->len; i++) {
    const OrbatUnit *unit = force->units->pdata[i];
    g_autofree char *stem = dup_stem (unit->name);
    Serving serving = { unit, orbat_fold_name (unit->name), orbat_fold_name (stem),
                        g_ptr_array_new_with_free_func (g_free), orbat_unit_get_cost (unit) };

    g_ptr_array_add (serving.types, orbat_fold_name (unit->profile->type));
    for (guint j = 0; orbat_unit_get_rank_name (unit) && j < unit->profile->ranks->len; j++)
      g_ptr_array_add (
        serving.types,
        orbat_fold_name (((const OrbatRank *) unit->profile->ranks->pdata[j])->name));
    g_array_append_val (all, serving);
  }
  return all;
}

/* A squad is as big as it was before its losses. */
static Likeness
weigh (const Listed *listed, const Serving *serving)
{
  const OrbatRosterUnit *unit = listed->unit;
  const OrbatCandidate *entry = orbat_roster_unit_get_match (unit);
  gboolean same_name = g_str_equal (listed->name, serving->name);

  if (same_name && listed->own_name &&
      (unit->guessed & ORBAT_GUESSED_KIND || unit->kind == serving->unit->profile->kind))
    return SAME_NAME;
  if (!same_name && !g_str_equal (listed->name, serving->stem) &&
      !(entry != NULL && orbat_same_name (entry->entry->type, serving->unit->profile->type)) &&
      !g_ptr_array_find_with_equal_func (serving->types, listed->type, g_str_equal, NULL))
    return UNLIKE;
  if (unit->men + unit->vacancies != serving->unit->men + serving->unit->vacancies &&
      unit->men != serving->unit->men)
    return SAME_TYPE;
  return unit->points == serving->cost ? SAME_TYPE_AND_PRICE : SAME_TYPE_AND_SIZE;
}

static void
match (const Listed *listed, GArray *force, Likeness likeness, gboolean refits)
{
  for (guint i = 0; !listed->unit->known && i < force->len; i++) {
    Serving *serving = &g_array_index (force, Serving, i);

    /* No refit makes a unit into another kind. */
    if (refits && listed->unit->kind != serving->unit->profile->kind &&
        !(listed->unit->guessed & ORBAT_GUESSED_KIND))
      continue;
    if (!serving->matched && weigh (listed, serving) == likeness) {
      serving->matched = listed->unit->left_out = TRUE;
      listed->unit->known = serving->unit->id;
    }
  }
}

static void
add_difference (GString *text, const char *listed, const char *serving)
{
  if (g_str_equal (listed, serving))
    return;

  if (text->len > 0)
    g_string_append (text, " · ");
  /* Translators: what a roster says, then what the campaign does: "10 men, not 8 men". */
  g_string_append_printf (text, _ ("%s, not %s"), listed, serving);
}

static char *
describe_men (int men)
{
  return g_strdup_printf (ngettext ("%d man", "%d men", men), men);
}

static char *
describe_points (int points)
{
  return g_strdup_printf (ngettext ("%d point", "%d points", points), points);
}

/* What the roster only guesses at is no difference. */
static char *
describe_differences (const OrbatRosterUnit *unit, const OrbatUnit *serving)
{
  GString *text = g_string_new (NULL);
  g_autofree char *listed_men = describe_men (unit->men);
  g_autofree char *men = describe_men (serving->men);
  g_autofree char *listed_points = describe_points (unit->points);
  g_autofree char *points = describe_points (orbat_unit_get_cost (serving));

  if (!(unit->guessed & ORBAT_GUESSED_KIND))
    add_difference (text, orbat_kind_get_name (unit->kind),
                    orbat_kind_get_name (serving->profile->kind));
  if (!(unit->guessed & ORBAT_GUESSED_QUALITY))
    add_difference (text, orbat_quality_get_name (unit->quality),
                    orbat_quality_get_name (serving->quality));
  if (!(unit->guessed & ORBAT_GUESSED_MEN))
    add_difference (text, listed_men, men);
  if (!(unit->guessed & ORBAT_GUESSED_POINTS))
    add_difference (text, listed_points, points);
  return g_string_free (text, FALSE);
}

static void
compare_known (OrbatRosterUpdate *update, const Listed *listed, const OrbatCampaign *campaign,
               const OrbatForce *force)
{
  OrbatRosterUnit *unit = listed->unit;
  const OrbatUnit *serving = orbat_force_get_unit (force, unit->known);
  g_autofree char *differences = describe_differences (unit, serving);

  if (listed->own_name && !g_str_equal (listed->name, listed->type) &&
      !orbat_same_name (unit->name, serving->name))
    g_ptr_array_add (update->remarks, g_strdup_printf (_ ("The roster’s %s is taken to be %s."),
                                                       unit->name, serving->name));

  if (!ORBAT_USES (campaign, REQUISITIONS) &&
      (*differences || orbat_roster_unit_rearms (unit, campaign, force))) {
    unit->left_out = FALSE;
    update->n_changed++;
    g_ptr_array_add (update->remarks,
                     g_strdup_printf (_ ("%s is refitted as the roster has it."), serving->name));
  } else if (*differences) {
    g_ptr_array_add (update->remarks,
                     g_strdup_printf (_ ("%s stays as it is, though the roster says %s."),
                                      serving->name, differences));
  }
}

static void
remark_on_new (GPtrArray *remarks, const Listed *listed, const OrbatForce *force)
{
  for (guint i = 0; listed->own_name && i < force->fallen->len; i++) {
    const OrbatUnit *fallen = force->fallen->pdata[i];

    if (orbat_same_name (fallen->name, listed->unit->name)) {
      g_ptr_array_add (
        remarks,
        g_strdup_printf (_ ("%s has left the force, so the roster’s counts as a new unit."),
                         fallen->name));
      return;
    }
  }
}

static void
remark_on_missing (GPtrArray *remarks, GArray *force, GArray *dropped)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < force->len; i++) {
    const Serving *serving = &g_array_index (force, Serving, i);

    if (!serving->matched)
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", serving->unit->name);
    if (!serving->matched && dropped)
      g_array_append_val (dropped, serving->unit->id);
  }
  if (names->len > 0)
    g_ptr_array_add (
      remarks,
      g_strdup_printf (dropped ? _ ("Missing from the roster, and so removed: %s.")
                               : _ ("Missing from the roster, but still in the force: %s."),
                       names->str));
}

OrbatRosterUpdate *
orbat_roster_leave_out_known (OrbatRoster *self, const OrbatCampaign *campaign,
                              const OrbatForce *force)
{
  OrbatRosterUpdate *update = g_new0 (OrbatRosterUpdate, 1);
  g_autoptr (GArray) serving = index_force (force);
  g_autoptr (GArray) roster = NULL;

  orbat_roster_take_back_known (self);
  roster = index_roster (self);
  if (!ORBAT_USES (campaign, REQUISITIONS))
    self->dropped = g_array_new (FALSE, FALSE, sizeof (int));
  for (Likeness likeness = SAME_NAME; likeness > UNLIKE; likeness--)
    for (guint i = 0; i < roster->len; i++)
      match (&g_array_index (roster, Listed, i), serving, likeness, self->dropped != NULL);

  update->remarks = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < roster->len; i++) {
    const Listed *listed = &g_array_index (roster, Listed, i);

    if (listed->unit->known) {
      update->n_known++;
      compare_known (update, listed, campaign, force);
    } else {
      update->n_new++;
      remark_on_new (update->remarks, listed, force);
    }
  }
  remark_on_missing (update->remarks, serving, self->dropped);
  update->n_changed += self->dropped ? (int) self->dropped->len : 0;
  return update;
}

void
orbat_roster_update_free (OrbatRosterUpdate *self)
{
  g_ptr_array_unref (self->remarks);
  g_free (self);
}

void
orbat_roster_take_back_known (OrbatRoster *self)
{
  g_clear_pointer (&self->dropped, g_array_unref);
  for (guint i = 0; i < self->units->len; i++) {
    OrbatRosterUnit *unit = self->units->pdata[i];

    if (unit->known)
      unit->left_out = FALSE;
    unit->known = 0;
  }
}
