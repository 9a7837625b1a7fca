/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/catalogue/build.h"

#include "core/import/catalogue/modifiers.h"
#include "core/import/catalogue/words.h"

/* Defaults depend on conditions, and conditions on defaults. So each pass works out new counts
 * while its conditions read the last pass's, until the two agree. */
#define MAX_PASSES 5

static int
sum_group (const CatEntry *entry, const int *counts)
{
  int sum = entry->is_group ? 0 : counts[entry->index];

  for (guint i = 0; entry->is_group && i < entry->children->len; i++)
    sum += sum_group (entry->children->pdata[i], counts);
  return sum;
}

/* What one of @entry costs with all that it must have, before any modifier. */
static double
get_list_price (const CatEntry *entry)
{
  double price = entry->cost;

  for (guint i = 0; i < entry->children->len; i++) {
    const CatEntry *child = entry->children->pdata[i];

    price += (child->is_group ? 1 : cat_entry_get_limit (child, FALSE)) * get_list_price (child);
  }
  return price;
}

/* A default often names a twin of the member that it means, so names are compared too. */
static gboolean
is_default (const CatBuild *self, const CatEntry *group, const CatEntry *member)
{
  const char *id = cat_get (group->node, "defaultSelectionEntryId");

  return *id != '\0' &&
         (g_str_equal (id, member->id) || g_str_equal (id, member->link_id) ||
          cat_is (cat_book_find (self->tree->book, id), "name", cat_get (member->node, "name")));
}

static gboolean
is_plainer (const CatEntry *member, const CatEntry *rival)
{
  double price = get_list_price (member);
  double rival_price = get_list_price (rival);

  /* Nobody would turn down a specialist who is free. */
  if (member->is_specialist != rival->is_specialist && price != 0 && rival_price != 0)
    return rival->is_specialist;
  return ABS (price) < ABS (rival_price) ||
         (price == rival_price && member->is_man &&
          cat_entry_get_limit (member, TRUE) > cat_entry_get_limit (rival, TRUE));
}

/* The default; else the member that is nearest to free, which in a squad is the plain soldier. */
static const CatEntry *
choose_member (const CatBuild *self, const CatEntry *group, const int *counts, int *choices)
{
  const CatEntry *best = NULL;

  for (guint i = 0; i < group->children->len; i++) {
    const CatEntry *member = group->children->pdata[i];

    if (!cat_book_spend (self->tree->book, member->end - member->index) ||
        sum_group (member, counts) >= cat_get_limit (self, member, TRUE) ||
        cat_is_hidden (self, member))
      continue;
    if (member->is_group && (member = choose_member (self, member, counts, choices)) == NULL)
      continue;
    if (is_default (self, group, member)) {
      *choices = 1;
      return member;
    }

    (*choices)++;
    if (best == NULL || is_plainer (member, best))
      best = member;
  }
  return best;
}

static void
top_up (CatBuild *self, const CatEntry *group, int *counts)
{
  for (int lack = cat_get_limit (self, group, FALSE) - sum_group (group, counts); lack > 0;
       lack--) {
    int choices = 0;
    const CatEntry *member = choose_member (self, group, counts, &choices);

    if (member == NULL)
      return;
    if (choices > 1 && !member->is_man && get_list_price (member) != 0)
      self->guess = member;
    counts[member->index]++;
  }
}

/* A pick-one group that may be left empty still starts at its default, if that is free. */
static void
take_free_default (const CatBuild *self, const CatEntry *group, int *counts)
{
  if (cat_is (group->node, "defaultSelectionEntryId", "") || sum_group (group, counts) > 0 ||
      cat_get_limit (self, group, TRUE) != 1)
    return;

  for (guint i = 0; i < group->children->len; i++) {
    const CatEntry *member = group->children->pdata[i];

    if (!member->is_group && is_default (self, group, member) && get_list_price (member) == 0 &&
        cat_get_cost (self, member) == 0 && !cat_is_hidden (self, member)) {
      counts[member->index] = 1;
      return;
    }
  }
}

