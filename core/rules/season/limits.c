/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/error.h"
#include "core/rules/season/limits.h"

#include <glib/gi18n-lib.h>

#define KIND(name) (1U << ORBAT_KIND_##name)
#define ON_FOOT (KIND (OFFICER) | KIND (MEDIC) | KIND (OBSERVER) | KIND (SQUAD) | KIND (TEAM))
#define VEHICLES (KIND (SOFT_SKIN) | KIND (ARMOURED) | KIND (TRANSPORT))

static const struct {
  const char *id;
  const char *title;
  guint kinds;
  const char *word; /* If any, its type or one of its weapons must hold this too. */
} roles[ORBAT_N_LIMIT_ROLES] = {
  { "vehicle", N_ ("Vehicles"), VEHICLES },
  { "fighting-vehicle", N_ ("Fighting vehicles"), KIND (SOFT_SKIN) | KIND (ARMOURED) },
  { "armoured", N_ ("Armoured vehicles"), KIND (ARMOURED) },
  { "transport", N_ ("Transports"), KIND (TRANSPORT) },
  { "gun", N_ ("Guns"), KIND (ARTILLERY) },
  { "observer", N_ ("Observers"), KIND (OBSERVER) },
  { "flamethrower", N_ ("Flamethrowers"), G_MAXUINT, "flame" },
  { "sniper", N_ ("Snipers"), KIND (TEAM), "sniper" },
  { "mortar", N_ ("Mortars"), KIND (TEAM) | KIND (ARTILLERY), "mortar" },
  { "officer", N_ ("Officers"), KIND (OFFICER) },
  { "medic", N_ ("Medics"), KIND (MEDIC) },
  { "team", N_ ("Weapon teams"), KIND (TEAM) },
  { "squad", N_ ("Squads"), KIND (SQUAD) },
  { "infantry", N_ ("Infantry"), ON_FOOT },
};

const OrbatKey orbat_limit_keys[] = {
  { "roles", ORBAT_KEY_TEXTS },
  { "not_roles", ORBAT_KEY_TEXTS },
  { "min_damage", ORBAT_KEY_NUMBER, FALSE, 0, ORBAT_MAX_DAMAGE },
  { "duplicates", ORBAT_KEY_FLAG },
  { "max", ORBAT_KEY_NUMBER, TRUE, 0, ORBAT_MAX_MEN },
  { NULL },
};

const char *
orbat_limit_role_get_title (int role)
{
  return _ (roles[role].title);
}

/* Its bit, or 0. */
static guint
find_role (const char *id)
{
  for (int role = 0; role < ORBAT_N_LIMIT_ROLES; role++)
    if (orbat_same_name (roles[role].id, id))
      return 1U << role;
  return 0;
}

static gboolean
refuse_role (const char *id, GError **error)
{
  g_autoptr (GString) known = g_string_new (roles[0].id);

  for (int role = 1; role < ORBAT_N_LIMIT_ROLES; role++)
    g_string_append_printf (known, ", %s", roles[role].id);
  return orbat_refuse (error, "limits", ORBAT_ERROR_INVALID,
                       _ ("There is no role called “%s”. A limit can name: %s."), id, known->str);
}

static gboolean
read_roles (JsonObject *object, const char *key, guint *set, GError **error)
{
  g_autoptr (GPtrArray) ids = orbat_json_dup_texts (object, key);

  for (guint i = 0; i < ids->len; i++) {
    guint role = find_role (ids->pdata[i]);

    if (!role)
      return refuse_role (ids->pdata[i], error);
    *set |= role;
  }
  return TRUE;
}

gboolean
orbat_limit_read (OrbatLimit *self, JsonObject *object, GError **error)
{
  *self = (OrbatLimit){ .min_damage = orbat_json_get_int (object, "min_damage", 0),
                        .duplicates = orbat_json_get_flag (object, "duplicates"),
                        .max = orbat_json_get_int (object, "max", 0) };

  return read_roles (object, "roles", &self->roles, error) &&
         read_roles (object, "not_roles", &self->not_roles, error);
}

static void
write_roles (JsonObject *object, const char *key, guint set)
{
  for (int role = 0; role < ORBAT_N_LIMIT_ROLES; role++)
    if (set & 1U << role)
      json_array_add_string_element (orbat_json_ensure_array (object, key), roles[role].id);
}

void
orbat_limit_write (const OrbatLimit *self, JsonObject *object)
{
  write_roles (object, "roles", self->roles);
  write_roles (object, "not_roles", self->not_roles);
  if (self->min_damage)
    json_object_set_int_member (object, "min_damage", self->min_damage);
  if (self->duplicates)
    json_object_set_boolean_member (object, "duplicates", TRUE);
  json_object_set_int_member (object, "max", self->max);
}

char *
orbat_limit_print (const OrbatLimit *self)
{
  g_autoptr (JsonObject) object = json_object_new ();

  orbat_limit_write (self, object);
  return orbat_json_print (object, FALSE);
}

