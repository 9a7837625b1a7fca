/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/error.h"
#include "core/rules/model/nations.h"
#include "core/rules/model/queries.h"

#include <glib/gi18n-lib.h>

gboolean
orbat_campaign_require (const OrbatCampaign *self, OrbatSetting setting, GError **error)
{
  return orbat_settings_use (self->settings, setting) ||
         orbat_fail (error, ORBAT_ERROR_REFUSED,
                     _ ("That is no part of this campaign, whose setting “%s” is off."),
                     orbat_setting_get_info (setting)->id);
}

OrbatUnit *
orbat_campaign_dup_shown_unit (const OrbatCampaign *self, const OrbatUnit *unit)
{
  OrbatUnit *shown = orbat_unit_copy (unit);

  if (!ORBAT_USES (self, EXPERIENCE)) {
    shown->xp = shown->xp_earned = 0;
    g_ptr_array_set_size (shown->skills, 0);
  }
  if (!ORBAT_USES (self, CASUALTIES)) {
    shown->vacancies = 0;
    g_ptr_array_set_size (shown->scars, 0);
  }
  return shown;
}

gboolean
orbat_campaign_shows_effect (const OrbatCampaign *self, const OrbatEffect *effect)
{
  switch (effect->code) {
  case ORBAT_EFFECT_TERRITORY_ROLLED:
  case ORBAT_EFFECT_TERRITORY_GAINED:
  case ORBAT_EFFECT_DRAW_UNREWARDED:
  case ORBAT_EFFECT_UNSCORED:
    return orbat_campaign_uses_territory (self);
  case ORBAT_EFFECT_MISSION_ROLLED:
  case ORBAT_EFFECT_RESULT_MOVED:
  case ORBAT_EFFECT_MISSIONS_CANCEL:
    return ORBAT_USES (self, MISSIONS);
  case ORBAT_EFFECT_RP_CHANGED:
  case ORBAT_EFFECT_RP_LOST:
    return ORBAT_USES (self, REQUISITIONS);
  case ORBAT_EFFECT_XP_EARNED:
  case ORBAT_EFFECT_PROMOTED:
  case ORBAT_EFFECT_RANK_RAISED:
  case ORBAT_EFFECT_SKILL_LEARNED:
    return ORBAT_USES (self, EXPERIENCE);
  case ORBAT_EFFECT_FIGURE_ADJUSTED:
  case ORBAT_EFFECT_DETAIL_ADJUSTED:
    if (g_str_equal (effect->text, "xp") || g_str_equal (effect->text, "skills"))
      return ORBAT_USES (self, EXPERIENCE);
    return !g_str_equal (effect->text, "vacancies") || ORBAT_USES (self, CASUALTIES);
  case ORBAT_EFFECT_SCARRED:
  case ORBAT_EFFECT_REPAIRED:
  case ORBAT_EFFECT_RECRUITED:
  case ORBAT_EFFECT_DILUTION:
    return ORBAT_USES (self, CASUALTIES);
  default:
    /* The survival rolls and all that follows from them. */
    return effect->code < ORBAT_EFFECT_LEADER_LIVED || effect->code > ORBAT_EFFECT_CREW_SHORT ||
           ORBAT_USES (self, CASUALTIES);
  }
}

const OrbatMission *
orbat_campaign_get_mission (const OrbatCampaign *self, const OrbatParty *party)
{
  return ORBAT_USES (self, MISSIONS) ? orbat_rule_set_get_mission (self->rules, party->mission)
                                     : NULL;
}

gboolean
orbat_campaign_needs_rosters (const OrbatCampaign *self)
{
  return ORBAT_USES (self, CASUALTIES) || ORBAT_USES (self, EXPERIENCE) ||
         ORBAT_USES (self, REQUISITIONS);
}

gboolean
orbat_campaign_reserves_vacancies (const OrbatCampaign *self)
{
  return ORBAT_USES (self, CASUALTIES) && ORBAT_USES (self, REQUISITIONS) &&
         self->settings[ORBAT_SETTING_REPLACE_DEAD] == ORBAT_REPLACE_BY_RECRUITS;
}

gboolean
orbat_campaign_may_edit_unit (const OrbatCampaign *self, const OrbatUnit *unit)
{
  return !orbat_unit_has_fought (unit) || !ORBAT_USES (self, REQUISITIONS);
}

