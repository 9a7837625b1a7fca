/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/lists/selector-reader.h"
#include "core/output/sheets/sheet-fixtures.h"
#include "core/output/sheets/sheet-reminders.h"
#include "core/output/sheets/sheet-scenario.h"
#include "core/output/sheets/sheet-unit.h"
#include "core/output/sheets/words-line-up.h"
#include "core/rules/form/form.h"
#include "core/rules/model/standings.h"
#include "core/words/words-attacks.h"
#include "core/words/words.h"

#define SHORT_BLANK "____"
#define LONG_BLANK "______________________________"

/* One force's sheet, while it is being written. */
typedef struct {
  const OrbatCampaign *campaign;
  const OrbatBattle *battle;
  const OrbatParty *party; /* NULL on a blank sheet, as are the battle, units and line-up. */
  gboolean fought;
  gboolean choosing; /* Nobody is mustered yet, so the player ticks units from the whole force. */
  GPtrArray *blocks;
  GPtrArray *units; /* The muster, in the order that it is listed. */
  const OrbatLineUp *line_up;
} Form;

static char *
describe_points (int points)
{
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d point", "%d points", points), points);
}

static char *
describe_men (const OrbatUnit *unit, int men)
{
  if (orbat_kind_is_vehicle (unit->profile->kind))
    return g_strdup ("");
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d man", "%d men", men), men);
}

static char *
describe_pairing (const Form *form)
{
  const OrbatBattle *battle = form->battle;
  int side = form->party->side;
  g_autofree char *ours = orbat_campaign_name_side (form->campaign, battle, side);
  g_autofree char *enemy = orbat_campaign_name_side (form->campaign, battle, 3 - side);

  if (!orbat_battle_is_open (battle))
    return orbat_battle_describe (form->campaign, battle);
  if (g_str_equal (ours, orbat_campaign_get_force (form->campaign, form->party->force)->name))
    return g_strdup_printf (_ ("Against %s"), enemy);
  /* Translators: the two sides of a team game. */
  return g_strdup_printf (_ ("%s, together against %s"), ours, enemy);
}

static char *
describe_occasion (const Form *form, const OrbatForce *force)
{
  const OrbatBattle *battle = form->battle;

  g_autofree char *pairing = describe_pairing (form);
  g_autofree char *date = orbat_date_describe (battle->date);
  g_autofree char *ground = orbat_battle_describe_ground (form->campaign, battle);

  return orbat_join_details (force->player, date, pairing, ground, battle->scenario,
                             battle->state == ORBAT_BATTLE_CANCELLED ? _ ("Cancelled") : "", NULL);
}

/* @limit is 0 where there is none. */
static void
add_total (const Form *form, OrbatBlock *figures, const char *label, int total, int limit)
{
  g_autofree char *text = form->choosing ? g_strdup (SHORT_BLANK) : g_strdup_printf ("%d", total);

  if (limit > 0)
    orbat_block_add_printf (figures, label, "%s / %d", text, limit);
  else
    orbat_block_add_phrase (figures, label, text);
}

static void
add_figures (const Form *form)
{
  OrbatBlock *figures = orbat_blocks_add (form->blocks, ORBAT_BLOCK_FIGURES, "");
  const OrbatWeek *week = orbat_campaign_get_week (form->campaign, form->battle->week);
  int points = orbat_campaign_get_muster_points (form->campaign, form->battle, form->party);

  figures->for_pen = form->choosing;
  if (!form->fought || form->party->muster->len > 0 ||
      orbat_campaign_needs_rosters (form->campaign)) {
    add_total (form, figures, _ ("Points"), points, form->battle->points);
    add_total (form, figures, _ ("Order dice"), orbat_party_count_order_dice (form->party),
               week != NULL ? week->order_dice : 0);
  }
  if (form->fought)
    orbat_block_add_printf (
      figures, orbat_campaign_uses_territory (form->campaign) ? _ ("Territory") : _ ("Score"),
      "%+d", orbat_campaign_score_battle (form->campaign, form->battle, form->party));
}