gboolean
orbat_limit_parse (OrbatLimit *self, const char *line)
{
  g_autoptr (JsonObject) object = orbat_json_parse (line, -1, NULL);

  return object && orbat_json_check (object, orbat_limit_keys, NULL) &&
         orbat_limit_read (self, object, NULL);
}

GArray *
orbat_week_list_limits (const OrbatWeek *self)
{
  g_auto (GStrv) lines = g_strsplit (self->limits, "\n", ORBAT_MAX_LIMITS);
  GArray *limits = g_array_new (FALSE, FALSE, sizeof (OrbatLimit));
  OrbatLimit limit;

  for (GStrv line = lines; *line; line++)
    if (orbat_limit_parse (&limit, *line))
      g_array_append_val (limits, limit);
  return limits;
}

static gboolean
holds_word (const char *text, const char *word)
{
  g_autofree char *lower = g_utf8_strdown (text, -1);

  return strstr (lower, word) != NULL;
}

static gboolean
carries (const OrbatUnit *unit, const char *word)
{
  g_autoptr (GArray) weapons = orbat_unit_list_weapons (unit);
  gboolean found = holds_word (unit->profile->type, word);

  for (guint i = 0; i < weapons->len; i++)
    found |= holds_word (g_array_index (weapons, OrbatWeapon, i).name, word);
  for (guint i = 0; i < unit->equipment->len; i++)
    found |= holds_word (((const OrbatEquipment *) unit->equipment->pdata[i])->name, word);
  return found;
}

static gboolean
has_any_role (const OrbatUnit *unit, guint set)
{
  for (int role = 0; role < ORBAT_N_LIMIT_ROLES; role++)
    if (set & 1U << role && (orbat_profile_has_trait (unit->profile, roles[role].id) ||
                             (roles[role].kinds & 1U << unit->profile->kind &&
                              (!roles[role].word || carries (unit, roles[role].word)))))
      return TRUE;
  return FALSE;
}

int
orbat_limit_count (const OrbatLimit *self, GPtrArray *units, guint index)
{
  const char *type = ((const OrbatUnit *) units->pdata[index])->profile->type;
  int count = 0;

  for (guint i = 0; i < units->len; i++) {
    const OrbatUnit *unit = units->pdata[i];

    if (self->duplicates && !orbat_same_name (unit->profile->type, type))
      continue;
    if (i < index)
      return 0;
    count += unit->profile->damage >= self->min_damage &&
             (!self->roles || has_any_role (unit, self->roles)) &&
             !has_any_role (unit, self->not_roles);
  }
  return count;
}

GArray *
orbat_limit_list_kinds (const OrbatLimit *current, guint *index)
{
  const OrbatLimit others[] = {
    { .roles = find_role ("vehicle"), .min_damage = 8 },
    { .roles = find_role ("vehicle"), .min_damage = 9 },
    { .roles = find_role ("vehicle"), .min_damage = 10 },
    { .duplicates = TRUE },
    { .duplicates = TRUE, .not_roles = find_role ("squad") | find_role ("transport") },
    { .duplicates = TRUE, .not_roles = find_role ("infantry") | find_role ("transport") },
  };
  GArray *kinds = g_array_new (FALSE, FALSE, sizeof (OrbatLimit));

  for (int role = 0; role < ORBAT_N_LIMIT_ROLES; role++)
    g_array_append_vals (kinds, &(OrbatLimit){ .roles = 1U << role }, 1);
  g_array_append_vals (kinds, others, G_N_ELEMENTS (others));

  for (*index = 0; *index < kinds->len; ++*index) {
    const OrbatLimit *kind = &g_array_index (kinds, OrbatLimit, *index);

    if (kind->roles == current->roles && kind->not_roles == current->not_roles &&
        kind->min_damage == current->min_damage && kind->duplicates == current->duplicates)
      return kinds;
  }
  return g_array_append_vals (kinds, current, 1);
}

void
orbat_terms_set_limit (JsonObject *terms, guint index, const OrbatLimit *limit)
{
  JsonObject *object = json_object_new ();

  orbat_limit_write (limit, object);
  if (index < orbat_json_get_length (terms, "limits"))
    json_node_take_object (orbat_json_get_item (terms, "limits", index), object);
  else
    json_array_add_object_element (orbat_json_ensure_array (terms, "limits"), object);
}

void
orbat_terms_remove_limit (JsonObject *terms, guint index)
{
  json_array_remove_element (orbat_json_ensure_array (terms, "limits"), index);
}

void
orbat_terms_copy_limits (JsonObject *terms, JsonObject *from)
{
  OrbatLimit limit;

  if (orbat_json_has (from, "max_damage"))
    json_object_set_int_member (terms, "max_damage", orbat_json_get_int (from, "max_damage", 0));
  for (guint i = 0; i < orbat_json_get_length (from, "limits"); i++)
    if (orbat_limit_read (&limit, orbat_json_get_object_item (from, "limits", i), NULL))
      orbat_terms_set_limit (terms, i, &limit);
}