OrbatQuality
orbat_campaign_get_start_quality (const OrbatCampaign *self, const OrbatProfile *profile, int rank)
{
  int floor = self->settings[ORBAT_SETTING_START_QUALITY] == ORBAT_START_REGULAR
                ? ORBAT_REGULAR
                : ORBAT_INEXPERIENCED;

  for (int quality = floor; quality < ORBAT_N_QUALITIES; quality++)
    if (orbat_profile_get_price (profile, rank, quality) != ORBAT_NO_PRICE)
      return quality;
  return ORBAT_INEXPERIENCED;
}

gboolean
orbat_campaign_may_start_at (const OrbatCampaign *self, const OrbatProfile *profile, int rank,
                             OrbatQuality quality)
{
  if (self->settings[ORBAT_SETTING_START_QUALITY] == ORBAT_START_ANY ||
      !ORBAT_USES (self, EXPERIENCE))
    return orbat_profile_get_price (profile, rank, quality) != ORBAT_NO_PRICE;
  return quality == orbat_campaign_get_start_quality (self, profile, rank);
}

int
orbat_campaign_get_room_for_men (const OrbatCampaign *self, const OrbatUnit *unit)
{
  int reserved = orbat_campaign_reserves_vacancies (self) ? unit->vacancies : 0;

  return MAX (0, unit->profile->max_men - unit->men - reserved);
}

int
orbat_campaign_count_supply_steps (const OrbatCampaign *self, int shortfall)
{
  int step = ORBAT_USES (self, REQUISITIONS) ? self->settings[ORBAT_SETTING_SUPPLY_STEP] : 0;

  return step > 0 && shortfall > 0 ? (shortfall - 1) / step + 1 : 0;
}

int
orbat_campaign_price_supply (const OrbatCampaign *self, int shortfall)
{
  return MIN (orbat_campaign_count_supply_steps (self, shortfall), ORBAT_MAX_POINTS) *
         self->rules->requisition_rp;
}

int
orbat_campaign_get_skill_price (const OrbatCampaign *self, const OrbatUnit *unit)
{
  GArray *prices = self->rules->skill_xp;

  return unit->skills->len < prices->len ? g_array_index (prices, int, unit->skills->len) : -1;
}

static gboolean
is_barred (const OrbatForce *force, const OrbatSkill *skill, gboolean by_known_nation)
{
  for (guint i = 0; force && i < skill->not_nations->len; i++) {
    const char *barred = skill->not_nations->pdata[i];

    if (orbat_same_name (barred, force->nation) ||
        (by_known_nation && *force->known_nation &&
         g_str_equal (orbat_nation_resolve (barred), force->known_nation)))
      return TRUE;
  }
  return FALSE;
}

static gboolean
may_take_skill (const OrbatUnit *unit, const OrbatSkill *skill)
{
  const OrbatProfile *profile = unit->profile;

  return !orbat_unit_has_skill (unit, skill->id) &&
         !orbat_profile_has_rule (profile, skill->name) &&
         !orbat_profile_has_rule (profile, skill->id) &&
         (!*skill->needs_trait || orbat_profile_has_trait (profile, skill->needs_trait)) &&
         profile->damage >= skill->min_damage &&
         (!skill->kinds || skill->kinds & (1U << profile->kind));
}

GPtrArray *
orbat_campaign_list_skills_for (const OrbatCampaign *self, const OrbatUnit *unit,
                                gboolean by_known_nation)
{
  const OrbatSkillTable *table = orbat_rule_set_get_table (self->rules, unit->profile->kind);
  const OrbatForce *force = orbat_campaign_get_force (self, unit->force);
  GPtrArray *skills = g_ptr_array_new ();

  for (guint i = 0; table && i < G_N_ELEMENTS (table->skills); i++) {
    const OrbatSkill *skill = orbat_rule_set_find_skill (self->rules, table->skills[i]);

    if (skill && may_take_skill (unit, skill) && !is_barred (force, skill, by_known_nation) &&
        !g_ptr_array_find (skills, skill, NULL))
      g_ptr_array_add (skills, (gpointer) skill);
  }
  return skills;
}

GPtrArray *
orbat_campaign_list_open_skills (const OrbatCampaign *self, const OrbatUnit *unit)
{
  return orbat_campaign_list_skills_for (self, unit, TRUE);
}

static OrbatPurchases
get_purchases (const OrbatCampaign *self, const OrbatUnit *unit, int xp)
{
  int skill_price = orbat_campaign_get_skill_price (self, unit);
  OrbatPurchases purchases = 0;

  if (unit->fate != ORBAT_FATE_SERVING || !ORBAT_USES (self, EXPERIENCE))
    return purchases;

  if (unit->quality < ORBAT_VETERAN && xp >= self->rules->quality_xp)
    purchases |= ORBAT_PURCHASE_QUALITY;
  if ((guint) unit->rank + 1 < unit->profile->ranks->len && xp >= self->rules->rank_xp)
    purchases |= ORBAT_PURCHASE_RANK;
  if (skill_price >= 0 && xp >= skill_price) {
    g_autoptr (GPtrArray) skills = orbat_campaign_list_open_skills (self, unit);

    if (skills->len)
      purchases |= ORBAT_PURCHASE_SKILL;
  }
  return purchases;
}

