/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/actions/apply.h"
#include "core/rules/model/queries.h"

/* A draft of the campaign, while one action is applied to it. Private to core/rules.
 *
 * A force, unit or battle whose `draft_id` is not this draft's id is shared with older
 * campaigns, so it is changed only through the orbat_draft_edit_*() functions, which copy it first.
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
  GArray *swaps; /* OrbatSwap */
  guint id;
  int version; /* Read only by ORBAT_DRAFT_FOLLOWS(). 0 is today's. */
  gboolean undecided;
  gboolean quoting; /* Supply, RP and an army list's limits are not enforced. */
} OrbatDraft;

/* Whether the action falls under a change to the rules that versions.h lists. */
#define ORBAT_DRAFT_FOLLOWS(draft, change)                                                         \
  (!(draft)->version || (draft)->version >= ORBAT_SINCE_##change)

/* A change to one of the long lists, which a refusal takes back. */
typedef struct {
  GPtrArray *list;
  guint index;
  gpointer old; /* NULL if the item was added. */
  GDestroyNotify unref;
} OrbatSwap;

/* Ends the draft, keeping its changes to the long lists only if the action was @accepted. */
void orbat_draft_close (OrbatDraft *self, gboolean accepted);

/* A kind of action. Each family of them is a table that ends with an empty row. */
typedef struct {
  const char *name;
  gboolean (*apply) (OrbatDraft *draft, GError **error);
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
extern const OrbatActionType orbat_map_actions[];
extern const OrbatActionType orbat_adjustment_actions[];
extern const OrbatActionType orbat_veteran_actions[];
extern const OrbatActionType orbat_photo_actions[];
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
#define ORBAT_TELL(draft, force, unit, ...)                                                        \
  orbat_draft_tell (draft, force, unit, (OrbatEffect){ ORBAT_EFFECT_##__VA_ARGS__ })
void orbat_draft_tell (OrbatDraft *self, const OrbatForce *force, const OrbatUnit *unit,
                       OrbatEffect effect);

/* These complete the action that the journal keeps. */
void orbat_draft_settle_int (OrbatDraft *self, JsonObject *object, const char *key, int value);
void orbat_draft_settle_text (OrbatDraft *self, JsonObject *object, const char *key,
                              const char *text);

/* The id of what the action creates, which @taken says whether the campaign already uses. */
typedef gconstpointer (*OrbatFindFunc) (const OrbatCampaign *campaign, int id);
int orbat_draft_take_id (OrbatDraft *self, OrbatFindFunc taken, GError **error);

OrbatForce *orbat_draft_edit_force (OrbatDraft *self, const OrbatForce *force);
OrbatUnit *orbat_draft_edit_unit (OrbatDraft *self, OrbatForce *force, const OrbatUnit *unit);
OrbatBattle *orbat_draft_edit_battle (OrbatDraft *self, const OrbatBattle *battle);
void orbat_draft_add_award (OrbatDraft *self, const OrbatAward *award);
OrbatWeek *orbat_draft_edit_week (OrbatDraft *self, int number);

/* Takes over @battle, in place of @plan if there is one. */
void orbat_draft_put_battle (OrbatDraft *self, OrbatBattle *battle, const OrbatBattle *plan);

/* Takes over @unit, and puts it at its place on the roll of honour. */
void orbat_draft_put_fallen (OrbatDraft *self, OrbatForce *force, OrbatUnit *unit);

/* Each finds what a name or id stands for, settles it as an id, and makes it ready to change. */
OrbatForce *orbat_draft_read_force (OrbatDraft *self, JsonObject *object, GError **error);
OrbatUnit *orbat_draft_read_unit (OrbatDraft *self, OrbatForce *force, JsonNode *reference,
                                  GError **error);
OrbatUnit *orbat_draft_read_subject (OrbatDraft *self, OrbatForce **force, GError **error);

/* Adds the unit that the action names to its force, with no more than its name and profile. */
OrbatUnit *orbat_draft_enlist (OrbatDraft *draft, OrbatForce **joined, GError **error);

/* Takes the dice out of @object, as typed for @subject. */
void orbat_draft_take_dice (OrbatDraft *self, JsonObject *object, int subject);
OrbatDie orbat_draft_roll (OrbatDraft *self, int subject, const char *purpose, int index);

/* Rolls @n dice, from index @first, into @dice and counts those that show @need or more. An
 * undecided die counts, so that a preview assumes the best. */
int orbat_draft_roll_against (OrbatDraft *self, int subject, const char *purpose, int first, int n,
                              int need, OrbatDie *dice);

/* Rules that several actions share. */
gboolean orbat_draft_check_supply (OrbatDraft *self, const OrbatForce *force, int rise,
                                   GError **error);
gboolean orbat_draft_spend_rp (OrbatDraft *self, OrbatForce *force, GError **error);
void orbat_draft_tell_rp (OrbatDraft *self, const OrbatForce *force, int change);
void orbat_draft_gain_rp (OrbatDraft *self, OrbatForce *force, int gain);
void orbat_draft_gain_supply (OrbatDraft *self, OrbatForce *force, int gain);
void orbat_draft_gain_territory (OrbatDraft *self, OrbatForce *force, int week, int gain,
                                 gboolean undecided);
/* Drops the effects from index @first on, unless territory is the score. */
void orbat_draft_hide_territory (OrbatDraft *self, guint first);
gboolean orbat_draft_check_running (OrbatDraft *self, GError **error);

/* Refuses a "picture" that is neither empty nor written as a hash is. */
gboolean orbat_check_picture (const char *hash, GError **error);

/* The alliance as its first force spells it, or NULL. */
const char *orbat_campaign_find_alliance (const OrbatCampaign *campaign, const char *name);

void orbat_draft_tell_cost (OrbatDraft *self, const OrbatForce *force, const OrbatUnit *unit,
                            int old_cost);
void orbat_draft_lose_quality (OrbatDraft *self, const OrbatForce *force, OrbatUnit *unit);
void orbat_draft_leave_plans (OrbatDraft *self, const OrbatUnit *unit);
void orbat_draft_lose_unit (OrbatDraft *self, OrbatForce *force, OrbatUnit *unit, OrbatFate fate);
OrbatProfile *orbat_draft_read_profile (OrbatDraft *draft, GError **error);
gboolean orbat_draft_read_build (OrbatDraft *draft, OrbatUnit *unit, gboolean fresh,
                                 GError **error);
gboolean orbat_check_nation (const OrbatForce *force, const OrbatProfile *profile, GError **error);
gboolean orbat_check_unit_name (const OrbatForce *force, const OrbatUnit *unit, const char *name,
                                GError **error);
gboolean orbat_find_rank (const OrbatProfile *profile, const char *name, int *rank, GError **error);
