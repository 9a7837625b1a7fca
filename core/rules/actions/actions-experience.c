/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/actions/draft.h"

#include <glib/gi18n-lib.h>

static OrbatUnit *
read_spender (OrbatDraft *draft, OrbatForce **force, GError **error)
{
  return orbat_campaign_require (draft->campaign, ORBAT_SETTING_EXPERIENCE, error)
           ? orbat_draft_read_subject (draft, force, error)
           : NULL;
}

static gboolean
spend_xp (OrbatUnit *unit, int price, GError **error)
{
  if (unit->xp < price)
    return orbat_fail (error, ORBAT_ERROR_XP, _ ("Needs %d XP, and %s has %d."), price, unit->name,
                       unit->xp);
  unit->xp -= price;
  return TRUE;
}

/* Prices that the profile lacks come with the purchase, and join the profile. */
static gboolean
take_prices (OrbatDraft *draft, OrbatUnit *unit, gboolean for_men, GError **error)
{
  OrbatProfile *old = unit->profile;
  int listed = orbat_profile_get_price (old, unit->rank, unit->quality);
  int price = orbat_json_get_int (draft->action, "price", listed);
  int man_price = orbat_json_get_int (draft->action, "man_price", old->man_price[unit->quality]);
  gboolean lacks_men =
    for_men && orbat_profile_prices_men (old) && old->man_price[unit->quality] == ORBAT_NO_PRICE;

  if (price == ORBAT_NO_PRICE)
    return orbat_fail (
      error, ORBAT_ERROR_NEEDS_PRICE,
      _ ("The army list has no price for %s after this promotion, so it needs a “price”."),
      unit->name);
  if (lacks_men && man_price == ORBAT_NO_PRICE)
    return orbat_fail (error, ORBAT_ERROR_NEEDS_PRICE,
                       _ ("The army list has no price for the men of %s after this promotion, so "
                          "it needs a “man_price”."),
                       unit->name);
  if (listed != ORBAT_NO_PRICE && price != listed)
    return orbat_refuse (error, "price", ORBAT_ERROR_REFUSED,
                         _ ("The army list prices %s at %d, not %d."), unit->name, listed, price);

  if (listed == ORBAT_NO_PRICE || lacks_men) {
    unit->profile =
      orbat_profile_with_price (old, unit->rank, unit->quality, price,
                                orbat_profile_prices_men (old) ? man_price : ORBAT_NO_PRICE);
    orbat_profile_unref (old);
  }
  return TRUE;
}

static gboolean
fit_promotion (OrbatDraft *draft, const OrbatForce *force, const OrbatUnit *unit, int old_cost,
               GError **error)
{
  return draft->campaign->settings[ORBAT_SETTING_PROMOTION_OVER_SUPPLY] ==
           ORBAT_OVER_SUPPLY_ALLOWED ||
         orbat_draft_check_supply (draft, force, orbat_unit_get_cost (unit) - old_cost, error);
}

static gboolean
promote (OrbatDraft *draft, GError **error)
{
  int xp = draft->campaign->rules->quality_xp;
  OrbatForce *force;
  OrbatUnit *unit = read_spender (draft, &force, error);
  int old_cost;

  if (!unit)
    return FALSE;
  if (unit->quality == ORBAT_VETERAN)
    return orbat_fail (error, ORBAT_ERROR_CONDITION, _ ("%s is already veteran."), unit->name);

  old_cost = orbat_unit_get_cost (unit);
  unit->quality++;
  if (!spend_xp (unit, xp, error) || !take_prices (draft, unit, TRUE, error) ||
      !fit_promotion (draft, force, unit, old_cost, error))
    return FALSE;

  ORBAT_TELL (draft, force, unit, PROMOTED, .quality = unit->quality, .xp = xp);
  orbat_draft_tell_cost (draft, force, unit, old_cost);
  return TRUE;
}

static gboolean
promote_rank (OrbatDraft *draft, GError **error)
{
  int xp = draft->campaign->rules->rank_xp;
  OrbatForce *force;
  OrbatUnit *unit = read_spender (draft, &force, error);
  int old_cost;

  if (!unit)
    return FALSE;
  if (unit->profile->kind != ORBAT_KIND_OFFICER)
    return orbat_fail (error, ORBAT_ERROR_REFUSED,
                       _ ("Only an officer can rise in rank, and %s is not one."), unit->name);
  if ((guint) unit->rank + 1 >= unit->profile->ranks->len)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("%s already holds the highest rank."),
                       unit->name);

  old_cost = orbat_unit_get_cost (unit);
  unit->rank++;
  if (!spend_xp (unit, xp, error) || !take_prices (draft, unit, FALSE, error) ||
      !fit_promotion (draft, force, unit, old_cost, error))
    return FALSE;

  ORBAT_TELL (draft, force, unit, RANK_RAISED, .text = orbat_unit_get_rank_name (unit), .xp = xp);
  orbat_draft_tell_cost (draft, force, unit, old_cost);
  return TRUE;
}

