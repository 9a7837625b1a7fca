/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/model/ownership.h"
#include "core/words/difference.h"
#include "core/words/standings-table.h"
#include "core/words/words.h"

#include <glib/gi18n-lib.h>

static void
free_difference (gpointer data)
{
  OrbatDifference *difference = data;

  g_free (difference->force_name);
  g_free (difference->subject);
  g_free (difference->text);
  g_free (difference);
}

static void
note (GString *text, const char *words)
{
  g_string_append_printf (text, "%s%s", text->len ? "; " : "", words);
}

static void
compare_texts (GString *text, const char *what, const char *before, const char *after)
{
  if (g_strcmp0 (before, after) != 0) {
    /* Translators: such as "XP 5 → 3". */
    g_autofree char *words =
      g_strdup_printf (_ ("%s %s → %s"), what, before && *before ? before : _ ("none"),
                       after && *after ? after : _ ("none"));

    note (text, words);
  }
}

static void
compare_taken (GString *text, const char *what, char *before, char *after)
{
  compare_texts (text, what, before, after);
  g_free (before);
  g_free (after);
}

static void
compare_numbers (GString *text, const char *what, int before, int after)
{
  if (before != after)
    compare_taken (text, what, g_strdup_printf ("%d", before), g_strdup_printf ("%d", after));
}

/* Adds what @text holds, if anything, and empties it. */
static void
flush (GPtrArray *list, GString *text, const OrbatForce *force, const OrbatUnit *unit)
{
  const char *name = force ? force->name : _ ("Campaign");
  OrbatDifference *difference;

  if (!text->len)
    return;

  difference = g_new (OrbatDifference, 1);
  *difference = (OrbatDifference){ force ? force->id : 0, unit ? unit->id : 0, g_strdup (name),
                                   g_strdup (unit ? unit->name : name), g_strdup (text->str) };
  g_ptr_array_add (list, difference);
  g_string_truncate (text, 0);
}

static char *
join (GPtrArray *items, const OrbatRuleSet *skills_of)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++)
    g_string_append_printf (text, "%s%s", i ? ", " : "",
                            skills_of ? orbat_skill_get_name (skills_of, items->pdata[i])
                                      : (const char *) items->pdata[i]);
  return g_string_free (text, FALSE);
}

static void
compare_units (GString *text, const OrbatCampaign *campaign, const OrbatUnit *a, const OrbatUnit *b)
{
  const OrbatRuleSet *rules = campaign->rules;

  if (a->fate != b->fate) {
    g_autofree char *fate = orbat_unit_describe_fate (campaign, b);

    note (text, b->fate == ORBAT_FATE_SERVING ? _ ("Back in service") : fate);
  }
  compare_texts (text, _ ("Name"), a->name, b->name);
  compare_texts (text, _ ("Type"), orbat_translate (a->profile->type),
                 orbat_translate (b->profile->type));
  compare_texts (text, _ ("Quality"), orbat_quality_get_name (a->quality),
                 orbat_quality_get_name (b->quality));
  compare_texts (text, _ ("Rank"), orbat_translate (orbat_unit_get_rank_name (a)),
                 orbat_translate (orbat_unit_get_rank_name (b)));
  compare_numbers (text, _ ("Men"), a->men, b->men);
  compare_numbers (text, _ ("Vacancies"), a->vacancies, b->vacancies);
  compare_numbers (text, _ ("XP"), a->xp, b->xp);
  if (a->xp_earned - b->xp_earned != a->xp - b->xp)
    compare_numbers (text, _ ("Lifetime XP"), a->xp_earned, b->xp_earned);
  compare_taken (text, _ ("Skills"), join (a->skills, rules), join (b->skills, rules));
  compare_taken (text, _ ("Scars"), join (a->scars, NULL), join (b->scars, NULL));
  compare_taken (text, _ ("Equipment"), orbat_equipment_describe (a), orbat_equipment_describe (b));
  compare_numbers (text, _ ("Points"), orbat_unit_get_cost (a), orbat_unit_get_cost (b));
  compare_numbers (text, _ ("Battles"), a->battles, b->battles);
  if (a->waiting != b->waiting)
    note (text, b->waiting ? _ ("Now waits for a crew") : _ ("No longer waits for a crew"));
  if (!g_str_equal (a->notes, b->notes))
    note (text, _ ("Notes change"));
}

static void
compare_forces (GString *text, const OrbatCampaign *before, const OrbatCampaign *after,
                const OrbatStanding *was, const OrbatStanding *is)
{
  const OrbatForce *a = was->force;
  const OrbatForce *b = is->force;

  compare_texts (text, _ ("Name"), a->name, b->name);
  compare_texts (text, _ ("Player"), a->player, b->player);
  compare_texts (text, _ ("Nation"), orbat_translate (a->nation), orbat_translate (b->nation));
  compare_texts (text, _ ("Alliance"), a->alliance, b->alliance);
  /* Translators: in the standings. */
  compare_numbers (text, _ ("Place"), was->place, is->place);
  compare_numbers (text, orbat_campaign_get_score_title (after), was->score, is->score);
  compare_numbers (text, _ ("Wins"), a->wins, b->wins);
  compare_numbers (text, _ ("Draws"), a->draws, b->draws);
  compare_numbers (text, C_ ("battle", "Losses"), a->losses, b->losses);
  compare_numbers (text, _ ("RP"), a->rp, b->rp);
  compare_numbers (text, _ ("Supply limit"), a->supply_limit, b->supply_limit);
  compare_numbers (text, _ ("Supply used"), orbat_force_get_supply_used (a),
                   orbat_force_get_supply_used (b));
  compare_texts (text, _ ("Declared attack"), a->attack, b->attack);
  if (a->retired != b->retired)
    note (text, b->retired ? _ ("Now retired") : _ ("No longer retired"));
  if ((a->away_week == before->week) != (b->away_week == after->week))
    note (text, b->away_week == after->week
                  ? orbat_round_text (after, _ ("Now away this week"))
                  : orbat_round_text (after, _ ("No longer away this week")));
  if (!g_str_equal (a->notes, b->notes))
    note (text, _ ("Notes change"));
}

