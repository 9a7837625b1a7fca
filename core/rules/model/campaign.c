/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/model/campaign.h"

#include "core/rules/model/photo.h"

#include "core/base/copy-funcs.h"
#include "core/rules/model/scenario.h"

OrbatForce *
orbat_force_new (void)
{
  OrbatForce *self = g_atomic_rc_box_new0 (OrbatForce);

  self->name = g_strdup ("");
  self->player = g_strdup ("");
  self->nation = g_strdup ("");
  self->known_nation = g_strdup ("");
  self->notes = g_strdup ("");
  self->alliance = g_strdup ("");
  self->list = g_strdup ("");
  self->attack = g_strdup ("");
  self->kept = orbat_party_new (0, 1);
  self->receipts = g_array_new (FALSE, TRUE, sizeof (OrbatReceipt));
  self->gains = g_array_new (FALSE, TRUE, sizeof (int));
  self->units = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_unit_unref);
  self->fallen = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_unit_unref);
  return self;
}

/* The roll of honour is shared whole, until a draft asks to change it. */
OrbatForce *
orbat_force_copy (const OrbatForce *self)
{
  OrbatForce *copy = g_atomic_rc_box_dup (sizeof *self, (gpointer) self);

  copy->name = g_strdup (self->name);
  copy->player = g_strdup (self->player);
  copy->nation = g_strdup (self->nation);
  copy->known_nation = g_strdup (self->known_nation);
  copy->notes = g_strdup (self->notes);
  copy->alliance = g_strdup (self->alliance);
  copy->list = g_strdup (self->list);
  copy->attack = g_strdup (self->attack);
  copy->kept = orbat_party_copy (self->kept);
  copy->receipts = g_array_copy (self->receipts);
  copy->gains = g_array_copy (self->gains);
  copy->units = g_ptr_array_copy (self->units, orbat_share, NULL);
  copy->fallen = g_ptr_array_ref (self->fallen);
  return copy;
}

OrbatForce *
orbat_force_ref (const OrbatForce *self)
{
  return orbat_share (self, NULL);
}

static void
clear_force (gpointer data)
{
  OrbatForce *self = data;

  g_free (self->name);
  g_free (self->player);
  g_free (self->nation);
  g_free (self->known_nation);
  g_free (self->notes);
  g_free (self->alliance);
  g_free (self->list);
  g_free (self->attack);
  orbat_party_free (self->kept);
  g_array_unref (self->receipts);
  g_array_unref (self->gains);
  g_ptr_array_unref (self->units);
  g_ptr_array_unref (self->fallen);
}

void
orbat_force_unref (OrbatForce *self)
{
  g_atomic_rc_box_release_full (self, clear_force);
}

int
orbat_force_get_supply_used (const OrbatForce *self)
{
  int used = 0;

  for (guint i = 0; i < self->units->len; i++)
    used += orbat_unit_get_cost (self->units->pdata[i]);
  return used;
}

int
orbat_force_get_strength (const OrbatForce *self)
{
  int strength = 0;

  for (guint i = 0; i < self->units->len; i++) {
    const OrbatUnit *unit = self->units->pdata[i];

    strength += (int) unit->skills->len - (int) unit->scars->len;
  }
  return strength;
}

static const OrbatUnit *
get_unit (GPtrArray *units, int id)
{
  for (guint i = units->len; i-- > 0;) {
    const OrbatUnit *unit = units->pdata[i];

    if (unit->id == id)
      return unit;
  }
  return NULL;
}

const OrbatUnit *
orbat_force_get_unit (const OrbatForce *self, int id)
{
  const OrbatUnit *unit = get_unit (self->units, id);

  return unit ? unit : get_unit (self->fallen, id);
}

const OrbatUnit *
orbat_force_find_unit (const OrbatForce *self, const char *name)
{
  for (guint i = 0; i < self->units->len; i++) {
    const OrbatUnit *unit = self->units->pdata[i];

    if (orbat_same_name (unit->name, name))
      return unit;
  }
  return NULL;
}

static int
compare_units (gconstpointer first, gconstpointer second)
{
  const OrbatUnit *a = *(const OrbatUnit *const *) first;
  const OrbatUnit *b = *(const OrbatUnit *const *) second;

  if (a->profile->kind != b->profile->kind)
    return (int) a->profile->kind - (int) b->profile->kind;
  return a->joined - b->joined;
}

GPtrArray *
orbat_force_list_units (const OrbatForce *self, const OrbatParty *party)
{
  GPtrArray *units = g_ptr_array_new ();

  if (!party)
    g_ptr_array_extend (units, self->units, NULL, NULL);
  for (guint i = 0; party && i < party->muster->len; i++) {
    const OrbatUnit *unit =
      orbat_force_get_unit (self, ((const OrbatMuster *) party->muster->pdata[i])->unit);

    if (unit)
      g_ptr_array_add (units, (gpointer) unit);
  }
  g_ptr_array_sort (units, compare_units);
  return units;
}

OrbatWeek *
orbat_week_new (int number)
{
  OrbatWeek *week = g_new (OrbatWeek, 1);

  *week = (OrbatWeek){ .number = number,
                       .date = g_strdup (""),
                       .scenario = g_strdup (""),
                       .name = g_strdup (""),
                       .note = g_strdup (""),
                       .limits = g_strdup ("") };
  return week;
}

static void
free_week (gpointer data)
{
  OrbatWeek *week = data;

  g_free (week->date);
  g_free (week->scenario);
  g_free (week->name);
  g_free (week->note);
  g_free (week->limits);
  g_free (week);
}