static const OrbatSkill *
find_open_skill (GPtrArray *open, const char *wanted)
{
  for (guint i = 0; i < open->len; i++) {
    const OrbatSkill *skill = open->pdata[i];

    if (g_str_equal (skill->id, wanted) || orbat_same_name (skill->name, wanted))
      return skill;
  }
  return NULL;
}

/* Rolls until the table gives a skill that is open. An undecided die stands for the first such. */
static const OrbatSkill *
roll_skill (OrbatDraft *draft, const OrbatUnit *unit, GPtrArray *open, GArray *dice)
{
  const OrbatSkillTable *table =
    orbat_rule_set_get_table (draft->campaign->rules, unit->profile->kind);
  const OrbatSkill *skill = NULL;

  while (!skill) {
    OrbatDie die = orbat_draft_roll (draft, unit->id, "skill", (int) dice->len);

    g_array_append_val (dice, die);
    if (!die.face)
      return open->pdata[0];
    skill = find_open_skill (open, table->skills[die.face - 1]);
  }
  return skill;
}

static gboolean
buy_skill (OrbatDraft *draft, GError **error)
{
  gboolean chosen = draft->campaign->settings[ORBAT_SETTING_SKILLS] == ORBAT_SKILLS_CHOSEN;
  const char *wanted = orbat_json_get_text (draft->action, "skill", NULL);
  g_autoptr (GArray) dice = orbat_dice_bag_new ();
  g_autoptr (GPtrArray) open = NULL;
  const OrbatSkill *skill;
  OrbatForce *force;
  OrbatUnit *unit = read_spender (draft, &force, error);
  int xp;

  if (!unit)
    return FALSE;

  xp = orbat_campaign_get_skill_price (draft->campaign, unit);
  open = orbat_campaign_list_skills_for (draft->campaign, unit,
                                         ORBAT_DRAFT_FOLLOWS (draft, KNOWN_NATIONS));
  if (xp < 0)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("%s has as many skills as a unit can."),
                       unit->name);
  if (!open->len)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("No skill is left that %s may take."),
                       unit->name);
  if (wanted && !chosen)
    return orbat_fail (error, ORBAT_ERROR_REFUSED,
                       _ ("In this campaign skills are rolled for, not chosen."));
  if (chosen && !wanted)
    return orbat_fail (error, ORBAT_ERROR_REFUSED,
                       _ ("In this campaign skills are chosen, so name the “skill”."));
  if (!spend_xp (unit, xp, error))
    return FALSE;

  skill = chosen ? find_open_skill (open, wanted) : roll_skill (draft, unit, open, dice);
  if (!skill)
    return orbat_refuse (error, "skill", ORBAT_ERROR_REFUSED, _ ("%s cannot take the skill “%s”."),
                         unit->name, wanted);

  g_ptr_array_add (unit->skills, g_strdup (skill->id));
  ORBAT_TELL (draft, force, unit, SKILL_LEARNED, .text = draft->undecided ? "" : skill->name,
              .other = draft->undecided ? "" : skill->id, .xp = xp,
              .dice = (const OrbatDie *) dice->data, .n_dice = (int) dice->len);
  return TRUE;
}

const OrbatActionType orbat_experience_actions[] = {
  { "promote", promote,
    ORBAT_KEYS (ORBAT_UNIT_KEYS, ORBAT_POINTS_KEY ("price"), ORBAT_POINTS_KEY ("man_price")) },
  { "promote-rank", promote_rank, ORBAT_KEYS (ORBAT_UNIT_KEYS, ORBAT_POINTS_KEY ("price")) },
  { "buy-skill", buy_skill,
    ORBAT_KEYS (ORBAT_UNIT_KEYS, ORBAT_NAME_KEY ("skill", FALSE),
                ORBAT_DICE_KEY (ORBAT_PURPOSE ("skill"))) },
  { NULL },
};
