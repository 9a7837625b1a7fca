/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/error.h"
#include "core/rules/model/profile.h"

#include <glib/gi18n-lib.h>

static const OrbatKey price_keys[] = {
  ORBAT_POINTS_KEY ("inexperienced"),
  ORBAT_POINTS_KEY ("regular"),
  ORBAT_POINTS_KEY ("veteran"),
  { NULL },
};

static const OrbatKey rank_keys[] = {
  ORBAT_NAME_KEY ("name", TRUE),
  { "price", ORBAT_KEY_OBJECT, TRUE, .keys = price_keys },
  { NULL },
};

static const OrbatKey weapon_keys[] = {
  ORBAT_NAME_KEY ("name", TRUE),
  { "range", ORBAT_KEY_ANY },
  { "shots", ORBAT_KEY_ANY },
  { "penetration", ORBAT_KEY_ANY },
  ORBAT_NAME_KEY ("notes", FALSE),
  ORBAT_COUNT_KEY ("count", 0),
  { NULL },
};

static const OrbatKey option_keys[] = {
  ORBAT_NAME_KEY ("id", FALSE),
  ORBAT_NAME_KEY ("name", FALSE),
  { "points", ORBAT_KEY_NUMBER, FALSE, -ORBAT_MAX_POINTS, ORBAT_MAX_POINTS },
  ORBAT_COUNT_KEY ("min", 0),
  ORBAT_COUNT_KEY ("max", 0),
  ORBAT_COUNT_KEY ("min_men", 0),
  { "each", ORBAT_KEY_FLAG },
  { "loader", ORBAT_KEY_FLAG },
  { "estimate", ORBAT_KEY_FLAG },
  { "weapon", ORBAT_KEY_ANY },
  ORBAT_NAME_KEY ("replaces", FALSE),
  ORBAT_NAME_KEY ("no_more_than", FALSE),
  { "requires", ORBAT_KEY_TEXTS },
  { "excludes", ORBAT_KEY_TEXTS },
  { "options", ORBAT_KEY_OBJECTS, .keys = option_keys },
  { NULL },
};

static const OrbatKey profile_keys[] = {
  ORBAT_NAME_KEY ("type", TRUE),
  ORBAT_NAME_KEY ("kind", TRUE),
  ORBAT_NAME_KEY ("nation", FALSE),
  { "price", ORBAT_KEY_OBJECT, .keys = price_keys },
  { "ranks", ORBAT_KEY_OBJECTS, FALSE, 1, .keys = rank_keys },
  { "man_price", ORBAT_KEY_OBJECT, .keys = price_keys },
  ORBAT_COUNT_KEY ("men", 1),
  ORBAT_COUNT_KEY ("max_men", 1),
  { "damage", ORBAT_KEY_NUMBER, FALSE, 0, 20 },
  { "estimate", ORBAT_KEY_FLAG },
  { "traits", ORBAT_KEY_TEXTS },
  { "rules", ORBAT_KEY_TEXTS },
  { "weapons", ORBAT_KEY_ANY },
  { "options", ORBAT_KEY_OBJECTS, .keys = option_keys },
  { NULL },
};

static void
free_rank (gpointer data)
{
  OrbatRank *rank = data;

  g_free (rank->name);
  g_free (rank);
}

void
orbat_weapon_free (gpointer data)
{
  OrbatWeapon *weapon = data;

  g_free (weapon->name);
  g_free (weapon->range);
  g_free (weapon->shots);
  g_free (weapon->penetration);
  g_free (weapon->notes);
  g_free (weapon);
}

static void
free_option (gpointer data)
{
  OrbatOption *option = data;

  g_free (option->id);
  g_free (option->name);
  g_free (option->replaces);
  g_free (option->no_more_than);
  g_clear_pointer (&option->weapon, orbat_weapon_free);
  g_ptr_array_unref (option->requires);
  g_ptr_array_unref (option->excludes);
  g_ptr_array_unref (option->options);
  g_free (option);
}

static gboolean
read_prices (JsonObject *object, int *prices)
{
  gboolean any = FALSE;

  for (int quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
    prices[quality] = orbat_json_get_int (object, orbat_quality_to_id (quality), ORBAT_NO_PRICE);
    any |= prices[quality] != ORBAT_NO_PRICE;
  }
  return any;
}

