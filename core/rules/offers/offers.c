/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/offers/offers.h"

#include "core/rules/actions/equipment.h"
#include "core/rules/model/queries.h"

#define PLENTY (ORBAT_MAX_COST / 2)

typedef struct {
  const OrbatCampaign *campaign;
  OrbatCampaign *rich; /* The same, but the force lacks for no XP, RP or supply. */
  int force;
  GPtrArray *offers;
} Shop;

static void
free_offer (gpointer data)
{
  OrbatOffer *offer = data;

  g_clear_pointer (&offer->unit, orbat_unit_unref);
  g_clear_pointer (&offer->after, orbat_unit_unref);
  g_free (offer->name);
  json_object_unref (offer->action);
  g_clear_error (&offer->refusal);
  g_free (offer);
}

OrbatCampaign *
orbat_offers_enrich (const OrbatCampaign *campaign, const OrbatForce *force)
{
  OrbatCampaign *rich = orbat_campaign_copy (campaign);
  OrbatForce *copy = orbat_force_copy (force);

  copy->rp = PLENTY;
  copy->supply_limit = PLENTY;
  for (guint i = 0; i < copy->units->len; i++) {
    OrbatUnit *unit = orbat_unit_copy (copy->units->pdata[i]);

    unit->xp = PLENTY;
    orbat_unit_unref (copy->units->pdata[i]);
    copy->units->pdata[i] = unit;
  }
  orbat_force_unref (rich->forces->pdata[force->position]);
  rich->forces->pdata[force->position] = copy;
  return rich;
}

static Shop
open_shop (const OrbatCampaign *campaign, const OrbatForce *force)
{
  return (Shop){ campaign, orbat_offers_enrich (campaign, force), force->id,
                 g_ptr_array_new_with_free_func (free_offer) };
}

static OrbatOutcome *
preview (const OrbatCampaign *campaign, JsonObject *action, GError **error)
{
  return orbat_apply (campaign, action, &(OrbatContext){ .dice = orbat_dice_none () }, error);
}

/* The price is what the action takes from a force that can afford anything. Takes over @action. */
static OrbatOffer *
add_offer (Shop *self, OrbatOfferKind kind, const OrbatUnit *unit, const char *name,
           JsonObject *action)
{
  OrbatOffer *offer = g_new0 (OrbatOffer, 1);
  g_autoptr (OrbatOutcome) priced = preview (self->rich, action, &offer->refusal);
  g_autoptr (OrbatOutcome) real = priced ? preview (self->campaign, action, &offer->refusal) : NULL;
  const OrbatForce *force =
    priced ? orbat_campaign_get_force (priced->campaign, self->force) : NULL;
  const OrbatUnit *after;

  offer->kind = kind;
  offer->unit = unit ? orbat_unit_ref (unit) : NULL;
  offer->name = g_strdup (name);
  offer->action = action;
  offer->barred = !priced;
  g_ptr_array_add (self->offers, offer);
  if (!priced)
    return offer;

  offer->rp = PLENTY - force->rp;
  offer->supply = force->supply_limit - PLENTY;
  if (kind == ORBAT_OFFER_SUPPLY)
    return offer;

  after =
    unit ? orbat_force_get_unit (force, unit->id) : force->units->pdata[force->units->len - 1];
  offer->xp = unit ? PLENTY - after->xp : 0;
  offer->points = orbat_unit_get_cost (after) - (unit ? orbat_unit_get_cost (unit) : 0);
  offer->after = orbat_unit_copy (after);
  offer->after->xp = unit ? MAX (0, unit->xp - offer->xp) : 0;
  return offer;
}

JsonObject *
orbat_offers_build_promotion (const OrbatCampaign *campaign, const OrbatUnit *unit,
                              gboolean in_rank, gboolean *estimate)
{
  int price;
  int man_price;

  orbat_campaign_propose_price (
    campaign, unit, in_rank ? ORBAT_PURCHASE_RANK : ORBAT_PURCHASE_QUALITY, &price, &man_price);
  *estimate = price != ORBAT_NO_PRICE || man_price != ORBAT_NO_PRICE;
  return orbat_build_promote (unit->force, unit->id, in_rank, price, man_price);
}

