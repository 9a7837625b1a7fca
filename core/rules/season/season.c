/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/season/season.h"

#include "core/rules/model/queries.h"

#define POINTS_STEP 250
#define TOP_POINTS 1250
#define POINTS_PER_ORDER_DIE 50
#define TANK_HUNTING_DEED "armour-kills"

JsonObject *
orbat_schedule_to_action (OrbatSchedule schedule, int weeks_per_level)
{
  JsonObject *action = orbat_action_new ("set-schedule", 0, 0);
  int first = schedule == ORBAT_SCHEDULE_FROM_500 ? 2 * POINTS_STEP : POINTS_STEP;

  orbat_json_ensure_array (action, "weeks");
  for (int points = first; schedule != ORBAT_SCHEDULE_OPEN && points <= TOP_POINTS;
       points += POINTS_STEP) {
    for (int i = 0; i < weeks_per_level; i++) {
      JsonObject *week = orbat_json_append_object (action, "weeks");

      json_object_set_int_member (week, "points", points);
      if (schedule == ORBAT_SCHEDULE_FROM_500)
        json_object_set_int_member (week, "order_dice", points / POINTS_PER_ORDER_DIE);
    }
  }
  return action;
}

static const struct {
  OrbatSetting setting;
  int value;
} gentle[] = {
  { ORBAT_SETTING_START_QUALITY, ORBAT_START_REGULAR },
  { ORBAT_SETTING_SUPPLY_PER_BATTLE, 50 },
};

static void
append_preset (GPtrArray *actions, const OrbatRuleSet *rules)
{
  for (guint i = 0; i < G_N_ELEMENTS (gentle); i++) {
    OrbatSetting setting = gentle[i].setting;

    g_ptr_array_add (actions,
                     orbat_build_set (setting, rules ? rules->settings[setting] : gentle[i].value));
  }
}

void
orbat_append_gentle_preset (GPtrArray *actions)
{
  append_preset (actions, NULL);
}

void
orbat_append_written_preset (GPtrArray *actions, const OrbatRuleSet *rules)
{
  append_preset (actions, rules);
}

gboolean
orbat_campaign_is_gentle (const OrbatCampaign *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (gentle); i++)
    if (self->settings[gentle[i].setting] != gentle[i].value)
      return FALSE;
  return TRUE;
}

int
orbat_campaign_get_most_supply (const OrbatCampaign *self, int battles)
{
  const int *settings = self->settings;
  int cap = settings[ORBAT_SETTING_MAX_RP];
  gboolean for_sale = ORBAT_USES (self, REQUISITIONS);
  gboolean held = settings[ORBAT_SETTING_EARLY_SUPPLY] == ORBAT_EARLY_SUPPLY_REFUSED;
  int gain = MIN (settings[ORBAT_SETTING_RP_PER_BATTLE], cap);
  /* Starting RP that must be held through the first battle leaves less room for that battle's. */
  gint64 rp =
    MIN (settings[ORBAT_SETTING_START_RP], held ? cap - gain : cap) + (gint64) battles * gain;
  gint64 steps = self->rules->requisition_rp ? rp / self->rules->requisition_rp : ORBAT_MAX_COST;
  gint64 supply = settings[ORBAT_SETTING_START_SUPPLY] +
                  (for_sale ? steps * settings[ORBAT_SETTING_SUPPLY_STEP] : 0) +
                  (gint64) battles * settings[ORBAT_SETTING_SUPPLY_PER_BATTLE];

  return held && !battles ? settings[ORBAT_SETTING_START_SUPPLY]
                          : (int) MIN (supply, ORBAT_MAX_COST);
}

gboolean
orbat_campaign_find_supply_gap (const OrbatCampaign *self, int first, OrbatSupplyGap *gap)
{
  if (self->settings[ORBAT_SETTING_SUPPLY_FOLLOWS_WEEK])
    return FALSE;

  for (int number = first; orbat_campaign_get_week (self, number); number++) {
    *gap = (OrbatSupplyGap){ number, orbat_campaign_get_week (self, number)->points,
                             orbat_campaign_get_most_supply (self, number - 1) };
    gap->round = self->settings[ORBAT_SETTING_ROUND];
    if (gap->points > gap->supply)
      return TRUE;
  }
  return FALSE;
}

gboolean
orbat_campaign_needs_supply_to_follow (const OrbatCampaign *self)
{
  const OrbatWeek *week;

  for (int i = orbat_campaign_get_next_week (self); (week = orbat_campaign_get_week (self, i)); i++)
    if (week->points > self->settings[ORBAT_SETTING_START_SUPPLY])
      return !self->settings[ORBAT_SETTING_SUPPLY_FOLLOWS_WEEK];
  return FALSE;
}

gboolean
orbat_campaign_may_buy_supply (const OrbatCampaign *self, const OrbatForce *force)
{
  return ORBAT_USES (self, REQUISITIONS) &&
         (force->battles ||
          self->settings[ORBAT_SETTING_EARLY_SUPPLY] == ORBAT_EARLY_SUPPLY_ALLOWED);
}

int
orbat_campaign_get_least_supply (const OrbatCampaign *self)
{
  return self->settings[ORBAT_SETTING_SUPPLY_FOLLOWS_WEEK] && self->week_started
           ? orbat_campaign_get_week (self, self->week)->points
           : 0;
}

int
orbat_campaign_get_joining_supply (const OrbatCampaign *self)
{
  return MAX (self->settings[ORBAT_SETTING_START_SUPPLY], orbat_campaign_get_least_supply (self));
}