static void
add_mission_and_result (const Form *form)
{
  const OrbatParty *party = form->party;
  const OrbatMission *mission = party ? orbat_campaign_get_mission (form->campaign, party) : NULL;
  gboolean has_mission = party ? mission != NULL : ORBAT_USES (form->campaign, MISSIONS);
  gboolean breaks_draws =
    form->campaign->settings[ORBAT_SETTING_MISSIONS] == ORBAT_MISSIONS_BREAK_DRAWS;
  int winner = form->fought ? form->battle->winner : -1;
  OrbatBlock *result;

  if (mission != NULL) {
    OrbatBlock *paragraph = orbat_blocks_add (form->blocks, ORBAT_BLOCK_PARAGRAPH, "");
    g_autofree char *label =
      g_strdup_printf (_ ("Mission %d: %s"), party->mission, orbat_translate (mission->name));

    paragraph->prominent = TRUE;
    orbat_block_add_phrase (paragraph, label, orbat_translate (mission->objective));
  }
  if (has_mission)
    orbat_blocks_add_paragraph (
      form->blocks, "",
      breaks_draws ? _ ("If only your side completes its mission, a draw becomes your victory.")
                   : _ ("If only your side completes its mission, your defeat becomes a "
                        "draw, or a draw your victory."));

  result = orbat_blocks_add (form->blocks, ORBAT_BLOCK_TALLIES, _ ("Scenario result"));
  orbat_block_add_tally (result, _ ("Won"), 1, party && winner == party->side);
  orbat_block_add_tally (result, _ ("Drawn"), 1, winner == 0);
  orbat_block_add_tally (result, C_ ("battle", "Lost"), 1,
                         party && winner > 0 && winner != party->side);
  if (has_mission)
    orbat_block_add_tally (result, _ ("Mission completed"), 1, party && party->mission_done)->wide =
      TRUE;
  if (!form->fought && orbat_campaign_counts_points_destroyed (form->campaign))
    orbat_block_add_tally (result, _ ("Points destroyed"), ORBAT_OPEN_TALLY, 0)->wide = TRUE;
  if (!form->fought && orbat_campaign_uses_territory (form->campaign))
    orbat_block_add_tally (result, _ ("Territory die"), ORBAT_OPEN_TALLY, 0)->wide = TRUE;
}

/* Losses decide who dies, who earns XP for surviving, and the points destroyed. */
static gboolean
counts_losses (const OrbatCampaign *campaign)
{
  return orbat_campaign_tallies_units (campaign) ||
         orbat_campaign_counts_points_destroyed (campaign);
}

/* @men may be ORBAT_OPEN_TALLY. @muster gives the marks, and is NULL before the battle. */
static void
add_tallies (const Form *form, OrbatBlock *card, OrbatKind kind, int men, const OrbatMuster *muster)
{
  GPtrArray *deeds = form->campaign->rules->deeds;
  gboolean has_escort = orbat_kind_has_leader (kind) && men != 1;
  const char *losses = orbat_kind_is_vehicle (kind) ? _ ("Knocked out") : _ ("Men lost");

  if (!counts_losses (form->campaign))
    return;

  orbat_block_add_tally (card, losses, men, muster ? muster->lost : 0)->wide = !has_escort;
  if (has_escort)
    orbat_block_add_tally (card, _ ("Leader lost"), 1, muster && muster->leader_lost);

  for (guint i = 0; ORBAT_USES (form->campaign, EXPERIENCE) && i < deeds->len; i++) {
    const OrbatDeed *deed = deeds->pdata[i];

    if (orbat_deed_suits (deed, kind))
      orbat_block_add_tally (card, orbat_translate (deed->name),
                             deed->cap > 0 ? deed->cap : ORBAT_OPEN_TALLY,
                             muster ? orbat_muster_count_deed (muster, deed->id) : 0);
  }
}

static void
add_values (const Form *form, OrbatBlock *card, const OrbatUnit *unit, int points)
{
  OrbatBlock *values = orbat_blocks_add (card->blocks, ORBAT_BLOCK_PARAGRAPH, "");

  orbat_block_add_printf (values, _ ("Points"), "%d", points);
  orbat_block_add_unit_values (values, unit, form->campaign->rules);
  orbat_paragraph_add_weapons (values, unit);
  orbat_paragraph_add_extras (values, unit);
}