static OrbatOffer *
add_priced_promotion (Shop *self, const OrbatUnit *unit, gboolean in_rank, JsonObject *action)
{
  OrbatOffer *offer =
    add_offer (self, in_rank ? ORBAT_OFFER_RANK : ORBAT_OFFER_PROMOTION, unit, "", action);

  if (offer->after && in_rank)
    orbat_set_text (&offer->name, orbat_unit_get_rank_name (offer->after));
  if (offer->after && unit->vacancies) {
    OrbatUnit full = *offer->after;

    full.men += full.vacancies;
    offer->refilled = orbat_unit_get_cost (&full);
  }
  return offer;
}

static void
add_promotion (Shop *self, const OrbatUnit *unit, gboolean in_rank)
{
  gboolean estimate;
  JsonObject *action = orbat_offers_build_promotion (self->campaign, unit, in_rank, &estimate);

  add_priced_promotion (self, unit, in_rank, action)->estimate = estimate;
}

static void
add_skills (Shop *self, const OrbatUnit *unit)
{
  g_autoptr (GPtrArray) open = orbat_campaign_list_open_skills (self->campaign, unit);
  gboolean chosen = self->campaign->settings[ORBAT_SETTING_SKILLS] == ORBAT_SKILLS_CHOSEN &&
                    orbat_campaign_get_skill_price (self->campaign, unit) >= 0;

  for (guint i = 0; chosen && i < open->len; i++) {
    const OrbatSkill *skill = open->pdata[i];

    add_offer (self, ORBAT_OFFER_SKILL, unit, skill->name,
               orbat_build_buy_skill (unit->force, unit->id, skill->id, NULL));
  }
  if (!chosen || open->len == 0)
    add_offer (self, ORBAT_OFFER_SKILL, unit, "",
               orbat_build_buy_skill (unit->force, unit->id, NULL, NULL));
}

static void
collect_options (GPtrArray *found, GPtrArray *options)
{
  for (guint i = 0; i < options->len; i++) {
    OrbatOption *option = options->pdata[i];

    if (option->options->len)
      collect_options (found, option->options);
    else
      g_ptr_array_add (found, option);
  }
}

GPtrArray *
orbat_profile_list_options (const OrbatProfile *profile)
{
  GPtrArray *found = g_ptr_array_new ();

  collect_options (found, profile->options);
  return found;
}

OrbatEquipment *
orbat_option_to_equipment (const OrbatOption *option, int count)
{
  return orbat_equipment_new (option->name, option->id, option->points,
                              count          ? count
                              : option->each ? ORBAT_EACH
                                             : 1);
}

static OrbatEquipment *
find_line (GPtrArray *equipment, const OrbatOption *option)
{
  for (guint i = 0; i < equipment->len; i++)
    if (g_str_equal (((OrbatEquipment *) equipment->pdata[i])->option, option->id))
      return equipment->pdata[i];
  return NULL;
}

static void
add_one (GPtrArray *equipment, const OrbatOption *option)
{
  OrbatEquipment *line = find_line (equipment, option);

  if (line && line->count != ORBAT_EACH)
    line->count++;
  else
    g_ptr_array_add (equipment, orbat_option_to_equipment (option, 0));
}

static int
compare_prices (gconstpointer a, gconstpointer b)
{
  return (*(OrbatOption *const *) a)->points - (*(OrbatOption *const *) b)->points;
}

static void
complete_group (GPtrArray *equipment, const OrbatOption *group)
{
  g_autoptr (GPtrArray) choices = g_ptr_array_new ();
  int lacking = group->min;

  for (guint i = 0; i < group->options->len; i++)
    complete_group (equipment, group->options->pdata[i]);

  collect_options (choices, group->options);
  g_ptr_array_sort (choices, compare_prices);
  for (guint i = 0; i < choices->len; i++) {
    const OrbatEquipment *line = find_line (equipment, choices->pdata[i]);

    lacking -= line ? ABS (line->count) : 0;
  }
  for (guint i = 0; i < choices->len && lacking > 0; i++) {
    const OrbatOption *option = choices->pdata[i];
    const OrbatEquipment *line = find_line (equipment, option);
    int room = (option->each  ? 1
                : option->max ? option->max
                              : ORBAT_MAX_MEN) -
               (line ? ABS (line->count) : 0);

    for (; room > 0 && lacking > 0; room--, lacking--)
      add_one (equipment, option);
  }
}

