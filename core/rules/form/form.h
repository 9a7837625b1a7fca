/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "core/rules/actions/apply.h"
#include "core/rules/model/queries.h"

/* What has been typed about a battle, apart from any widget. It converts to and from actions.
 * Replace a string with orbat_set_text(); none is NULL. */

#define ORBAT_FORM_NO_WINNER (-1)
#define ORBAT_FORM_UNREADABLE (-1) /* A count whose text is not a number. */
#define ORBAT_FORM_UNSAID (-1)     /* A mission or a figure that nobody has given. */
#define ORBAT_FORM_BAD_FIGURE (-2) /* Points destroyed whose text is not a number. */

/* Dice that fell when a battle was first recorded stay as they are unless others are typed. */
typedef struct {
  char *text; /* As shown. */
  char *fell; /* Only while amending; otherwise "". */
} OrbatFormDice;

typedef struct {
  int unit;
  JsonObject *loan; /* In place of a unit: an item of an action's "borrowed". */
  gboolean fought;  /* Or, in a plan, is mustered. */
  OrbatArrival arrival;
  int carrier;
  int lost;
  int leader_lost;   /* 0 or 1. */
  GHashTable *deeds; /* Counts by id. */
  int donor;         /* A unit's id, or 0 to leave it to the rules. */
  OrbatFormDice survival_dice;
  OrbatFormDice crew_dice;
} OrbatFormUnit;

typedef struct {
  int force; /* 0 until it is chosen, and for a guest. */
  gboolean is_guest;
  char *guest;
  gboolean fixed;         /* By a plan. */
  gboolean musters_later; /* A plan leaves its muster open, whatever is ticked. */
  int side;
  gboolean is_ally; /* Not the first on its side. */
  int mission;      /* A total, or 0. */
  char *mission_dice;
  gboolean mission_done;
  int points_destroyed;
  char *story;         /* The account in its player's report, or NULL. */
  GPtrArray *units;    /* OrbatFormUnit, borrowed: the force's units in the order of its sheet. */
  GPtrArray *loans;    /* OrbatFormUnit */
  GPtrArray *platoons; /* Selectors' ids. */
} OrbatFormParty;

typedef struct {
  int plan;   /* Or 0. */
  int week;   /* 0 for the present one. */
  char *date; /* "" for today. */
  int points;
  char *scenario;
  char *region;         /* Or "". */
  int attacker;         /* A side, or 0 to leave it to the map. */
  gboolean had_ground;  /* The plan has a region or an attacker, so having none must be said. */
  gboolean own_add_ons; /* Otherwise they are left to the plan or the campaign. */
  guint add_ons;
  gboolean as_planned; /* Terms, line-ups and any party that lists no units are left to the plan. */
  gboolean amending;
  gboolean stand_ins; /* Those who fought need not be those of the plan. */
  guint n_reports;    /* The players' reports that it has been filled in from. */
  gboolean untallied; /* Nobody is asked which units fought, so only a muster lists any. */
  int winner;
  gboolean no_show; /* The winner is the only side that came. */
  OrbatFormDice territory_dice;
  GPtrArray *parties; /* OrbatFormParty, side by side. */
  GPtrArray *benched; /* OrbatFormParty: allies taken out, in case they are put back. */
  GHashTable *units;  /* OrbatFormUnit by id. They outlast a change of force. */
} OrbatForm;

/* Whether a battle is recorded unit by unit, for its losses or its deeds. */
gboolean orbat_campaign_tallies_units (const OrbatCampaign *campaign);

/* Whether a battle's forces each give the points that they destroyed. */
gboolean orbat_campaign_counts_points_destroyed (const OrbatCampaign *campaign);

/* Whether @force has a muster to choose. Where units are not tallied it need have no roster. */
gboolean orbat_force_has_roster (const OrbatForce *force, const OrbatCampaign *campaign);

/* The battles that await a result: those planned, and then those postponed. They are borrowed. */
GPtrArray *orbat_campaign_list_open_battles (const OrbatCampaign *campaign);

OrbatForm *orbat_form_new_empty (int points, const char *scenario); /* With no parties. */

/* A form for a new battle, with this week's terms and one party on each side. */
OrbatForm *orbat_form_new (const OrbatCampaign *campaign);

/* A force that the plan has not mustered starts with all that can fight. */
OrbatForm *orbat_form_new_for_plan (const OrbatCampaign *campaign, const OrbatBattle *plan);

