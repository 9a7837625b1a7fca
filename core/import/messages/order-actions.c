/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/messages/order-actions.h"

#include <glib/gi18n-lib.h>

#include "core/base/spelling.h"
#include "core/import/messages/order-details.h"
#include "core/import/messages/orders-reader.h"
#include "core/import/messages/wordings.h"
#include "core/lists/library.h"
#include "core/lists/names.h"
#include "core/rules/model/ownership.h"
#include "core/rules/offers/offers.h"
#include "core/words/words.h"

#define MOST_REPEATS 50

/* One reading of a line, as it is turned into actions. */
typedef struct {
  const OrbatCampaign *campaign;
  const OrbatForce *force;
  const char *text; /* What is left to read. */
  int number;       /* From the wording, or 0. */
  GPtrArray *actions;
  OrbatMiss miss;
} Order;

static const OrbatUnit *
take_unit (Order *self, GError **error)
{
  g_autoptr (GArray) names = orbat_known_names_new ();
  g_autofree char *missing = g_strdup_printf (_ ("is not a unit of %s"), self->force->name);
  const OrbatName *name;

  for (guint i = 0; i < self->force->units->len; i++) {
    const OrbatUnit *unit = self->force->units->pdata[i];

    g_array_append_vals (names, &(OrbatName){ unit->name, unit }, 1);
  }
  name = orbat_order_take_name (names, &self->text, missing, &self->miss, error);
  return name ? name->data : NULL;
}

/* Takes over @action, and adds it as often as the order says. Nothing may be left to read. */
static gboolean
finish (Order *self, JsonObject *action, gboolean repeats, GError **error)
{
  g_autoptr (JsonObject) owned = action;
  int count = !repeats ? 1 : self->number ? self->number : orbat_order_take_count (&self->text);
  const char *rest = self->text + strspn (self->text, " :,;");

  if (orbat_order_has_words (rest))
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” is not understood here."), rest);
  if (count > MOST_REPEATS)
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("An order can be repeated at most %d times."),
                       MOST_REPEATS);
  for (int i = 0; i < MAX (count, 1); i++)
    g_ptr_array_add (self->actions, json_object_ref (action));
  return TRUE;
}

/* "Promote Able Squad to veteran" holds only if that is its next step. */
static gboolean
promote_unit (Order *self, gboolean in_rank, GError **error)
{
  g_autoptr (GArray) steps = orbat_known_names_new ();
  const OrbatUnit *unit = take_unit (self, error);
  const OrbatName *step;
  gboolean estimate;

  if (!unit)
    return FALSE;

  orbat_known_names_add_qualities (steps, -1);
  for (guint i = 0; unit->profile->kind == ORBAT_KIND_OFFICER && i < unit->profile->ranks->len; i++)
    orbat_known_names_add (steps, ((const OrbatRank *) unit->profile->ranks->pdata[i])->name, NULL,
                           (int) i);
  step = orbat_known_names_take (steps, &self->text);
  if (step && (step->data ? unit->quality == ORBAT_VETERAN ||
                              step->data != orbat_quality_to_id (unit->quality + 1)
                          : step->number != unit->rank + 1))
    return orbat_fail (error, ORBAT_ERROR_CONDITION,
                       _ ("The next step for %s is not “%s”: a promotion is one step."), unit->name,
                       step->text);

  return finish (
    self,
    orbat_offers_build_promotion (self->campaign, unit, step ? !step->data : in_rank, &estimate),
    FALSE, error);
}

static gboolean
promote (Order *self, GError **error)
{
  return promote_unit (self, FALSE, error);
}

static gboolean
promote_rank (Order *self, GError **error)
{
  return promote_unit (self, TRUE, error);
}

