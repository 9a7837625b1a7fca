/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/model/standings.h"

#include "core/rules/model/ownership.h"

/* One force's part in a game that counts: a battle fought, or a no-show that it came to. */
typedef struct {
  const OrbatBattle *battle;
  const OrbatParty *party;
  int position; /* Of its force. */
  int merit;    /* Of a force's games in one week, those with most are scored. */
} Game;

#define STANDING(i) (&g_array_index (standings, OrbatStanding, i))

static int
add (int total, int more)
{
  return CLAMP (total + more, -ORBAT_MAX_COST, ORBAT_MAX_COST);
}

gboolean
orbat_campaign_uses_territory (const OrbatCampaign *self)
{
  return self->settings[ORBAT_SETTING_SCORING] == ORBAT_SCORING_TERRITORY;
}

static OrbatScorePart
get_result_part (const OrbatBattle *battle, const OrbatParty *party)
{
  if (battle->state == ORBAT_BATTLE_NO_SHOW)
    return ORBAT_SCORE_NO_SHOWS;
  if (!battle->result)
    return ORBAT_SCORE_DRAWS;
  return battle->result == party->side ? ORBAT_SCORE_WINS : ORBAT_SCORE_LOSSES;
}

static int
value_result (const OrbatCampaign *campaign, OrbatScorePart part)
{
  return campaign->settings[part == ORBAT_SCORE_LOSSES  ? ORBAT_SETTING_POINTS_LOSS
                            : part == ORBAT_SCORE_DRAWS ? ORBAT_SETTING_POINTS_DRAW
                                                        : ORBAT_SETTING_POINTS_WIN];
}

static int
value_mission (const OrbatCampaign *campaign, const OrbatParty *party)
{
  return party->mission_done ? campaign->settings[ORBAT_SETTING_POINTS_MISSION] : 0;
}

/* The value of the region that @party took in @battle, or less that of the one that it lost. */
static int
value_capture (const OrbatCampaign *campaign, const OrbatBattle *battle, const OrbatParty *party)
{
  const OrbatRegion *region = orbat_campaign_find_region (campaign, battle->region);
  const OrbatForce *force = orbat_campaign_get_force (campaign, party->force);

  for (guint i = 0; region && i < region->captures->len; i++) {
    const OrbatCapture *capture = region->captures->pdata[i];

    if (capture->battle == battle->id)
      return region->value * (orbat_holder_includes (capture->to, force) -
                              orbat_holder_includes (capture->from, force));
  }
  return 0;
}

static int
value_ground (const OrbatCampaign *campaign, const OrbatForce *force)
{
  int value = orbat_campaign_sum_held (campaign, (OrbatHolder){ force->id, "" });

  return *force->alliance
           ? value + orbat_campaign_sum_held (campaign, (OrbatHolder){ 0, force->alliance })
           : value;
}

int
orbat_campaign_value_game (const OrbatCampaign *self, const OrbatBattle *battle,
                           const OrbatParty *party)
{
  if (orbat_campaign_uses_territory (self))
    return party->territory;
  if (orbat_campaign_is_scored_by_map (self))
    return value_capture (self, battle, party);
  if (battle->state == ORBAT_BATTLE_BYE)
    return self->settings[ORBAT_SETTING_POINTS_BYE];
  if (battle->state == ORBAT_BATTLE_NO_SHOW && battle->result != party->side)
    return 0;
  return value_result (self, get_result_part (battle, party)) + value_mission (self, party);
}

int
orbat_battle_count_points_destroyed (const OrbatBattle *self, const OrbatParty *party)
{
  int points = 0;

  if (party->points_destroyed >= 0)
    return party->points_destroyed;

  for (guint i = 0; i < self->parties->len; i++) {
    const OrbatParty *enemy = self->parties->pdata[i];

    for (guint j = 0; enemy->side != party->side && j < enemy->muster->len; j++) {
      const OrbatMuster *muster = enemy->muster->pdata[j];

      points = add (points, muster->destroyed ? muster->cost : 0);
    }
  }
  return points;
}

int
orbat_campaign_sum_awards (const OrbatCampaign *self, int force, const char *alliance,
                           const char *name)
{
  int points = 0;

  for (guint i = 0; i < self->awards->len; i++) {
    const OrbatAward *award = self->awards->pdata[i];

    if (award->force == force && (force || orbat_same_name (award->alliance, alliance)) &&
        (!name || orbat_same_name (award->name, name)))
      points = add (points, award->points);
  }
  return points;
}

