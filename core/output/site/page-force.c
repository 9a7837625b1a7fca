/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/output/sheets/sheet-scenario.h"
#include "core/output/site/orders-form.h"
#include "core/words/words-season.h"
#include "core/words/words.h"

static void
append_battle_link (OrbatPage *self, const OrbatBattle *battle, int side)
{
  g_autofree char *text = orbat_battle_describe_for (self->campaign, battle, side);

  orbat_page_open_link (self, "event", ORBAT_TAB_BATTLES, battle->id);
  orbat_html_append (self->html, "%s</a>", text);
}

/* A battle's dice are left to its own page. */
static void
append_event (OrbatPage *self, const OrbatUnit *unit, const OrbatAccount *account)
{
  const OrbatBattle *battle =
    g_hash_table_lookup (self->site->battles, GINT_TO_POINTER (account->entry));
  const OrbatParty *party = battle != NULL ? orbat_battle_find_party (battle, unit->force) : NULL;
  gsize before = self->html->len;
  gsize empty = g_string_append (self->html, "<li>")->len;

  if (party != NULL && orbat_party_find_unit (party, unit->id) != NULL)
    append_battle_link (self, battle, party->side);
  for (guint i = 0; i < account->effects->len; i++) {
    OrbatEffect effect = *(const OrbatEffect *) account->effects->pdata[i];

    if (battle != NULL)
      effect.n_dice = 0;
    if (effect.unit == unit->id && effect.code != ORBAT_EFFECT_NOTED &&
        orbat_campaign_shows_effect (self->campaign, &effect) &&
        orbat_effect_get_tone (&effect) != ORBAT_TONE_WARNING)
      orbat_page_append_effect (self, &effect);
  }

  if (self->html->len == empty)
    g_string_truncate (self->html, before);
  else
    g_string_append (self->html, "</li>");
}

static void
append_record_cb (OrbatPage *self, int id, gconstpointer data)
{
  const OrbatUnit *unit = orbat_campaign_get_unit (self->campaign, id);
  GPtrArray *record = g_hash_table_lookup (self->site->records, GINT_TO_POINTER (id));

  if (record == NULL)
    return;

  orbat_html_append (self->html, "<details class=\"record\"><summary>%s</summary><ol>\n",
                     _ ("Service Record"));
  for (guint i = record->len; i-- > 0;)
    append_event (self, unit, record->pdata[i]);
  g_string_append (self->html, "</ol></details>\n");
}

static void
append_battles (OrbatPage *self, const OrbatForce *force, gboolean open, const char *heading)
{
  guint count = 0;

  for (guint i = self->campaign->battles->len; i-- > 0;) {
    const OrbatBattle *battle = self->campaign->battles->pdata[i];

    if (orbat_battle_find_party (battle, force->id) == NULL ||
        !(open ? orbat_battle_is_open (battle) : orbat_battle_is_settled (battle)))
      continue;
    if (count++ == 0)
      orbat_html_append (self->html, "<h2>%s</h2>\n<div class=\"grid\">\n", heading);
    orbat_page_append_fixture (self, battle);
  }
  if (count > 0)
    g_string_append (self->html, "</div>\n");
}

/* The scenario of each game still to fight, with only this force's briefing. */
static void
append_briefings (OrbatPage *self, const OrbatForce *force)
{
  for (guint i = self->campaign->closed_battles; i < self->campaign->battles->len; i++) {
    const OrbatBattle *battle = self->campaign->battles->pdata[i];
    const OrbatParty *party = orbat_battle_find_party (battle, force->id);
    g_autoptr (OrbatSheet) sheet = NULL;
    g_autofree char *title = NULL;

    if (party == NULL || !orbat_battle_is_open (battle))
      continue;

    sheet = orbat_sheet_new ("");
    orbat_sheet_add_scenario (sheet, self->campaign, battle, party);
    if (sheet->sections->len > 0) {
      const OrbatSection *section = sheet->sections->pdata[0];
      g_autofree char *enemy = orbat_campaign_name_side (self->campaign, battle, 3 - party->side);

      /* Translators: %s is the opponent. */
      title = g_strdup_printf (_ ("Your Briefing Against %s"), enemy);
      orbat_page_append_rules (self, title, section->subtitle, section->blocks);
    }
  }
}

void
orbat_page_write_force (OrbatPage *self, const OrbatForce *force)
{
  g_autoptr (OrbatSheet) sheet = orbat_sheet_new_roster_offering (self->campaign, force->id, NULL);
  const OrbatSection *section = sheet->sections->pdata[0];

  orbat_page_open_masthead (self, force, section->title);
  g_string_append (self->html, "<div class=\"party\">");
  orbat_page_append_badge (self, force);
  orbat_html_append (self->html, "<div><h1>%s</h1><p class=\"lead\">%s</p></div></div>",
                     section->title, section->subtitle);

  /* The sheet opens with the force's figures. */
  orbat_page_append_block (self, section->blocks->pdata[0]);
  g_ptr_array_remove_index (section->blocks, 0);
  orbat_page_append_pdf_link (self, ORBAT_TAB_FORCES, force->id, _ ("Roster (PDF)"));
  orbat_page_close_masthead (self);
  orbat_page_append_byes (self, force);

  orbat_page_append_orders (self, force);
  append_battles (self, force, TRUE, _ ("Still to Fight"));
  append_briefings (self, force);
  orbat_html_append (self->html, "<section class=\"f%d\"><h2>%s</h2>\n", force->position,
                     section->label);
  orbat_page_append_blocks (self, section->blocks, append_record_cb, NULL);
  g_string_append (self->html, "</section>\n");
  append_battles (self, force, FALSE, _ ("Battles"));
  orbat_page_append_force_story (self, force);
}