/* Sets the counts of what @holder, an entry or one of its groups, holds directly. */
static void
fill (CatBuild *self, const CatEntry *holder, gboolean hidden, int *counts)
{
  gboolean any_picked = holder->is_group && sum_group (holder, self->picked) > 0;
  gboolean displaced = any_picked && cat_get_limit (self, holder, TRUE) == 1;

  for (guint i = 0; i < holder->children->len; i++) {
    const CatEntry *child = holder->children->pdata[i];
    int least;

    if (child->is_group) {
      fill (self, child, hidden || cat_is_hidden (self, child), counts);
      continue;
    }
    least = hidden || displaced ? 0 : MAX (cat_get_limit (self, child, FALSE), child->amount);
    if (least > 0 && cat_is_hidden (self, child))
      least = 0;
    counts[child->index] = MAX (least, self->picked[child->index]);
  }
  if (holder->is_group && !hidden) {
    top_up (self, holder, counts);
    take_free_default (self, holder, counts);
  }
}

static void
settle (CatBuild *self)
{
  GPtrArray *entries = self->tree->entries;
  gboolean settled = FALSE;

  for (int pass = 0; pass < MAX_PASSES && !settled; pass++) {
    int *counts = g_new0 (int, entries->len);

    self->guess = NULL;
    counts[0] = 1;
    for (guint i = 0; i < entries->len && cat_book_spend (self->tree->book, 1); i++)
      if (counts[i] > 0)
        fill (self, entries->pdata[i], FALSE, counts);

    settled = memcmp (counts, self->counts, entries->len * sizeof (int)) == 0;
    g_free (self->counts);
    self->counts = counts;
  }
}

CatBuild *
cat_build_new (CatTree *tree)
{
  CatBuild *self = g_new0 (CatBuild, 1);

  self->tree = tree;
  self->picked = g_new0 (int, tree->entries->len);
  self->counts = g_new0 (int, tree->entries->len);
  settle (self);
  return self;
}

CatBuild *
cat_build_with (const CatBuild *self, const CatEntry *entry, int count)
{
  CatBuild *copy = g_new0 (CatBuild, 1);
  gsize size = self->tree->entries->len * sizeof (int);

  copy->tree = self->tree;
  copy->picked = g_memdup2 (self->picked, size);
  copy->counts = g_memdup2 (self->counts, size);
  copy->picked[entry->index] = copy->counts[entry->index] = count;
  for (const CatEntry *above = entry->owner; above != NULL; above = above->owner)
    copy->picked[above->index] = MAX (copy->picked[above->index], 1);
  settle (copy);
  return copy;
}

void
cat_build_free (CatBuild *self)
{
  g_free (self->picked);
  g_free (self->counts);
  g_free (self);
}

double
cat_build_get_total (const CatBuild *self, const CatEntry *entry)
{
  double total = 1;

  for (entry = entry->is_group ? entry->owner : entry; entry != NULL; entry = entry->owner)
    total *= self->counts[entry->index];
  return total;
}

static double
sum_costs (const CatBuild *self, gboolean groups)
{
  double price = 0;

  for (guint i = 0; i < self->tree->entries->len; i++) {
    const CatEntry *entry = self->tree->entries->pdata[i];
    double total = entry->is_group == groups ? cat_build_get_total (self, entry) : 0;

    if (total > 0)
      price += total * cat_get_cost (self, entry);
  }
  return price;
}

double
cat_build_get_price (const CatBuild *self)
{
  return sum_costs (self, FALSE);
}

double
cat_build_get_group_price (const CatBuild *self)
{
  return sum_costs (self, TRUE);
}

int
cat_build_count_men (const CatBuild *self, const CatEntry *unit)
{
  double men = 0;

  for (guint i = unit->index + 1; i < unit->end; i++) {
    const CatEntry *entry = self->tree->entries->pdata[i];

    if (entry->is_man)
      men += cat_build_get_total (self, entry);
  }
  return (int) MIN (men, ORBAT_MAX_MEN + 1);
}

int
cat_build_get_room (const CatBuild *self, const CatEntry *entry)
{
  int room = G_MAXINT;

  for (const CatEntry *level = entry; level != entry->owner; level = level->parent) {
    int most = cat_get_limit (self, level, TRUE);

    if (most != G_MAXINT)
      room = MIN (room, most - sum_group (level, self->counts));
  }
  return room;
}
