/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/actions/apply.h"
#include "core/rules/model/queries.h"

/* One action being applied. Private to core/rules.
 *
 * The campaign is a draft. Anything in it whose `draft` is not the turn's is shared with older
 * campaigns, so it is changed only through the orbat_turn_edit_*() functions, which copy it first.
 */
typedef struct {
  const OrbatCampaign *before;
  OrbatCampaign *campaign;
  const OrbatContext *context;
  OrbatMemo *memo; /* For the action as a whole, or NULL. */
  JsonObject *action;
  GPtrArray *effects;
  GArray *typed; /* The dice that the action brings. */
  GArray *used;
  guint draft;
  gboolean undecided;
  gboolean quoting; /* Supply, RP and an army list's limits are not enforced. */
} OrbatTurn;

/* A kind of action. Each family of them is a table that ends with an empty row. */
typedef struct {
  const char *name;
  gboolean (*apply) (OrbatTurn *turn, GError **error);
  const OrbatKey *keys;
} OrbatActionType;

extern const OrbatActionType orbat_campaign_actions[];
extern const OrbatActionType orbat_force_actions[];
extern const OrbatActionType orbat_unit_actions[];
extern const OrbatActionType orbat_requisition_actions[];
extern const OrbatActionType orbat_experience_actions[];
extern const OrbatActionType orbat_plan_actions[];
extern const OrbatActionType orbat_battle_actions[];
extern const OrbatActionType orbat_season_actions[];
extern const OrbatActionType orbat_adjustment_actions[];
extern const OrbatActionType *const orbat_action_families[]; /* All of them, then NULL. */

/* clang-format off */
#define ORBAT_KEYS(...) (const OrbatKey[]) { __VA_ARGS__, { NULL } }
#define ORBAT_DO_KEY { "do", ORBAT_KEY_ANY }
#define ORBAT_FORCE_KEYS ORBAT_DO_KEY, { "force", ORBAT_KEY_REFERENCE, TRUE }
#define ORBAT_UNIT_KEYS ORBAT_FORCE_KEYS, { "unit", ORBAT_KEY_REFERENCE, TRUE }
#define ORBAT_DICE_KEY(...) { "dice", ORBAT_KEY_OBJECT, .keys = ORBAT_KEYS (__VA_ARGS__) }
#define ORBAT_PURPOSE(name) { name, ORBAT_KEY_DICE }
/* clang-format on */

#define ORBAT_MAX_FORCES ORBAT_MAX_ITEMS

/* Applies an action as if supply, RP and army lists set no limits. */
OrbatOutcome *orbat_apply_freely (const OrbatCampaign *campaign, JsonObject *action,
                                  const OrbatContext *context, GError **error);

/* Records an effect of the given code, with designated initialisers for its arguments. */
#define ORBAT_TELL(turn, force, unit, code, ...)                                                   \
  orbat_turn_tell (turn, force, unit, (OrbatEffect){ ORBAT_EFFECT_##code, __VA_ARGS__ })
void orbat_turn_tell (OrbatTurn *self, const OrbatForce *force, const OrbatUnit *unit,
                      OrbatEffect effect);

/* These complete the action that the journal keeps. */
void orbat_turn_settle_int (OrbatTurn *self, JsonObject *object, const char *key, int value);
void orbat_turn_settle_text (OrbatTurn *self, JsonObject *object, const char *key,
                             const char *text);

/* The id of what the action creates, which @taken says whether the campaign already uses. */
typedef gconstpointer (*OrbatFindFunc) (const OrbatCampaign *campaign, int id);
int orbat_turn_take_id (OrbatTurn *self, OrbatFindFunc taken, GError **error);

OrbatForce *orbat_turn_edit_force (OrbatTurn *self, const OrbatForce *force);
OrbatUnit *orbat_turn_edit_unit (OrbatTurn *self, OrbatForce *force, const OrbatUnit *unit);
OrbatBattle *orbat_turn_edit_battle (OrbatTurn *self, const OrbatBattle *battle);
OrbatWeek *orbat_turn_edit_week (OrbatTurn *self, int number);

/* Takes over @battle, in place of @plan if there is one. */
void orbat_turn_put_battle (OrbatTurn *self, OrbatBattle *battle, const OrbatBattle *plan);

/* Each finds what a name or id stands for, settles it as an id, and makes it ready to change. */
OrbatForce *orbat_turn_read_force (OrbatTurn *self, JsonObject *object, GError **error);
OrbatUnit *orbat_turn_read_unit (OrbatTurn *self, OrbatForce *force, JsonNode *reference,
                                 GError **error);
OrbatUnit *orbat_turn_read_subject (OrbatTurn *self, OrbatForce **force, GError **error);

/* Takes the dice out of @object, as typed for @subject. */
void orbat_turn_take_dice (OrbatTurn *self, JsonObject *object, int subject);
OrbatDie orbat_turn_roll (OrbatTurn *self, int subject, const char *purpose, int index);

/* Rolls @n dice, from index @first, into @dice and counts those that show @need or more. An
 * undecided die counts, so that a preview assumes the best. */
int orbat_turn_roll_against (OrbatTurn *self, int subject, const char *purpose, int first, int n,
                             int need, OrbatDie *dice);

/* Rules that several actions share. */
gboolean orbat_turn_check_supply (OrbatTurn *self, const OrbatForce *force, int rise,
                                  GError **error);
gboolean orbat_turn_spend_rp (OrbatTurn *self, OrbatForce *force, GError **error);
void orbat_turn_tell_rp (OrbatTurn *self, const OrbatForce *force, int change);
void orbat_turn_gain_rp (OrbatTurn *self, OrbatForce *force, int gain);
void orbat_turn_gain_supply (OrbatTurn *self, OrbatForce *force, int gain);
void orbat_turn_gain_territory (OrbatTurn *self, OrbatForce *force, int week, int gain,
                                gboolean undecided);
gboolean orbat_turn_check_running (OrbatTurn *self, GError **error);
void orbat_turn_tell_cost (OrbatTurn *self, const OrbatForce *force, const OrbatUnit *unit,
                           int old_cost);
void orbat_turn_lose_quality (OrbatTurn *self, const OrbatForce *force, OrbatUnit *unit);
void orbat_turn_leave_plans (OrbatTurn *self, const OrbatUnit *unit);
void orbat_turn_lose_unit (OrbatTurn *self, OrbatForce *force, OrbatUnit *unit, OrbatFate fate);
OrbatProfile *orbat_turn_read_profile (OrbatTurn *turn, GError **error);
gboolean orbat_turn_read_build (OrbatTurn *turn, OrbatUnit *unit, gboolean fresh, GError **error);
gboolean orbat_check_nation (const OrbatForce *force, const OrbatProfile *profile, GError **error);
gboolean orbat_check_unit_name (const OrbatForce *force, const OrbatUnit *unit, const char *name,
                                GError **error);
gboolean orbat_find_rank (const OrbatProfile *profile, const char *name, int *rank, GError **error);
