/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A roster's unit, built from an entry of an army list. */

#include "config.h"

#include "core/import/roster/outfit.h"

#include <string.h>

#include "core/import/roster/private.h"
#include "core/lists/names.h"

#define ADDED "pintle|extra|additional|second|aa"
#define EVERY_MAN "all|everyone|every|whole|entire"

/* How the generic lists price a man at each quality. */
static const int usual_ratio[ORBAT_N_QUALITIES] = { 7, 10, 13 };

static OrbatProfile *
price_quality (const OrbatProfile *entry, int rank, OrbatQuality quality)
{
  static const OrbatQuality nearest[] = { ORBAT_REGULAR, ORBAT_VETERAN, ORBAT_INEXPERIENCED };

  if (orbat_profile_get_price (entry, rank, quality) != ORBAT_NO_PRICE)
    return orbat_profile_ref (entry);

  for (guint i = 0; i < G_N_ELEMENTS (nearest); i++) {
    int price = orbat_profile_get_price (entry, rank, nearest[i]);
    int man = entry->man_price[nearest[i]];
    int to = usual_ratio[quality], from = usual_ratio[nearest[i]];

    if (price == ORBAT_NO_PRICE)
      continue;
    if (man == ORBAT_NO_PRICE)
      return orbat_profile_with_price (entry, rank, quality,
                                       MIN (price * to / from, ORBAT_MAX_POINTS), man);
    return orbat_profile_with_price (entry, rank, quality,
                                     CLAMP (price + (to - from) * entry->men, 0, ORBAT_MAX_POINTS),
                                     CLAMP (man + to - from, 0, ORBAT_MAX_POINTS));
  }
  return orbat_profile_ref (entry);
}

static OrbatProfile *
stretch (const OrbatRosterUnit *unit, const OrbatCandidate *candidate)
{
  g_autoptr (OrbatProfile) priced =
    price_quality (candidate->entry, candidate->rank, unit->quality);
  g_autoptr (JsonObject) object = NULL;
  int places = unit->men + unit->vacancies;
  gboolean own_damage = priced->damage > 0 && unit->damage > 0 && unit->damage != priced->damage;
  gboolean own_crew = !orbat_profile_prices_men (priced) && places != priced->men;
  OrbatProfile *stretched;

  if (places <= priced->max_men && !own_damage && !own_crew && unit->rules->len == 0)
    return g_steal_pointer (&priced);

  object = orbat_profile_to_json (priced);
  json_object_set_int_member (object, "max_men", own_crew ? places : MAX (places, priced->max_men));
  if (own_crew)
    json_object_set_int_member (object, "men", places);
  if (own_damage)
    json_object_set_int_member (object, "damage", unit->damage);
  if (unit->rules->len > 0) {
    g_autoptr (GPtrArray) rules = g_ptr_array_new_with_free_func (g_free);

    for (guint i = 0; i < priced->rules->len; i++)
      orbat_roster_add_name (rules, priced->rules->pdata[i]);
    for (guint i = 0; i < unit->rules->len; i++)
      orbat_roster_add_name (rules, unit->rules->pdata[i]);
    orbat_json_set_texts (object, "rules", rules);
  }
  stretched = orbat_profile_from_json (object, NULL);
  return stretched != NULL ? stretched : g_steal_pointer (&priced);
}

/* Whether @text only repeats what the entry comes with, as "rifles" or "co-axial MMG" does. */
static gboolean
is_standard (const OrbatProfile *profile, const char *text)
{
  const char *weapon = orbat_names_find_weapon (text);

  if (weapon == NULL || orbat_text_mentions (text, ADDED))
    return FALSE;
  for (guint i = 0; i < profile->weapons->len; i++)
    if (orbat_names_find_weapon (((OrbatWeapon *) profile->weapons->pdata[i])->name) == weapon)
      return TRUE;
  return FALSE;
}

/* From "2 SMGs", "2 men with SMGs", "NCO and 2 men with SMGs" or "all with SMGs". */
static int
count_bearers (const char *text, int men)
{
  const char *digits = text + strcspn (text, "0123456789");
  char *rest;
  gint64 number = g_ascii_strtoll (digits, &rest, 10);

  if (orbat_text_starts_with (text, EVERY_MAN))
    return men;
  if (number < 1 || number > men || *rest != ' ')
    return 1;
  if (digits == text)
    return (int) number;
  return orbat_text_starts_with (rest, "man|men") ? (int) MIN (number + 1, men) : 1;
}

static void
take_option (OrbatUnit *recruit, const OrbatOption *option, int count)
{
  for (guint i = 0; i < recruit->equipment->len; i++) {
    OrbatEquipment *line = recruit->equipment->pdata[i];

    if (g_str_equal (line->option, option->id)) {
      line->count = option->each ? ORBAT_EACH : MIN (line->count + count, ORBAT_MAX_MEN);
      return;
    }
  }
  g_ptr_array_add (recruit->equipment,
                   orbat_equipment_new (option->name, option->id, option->points,
                                        option->each ? ORBAT_EACH : count));
}

OrbatUnit *
orbat_roster_unit_outfit (const OrbatRosterUnit *unit, const OrbatCandidate *candidate)
{
  g_autoptr (OrbatProfile) profile = stretch (unit, candidate);
  OrbatUnit *recruit = orbat_unit_new (profile);
  const char *with = strstr (unit->type, " with ");

  recruit->rank = candidate->rank;
  recruit->quality = unit->quality;
  recruit->men = unit->men;

  for (guint i = 0; i < MIN (unit->equipment->len, ORBAT_MAX_ITEMS - 2); i++) {
    int count;
    const char *text = orbat_text_skip_count (unit->equipment->pdata[i], &count);
    const OrbatOption *option = orbat_names_find_option (profile, text);

    if (orbat_profile_find_option (profile, text) == NULL && is_standard (profile, text))
      continue;
    if (option != NULL)
      take_option (recruit, option, count > 0 ? count : count_bearers (text, unit->men));
    else
      g_ptr_array_add (recruit->equipment, orbat_equipment_new (text, "", 0, MAX (1, count)));
  }

  /* As in "Truck with MMG". */
  if (with != NULL && unit->equipment->len == 0 && !is_standard (profile, with)) {
    const OrbatOption *option = orbat_names_find_option (profile, with);

    if (option != NULL)
      take_option (recruit, option, count_bearers (with + strlen (" with "), unit->men));
  }
  return recruit;
}
