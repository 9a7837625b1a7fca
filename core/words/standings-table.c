/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/words/standings-table.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/ownership.h"
#include "core/words/words.h"

#define STANDING(row) (&g_array_index (self->standings, OrbatStanding, row))

static const char *const part_names[ORBAT_N_SCORE_PARTS] = {
  [ORBAT_SCORE_TERRITORY] = N_ ("Territory"),
  /* Translators: on a ladder, counted from the bottom. */
  [ORBAT_SCORE_RUNGS] = N_ ("Rung"),
  [ORBAT_SCORE_REGIONS] = N_ ("For regions"),
  /* Translators: this and the next few head columns of points that were scored for these things. */
  [ORBAT_SCORE_WINS] = N_ ("For wins"),
  [ORBAT_SCORE_DRAWS] = N_ ("For draws"),
  [ORBAT_SCORE_LOSSES] = N_ ("For losses"),
  [ORBAT_SCORE_MISSIONS] = N_ ("For missions"),
  [ORBAT_SCORE_EXTRA_GAMES] = N_ ("For extra games"),
  [ORBAT_SCORE_NO_SHOWS] = N_ ("For no-shows"),
  [ORBAT_SCORE_BYES] = N_ ("For byes"),
};

static gboolean
has_awards (const OrbatCampaign *campaign)
{
  for (guint i = 0; i < campaign->awards->len; i++)
    if (((const OrbatAward *) campaign->awards->pdata[i])->force)
      return TRUE;
  return FALSE;
}

/* The name of the one part that is the whole score, or NULL. */
static const char *
get_sole_part (const OrbatCampaign *campaign)
{
  const int *settings = campaign->settings;

  if (has_awards (campaign))
    return NULL;
  if (settings[ORBAT_SETTING_SCORING] == ORBAT_SCORING_LADDER)
    return part_names[ORBAT_SCORE_RUNGS];
  if (settings[ORBAT_SETTING_SCORED_GAMES] == ORBAT_SCORED_BEST &&
      settings[ORBAT_SETTING_SCORED_GAMES_PER_WEEK])
    return NULL;
  return orbat_campaign_uses_territory (campaign) ? part_names[ORBAT_SCORE_TERRITORY] : NULL;
}

static void
clear_column (gpointer column)
{
  g_free (((OrbatScoreColumn *) column)->figures);
}

/* Gives its figures, to be filled in. */
static int *
add_column (OrbatStandingsTable *self, OrbatScoreColumnKind kind, const char *name,
            const char *title)
{
  OrbatScoreColumn column = { kind, name, title, g_new0 (int, self->standings->len + 1) };

  g_array_append_val (self->columns, column);
  return column.figures;
}

static void
add_parts (OrbatStandingsTable *self)
{
  for (int part = 0; part < ORBAT_N_SCORE_PARTS; part++) {
    int *figures = NULL;

    for (guint row = 0; row < self->standings->len; row++) {
      if (!STANDING (row)->parts[part])
        continue;
      if (!figures)
        figures = add_column (
          self, part == ORBAT_SCORE_TERRITORY ? ORBAT_COLUMN_TERRITORY : ORBAT_COLUMN_PART,
          part_names[part], _ (part_names[part]));
      figures[row] = STANDING (row)->parts[part];
    }
  }
}

static void
add_awards (OrbatStandingsTable *self, const OrbatCampaign *campaign)
{
  g_autoptr (GPtrArray) names = orbat_campaign_list_award_names (campaign, FALSE);

  for (guint i = 0; i < names->len; i++) {
    int *figures = add_column (self, ORBAT_COLUMN_PART, names->pdata[i], names->pdata[i]);

    for (guint row = 0; row < self->standings->len; row++)
      figures[row] =
        orbat_campaign_sum_awards (campaign, STANDING (row)->force->id, NULL, names->pdata[i]);
  }
}

