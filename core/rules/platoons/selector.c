/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/platoons/selector.h"
#include "core/rules/model/nations.h"

void
orbat_selector_set_free (OrbatSelectorSet *self)
{
  g_ptr_array_unref (self->blocks);
  g_ptr_array_unref (self->lists);
  g_free (self);
}

/* Roles and selectors both begin with their id. */
static gpointer
find (GPtrArray *list, const char *id)
{
  for (guint i = 0; i < list->len; i++)
    if (g_strcmp0 (*(char **) list->pdata[i], id) == 0)
      return list->pdata[i];
  return NULL;
}

const OrbatRole *
orbat_selector_set_find_role (const OrbatSelectorSet *self, const char *id)
{
  return find (self->roles, id);
}

const OrbatSelector *
orbat_selector_set_find (const OrbatSelectorSet *self, const char *id)
{
  return find (self->selectors, id);
}

static gboolean
suits_nation (GStrv nations, const char *nation)
{
  for (GStrv each = nations; *each; each++)
    if (orbat_same_nation (*each, nation))
      return TRUE;
  return !*nations;
}

GPtrArray *
orbat_selector_set_list (const OrbatSelectorSet *self, int edition, const char *nation)
{
  GPtrArray *list = g_ptr_array_new ();

  for (guint i = 0; i < self->selectors->len; i++) {
    OrbatSelector *selector = self->selectors->pdata[i];

    if (selector->editions & (1U << edition) && suits_nation (selector->nations, nation))
      g_ptr_array_add (list, selector);
  }
  return list;
}

static gboolean
contains_any (const char *text, GStrv words)
{
  for (; *words; words++)
    if (strstr (text, *words))
      return TRUE;
  return FALSE;
}

gboolean
orbat_unit_has_role (const OrbatUnit *unit, const char *nation, const OrbatRole *role)
{
  const OrbatProfile *profile = unit->profile;
  const char *rank = orbat_unit_get_rank_name (unit);
  g_autofree char *title = g_utf8_strdown (rank ? rank : profile->type, -1);

  for (guint i = 0; i < role->matches->len; i++) {
    const OrbatRoleMatch *match = role->matches->pdata[i];

    if ((!match->kinds || match->kinds & (1U << profile->kind)) &&
        (!*match->words || contains_any (title, match->words)) &&
        !contains_any (title, match->not_words) &&
        (!match->max_damage || profile->damage <= match->max_damage) &&
        unit->quality >= match->min_quality && suits_nation (match->nations, nation))
      return TRUE;
  }
  return orbat_profile_has_trait (profile, role->id);
}

gboolean
orbat_unit_has_any_role (const OrbatUnit *unit, const char *nation, GPtrArray *roles)
{
  for (guint i = 0; i < roles->len; i++)
    if (orbat_unit_has_role (unit, nation, roles->pdata[i]))
      return TRUE;
  return FALSE;
}

const OrbatCarrier *
orbat_selector_set_find_craft (const OrbatSelectorSet *self, const OrbatUnit *unit)
{
  for (guint i = 0; i < self->carriers->len; i++) {
    const OrbatCarrier *carrier = self->carriers->pdata[i];

    if (carrier->role && orbat_unit_has_role (unit, "", carrier->role))
      return carrier;
  }
  return NULL;
}
