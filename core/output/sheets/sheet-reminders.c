/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/sheets/sheet-reminders.h"

#include <glib/gi18n-lib.h>

#include "core/lists/selector-reader.h"
#include "core/output/sheets/sheet-reference.h"
#include "core/rules/platoons/line-up.h"
#include "core/rules/table/add-ons.h"
#include "core/words/words.h"

#define MAX_NAMES 6 /* Of the units that a reminder is for. */

/* A unit that will or may be on the table. */
typedef struct {
  const OrbatForce *force;
  OrbatUnit *unit; /* NULL for a loan that is only a name. */
  char *name;
  char *words;    /* All that it is and carries, as " one two three ". */
  guint arrivals; /* A bit for each way that it may arrive. */
} Piece;

typedef struct {
  const OrbatSelectorSet *selectors;
  GArray *pieces;
  guint add_ons;
  gboolean has_guest; /* Who might bring anything. */
} Game;

static void
clear_piece (gpointer data)
{
  Piece *piece = data;

  g_clear_pointer (&piece->unit, orbat_unit_unref);
  g_free (piece->name);
  g_free (piece->words);
}

/* @words ends with a space. A bar keeps a phrase from running across two texts. */
static void
append_words (GString *words, const char *text)
{
  g_auto (GStrv) tokens = g_str_tokenize_and_fold (text, NULL, NULL);

  if (words->len > 1)
    g_string_append (words, "| ");
  for (GStrv token = tokens; *token; token++)
    g_string_append_printf (words, "%s ", *token);
}

static void
append_unit_words (GString *words, const OrbatUnit *unit)
{
  g_autoptr (GArray) weapons = orbat_unit_list_weapons (unit);

  append_words (words, unit->profile->type);
  for (guint i = 0; i < unit->profile->rules->len; i++)
    append_words (words, unit->profile->rules->pdata[i]);
  for (guint i = 0; i < unit->equipment->len; i++)
    append_words (words, ((const OrbatEquipment *) unit->equipment->pdata[i])->name);
  for (guint i = 0; i < weapons->len; i++) {
    append_words (words, g_array_index (weapons, OrbatWeapon, i).name);
    append_words (words, g_array_index (weapons, OrbatWeapon, i).notes);
  }
}

static void
add_piece (Game *game, const OrbatForce *force, const OrbatUnit *unit, const char *name,
           OrbatArrival arrival)
{
  Piece piece = { force, unit ? orbat_unit_ref (unit) : NULL, g_strdup (name), NULL,
                  1U << arrival };
  GString *words = g_string_new (" ");

  if (unit)
    append_unit_words (words, unit);
  else
    append_words (words, name);
  piece.words = g_string_free (words, FALSE);
  g_array_append_val (game->pieces, piece);
}

/* Until a player has said who drops, anyone might who can. */
static void
allow_drops (Game *game, guint first)
{
  for (guint i = first; i < game->pieces->len; i++) {
    Piece *piece = &g_array_index (game->pieces, Piece, i);

    for (OrbatArrival by = ORBAT_ARRIVAL_PARACHUTE; piece->unit && by <= ORBAT_ARRIVAL_GLIDER; by++)
      if (orbat_unit_has_any_role (piece->unit, piece->force->nation,
                                   game->selectors->may_arrive[by]))
        piece->arrivals |= 1U << by;
  }
}

static void
add_party (Game *game, const OrbatCampaign *campaign, const OrbatParty *party)
{
  const OrbatForce *force = orbat_campaign_get_force (campaign, party->force);
  g_autoptr (OrbatLineUp) line_up = orbat_line_up_new (game->selectors, campaign, party);
  guint first = game->pieces->len;
  gboolean drops = FALSE;

  for (guint i = 0; party->muster->len == 0 && i < force->units->len; i++) {
    const OrbatUnit *unit = force->units->pdata[i];

    if (!unit->waiting)
      add_piece (game, force, unit, unit->name, ORBAT_ARRIVAL_GROUND);
  }
  for (guint i = 0; i < line_up->placings->len; i++) {
    const OrbatPlacing *placing = &g_array_index (line_up->placings, OrbatPlacing, i);

    add_piece (game, force, placing->unit,
               placing->unit ? placing->unit->name : orbat_translate (placing->muster->borrowed),
               placing->arrival);
    drops |=
      placing->arrival == ORBAT_ARRIVAL_PARACHUTE || placing->arrival == ORBAT_ARRIVAL_GLIDER;
    if (placing->craft || placing->arrival == ORBAT_ARRIVAL_CRAFT)
      game->add_ons |= 1U << ORBAT_ADD_ON_AMPHIBIOUS;
  }

  if (drops)
    game->add_ons |= 1U << ORBAT_ADD_ON_AIRBORNE;
  else
    allow_drops (game, first);
}

