/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/lists/army-list-edits.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"

#define MAX_ITEMS 2000 /* Entries, or weapons: the schema's limit. */

static OrbatArmyList *
copy_title (const OrbatArmyList *self)
{
  OrbatArmyList *copy = orbat_army_list_new (self->id, self->name, self->nation);

  copy->editions = self->editions;
  return copy;
}

static void
copy_chart (OrbatArmyList *copy, const OrbatArmyList *self)
{
  for (guint i = 0; i < self->weapons->len; i++)
    orbat_army_list_chart_weapon (copy, self->weapons->pdata[i]);
}

static OrbatArmyList *
read_back (const OrbatArmyList *self, GError **error)
{
  g_autoptr (GBytes) xml = orbat_army_list_write (self);
  g_autoptr (GError) cause = NULL;
  OrbatArmyList *copy = orbat_army_list_read (xml, &cause);
  const char *colon = cause ? strstr (cause->message, ": ") : NULL;

  /* The line that the reader names is in no file that anyone can see. */
  if (cause)
    orbat_fail (error, ORBAT_ERROR_INVALID, _ ("An army list cannot hold this. %s"),
                colon ? colon + 2 : cause->message);
  return copy;
}

/* @profile as it would come back from @self's file, and so with its nation. */
static OrbatProfile *
adopt (const OrbatArmyList *self, const OrbatProfile *profile, GError **error)
{
  g_autoptr (OrbatArmyList) trial = copy_title (self);
  g_autoptr (OrbatArmyList) read = NULL;

  orbat_army_list_append (trial, profile);
  read = read_back (trial, error);
  return read ? orbat_profile_ref (read->entries->pdata[0]) : NULL;
}

/* Either profile may be NULL. */
static OrbatArmyList *
replace (const OrbatArmyList *self, const OrbatProfile *old, const OrbatProfile *profile)
{
  OrbatArmyList *copy = copy_title (self);

  copy_chart (copy, self);
  for (guint i = 0; i < self->entries->len; i++) {
    if (self->entries->pdata[i] != old)
      g_ptr_array_add (copy->entries, orbat_profile_ref (self->entries->pdata[i]));
    else if (profile)
      orbat_army_list_append (copy, profile);
  }
  if (!old && profile)
    orbat_army_list_append (copy, profile);
  return copy;
}

static gboolean
check_size (const OrbatArmyList *self, GError **error)
{
  return MAX (self->entries->len, self->weapons->len) <= MAX_ITEMS ||
         orbat_fail (error, ORBAT_ERROR_INVALID,
                     _ ("An army list can hold at most %d entries, and as many weapons."),
                     MAX_ITEMS);
}

OrbatArmyList *
orbat_army_list_with_entry (const OrbatArmyList *self, const char *old_type,
                            const OrbatProfile *profile, GError **error)
{
  g_autoptr (OrbatProfile) entry = adopt (self, profile, error);
  g_autoptr (OrbatArmyList) copy = NULL;
  const OrbatProfile *old = old_type ? orbat_army_list_find (self, old_type) : NULL;
  const OrbatProfile *namesake = entry ? orbat_army_list_find (self, entry->type) : NULL;

  if (!entry)
    return NULL;
  if (namesake && namesake != old) {
    orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("The list already has an entry called “%s”."),
                namesake->type);
    return NULL;
  }

  copy = replace (self, old, entry);
  return check_size (copy, error) ? g_steal_pointer (&copy) : NULL;
}

OrbatArmyList *
orbat_army_list_without_entry (const OrbatArmyList *self, const char *type)
{
  return replace (self, orbat_army_list_find (self, type), NULL);
}

static gboolean
refigure (JsonObject *object, const OrbatWeapon *weapon)
{
  if (!g_str_equal (orbat_json_get_text (object, "name", ""), weapon->name))
    return FALSE;

  json_object_set_string_member (object, "range", weapon->range);
  json_object_set_string_member (object, "shots", weapon->shots);
  json_object_set_string_member (object, "penetration", weapon->penetration);
  json_object_set_string_member (object, "notes", weapon->notes);
  return TRUE;
}

/* @holder is a profile or an option. Returns whether it has the weapon. */
static gboolean
refigure_all (JsonObject *holder, const OrbatWeapon *weapon)
{
  gboolean found = refigure (orbat_json_get_object (holder, "weapon"), weapon);

  for (guint i = 0; i < orbat_json_get_length (holder, "weapons"); i++)
    found |= refigure (orbat_json_get_object_item (holder, "weapons", i), weapon);
  for (guint i = 0; i < orbat_json_get_length (holder, "options"); i++)
    found |= refigure_all (orbat_json_get_object_item (holder, "options", i), weapon);
  return found;
}

OrbatArmyList *
orbat_army_list_with_weapon (const OrbatArmyList *self, const OrbatWeapon *weapon, GError **error)
{
  g_autoptr (OrbatArmyList) trial = copy_title (self);
  g_autoptr (OrbatArmyList) read = NULL;
  g_autoptr (OrbatArmyList) copy = copy_title (self);

  orbat_army_list_chart_weapon (trial, weapon);
  read = read_back (trial, error);
  if (!read)
    return NULL;

  weapon = read->weapons->pdata[0];
  for (guint i = 0; i < self->weapons->len; i++) {
    const OrbatWeapon *old = self->weapons->pdata[i];

    orbat_army_list_chart_weapon (copy, g_str_equal (old->name, weapon->name) ? weapon : old);
  }
  for (guint i = 0; i < self->entries->len; i++) {
    g_autoptr (JsonObject) object = orbat_profile_to_json (self->entries->pdata[i]);
    OrbatProfile *entry = refigure_all (object, weapon)
                            ? orbat_profile_from_json (object, error)
                            : orbat_profile_ref (self->entries->pdata[i]);

    if (!entry)
      return NULL;
    g_ptr_array_add (copy->entries, entry);
  }
  return g_steal_pointer (&copy);
}

OrbatArmyList *
orbat_army_list_with_title (const OrbatArmyList *self, const char *name, const char *nation,
                            GError **error)
{
  g_autoptr (OrbatArmyList) copy = replace (self, NULL, NULL);

  g_free (copy->name);
  g_free (copy->nation);
  copy->name = g_strstrip (g_strdup (name));
  copy->nation = g_strstrip (g_strdup (nation));
  if (*copy->name == '\0') {
    orbat_fail (error, ORBAT_ERROR_INVALID, _ ("Give the list a name."));
    return NULL;
  }
  return read_back (copy, error);
}

OrbatArmyList *
orbat_army_list_sift (const OrbatArmyList *self, GPtrArray *skipped, GError **error)
{
  g_autoptr (OrbatArmyList) copy = NULL;
  OrbatArmyList *whole = read_back (self, NULL);

  if (whole)
    return whole;

  copy = copy_title (self);
  for (guint i = 0; i < self->entries->len; i++) {
    const OrbatProfile *profile = self->entries->pdata[i];
    g_autoptr (GError) cause = NULL;
    g_autoptr (OrbatProfile) entry = adopt (self, profile, &cause);

    if (entry)
      orbat_army_list_append (copy, entry);
    else if (cause)
      g_ptr_array_add (skipped, g_strdup_printf ("%s: %s", profile->type, cause->message));
  }
  return read_back (copy, error);
}