GPtrArray *
orbat_campaign_list_award_names (const OrbatCampaign *self, gboolean of_alliances)
{
  GPtrArray *names = g_ptr_array_new ();

  for (guint i = 0; i < self->awards->len; i++) {
    const OrbatAward *award = self->awards->pdata[i];

    if ((award->force == 0) == of_alliances &&
        !g_ptr_array_find_with_equal_func (names, award->name, (GEqualFunc) orbat_same_name, NULL))
      g_ptr_array_add (names, award->name);
  }
  return names;
}

static int
get_position (const OrbatCampaign *campaign, const OrbatParty *party)
{
  return orbat_campaign_get_force (campaign, party->force)->position;
}

static int
compare_games (gconstpointer first, gconstpointer second)
{
  const Game *a = first;
  const Game *b = second;

  if (a->position != b->position)
    return a->position - b->position;
  if (a->battle->week != b->battle->week)
    return a->battle->week - b->battle->week;
  return a->merit != b->merit ? b->merit - a->merit : a->battle->sequence - b->battle->sequence;
}

static gboolean
is_decided (const OrbatBattle *battle)
{
  return battle->state == ORBAT_BATTLE_FOUGHT || battle->state == ORBAT_BATTLE_NO_SHOW;
}

/* A no-show's territory is compensation, like a bye's, and takes no game's place. */
static gboolean
is_game (const OrbatCampaign *campaign, const OrbatBattle *battle, const OrbatParty *party)
{
  return battle->state == ORBAT_BATTLE_FOUGHT ||
         (battle->state == ORBAT_BATTLE_NO_SHOW && battle->result == party->side &&
          !orbat_campaign_uses_territory (campaign));
}

static Game
make_game (const OrbatCampaign *campaign, const OrbatBattle *battle, const OrbatParty *party)
{
  gboolean best = campaign->settings[ORBAT_SETTING_SCORED_GAMES] == ORBAT_SCORED_BEST;

  return (Game){ battle, party, get_position (campaign, party),
                 best ? orbat_campaign_value_game (campaign, battle, party) : 0 };
}

gboolean
orbat_campaign_is_extra_game (const OrbatCampaign *self, const OrbatBattle *battle,
                              const OrbatParty *party)
{
  int left = self->settings[ORBAT_SETTING_SCORED_GAMES_PER_WEEK];
  Game game;

  if (!left || orbat_campaign_is_scored_by_map (self) || !is_game (self, battle, party))
    return FALSE;

  game = make_game (self, battle, party);
  for (guint i = 0; i < self->battles->len; i++) {
    const OrbatBattle *other = self->battles->pdata[i];
    const OrbatParty *own =
      other->week == battle->week ? orbat_battle_find_party (other, party->force) : NULL;

    if (own && is_game (self, other, own)) {
      Game rival = make_game (self, other, own);

      left -= compare_games (&rival, &game) < 0;
    }
  }
  return left <= 0;
}

/* Force by force and week by week, with those that are scored first. */
static GArray *
list_games (const OrbatCampaign *campaign)
{
  GArray *games = g_array_new (FALSE, FALSE, sizeof (Game));

  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];

    for (guint j = 0; j < battle->parties->len; j++) {
      Game game = make_game (campaign, battle, battle->parties->pdata[j]);

      if (is_game (campaign, battle, game.party))
        g_array_append_val (games, game);
    }
  }
  g_array_sort (games, compare_games);
  return games;
}

static void
score_game (const OrbatCampaign *campaign, OrbatStanding *standing, const Game *game,
            gboolean extra)
{
  const int *settings = campaign->settings;
  OrbatScorePart result = get_result_part (game->battle, game->party);
  int *parts = standing->parts;

  /* Where the first games are scored, a later one was given no territory to begin with. */
  if (orbat_campaign_uses_territory (campaign)) {
    if (extra && settings[ORBAT_SETTING_SCORED_GAMES] == ORBAT_SCORED_BEST)
      parts[ORBAT_SCORE_EXTRA_GAMES] -= game->party->territory;
  } else if (extra) {
    parts[ORBAT_SCORE_EXTRA_GAMES] =
      add (parts[ORBAT_SCORE_EXTRA_GAMES], settings[ORBAT_SETTING_POINTS_EXTRA_GAME]);
  } else {
    parts[result] = add (parts[result], value_result (campaign, result));
    parts[ORBAT_SCORE_MISSIONS] =
      add (parts[ORBAT_SCORE_MISSIONS], value_mission (campaign, game->party));
  }
}

