/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/roster/match.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

#include "core/base/language.h"
#include "core/import/roster/outfit.h"
#include "core/import/roster/private.h"
#include "core/lists/library.h"
#include "core/lists/names.h"

struct OrbatMatch {
  GPtrArray *all;    /* OrbatCandidate: the whole list, shared by the roster's units. */
  GPtrArray *likely; /* Some of those. */
  const OrbatCandidate *candidate;
  gboolean doubtful;
  gboolean chosen; /* By the organiser. */
};

void
orbat_match_free (OrbatMatch *self)
{
  g_ptr_array_unref (self->all);
  g_ptr_array_unref (self->likely);
  g_free (self);
}

static void
free_candidate (gpointer data)
{
  orbat_profile_unref (((OrbatCandidate *) data)->entry);
  g_free (data);
}

static void
add_candidates (GPtrArray *all, const OrbatArmyList *list)
{
  for (guint i = 0; i < list->entries->len; i++) {
    const OrbatProfile *entry = list->entries->pdata[i];

    for (guint rank = 0; rank < entry->ranks->len; rank++) {
      OrbatCandidate candidate = { orbat_profile_ref (entry), (int) rank };

      g_ptr_array_add (all, g_memdup2 (&candidate, sizeof candidate));
    }
  }
}

static OrbatCandidate *
find_candidate (GPtrArray *all, const OrbatFound *found)
{
  for (guint i = 0; i < all->len; i++) {
    OrbatCandidate *candidate = all->pdata[i];

    if (candidate->entry == found->entry && candidate->rank == found->rank)
      return candidate;
  }
  g_return_val_if_reached (NULL);
}

static int
get_price (const OrbatRosterUnit *unit, const OrbatCandidate *candidate)
{
  g_autoptr (OrbatUnit) recruit = orbat_roster_unit_outfit (unit, candidate);

  return MIN (orbat_unit_get_cost (recruit), ORBAT_MAX_POINTS);
}

/* A squad has as many men as its price pays for; an officer has company only if that is exact. */
static void
guess_men (OrbatRosterUnit *unit, const OrbatCandidate *candidate)
{
  const OrbatProfile *entry = candidate->entry;
  int nearest = entry->men;
  int least = G_MAXINT;

  for (unit->men = entry->men;
       !(unit->guessed & ORBAT_GUESSED_POINTS) && least > 0 && unit->men <= entry->max_men;
       unit->men++) {
    int gap = abs (get_price (unit, candidate) - unit->points);

    if (gap < least && (gap == 0 || entry->kind == ORBAT_KIND_SQUAD)) {
      nearest = unit->men;
      least = gap;
    }
  }
  unit->men = nearest;
}

/* Changes only figures, so @unit may be a shallow copy. */
static void
follow (OrbatRosterUnit *unit, const OrbatCandidate *candidate)
{
  static const OrbatQuality usual[] = { ORBAT_INEXPERIENCED, ORBAT_VETERAN, ORBAT_REGULAR };
  const OrbatProfile *entry = candidate->entry;

  if (orbat_kind_is_vehicle (unit->kind) && !orbat_kind_is_vehicle (entry->kind))
    unit->guessed |= ORBAT_GUESSED_MEN;
  unit->kind = entry->kind;

  for (guint i = 0; (unit->guessed & ORBAT_GUESSED_QUALITY) && i < G_N_ELEMENTS (usual); i++)
    if (orbat_profile_get_price (entry, candidate->rank, usual[i]) != ORBAT_NO_PRICE)
      unit->quality = usual[i];

  if (orbat_kind_is_vehicle (unit->kind)) {
    unit->men = 1;
    unit->vacancies = 0;
    unit->guessed &= ~ORBAT_GUESSED_MEN;
  } else if (unit->guessed & ORBAT_GUESSED_MEN) {
    guess_men (unit, candidate);
  }
  if (unit->guessed & ORBAT_GUESSED_POINTS)
    unit->points = get_price (unit, candidate);
}