static gboolean
read_rank (OrbatProfile *self, JsonObject *object, GError **error)
{
  OrbatRank *rank = g_new0 (OrbatRank, 1);

  rank->name = orbat_json_dup_name (object, "name");
  g_ptr_array_add (self->ranks, rank);
  if (!read_prices (orbat_json_get_object (object, "price"), rank->price))
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("%s needs a price for at least one quality."),
                       *rank->name ? rank->name : self->type);

  for (guint i = 0; i + 1 < self->ranks->len; i++)
    if (orbat_same_name (((OrbatRank *) self->ranks->pdata[i])->name, rank->name))
      return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("Two ranks are called “%s”."), rank->name);
  return TRUE;
}

static gboolean
read_ranks (OrbatProfile *self, JsonObject *object, GError **error)
{
  if (!orbat_json_has (object, "ranks"))
    return read_rank (self, object, error);

  if (self->kind != ORBAT_KIND_OFFICER || orbat_json_has (object, "price"))
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("Only an officer has “ranks”, and then in place of “price”."));

  for (guint i = 0; i < orbat_json_get_length (object, "ranks"); i++)
    if (!read_rank (self, orbat_json_get_object_item (object, "ranks", i), error))
      return FALSE;
  return TRUE;
}

/* A weapon's figure may be a number, or text such as "12-24" or "D6". */
static gboolean
read_figure (JsonObject *object, const char *name, char **figure, GError **error)
{
  JsonNode *node = orbat_json_get (object, name);

  if (orbat_json_is_number (node)) {
    *figure = g_strdup_printf ("%d", orbat_json_get_int (object, name, 0));
    return TRUE;
  }
  *figure = orbat_json_dup_name (object, name);
  return !node || orbat_json_check_value (node, &(OrbatKey) ORBAT_NAME_KEY (name, FALSE), error);
}

static OrbatWeapon *
read_weapon (JsonNode *node, GError **error)
{
  g_autoptr (JsonObject) object = NULL;
  OrbatWeapon *weapon;

  if (JSON_NODE_HOLDS_OBJECT (node)) {
    object = json_node_dup_object (node);
  } else {
    object = json_object_new ();
    json_object_set_member (object, "name", json_node_copy (node));
  }
  if (!orbat_json_check (object, weapon_keys, error)) {
    g_prefix_error (error, "weapon: ");
    return NULL;
  }

  weapon = g_new0 (OrbatWeapon, 1);
  weapon->name = orbat_json_dup_name (object, "name");
  weapon->notes = orbat_json_dup_name (object, "notes");
  weapon->count = orbat_json_get_int (object, "count", 0);
  if (!read_figure (object, "range", &weapon->range, error) ||
      !read_figure (object, "shots", &weapon->shots, error) ||
      !read_figure (object, "penetration", &weapon->penetration, error))
    g_clear_pointer (&weapon, orbat_weapon_free);
  return weapon;
}

static gboolean
read_weapons (OrbatProfile *self, JsonObject *object, GError **error)
{
  guint length = orbat_json_get_length (object, "weapons");

  if (length > ORBAT_MAX_ITEMS)
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” must list from %d to %d items."),
                       "weapons", 0, ORBAT_MAX_ITEMS);

  for (guint i = 0; i < length; i++) {
    OrbatWeapon *weapon = read_weapon (orbat_json_get_item (object, "weapons", i), error);

    if (!weapon)
      return FALSE;
    g_ptr_array_add (self->weapons, weapon);
  }
  return TRUE;
}