static void
add_planned_unit (const Form *form, const OrbatUnit *kept)
{
  g_autoptr (OrbatUnit) unit = orbat_campaign_dup_shown_unit (form->campaign, kept);
  g_autofree char *men = describe_men (unit, unit->men);
  const OrbatPlacing *placing = orbat_line_up_find_unit (form->line_up, unit->id);
  g_autofree char *arrival =
    placing ? orbat_line_up_describe_arrival (form->line_up, placing) : g_strdup ("");
  g_autofree char *details = orbat_join_details (men, arrival, NULL);
  OrbatBlock *card = orbat_blocks_add_unit (form->blocks, unit, details);

  card->optional = form->choosing;
  add_tallies (form, card, unit->profile->kind, unit->men, NULL);
  add_values (form, card, unit, orbat_unit_get_cost (unit));
  orbat_card_add_skills (card, unit, form->campaign->rules);
}

/* It earns nothing and its losses are not kept, so it has no boxes to tick. */
static void
add_loan (const Form *form, const OrbatPlacing *placing)
{
  const OrbatUnit *unit = placing->unit;
  g_autofree char *amount =
    unit ? describe_men (unit, unit->men) : describe_points (placing->muster->cost);
  g_autofree char *arrival = orbat_line_up_describe_arrival (form->line_up, placing);
  g_autofree char *details =
    orbat_join_details (orbat_loan_get_label (placing->muster), amount, arrival, NULL);
  OrbatBlock *card;

  if (unit == NULL) {
    orbat_blocks_add_card (form->blocks, orbat_translate (placing->muster->borrowed), details);
    return;
  }
  card = orbat_blocks_add_unit (form->blocks, unit, details);
  add_values (form, card, unit, placing->muster->cost);
}

/* The checks go by the units as they are today, so a battle that is over has none. */
static void
add_line_up (const Form *form)
{
  const OrbatLineUp *line_up = form->line_up;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) groups = orbat_line_up_list_groups (line_up);
  OrbatBlock *paragraph =
    groups->len > 0 ? orbat_blocks_add (form->blocks, ORBAT_BLOCK_PARAGRAPH, "") : NULL;

  for (guint i = 0; i < groups->len; i++) {
    const OrbatPhrase *group = groups->pdata[i];

    orbat_block_add_phrase (paragraph, group->label, group->text);
  }
  orbat_selector_set_get (&error);
  if (error != NULL && line_up->platoons->len > 0)
    orbat_blocks_add_paragraph (form->blocks, _ ("Warning"), error->message);
  for (guint i = 0; !form->fought && !form->choosing && i < line_up->findings->len; i++) {
    g_autofree char *words =
      orbat_finding_describe (line_up, &g_array_index (line_up->findings, OrbatFinding, i));

    orbat_blocks_add_paragraph (form->blocks, _ ("Warning"), words);
  }
}

/* Today's quality, weapons and skills may not be those that it fought with, so they are left out.
 */
static void
add_fought_unit (const Form *form, const OrbatUnit *unit, const OrbatMuster *muster)
{
  g_autofree char *men = describe_men (unit, muster->men);
  g_autofree char *points = describe_points (muster->cost);
  g_autofree char *subtitle =
    orbat_join_details (orbat_translate (unit->profile->type), men, points, NULL);
  OrbatBlock *card = orbat_blocks_add_card (form->blocks, unit->name, subtitle);
  OrbatBlock *aftermath = orbat_blocks_add (card->blocks, ORBAT_BLOCK_PARAGRAPH, "");

  card->unit = unit->id;
  card->symbol = (int) unit->profile->kind;
  add_tallies (form, card, unit->profile->kind, muster->men, muster);
  if (ORBAT_USES (form->campaign, EXPERIENCE))
    orbat_block_add_printf (aftermath, _ ("XP earned"), "%d", muster->xp);
  if (ORBAT_USES (form->campaign, CASUALTIES) && muster->lost > 0 &&
      !orbat_kind_is_vehicle (unit->profile->kind))
    orbat_block_add_printf (aftermath, _ ("Died"), "%d", muster->died);
}

static void
add_muster (const Form *form)
{
  if (form->choosing && form->units->len > 0) {
    OrbatBlock *advice = orbat_blocks_add (form->blocks, ORBAT_BLOCK_PARAGRAPH, "");

    advice->for_pen = TRUE;
    orbat_block_add_phrase (advice, _ ("No muster yet"),
                            _ ("Tick each unit that you field, and write your totals above."));
  }

  for (guint i = 0; i < form->units->len; i++) {
    const OrbatUnit *unit = form->units->pdata[i];

    if (form->fought)
      add_fought_unit (form, unit, orbat_party_find_unit (form->party, unit->id));
    else
      add_planned_unit (form, unit);
  }

  for (guint i = 0; i < form->line_up->placings->len; i++) {
    if (orbat_line_up_get (form->line_up, i)->muster->unit == 0)
      add_loan (form, orbat_line_up_get (form->line_up, i));
  }

  if (form->party->muster->len == 0 && form->units->len == 0 &&
      orbat_campaign_needs_rosters (form->campaign))
    orbat_blocks_add_paragraph (form->blocks, "", _ ("No units are mustered."));
}