static gboolean
buy_skill (Order *self, GError **error)
{
  g_autoptr (GArray) names = orbat_known_names_new ();
  GPtrArray *skills = self->campaign->rules->skills;
  const OrbatUnit *unit = take_unit (self, error);
  const OrbatName *name = NULL;

  if (!unit)
    return FALSE;

  self->number = self->number ? self->number : orbat_order_take_count (&self->text);
  for (guint i = 0; i < skills->len; i++)
    orbat_known_names_add (names, ((const OrbatSkill *) skills->pdata[i])->name,
                           ((const OrbatSkill *) skills->pdata[i])->id, 0);
  if (orbat_order_has_words (self->text)) {
    name = orbat_order_take_name (names, &self->text, _ ("is not a skill"), &self->miss, error);
    if (!name)
      return FALSE;
  } else if (self->campaign->settings[ORBAT_SETTING_SKILLS] == ORBAT_SKILLS_CHOSEN) {
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("In this campaign skills are chosen, so name one after a colon."));
  }
  return finish (self,
                 orbat_build_buy_skill (unit->force, unit->id, name ? name->data : NULL, NULL),
                 TRUE, error);
}

static gboolean
recruit (Order *self, GError **error)
{
  const OrbatUnit *unit = take_unit (self, error);

  return unit &&
         finish (self, orbat_build_recruit (unit->force, unit->id, NULL, NULL), TRUE, error);
}

static gboolean
buy_supply (Order *self, GError **error)
{
  return finish (self, orbat_build_buy_supply (self->force->id), TRUE, error);
}

static gboolean
take_details (Order *self, const OrbatProfile *profile, GPtrArray *held, OrbatOrderDetails *details,
              GError **error)
{
  const char *text = self->text;

  self->text = "";
  return orbat_order_read_details (text, profile, held, details, &self->miss, error);
}

static gboolean
add_men (Order *self, GError **error)
{
  g_autoptr (GPtrArray) equipment = orbat_equipment_list_new ();
  OrbatOrderDetails details = { .men = self->number, .equipment = equipment };
  const OrbatUnit *unit = take_unit (self, error);
  JsonObject *action;
  int armed = 1;

  if (!unit || !take_details (self, unit->profile, unit->equipment, &details, error))
    return FALSE;

  /* "Men Able Squad: 2 x SMG" is two men. */
  for (guint i = 0; i < equipment->len; i++)
    armed = MAX (armed, ((const OrbatEquipment *) equipment->pdata[i])->count);
  action = orbat_build_add_men (unit->force, unit->id, details.men ? details.men : armed);
  if (equipment->len)
    orbat_action_set_equipment (action, equipment);
  return finish (self, action, FALSE, error);
}

static gboolean
rearm (Order *self, GError **error)
{
  g_autoptr (GPtrArray) equipment = orbat_equipment_list_new ();
  OrbatOrderDetails details = { .equipment = equipment };
  const OrbatUnit *unit = take_unit (self, error);
  const OrbatEquipment *gap;

  if (unit && !orbat_order_has_words (self->text))
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("List all that %s is to carry after a colon, or say “nothing”."),
                       unit->name);
  if (!unit || !take_details (self, unit->profile, unit->equipment, &details, error))
    return FALSE;
  if (details.men && !ORBAT_USES (self->campaign, REQUISITIONS)) {
    JsonObject *action = orbat_build_edit_unit (unit->force, unit->id, NULL);

    orbat_action_describe_unit (action, &(OrbatUnitSpec){ .men = details.men });
    orbat_action_set_equipment (action, equipment);
    return finish (self, action, FALSE, error);
  }
  if (details.men)
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("Rearming adds no men: they are an order of their own."));

  /* What only makes up a roster's price is nothing that a player would list. */
  gap = orbat_unit_find_price_difference (unit);
  if (gap)
    g_ptr_array_add (equipment, orbat_equipment_new (gap->name, "", gap->points, gap->count));
  return finish (self, orbat_build_rearm (unit->force, unit->id, equipment), FALSE, error);
}

