/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/model/profile.h"

static gboolean
lists_equal (GPtrArray *a, GPtrArray *b, GEqualFunc equal)
{
  for (guint i = 0; i < a->len && i < b->len; i++)
    if (!equal (a->pdata[i], b->pdata[i]))
      return FALSE;
  return a->len == b->len;
}

static gboolean
ranks_equal (gconstpointer first, gconstpointer second)
{
  const OrbatRank *a = first;
  const OrbatRank *b = second;

  return g_str_equal (a->name, b->name) && memcmp (a->price, b->price, sizeof a->price) == 0;
}

static gboolean
weapons_equal (gconstpointer first, gconstpointer second)
{
  const OrbatWeapon *a = first;
  const OrbatWeapon *b = second;

  if (!a || !b)
    return a == b;
  return g_str_equal (a->name, b->name) && g_str_equal (a->range, b->range) &&
         g_str_equal (a->shots, b->shots) && g_str_equal (a->penetration, b->penetration) &&
         g_str_equal (a->notes, b->notes) && a->count == b->count;
}

static gboolean
options_equal (gconstpointer first, gconstpointer second)
{
  const OrbatOption *a = first;
  const OrbatOption *b = second;

  return g_str_equal (a->id, b->id) && g_str_equal (a->name, b->name) && a->points == b->points &&
         a->min == b->min && a->max == b->max && a->min_men == b->min_men && a->each == b->each &&
         g_str_equal (a->no_more_than, b->no_more_than) && a->loader == b->loader &&
         a->estimate == b->estimate && weapons_equal (a->weapon, b->weapon) &&
         g_str_equal (a->replaces, b->replaces) &&
         lists_equal (a->requires, b->requires, g_str_equal) &&
         lists_equal (a->excludes, b->excludes, g_str_equal) &&
         lists_equal (a->options, b->options, options_equal);
}

gboolean
orbat_profile_equal (const OrbatProfile *self, const OrbatProfile *other)
{
  return self == other ||
         (g_str_equal (self->type, other->type) && self->kind == other->kind &&
          g_str_equal (self->nation, other->nation) &&
          lists_equal (self->ranks, other->ranks, ranks_equal) &&
          memcmp (self->man_price, other->man_price, sizeof self->man_price) == 0 &&
          self->men == other->men && self->max_men == other->max_men &&
          self->damage == other->damage && self->estimate == other->estimate &&
          lists_equal (self->traits, other->traits, g_str_equal) &&
          lists_equal (self->rules, other->rules, g_str_equal) &&
          lists_equal (self->weapons, other->weapons, weapons_equal) &&
          lists_equal (self->options, other->options, options_equal));
}