static gboolean
costs_as_written (const OrbatRosterUnit *unit, const OrbatCandidate *candidate)
{
  OrbatRosterUnit trial = *unit;

  if (unit->guessed & ORBAT_GUESSED_POINTS)
    return FALSE;
  follow (&trial, candidate);
  return get_price (&trial, candidate) == unit->points;
}

/* A kind that the roster states is kept, and ten men are no tank whatever they are called. */
static gboolean
may_be (const OrbatRosterUnit *unit, const OrbatProfile *entry)
{
  if (!(unit->guessed & ORBAT_GUESSED_KIND))
    return entry->kind == unit->kind;
  if (unit->damage > 0)
    return orbat_kind_is_vehicle (entry->kind);
  return (unit->guessed & ORBAT_GUESSED_MEN) || entry->kind == ORBAT_KIND_SQUAD ||
         unit->men <= entry->max_men + 4;
}

/* Where the words leave a choice, as "Lieutenant" does, the price may settle it. */
static void
consider (OrbatRosterUnit *unit, const OrbatFinder *finder, const char *words)
{
  g_autoptr (GArray) found = orbat_finder_find (finder, words);
  OrbatMatch *match = unit->match;
  const OrbatCandidate *best = NULL;
  gboolean sure = FALSE;
  gboolean settled = FALSE;

  for (guint i = 0; i < found->len; i++) {
    const OrbatFound *one = &g_array_index (found, OrbatFound, i);
    OrbatCandidate *candidate = find_candidate (match->all, one);

    if (!g_ptr_array_find (match->likely, candidate, NULL))
      g_ptr_array_add (match->likely, candidate);
    if (settled || !may_be (unit, one->entry))
      continue;

    settled = one->alike && costs_as_written (unit, candidate);
    if (best == NULL || settled) {
      best = candidate;
      sure = one->sure || settled;
    }
  }

  if (best != NULL && (match->candidate == NULL || (match->doubtful && sure))) {
    match->candidate = best;
    match->doubtful = !sure;
  }
}

static void
match_unit (OrbatRosterUnit *unit, GPtrArray *all, GPtrArray *finders)
{
  OrbatMatch *match = g_new0 (OrbatMatch, 1);

  g_clear_pointer (&unit->match, orbat_match_free);
  unit->match = match;
  match->all = g_ptr_array_ref (all);
  match->likely = g_ptr_array_new ();

  for (guint i = 0; i < finders->len && match->candidate == NULL; i++) {
    if (*unit->rank != '\0')
      consider (unit, finders->pdata[i], unit->rank);
    consider (unit, finders->pdata[i], unit->type);
    if (match->candidate == NULL && !g_str_equal (unit->name, unit->type))
      consider (unit, finders->pdata[i], unit->name);
  }
  if (match->candidate != NULL)
    follow (unit, match->candidate);
}

static gboolean
brings_profiles (const OrbatRoster *self)
{
  for (guint i = 0; i < self->units->len; i++)
    if (json_array_get_length (((OrbatRosterUnit *) self->units->pdata[i])->weapons) > 0)
      return TRUE;
  return FALSE;
}

void
orbat_roster_match (OrbatRoster *self, const OrbatCampaign *campaign, const OrbatForce *force)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func (free_candidate);
  g_autoptr (GPtrArray) finders =
    g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_finder_free);
  const char *nation = force != NULL ? force->nation : self->nation;
  const OrbatArmyList *lists[2];

  if (brings_profiles (self))
    return;

  /* The generic list has whatever a nation's own lacks. */
  lists[1] = campaign != NULL ? orbat_library_get_usual_list (campaign, "")
                              : orbat_library_find_list (ORBAT_DEFAULT_LIST);
  lists[0] = campaign == NULL ? lists[1]
             : force != NULL  ? orbat_library_get_force_list (campaign, force)
                              : orbat_library_get_usual_list (campaign, nation);
  for (guint i = 0; i < (*lists[0]->nation != '\0' && lists[0] != lists[1] ? 2 : 1); i++) {
    add_candidates (all, lists[i]);
    g_ptr_array_add (finders, orbat_finder_new (lists[i]->entries, nation));
  }

  for (guint i = 0; i < self->units->len; i++) {
    OrbatRosterUnit *unit = self->units->pdata[i];

    if (unit->match == NULL || !unit->match->chosen)
      match_unit (unit, all, finders);
  }
}

