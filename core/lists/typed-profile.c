/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/lists/typed-profile.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/base/language.h"

/* The officer whose ranks a typed one climbs, or NULL. */
static const OrbatProfile *
find_model_officer (const OrbatTypedProfile *self)
{
  if (self->original && self->original->kind == ORBAT_KIND_OFFICER)
    return self->original;
  for (guint i = 0; self->list && i < self->list->entries->len; i++) {
    const OrbatProfile *entry = g_ptr_array_index (self->list->entries, i);

    if (entry->kind == ORBAT_KIND_OFFICER)
      return entry;
  }
  return NULL;
}

/* Returns the first rank, which is left for the typed prices. */
static JsonObject *
write_ranks (const OrbatTypedProfile *self, JsonObject *object)
{
  const OrbatProfile *model = find_model_officer (self);
  g_autoptr (JsonObject) source = model ? orbat_profile_to_json (model) : NULL;
  JsonObject *first;

  if (orbat_json_has (source, "ranks"))
    json_object_set_member (object, "ranks", json_object_dup_member (source, "ranks"));
  else
    json_object_set_string_member (orbat_json_append_object (object, "ranks"), "name", self->type);
  first = orbat_json_get_object_item (object, "ranks", 0);
  json_object_remove_member (first, "price");
  return first;
}

static gboolean
is_called (const char *english, const char *typed)
{
  return orbat_same_name (english, typed) || orbat_same_name (orbat_translate (english), typed);
}

static const OrbatWeapon *
find_weapon (GPtrArray *weapons, const char *name)
{
  for (guint i = 0; i < weapons->len; i++) {
    const OrbatWeapon *weapon = g_ptr_array_index (weapons, i);

    if (is_called (weapon->name, name))
      return weapon;
  }
  return NULL;
}

/* @text is like "Rifle", "2 LMG" or "2 × LMG". Without a count, each of a squad's men has one. */
static void
write_weapon (const OrbatTypedProfile *self, JsonObject *object, const char *text)
{
  g_auto (GStrv) parts = g_regex_split_simple ("^([1-9]) *[x×]? +(?!mm|cm|pdr)", text, 0, 0);
  gboolean counted = g_strv_length (parts) == 3;
  const char *name = counted ? parts[2] : text;
  const OrbatWeapon *own = self->original ? find_weapon (self->original->weapons, name) : NULL;
  const OrbatWeapon *known = own || !self->list ? own : find_weapon (self->list->weapons, name);
  gboolean each = self->kind == ORBAT_KIND_SQUAD || orbat_kind_has_leader (self->kind);
  JsonObject *weapon = orbat_json_append_object (object, "weapons");

  if (own && own->count == 0)
    each = TRUE;
  json_object_set_string_member (weapon, "name", known ? known->name : name);
  json_object_set_int_member (weapon, "count", counted ? g_ascii_digit_value (*parts[1]) : !each);
  if (known) {
    json_object_set_string_member (weapon, "range", known->range);
    json_object_set_string_member (weapon, "shots", known->shots);
    json_object_set_string_member (weapon, "penetration", known->penetration);
    json_object_set_string_member (weapon, "notes", known->notes);
  }
}

static const char *
find_rule (const OrbatProfile *profile, const char *typed)
{
  for (guint i = 0; profile && i < profile->rules->len; i++) {
    if (is_called (profile->rules->pdata[i], typed))
      return profile->rules->pdata[i];
  }
  return NULL;
}

/* What to store for a special rule: its English name if the original or the list has it. */
static const char *
name_rule (const OrbatTypedProfile *self, const char *typed)
{
  const char *known = find_rule (self->original, typed);

  for (guint i = 0; !known && self->list && i < self->list->entries->len; i++)
    known = find_rule (self->list->entries->pdata[i], typed);
  return known ? known : typed;
}

/* The comma of "7,5 cm" parts nothing. */
static GStrv
split_names (const char *text)
{
  return g_regex_split_simple ("(?<!\\d),|,(?!\\d)", text ? text : "", 0, 0);
}

static void
write_lists (const OrbatTypedProfile *self, JsonObject *object)
{
  g_auto (GStrv) weapons = split_names (self->weapons);
  g_auto (GStrv) rules = split_names (self->rules);

  for (char **weapon = weapons; *weapon; weapon++) {
    if (*g_strstrip (*weapon))
      write_weapon (self, object, *weapon);
  }
  for (char **rule = rules; *rule; rule++) {
    if (*g_strstrip (*rule))
      json_array_add_string_element (orbat_json_ensure_array (object, "rules"),
                                     name_rule (self, *rule));
  }
}

static void
write_prices (JsonObject *object, const char *key, const int *prices)
{
  for (OrbatQuality quality = 0; quality < ORBAT_N_QUALITIES; quality++)
    if (prices[quality] != ORBAT_NO_PRICE)
      json_object_set_int_member (orbat_json_ensure_object (object, key),
                                  orbat_quality_to_id (quality), prices[quality]);
}

static void
keep_original (const OrbatTypedProfile *self, JsonObject *object)
{
  const char *const keys[] = { "nation", "options", "estimate", self->weapons ? "" : "weapons",
                               self->rules ? "" : "rules" };
  g_autoptr (JsonObject) source = orbat_profile_to_json (self->original);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (orbat_json_has (source, keys[i]))
      json_object_set_member (object, keys[i], json_object_dup_member (source, keys[i]));
  if (g_str_equal (self->type, orbat_translate (self->original->type)))
    json_object_set_string_member (object, "type", self->original->type);
}

OrbatProfile *
orbat_typed_profile_read (const OrbatTypedProfile *self, GError **error)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonObject *priced = self->kind == ORBAT_KIND_OFFICER ? write_ranks (self, object) : object;

  write_prices (priced, "price", self->price);
  if (!*self->type || !orbat_json_has (priced, "price")) {
    orbat_fail (error, ORBAT_ERROR_INVALID, "%s",
                *self->type ? _ ("Give the unit a price.") : _ ("Give the unit a type."));
    return NULL;
  }

  json_object_set_string_member (object, "type", self->type);
  json_object_set_string_member (object, "kind", orbat_kind_to_id (self->kind));
  orbat_json_set_texts (object, "traits", self->traits);
  write_lists (self, object);
  if (self->original)
    keep_original (self, object);
  if (orbat_kind_is_vehicle (self->kind)) {
    json_object_set_int_member (object, "damage", self->damage);
  } else {
    json_object_set_int_member (object, "men", self->men);
    json_object_set_int_member (object, "max_men", MAX (self->men, self->max_men));
    write_prices (object, "man_price", self->man_price);
  }
  return orbat_profile_from_json (object, error);
}
