/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/actions/ground.h"
#include "core/rules/table/add-ons.h"

#include <glib/gi18n-lib.h>

#define GRID 1000000 /* Places are kept to a millionth, as the file keeps them. */

/* As a force or @map spells it, or NULL. */
static const char *
find_alliance (const OrbatCampaign *campaign, const OrbatMap *map, const char *name)
{
  const char *alliance = orbat_campaign_find_alliance (campaign, name);

  for (guint i = 0; !alliance && i < map->alliances->len; i++)
    if (orbat_same_name (map->alliances->pdata[i], name))
      alliance = map->alliances->pdata[i];
  return alliance;
}

/* Reads "owner", and settles a force as its id. A name is a force's before it is an alliance's,
 * unless @sides lists it. While there are no forces, any name is taken for an alliance's. */
static gboolean
read_owner (OrbatDraft *draft, JsonObject *object, const OrbatMap *sides, OrbatHolder *holder,
            GError **error)
{
  const OrbatCampaign *campaign = draft->campaign;
  JsonNode *node = orbat_json_get (object, "owner");
  const char *name = orbat_json_get_text (object, "owner", NULL);
  const OrbatForce *force = NULL;
  const char *alliance = NULL;

  *holder = ORBAT_NOBODY;
  if (!node || (name && orbat_same_name (name, "")))
    return TRUE;
  if (!orbat_json_check_value (node, &(OrbatKey){ "owner", ORBAT_KEY_REFERENCE }, error))
    return orbat_blame (error, 0, 0, "owner");

  if (!name)
    force = orbat_campaign_get_force (campaign, orbat_json_get_int (object, "owner", 0));
  else if (!g_ptr_array_find_with_equal_func (sides->alliances, name, (GEqualFunc) orbat_same_name,
                                              NULL))
    force = orbat_campaign_find_force (campaign, name);
  if (force) {
    holder->force = force->id;
    orbat_draft_settle_int (draft, object, "owner", force->id);
    return TRUE;
  }
  if (!name)
    return orbat_refuse (error, "owner", ORBAT_ERROR_NOT_FOUND,
                         _ ("There is no force with the id %d."),
                         orbat_json_get_int (object, "owner", 0));

  alliance = find_alliance (campaign, sides, name);
  if (!alliance)
    alliance = find_alliance (campaign, campaign->map, name);
  if (!alliance && campaign->forces->len && !orbat_same_name (name, "nobody"))
    return orbat_refuse (error, "owner", ORBAT_ERROR_NOT_FOUND,
                         _ ("There is no force or alliance called “%s”."), name);
  if (alliance || !orbat_same_name (name, "nobody"))
    holder->alliance = alliance ? alliance : name;
  return TRUE;
}

static void
read_text (char **text, JsonObject *object, const char *key)
{
  g_free (*text);
  *text = orbat_json_dup_name (object, key);
}

static gboolean
read_coordinate (JsonObject *object, const char *key, double *coordinate, GError **error)
{
  JsonNode *node = orbat_json_get (object, key);
  double value = node && orbat_json_is_number (node) ? json_node_get_double (node) : -1;

  if (!(value >= 0 && value <= 1))
    return orbat_refuse (error, key, ORBAT_ERROR_INVALID, _ ("“%s” must be a number from 0 to 1."),
                         key);
  *coordinate = (double) (int) (value * GRID + 0.5) / GRID;
  return TRUE;
}

static gboolean
read_details (OrbatRegion *region, JsonObject *object, GError **error)
{
  guint add_ons;

  if (!orbat_action_read_add_ons (object, &add_ons, error))
    return orbat_blame (error, 0, 0, "add_ons");
  if (orbat_json_get_length (object, "add_ons"))
    orbat_add_ons_print (&region->add_ons, add_ons, ORBAT_ADD_ONS_NONE);

  read_text (&region->terrain, object, "terrain");
  read_text (&region->bonus, object, "bonus");
  read_text (&region->scenario, object, "scenario");
  region->value = orbat_json_get_int (object, "value", region->value);
  region->supply = orbat_json_get_int (object, "supply", 0);
  region->rp = orbat_json_get_int (object, "rp", 0);
  return (!orbat_json_has (object, "x") && !orbat_json_has (object, "y")) ||
         (read_coordinate (object, "x", &region->x, error) &&
          read_coordinate (object, "y", &region->y, error));
}