const OrbatCandidate *
orbat_roster_unit_get_match (const OrbatRosterUnit *self)
{
  return self->match != NULL ? self->match->candidate : NULL;
}

gboolean
orbat_roster_unit_is_doubtful (const OrbatRosterUnit *self)
{
  return orbat_roster_unit_get_match (self) != NULL && self->match->doubtful;
}

gboolean
orbat_roster_unit_is_matchable (const OrbatRosterUnit *self)
{
  return self->match != NULL;
}

int
orbat_roster_unit_get_list_price (const OrbatRosterUnit *self)
{
  const OrbatCandidate *candidate = orbat_roster_unit_get_match (self);
  int price = candidate != NULL ? get_price (self, candidate) : ORBAT_NO_PRICE;

  return price != self->points ? price : ORBAT_NO_PRICE;
}

GPtrArray *
orbat_roster_unit_list_candidates (const OrbatRosterUnit *self, guint *n_likely)
{
  const OrbatMatch *match = self->match;
  GPtrArray *candidates = match ? g_ptr_array_copy (match->likely, NULL, NULL) : g_ptr_array_new ();

  if (n_likely != NULL)
    *n_likely = candidates->len;
  for (guint i = 0; match != NULL && i < match->all->len; i++)
    if (!g_ptr_array_find (match->likely, match->all->pdata[i], NULL))
      g_ptr_array_add (candidates, match->all->pdata[i]);
  return candidates;
}

void
orbat_roster_unit_choose (OrbatRosterUnit *self, const OrbatCandidate *candidate)
{
  g_return_if_fail (self->match != NULL);

  self->match->candidate = candidate;
  self->match->doubtful = FALSE;
  self->match->chosen = TRUE;
  if (candidate != NULL) {
    follow (self, candidate);
    self->guessed &= ~ORBAT_GUESSED_KIND;
  }
}

void
orbat_roster_unit_follow_match (OrbatRosterUnit *self)
{
  OrbatMatch *match = self->match;

  if (match == NULL || match->candidate == NULL)
    return;

  if (match->candidate->entry->kind != self->kind) {
    match->candidate = NULL;
    match->doubtful = TRUE;
    for (guint i = match->likely->len; i-- > 0;)
      if (((OrbatCandidate *) match->likely->pdata[i])->entry->kind == self->kind)
        match->candidate = match->likely->pdata[i];
  }
  if (match->candidate != NULL && (self->guessed & ORBAT_GUESSED_POINTS))
    self->points = get_price (self, match->candidate);
}

const char *
orbat_candidate_get_title (const OrbatCandidate *self)
{
  const char *rank = ((const OrbatRank *) self->entry->ranks->pdata[self->rank])->name;

  return orbat_translate (*rank != '\0' ? rank : self->entry->type);
}

char *
orbat_roster_unit_describe_match (const OrbatRosterUnit *self)
{
  const OrbatCandidate *candidate = orbat_roster_unit_get_match (self);
  int price = orbat_roster_unit_get_list_price (self);
  g_autofree char *taken = NULL;

  if (candidate == NULL)
    return self->match != NULL ? g_strdup (_ ("Not in the army list, so it has no weapons")) : NULL;

  /* Translators: an entry of the army list, such as "Medium tank". */
  taken = g_strdup_printf (self->match->doubtful ? _ ("Perhaps %s") : _ ("Taken as %s"),
                           orbat_candidate_get_title (candidate));
  if (price == ORBAT_NO_PRICE)
    return g_steal_pointer (&taken);
  /* Translators: "Taken as Medium tank", the list's price, and the player's. */
  return g_strdup_printf (_ ("%s, which the list prices at %d, not %d"), taken, price,
                          self->points);
}
