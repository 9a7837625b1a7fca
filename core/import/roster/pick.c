/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tree of what a player picked, which every list builder's format is read into. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/import/roster/private.h"

static OrbatPick *
new_pick (const char *name)
{
  OrbatPick *self = g_new0 (OrbatPick, 1);

  self->name = orbat_roster_tidy (name);
  self->custom_name = g_strdup ("");
  self->number = 1;
  self->categories = g_ptr_array_new_with_free_func (g_free);
  self->rules = g_ptr_array_new_with_free_func (g_free);
  self->qualities = g_ptr_array_new_with_free_func (g_free);
  self->weapons = json_array_new ();
  self->children = g_ptr_array_new_with_free_func ((GDestroyNotify) orbat_pick_free);
  return self;
}

OrbatPick *
orbat_pick_new_root (void)
{
  OrbatPick *self = new_pick ("");

  self->root = self;
  return self;
}

OrbatPick *
orbat_pick_add (OrbatPick *parent, const char *name, GError **error)
{
  OrbatPick *self;

  if (parent->depth >= ORBAT_MAX_ROSTER_DEPTH) {
    orbat_fail (error, ORBAT_ERROR_INVALID, _ ("Selections are nested more than %d deep."),
                ORBAT_MAX_ROSTER_DEPTH);
    return NULL;
  }
  if (++parent->root->size > ORBAT_MAX_ROSTER_ROWS) {
    orbat_fail (error, ORBAT_ERROR_INVALID, _ ("A roster can hold at most %d selections."),
                ORBAT_MAX_ROSTER_ROWS);
    return NULL;
  }

  self = new_pick (name);
  self->root = parent->root;
  self->depth = parent->depth + 1;
  self->base_men =
    orbat_text_starts_with (self->name, "crew") ? orbat_text_get_crew (self->name) : 0;
  g_ptr_array_add (parent->children, self);
  return self;
}

void
orbat_pick_free (OrbatPick *self)
{
  g_free (self->name);
  g_free (self->custom_name);
  g_ptr_array_unref (self->categories);
  g_ptr_array_unref (self->rules);
  g_ptr_array_unref (self->qualities);
  json_array_unref (self->weapons);
  g_ptr_array_unref (self->children);
  g_free (self);
}

void
orbat_pick_set_type (OrbatPick *self, const char *type)
{
  if (g_str_equal (type, "unit"))
    self->type = ORBAT_PICK_UNIT;
  else if (g_str_equal (type, "model"))
    self->type = ORBAT_PICK_MODEL;
}

void
orbat_pick_set_number (OrbatPick *self, double number)
{
  self->number = number >= 0 ? (int) MIN (number, ORBAT_MAX_MEN) : 1;
}

void
orbat_pick_add_rule (OrbatPick *self, const char *name)
{
  self->base_men = MAX (self->base_men, orbat_text_get_crew (name));
  orbat_roster_add_name (self->rules, name);
}

static void
set_figure (JsonObject *weapon, const char *key, const char *text)
{
  g_autofree char *tidy = orbat_roster_tidy (text);

  if (*tidy != '\0' && !g_str_equal (tidy, "-") && !orbat_text_is (tidy, "n a"))
    json_object_set_string_member (weapon, key, tidy);
}

void
orbat_pick_add_weapon (OrbatPick *self, const char *name, const char *range, const char *shots,
                       const char *penetration, const char *notes)
{
  g_autoptr (JsonObject) weapon = json_object_new ();

  set_figure (weapon, "name", name);
  set_figure (weapon, "range", range);
  set_figure (weapon, "shots", shots);
  set_figure (weapon, "penetration", penetration);
  set_figure (weapon, "notes", notes);
  json_object_set_int_member (weapon, "count", self->number);
  if (orbat_json_has (weapon, "name") && self->number > 0)
    json_array_add_object_element (self->weapons, g_steal_pointer (&weapon));
}

static const char *
find_figure (JsonObject *figures, const char *phrases)
{
  g_autoptr (GList) names = json_object_get_members (figures);

  for (GList *name = names; name != NULL; name = name->next)
    if (orbat_text_mentions (name->data, phrases))
      return orbat_json_get_text (figures, name->data, "");
  return "";
}

/* The numbers that stand as words in "1 NCO and 4 men", added up. */
static int
count_composition (const char *text)
{
  g_autofree char *tidy = orbat_roster_tidy (text);
  g_auto (GStrv) words = g_strsplit (tidy, " ", -1);
  int men = 0;

  for (guint i = 0; words[i] != NULL && words[i + 1] != NULL; i++) {
    guint64 number;

    if (g_ascii_string_to_unsigned (words[i], 10, 1, 20, &number, NULL))
      men += (int) number;
  }
  return men;
}

void
orbat_pick_add_profile (OrbatPick *self, const char *name, const char *type, JsonObject *figures)
{
  const char *range = find_figure (figures, "range");

  if (orbat_text_mentions (type, "quality")) {
    orbat_roster_add_name (self->qualities, name);
  } else if (*range != '\0') {
    orbat_pick_add_weapon (self, name, range, find_figure (figures, "shot|rof"),
                           find_figure (figures, "pen|penetration"),
                           find_figure (figures, "special|rule|note"));
  } else {
    int damage = orbat_text_get_damage (find_figure (figures, "damage"));
    int men = count_composition (find_figure (figures, "composition"));

    self->damage = MAX (self->damage, damage);
    self->base_men = MAX (self->base_men, men);
  }
}

double
orbat_pick_sum (const OrbatPick *self)
{
  double sum = self->points;

  for (guint i = 0; i < self->children->len; i++)
    sum += orbat_pick_sum (self->children->pdata[i]);
  return sum;
}

GPtrArray *
orbat_pick_list_descendants (const OrbatPick *self)
{
  GPtrArray *picks = g_ptr_array_new ();

  g_ptr_array_extend (picks, self->children, NULL, NULL);
  for (guint i = 0; i < picks->len; i++)
    g_ptr_array_extend (picks, ((OrbatPick *) picks->pdata[i])->children, NULL, NULL);
  return picks;
}
