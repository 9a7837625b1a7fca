/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/exports/csv.h"

#include <string.h>

#include "core/base/text.h"
#include "core/import/roster/cells.h"
#include "core/words/standings-table.h"
#include "core/words/words.h"

/* Each cell is written with the comma that follows it, and end_row() takes the last one back. */

static GString *
start_table (const char *headings)
{
  GString *csv = g_string_new (ORBAT_BYTE_ORDER_MARK);

  g_string_append_printf (csv, "%s\r\n", headings);
  return csv;
}

static void
end_row (GString *csv)
{
  g_string_truncate (csv, csv->len - 1);
  g_string_append (csv, "\r\n");
}

static gboolean
has_column (const OrbatCampaign *campaign, const char *heading)
{
  static const struct {
    OrbatSetting setting;
    const char *headings[5];
  } switches[] = {
    { ORBAT_SETTING_MISSIONS, { "Scenario Result", "Mission", "Mission Done" } },
    { ORBAT_SETTING_CASUALTIES, { "Vacancies", "Scars", "Waiting", "Died" } },
    { ORBAT_SETTING_EXPERIENCE, { "XP", "XP Earned", "Skills", "Strength" } },
    { ORBAT_SETTING_REQUISITIONS, { "RP" } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (switches); i++)
    if (g_strv_contains (switches[i].headings, heading))
      return orbat_settings_use (campaign->settings, switches[i].setting);
  return !g_str_equal (heading, "Territory") || orbat_campaign_uses_territory (campaign);
}

/* Takes over @csv, and leaves out the columns of what the campaign has switched off. */
static char *
finish_table (GString *csv, const OrbatCampaign *campaign)
{
  g_autofree char *whole = g_string_free (csv, FALSE);
  g_autoptr (GArray) wanted = g_array_new (FALSE, FALSE, sizeof (gboolean));
  GString *kept = g_string_new (NULL);
  const char *cell = whole;
  gboolean quoted = FALSE;
  gboolean past_score = FALSE; /* From there on the headings are awards’ names. */
  guint column = 0;

  for (const char *at = whole; *at != '\0'; at++) {
    quoted ^= *at == '"';
    if (quoted || (*at != ',' && *at != '\r'))
      continue;

    if (column == wanted->len) {
      g_autofree char *heading = g_strndup (cell, at - cell);

      past_score |= g_str_equal (heading, "Score");
      g_array_append_vals (wanted, &(gboolean){ past_score || has_column (campaign, heading) }, 1);
    }
    if (g_array_index (wanted, gboolean, column++))
      g_string_append_c (g_string_append_len (kept, cell, at - cell), ',');
    if (*at == '\r') {
      end_row (kept);
      column = 0;
      at++;
    }
    cell = at + 1;
  }
  return g_string_free (kept, FALSE);
}

/* Takes back the end of the last row, so that it can have more cells. */
static void
resume_row (GString *csv)
{
  g_string_truncate (csv, csv->len - 2);
  g_string_append_c (csv, ',');
}

static void
add_text (GString *csv, const char *text)
{
  g_autofree char *guarded = g_strconcat (orbat_cell_needs_guard (text) ? "'" : "", text, NULL);

  if (strpbrk (guarded, ",;\"\t\r\n") != NULL)
    orbat_cell_append_quoted (csv, guarded, strlen (guarded));
  else
    g_string_append (csv, guarded);
  g_string_append_c (csv, ',');
}

static void
take_text (GString *csv, char *text)
{
  add_text (csv, text);
  g_free (text);
}

static void
add_number (GString *csv, int number)
{
  g_string_append_printf (csv, "%d,", number);
}

static void
add_number_if (GString *csv, gboolean applies, int number)
{
  if (applies)
    add_number (csv, number);
  else
    add_text (csv, "");
}

static void
add_flag (GString *csv, gboolean flag)
{
  add_text (csv, flag ? "yes" : "no");
}

static char *
list_equipment (const OrbatUnit *unit)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < unit->equipment->len; i++) {
    const OrbatEquipment *line = unit->equipment->pdata[i];
    const char *name = orbat_translate (line->name);
    int count = orbat_unit_count_equipment (unit, line);
    g_autofree char *counted = g_strdup_printf ("%d × %s", count, name);

    if (!orbat_equipment_is_price_difference (line))
      orbat_cell_append_item (list, count > 1 ? counted : name);
  }
  return g_string_free (list, FALSE);
}