OrbatPurchases
orbat_campaign_get_open_purchases (const OrbatCampaign *self, const OrbatUnit *unit)
{
  return get_purchases (self, unit, G_MAXINT);
}

OrbatPurchases
orbat_campaign_get_purchases (const OrbatCampaign *self, const OrbatUnit *unit)
{
  return get_purchases (self, unit, unit->xp);
}

/* The price at @wanted, stepped from the nearest quality that @rank prices. */
static int
step_price (const OrbatRuleSet *rules, const OrbatProfile *profile, int rank, int wanted)
{
  gboolean heavy = profile->kind == ORBAT_KIND_ARTILLERY || orbat_kind_is_vehicle (profile->kind);
  int percent = heavy ? rules->step_percent_heavy : rules->step_percent_on_foot;
  int known = ORBAT_REGULAR;
  int price = orbat_profile_get_price (profile, rank, known);
  gint64 step;

  for (int quality = 0; price == ORBAT_NO_PRICE && quality < ORBAT_N_QUALITIES; quality++) {
    known = quality;
    price = orbat_profile_get_price (profile, rank, known);
  }

  if (profile->kind == ORBAT_KIND_SQUAD) {
    step = (gint64) rules->step_per_man * profile->men;
  } else {
    /* The percentage is of the regular price, which may itself have to be worked out. */
    gint64 share = MAX (1, 100 + (known - ORBAT_REGULAR) * percent);

    step = ((gint64) price * percent + share / 2) / share;
  }
  return (int) CLAMP (price + (wanted - known) * step, 0, ORBAT_MAX_POINTS);
}

void
orbat_campaign_propose_price (const OrbatCampaign *self, const OrbatUnit *unit,
                              OrbatPurchases purchase, int *price, int *man_price)
{
  const OrbatProfile *profile = unit->profile;
  int rank = unit->rank + (purchase == ORBAT_PURCHASE_RANK);
  int quality = (int) unit->quality + (purchase == ORBAT_PURCHASE_QUALITY);

  *price = ORBAT_NO_PRICE;
  *man_price = ORBAT_NO_PRICE;
  if (quality >= ORBAT_N_QUALITIES || (guint) rank >= profile->ranks->len)
    return;

  if (orbat_profile_get_price (profile, rank, quality) == ORBAT_NO_PRICE)
    *price = step_price (self->rules, profile, rank, quality);
  if (purchase == ORBAT_PURCHASE_QUALITY && orbat_profile_prices_men (profile) &&
      profile->man_price[quality] == ORBAT_NO_PRICE)
    *man_price = MIN (MAX (0, profile->man_price[unit->quality]) + self->rules->step_per_man,
                      ORBAT_MAX_POINTS);
}

int
orbat_campaign_get_muster_points (const OrbatCampaign *self, const OrbatBattle *battle,
                                  const OrbatParty *party)
{
  const OrbatForce *force = orbat_campaign_get_force (self, party->force);
  int points = 0;

  for (guint i = 0; i < party->muster->len; i++) {
    const OrbatMuster *muster = party->muster->pdata[i];
    const OrbatUnit *unit = battle && battle->state == ORBAT_BATTLE_FOUGHT
                              ? NULL
                              : orbat_force_get_unit (force, muster->unit);

    points += unit ? orbat_unit_get_cost (unit) : muster->cost;
  }
  return MIN (points, ORBAT_MAX_COST);
}

int
orbat_party_count_order_dice (const OrbatParty *self)
{
  return (int) self->muster->len;
}

const OrbatBattle *
orbat_campaign_get_next_game (const OrbatCampaign *self, int force)
{
  const OrbatBattle *overdue = NULL;

  for (guint i = self->closed_battles; i < self->battles->len; i++) {
    const OrbatBattle *battle = self->battles->pdata[i];

    if (battle->state != ORBAT_BATTLE_PLANNED || !orbat_battle_find_party (battle, force))
      continue;
    if (battle->week == self->week)
      return battle;
    if (!overdue)
      overdue = battle;
  }
  return overdue;
}

