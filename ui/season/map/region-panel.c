/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/map/region-panel.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/ownership.h"
#include "core/rules/model/round.h"
#include "core/rules/table/add-ons.h"
#include "core/words/words-region.h"
#include "core/words/words-table.h"
#include "core/words/words.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

/* It shows once it has a row. */
static GtkListBox *
add_list (GtkBox *box, const char *title)
{
  GtkWidget *list = gtk_list_box_new ();
  GtkWidget *group = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_list_box_set_selection_mode (GTK_LIST_BOX (list), GTK_SELECTION_NONE);
  gtk_widget_add_css_class (list, "boxed-list");
  if (title)
    gtk_box_append (GTK_BOX (group), orbat_label_new (title, "heading"));
  gtk_box_append (GTK_BOX (group), list);
  gtk_widget_set_visible (group, FALSE);
  gtk_box_append (box, group);
  return GTK_LIST_BOX (list);
}

static void
add_row (GtkListBox *list, GtkWidget *row)
{
  gtk_list_box_append (list, row);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (list)), TRUE);
}

static void
add_fact (GtkListBox *list, const char *title, const char *text)
{
  if (*text)
    add_row (list, orbat_row_new (title, text));
}

static void
aim (GtkWidget *widget, const char *action, const OrbatRegion *region)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (widget), "s", region->name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), action);
}

static void
add_buttons (GtkBox *box, const OrbatRegion *region)
{
  GtkWidget *buttons = orbat_wrap_box_new (6, 6);
  GtkWidget *attack = gtk_button_new_with_mnemonic (_ ("Plan _Attack…"));
  GtkWidget *give = gtk_button_new_with_mnemonic (_ ("_Give To…"));

  aim (attack, "win.plan-attack", region);
  aim (give, "win.give-region", region);
  gtk_widget_set_hexpand (attack, TRUE);
  gtk_widget_set_hexpand (give, TRUE);
  orbat_wrap_box_append (ORBAT_WRAP_BOX (buttons), attack);
  orbat_wrap_box_append (ORBAT_WRAP_BOX (buttons), give);
  gtk_box_append (box, buttons);
}

static void
add_battles (GtkBox *box, const OrbatCampaign *campaign, const OrbatRegion *region, int week)
{
  g_autoptr (GPtrArray) battles = orbat_campaign_list_region_battles (campaign, region);
  GtkListBox *list = add_list (box, _ ("Battles"));

  for (guint i = battles->len; i-- > 0;) {
    const OrbatBattle *battle = battles->pdata[i];
    g_autofree char *title = orbat_battle_describe (campaign, battle);
    g_autofree char *outcome = orbat_region_describe_battle (campaign, region, battle);

    if (!week || battle->week <= week)
      add_row (list, orbat_link_row_new (title, outcome, "win.show-battle", battle->id));
  }
}

static void
show_region (GtkBox *box, const OrbatCampaign *campaign, const OrbatRegion *region, int week)
{
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  g_autofree char *holder = orbat_region_describe_holder (campaign, region, week);
  g_autofree char *worth = orbat_region_describe_worth (campaign, region);
  g_autofree char *add_ons = orbat_add_ons_describe (orbat_add_ons_parse (region->add_ons));
  g_autofree char *neighbours = orbat_region_name_neighbours (campaign, region);
  g_autoptr (GString) attackers = g_string_new (NULL);
  GtkListBox *facts;

  gtk_box_append (GTK_BOX (heading), orbat_label_new (region->name, "title-2"));
  gtk_box_append (GTK_BOX (heading), orbat_label_new (holder, ""));
  gtk_box_append (GTK_BOX (heading), orbat_label_new (worth, "dim-label"));
  gtk_box_append (box, heading);
  if (!week)
    add_buttons (box, region);

  for (guint i = 0; !week && i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    if (g_str_equal (force->attack, region->name))
      orbat_facts_add (attackers, force->name);
  }
  facts = add_list (box, NULL);
  add_fact (facts, _ ("Declared Attacks"), attackers->str);
  add_fact (facts, _ ("Bonus"), region->bonus);
  add_fact (facts, _ ("Scenario"), orbat_translate (region->scenario));
  add_fact (facts, _ ("Add-ons"), add_ons);
  add_fact (facts, _ ("Neighbours"), neighbours);
  add_battles (box, campaign, region, week);
}

static void
add_holders (GtkBox *box, const OrbatCampaign *campaign, int week)
{
  g_autoptr (GArray) holders = orbat_campaign_list_holders (campaign);
  GtkListBox *list = add_list (box, _ ("Ground Held"));
  GPtrArray *regions = campaign->map->regions;

  for (guint i = 0; i < holders->len; i++) {
    OrbatHolder holder = g_array_index (holders, OrbatHolder, i);
    g_autoptr (GString) names = g_string_new (NULL);

    for (guint j = 0; j < regions->len; j++) {
      const OrbatRegion *region = regions->pdata[j];

      if (orbat_holder_equal (orbat_region_get_owner_at (region, week), holder))
        orbat_facts_add (names, region->name);
    }
    add_fact (list, orbat_campaign_name_holder (campaign, holder), names->str);
  }
}

static void
show_whole (GtkBox *box, const OrbatCampaign *campaign, int week)
{
  GtkListBox *list;

  gtk_box_append (box, orbat_label_new (_ ("Click a region to see its worth and its battles, or to "
                                           "plan an attack on it."),
                                        "dim-label"));
  list = add_list (box, _ ("Changed Hands"));
  for (guint i = 0; i < campaign->map->regions->len; i++) {
    const OrbatRegion *region = campaign->map->regions->pdata[i];
    g_autofree char *holder = NULL;

    if (orbat_holder_equal (orbat_region_get_owner_at (region, week - 1),
                            orbat_region_get_owner_at (region, week)))
      continue;
    holder = orbat_region_describe_holder (campaign, region, week);
    add_row (list, orbat_link_row_new (region->name, holder, "win.show-region", region->position));
  }
  add_holders (box, campaign, week);
}

void
orbat_region_panel_fill (GtkBox *box, OrbatSession *session, const OrbatRegion *region, int week)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);

  orbat_clear (GTK_WIDGET (box));
  if (region)
    show_region (box, campaign, region, week);
  else
    show_whole (box, campaign, week ? week : campaign->week);
}