static gboolean
anyone_can_earn (const Form *form, const OrbatDeed *deed)
{
  for (guint i = 0; i < form->units->len; i++) {
    const OrbatUnit *unit = form->units->pdata[i];

    if (orbat_deed_suits (deed, unit->profile->kind))
      return TRUE;
  }
  return FALSE;
}

static void
add_key (const Form *form)
{
  GPtrArray *deeds = form->campaign->rules->deeds;
  OrbatBlock *key = orbat_blocks_add (form->blocks, ORBAT_BLOCK_PARAGRAPH, "");

  if (form->party)
    orbat_block_add_phrase (key, _ ("Weapons"), _ ("Range/shots/penetration"));
  for (guint i = 0; ORBAT_USES (form->campaign, EXPERIENCE) && i < deeds->len; i++) {
    const OrbatDeed *deed = deeds->pdata[i];
    g_autofree char *label =
      g_strdup_printf (_ ("%s (%d XP)"), orbat_translate (deed->name), deed->xp);

    if (!form->party || anyone_can_earn (form, deed))
      orbat_block_add_phrase (key, label, orbat_translate (deed->description));
  }
}

static GPtrArray *
list_available (const OrbatForce *force)
{
  GPtrArray *units = orbat_force_list_units (force, NULL);

  for (guint i = units->len; i-- > 0;) {
    if (((const OrbatUnit *) units->pdata[i])->waiting)
      g_ptr_array_remove_index (units, i);
  }
  return units;
}

static void
add_bonuses (const Form *form, const OrbatForce *force)
{
  g_autoptr (GPtrArray) ground = orbat_campaign_list_ground (form->campaign, force);
  OrbatBlock *bonuses = NULL;

  for (guint i = 0; i < ground->len; i++) {
    const OrbatRegion *region = ground->pdata[i];
    g_autofree char *label = g_strdup_printf (_ ("Holding %s"), region->name);

    if (*region->bonus == '\0')
      continue;
    if (bonuses == NULL)
      bonuses = orbat_blocks_add (form->blocks, ORBAT_BLOCK_PARAGRAPH, "");
    orbat_block_add_phrase (bonuses, label, region->bonus);
  }
}

static void
add_party (OrbatSheet *sheet, const OrbatCampaign *campaign, const OrbatBattle *battle,
           const OrbatParty *party, gboolean briefed)
{
  const OrbatForce *force = orbat_campaign_get_force (campaign, party->force);
  gboolean choosing = orbat_battle_is_open (battle) && party->muster->len == 0;
  g_autoptr (GPtrArray) units =
    choosing ? list_available (force) : orbat_force_list_units (force, party);
  g_autoptr (OrbatLineUp) line_up =
    orbat_line_up_new (orbat_selector_set_get (NULL), campaign, party);
  Form form = { campaign, battle, party, battle->state == ORBAT_BATTLE_FOUGHT,
                choosing, NULL,   units, line_up };
  g_autofree char *occasion = describe_occasion (&form, force);
  const char *label = form.fought ? _ ("Battle Record") : _ ("Battle Sheet");
  OrbatSection *section =
    orbat_sheet_add_section (sheet, campaign, force, battle->week, label, occasion);

  section->one_page = TRUE;
  form.blocks = section->blocks;
  add_figures (&form);
  if (!form.fought)
    orbat_blocks_add_week_terms (form.blocks, campaign, battle->week);
  if (!form.fought)
    add_bonuses (&form, force);
  add_mission_and_result (&form);
  add_line_up (&form);
  add_muster (&form);
  if (!form.fought && units->len > 0)
    add_key (&form);

  /* Without a muster, the scenario has room on the same page. */
  if (briefed && !form.fought && units->len == 0)
    orbat_blocks_add_scenario (form.blocks, campaign, battle, party->side);
  else if (briefed && !form.fought)
    orbat_sheet_add_scenario (sheet, campaign, battle, party);
}

