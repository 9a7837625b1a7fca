/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/output/site/orders-form.h"
#include "core/rules/model/queries.h"
#include "core/words/words-offers.h"
#include "core/words/words.h"

/* Purchases on one unit change each other's prices, so every run of them that the form allows is
 * really made, by a force that can afford anything: promotions, then ranks, then men, then Fresh
 * Recruits. */

typedef enum {
  STEP_QUALITY,
  STEP_RANK,
  STEP_MAN,
  N_STEPS
} Step;

typedef struct {
  int counts[N_STEPS];
  int xp; /* What the unit has left. */
} Run;

/* The campaign after @action, which it takes over; or NULL, with the reason put in @item. */
static OrbatCampaign *
try_action (const OrbatCampaign *campaign, JsonObject *action, JsonObject *item)
{
  g_autoptr (JsonObject) owned = action;
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatOutcome) outcome =
    orbat_apply (campaign, action, &(OrbatContext){ .dice = orbat_dice_none () }, &error);

  if (outcome == NULL && item != NULL)
    json_object_set_string_member (item, "why", error->message);
  return outcome != NULL ? orbat_campaign_ref (outcome->campaign) : NULL;
}

/* The same unit in another state of the campaign. */
static const OrbatUnit *
find_again (const OrbatCampaign *campaign, const OrbatUnit *unit)
{
  return orbat_force_get_unit (orbat_campaign_get_force (campaign, unit->force), unit->id);
}

static void
set_costs (JsonObject *item, const OrbatUnit *unit)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();
  const OrbatEquipment *gap = orbat_unit_find_price_difference (unit);
  OrbatUnit bare = *unit;

  if (gap)
    g_ptr_array_add (kept, (gpointer) gap);
  bare.equipment = kept;
  json_object_set_int_member (item, "men", unit->men);
  json_object_set_int_member (item, "cost", orbat_unit_get_cost (unit));
  json_object_set_int_member (item, "bare", orbat_unit_get_cost (&bare));
}

static JsonObject *
ensure_state (JsonObject *states, Run run)
{
  g_autofree char *key = g_strdup_printf ("%d,%d,%d", run.counts[STEP_QUALITY],
                                          run.counts[STEP_RANK], run.counts[STEP_MAN]);

  return orbat_json_ensure_object (states, key);
}

static void
set_promotion (JsonObject *state, const OrbatUnit *after, Step step, gboolean estimate)
{
  OrbatOffer offer = { step == STEP_RANK ? ORBAT_OFFER_RANK : ORBAT_OFFER_PROMOTION,
                       .after = (OrbatUnit *) after,
                       .name = step == STEP_RANK ? (char *) orbat_unit_get_rank_name (after) : "" };
  g_autofree char *title = orbat_offer_describe (&offer);

  json_object_set_string_member (state, "title", title);
  if (estimate)
    json_object_set_boolean_member (state, "estimate", TRUE);
}

/* Adds the state that @run has led to, and each that can follow it by steps from @first on. */
static void
add_states (JsonObject *states, const OrbatCampaign *rich, const OrbatUnit *unit, Run run,
            Step first)
{
  JsonObject *state = ensure_state (states, run);
  g_autoptr (OrbatCampaign) refilled =
    unit->vacancies
      ? try_action (rich, orbat_build_recruit (unit->force, unit->id, NULL, NULL), NULL)
      : NULL;

  set_costs (state, unit);
  json_object_set_int_member (state, "xp", run.xp);
  if (refilled != NULL)
    set_costs (orbat_json_ensure_object (state, "full"), find_again (refilled, unit));

  for (Step step = first; step < N_STEPS && run.xp >= 0; step++) {
    g_autoptr (OrbatCampaign) next = NULL;
    gboolean estimate = FALSE;
    const OrbatUnit *after;
    Run longer = run;

    if (step != STEP_MAN && !ORBAT_USES (rich, EXPERIENCE))
      continue;
    if (step == STEP_RANK && unit->profile->kind != ORBAT_KIND_OFFICER)
      continue;
    if (step == STEP_MAN && unit->profile->max_men == unit->profile->men && !unit->vacancies)
      continue;

    longer.counts[step]++;
    next = try_action (rich,
                       step == STEP_MAN
                         ? orbat_build_add_men (unit->force, unit->id, 1)
                         : orbat_offers_build_promotion (rich, unit, step == STEP_RANK, &estimate),
                       ensure_state (states, longer));
    if (next == NULL)
      continue;

    after = find_again (next, unit);
    longer.xp -= unit->xp - after->xp;
    if (step != STEP_MAN)
      set_promotion (ensure_state (states, longer), after, step, estimate);
    add_states (states, next, after, longer, step);
  }
}

/* The price of each skill in turn, until the rules allow no more or the unit's @xp is spent. */
static void
add_skill_prices (JsonObject *skills, const OrbatCampaign *rich, const OrbatUnit *unit, int xp)
{
  g_autoptr (GPtrArray) open = orbat_campaign_list_open_skills (rich, unit);
  gboolean named = rich->settings[ORBAT_SETTING_SKILLS] == ORBAT_SKILLS_CHOSEN && open->len > 0;
  const char *id = named ? ((const OrbatSkill *) open->pdata[0])->id : NULL;
  g_autoptr (OrbatCampaign) next =
    try_action (rich, orbat_build_buy_skill (unit->force, unit->id, id, NULL), skills);
  JsonArray *prices = orbat_json_ensure_array (skills, "prices");
  int price;

  if (next == NULL)
    return;
  price = unit->xp - find_again (next, unit)->xp;
  json_array_add_int_element (prices, price);
  if (price <= xp)
    add_skill_prices (skills, next, find_again (next, unit), xp - price);
}

