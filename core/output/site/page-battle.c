/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/output/sheets/sheet-fixtures.h"
#include "core/output/site/page.h"
#include "core/output/site/report-form.h"
#include "core/rules/season/fixtures.h"
#include "core/words/words.h"

#define STILL_TO_FIGHT 0 /* In place of a week. */

static gboolean
is_listed (const OrbatBattle *battle, int week)
{
  return week == STILL_TO_FIGHT ? orbat_battle_is_open (battle)
                                : orbat_battle_is_settled (battle) && battle->week == week;
}

static guint
append_week (OrbatPage *self, int week, const char *heading)
{
  guint count = 0;

  for (guint i = 0; i < self->campaign->battles->len; i++) {
    const OrbatBattle *battle = self->campaign->battles->pdata[i];

    if (!is_listed (battle, week))
      continue;
    if (count++ == 0)
      orbat_html_append (self->html, "<h2>%s</h2>\n<div class=\"grid\">\n", heading);
    orbat_page_append_fixture (self, battle);
  }
  if (count > 0)
    g_string_append (self->html, "</div>\n");
  return count;
}

/* The rest of a round robin, folded away so that the results stay near. */
static void
append_fixtures (OrbatPage *self)
{
  g_autoptr (OrbatSheet) sheet = orbat_sheet_new ("");
  GPtrArray *blocks = orbat_sheet_add_section (sheet, NULL, NULL, 0, "", "")->blocks;

  orbat_blocks_add_fixtures (blocks, self->campaign, TRUE);
  if (blocks->len > 0)
    orbat_page_append_rules (self, _ ("Fixtures"),
                             _ ("Games to come may change if a force joins, leaves or is away."),
                             blocks);
}

void
orbat_page_write_battles (OrbatPage *self)
{
  guint count;

  orbat_page_append_masthead (
    self, _ ("Battles"), _ ("Open a game to send in its report, or to see how the dice fell."));
  count = append_week (self, STILL_TO_FIGHT, _ ("Still to Fight"));
  if (orbat_campaign_has_fixtures (self->campaign))
    append_fixtures (self);
  for (int week = self->campaign->week; week > 0; week--) {
    g_autofree char *heading =
      g_strdup_printf (orbat_round_text (self->campaign, _ ("Results of Week %d")), week);

    count += append_week (self, week, heading);
  }
  if (count == 0)
    orbat_html_append (self->html, "<p class=\"empty\">%s</p>\n", _ ("No battles yet."));
}

/* The headline is in the masthead, and XP on each unit's card. */
static gboolean
is_told (OrbatPage *self, const OrbatEffect *effect)
{
  return orbat_campaign_shows_effect (self->campaign, effect) &&
         effect->code != ORBAT_EFFECT_FOUGHT && effect->code != ORBAT_EFFECT_XP_EARNED &&
         effect->code != ORBAT_EFFECT_INSERTED &&
         orbat_effect_get_tone (effect) != ORBAT_TONE_WARNING;
}

static void
finish_card_cb (OrbatPage *self, int unit, gconstpointer data)
{
  const GPtrArray *effects = data;

  for (guint i = 0; effects != NULL && i < effects->len; i++) {
    const OrbatEffect *effect = effects->pdata[i];

    if (effect->unit == unit && is_told (self, effect))
      orbat_page_append_effect (self, effect);
  }
}

/* What befell the force as a whole and its units that did not fight; or, without a @party, what
 * befell the battle. */
static void
append_aftermath (OrbatPage *self, GPtrArray *effects, const OrbatParty *party)
{
  gboolean any = FALSE;

  for (guint i = 0; effects != NULL && i < effects->len; i++) {
    const OrbatEffect *effect = effects->pdata[i];

    if (effect->force != (party != NULL ? party->force : 0) || !is_told (self, effect) ||
        (party != NULL && effect->unit != 0 && orbat_party_find_unit (party, effect->unit)))
      continue;
    if (!any)
      g_string_append (self->html, "<div class=\"panel aftermath\">\n");
    any = TRUE;
    orbat_page_append_effect (self, effect);
  }
  if (any)
    g_string_append (self->html, "</div>\n");
}

/* Any section after the forces' own is for both players. */
static void
append_common_sections (OrbatPage *self, const OrbatBattle *battle, const OrbatSheet *sheet)
{
  for (guint i = battle->parties->len; i < sheet->sections->len; i++) {
    const OrbatSection *section = sheet->sections->pdata[i];

    orbat_page_append_rules (self, section->label, section->subtitle, section->blocks);
  }
}

