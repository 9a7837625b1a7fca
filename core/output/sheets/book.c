/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/sheets/book.h"

#include <glib/gi18n-lib.h>

#include "core/output/sheets/dispatch.h"
#include "core/output/sheets/sheet-standings.h"
#include "core/rules/model/ownership.h"
#include "core/rules/model/photo.h"
#include "core/words/standings-table.h"
#include "core/words/words-season.h"
#include "core/words/words-week.h"
#include "core/words/words.h"

static void
add_chapter (GPtrArray *blocks, const char *title, const char *subtitle)
{
  OrbatBlock *heading = orbat_blocks_add (blocks, ORBAT_BLOCK_HEADING, title);

  heading->prominent = TRUE;
  g_free (heading->subtitle);
  heading->subtitle = orbat_dup_printable (subtitle, FALSE);
}

/* From the first battle to the last. */
static char *
describe_span (const OrbatCampaign *campaign)
{
  const char *first = "";
  const char *last = "";
  g_autofree char *from = NULL;
  g_autofree char *to = NULL;

  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];

    if (battle->state != ORBAT_BATTLE_FOUGHT || *battle->date == '\0')
      continue;
    if (*first == '\0' || strcmp (battle->date, first) < 0)
      first = battle->date;
    if (strcmp (battle->date, last) > 0)
      last = battle->date;
  }
  from = orbat_date_describe (first);
  to = orbat_date_describe (last);
  return g_str_equal (first, last) ? g_strdup (from) : g_strdup_printf ("%s – %s", from, to);
}

static void
add_cover (OrbatSheet *book, const OrbatCampaign *campaign)
{
  g_autofree char *span = describe_span (campaign);
  g_autoptr (GPtrArray) photos = orbat_campaign_list_photos (campaign, 0, 0, 0);
  OrbatSection *cover = orbat_sheet_add_section (
    book, campaign, NULL, 0,
    campaign->ended ? _ ("The Story of the Campaign") : _ ("The Story So Far"), span);
  OrbatBlock *figures;
  int fought = 0;

  cover->cover = orbat_campaign_ref (campaign);
  cover->one_page = TRUE;
  if (photos->len > 0)
    orbat_blocks_add_photo (cover->blocks, ((const OrbatPhoto *) photos->pdata[0])->hash, "", TRUE);
  else if (orbat_campaign_has_map (campaign))
    orbat_blocks_add_map (cover->blocks, campaign, campaign->week);

  for (guint i = 0; i < campaign->battles->len; i++)
    fought += ((const OrbatBattle *) campaign->battles->pdata[i])->state == ORBAT_BATTLE_FOUGHT;
  figures = orbat_blocks_add (cover->blocks, ORBAT_BLOCK_FIGURES, "");
  orbat_block_add_printf (figures, _ ("Forces"), "%u", campaign->forces->len);
  orbat_block_add_printf (figures, orbat_round_text (campaign, _ ("Weeks")), "%d", campaign->week);
  orbat_block_add_printf (figures, _ ("Battles"), "%d", fought);
}

static void
add_forces (GPtrArray *blocks, const OrbatCampaign *campaign)
{
  gboolean has_players = FALSE;
  OrbatBlock *table;

  add_chapter (blocks, _ ("The Forces"), "");
  if (campaign->forces->len == 0) {
    orbat_blocks_add_paragraph (blocks, "", _ ("No forces have joined yet."));
    return;
  }

  for (guint i = 0; i < campaign->forces->len; i++)
    has_players |= *((const OrbatForce *) campaign->forces->pdata[i])->player != '\0';

  table = orbat_blocks_add (blocks, ORBAT_BLOCK_TABLE, "");
  orbat_block_add_column (table, _ ("Force"), 40, FALSE);
  if (has_players)
    orbat_block_add_column (table, _ ("Player"), 25, FALSE);
  orbat_block_add_column (table, _ ("Nation"), has_players ? 35 : 60, FALSE);
  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];
    g_autofree char *side =
      orbat_join_details (orbat_translate (force->nation), force->alliance, NULL);

    orbat_block_add_phrase (table, force->name, "");
    if (has_players)
      orbat_block_add_phrase (table, "", force->player);
    orbat_block_add_phrase (table, "", side);
  }
  for (guint i = 0; i < campaign->forces->len; i++)
    orbat_blocks_add_gallery (blocks, campaign, 0,
                              ((const OrbatForce *) campaign->forces->pdata[i])->id, ORBAT_ANY);
}