static void
add_unit (GString *csv, const OrbatCampaign *campaign, const OrbatForce *force,
          const OrbatUnit *unit)
{
  const char *rank = orbat_unit_get_rank_name (unit);
  g_autoptr (GString) skills = g_string_new (NULL);
  g_autoptr (GString) scars = g_string_new (NULL);

  for (guint i = 0; i < unit->skills->len; i++)
    orbat_cell_append_item (skills, orbat_skill_get_name (campaign->rules, unit->skills->pdata[i]));
  for (guint i = 0; i < unit->scars->len; i++)
    g_string_append_printf (scars, "%s%s", i > 0 ? "; " : "", (char *) unit->scars->pdata[i]);

  add_text (csv, force->name);
  add_text (csv, unit->name);
  add_text (csv, unit->profile->type);
  add_text (csv, orbat_kind_to_id (unit->profile->kind));
  add_text (csv, orbat_quality_to_id (unit->quality));
  add_text (csv, rank != NULL ? rank : "");
  add_number (csv, unit->men);
  add_number (csv, unit->vacancies);
  add_number (csv, orbat_unit_get_cost (unit));
  add_number (csv, unit->xp);
  add_text (csv, skills->str);
  take_text (csv, list_equipment (unit));
  add_number_if (csv, unit->profile->damage > 0, unit->profile->damage);
  add_number (csv, unit->xp_earned);
  add_number (csv, unit->battles);
  add_text (csv, scars->str);
  add_flag (csv, unit->waiting);
  add_text (csv, unit->notes);
  end_row (csv);
}

char *
orbat_csv_of_units (const OrbatCampaign *campaign, int force_id)
{
  GString *csv = start_table ("Force,Unit,Type,Kind,Quality,Rank,Men,Vacancies,Points,XP,Skills,"
                              "Equipment,Damage,XP Earned,Battles,Scars,Waiting,Notes");

  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    for (guint j = 0; (force_id == 0 || force->id == force_id) && j < force->units->len; j++)
      add_unit (csv, campaign, force, force->units->pdata[j]);
  }
  return finish_table (csv, campaign);
}

/* The score and the territory have columns of their own. */
static gboolean
is_detail (const OrbatScoreColumn *column)
{
  return column->kind != ORBAT_COLUMN_SCORE && column->kind != ORBAT_COLUMN_TERRITORY;
}

char *
orbat_csv_of_standings (const OrbatCampaign *campaign)
{
  g_autoptr (OrbatStandingsTable) table = orbat_standings_table_new (campaign);
  gboolean scored = table->columns->len > 0 || !orbat_campaign_uses_territory (campaign);
  GString *csv = start_table ("Place,Force,Player,Nation,Alliance,Territory,Battles,Wins,Draws,"
                              "Losses,Supply Used,Supply Limit,RP,Strength,Retired");

  resume_row (csv);
  if (scored)
    add_text (csv, "Score");
  for (guint i = 0; i < table->columns->len; i++)
    if (is_detail (orbat_standings_table_get_column (table, i)))
      add_text (csv, orbat_standings_table_get_column (table, i)->name);
  end_row (csv);

  for (guint i = 0; i < table->standings->len; i++) {
    const OrbatStanding *standing = &g_array_index (table->standings, OrbatStanding, i);
    const OrbatForce *force = standing->force;

    add_number (csv, standing->place);
    add_text (csv, force->name);
    add_text (csv, force->player);
    add_text (csv, force->nation);
    add_text (csv, force->alliance);
    add_number (csv, force->territory);
    add_number (csv, force->battles);
    add_number (csv, force->wins);
    add_number (csv, force->draws);
    add_number (csv, force->losses);
    add_number (csv, orbat_force_get_supply_used (force));
    add_number (csv, force->supply_limit);
    add_number (csv, force->rp);
    add_number (csv, orbat_force_get_strength (force));
    add_flag (csv, force->retired);
    if (scored)
      add_number (csv, standing->score);
    for (guint j = 0; j < table->columns->len; j++)
      if (is_detail (orbat_standings_table_get_column (table, j)))
        add_number (csv, orbat_standings_table_get_column (table, j)->figures[i]);
    end_row (csv);
  }
  return finish_table (csv, campaign);
}

