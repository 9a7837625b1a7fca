/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/output/pictures/colours.h"
#include "core/output/site/page.h"
#include "core/rules/model/standings.h"
#include "core/words/words-attacks.h"
#include "core/words/words.h"

void
orbat_page_append_badge (OrbatPage *self, const OrbatForce *force)
{
  g_autofree char *initials = force != NULL ? orbat_make_initials (force->name) : g_strdup ("?");

  orbat_html_append (self->html, "<span class=\"badge\" aria-hidden=\"true\">%s</span>", initials);
}

void
orbat_page_append_insignia (OrbatPage *self, int symbol, int chevrons)
{
  if (symbol != ORBAT_NO_INSIGNIA)
    orbat_html_append (self->html, "<i class=\"symbol symbol-%d\"></i>", symbol);
  if (chevrons != ORBAT_NO_INSIGNIA)
    orbat_html_append (self->html, "<i class=\"chevrons chevrons-%d\"></i>", chevrons);
}

static void
append_dice (OrbatPage *self, const OrbatEffect *effect)
{
  g_autofree char *words = orbat_effect_describe_dice (effect);

  g_string_append (self->html, " <span class=\"dice\">");
  for (int i = 0; i < effect->n_dice; i++) {
    int face = effect->dice[i].face;

    g_string_append_printf (self->html, "<i class=\"d%d%s\"></i>", face,
                            face < effect->need ? " miss" : "");
  }
  orbat_html_append (self->html, "<small>%s</small></span>", words);
}

void
orbat_page_append_effect (OrbatPage *self, const OrbatEffect *effect)
{
  static const char *const tones[] = {
    [ORBAT_TONE_PLAIN] = "plain",
    [ORBAT_TONE_GOOD] = "good",
    [ORBAT_TONE_BAD] = "bad",
    [ORBAT_TONE_WARNING] = "plain",
  };
  g_autofree char *sentence = orbat_effect_describe (effect);

  orbat_html_append (self->html, "<p class=\"effect %s\">%s", tones[orbat_effect_get_tone (effect)],
                     sentence);
  if (effect->n_dice > 0)
    append_dice (self, effect);
  g_string_append (self->html, "</p>\n");
}

static void
append_outcome (OrbatPage *self, const OrbatBattle *battle, const OrbatParty *party, int side)
{
  gboolean scored = party != NULL && orbat_battle_is_settled (battle) &&
                    self->campaign->settings[ORBAT_SETTING_SCORING] != ORBAT_SCORING_LADDER;
  int gain = scored ? orbat_campaign_score_battle (self->campaign, battle, party) : 0;
  const char *style = battle->result == side ? "won" : "";
  const char *word = battle->result == side ? _ ("Won") : C_ ("battle", "Lost");

  if (!orbat_battle_is_settled (battle))
    return;
  if (battle->state == ORBAT_BATTLE_BYE)
    word = _ ("Bye");
  else if (battle->state == ORBAT_BATTLE_NO_SHOW && battle->result != side)
    word = _ ("No-show");
  else if (battle->result == 0)
    word = _ ("Drawn");

  orbat_html_append (self->html, " <span class=\"outcome %s\">%s", style, word);
  if (gain > 0)
    orbat_html_append (self->html, " <b>+%d</b>", gain);
  g_string_append (self->html, "</span>");
}

static void
append_party (OrbatPage *self, const OrbatBattle *battle, const OrbatParty *party, gboolean linked)
{
  const OrbatForce *force = orbat_campaign_get_force (self->campaign, party->force);
  g_autofree char *classes = g_strdup_printf ("party f%d", force->position);

  if (linked)
    orbat_page_open_link (self, classes, ORBAT_TAB_FORCES, force->id);
  else
    orbat_html_append (self->html, "<span class=\"%s\">", classes);
  orbat_page_append_badge (self, force);
  orbat_html_append (self->html, "<span class=\"name\"><b>%s</b> <small>%s</small></span>",
                     force->name, force->player);
  append_outcome (self, battle, party, party->side);
  g_string_append (self->html, linked ? "</a>" : "</span>");
}

static void
append_side (OrbatPage *self, const OrbatBattle *battle, int side, gboolean linked)
{
  g_string_append (self->html, "<span class=\"side\">");
  for (guint i = 0; i < battle->parties->len; i++) {
    const OrbatParty *party = battle->parties->pdata[i];

    if (party->side == side)
      append_party (self, battle, party, linked);
  }
  if (*battle->guests[side - 1] != '\0') {
    g_string_append (self->html, "<span class=\"party\">");
    orbat_page_append_badge (self, NULL);
    orbat_html_append (self->html, "<span class=\"name\"><b>%s</b> <small>%s</small></span>",
                       battle->guests[side - 1], _ ("Guest"));
    append_outcome (self, battle, NULL, side);
    g_string_append (self->html, "</span>");
  }
  g_string_append (self->html, "</span>");
}