OrbatStandingsTable *
orbat_standings_table_new (const OrbatCampaign *campaign)
{
  OrbatStandingsTable *self = g_new0 (OrbatStandingsTable, 1);
  const char *sole = get_sole_part (campaign);
  const char *total = sole ? sole : N_ ("Score");
  int way = campaign->settings[ORBAT_SETTING_TIE_BREAK];
  const char *tie_break =
    way == ORBAT_TIE_HEAD_TO_HEAD ? N_ ("Head to head") : N_ ("Points destroyed");
  /* No rung is shared, so a plain ladder has no ties to break. */
  gboolean any_tie_break = way != ORBAT_TIE_WINS && sole != part_names[ORBAT_SCORE_RUNGS];
  int *figures;

  self->standings = orbat_standings_new (campaign);
  self->columns = g_array_new (FALSE, FALSE, sizeof (OrbatScoreColumn));
  g_array_set_clear_func (self->columns, clear_column);
  /* Regions are the whole score until there is an award. */
  if (!sole && (!orbat_campaign_is_scored_by_map (campaign) || has_awards (campaign))) {
    add_parts (self);
    add_awards (self, campaign);
  }
  if (self->columns->len == 0 && (!any_tie_break || !campaign->decided_battles))
    return self;

  figures = add_column (self, ORBAT_COLUMN_SCORE, total, _ (total));
  for (guint row = 0; row < self->standings->len; row++)
    figures[row] = STANDING (row)->score;

  if (any_tie_break) {
    figures = add_column (self, ORBAT_COLUMN_TIE_BREAK, tie_break, _ (tie_break));
    for (guint row = 0; row < self->standings->len; row++)
      figures[row] = STANDING (row)->tie_break;
  }
  return self;
}

void
orbat_standings_table_free (OrbatStandingsTable *self)
{
  g_array_unref (self->columns);
  g_array_unref (self->standings);
  g_free (self);
}

const OrbatScoreColumn *
orbat_standings_table_get_column (const OrbatStandingsTable *self, guint n)
{
  return &g_array_index (self->columns, OrbatScoreColumn, n);
}

static void
add_figure (GString *text, const char *title, int figure)
{
  g_autofree char *number = g_strdup_printf ("%d", figure);

  orbat_facts_take (text, g_strdup_printf (_ ("%s: %s"), title, number));
}

char *
orbat_standings_table_describe_row (const OrbatStandingsTable *self, guint row)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->columns->len; i++) {
    const OrbatScoreColumn *column = orbat_standings_table_get_column (self, i);

    if (column->kind != ORBAT_COLUMN_SCORE && column->figures[row])
      add_figure (text, column->title, column->figures[row]);
  }
  return g_string_free (text, FALSE);
}

const char *
orbat_campaign_get_score_title (const OrbatCampaign *self)
{
  const char *sole = get_sole_part (self);

  return sole ? _ (sole) : _ ("Score");
}

char *
orbat_campaign_describe_score (const OrbatCampaign *self, int score)
{
  const char *sole = get_sole_part (self);

  if (!sole)
    return g_strdup_printf (ngettext ("%d point", "%d points", ABS (score)), score);
  if (sole == part_names[ORBAT_SCORE_RUNGS])
    return g_strdup_printf (_ ("Rung %d"), score);
  /* Translators: a force's score, in points of territory. */
  return g_strdup_printf (_ ("%d territory"), score);
}

char *
orbat_campaign_describe_gain (const OrbatCampaign *self, int gain)
{
  if (orbat_campaign_uses_territory (self))
    return g_strdup_printf (_ ("+%d territory"), gain);
  if (self->settings[ORBAT_SETTING_SCORING] == ORBAT_SCORING_LADDER)
    return g_strdup_printf (ngettext ("+%d rung", "+%d rungs", gain), gain);
  return g_strdup_printf (ngettext ("+%d point", "+%d points", gain), gain);
}

