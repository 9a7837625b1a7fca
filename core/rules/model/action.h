/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/model/campaign.h"

/* Every change to a campaign is an action: a JSON object, as docs/commands.md describes. They are
 * built here, and battles and musters by core/rules/form/form.h. No builder checks a rule.
 *
 * A force or unit is an id. An id of 0 and a NULL text are left out. Dice are typed faces, such as
 * "6 2 5"; those not given are rolled. */

/* An action that needs no more than its force and unit, or that the setters below fill in. */
JsonObject *orbat_action_new (const char *name, int force, int unit);
const char *orbat_action_get_name (JsonObject *action);
GPtrArray *orbat_action_list_new (void);

/* The campaign and its season. */
JsonObject *orbat_build_use_rules (const char *xml);
JsonObject *orbat_build_rename_campaign (const char *name);
JsonObject *orbat_build_set (OrbatSetting setting, int value);
JsonObject *orbat_build_sit_out (int force, gboolean away);
JsonObject *orbat_build_award (int force, const char *alliance, const char *name, int points);
JsonObject *orbat_build_for_plan (const char *name, int plan, int force); /* Such as "no-show". */

/* The terms of a `start-week`, an `edit-week` or a week of a `set-schedule`. @week may be NULL. */
void orbat_terms_fill (JsonObject *terms, const OrbatWeek *week);
void orbat_terms_set (JsonObject *terms, const char *key, const char *typed);
void orbat_schedule_add_week (JsonObject *action, const OrbatWeek *week);
void orbat_schedule_remove_week (JsonObject *action, guint index);

/* `add-force` where @force is 0, and otherwise `edit-force`, which takes no name. */
typedef struct {
  const char *name, *player, *nation, *alliance, *list;
  gboolean catch_up;
} OrbatForceSpec;
JsonObject *orbat_build_force (int force, const OrbatForceSpec *spec);

/* Forces and units. A price may be ORBAT_NO_PRICE. */
JsonObject *orbat_build_rename (int force, int unit, const char *name);
JsonObject *orbat_build_note (int force, int unit, const char *text);
JsonObject *orbat_build_story (int battle, int force, const char *text);
JsonObject *orbat_build_buy_supply (int force);
JsonObject *orbat_build_promote (int force, int unit, gboolean in_rank, int price, int man_price);
JsonObject *orbat_build_buy_skill (int force, int unit, const char *skill, const char *dice);
JsonObject *orbat_build_recruit (int force, int unit, const char *dice, const char *dilution);
JsonObject *orbat_build_add_scar (int force, int unit, const char *scar);
JsonObject *orbat_build_repair (int force, int unit, const char *scar);
JsonObject *orbat_build_add_men (int force, int unit, int men);
JsonObject *orbat_build_rearm (int force, int unit, GPtrArray *equipment);
JsonObject *orbat_build_remove_unit (int force, int unit);
JsonObject *orbat_build_muster (int force, GArray *units); /* Of ids. */
JsonObject *orbat_build_orders (int force, int week, int mark);

/* With a @list, the action names @profile as its entry; otherwise it holds the whole profile. */
JsonObject *orbat_build_add_unit (int force, const char *list, const OrbatProfile *profile);
JsonObject *orbat_build_edit_unit (int force, int unit, const OrbatProfile *profile); /* Or NULL. */

/* What a unit is made of, in an action that buys, refits, adjusts or borrows it. */
typedef struct {
  const char *name, *rank, *quality; /* The quality is an id. */
  const OrbatProfile *profile;
  int men;
} OrbatUnitSpec;
void orbat_action_describe_unit (JsonObject *action, const OrbatUnitSpec *spec);
void orbat_action_set_equipment (JsonObject *action, GPtrArray *equipment); /* NULL for none. */
void orbat_action_add_equipment (JsonObject *action, const OrbatEquipment *line);

/* Makes a unit so described into one of a battle's "borrowed". @points may be ORBAT_NO_PRICE. */
void orbat_action_make_loan (JsonObject *item, const char *name, int points, gboolean free);

/* For an `adjust`. @figure is a key such as "xp", and a @change of 0 is left out. */
void orbat_adjust_figure (JsonObject *action, const char *figure, int change);
void orbat_adjust_skills (JsonObject *action, GPtrArray *skills);
void orbat_adjust_waiting (JsonObject *action, gboolean waiting);

/* Copies into @action each key of @now that differs in @before, which may be NULL. */
void orbat_action_copy_changes (JsonObject *action, JsonObject *now, JsonObject *before);

/* Corrections. @with is copied. A NULL @cascade, of entries' numbers, voids whatever breaks. */
JsonObject *orbat_build_void (int entry);
JsonObject *orbat_build_correction (gboolean amends, int entry, JsonObject *with);
void orbat_action_set_cascade (JsonObject *action, GArray *cascade);
void orbat_action_set_reason (JsonObject *action, const char *reason); /* Also of an `adjust`. */

/* Parts of a battle or a plan. The first two return what they add, which is borrowed. */
JsonObject *orbat_action_add_party (JsonObject *action, int force, int side, const char *guest);
JsonObject *orbat_action_add_fighter (JsonObject *party, int unit, int lost, gboolean leader_lost);
void orbat_action_add_dice (JsonObject *object, const char *purpose, const char *dice);

/* How a refusal names the count of the deed @id: "deeds.ID", interned. */
const char *orbat_deed_key (const char *id);