static gboolean
repair (Order *self, GError **error)
{
  g_autoptr (GArray) names = orbat_known_names_new ();
  g_autofree char *missing = NULL;
  const OrbatUnit *unit = take_unit (self, error);
  const OrbatName *scar;

  if (!unit || !orbat_campaign_require (self->campaign, ORBAT_SETTING_CASUALTIES, error))
    return FALSE;
  if (unit->scars->len == 0)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("%s has no scars."), unit->name);
  if (unit->scars->len == 1 && !orbat_order_has_words (self->text))
    self->text = unit->scars->pdata[0];

  for (guint i = 0; i < unit->scars->len; i++)
    orbat_known_names_add (names, unit->scars->pdata[i], unit->scars->pdata[i], 0);
  missing = g_strdup_printf (_ ("is not a scar of %s"), unit->name);
  scar = orbat_order_take_name (names, &self->text, missing, &self->miss, error);
  return scar &&
         finish (self, orbat_build_repair (unit->force, unit->id, scar->data), FALSE, error);
}

/* Takes the next word if it is one of @wording's, and no punctuation comes before it. */
static gboolean
take_word (Order *self, OrbatWording wording)
{
  g_autoptr (GArray) words = orbat_split_words (self->text);
  const OrbatWord *first = words->len > 0 ? &g_array_index (words, OrbatWord, 0) : NULL;

  if (!first || !orbat_wordings_has_word (wording, first->text) ||
      orbat_text_separates (self->text, first->start))
    return FALSE;
  self->text = first->end;
  return TRUE;
}