static char *
describe_scoring (const OrbatCampaign *campaign)
{
  const int *settings = campaign->settings;

  if (settings[ORBAT_SETTING_SCORING] == ORBAT_SCORING_LADDER)
    return g_strdup (_ ("A winner from below swaps rungs with the loser, and one from above climbs "
                        "a rung. A draw moves nobody."));
  if (orbat_campaign_is_scored_by_map (campaign))
    return g_strdup (
      orbat_campaign_is_held_by_alliances (campaign)
        ? _ ("A force scores the value of the regions that it or its alliance holds.")
        : _ ("A force scores the value of the regions that it holds."));
  if (!orbat_campaign_uses_territory (campaign))
    return g_strdup_printf (_ ("A win scores %d, a draw %d and a loss %d."),
                            settings[ORBAT_SETTING_POINTS_WIN], settings[ORBAT_SETTING_POINTS_DRAW],
                            settings[ORBAT_SETTING_POINTS_LOSS]);
  return g_strdup (get_sole_part (campaign) ? _ ("Most territory leads.")
                                            : _ ("The highest score leads."));
}

char *
orbat_campaign_describe_ranking (const OrbatCampaign *self)
{
  static const char *const ties[] = {
    [ORBAT_TIE_WINS] = N_ ("Ties go to more wins, then fewer battles."),
    [ORBAT_TIE_HEAD_TO_HEAD] = N_ ("Ties go to the games between those who are level, then to more "
                                   "wins, then fewer battles."),
    [ORBAT_TIE_POINTS_DESTROYED] =
      N_ ("Ties go to more enemy points destroyed, then more wins, then fewer battles."),
  };
  g_autofree char *scoring = describe_scoring (self);

  if (get_sole_part (self) == part_names[ORBAT_SCORE_RUNGS])
    return g_steal_pointer (&scoring);
  return g_strjoin (" ", scoring, _ (ties[self->settings[ORBAT_SETTING_TIE_BREAK]]), NULL);
}

static void
add_winning_side (GString *text, const OrbatCampaign *campaign)
{
  g_autoptr (GArray) alliances = orbat_campaign_list_alliances (campaign);
  g_autoptr (GString) names = g_string_new (NULL);
  guint count = 0;

  for (; count < alliances->len && g_array_index (alliances, OrbatAlliance, count).place == 1;
       count++)
    orbat_names_add (names, g_array_index (alliances, OrbatAlliance, count).name);
  if (alliances->len > 1)
    orbat_facts_take (
      text, g_strdup_printf (count > 1 ? _ ("Sides level at the top: %s") : _ ("Winning side: %s"),
                             names->str));
}

char *
orbat_campaign_describe_winners (const OrbatCampaign *self)
{
  g_autoptr (GArray) standings = self->ended ? orbat_standings_new (self) : NULL;
  g_autoptr (GString) names = g_string_new (NULL);
  GString *text = g_string_new (NULL);
  guint count = 0;

  for (; standings && count < standings->len &&
         g_array_index (standings, OrbatStanding, count).place == 1;
       count++)
    orbat_names_add (names, g_array_index (standings, OrbatStanding, count).force->name);
  if (count > 0) {
    add_winning_side (text, self);
    orbat_facts_take (text, g_strdup_printf (count > 1 ? _ ("Forces level at the top: %s")
                                                       : _ ("Winning force: %s"),
                                             names->str));
  }
  return g_string_free (text, FALSE);
}

char *
orbat_alliance_describe_parts (const OrbatCampaign *campaign, const OrbatAlliance *alliance)
{
  g_autoptr (GPtrArray) names = orbat_campaign_list_award_names (campaign, TRUE);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < names->len; i++) {
    int points = orbat_campaign_sum_awards (campaign, 0, alliance->name, names->pdata[i]);

    if (points && text->len == 0)
      add_figure (text,
                  orbat_campaign_is_scored_by_map (campaign) ? _ ("For regions") : _ ("For games"),
                  alliance->for_games);
    if (points)
      add_figure (text, names->pdata[i], points);
  }
  return g_string_free (text, FALSE);
}

const char *
orbat_alliances_get_rule (const OrbatCampaign *campaign)
{
  if (orbat_campaign_is_scored_by_map (campaign))
    return _ ("An alliance scores the value of the regions that it or its forces hold.");
  return _ ("An alliance scores its games against others, as if all had played equally often. "
            "Byes do not count.");
}
