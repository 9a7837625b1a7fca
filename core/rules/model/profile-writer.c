/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/model/profile.h"

/* Each of these leaves out what a reader would assume. */

static void
set_text (JsonObject *object, const char *key, const char *text)
{
  if (*text)
    json_object_set_string_member (object, key, text);
}

static void
set_int (JsonObject *object, const char *key, int value)
{
  if (value)
    json_object_set_int_member (object, key, value);
}

static void
set_flag (JsonObject *object, const char *key, gboolean value)
{
  if (value)
    json_object_set_boolean_member (object, key, TRUE);
}

static void
set_texts (JsonObject *object, const char *key, GPtrArray *texts)
{
  if (texts->len)
    orbat_json_set_texts (object, key, texts);
}

static void
set_prices (JsonObject *object, const char *key, const int *prices)
{
  for (int quality = 0; quality < ORBAT_N_QUALITIES; quality++)
    if (prices[quality] != ORBAT_NO_PRICE)
      json_object_set_int_member (orbat_json_ensure_object (object, key),
                                  orbat_quality_to_id (quality), prices[quality]);
}

static void
write_weapon (JsonObject *object, const OrbatWeapon *weapon)
{
  set_text (object, "name", weapon->name);
  set_text (object, "range", weapon->range);
  set_text (object, "shots", weapon->shots);
  set_text (object, "penetration", weapon->penetration);
  set_text (object, "notes", weapon->notes);
  set_int (object, "count", weapon->count);
}

static void
write_options (JsonObject *parent, GPtrArray *options)
{
  for (guint i = 0; i < options->len; i++) {
    const OrbatOption *option = options->pdata[i];
    JsonObject *object = orbat_json_append_object (parent, "options");

    set_text (object, "id", option->id);
    set_text (object, "name", option->name);
    set_int (object, "points", option->points);
    set_int (object, "min", option->min);
    set_int (object, "max", option->max);
    set_int (object, "min_men", option->min_men);
    set_flag (object, "each", option->each);
    set_flag (object, "loader", option->loader);
    set_flag (object, "estimate", option->estimate);
    if (option->weapon)
      write_weapon (orbat_json_ensure_object (object, "weapon"), option->weapon);
    set_text (object, "replaces", option->replaces);
    set_text (object, "no_more_than", option->no_more_than);
    set_texts (object, "requires", option->requires);
    set_texts (object, "excludes", option->excludes);
    write_options (object, option->options);
  }
}

JsonObject *
orbat_profile_to_json (const OrbatProfile *self)
{
  JsonObject *object = json_object_new ();

  set_text (object, "type", self->type);
  set_text (object, "kind", orbat_kind_to_id (self->kind));
  set_text (object, "nation", self->nation);
  for (guint i = 0; i < self->ranks->len; i++) {
    const OrbatRank *rank = self->ranks->pdata[i];
    JsonObject *holder = *rank->name ? orbat_json_append_object (object, "ranks") : object;

    set_text (holder, "name", rank->name);
    set_prices (holder, "price", rank->price);
  }
  set_int (object, "men", self->men);
  set_int (object, "max_men", self->max_men);
  set_prices (object, "man_price", self->man_price);
  set_int (object, "damage", self->damage);
  set_flag (object, "estimate", self->estimate);
  set_texts (object, "traits", self->traits);
  set_texts (object, "rules", self->rules);
  for (guint i = 0; i < self->weapons->len; i++)
    write_weapon (orbat_json_append_object (object, "weapons"), self->weapons->pdata[i]);
  write_options (object, self->options);
  return object;
}