static GPtrArray *
week_list_new (void)
{
  return g_ptr_array_new_with_free_func (free_week);
}

OrbatAward *
orbat_award_copy (const OrbatAward *self)
{
  OrbatAward *copy = g_memdup2 (self, sizeof *self);

  copy->alliance = g_strdup (self->alliance);
  copy->name = g_strdup (self->name);
  return copy;
}

static void
free_award (gpointer data)
{
  OrbatAward *award = data;

  g_free (award->alliance);
  g_free (award->name);
  g_free (award);
}

OrbatCampaign *
orbat_campaign_new (void)
{
  OrbatCampaign *self = g_atomic_rc_box_new0 (OrbatCampaign);

  self->name = g_strdup ("");
  self->rules = orbat_rule_set_new ();
  memcpy (self->settings, self->rules->settings, sizeof self->settings);
  self->week = 1;
  self->weeks = week_list_new ();
  g_ptr_array_add (self->weeks, orbat_week_new (1));
  self->forces = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_force_unref);
  self->battles = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_battle_unref);
  self->awards = g_ptr_array_new_with_free_func (free_award);
  self->map = orbat_map_new ();
  self->scenarios = orbat_scenario_list_new ();
  self->photos = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_photo_unref);
  self->next_id = 1;
  return self;
}

/* The map, and every list but that of forces, is shared whole until a draft asks to change one. */
OrbatCampaign *
orbat_campaign_copy (const OrbatCampaign *self)
{
  OrbatCampaign *copy = g_atomic_rc_box_dup (sizeof *self, (gpointer) self);

  copy->name = g_strdup (self->name);
  copy->rules = orbat_rule_set_ref (self->rules);
  copy->weeks = g_ptr_array_ref (self->weeks);
  copy->forces = g_ptr_array_copy (self->forces, orbat_share, NULL);
  copy->battles = g_ptr_array_ref (self->battles);
  copy->awards = g_ptr_array_ref (self->awards);
  copy->photos = g_ptr_array_ref (self->photos);
  copy->scenarios = g_ptr_array_ref (self->scenarios);
  copy->map = orbat_map_ref (self->map);
  return copy;
}

OrbatCampaign *
orbat_campaign_ref (const OrbatCampaign *self)
{
  return orbat_share (self, NULL);
}

static void
clear_campaign (gpointer data)
{
  OrbatCampaign *self = data;

  g_free (self->name);
  orbat_rule_set_unref (self->rules);
  g_ptr_array_unref (self->weeks);
  g_ptr_array_unref (self->forces);
  g_ptr_array_unref (self->battles);
  g_ptr_array_unref (self->awards);
  g_ptr_array_unref (self->photos);
  g_ptr_array_unref (self->scenarios);
  orbat_map_unref (self->map);
}

void
orbat_campaign_unref (OrbatCampaign *self)
{
  g_atomic_rc_box_release_full (self, clear_campaign);
}

const OrbatForce *
orbat_campaign_get_force (const OrbatCampaign *self, int id)
{
  for (guint i = 0; i < self->forces->len; i++) {
    const OrbatForce *force = self->forces->pdata[i];

    if (force->id == id)
      return force;
  }
  return NULL;
}

const OrbatForce *
orbat_campaign_find_force (const OrbatCampaign *self, const char *name_or_id)
{
  gint64 id;

  for (guint i = 0; i < self->forces->len; i++) {
    const OrbatForce *force = self->forces->pdata[i];

    if (orbat_same_name (force->name, name_or_id))
      return force;
  }
  if (g_ascii_string_to_signed (name_or_id, 10, 1, ORBAT_MAX_ID, &id, NULL))
    return orbat_campaign_get_force (self, (int) id);
  return NULL;
}

const OrbatUnit *
orbat_campaign_get_unit (const OrbatCampaign *self, int id)
{
  for (guint i = 0; i < self->forces->len; i++) {
    const OrbatUnit *unit = orbat_force_get_unit (self->forces->pdata[i], id);

    if (unit)
      return unit;
  }
  return NULL;
}

const OrbatBattle *
orbat_campaign_get_battle (const OrbatCampaign *self, int id)
{
  for (guint i = self->battles->len; i-- > 0;) {
    const OrbatBattle *battle = self->battles->pdata[i];

    if (battle->id == id)
      return battle;
  }
  return NULL;
}

const OrbatWeek *
orbat_campaign_get_week (const OrbatCampaign *self, int number)
{
  return number >= 1 && (guint) number <= self->weeks->len ? self->weeks->pdata[number - 1] : NULL;
}

int
orbat_campaign_get_next_week (const OrbatCampaign *self)
{
  gboolean played = FALSE;

  for (guint i = 0; !self->week_started && i < self->battles->len; i++)
    played |= orbat_battle_is_settled (self->battles->pdata[i]);
  return self->week_started || played ? self->week + 1 : self->week;
}

char *
orbat_campaign_name_side (const OrbatCampaign *self, const OrbatBattle *battle, int side)
{
  GString *name = g_string_new (NULL);
  const char *guest = battle->guests[side == 2];

  for (guint i = 0; i < battle->parties->len; i++) {
    const OrbatParty *party = battle->parties->pdata[i];

    if (party->side == side)
      g_string_append_printf (name, "%s%s", name->len ? " & " : "",
                              orbat_campaign_get_force (self, party->force)->name);
  }
  if (*guest)
    g_string_append_printf (name, "%s%s", name->len ? " & " : "", guest);
  return g_string_free (name, FALSE);
}