const OrbatParty *
orbat_campaign_get_next_party (const OrbatCampaign *self, const OrbatForce *force)
{
  const OrbatBattle *game = orbat_campaign_get_next_game (self, force->id);

  return game ? orbat_battle_find_party (game, force->id) : force->kept;
}

int
orbat_campaign_get_survival_need (const OrbatCampaign *self, const OrbatUnit *unit)
{
  const OrbatRuleSet *rules = self->rules;
  int need = orbat_kind_is_vehicle (unit->profile->kind) ? rules->vehicle_survival
                                                         : rules->survival[unit->quality];

  for (guint i = 0; ORBAT_USES (self, EXPERIENCE) && i < unit->skills->len; i++) {
    const OrbatSkill *skill = orbat_rule_set_find_skill (rules, unit->skills->pdata[i]);

    need -= skill ? skill->survival_bonus : 0;
  }
  return MAX (1, need - self->settings[ORBAT_SETTING_SURVIVAL_BONUS]);
}

static void
attend (OrbatAttention *notice, gboolean needed, OrbatAttentionKind kind, const OrbatUnit *unit)
{
  if (!needed)
    return;
  notice->kind = MIN (notice->kind, kind);
  notice->counts[kind]++;
  notice->examples[kind] = unit;
}

static void
attend_to_force (const OrbatCampaign *self, const OrbatForce *force, GArray *list)
{
  OrbatAttention notice = { ORBAT_N_ATTENTION_KINDS, force };
  const OrbatParty *party = orbat_campaign_get_next_party (self, force);
  gboolean led = FALSE;
  int n_units = 0;

  for (guint i = 0; i < force->units->len; i++)
    led |= ((const OrbatUnit *) force->units->pdata[i])->profile->kind == ORBAT_KIND_OFFICER;

  attend (&notice, !led && orbat_campaign_needs_rosters (self),
          force->units->len ? ORBAT_ATTENTION_NO_OFFICER : ORBAT_ATTENTION_NO_UNITS, NULL);
  attend (&notice, orbat_force_get_supply_used (force) > force->supply_limit,
          ORBAT_ATTENTION_OVER_SUPPLY, NULL);
  /* A force starts at the cap, with nothing yet to spend it on. */
  attend (&notice,
          ORBAT_USES (self, REQUISITIONS) && force->battles > 0 && force->rp > 0 &&
            force->rp >= self->settings[ORBAT_SETTING_MAX_RP],
          ORBAT_ATTENTION_RP_AT_CAP, NULL);

  for (guint i = 0; i < force->units->len; i++) {
    const OrbatUnit *unit = force->units->pdata[i];
    gboolean can_buy = orbat_campaign_get_purchases (self, unit) != 0;

    attend (&notice, can_buy, ORBAT_ATTENTION_XP_TO_SPEND, unit);
    attend (&notice,
            party->muster->len && unit->joined >= force->first_newcomer &&
              !orbat_party_find_unit (party, unit->id),
            ORBAT_ATTENTION_NOT_MUSTERED, unit);
    attend (&notice, unit->waiting, ORBAT_ATTENTION_WAITING, unit);
    attend (&notice, orbat_unit_is_short (unit), ORBAT_ATTENTION_SHORT, unit);
    if (can_buy || unit->waiting || orbat_unit_is_short (unit))
      notice.unit = ++n_units == 1 ? unit : NULL;
  }
  if (notice.kind != ORBAT_N_ATTENTION_KINDS)
    g_array_append_val (list, notice);
}

GArray *
orbat_campaign_list_attention (const OrbatCampaign *self)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (OrbatAttention));

  for (guint i = 0; !self->ended && i < self->forces->len; i++) {
    const OrbatForce *force = self->forces->pdata[i];

    if (!force->retired)
      attend_to_force (self, force, list);
  }
  return list;
}

char *
orbat_force_number_unit (const OrbatForce *self, const char *type)
{
  g_autofree char *stem =
    g_utf8_substring (type, 0, MIN (g_utf8_strlen (type, -1), ORBAT_MAX_NAME - 10));
  /* A very long roll of honour is not searched for gaps: numbers go on from its end. */
  gboolean searched = self->fallen->len <= ORBAT_MAX_ITEMS;

  for (guint number = searched ? 1 : self->units->len + self->fallen->len + 1;; number++) {
    g_autofree char *name = g_strdup_printf ("%s %u", stem, number);
    gboolean used = orbat_force_find_unit (self, name) != NULL;

    for (guint i = 0; searched && !used && i < self->fallen->len; i++)
      used = g_str_equal (((const OrbatUnit *) self->fallen->pdata[i])->name, name);
    if (!used)
      return g_steal_pointer (&name);
  }
}