static gboolean
read_neighbours (OrbatMap *map, const OrbatRegion *region, JsonObject *object, GError **error)
{
  g_autoptr (GPtrArray) names = orbat_json_dup_texts (object, "neighbours");

  for (guint i = 0; i < names->len; i++) {
    const OrbatRegion *other = orbat_map_find_region (map, names->pdata[i]);

    if (!other)
      return orbat_refuse (error, "neighbours", ORBAT_ERROR_NOT_FOUND,
                           _ ("Its neighbour “%s” is not on the map."), (char *) names->pdata[i]);
    if (other == region)
      return orbat_refuse (error, "neighbours", ORBAT_ERROR_INVALID,
                           _ ("It cannot be its own neighbour."));
    orbat_map_set_link (map, region->position, other->position, TRUE);
  }
  return TRUE;
}

static gboolean
check_name (const OrbatMap *map, const OrbatRegion *region, const char *name, GError **error)
{
  const OrbatRegion *other = orbat_map_find_region (map, name);

  return !other || other == region ||
         orbat_refuse (error, "name", ORBAT_ERROR_REFUSED,
                       _ ("There is already a region called “%s”."), other->name);
}

/* Until the campaign is under way, a map given again may still deal out its regions anew. */
static void
settle_owner (OrbatDraft *draft, OrbatRegion *region, JsonObject *object, OrbatHolder given)
{
  const OrbatCampaign *campaign = draft->campaign;
  const OrbatRegion *old = orbat_campaign_find_region (campaign, region->name);
  gboolean under_way = campaign->week_started || campaign->decided_battles;

  if (!old || orbat_json_get_flag (draft->action, "afresh") ||
      (!under_way && !old->captures->len && json_object_has_member (object, "owner"))) {
    orbat_region_set_first (region, given);
    return;
  }

  orbat_region_set_first (region, old->first);
  for (guint i = 0; i < old->captures->len; i++) {
    const OrbatCapture *capture = old->captures->pdata[i];

    orbat_region_capture (region, capture->to, capture->week, capture->battle);
  }
  if (!orbat_holder_is_nobody (given) && !orbat_holder_equal (given, old->first) &&
      !orbat_holder_equal (given, old->owner))
    orbat_draft_tell_holder (draft, ORBAT_EFFECT_OWNER_IGNORED, given, region->name, NULL);
}

static gboolean
read_regions (OrbatDraft *draft, OrbatMap *map, GError **error)
{
  guint length = orbat_json_get_length (draft->action, "regions");

  for (guint i = 0; i < length; i++) {
    g_autofree char *name =
      orbat_json_dup_name (orbat_json_get_object_item (draft->action, "regions", i), "name");

    if (!check_name (map, NULL, name, error))
      return FALSE;
    orbat_map_add_region (map, name);
  }

  for (guint i = 0; i < length; i++) {
    JsonObject *object = orbat_json_get_object_item (draft->action, "regions", i);
    OrbatRegion *region = map->regions->pdata[i];
    g_autofree char *alliance = NULL;
    OrbatHolder owner;

    if (!read_details (region, object, error) || !read_neighbours (map, region, object, error) ||
        !read_owner (draft, object, map, &owner, error)) {
      g_prefix_error (error, _ ("Region “%s”: "), region->name);
      return FALSE;
    }
    owner.alliance = alliance = g_strstrip (g_strdup (owner.alliance));
    settle_owner (draft, region, object, owner);
    orbat_map_add_alliance (map, alliance);
    orbat_map_add_alliance (map, region->first.alliance);
  }
  return TRUE;
}

/* Spells each battle's region and each declared attack as the map now does, with @old_name, if it
 * is given, as @new_name. What is still to be fought lets go of a region that has gone. */
