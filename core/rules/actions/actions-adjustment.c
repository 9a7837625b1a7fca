/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/base/language.h"
#include "core/rules/actions/equipment.h"

#include <glib/gi18n-lib.h>

/* An adjustment gives each figure as a change, not a total, so that it still means the same after
 * an earlier entry is corrected. */

static const char *const force_keys[] = { "supply", "rp", "territory", NULL };
static const char *const unit_keys[] = { "xp",     "men",       "vacancies", "quality", "rank",
                                         "skills", "equipment", "profile",   "waiting", NULL };

static gboolean
has_any (JsonObject *action, const char *const *keys)
{
  for (; *keys; keys++)
    if (orbat_json_has (action, *keys))
      return TRUE;
  return FALSE;
}

static gboolean
check_switches (OrbatDraft *draft, GError **error)
{
  static const struct {
    const char *key;
    OrbatSetting setting;
  } needs[] = {
    { "rp", ORBAT_SETTING_REQUISITIONS },    { "xp", ORBAT_SETTING_EXPERIENCE },
    { "skills", ORBAT_SETTING_EXPERIENCE },  { "vacancies", ORBAT_SETTING_CASUALTIES },
    { "waiting", ORBAT_SETTING_CASUALTIES },
  };

  /* A vehicle that was waiting when casualties were switched off can still be released. */
  for (guint i = 0; i < G_N_ELEMENTS (needs); i++)
    if ((g_str_equal (needs[i].key, "waiting") ? orbat_json_get_flag
                                               : orbat_json_has) (draft->action, needs[i].key) &&
        !orbat_campaign_require (draft->campaign, needs[i].setting, error))
      return orbat_blame (error, 0, 0, needs[i].key);
  return TRUE;
}

static gboolean
read_change (OrbatDraft *draft, const char *key, const char *name, int value, int min, int max,
             int *change, GError **error)
{
  *change = orbat_json_get_int (draft->action, key, 0);
  if ((*change < 0 && value + *change < min) || (*change > 0 && value + *change > max))
    return orbat_fail (error, ORBAT_ERROR_CONDITION,
                       _ ("That would leave %s with a “%s” of %d, and it must be from %d to %d."),
                       name, key, value + *change, min, max);
  return TRUE;
}

static gboolean
shift (OrbatDraft *draft, const OrbatForce *force, const OrbatUnit *unit, const char *key,
       int *figure, int min, int max, GError **error)
{
  int change;

  if (!read_change (draft, key, unit ? unit->name : force->name, *figure, min, max, &change, error))
    return FALSE;

  *figure += change;
  if (change)
    ORBAT_TELL (draft, force, unit, FIGURE_ADJUSTED, .text = key, .value = *figure,
                .old = *figure - change);
  return TRUE;
}

static gboolean
adjust_force (OrbatDraft *draft, OrbatForce *force, GError **error)
{
  int territory;
  int rp;

  if (!shift (draft, force, NULL, "supply", &force->supply_limit, 0, ORBAT_MAX_COST - 1, error) ||
      !read_change (draft, "rp", force->name, force->rp, 0,
                    draft->campaign->settings[ORBAT_SETTING_MAX_RP], &rp, error) ||
      !read_change (draft, "territory", force->name, force->territory, 0, ORBAT_MAX_POINTS,
                    &territory, error))
    return FALSE;

  force->rp += rp;
  orbat_draft_tell_rp (draft, force, rp);
  if (territory)
    orbat_draft_gain_territory (draft, force, draft->campaign->week, territory, FALSE);
  return TRUE;
}

