/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/window/print-menu.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/ownership.h"
#include "core/rules/model/standings.h"
#include "core/rules/season/fixtures.h"
#include "core/words/words.h"

#define LONGEST_LABEL 40

static GMenuModel *
outputs_new (int battle)
{
  g_autofree char *print = g_strdup_printf ("win.print(%d)", battle);
  g_autofree char *save = g_strdup_printf ("win.save-pdf(%d)", battle);
  GMenu *menu = g_menu_new ();

  g_menu_append (menu, _ ("_Print…"), print);
  g_menu_append (menu, _ ("_Save as PDF…"), save);
  return G_MENU_MODEL (menu);
}

static char *
make_label (const OrbatCampaign *campaign, const OrbatBattle *battle)
{
  g_autofree char *title = orbat_battle_describe (campaign, battle);
  GString *label = g_string_new (title);

  if (g_utf8_strlen (title, -1) > LONGEST_LABEL) {
    g_string_truncate (label, (gsize) (g_utf8_offset_to_pointer (title, LONGEST_LABEL) - title));
    g_string_append (label, "…");
  }
  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

static GMenuModel *
exports_new (const OrbatCampaign *campaign)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) semicolons = g_menu_new ();

  g_menu_append (semicolons, _ ("_Units…"), "win.export-with-semicolons::units-csv");
  g_menu_append (semicolons, _ ("_Standings…"), "win.export-with-semicolons::standings-csv");
  g_menu_append (semicolons, _ ("_Battles…"), "win.export-with-semicolons::battles-csv");

  if (orbat_campaign_can_draw_map (campaign)) {
    g_menu_append (menu, _ ("Map as _PNG…"), "win.export::map-png");
    g_menu_append (menu, _ ("Map as S_VG…"), "win.export::map-svg");
  }
  g_menu_append (menu, _ ("_Units as CSV…"), "win.export::units-csv");
  g_menu_append (menu, _ ("_Standings as CSV…"), "win.export::standings-csv");
  g_menu_append (menu, _ ("_Battles as CSV…"), "win.export::battles-csv");
  g_menu_append_submenu (menu, _ ("_CSV with Semicolons"), G_MENU_MODEL (semicolons));
  g_menu_append (menu, _ ("Campaign as _Text…"), "win.export::text");
  g_menu_append (menu, _ ("Campaign as _Actions…"), "win.export::actions");
  return G_MENU_MODEL (menu);
}

static void
add_handouts (GMenu *menu, const OrbatCampaign *campaign)
{
  g_autoptr (GMenuModel) exports = exports_new (campaign);
  g_autoptr (GMenu) first = g_menu_new ();
  g_autoptr (GMenu) last = g_menu_new ();

  g_menu_append (first, orbat_round_text (campaign, _ ("The _Week’s Pack…")), "win.print-week");
  if (orbat_campaign_has_fixtures (campaign))
    g_menu_append (first, _ ("_Fixtures…"), "win.show-fixtures");
  if (orbat_campaign_has_map (campaign)) {
    g_autoptr (GMenu) poster = g_menu_new ();

    g_menu_append (poster, _ ("_Print…"), "win.print-map(false)");
    g_menu_append (poster, _ ("_Save as PDF…"), "win.print-map(true)");
    g_menu_append_submenu (first, _ ("_Map Poster"), G_MENU_MODEL (poster));
  }
  if (campaign->decided_battles > 0)
    g_menu_append (first, _ ("The Campaign’s _Book…"), "win.save-book");
  g_menu_append (first, _ ("P_ublish Site…"), "win.publish");
  g_menu_append (first, _ ("Copy Pa_irings as Text"), "win.copy-text::pairings-text");
  g_menu_prepend_section (menu, NULL, G_MENU_MODEL (first));
  g_menu_append_submenu (last, _ ("_Export"), exports);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (last));
}

GMenuModel *
orbat_print_menu_new (const OrbatCampaign *campaign, int force)
{
  g_autoptr (GMenuModel) page = outputs_new (0);
  g_autoptr (GMenu) battles = g_menu_new ();
  GMenu *menu = g_menu_new ();

  g_menu_append (G_MENU (page), _ ("_Copy as Text"),
                 force ? "win.copy-text::text" : "win.copy-text::standings-text");
  g_menu_append_section (menu, force ? _ ("Roster") : _ ("Standings"), page);

  for (guint i = 0; !force && i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];

    if (orbat_battle_is_open (battle)) {
      g_autofree char *label = make_label (campaign, battle);
      g_autoptr (GMenuModel) outputs = outputs_new (battle->id);

      g_menu_append_submenu (battles, label, outputs);
    }
  }
  if (g_menu_model_get_n_items (G_MENU_MODEL (battles)) > 0)
    g_menu_append_section (menu, _ ("Battle Sheets"), G_MENU_MODEL (battles));
  add_handouts (menu, campaign);
  return G_MENU_MODEL (menu);
}
