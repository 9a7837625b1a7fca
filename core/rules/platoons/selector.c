/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/platoons/selector.h"
#include "core/rules/model/nations.h"

static void
free_match (gpointer data)
{
  OrbatRoleMatch *match = data;

  g_strfreev (match->words);
  g_strfreev (match->not_words);
  g_strfreev (match->nations);
  g_free (match);
}

static void
free_role (gpointer data)
{
  OrbatRole *role = data;

  g_free (role->id);
  g_ptr_array_unref (role->matches);
  g_free (role);
}

static void
free_slot (gpointer data)
{
  OrbatSlot *slot = data;

  g_free (slot->name);
  g_ptr_array_unref (slot->roles);
  g_ptr_array_unref (slot->per);
  g_free (slot);
}

static void
free_selector (gpointer data)
{
  OrbatSelector *selector = data;

  g_free (selector->id);
  g_free (selector->name);
  g_free (selector->note);
  g_free (selector->needs);
  g_strfreev (selector->nations);
  g_ptr_array_unref (selector->slots);
  g_free (selector);
}

static void
free_room (gpointer data)
{
  g_ptr_array_unref (((OrbatRoom *) data)->roles);
  g_free (data);
}

static void
free_carrier (gpointer data)
{
  OrbatCarrier *carrier = data;

  g_free (carrier->name);
  g_free (carrier->limit);
  g_ptr_array_unref (carrier->loads);
  g_free (carrier);
}

OrbatSelectorSet *
orbat_selector_set_new (void)
{
  OrbatSelectorSet *self = g_new (OrbatSelectorSet, 1);

  self->roles = g_ptr_array_new_with_free_func (free_role);
  self->selectors = g_ptr_array_new_with_free_func (free_selector);
  self->carriers = g_ptr_array_new_with_free_func (free_carrier);
  for (int i = 0; i < ORBAT_N_ARRIVALS; i++)
    self->may_arrive[i] = g_ptr_array_new ();
  return self;
}

void
orbat_selector_set_free (OrbatSelectorSet *self)
{
  g_ptr_array_unref (self->roles);
  g_ptr_array_unref (self->selectors);
  g_ptr_array_unref (self->carriers);
  for (int i = 0; i < ORBAT_N_ARRIVALS; i++)
    g_ptr_array_unref (self->may_arrive[i]);
  g_free (self);
}

static gpointer
append (GPtrArray *list, gconstpointer item, gsize size)
{
  g_ptr_array_add (list, g_memdup2 (item, size));
  return list->pdata[list->len - 1];
}

#define APPEND(list, type, ...) append (list, &(type){ __VA_ARGS__ }, sizeof (type))

OrbatRole *
orbat_selector_set_add_role (OrbatSelectorSet *self)
{
  return APPEND (self->roles, OrbatRole, .matches = g_ptr_array_new_with_free_func (free_match));
}

OrbatRoleMatch *
orbat_role_add_match (OrbatRole *self)
{
  return APPEND (self->matches, OrbatRoleMatch, 0);
}

OrbatSelector *
orbat_selector_set_add_selector (OrbatSelectorSet *self)
{
  return APPEND (self->selectors, OrbatSelector,
                 .slots = g_ptr_array_new_with_free_func (free_slot));
}

OrbatSlot *
orbat_selector_add_slot (OrbatSelector *self)
{
  return APPEND (self->slots, OrbatSlot, .roles = g_ptr_array_new (), .per = g_ptr_array_new ());
}

OrbatCarrier *
orbat_selector_set_add_carrier (OrbatSelectorSet *self)
{
  return APPEND (self->carriers, OrbatCarrier,
                 .loads = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref));
}

GPtrArray *
orbat_carrier_add_load (OrbatCarrier *self)
{
  GPtrArray *load = g_ptr_array_new_with_free_func (free_room);

  g_ptr_array_add (self->loads, load);
  return load;
}

OrbatRoom *
orbat_load_add_room (GPtrArray *load)
{
  return APPEND (load, OrbatRoom, .roles = g_ptr_array_new ());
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
        suits_nation (match->nations, nation))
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