static const OrbatUnit *
nth_unit (const OrbatForce *force, guint n)
{
  if (n < force->units->len)
    return force->units->pdata[n];
  return n - force->units->len < force->fallen->len ? force->fallen->pdata[n - force->units->len]
                                                    : NULL;
}

static void
compare_rosters (GPtrArray *list, GString *text, const OrbatCampaign *after, const OrbatForce *a,
                 const OrbatForce *b)
{
  const OrbatUnit *unit;

  for (guint i = 0; (unit = nth_unit (b, i)); i++) {
    const OrbatUnit *old = a ? orbat_force_get_unit (a, unit->id) : NULL;

    if (!old)
      note (text, _ ("Joins the force"));
    else if (old != unit)
      compare_units (text, after, old, unit);
    flush (list, text, b, unit);
  }

  for (guint i = 0; a && (unit = nth_unit (a, i)); i++) {
    if (!orbat_force_get_unit (b, unit->id))
      note (text, _ ("Never joined the force"));
    flush (list, text, b, unit);
  }
}

static int
count_plans (const OrbatCampaign *campaign)
{
  int plans = 0;

  for (guint i = 0; i < campaign->battles->len; i++)
    plans += orbat_battle_is_open (campaign->battles->pdata[i]);
  return plans;
}

static void
compare_campaigns (GString *text, const OrbatCampaign *a, const OrbatCampaign *b)
{
  compare_texts (text, _ ("Name"), a->name, b->name);
  compare_numbers (text, orbat_round_text (b, _ ("Week")), a->week, b->week);
  compare_numbers (text, _ ("Planned battles"), count_plans (a), count_plans (b));
  if (!g_str_equal (a->rules->xml, b->rules->xml))
    note (text, _ ("The rule set changes"));
  if (a->ended != b->ended)
    note (text, b->ended ? _ ("Now ended") : _ ("No longer ended"));
  for (int i = 0; i < ORBAT_N_SETTINGS; i++)
    compare_taken (text, orbat_setting_get_title (i),
                   orbat_setting_describe_value (i, a->settings[i]),
                   orbat_setting_describe_value (i, b->settings[i]));
}

static const char *
name_owner (const OrbatCampaign *campaign, const OrbatRegion *region)
{
  return orbat_holder_is_nobody (region->owner)
           ? _ ("nobody")
           : orbat_campaign_name_holder (campaign, region->owner);
}

static void
compare_maps (GString *text, const OrbatCampaign *a, const OrbatCampaign *b)
{
  g_autoptr (JsonObject) was = orbat_build_use_map (a->map, FALSE);
  g_autoptr (JsonObject) is = orbat_build_use_map (b->map, FALSE);
  g_autofree char *was_text = orbat_json_print (was, FALSE);
  g_autofree char *is_text = orbat_json_print (is, FALSE);

  if (!g_str_equal (was_text, is_text))
    note (text, _ ("The map changes"));
  compare_numbers (text, _ ("Regions"), (int) a->map->regions->len, (int) b->map->regions->len);

  for (guint i = 0; i < b->map->regions->len; i++) {
    const OrbatRegion *region = b->map->regions->pdata[i];
    const OrbatRegion *old = orbat_campaign_find_region (a, region->name);

    if (old && !orbat_holder_equal (old->owner, region->owner)) {
      g_autofree char *words = g_strdup_printf (_ ("%s passes from %s to %s"), region->name,
                                                name_owner (a, old), name_owner (b, region));

      note (text, words);
    }
  }
}

GPtrArray *
orbat_campaign_compare (const OrbatCampaign *before, const OrbatCampaign *after)
{
  g_autoptr (GArray) was = orbat_standings_new (before);
  g_autoptr (GArray) is = orbat_standings_new (after);
  GPtrArray *list = g_ptr_array_new_with_free_func (free_difference);
  g_autoptr (GString) text = g_string_new (NULL);

  compare_campaigns (text, before, after);
  compare_maps (text, before, after);
  flush (list, text, NULL, NULL);

  for (guint i = 0; i < after->forces->len; i++) {
    const OrbatForce *force = after->forces->pdata[i];
    const OrbatForce *old = orbat_campaign_get_force (before, force->id);

    if (old)
      compare_forces (text, before, after, orbat_standings_find (was, old->id),
                      orbat_standings_find (is, force->id));
    else
      note (text, _ ("Joins the campaign"));
    flush (list, text, force, NULL);
    compare_rosters (list, text, after, old, force);
  }

  for (guint i = 0; i < before->forces->len; i++) {
    const OrbatForce *old = before->forces->pdata[i];

    if (!orbat_campaign_get_force (after, old->id))
      note (text, _ ("Never joined the campaign"));
    flush (list, text, old, NULL);
  }
  return list;
}