static void
score_games (const OrbatCampaign *campaign, GArray *standings)
{
  int limit = campaign->settings[ORBAT_SETTING_SCORED_GAMES_PER_WEEK];
  g_autoptr (GArray) games = list_games (campaign);
  int played = 0;

  for (guint i = 0; i < games->len; i++) {
    const Game *game = &g_array_index (games, Game, i);
    gboolean same_week =
      i > 0 && game[-1].position == game->position && game[-1].battle->week == game->battle->week;

    played = same_week ? played + 1 : 1;
    score_game (campaign, STANDING (game->position), game, limit && played > limit);
  }
}

static void
score_byes (const OrbatCampaign *campaign, GArray *standings)
{
  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];
    int *byes =
      battle->state == ORBAT_BATTLE_BYE
        ? &STANDING (get_position (campaign, battle->parties->pdata[0]))->parts[ORBAT_SCORE_BYES]
        : NULL;

    if (byes)
      *byes = add (*byes, campaign->settings[ORBAT_SETTING_POINTS_BYE]);
  }
}

static int
compare_sequences (gconstpointer a, gconstpointer b)
{
  return (*(OrbatBattle *const *) a)->sequence - (*(OrbatBattle *const *) b)->sequence;
}

/* The rungs of the @n-th force on @side, or NULL. */
static int *
find_rungs (const OrbatCampaign *campaign, GArray *standings, const OrbatBattle *battle, int side,
            int n)
{
  for (guint i = 0; i < battle->parties->len; i++) {
    const OrbatParty *party = battle->parties->pdata[i];

    if (party->side == side && n-- == 0)
      return &STANDING (get_position (campaign, party))->parts[ORBAT_SCORE_RUNGS];
  }
  return NULL;
}

/* A winner from below takes the loser's rung, and one from above climbs one. Whoever held that rung
 * takes the winner's old one. */
static void
climb (GArray *standings, int *winner, int loser)
{
  int wanted = MAX (loser, *winner + 1);

  for (guint i = 0; i < standings->len; i++) {
    int *rungs = &STANDING (i)->parts[ORBAT_SCORE_RUNGS];

    if (*rungs == wanted) {
      *rungs = *winner;
      *winner = wanted;
      return;
    }
  }
}

/* The ladder after the battle whose sequence is @last. In a team game each winner is set against
 * the loser who is listed in the same place. */
static void
score_ladder (const OrbatCampaign *campaign, GArray *standings, int last)
{
  g_autoptr (GPtrArray) battles = g_ptr_array_new ();

  for (guint i = 0; i < standings->len; i++)
    STANDING (i)->parts[ORBAT_SCORE_RUNGS] = (int) (standings->len - i);

  g_ptr_array_extend (battles, campaign->battles, NULL, NULL);
  g_ptr_array_sort (battles, compare_sequences);
  for (guint i = 0; i < battles->len; i++) {
    const OrbatBattle *battle = battles->pdata[i];

    for (int n = 0; is_decided (battle) && battle->result && battle->sequence <= last; n++) {
      int *winner = find_rungs (campaign, standings, battle, battle->result, n);
      const int *loser = find_rungs (campaign, standings, battle, 3 - battle->result, n);

      if (!winner || !loser)
        break;
      climb (standings, winner, *loser);
    }
  }
}

static int
count_rungs (const OrbatCampaign *campaign, const OrbatParty *party, int last)
{
  g_autoptr (GArray) standings = g_array_new (FALSE, TRUE, sizeof (OrbatStanding));

  g_array_set_size (standings, campaign->forces->len);
  score_ladder (campaign, standings, last);
  return STANDING (get_position (campaign, party))->parts[ORBAT_SCORE_RUNGS];
}

int
orbat_campaign_score_battle (const OrbatCampaign *self, const OrbatBattle *battle,
                             const OrbatParty *party)
{
  int scoring = self->settings[ORBAT_SETTING_SCORING];

  if (scoring == ORBAT_SCORING_LADDER)
    return count_rungs (self, party, battle->sequence) -
           count_rungs (self, party, battle->sequence - 1);
  if (scoring == ORBAT_SCORING_POINTS && orbat_campaign_is_extra_game (self, battle, party))
    return self->settings[ORBAT_SETTING_POINTS_EXTRA_GAME];
  return orbat_campaign_value_game (self, battle, party);
}