void
orbat_equipment_list_complete (GPtrArray *equipment, const OrbatProfile *profile)
{
  for (guint i = 0; i < profile->options->len; i++)
    complete_group (equipment, profile->options->pdata[i]);
}

/* Where a group allows only one choice, taking @option gives up the other. */
static void
drop_rivals (GPtrArray *equipment, GPtrArray *groups, const OrbatOption *option)
{
  for (guint i = 0; i < groups->len; i++) {
    const OrbatOption *group = groups->pdata[i];

    drop_rivals (equipment, group->options, option);
    if (group->max != 1 || !g_ptr_array_find (group->options, option, NULL))
      continue;
    for (guint j = 0; j < group->options->len; j++)
      if (group->options->pdata[j] != option)
        g_ptr_array_remove (equipment, find_line (equipment, group->options->pdata[j]));
  }
}

static void
add_options (Shop *self, const OrbatUnit *unit)
{
  g_autoptr (GPtrArray) options = orbat_profile_list_options (unit->profile);

  for (guint i = 0; i < options->len; i++) {
    const OrbatOption *option = options->pdata[i];
    g_autoptr (GPtrArray) equipment = orbat_equipment_list_copy (unit->equipment);

    drop_rivals (equipment, unit->profile->options, option);
    add_one (equipment, option);
    add_offer (self, ORBAT_OFFER_OPTION, unit, option->name,
               orbat_build_rearm (unit->force, unit->id, equipment))
      ->estimate = option->estimate;
  }
}

gboolean
orbat_campaign_offers (const OrbatCampaign *campaign, OrbatOfferKind kind)
{
  switch (kind) {
  case ORBAT_OFFER_SUPPLY:
    return ORBAT_USES (campaign, REQUISITIONS);
  case ORBAT_OFFER_PROMOTION:
  case ORBAT_OFFER_RANK:
  case ORBAT_OFFER_SKILL:
    return ORBAT_USES (campaign, EXPERIENCE);
  case ORBAT_OFFER_RECRUITS:
    return ORBAT_USES (campaign, CASUALTIES) && ORBAT_USES (campaign, REQUISITIONS);
  case ORBAT_OFFER_REPAIR:
    return ORBAT_USES (campaign, CASUALTIES);
  default:
    return TRUE;
  }
}

static void
add_unit_offers (Shop *self, const OrbatUnit *unit)
{
  const OrbatProfile *profile = unit->profile;

  if (orbat_campaign_offers (self->campaign, ORBAT_OFFER_PROMOTION)) {
    add_promotion (self, unit, FALSE);
    if (profile->kind == ORBAT_KIND_OFFICER)
      add_promotion (self, unit, TRUE);
    add_skills (self, unit);
  }
  if (unit->vacancies && orbat_campaign_offers (self->campaign, ORBAT_OFFER_RECRUITS))
    add_offer (self, ORBAT_OFFER_RECRUITS, unit, "",
               orbat_build_recruit (unit->force, unit->id, NULL, NULL));
  if (profile->max_men > profile->men || unit->vacancies)
    add_offer (self, ORBAT_OFFER_MAN, unit, "", orbat_build_add_men (unit->force, unit->id, 1))
      ->room = orbat_campaign_get_room_for_men (self->campaign, unit);
  add_options (self, unit);
  for (guint i = 0;
       orbat_campaign_offers (self->campaign, ORBAT_OFFER_REPAIR) && i < unit->scars->len; i++)
    add_offer (self, ORBAT_OFFER_REPAIR, unit, unit->scars->pdata[i],
               orbat_build_repair (unit->force, unit->id, unit->scars->pdata[i]));
}