static void
follow_names (OrbatDraft *draft, const char *old_name, const char *new_name)
{
  OrbatCampaign *campaign = draft->campaign;

  for (guint i = 0; i < campaign->battles->len + campaign->forces->len; i++) {
    const OrbatBattle *battle = i < campaign->battles->len ? campaign->battles->pdata[i] : NULL;
    const OrbatForce *force = battle ? NULL : campaign->forces->pdata[i - campaign->battles->len];
    const char *name = battle ? battle->region : force->attack;
    const OrbatRegion *region =
      orbat_campaign_find_region (campaign, g_strcmp0 (name, old_name) ? name : new_name);
    const char *now = region ? region->name : "";

    if (g_str_equal (name, now) || (!region && battle && !orbat_battle_is_open (battle)))
      continue;
    orbat_set_text (battle ? &orbat_draft_edit_battle (draft, battle)->region
                           : &orbat_draft_edit_force (draft, force)->attack,
                    now);
  }
}

static gboolean
use_map (OrbatDraft *draft, GError **error)
{
  guint length = orbat_json_get_length (draft->action, "regions");
  g_autoptr (GPtrArray) alliances = orbat_json_dup_texts (draft->action, "alliances");
  g_autoptr (OrbatMap) map = orbat_map_new ();
  GPtrArray *old = draft->before->map->regions;

  if (length > ORBAT_MAX_REGIONS)
    return orbat_refuse (error, "regions", ORBAT_ERROR_REFUSED,
                         _ ("A map can have at most %d regions."), ORBAT_MAX_REGIONS);

  read_text (&map->name, draft->action, "name");
  read_text (&map->picture, draft->action, "picture");
  for (guint i = 0; i < alliances->len; i++)
    orbat_map_add_alliance (map, g_strstrip (alliances->pdata[i]));
  ORBAT_TELL (draft, NULL, NULL, MAP_ADOPTED, .text = map->name, .total = (int) length);
  if (!orbat_check_picture (map->picture, error) || !read_regions (draft, map, error))
    return FALSE;
  if (map->alliances->len > ORBAT_MAX_ITEMS)
    return orbat_refuse (error, "alliances", ORBAT_ERROR_INVALID,
                         _ ("“%s” must list from %d to %d items."), "alliances", 0,
                         ORBAT_MAX_ITEMS);

  for (guint i = 0; i < old->len && !orbat_json_get_flag (draft->action, "afresh"); i++) {
    const OrbatRegion *region = old->pdata[i];

    if (!orbat_holder_is_nobody (region->owner) && !orbat_map_find_region (map, region->name))
      orbat_draft_tell_holder (draft, ORBAT_EFFECT_REGION_REMOVED, region->owner, region->name,
                               NULL);
  }

  /* So that the entry means the same whichever forces there are when it is replayed. */
  if (map->alliances->len && !draft->context->replay)
    orbat_json_set_texts (draft->action, "alliances", map->alliances);
  orbat_draft_put_map (draft, g_steal_pointer (&map));
  follow_names (draft, NULL, NULL);
  return TRUE;
}

static gboolean
remove_map (OrbatDraft *draft, GError **error)
{
  if (!orbat_campaign_has_map (draft->campaign))
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("The campaign has no map."));

  ORBAT_TELL (draft, NULL, NULL, MAP_REMOVED);
  orbat_draft_put_map (draft, orbat_map_new ());
  follow_names (draft, NULL, NULL);
  return TRUE;
}

static gboolean
rename_region (OrbatDraft *draft, GError **error)
{
  g_autofree char *name = orbat_json_dup_name (draft->action, "name");
  const OrbatRegion *old = orbat_draft_read_region (draft, error);

  if (!old || !check_name (draft->campaign->map, old, name, error))
    return FALSE;

  ORBAT_TELL (draft, NULL, NULL, REGION_RENAMED, .text = name, .other = old->name);
  orbat_set_text (&orbat_draft_edit_region (draft, old)->name, name);
  follow_names (draft, old->name, name);
  return TRUE;
}

