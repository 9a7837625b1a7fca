/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/sheets/sheet-fixtures.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/rules/season/fixtures.h"
#include "core/words/words-week.h"
#include "core/words/words.h"

#define HALF 50

void
orbat_blocks_add_week_terms (GPtrArray *blocks, const OrbatCampaign *campaign, int number)
{
  const OrbatWeek *week = orbat_campaign_get_week (campaign, number);
  g_autofree char *limits = week ? orbat_week_describe_limits (week) : NULL;

  if (week) {
    if (*week->name || *week->note)
      orbat_block_add_phrase (orbat_blocks_add (blocks, ORBAT_BLOCK_PARAGRAPH, ""), week->name,
                              week->note);
    orbat_blocks_add_paragraph (blocks, _ ("Limits"), limits);
  }
}

static OrbatBlock *
add_week (GPtrArray *blocks, const OrbatCampaign *campaign, int number)
{
  const OrbatWeek *week = orbat_campaign_get_week (campaign, number);
  int level = week ? week->points : 0;
  g_autofree char *title = orbat_week_describe (campaign, number);
  g_autofree char *date = orbat_date_describe (week ? week->date : "");
  g_autofree char *points = g_strdup_printf (ngettext ("%d point", "%d points", level), level);
  g_autofree char *terms = orbat_join_details (date, level ? points : "", NULL);
  OrbatBlock *table;

  orbat_blocks_add (blocks, ORBAT_BLOCK_HEADING, title)->share = HALF;
  table = orbat_blocks_add (blocks, ORBAT_BLOCK_TABLE, "");
  table->dense = TRUE;
  orbat_block_add_column (table, *terms ? terms : _ ("Games"), 100, FALSE);
  return table;
}

static char *
describe_fixture (const OrbatCampaign *campaign, const OrbatFixture *fixture)
{
  const OrbatForce *first = orbat_campaign_get_force (campaign, fixture->pair.first);
  const OrbatForce *second = orbat_campaign_get_force (campaign, fixture->pair.second);
  g_autofree char *game = NULL;

  if (!fixture->battle)
    return second ? g_strdup_printf (_ ("%s v %s"), first->name, second->name)
                  : g_strdup_printf (_ ("%s has a bye"), first->name);

  game = orbat_battle_describe (campaign, fixture->battle);
  return orbat_join_details (
    game, fixture->battle->state == ORBAT_BATTLE_POSTPONED ? _ ("Postponed") : "", NULL);
}

void
orbat_blocks_add_fixtures (GPtrArray *blocks, const OrbatCampaign *campaign, gboolean ahead)
{
  g_autoptr (GArray) fixtures = orbat_campaign_list_fixtures (campaign);
  OrbatBlock *table = NULL;
  int week = 0;

  for (guint i = 0; i < fixtures->len; i++) {
    const OrbatFixture *fixture = &g_array_index (fixtures, OrbatFixture, i);
    g_autofree char *game = NULL;

    if (ahead && fixture->battle)
      continue;
    if (!table || fixture->week != week)
      table = add_week (blocks, campaign, fixture->week);
    week = fixture->week;
    game = describe_fixture (campaign, fixture);
    orbat_block_add_phrase (table, "", game);
  }
}

OrbatSheet *
orbat_sheet_new_fixtures (const OrbatCampaign *campaign, GError **error)
{
  /* Translators: a document's title. %s is a campaign. */
  g_autofree char *title = g_strdup_printf (_ ("Fixtures of %s"), campaign->name);
  OrbatSection *section;
  OrbatSheet *sheet;

  if (!orbat_campaign_has_fixtures (campaign)) {
    orbat_fail (error, ORBAT_ERROR_REFUSED,
                _ ("Only a round robin has fixtures. Set “pairing” to “round-robin”."));
    return NULL;
  }

  sheet = orbat_sheet_new (title);
  section = orbat_sheet_add_section (
    sheet, campaign, NULL, campaign->week, _ ("Fixtures"),
    campaign->ended ? "" : _ ("Games to come may change if a force joins, leaves or is away."));
  orbat_blocks_add_fixtures (section->blocks, campaign, FALSE);
  if (section->blocks->len == 0)
    orbat_blocks_add_paragraph (section->blocks, "", _ ("Fixtures need at least two players."));
  return sheet;
}