static gboolean
adjust_profile (OrbatDraft *draft, const OrbatForce *force, OrbatUnit *unit, GError **error)
{
  JsonObject *object = orbat_json_get_object (draft->action, "profile");
  const char *rank = orbat_json_get_text (draft->action, "rank", NULL);
  const char *quality = orbat_json_get_text (draft->action, "quality", NULL);

  if (object) {
    OrbatProfile *profile = orbat_profile_from_json (object, error);

    if (!profile)
      return FALSE;
    orbat_profile_unref (unit->profile);
    unit->profile = profile;
    unit->rank = MIN (unit->rank, (int) profile->ranks->len - 1);
    ORBAT_TELL (draft, force, unit, DETAIL_ADJUSTED, .text = "profile", .other = profile->type);
  }
  if ((rank && !orbat_find_rank (unit->profile, rank, &unit->rank, error)) ||
      (quality && !orbat_quality_from_id (quality, &unit->quality, error)))
    return FALSE;
  if (orbat_profile_get_price (unit->profile, unit->rank, unit->quality) == ORBAT_NO_PRICE)
    return orbat_fail (error, ORBAT_ERROR_CONDITION, _ ("%s has no price at the quality “%s”."),
                       orbat_translate (unit->profile->type), orbat_quality_to_id (unit->quality));

  if (rank)
    ORBAT_TELL (draft, force, unit, DETAIL_ADJUSTED, .text = "rank",
                .other = orbat_unit_get_rank_name (unit));
  if (quality)
    ORBAT_TELL (draft, force, unit, DETAIL_ADJUSTED, .text = "quality", .value = unit->quality);
  return orbat_check_nation (force, unit->profile, error);
}

static gboolean
adjust_skills (OrbatDraft *draft, const OrbatForce *force, OrbatUnit *unit, GError **error)
{
  g_autoptr (GPtrArray) ids = orbat_json_dup_texts (draft->action, "skills");
  g_autoptr (GString) names = g_string_new (NULL);

  if (!orbat_json_has (draft->action, "skills"))
    return TRUE;

  g_ptr_array_set_size (unit->skills, 0);
  for (guint i = 0; i < ids->len; i++) {
    const OrbatSkill *skill = orbat_rule_set_find_skill (draft->campaign->rules, ids->pdata[i]);

    if (!skill)
      return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("There is no skill “%s”."),
                         (char *) ids->pdata[i]);
    if (orbat_unit_has_skill (unit, skill->id))
      return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("The skill “%s” is given twice."),
                         skill->id);
    g_ptr_array_add (unit->skills, g_strdup (skill->id));
    g_string_append_printf (names, "%s%s", i ? ", " : "", skill->name);
  }
  ORBAT_TELL (draft, force, unit, DETAIL_ADJUSTED, .text = "skills", .other = names->str);
  return TRUE;
}

static gboolean
adjust_equipment (OrbatDraft *draft, const OrbatForce *force, OrbatUnit *unit, GError **error)
{
  g_autofree char *names = NULL;
  GPtrArray *lines;

  if (!orbat_json_has (draft->action, "equipment"))
    return TRUE;

  lines = orbat_draft_read_equipment (draft, unit, FALSE, error);
  if (!lines)
    return FALSE;

  g_ptr_array_unref (unit->equipment);
  unit->equipment = lines;
  names = orbat_equipment_list_join (lines);
  ORBAT_TELL (draft, force, unit, DETAIL_ADJUSTED, .text = "equipment", .other = names);
  return TRUE;
}

static gboolean
adjust_waiting (OrbatDraft *draft, const OrbatForce *force, OrbatUnit *unit, GError **error)
{
  if (orbat_json_has (draft->action, "waiting")) {
    unit->waiting = orbat_json_get_flag (draft->action, "waiting");
    ORBAT_TELL (draft, force, unit, DETAIL_ADJUSTED, .text = "waiting", .value = unit->waiting);
  }
  if (unit->waiting && !orbat_kind_is_vehicle (unit->profile->kind))
    return orbat_fail (error, ORBAT_ERROR_REFUSED,
                       _ ("Only a vehicle waits for a crew, and %s is not one."), unit->name);
  if (unit->waiting)
    orbat_draft_leave_plans (draft, unit);
  return TRUE;
}