int
orbat_campaign_get_catch_up (const OrbatCampaign *self)
{
  int missed =
    (int) MIN ((gint64) (self->week - 1) * self->rules->late_supply_per_week, ORBAT_MAX_POINTS);
  int given = orbat_campaign_get_joining_supply (self) - self->settings[ORBAT_SETTING_START_SUPPLY];

  return MAX (0, missed - given);
}

int
orbat_campaign_count_byes (const OrbatCampaign *self, int force)
{
  int byes = 0;

  for (guint i = 0; i < self->battles->len; i++) {
    const OrbatBattle *battle = self->battles->pdata[i];

    byes += battle->state == ORBAT_BATTLE_BYE && orbat_battle_find_party (battle, force);
  }
  return byes;
}

int
orbat_force_get_gain (const OrbatForce *self, int week)
{
  return week >= 1 && (guint) week <= self->gains->len ? g_array_index (self->gains, int, week - 1)
                                                       : 0;
}

int
orbat_force_get_territory_after (const OrbatForce *self, int week)
{
  int territory = 0;

  for (int i = 1; i <= week && (guint) i <= self->gains->len; i++)
    territory += orbat_force_get_gain (self, i);
  return MAX (0, territory);
}

static void
count_result (const OrbatBattle *battle, int side, int *wins, int *draws, int *losses)
{
  *wins += battle->result == side;
  *draws += battle->result == 0;
  *losses += battle->result == 3 - side;
}

GArray *
orbat_campaign_list_rivalries (const OrbatCampaign *self, int force)
{
  GArray *rivalries = g_array_new (FALSE, TRUE, sizeof (OrbatRivalry));

  for (guint i = 0; i < self->battles->len; i++) {
    const OrbatBattle *battle = self->battles->pdata[i];
    const OrbatParty *own =
      battle->state == ORBAT_BATTLE_FOUGHT ? orbat_battle_find_party (battle, force) : NULL;

    for (guint j = 0; own && j < battle->parties->len; j++) {
      const OrbatParty *party = battle->parties->pdata[j];
      OrbatRivalry *rivalry;
      guint index = 0;

      if (party->side == own->side)
        continue;
      while (index < rivalries->len &&
             g_array_index (rivalries, OrbatRivalry, index).opponent->id != party->force)
        index++;
      g_array_set_size (rivalries, MAX (rivalries->len, index + 1));

      rivalry = &g_array_index (rivalries, OrbatRivalry, index);
      rivalry->opponent = orbat_campaign_get_force (self, party->force);
      count_result (battle, own->side, &rivalry->wins, &rivalry->draws, &rivalry->losses);
    }
  }
  return rivalries;
}

static GHashTable *
count_tank_kills (const OrbatCampaign *self)
{
  GHashTable *kills = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->battles->len; i++) {
    GPtrArray *parties = ((const OrbatBattle *) self->battles->pdata[i])->parties;

    for (guint j = 0; j < parties->len; j++) {
      GPtrArray *musters = ((const OrbatParty *) parties->pdata[j])->muster;

      for (guint k = 0; k < musters->len; k++) {
        const OrbatMuster *muster = musters->pdata[k];
        gpointer unit = GINT_TO_POINTER (muster->unit);

        g_hash_table_insert (kills, unit,
                             GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (kills, unit)) +
                                              orbat_muster_count_deed (muster, TANK_HUNTING_DEED)));
      }
    }
  }
  return kills;
}

/* Sets the honour's score, and gives a merit by which units rank: 0 for no claim at all. */
static gint64
weigh (OrbatHonour *honour, GHashTable *kills)
{
  const OrbatUnit *unit = honour->unit;
  gint64 lead;

  if (honour->kind == ORBAT_HONOUR_MOST_DECORATED) {
    honour->score = unit->xp_earned;
    lead = unit->skills->len;
    return lead * (ORBAT_MAX_COST + 1) + unit->xp_earned;
  }

  if (honour->kind == ORBAT_HONOUR_TANK_HUNTER)
    honour->score = GPOINTER_TO_INT (g_hash_table_lookup (kills, GINT_TO_POINTER (unit->id)));
  else
    honour->score = unit->joined_week == honour->force->joined_week ? unit->battles : 0;

  /* Level scores go to a unit that still serves, then to the one with most XP. */
  lead = honour->score * (gint64) 2 + (unit->fate == ORBAT_FATE_SERVING);
  return honour->score ? lead * (ORBAT_MAX_COST + 1) + unit->xp_earned : 0;
}

static void
award_honour (const OrbatCampaign *self, OrbatHonourKind kind, GHashTable *kills, GArray *honours)
{
  guint first = honours->len;
  gint64 best = 1;

  for (guint i = 0; i < self->forces->len; i++) {
    const OrbatForce *force = self->forces->pdata[i];

    for (guint j = 0; j < force->units->len + force->fallen->len; j++) {
      OrbatHonour honour = { kind, force,
                             j < force->units->len ? force->units->pdata[j]
                                                   : force->fallen->pdata[j - force->units->len] };
      gint64 merit = weigh (&honour, kills);

      if (merit > best)
        g_array_set_size (honours, first);
      if (merit >= best)
        g_array_append_val (honours, honour);
      best = MAX (best, merit);
    }
  }
}

GArray *
orbat_campaign_list_honours (const OrbatCampaign *self)
{
  g_autoptr (GHashTable) kills = count_tank_kills (self);
  GArray *honours = g_array_new (FALSE, FALSE, sizeof (OrbatHonour));

  for (int kind = 0; kind <= ORBAT_HONOUR_LONGEST_SERVING; kind++)
    if (kind == ORBAT_HONOUR_LONGEST_SERVING || ORBAT_USES (self, EXPERIENCE))
      award_honour (self, kind, kills, honours);
  return honours;
}
