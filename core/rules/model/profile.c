/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/error.h"
#include "core/rules/model/profile.h"

#include <glib/gi18n-lib.h>

static const char *const quality_ids[] = { "inexperienced", "regular", "veteran", NULL };
static const char *const kind_ids[] = { "officer",   "medic",     "observer", "squad",     "team",
                                        "artillery", "soft-skin", "armoured", "transport", NULL };

static int
find_id (const char *const *ids, const char *id, GError **error)
{
  g_autofree char *known = NULL;

  for (int i = 0; ids[i]; i++)
    if (g_ascii_strcasecmp (ids[i], id) == 0)
      return i;

  known = g_strjoinv (", ", (char **) ids);
  orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” is not one of: %s."), id, known);
  return -1;
}

const char *
orbat_quality_to_id (OrbatQuality quality)
{
  return quality_ids[quality];
}

gboolean
orbat_quality_from_id (const char *id, OrbatQuality *quality, GError **error)
{
  int index = find_id (quality_ids, id, error);

  if (index >= 0)
    *quality = index;
  return index >= 0;
}

const char *
orbat_kind_to_id (OrbatKind kind)
{
  return kind_ids[kind];
}

gboolean
orbat_kind_from_id (const char *id, OrbatKind *kind, GError **error)
{
  int index = find_id (kind_ids, id, error);

  if (index >= 0)
    *kind = index;
  return index >= 0;
}

gboolean
orbat_kind_is_vehicle (OrbatKind kind)
{
  return kind == ORBAT_KIND_SOFT_SKIN || kind == ORBAT_KIND_ARMOURED ||
         kind == ORBAT_KIND_TRANSPORT;
}

gboolean
orbat_kind_has_leader (OrbatKind kind)
{
  return kind == ORBAT_KIND_OFFICER || kind == ORBAT_KIND_MEDIC || kind == ORBAT_KIND_OBSERVER;
}

gboolean
orbat_kind_has_crew (OrbatKind kind)
{
  return kind == ORBAT_KIND_TEAM || kind == ORBAT_KIND_ARTILLERY;
}

OrbatProfile *
orbat_profile_ref (const OrbatProfile *self)
{
  return g_atomic_rc_box_acquire ((OrbatProfile *) self);
}

static void
clear_profile (gpointer data)
{
  OrbatProfile *self = data;

  g_free (self->type);
  g_free (self->nation);
  g_ptr_array_unref (self->ranks);
  g_ptr_array_unref (self->traits);
  g_ptr_array_unref (self->rules);
  g_ptr_array_unref (self->weapons);
  g_ptr_array_unref (self->options);
}

void
orbat_profile_unref (OrbatProfile *self)
{
  g_atomic_rc_box_release_full (self, clear_profile);
}

int
orbat_profile_get_price (const OrbatProfile *self, int rank, OrbatQuality quality)
{
  if (rank < 0 || (guint) rank >= self->ranks->len || quality > ORBAT_VETERAN)
    return ORBAT_NO_PRICE;
  return ((const OrbatRank *) self->ranks->pdata[rank])->price[quality];
}

gboolean
orbat_profile_prices_men (const OrbatProfile *self)
{
  for (int quality = 0; quality < ORBAT_N_QUALITIES; quality++)
    if (self->man_price[quality] != ORBAT_NO_PRICE)
      return TRUE;
  return FALSE;
}

gboolean
orbat_profile_has_trait (const OrbatProfile *self, const char *trait)
{
  return g_ptr_array_find_with_equal_func (self->traits, trait, (GEqualFunc) orbat_same_name, NULL);
}

/* Keeps only letters and digits, less a plural's s, so that "Tough Fighters" is "tough-fighter". */
static char *
stem (const char *name)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);
  GString *letters = g_string_new (NULL);

  for (const char *p = folded; *p; p = g_utf8_next_char (p))
    if (g_unichar_isalnum (g_utf8_get_char (p)))
      g_string_append_unichar (letters, g_utf8_get_char (p));
  if (g_str_has_suffix (letters->str, "s"))
    g_string_truncate (letters, letters->len - 1);
  return g_string_free (letters, FALSE);
}

gboolean
orbat_profile_has_rule (const OrbatProfile *self, const char *name)
{
  g_autofree char *wanted = self->rules->len ? stem (name) : NULL;

  for (guint i = 0; i < self->rules->len; i++) {
    g_autofree char *rule = stem (self->rules->pdata[i]);

    if (g_strcmp0 (rule, wanted) == 0)
      return TRUE;
  }
  return FALSE;
}

static const OrbatOption *
find_option (GPtrArray *options, const char *wanted, gboolean by_id)
{
  for (guint i = 0; i < options->len; i++) {
    const OrbatOption *option = options->pdata[i];
    const OrbatOption *inner = find_option (option->options, wanted, by_id);

    if (inner)
      return inner;
    if (by_id ? g_str_equal (option->id, wanted) : orbat_same_name (option->name, wanted))
      return option;
  }
  return NULL;
}

const OrbatOption *
orbat_profile_find_option (const OrbatProfile *self, const char *id_or_name)
{
  const OrbatOption *option = find_option (self->options, id_or_name, TRUE);

  return option ? option : find_option (self->options, id_or_name, FALSE);
}

OrbatProfile *
orbat_profile_with_price (const OrbatProfile *self, int rank, OrbatQuality quality, int price,
                          int man_price)
{
  g_autoptr (JsonObject) object = orbat_profile_to_json (self);
  OrbatProfile *copy = orbat_profile_from_json (object, NULL);

  if (price != ORBAT_NO_PRICE)
    ((OrbatRank *) copy->ranks->pdata[rank])->price[quality] = price;
  if (man_price != ORBAT_NO_PRICE)
    copy->man_price[quality] = man_price;
  return copy;
}