static void
append_report (OrbatPage *self, const OrbatBattle *battle, const OrbatSheet *sheet)
{
  GPtrArray *effects = g_hash_table_lookup (self->site->effects, GINT_TO_POINTER (battle->entry));

  append_aftermath (self, effects, NULL);
  g_string_append (self->html, "<div class=\"columns\">\n");
  for (guint i = 0; i < battle->parties->len; i++) {
    const OrbatParty *party = battle->parties->pdata[i];
    const OrbatForce *force = orbat_campaign_get_force (self->campaign, party->force);
    const OrbatSection *section = sheet->sections->pdata[i];

    orbat_html_append (self->html, "<section class=\"half f%d\"><h2 class=\"party\">",
                       force->position);
    orbat_page_append_badge (self, force);
    orbat_html_append (self->html, "%s</h2>\n", section->title);
    orbat_page_append_blocks (self, section->blocks, finish_card_cb, effects);
    append_aftermath (self, effects, party);
    g_string_append (self->html, "</section>\n");
  }
  g_string_append (self->html, "</div>\n");
  append_common_sections (self, battle, sheet);
}

static void
append_plan (OrbatPage *self, const OrbatBattle *battle, const OrbatSheet *sheet)
{
  orbat_html_append (self->html, "<h2>%s</h2>\n", _ ("Briefings"));
  for (guint i = 0; i < battle->parties->len; i++) {
    const OrbatParty *party = battle->parties->pdata[i];
    const OrbatForce *force = orbat_campaign_get_force (self->campaign, party->force);
    const OrbatMission *mission = orbat_campaign_get_mission (self->campaign, party);
    const OrbatSection *section = sheet->sections->pdata[i];

    orbat_html_append (self->html,
                       "<details class=\"briefing f%d\"><summary class=\"panel party\">",
                       force->position);
    orbat_page_append_badge (self, force);
    orbat_html_append (self->html,
                       "<span class=\"name\"><b>%s</b> <small>%s</small></span></summary>\n",
                       section->title, mission != NULL ? orbat_translate (mission->name) : "");
    orbat_page_append_blocks (self, section->blocks, NULL, NULL);
    g_string_append (self->html, "</details>\n");
  }

  append_common_sections (self, battle, sheet);

  orbat_html_append (self->html, "<h2>%s</h2>\n", _ ("Report the Battle"));
  orbat_report_form_append_html (self->html, self->campaign, battle->id);
  self->has_form = TRUE;
}

void
orbat_page_write_battle (OrbatPage *self, const OrbatBattle *battle)
{
  g_autofree char *title = orbat_battle_describe (self->campaign, battle);
  g_autofree char *terms = orbat_battle_describe_terms (self->campaign, battle);
  g_autoptr (OrbatSheet) sheet = NULL;

  orbat_page_open_masthead (self, NULL, title);
  orbat_html_append (self->html, "<h1 class=\"unseen\">%s</h1>", title);
  orbat_page_append_sides (self, battle, TRUE);
  orbat_html_append (self->html, "<p class=\"lead centred\">%s</p>", terms);
  if (orbat_battle_is_open (battle)) {
    g_string_append (self->html, "<p class=\"centred\">");
    orbat_page_append_pdf_link (self, ORBAT_TAB_BATTLES, battle->id, _ ("Battle Sheets (PDF)"));
    g_string_append (self->html, "</p>");
  }
  orbat_page_close_masthead (self);

  if (orbat_site_was_corrected (self->site, battle))
    orbat_html_append (self->html, "<p class=\"panel\">%s</p>\n",
                       _ ("This battle was corrected after it was first recorded."));
  orbat_page_append_battle_story (self, battle);
  if (battle->state == ORBAT_BATTLE_CANCELLED) {
    orbat_html_append (self->html, "<p class=\"empty\">%s</p>\n", _ ("This battle was cancelled."));
    return;
  }
  if (!orbat_sheet_check_battle (self->campaign, battle->id, NULL)) {
    orbat_html_append (self->html, "<p class=\"empty\">%s</p>\n", title);
    return;
  }
  sheet = orbat_sheet_new_public_battle (self->campaign, battle->id);
  if (orbat_battle_is_open (battle))
    append_plan (self, battle, sheet);
  else
    append_report (self, battle, sheet);
}