static void
add_new_unit (Shop *self, const OrbatProfile *profile)
{
  g_autoptr (GPtrArray) equipment = orbat_equipment_list_new ();
  JsonObject *action = orbat_build_add_unit (self->force, NULL, profile);

  orbat_equipment_list_complete (equipment, profile);
  if (equipment->len)
    orbat_action_set_equipment (action, equipment);
  add_offer (self, ORBAT_OFFER_UNIT, NULL, profile->type, action)->estimate = profile->estimate;
}

GPtrArray *
orbat_offers_for_supply (const OrbatCampaign *campaign, const OrbatForce *force)
{
  Shop shop = open_shop (campaign, force);

  add_offer (&shop, ORBAT_OFFER_SUPPLY, NULL, "", orbat_build_buy_supply (force->id));
  orbat_campaign_unref (shop.rich);
  return shop.offers;
}

GPtrArray *
orbat_offers_for_unit (const OrbatCampaign *campaign, const OrbatUnit *unit)
{
  Shop shop = open_shop (campaign, orbat_campaign_get_force (campaign, unit->force));

  add_unit_offers (&shop, unit);
  orbat_campaign_unref (shop.rich);
  return shop.offers;
}

GPtrArray *
orbat_offers_for_promotion (const OrbatCampaign *campaign, const OrbatUnit *unit, gboolean in_rank,
                            int price, int man_price)
{
  Shop shop = open_shop (campaign, orbat_campaign_get_force (campaign, unit->force));

  add_priced_promotion (&shop, unit, in_rank,
                        orbat_build_promote (unit->force, unit->id, in_rank, price, man_price));
  orbat_campaign_unref (shop.rich);
  return shop.offers;
}

GPtrArray *
orbat_offers_for_new_units (const OrbatCampaign *campaign, const OrbatForce *force,
                            GPtrArray *profiles)
{
  Shop shop = open_shop (campaign, force);

  for (guint i = 0; i < profiles->len; i++)
    add_new_unit (&shop, profiles->pdata[i]);
  orbat_campaign_unref (shop.rich);
  return shop.offers;
}

GPtrArray *
orbat_offers_for_force (const OrbatCampaign *campaign, const OrbatForce *force, GPtrArray *profiles)
{
  g_autoptr (GPtrArray) units = orbat_force_list_units (force, NULL);
  Shop shop = open_shop (campaign, force);

  if (orbat_campaign_offers (campaign, ORBAT_OFFER_SUPPLY))
    add_offer (&shop, ORBAT_OFFER_SUPPLY, NULL, "", orbat_build_buy_supply (force->id));
  for (guint i = 0; i < units->len; i++)
    add_unit_offers (&shop, units->pdata[i]);
  for (guint i = 0; profiles && i < profiles->len; i++)
    add_new_unit (&shop, profiles->pdata[i]);
  orbat_campaign_unref (shop.rich);
  return shop.offers;
}

gboolean
orbat_offers_check_type (const OrbatForce *force, const OrbatProfile *profile, GError **error)
{
  return orbat_check_nation (force, profile, error);
}

gboolean
orbat_offers_check_options (const OrbatUnit *unit, GPtrArray *options, GError **error)
{
  return orbat_unit_check_options (unit, options, NULL, error);
}

int
orbat_unit_count_option (const OrbatUnit *unit, const OrbatOption *option)
{
  int count = 0;

  for (guint i = 0; i < unit->equipment->len; i++) {
    const OrbatEquipment *line = unit->equipment->pdata[i];

    if (g_str_equal (line->option, option->id))
      count += line->count == ORBAT_EACH ? unit->men : line->count;
  }
  return option->each ? MIN (count, 1) : count;
}

gboolean
orbat_offer_is_in_reach (const OrbatOffer *offer)
{
  return !offer->refusal || g_error_matches (offer->refusal, ORBAT_ERROR, ORBAT_ERROR_SUPPLY);
}

const char *
orbat_offer_kind_to_id (OrbatOfferKind kind)
{
  static const char *const ids[] = { "supply", "promotion", "rank",   "skill", "recruits",
                                     "man",    "option",    "repair", "unit" };

  return ids[kind];
}