static int
count_head_to_head (const OrbatCampaign *campaign, GArray *standings, const OrbatBattle *battle,
                    const OrbatParty *party)
{
  int score = STANDING (get_position (campaign, party))->score;
  int level = 0;

  for (guint i = 0; battle->result && i < battle->parties->len; i++) {
    const OrbatParty *other = battle->parties->pdata[i];

    level +=
      other->side != party->side && STANDING (get_position (campaign, other))->score == score;
  }
  return battle->result == party->side ? level : -level;
}

static void
break_ties (const OrbatCampaign *campaign, GArray *standings)
{
  int way = campaign->settings[ORBAT_SETTING_TIE_BREAK];

  for (guint i = 0; way == ORBAT_TIE_WINS && i < standings->len; i++)
    STANDING (i)->tie_break = STANDING (i)->force->wins;

  for (guint i = 0; way != ORBAT_TIE_WINS && i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];

    for (guint j = 0; is_decided (battle) && j < battle->parties->len; j++) {
      const OrbatParty *party = battle->parties->pdata[j];
      OrbatStanding *standing = STANDING (get_position (campaign, party));

      standing->tie_break =
        add (standing->tie_break, way == ORBAT_TIE_HEAD_TO_HEAD
                                    ? count_head_to_head (campaign, standings, battle, party)
                                    : orbat_battle_count_points_destroyed (battle, party));
    }
  }
}

/* After the tie-break come more wins, and then fewer battles. */
static int
compare_standings (gconstpointer first, gconstpointer second)
{
  const OrbatStanding *a = first;
  const OrbatStanding *b = second;

  if (a->score != b->score)
    return b->score - a->score;
  if (a->tie_break != b->tie_break)
    return b->tie_break - a->tie_break;
  if (a->force->wins != b->force->wins)
    return b->force->wins - a->force->wins;
  return a->force->battles - b->force->battles;
}

GArray *
orbat_standings_new (const OrbatCampaign *campaign)
{
  int scoring = campaign->settings[ORBAT_SETTING_SCORING];
  GArray *standings = g_array_new (FALSE, TRUE, sizeof (OrbatStanding));

  /* Until they are sorted, each lies at its force's position. */
  g_array_set_size (standings, campaign->forces->len);
  for (guint i = 0; i < standings->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    STANDING (i)->force = force;
    STANDING (i)->awards = orbat_campaign_sum_awards (campaign, force->id, NULL, NULL);
    if (scoring == ORBAT_SCORING_TERRITORY)
      STANDING (i)->parts[ORBAT_SCORE_TERRITORY] = force->territory;
    else if (scoring == ORBAT_SCORING_MAP)
      STANDING (i)->parts[ORBAT_SCORE_REGIONS] = value_ground (campaign, force);
  }

  if (scoring == ORBAT_SCORING_LADDER)
    score_ladder (campaign, standings, G_MAXINT);
  else if (scoring != ORBAT_SCORING_MAP)
    score_games (campaign, standings);
  if (scoring == ORBAT_SCORING_POINTS)
    score_byes (campaign, standings);

  for (guint i = 0; i < standings->len; i++) {
    STANDING (i)->score = STANDING (i)->awards;
    for (int part = 0; part < ORBAT_N_SCORE_PARTS; part++)
      STANDING (i)->score += STANDING (i)->parts[part];
  }
  break_ties (campaign, standings);

  g_array_sort (standings, compare_standings);
  for (guint i = 0; i < standings->len; i++)
    STANDING (i)->place = i > 0 && compare_standings (STANDING (i - 1), STANDING (i)) == 0
                            ? STANDING (i - 1)->place
                            : (int) i + 1;
  return standings;
}

const OrbatStanding *
orbat_standings_find (GArray *standings, int force)
{
  for (guint i = 0; i < standings->len; i++)
    if (STANDING (i)->force->id == force)
      return STANDING (i);
  g_return_val_if_reached (NULL);
}

int
orbat_campaign_get_place (const OrbatCampaign *self, const OrbatForce *force)
{
  g_autoptr (GArray) standings = orbat_standings_new (self);

  return orbat_standings_find (standings, force->id)->place;
}

GPtrArray *
orbat_campaign_list_standings (const OrbatCampaign *self)
{
  g_autoptr (GArray) standings = orbat_standings_new (self);
  GPtrArray *forces = g_ptr_array_new ();

  for (guint i = 0; i < standings->len; i++)
    g_ptr_array_add (forces, (gpointer) STANDING (i)->force);
  return forces;
}