static const char *
name_outcome (const OrbatBattle *battle, int winner, int side)
{
  if (battle->state != ORBAT_BATTLE_FOUGHT && battle->state != ORBAT_BATTLE_NO_SHOW)
    return "";
  if (winner == 0)
    return "draw";
  return winner == side ? "win" : "loss";
}

static void
add_party (GString *csv, const OrbatCampaign *campaign, const OrbatBattle *battle,
           const OrbatParty *party)
{
  const OrbatMission *mission = orbat_rule_set_get_mission (campaign->rules, party->mission);
  gboolean fought = battle->state == ORBAT_BATTLE_FOUGHT;
  OrbatMuster total = { 0 };

  for (guint i = 0; i < party->muster->len; i++) {
    const OrbatMuster *muster = party->muster->pdata[i];

    total.lost += muster->lost;
    total.died += muster->died;
    total.xp += muster->xp;
  }

  add_number (csv, battle->id);
  add_number (csv, battle->week);
  g_string_append_printf (csv, "%s,", battle->date); /* Unguarded, to be read as a date. */
  add_text (csv, orbat_battle_state_to_id (battle->state));
  add_text (csv, battle->scenario);
  add_number_if (csv, battle->points > 0, battle->points);
  add_text (csv, orbat_campaign_get_force (campaign, party->force)->name);
  add_number (csv, party->side);
  take_text (csv, orbat_campaign_name_side (campaign, battle, 3 - party->side));
  add_text (csv, name_outcome (battle, battle->result, party->side));
  add_text (csv, fought ? name_outcome (battle, battle->winner, party->side) : "");
  add_text (csv, mission != NULL ? mission->name : "");
  if (fought)
    add_flag (csv, party->mission_done);
  else
    add_text (csv, "");
  add_number_if (csv, orbat_battle_is_settled (battle), party->territory);
  add_number (csv, (int) party->muster->len);
  add_number (csv, orbat_campaign_get_muster_points (campaign, battle, party));
  add_number_if (csv, fought, total.lost);
  add_number_if (csv, fought, total.died);
  add_number_if (csv, fought, total.xp);
  if (campaign->settings[ORBAT_SETTING_SCORING] == ORBAT_SCORING_POINTS)
    add_number_if (csv, orbat_battle_is_settled (battle),
                   orbat_campaign_score_battle (campaign, battle, party));
  end_row (csv);
}

char *
orbat_csv_of_battles (const OrbatCampaign *campaign)
{
  GString *csv = start_table ("Battle,Week,Date,State,Scenario,Points,Force,Side,Opponent,Result,"
                              "Scenario Result,Mission,Mission Done,Territory,Units,"
                              "Points Fielded,Lost,Died,XP");

  resume_row (csv);
  if (campaign->settings[ORBAT_SETTING_SCORING] == ORBAT_SCORING_POINTS)
    add_text (csv, "Score");
  end_row (csv);

  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];

    for (guint j = 0; j < battle->parties->len; j++)
      add_party (csv, campaign, battle, battle->parties->pdata[j]);
  }
  return finish_table (csv, campaign);
}

/* Any cell that holds a comma or a semicolon is already quoted. */
GBytes *
orbat_csv_with_semicolons (GBytes *csv)
{
  gsize size = g_bytes_get_size (csv);
  char *text = g_memdup2 (g_bytes_get_data (csv, NULL), size);
  gboolean quoted = FALSE;

  for (gsize i = 0; i < size; i++) {
    quoted ^= text[i] == '"';
    if (text[i] == ',' && !quoted)
      text[i] = ';';
  }
  return g_bytes_new_take (text, size);
}