/* A new name runs to the end, or to a colon if @details_follow. In quotes, it may hold a colon. */
static char *
take_new_name (Order *self, gboolean details_follow)
{
  g_autoptr (GRegex) regex =
    g_regex_new (details_follow ? "^ *(?:[\"“„«] ?(.+?) ?[\"”“»] *(?=:|$)|([^:]*))"
                                : "^ *(?:[:,=>→–—-]+ *)?(?:[\"“„«] ?([^\"“”»]+?) ?[\"”“»]$|(.*))",
                 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_auto (GStrv) parts = NULL;

  g_regex_match (regex, self->text, 0, &match);
  parts = g_match_info_fetch_all (match);
  self->text += strlen (parts[0]);
  return g_strstrip (g_strdup (parts[g_strv_length (parts) - 1]));
}

/* An officer also goes by each rank, which is then the name's number, from 1. */
static GArray *
list_types (GPtrArray *profiles)
{
  GArray *names = orbat_known_names_new ();

  for (guint i = 0; i < profiles->len; i++) {
    const OrbatProfile *profile = profiles->pdata[i];

    orbat_known_names_add (names, profile->type, profile, 0);
    for (guint j = 0; profile->kind == ORBAT_KIND_OFFICER && j < profile->ranks->len; j++)
      orbat_known_names_add (names, ((const OrbatRank *) profile->ranks->pdata[j])->name, profile,
                             (int) j + 1);
  }
  return names;
}

/* Adds to @types whatever the first words of the order call one of @profiles, such as "Sherman".
 * Gives those names, for the caller to keep while it uses @types. */
static GPtrArray *
add_other_names (Order *self, GArray *types, GPtrArray *profiles)
{
  const guint most_before = 3; /* As in "a new veteran Sherman". */
  const guint longest = 5;
  g_autoptr (OrbatFinder) finder = orbat_finder_new (profiles, self->force->nation);
  g_autoptr (GArray) words = orbat_split_words (self->text);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (guint first = 0; first <= most_before; first++) {
    for (guint last = first; last < MIN (words->len, first + longest); last++) {
      const char *start = g_array_index (words, OrbatWord, first).start;
      char *name = g_strndup (start, g_array_index (words, OrbatWord, last).end - start);
      g_autoptr (GArray) found = orbat_finder_find (finder, name);
      const OrbatFound *best = found->len > 0 ? &g_array_index (found, OrbatFound, 0) : NULL;

      g_ptr_array_add (names, name);
      if (strpbrk (name, ",;:") != NULL)
        break;
      if (best != NULL && best->sure && best->whole)
        orbat_known_names_add (types, name, best->entry,
                               best->entry->kind == ORBAT_KIND_OFFICER ? best->rank + 1 : 0);
    }
  }
  return names;
}

/* Takes a quality that stands before a type, as in "veteran rifle squad". */
static const char *
take_quality (Order *self)
{
  g_autoptr (GArray) words = orbat_split_words (self->text);
  g_autoptr (GArray) names = orbat_known_names_new ();
  const char *word = words->len > 1 ? g_array_index (words, OrbatWord, 0).text : "";
  const OrbatName *name;

  orbat_known_names_add_qualities (names, 0);
  name = orbat_known_names_take (names, &word);
  if (name)
    self->text = g_array_index (words, OrbatWord, 0).end;
  return name ? name->data : NULL;
}

static gboolean
add_unit (Order *self, GError **error)
{
  g_autoptr (GPtrArray) profiles = orbat_library_list_profiles (self->campaign, self->force);
  g_autoptr (GArray) types = list_types (profiles);
  G_GNUC_UNUSED g_autoptr (GPtrArray) others = add_other_names (self, types, profiles);
  g_autoptr (GPtrArray) equipment = orbat_equipment_list_new ();
  g_autofree char *missing =
    g_strdup_printf (_ ("is not in the army list of %s"), self->force->name);
  g_autofree char *name = NULL;
  OrbatOrderDetails details = { .equipment = equipment };
  const OrbatName *type = orbat_known_names_take (types, &self->text);
  const OrbatProfile *profile;
  JsonObject *action;

  /* As in "Add a veteran rifle squad". */
  while (!type && take_word (self, ORBAT_WORDING_LEAD))
    type = orbat_known_names_take (types, &self->text);
  if (!type) {
    details.quality = take_quality (self);
    type = orbat_order_take_name (types, &self->text, missing, &self->miss, error);
  }
  if (!type)
    return FALSE;

  profile = type->data;
  if (type->number)
    details.rank = ((const OrbatRank *) profile->ranks->pdata[type->number - 1])->name;
  self->number = orbat_order_take_count (&self->text);
  if (take_word (self, ORBAT_WORDING_AS))
    name = take_new_name (self, TRUE);
  if (!take_details (self, profile, NULL, &details, error))
    return FALSE;

  orbat_equipment_list_complete (equipment, profile);
  action = orbat_build_add_unit (self->force->id, NULL, profile);
  orbat_action_describe_unit (action, &(OrbatUnitSpec){ name && *name ? name : NULL, details.rank,
                                                        details.quality, .men = details.men });
  if (equipment->len)
    orbat_action_set_equipment (action, equipment);
  return finish (self, action, TRUE, error);
}

static gboolean
remove_unit (Order *self, GError **error)
{
  const OrbatUnit *unit = take_unit (self, error);

  return unit && finish (self, orbat_build_remove_unit (unit->force, unit->id), FALSE, error);
}

static gboolean
rename_unit (Order *self, GError **error)
{
  const OrbatUnit *unit = take_unit (self, error);
  g_autofree char *name = NULL;

  if (!unit)
    return FALSE;
  if (!take_word (self, ORBAT_WORDING_AS))
    take_word (self, ORBAT_WORDING_LINK);
  name = take_new_name (self, FALSE);
  if (!*name)
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("A name is missing."));
  return finish (self, orbat_build_rename (unit->force, unit->id, name), FALSE, error);
}