gboolean
orbat_sheet_check_battle (const OrbatCampaign *campaign, int battle_id, GError **error)
{
  const OrbatBattle *battle = orbat_campaign_get_battle (campaign, battle_id);
  g_autofree char *outcome = NULL;

  g_return_val_if_fail (battle != NULL, FALSE);

  if (battle->state != ORBAT_BATTLE_BYE && battle->state != ORBAT_BATTLE_NO_SHOW)
    return TRUE;

  outcome = orbat_battle_describe (campaign, battle);
  /* Translators: %s says that a force had a bye, or did not turn up. */
  orbat_fail (error, ORBAT_ERROR_NOT_FOUND, _ ("%s, so there is no battle sheet to print."),
              outcome);
  return FALSE;
}

static OrbatSheet *
battle_sheet_new (const OrbatCampaign *campaign, int battle_id, gboolean briefed)
{
  const OrbatBattle *battle = orbat_campaign_get_battle (campaign, battle_id);
  g_autofree char *pairing = NULL;
  g_autofree char *title = NULL;
  OrbatSheet *sheet;

  g_return_val_if_fail (orbat_sheet_check_battle (campaign, battle_id, NULL), NULL);

  pairing = orbat_battle_describe (campaign, battle);
  /* Translators: a document's title. %s says who fights whom. */
  title = g_strdup_printf (orbat_round_text (campaign, _ ("%s, week %d")), pairing, battle->week);
  sheet = orbat_sheet_new (title);
  for (guint i = 0; i < battle->parties->len; i++)
    add_party (sheet, campaign, battle, battle->parties->pdata[i], briefed);
  if (!briefed)
    orbat_sheet_add_scenario (sheet, campaign, battle, NULL);
  orbat_sheet_add_reminders (sheet, campaign, battle);
  return sheet;
}

OrbatSheet *
orbat_sheet_new_battle (const OrbatCampaign *campaign, int battle)
{
  return battle_sheet_new (campaign, battle, TRUE);
}

OrbatSheet *
orbat_sheet_new_public_battle (const OrbatCampaign *campaign, int battle)
{
  return battle_sheet_new (campaign, battle, FALSE);
}

OrbatSheet *
orbat_sheet_new_blank_battle (const OrbatCampaign *campaign)
{
  /* One row for each kind of unit, and more for the commonest. */
  static const int rows[ORBAT_N_KINDS] = {
    [ORBAT_KIND_SQUAD] = 5, [ORBAT_KIND_TEAM] = 3, [ORBAT_KIND_TRANSPORT] = 2
  };
  OrbatSheet *sheet = orbat_sheet_new (_ ("Blank battle sheet"));
  OrbatSection *section =
    orbat_sheet_add_section (sheet, campaign, NULL, campaign->week, _ ("Battle Sheet"),
                             _ ("For a game that was not planned. Fill in one for each force."));
  Form form = { campaign, .blocks = section->blocks };
  OrbatBlock *figures = orbat_blocks_add (form.blocks, ORBAT_BLOCK_FIGURES, "");
  OrbatBlock *names = orbat_blocks_add (form.blocks, ORBAT_BLOCK_PARAGRAPH, "");

  section->one_page = names->prominent = TRUE;
  orbat_block_add_phrase (figures, _ ("Points"), SHORT_BLANK);
  orbat_block_add_phrase (figures, _ ("Order dice"), SHORT_BLANK);
  if (ORBAT_USES (campaign, MISSIONS))
    orbat_block_add_phrase (figures, _ ("Mission"), SHORT_BLANK);
  orbat_block_add_phrase (names, _ ("Force"), LONG_BLANK);
  orbat_block_add_phrase (names, _ ("Against"), LONG_BLANK);
  orbat_blocks_add_week_terms (form.blocks, campaign, campaign->week);
  add_mission_and_result (&form);

  for (OrbatKind kind = 0; counts_losses (campaign) && kind < ORBAT_N_KINDS; kind++)
    for (int i = 0; i < MAX (1, rows[kind]); i++) {
      OrbatBlock *card =
        orbat_blocks_add_card (form.blocks, LONG_BLANK, orbat_kind_get_name (kind));

      card->symbol = (int) kind;
      add_tallies (&form, card, kind, orbat_kind_is_vehicle (kind) ? 1 : ORBAT_OPEN_TALLY, NULL);
    }
  if (ORBAT_USES (campaign, EXPERIENCE))
    add_key (&form);
  return sheet;
}