static gboolean
meets (const Game *game, const Piece *piece, const OrbatCue *cue)
{
  if (cue->arrival != ORBAT_ARRIVAL_GROUND && (piece->arrivals & (1U << cue->arrival)))
    return TRUE;

  for (GStrv id = cue->roles; piece->unit && id && *id; id++) {
    const OrbatRole *role = orbat_selector_set_find_role (game->selectors, *id);

    if (role && orbat_unit_has_role (piece->unit, piece->force->nation, role))
      return TRUE;
  }
  for (GStrv phrase = cue->words; *phrase; phrase++) {
    g_autoptr (GString) words = g_string_new (" ");

    append_words (words, *phrase);
    if (strstr (piece->words, words->str))
      return TRUE;
  }
  return FALSE;
}

/* Whether anyone calls for @cue. @names, unless it is NULL, gets them if they are few. */
static gboolean
is_called_for (const Game *game, const OrbatCue *cue, GString *names)
{
  const OrbatForce *force = NULL;
  int count = 0;

  if (cue->arrival == ORBAT_ARRIVAL_GROUND && !(cue->roles && *cue->roles) && !*cue->words)
    return TRUE;

  for (guint i = 0; i < game->pieces->len; i++) {
    const Piece *piece = &g_array_index (game->pieces, Piece, i);

    if (!meets (game, piece, cue))
      continue;
    if (names && piece->force == force)
      g_string_append_printf (names, ", %s", piece->name);
    else if (names)
      g_string_append_printf (names, "%s%s: %s", force ? "; " : "", piece->force->name,
                              piece->name);
    force = piece->force;
    count++;
  }
  if (names && count > MAX_NAMES)
    g_string_truncate (names, 0);
  return count > 0 || game->has_guest;
}

static void
add_reminder (const Game *game, GPtrArray *blocks, const OrbatArticle *article, const char *names)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();

  for (guint i = 0; i < article->chart->len; i++) {
    OrbatChartRow *row = article->chart->pdata[i];

    if (is_called_for (game, &(OrbatCue){ .words = row->words }, NULL))
      g_ptr_array_add (rows, row);
  }
  if (rows->len < 2 && article->clauses->len == 0)
    return;

  orbat_blocks_add_article (blocks, article, rows,
                            article->kind == ORBAT_ARTICLE_VARIANT ? "" : names);
}

static OrbatSection *
add_section (OrbatSheet *sheet, const OrbatCampaign *campaign, const OrbatBattle *battle)
{
  g_autofree char *pairing = orbat_battle_describe (campaign, battle);
  OrbatSection *section = orbat_sheet_add_section (sheet, campaign, NULL, battle->week,
                                                   _ ("Rules in Play"), battle->scenario);

  orbat_section_set_title (section, pairing);
  section->one_page = TRUE;
  return section;
}

void
orbat_sheet_add_reminders (OrbatSheet *sheet, const OrbatCampaign *campaign,
                           const OrbatBattle *battle)
{
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  Game game = { orbat_selector_set_get (NULL), pieces,
                orbat_campaign_get_battle_add_ons (campaign, battle),
                *battle->guests[0] || *battle->guests[1] };
  g_autoptr (GPtrArray) topics = NULL;
  OrbatSection *section = NULL;

  if (!orbat_battle_is_open (battle))
    return;

  g_array_set_clear_func (pieces, clear_piece);
  for (guint i = 0; i < battle->parties->len; i++)
    add_party (&game, campaign, battle->parties->pdata[i]);
  topics = game.add_ons ? orbat_reference_new (campaign) : g_ptr_array_new ();

  for (guint i = 0; i < topics->len; i++) {
    const OrbatTopic *topic = topics->pdata[i];
    gboolean begun = FALSE;

    for (guint j = 0; (game.add_ons & (1U << topic->add_on)) && j < topic->articles->len; j++) {
      const OrbatArticle *article = topic->articles->pdata[j];
      g_autoptr (GString) names = g_string_new (NULL);

      if (!article->cue || !is_called_for (&game, article->cue, names))
        continue;
      if (!section)
        section = add_section (sheet, campaign, battle);
      if (!begun)
        orbat_blocks_add (section->blocks, ORBAT_BLOCK_HEADING, topic->title);
      begun = TRUE;
      add_reminder (&game, section->blocks, article, names->str);
    }
  }
}