static gboolean
attack (Order *self, GError **error)
{
  g_autoptr (GArray) names = orbat_known_names_new ();
  GPtrArray *regions = self->campaign->map->regions;
  const OrbatName *name;

  if (regions->len == 0)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("This campaign has no map to attack on."));

  for (guint i = 0; i < regions->len; i++)
    g_array_append_vals (names, &(OrbatName){ ((const OrbatRegion *) regions->pdata[i])->name }, 1);
  name = orbat_known_names_take (names, &self->text);
  if (!name && take_word (self, ORBAT_WORDING_NOTHING))
    return finish (self, orbat_build_attack (self->force->id, ""), FALSE, error);
  if (!name)
    name = orbat_order_take_name (names, &self->text, _ ("is not on the map"), &self->miss, error);
  return name && finish (self, orbat_build_attack (self->force->id, name->text), FALSE, error);
}

static gboolean
muster (Order *self, GError **error)
{
  g_autoptr (GArray) units = g_array_new (FALSE, FALSE, sizeof (int));

  do {
    const OrbatUnit *unit = take_unit (self, error);

    if (!unit)
      return FALSE;
    g_array_append_val (units, unit->id);

    /* A name may be all symbols, so the end is where nothing but a full stop or a smile is left. */
  } while (orbat_order_has_words (self->text) ||
           (*self->text == ',' && self->text[strspn (self->text, ", .")]));
  return finish (self, orbat_build_muster (self->force->id, units), FALSE, error);
}

static gboolean (*const readers[]) (Order *, GError **) = {
  [ORBAT_WORDING_PROMOTE] = promote,    [ORBAT_WORDING_RANK] = promote_rank,
  [ORBAT_WORDING_SKILL] = buy_skill,    [ORBAT_WORDING_RECRUITS] = recruit,
  [ORBAT_WORDING_SUPPLY] = buy_supply,  [ORBAT_WORDING_MEN] = add_men,
  [ORBAT_WORDING_REARM] = rearm,        [ORBAT_WORDING_REPAIR] = repair,
  [ORBAT_WORDING_ADD] = add_unit,       [ORBAT_WORDING_REMOVE] = remove_unit,
  [ORBAT_WORDING_RENAME] = rename_unit, [ORBAT_WORDING_MUSTER] = muster,
  [ORBAT_WORDING_ATTACK] = attack,
};

char *
orbat_order_mend (const char *line, const char *typed, const char *meant)
{
  const char *at = meant && *typed ? g_strrstr (line, typed) : NULL;

  return at ? g_strdup_printf ("%.*s%s%s", (int) (at - line), line, meant, at + strlen (typed))
            : NULL;
}

/* The first reading that makes sense counts. If none does, the likeliest gives the reason. */
GPtrArray *
orbat_order_to_actions (const char *line, const OrbatCampaign *campaign, const OrbatForce *force,
                        char **mended, GError **error)
{
  g_autoptr (GArray) readings = NULL;
  g_autoptr (GError) reason = NULL;
  g_autofree char *likely = NULL;

  if (g_utf8_strlen (line, -1) > ORBAT_MAX_ORDER_LENGTH) {
    orbat_fail (error, ORBAT_ERROR_INVALID, _ ("An order can be at most %d characters long."),
                ORBAT_MAX_ORDER_LENGTH);
    return NULL;
  }

  readings = orbat_wordings_read (line, ORBAT_WORDING_PROMOTE, ORBAT_WORDING_ATTACK);
  for (guint i = 0; i < readings->len; i++) {
    const OrbatReading *reading = &g_array_index (readings, OrbatReading, i);
    g_autoptr (GPtrArray) actions = orbat_action_list_new ();
    Order order = { campaign, force, reading->rest, reading->number, actions };
    gboolean read = readers[reading->wording](&order, i == 0 ? &reason : NULL);
    g_autofree char *typed = order.miss.typed;
    g_autofree char *meant = order.miss.meant;

    if (read)
      return g_steal_pointer (&actions);
    if (i == 0)
      likely = orbat_order_mend (line, typed, meant);
  }

  *mended = g_steal_pointer (&likely);
  if (reason)
    g_propagate_error (error, g_steal_pointer (&reason));
  else
    orbat_fail (error, ORBAT_ERROR_INVALID, _ ("This is not an order that Orbat knows."));
  return NULL;
}