static OrbatOption *
new_option (JsonObject *item)
{
  OrbatOption *option = g_new0 (OrbatOption, 1);

  option->id = orbat_json_dup_name (item, orbat_json_has (item, "id") ? "id" : "name");
  option->name = orbat_json_dup_name (item, orbat_json_has (item, "name") ? "name" : "id");
  option->points = orbat_json_get_int (item, "points", 0);
  option->min = orbat_json_get_int (item, "min", 0);
  option->max = orbat_json_get_int (item, "max", 0);
  option->min_men = orbat_json_get_int (item, "min_men", 0);
  option->each = orbat_json_get_flag (item, "each");
  option->loader = orbat_json_get_flag (item, "loader");
  option->estimate = orbat_json_get_flag (item, "estimate");
  option->replaces = orbat_json_dup_name (item, "replaces");
  option->no_more_than = orbat_json_dup_name (item, "no_more_than");
  option->requires = orbat_json_dup_texts (item, "requires");
  option->excludes = orbat_json_dup_texts (item, "excludes");
  option->options = g_ptr_array_new_with_free_func (free_option);
  return option;
}

static gboolean
read_options (GPtrArray *options, JsonObject *object, GHashTable *ids, GError **error)
{
  for (guint i = 0; i < orbat_json_get_length (object, "options"); i++) {
    JsonObject *item = orbat_json_get_object_item (object, "options", i);
    JsonNode *weapon = orbat_json_get (item, "weapon");
    OrbatOption *option = new_option (item);

    g_ptr_array_add (options, option);
    if (!*option->id && orbat_json_get_length (item, "options") == 0)
      return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("An option needs an “id” or a “name”."));
    if (*option->id && !g_hash_table_add (ids, option->id))
      return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("Two options have the id “%s”."),
                         option->id);

    option->weapon = weapon ? read_weapon (weapon, error) : NULL;
    if ((weapon && !option->weapon) || !read_options (option->options, item, ids, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_link (const OrbatOption *option, const char *id, GHashTable *ids, GError **error)
{
  return g_hash_table_contains (ids, id) ||
         orbat_fail (error, ORBAT_ERROR_INVALID,
                     _ ("The option “%s” refers to “%s”, which is no option’s id."), option->name,
                     id);
}

static gboolean
check_links (GPtrArray *options, GHashTable *ids, GError **error)
{
  for (guint i = 0; i < options->len; i++) {
    const OrbatOption *option = options->pdata[i];
    GPtrArray *links[] = { option->requires, option->excludes };

    for (guint j = 0; j < G_N_ELEMENTS (links); j++)
      for (guint k = 0; k < links[j]->len; k++)
        if (!check_link (option, links[j]->pdata[k], ids, error))
          return FALSE;
    if (*option->no_more_than && !check_link (option, option->no_more_than, ids, error))
      return FALSE;
    if (!check_links (option->options, ids, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_men (const OrbatProfile *self, GError **error)
{
  if (self->max_men < self->men)
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“max_men” cannot be less than “men”."));
  if (orbat_kind_is_vehicle (self->kind) && self->max_men > 1)
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("A vehicle counts as one model, so its “men” must be 1."));
  return TRUE;
}

OrbatProfile *
orbat_profile_from_json (JsonObject *object, GError **error)
{
  g_autoptr (OrbatProfile) self = NULL;
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  if (!orbat_json_check (object, profile_keys, error))
    return NULL;

  self = g_atomic_rc_box_new0 (OrbatProfile);
  self->type = orbat_json_dup_name (object, "type");
  self->nation = orbat_json_dup_name (object, "nation");
  self->men = orbat_json_get_int (object, "men", 1);
  self->max_men = orbat_json_get_int (object, "max_men", self->men);
  self->damage = orbat_json_get_int (object, "damage", 0);
  self->estimate = orbat_json_get_flag (object, "estimate");
  self->traits = orbat_json_dup_texts (object, "traits");
  self->rules = orbat_json_dup_texts (object, "rules");
  self->ranks = g_ptr_array_new_with_free_func (free_rank);
  self->weapons = g_ptr_array_new_with_free_func (orbat_weapon_free);
  self->options = g_ptr_array_new_with_free_func (free_option);
  read_prices (orbat_json_get_object (object, "man_price"), self->man_price);

  if (!orbat_kind_from_id (orbat_json_get_text (object, "kind", ""), &self->kind, error) ||
      !check_men (self, error) || !read_ranks (self, object, error) ||
      !read_weapons (self, object, error) || !read_options (self->options, object, ids, error) ||
      !check_links (self->options, ids, error))
    return NULL;
  return g_steal_pointer (&self);
}