static gboolean
adjust_unit (OrbatDraft *draft, const OrbatForce *force, OrbatUnit *unit, GError **error)
{
  int old_cost = orbat_unit_get_cost (unit);
  int old_xp = unit->xp;

  if (!adjust_profile (draft, force, unit, error) ||
      !shift (draft, force, unit, "xp", &unit->xp, 0, ORBAT_MAX_COST, error) ||
      !shift (draft, force, unit, "men", &unit->men, 1, ORBAT_MAX_MEN, error) ||
      !shift (draft, force, unit, "vacancies", &unit->vacancies, 0, ORBAT_MAX_MEN, error) ||
      !adjust_skills (draft, force, unit, error) || !adjust_equipment (draft, force, unit, error) ||
      !adjust_waiting (draft, force, unit, error))
    return FALSE;
  if (!ORBAT_USES (draft->campaign, CASUALTIES))
    unit->vacancies = CLAMP (unit->profile->max_men - unit->men, 0, unit->vacancies);
  if (unit->men + unit->vacancies > unit->profile->max_men)
    return orbat_fail (
      error, ORBAT_ERROR_CONDITION,
      _ ("That gives %s %d places, counting vacancies, and its profile allows %d."), unit->name,
      unit->men + unit->vacancies, unit->profile->max_men);

  unit->xp_earned = CLAMP (unit->xp_earned + unit->xp - old_xp, 0, ORBAT_MAX_COST);
  orbat_draft_tell_cost (draft, force, unit, old_cost);
  return TRUE;
}

static gboolean
adjust (OrbatDraft *draft, GError **error)
{
  JsonNode *reference = orbat_json_get (draft->action, "unit");
  OrbatForce *force = orbat_draft_read_force (draft, draft->action, error);
  OrbatUnit *unit =
    force && reference ? orbat_draft_read_unit (draft, force, reference, error) : NULL;
  int over;

  if (!force || (reference && !unit) || !check_switches (draft, error))
    return FALSE;
  if (!unit && has_any (draft->action, unit_keys))
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("“%s” is missing."), "unit");
  if (!has_any (draft->action, unit_keys) && !has_any (draft->action, force_keys))
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("The adjustment changes nothing."));

  ORBAT_TELL (draft, force, unit, ADJUSTED,
              .text = orbat_json_get_text (draft->action, "reason", ""));
  if (!adjust_force (draft, force, error) || (unit && !adjust_unit (draft, force, unit, error)))
    return FALSE;

  /* The organiser's word overrides the supply limit, but not without being told. */
  over = orbat_force_get_supply_used (force) - force->supply_limit;
  if (over > 0)
    ORBAT_TELL (draft, force, NULL, OVER_SUPPLY, .excess = over);
  return TRUE;
}

/* clang-format off */
#define CHANGE_KEY(name) { name, ORBAT_KEY_NUMBER, FALSE, -ORBAT_MAX_POINTS, ORBAT_MAX_POINTS }
/* clang-format on */

static const OrbatKey keys[] = {
  ORBAT_FORCE_KEYS,
  { "unit", ORBAT_KEY_REFERENCE },
  { "reason", ORBAT_KEY_TEXT, TRUE, 1, ORBAT_MAX_NOTE },
  CHANGE_KEY ("supply"),
  CHANGE_KEY ("rp"),
  CHANGE_KEY ("territory"),
  CHANGE_KEY ("xp"),
  CHANGE_KEY ("men"),
  CHANGE_KEY ("vacancies"),
  ORBAT_NAME_KEY ("quality", FALSE),
  ORBAT_NAME_KEY ("rank", FALSE),
  { "skills", ORBAT_KEY_TEXTS },
  ORBAT_EQUIPMENT_KEY (FALSE),
  { "profile", ORBAT_KEY_OBJECT },
  { "waiting", ORBAT_KEY_FLAG },
  { NULL },
};

const OrbatActionType orbat_adjustment_actions[] = {
  { "adjust", adjust, keys },
  { NULL },
};