static gboolean
hold (OrbatDraft *draft, GError **error)
{
  g_autofree char *alliance = orbat_json_dup_name (draft->action, "alliance");
  g_autofree char *reason = orbat_json_dup_name (draft->action, "reason");
  g_autoptr (OrbatMap) no_sides = orbat_map_new ();
  const OrbatRegion *region = orbat_draft_read_region (draft, error);
  OrbatHolder holder = { 0, alliance };

  if (!region)
    return FALSE;
  if (*alliance && orbat_json_has (draft->action, "owner"))
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("A region goes to either an “owner” or an “alliance”."));
  if (!*alliance && !read_owner (draft, draft->action, no_sides, &holder, error))
    return FALSE;

  orbat_draft_tell_holder (draft, ORBAT_EFFECT_REGION_GIVEN, holder, region->name, reason);
  if (!orbat_holder_equal (holder, region->owner))
    orbat_region_capture (orbat_draft_edit_region (draft, region), holder, draft->campaign->week,
                          0);

  /* So that the entry still names an alliance when it is replayed without that alliance's forces.
   */
  if (*holder.alliance && !*alliance && !draft->context->replay) {
    json_object_set_string_member (draft->action, "alliance", holder.alliance);
    json_object_remove_member (draft->action, "owner");
  }
  return TRUE;
}

static gboolean
attack (OrbatDraft *draft, GError **error)
{
  OrbatForce *force = orbat_draft_check_running (draft, error)
                        ? orbat_draft_read_force (draft, draft->action, error)
                        : NULL;
  const OrbatRegion *region = NULL;

  if (!force)
    return FALSE;
  if (force->retired)
    return orbat_refuse (
      error, "force", ORBAT_ERROR_REFUSED,
      _ ("%s has retired from the campaign. It must return before it can fight."), force->name);
  if (*orbat_json_get_text (draft->action, "region", "")) {
    region = orbat_draft_read_region (draft, error);
    if (!region)
      return FALSE;
  }

  orbat_set_text (&force->attack, region ? region->name : "");
  ORBAT_TELL (draft, force, NULL, ATTACK_DECLARED, .text = force->attack);
  if (region)
    orbat_draft_warn_of_reach (draft, force, region);
  return TRUE;
}

static const OrbatKey region_keys[] = {
  ORBAT_NAME_KEY ("name", TRUE),
  { "neighbours", ORBAT_KEY_TEXTS },
  ORBAT_POINTS_KEY ("value"),
  { "owner", ORBAT_KEY_ANY },
  ORBAT_POINTS_KEY ("supply"),
  ORBAT_POINTS_KEY ("rp"),
  { "bonus", ORBAT_KEY_TEXT, FALSE, 0, ORBAT_MAX_BONUS },
  ORBAT_NAME_KEY ("scenario", FALSE),
  { "add_ons", ORBAT_KEY_TEXTS },
  ORBAT_NAME_KEY ("terrain", FALSE),
  { "x", ORBAT_KEY_ANY },
  { "y", ORBAT_KEY_ANY },
  { NULL },
};

const OrbatActionType orbat_map_actions[] = {
  { "use-map", use_map,
    ORBAT_KEYS (ORBAT_DO_KEY, { "regions", ORBAT_KEY_OBJECTS, TRUE, 1, .keys = region_keys },
                ORBAT_NAME_KEY ("name", FALSE), ORBAT_NAME_KEY ("picture", FALSE),
                { "alliances", ORBAT_KEY_TEXTS }, { "afresh", ORBAT_KEY_FLAG }) },
  { "remove-map", remove_map, ORBAT_KEYS (ORBAT_DO_KEY) },
  { "rename-region", rename_region,
    ORBAT_KEYS (ORBAT_DO_KEY, ORBAT_NAME_KEY ("region", TRUE), ORBAT_NAME_KEY ("name", TRUE)) },
  { "hold", hold,
    ORBAT_KEYS (ORBAT_DO_KEY, ORBAT_NAME_KEY ("region", TRUE), { "owner", ORBAT_KEY_ANY },
                ORBAT_NAME_KEY ("alliance", FALSE),
                { "reason", ORBAT_KEY_TEXT, FALSE, 0, ORBAT_MAX_NOTE }) },
  { "attack", attack, ORBAT_KEYS (ORBAT_FORCE_KEYS, ORBAT_NAME_KEY ("region", FALSE)) },
  { NULL },
};