/* From a checked `battle` action, whose forces and units must be in @campaign. When @amending,
 * its dice have already fallen. */
OrbatForm *orbat_form_new_for_action (const OrbatCampaign *campaign, JsonObject *action,
                                      gboolean amending);
void orbat_form_free (OrbatForm *self);

/* Adds a party at the end of its side. */
OrbatFormParty *orbat_form_add_party (OrbatForm *self, int side);
int orbat_form_count_side (const OrbatForm *self, int side);
void orbat_form_resize_side (OrbatForm *self, int side, int size);

/* Terms that were the old week's become the new one's. */
void orbat_form_set_week (OrbatForm *self, const OrbatCampaign *campaign, int week);

/* Moves the battle to @region, which may be NULL. A scenario that was not typed follows it, and the
 * attacker is left to the map. */
void orbat_form_set_region (OrbatForm *self, const OrbatCampaign *campaign,
                            const OrbatRegion *region);

/* The same for a new battle, seating whoever has declared an attack on it against its holder. */
void orbat_form_start_attack (OrbatForm *self, const OrbatCampaign *campaign,
                              const OrbatRegion *region);

/* Lists the units of @force, which may be NULL. Those new to the form start ticked if they can
 * fight. */
void orbat_form_set_force (OrbatForm *self, OrbatFormParty *party, const OrbatForce *force);

/* Starts a party from the muster that its force keeps, if there is one. */
void orbat_form_party_take_kept_muster (OrbatFormParty *self, const OrbatCampaign *campaign);

void orbat_form_follow (OrbatForm *self, const OrbatCampaign *campaign); /* Lists all afresh. */
gboolean orbat_form_has_forces (const OrbatForm *self); /* Or guests, for every party. */

/* The sides as far as they are chosen, with each muster, for asking the rules about. */
OrbatBattle *orbat_form_sketch (const OrbatForm *self, const OrbatLibrary *library);

/* The lines that make up that muster, in its order. They are borrowed. */
GPtrArray *orbat_form_party_list_mustered (const OrbatFormParty *self);

/* How many faces were typed: none, if the dice are still as they fell. */
int orbat_form_dice_count_typed (const OrbatFormDice *self);

/* 0 to 3: first force, second force, first ally, second ally. */
int orbat_form_party_get_seat (const OrbatFormParty *self);

OrbatFormUnit *orbat_form_ensure_unit (OrbatForm *self, const OrbatUnit *unit);
OrbatFormUnit *orbat_form_party_add_loan (OrbatFormParty *self,
                                          JsonObject *item); /* Takes @item. */
void orbat_form_party_set_platoons (OrbatFormParty *self, const char *lines);
int orbat_form_unit_get_deed (const OrbatFormUnit *self, const char *id);
void orbat_form_unit_set_deed (OrbatFormUnit *self, const char *id, int count);

/* What would not reach the rules, or would pass them unnoticed: a count that is no number, or more
 * dice than are needed. Each is a GError that names its unit and key. */
GPtrArray *orbat_form_list_slips (const OrbatForm *self);

/* A sentence on the first count that the rules allow but that looks like a slip, or NULL. */
char *orbat_form_find_doubt (const OrbatForm *self, const OrbatCampaign *campaign);

/* Takes what @refusal is about out of a `battle` action, so that the rest can be previewed: the
 * unit's losses and deeds, or else the unit. FALSE if it is about no unit of the battle. */
gboolean orbat_battle_action_set_aside (JsonObject *action, const GError *refusal);

/* The `battle` action; until a winner is chosen it is a draw. */
JsonObject *orbat_form_to_battle (const OrbatForm *self);

gboolean orbat_form_has_bad_figure (const OrbatForm *self);

/* The `battle` or `no-show` action. It fails if a force is still to be chosen, a figure cannot be
 * read, or a no-show has no force that came. */
JsonObject *orbat_form_to_result (const OrbatForm *self, GError **error);

/* The `plan-battle` action or, where the form has a plan, `replan-battle`. */
JsonObject *orbat_form_to_plan (const OrbatForm *self);

/* The `replan-battle` action that keeps @plan's musters, unless a force has since chosen another.
 */
JsonObject *orbat_plan_to_resumption (const OrbatCampaign *campaign, const OrbatBattle *plan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrbatForm, orbat_form_free)