static void
add_skills (JsonObject *skills, const OrbatCampaign *rich, const OrbatUnit *unit)
{
  g_autoptr (GPtrArray) open = orbat_campaign_list_open_skills (rich, unit);
  JsonArray *names = orbat_json_ensure_array (skills, "names");

  for (guint i = 0; rich->settings[ORBAT_SETTING_SKILLS] == ORBAT_SKILLS_CHOSEN && i < open->len;
       i++)
    json_array_add_string_element (names,
                                   orbat_translate (((const OrbatSkill *) open->pdata[i])->name));
  add_skill_prices (skills, rich, find_again (rich, unit), unit->xp);
}

static void
set_type (JsonObject *item, OrbatSite *site, const OrbatProfile *profile)
{
  const OrbatTypeFigures *figures = orbat_site_get_type_figures (site, profile);

  json_object_set_string_member (item, "type", figures->id);
}

static void
add_unit (JsonObject *item, const OrbatCampaign *rich, const OrbatUnit *kept)
{
  g_autoptr (OrbatUnit) unit = orbat_campaign_dup_shown_unit (rich, kept);
  g_autoptr (GPtrArray) options = orbat_profile_list_options (unit->profile);
  g_autofree char *description = orbat_unit_describe (unit);
  g_autofree char *men = orbat_unit_describe_men (unit);
  g_autofree char *about = g_strjoin ("\n", description, men, NULL);
  JsonArray *held = orbat_json_ensure_array (item, "held");

  json_object_set_int_member (item, "id", unit->id);
  json_object_set_string_member (item, "name", unit->name);
  json_object_set_string_member (item, "about", about);
  json_object_set_boolean_member (item, "waiting", unit->waiting);
  orbat_json_set_texts (item, "scars", unit->scars);
  for (guint i = 0; i < options->len; i++)
    json_array_add_int_element (held, orbat_unit_count_option (unit, options->pdata[i]));
  if (ORBAT_USES (rich, EXPERIENCE))
    add_skills (orbat_json_ensure_object (item, "skills"), rich, unit);
  add_states (orbat_json_ensure_object (item, "states"), rich, find_again (rich, unit),
              (Run){ .xp = unit->xp }, STEP_QUALITY);
}

static void
add_means (JsonObject *figures, const OrbatCampaign *campaign, const OrbatForce *force)
{
  g_autoptr (GPtrArray) offers = orbat_offers_for_supply (campaign, force);
  const OrbatOffer *offer = offers->pdata[0];
  JsonObject *supply = orbat_json_ensure_object (figures, "supply");

  json_object_set_int_member (figures, "rp", force->rp);
  json_object_set_boolean_member (figures, "usesRp", ORBAT_USES (campaign, REQUISITIONS));
  json_object_set_int_member (figures, "requisition",
                              ORBAT_USES (campaign, REQUISITIONS) ? campaign->rules->requisition_rp
                                                                  : 0);
  json_object_set_boolean_member (figures, "promotesFreely",
                                  campaign->settings[ORBAT_SETTING_PROMOTION_OVER_SUPPLY] ==
                                    ORBAT_OVER_SUPPLY_ALLOWED);
  json_object_set_int_member (supply, "free",
                              force->supply_limit - orbat_force_get_supply_used (force));
  json_object_set_int_member (supply, "step", offer->supply);
  if (offer->barred && ORBAT_USES (campaign, REQUISITIONS))
    json_object_set_string_member (supply, "why", offer->refusal->message);
}

JsonObject *
orbat_site_make_force_figures (OrbatSite *self, const OrbatForce *force, GPtrArray *profiles)
{
  g_autoptr (OrbatCampaign) rich = orbat_offers_enrich (self->campaign, force);
  g_autoptr (GPtrArray) units = orbat_force_list_units (force, NULL);
  JsonObject *figures = json_object_new ();

  json_object_set_string_member (figures, "name", force->name);
  json_object_set_int_member (figures, "receipts", force->receipts->len);
  add_means (figures, self->campaign, force);

  orbat_json_ensure_array (figures, "units");
  for (guint i = 0; i < units->len; i++) {
    const OrbatUnit *unit = units->pdata[i];
    JsonObject *item = orbat_json_append_object (figures, "units");

    set_type (item, self, unit->profile);
    add_unit (item, rich, unit);
    json_object_set_boolean_member (item, "canSpend",
                                    orbat_campaign_get_purchases (self->campaign, unit) != 0);
  }

  orbat_json_ensure_array (figures, "list");
  for (guint i = 0; i < profiles->len; i++) {
    JsonObject *item = orbat_json_append_object (figures, "list");
    g_autoptr (GError) error = NULL;

    set_type (item, self, profiles->pdata[i]);
    if (!orbat_offers_check_type (force, profiles->pdata[i], &error))
      json_object_set_string_member (item, "why", error->message);
  }
  return figures;
}