/* A week in which nothing happened has no chapter. */
static void
add_week (GPtrArray *blocks, const OrbatCampaign *campaign, GPtrArray *promotions, int number)
{
  const OrbatWeek *week = orbat_campaign_get_week (campaign, number);
  g_autofree char *title = orbat_week_describe (campaign, number);
  g_autofree char *date = orbat_date_describe (week->date);
  g_autofree char *points = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%d point", "%d points", week->points), week->points);
  g_autofree char *terms =
    orbat_join_details (date, week->points > 0 ? points : "", week->scenario, NULL);
  guint start = blocks->len;
  guint opening;

  add_chapter (blocks, title, terms);
  orbat_blocks_add_paragraph (blocks, "", week->note);
  orbat_blocks_add_map (blocks, campaign, number);
  opening = blocks->len;
  orbat_blocks_add_captures (blocks, campaign, number);
  orbat_blocks_add_news (blocks, campaign, promotions, number, FALSE);
  if (blocks->len == opening)
    g_ptr_array_set_size (blocks, (int) start);
}

static OrbatBlock *
add_unit (GPtrArray *blocks, const OrbatUnit *unit, const char *title, const char *details)
{
  OrbatBlock *card = orbat_blocks_add_card (blocks, title, details);

  card->symbol = (int) unit->profile->kind;
  card->chevrons = (int) unit->quality;
  return card;
}

static void
add_honours (GPtrArray *blocks, const OrbatCampaign *campaign)
{
  g_autoptr (GArray) honours = orbat_campaign_list_honours (campaign);

  if (honours->len > 0)
    add_chapter (blocks, _ ("Honours"), _ ("The finest units."));
  for (guint i = 0; i < honours->len; i++) {
    const OrbatHonour *honour = &g_array_index (honours, OrbatHonour, i);
    g_autofree char *score = orbat_honour_describe_score (honour);
    g_autofree char *details = orbat_join_details (honour->force->name, score, NULL);
    g_autofree char *title =
      orbat_join_details (orbat_honour_get_title (honour->kind), honour->unit->name, NULL);

    add_unit (blocks, honour->unit, title, details);
  }
}

static void
add_fallen (GPtrArray *blocks, const OrbatCampaign *campaign)
{
  int count = 0;

  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    for (guint j = 0; j < force->fallen->len; j++) {
      const OrbatUnit *unit = force->fallen->pdata[j];
      g_autofree char *fate = orbat_unit_describe_fate (campaign, unit);
      g_autofree char *details =
        orbat_join_details (force->name, orbat_translate (unit->profile->type), fate, NULL);

      if (unit->fate != ORBAT_FATE_WIPED_OUT)
        continue;
      if (count++ == 0)
        add_chapter (blocks, _ ("Roll of Honour"), _ ("Those that did not come home."));
      orbat_block_add_printf (add_unit (blocks, unit, unit->name, details), _ ("Battles"), "%d",
                              unit->battles);
    }
  }
}

OrbatSheet *
orbat_sheet_new_book (OrbatDocument *document, GError **error)
{
  const OrbatCampaign *campaign = orbat_document_get_campaign (document);
  g_autoptr (GPtrArray) accounts = orbat_document_load_accounts (document, 0, 0, error);
  g_autoptr (GPtrArray) counting = orbat_document_list_counting (document);
  g_autoptr (GPtrArray) promotions = NULL;
  /* Translators: a document's title. %s is a campaign. */
  g_autofree char *title = g_strdup_printf (_ ("The Book of %s"), campaign->name);
  g_autofree char *winners = orbat_campaign_describe_winners (campaign);
  OrbatSection *body;
  OrbatSheet *book;

  if (accounts == NULL)
    return NULL;

  promotions = orbat_list_promotions (accounts, counting);
  book = orbat_sheet_new (title);
  book->bound = TRUE;
  add_cover (book, campaign);
  body = orbat_sheet_add_section (book, campaign, NULL, 0, "", "");
  body->untitled = TRUE;
  add_forces (body->blocks, campaign);
  for (int week = 1; week <= campaign->week; week++)
    add_week (body->blocks, campaign, promotions, week);
  if (campaign->forces->len > 0) {
    add_chapter (body->blocks, campaign->ended ? _ ("Final Standings") : _ ("Standings"), winners);
    orbat_section_add_scores (body, campaign);
  }
  add_honours (body->blocks, campaign);
  add_fallen (body->blocks, campaign);
  return book;
}