static void
append_force_card (OrbatPage *self, const OrbatForce *force)
{
  g_autofree char *classes = g_strdup_printf ("panel force f%d", force->position);
  g_autofree char *record = orbat_force_describe_record (force);
  g_autofree char *details =
    orbat_join_details (force->player, orbat_translate (force->nation), force->alliance,
                        force->retired ? _ ("Retired") : "", NULL);
  g_autoptr (GPtrArray) units = orbat_force_list_units (force, NULL);

  orbat_page_open_link (self, classes, ORBAT_TAB_FORCES, force->id);
  g_string_append (self->html, "<span class=\"party\">");
  orbat_page_append_badge (self, force);
  orbat_html_append (self->html,
                     "<span class=\"name\"><b>%s</b> <small>%s</small></span></span>"
                     "<span class=\"parade\">",
                     force->name, details);
  for (guint i = 0; i < units->len; i++)
    orbat_page_append_insignia (self, (int) ((const OrbatUnit *) units->pdata[i])->profile->kind,
                                ORBAT_NO_INSIGNIA);
  orbat_html_append (self->html, "</span> <span class=\"terms\">%s</span></a>\n", record);
}

void
orbat_page_write_forces (OrbatPage *self)
{
  g_autoptr (GPtrArray) forces = orbat_campaign_list_standings (self->campaign);

  orbat_page_append_masthead (self, _ ("Forces"),
                              _ ("Every Order of Battle, with each unit’s record."));
  g_string_append (self->html, "<div class=\"grid\">\n");
  for (guint i = 0; i < forces->len; i++)
    append_force_card (self, forces->pdata[i]);
  g_string_append (self->html, "</div>\n");
  if (forces->len == 0)
    orbat_html_append (self->html, "<p class=\"empty\">%s</p>\n", _ ("No forces have joined yet."));
}

static void
append_honour (OrbatPage *self, const OrbatHonour *honour)
{
  g_autofree char *classes = g_strdup_printf ("panel honour f%d", honour->force->position);
  g_autofree char *score = orbat_honour_describe_score (honour);

  orbat_page_open_link (self, classes, ORBAT_TAB_FORCES, honour->force->id);
  orbat_html_append (self->html,
                     "<i class=\"medal\"></i><span class=\"name\"><em>%s</em> <b>%s</b> "
                     "<small>%s · %s</small></span></a>\n",
                     orbat_honour_get_title (honour->kind), honour->unit->name, honour->force->name,
                     score);
}

static void
append_fallen (OrbatPage *self, const OrbatForce *force, const OrbatUnit *unit)
{
  g_autofree char *description = orbat_unit_describe (unit);
  g_autofree char *fate = orbat_unit_describe_fate (self->campaign, unit);

  orbat_html_append (self->html, "<article class=\"panel card f%d\"><header>", force->position);
  orbat_page_append_insignia (self, (int) unit->profile->kind, (int) unit->quality);
  orbat_html_append (self->html,
                     "<div><h3>%s</h3><small>%s · %s</small></div></header>\n"
                     "<p class=\"phrases\"><span><b>%s</b></span> <span><b>%s</b> %d</span>",
                     unit->name, force->name, description, fate, _ ("Battles"), unit->battles);
  if (ORBAT_USES (self->campaign, EXPERIENCE))
    orbat_html_append (self->html, " <span><b>%s</b> %d</span>", _ ("XP earned"), unit->xp_earned);
  g_string_append (self->html, "</p>\n");
  append_record_cb (self, unit->id, NULL);
  g_string_append (self->html, "</article>\n");
}

void
orbat_page_write_honours (OrbatPage *self)
{
  g_autoptr (GArray) honours = orbat_campaign_list_honours (self->campaign);
  guint count = 0;

  orbat_page_append_masthead (self, _ ("Honours"),
                              ORBAT_USES (self->campaign, CASUALTIES)
                                ? _ ("The finest units, and those that did not come home.")
                                : _ ("The finest units."));
  g_string_append (self->html, "<div class=\"grid\">\n");
  for (guint i = 0; i < honours->len; i++)
    append_honour (self, &g_array_index (honours, OrbatHonour, i));
  g_string_append (self->html, "</div>\n");
  if (!ORBAT_USES (self->campaign, CASUALTIES))
    return;

  orbat_html_append (self->html, "<h2>%s</h2>\n<div class=\"grid\">\n", _ ("Roll of Honour"));
  for (guint i = 0; i < self->campaign->forces->len; i++) {
    const OrbatForce *force = self->campaign->forces->pdata[i];

    for (guint j = 0; j < force->fallen->len; j++, count++)
      append_fallen (self, force, force->fallen->pdata[j]);
  }
  g_string_append (self->html, "</div>\n");
  if (count == 0)
    orbat_html_append (self->html, "<p class=\"empty\">%s</p>\n", _ ("No unit has fallen."));
}