void
orbat_page_append_sides (OrbatPage *self, const OrbatBattle *battle, gboolean linked)
{
  g_string_append (self->html, "<span class=\"sides\">");
  append_side (self, battle, 1, linked);
  if (battle->state != ORBAT_BATTLE_BYE) {
    /* Translators: stands between the two sides of a battle. */
    orbat_html_append (self->html, " <span class=\"versus\">%s</span> ", C_ ("versus", "v"));
    append_side (self, battle, 2, linked);
  }
  g_string_append (self->html, "</span>");
}

char *
orbat_battle_describe_terms (const OrbatCampaign *campaign, const OrbatBattle *battle)
{
  g_autofree char *week = orbat_round_describe (campaign, battle->week);
  g_autofree char *date = orbat_date_describe (battle->date);
  g_autofree char *points = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%d point", "%d points", battle->points), battle->points);
  g_autofree char *ground = orbat_battle_describe_ground (campaign, battle);

  if (battle->state == ORBAT_BATTLE_BYE)
    return g_steal_pointer (&week);
  return orbat_join_details (battle->state == ORBAT_BATTLE_POSTPONED ? _ ("Postponed") : "",
                             *date != '\0' ? date : week, battle->points > 0 ? points : "", ground,
                             battle->scenario, NULL);
}

gboolean
orbat_site_was_corrected (const OrbatSite *self, const OrbatBattle *battle)
{
  return orbat_battle_is_settled (battle) &&
         g_hash_table_contains (self->amended, GINT_TO_POINTER (battle->entry));
}

void
orbat_page_append_fixture (OrbatPage *self, const OrbatBattle *battle)
{
  g_autofree char *plain = orbat_battle_describe_terms (self->campaign, battle);
  g_autofree char *terms = orbat_join_details (
    plain, orbat_site_was_corrected (self->site, battle) ? _ ("Corrected") : "", NULL);

  orbat_page_open_link (self, "panel fixture", ORBAT_TAB_BATTLES, battle->id);
  orbat_page_append_sides (self, battle, FALSE);
  orbat_html_append (self->html, " <span class=\"terms\">%s</span></a>\n", terms);
}

void
orbat_page_append_byes (OrbatPage *self, const OrbatForce *only)
{
  for (guint i = 0; i < self->campaign->battles->len && !self->campaign->ended; i++) {
    const OrbatBattle *battle = self->campaign->battles->pdata[i];
    const OrbatForce *force;
    g_autofree char *news = NULL;

    if (battle->state != ORBAT_BATTLE_BYE || battle->week != self->campaign->week)
      continue;
    force = orbat_campaign_get_force (self->campaign,
                                      ((const OrbatParty *) battle->parties->pdata[0])->force);
    if (only != NULL && only != force)
      continue;

    /* Translators: a bye is a week with no opponent. */
    news = g_strdup_printf (orbat_round_text (self->campaign, _ ("%s has the bye this week")),
                            force->name);
    orbat_html_append (self->html, "<p class=\"panel party f%d\">", force->position);
    orbat_page_append_badge (self, force);
    orbat_html_append (self->html, "<span class=\"name\"><b>%s</b> <small>%s</small></span></p>\n",
                       news, force->player);
  }
}

char *
orbat_site_describe_edition (const OrbatSite *self)
{
  g_autoptr (GDateTime) local = self->changed != NULL ? g_date_time_to_local (self->changed) : NULL;
  g_autofree char *day = local != NULL ? g_date_time_format (local, "%F") : NULL;
  g_autofree char *date = local != NULL ? orbat_date_describe (day) : NULL;
  g_autofree char *time = local != NULL ? g_date_time_format (local, "%R") : NULL;
  /* Translators: a number that tells a later copy of the site from an earlier one. */
  g_autofree char *edition = g_strdup_printf (_ ("Edition %d"), self->edition);

  return orbat_join_details (edition, date, time, NULL);
}

void
orbat_page_append_pdf_link (OrbatPage *self, OrbatTab tab, int id, const char *label)
{
  g_autofree char *name = orbat_page_make_name (tab, id);

  if (self->files != NULL)
    orbat_html_append (self->html, "<a class=\"action\" href=\"%s.pdf\">%s</a>", name, label);
}
