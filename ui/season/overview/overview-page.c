/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/overview/overview-page.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/ownership.h"
#include "core/rules/season/pairings.h"
#include "core/words/words-week.h"
#include "core/words/words.h"
#include "ui/battle/reports/receiving.h"
#include "ui/battle/views/battle-row.h"
#include "ui/season/map/map-page.h"
#include "ui/season/map/picture-view.h"
#include "ui/season/overview/chase-view.h"
#include "ui/season/overview/score-grid.h"
#include "ui/season/overview/standing-row.h"
#include "ui/season/weeks/week-form.h"
#include "ui/session/follow.h"
#include "ui/widgets/columns.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

#define FIRST_ATTENTION 8

struct _OrbatOverviewPage {
  AdwBin parent_instance;

  GtkStack *stack;
  GtkLabel *week_title;
  GtkLabel *week_terms;
  GtkButton *week_button;
  GtkWidget *opponent_list;
  GtkWidget *games_group;
  GtkListBox *games;
  GtkWidget *no_games;
  GtkListBox *standings;
  GtkWidget *week_menu_button;
  AdwPreferencesGroup *standings_group;
  GtkLabel *score_title;
  AdwPreferencesGroup *scores_group;
  AdwBin *scores;
  GtkWidget *alliances_group;
  GtkListBox *alliances;
  GtkWidget *honours_group;
  GtkListBox *honours;
  GtkWidget *unpaired_list;
  AdwActionRow *unpaired_row;
  GtkWidget *chase_group;
  GtkListBox *chase;
  AdwPreferencesGroup *map_group;
  AdwPreferencesGroup *chart_group;
  GtkWidget *attention_group;
  GtkListBox *attention;
  GtkToggleButton *show_all;

  OrbatSession *session;
  GtkWidget *territory; /* The two kinds of map. */
  GtkWidget *front;
};

G_DEFINE_FINAL_TYPE (OrbatOverviewPage, orbat_overview_page, ADW_TYPE_BIN)

static char *
describe_terms (const OrbatCampaign *campaign)
{
  const OrbatWeek *week = orbat_campaign_get_week (campaign, campaign->week);
  g_autoptr (JsonObject) terms = json_object_new ();
  g_autofree char *facts = NULL;

  if (!campaign->week_started)
    return g_strdup (orbat_round_text (campaign, _ ("Start the week to pair its games")));

  orbat_terms_fill (terms, week);
  facts = orbat_terms_describe (terms);
  return g_strconcat (facts, *facts && *week->note ? "\n" : "", week->note, NULL);
}

static char *
describe_winners (const OrbatCampaign *campaign)
{
  g_autofree char *winners = orbat_campaign_describe_winners (campaign);
  GString *text = g_string_new (winners);
  int open = 0;

  for (guint i = 0; i < campaign->battles->len; i++)
    open += orbat_battle_is_open (campaign->battles->pdata[i]);
  if (open > 0)
    orbat_facts_take (
      text,
      g_strdup_printf (ngettext ("%d game has no result", "%d games have no result", open), open));
  return g_string_free (text, FALSE);
}

/* The words that hang on what the campaign calls a week. */
static void
name_weeks (OrbatOverviewPage *self, const OrbatCampaign *campaign)
{
  GMenuModel *menu = gtk_menu_button_get_menu_model (GTK_MENU_BUTTON (self->week_menu_button));
  const char *name = orbat_round_text (campaign, _ ("Week Menu"));

  orbat_set_tooltip (self->week_menu_button, name);
  orbat_set_accessible_name (self->week_menu_button, name);
  orbat_menu_set_label (menu, "win.print-week",
                        orbat_round_text (campaign, _ ("Print the Week’s Pac_k…")));
  orbat_menu_set_label (menu, "win.edit-week", orbat_round_text (campaign, _ ("Edit This _Week…")));
  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self->games_group),
                                   orbat_round_text (campaign, _ ("This Week’s Games")));
  adw_preferences_group_set_title (self->chart_group,
                                   orbat_round_text (campaign, _ ("Territory by Week")));
}

static void
show_week (OrbatOverviewPage *self, const OrbatCampaign *campaign)
{
  gboolean ended = campaign->ended;
  g_autofree char *title = orbat_week_describe (campaign, campaign->week);
  g_autofree char *terms = ended ? describe_winners (campaign) : describe_terms (campaign);
  g_autofree char *next = g_strdup_printf (orbat_round_text (campaign, _ ("Start _Week %d…")),
                                           orbat_campaign_get_next_week (campaign));

  name_weeks (self, campaign);
  gtk_label_set_text (self->week_title, ended ? _ ("Campaign Over") : title);
  orbat_label_show (self->week_terms, terms);
  gtk_button_set_label (self->week_button, ended ? _ ("Re_open") : next);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->week_button),
                                  ended ? "win.reopen-campaign" : "win.start-week");
  gtk_widget_set_visible (self->week_menu_button, !ended);
  adw_preferences_group_set_title (self->standings_group,
                                   ended ? _ ("Final Standings") : _ ("Standings"));
}

static void
show_alliances (OrbatOverviewPage *self, const OrbatCampaign *campaign)
{
  g_autoptr (GArray) alliances = orbat_campaign_list_alliances (campaign);

  orbat_clear (GTK_WIDGET (self->alliances));
  for (guint i = 0; i < alliances->len; i++)
    gtk_list_box_append (
      self->alliances,
      orbat_alliance_row_new (campaign, &g_array_index (alliances, OrbatAlliance, i)));
  adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (self->alliances_group),
                                         orbat_alliances_get_rule (campaign));
  gtk_widget_set_visible (self->alliances_group, alliances->len > 0);
}

static void
show_honours (OrbatOverviewPage *self, const OrbatCampaign *campaign)
{
  g_autoptr (GArray) honours = campaign->ended ? orbat_campaign_list_honours (campaign) : NULL;

  orbat_clear (GTK_WIDGET (self->honours));
  for (guint i = 0; honours && i < honours->len; i++)
    gtk_list_box_append (self->honours,
                         orbat_honour_row_new (&g_array_index (honours, OrbatHonour, i)));
  gtk_widget_set_visible (self->honours_group, honours && honours->len > 0);
}

static void
show_unpaired (OrbatOverviewPage *self, const OrbatCampaign *campaign)
{
  g_autoptr (GPtrArray) forces = orbat_campaign_list_unpaired (campaign);
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *title = g_strdup_printf (
    ngettext ("Pair %u Force Without a Game…", "Pair %u Forces Without a Game…", forces->len),
    forces->len);

  for (guint i = 0; i < forces->len; i++)
    orbat_facts_add (names, ((const OrbatForce *) forces->pdata[i])->name);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->unpaired_row), title);
  adw_action_row_set_subtitle (self->unpaired_row, names->str);
  gtk_widget_set_visible (self->unpaired_list, forces->len > 0 && campaign->forces->len > 1 &&
                                                 campaign->week_started && !campaign->ended);
}

static gboolean
has_territory_to_chart (const OrbatCampaign *campaign)
{
  for (guint i = 0; i < campaign->forces->len; i++)
    if (((const OrbatForce *) campaign->forces->pdata[i])->territory != 0)
      return orbat_campaign_uses_territory (campaign);
  return FALSE;
}

static void
show_standings (OrbatOverviewPage *self, const OrbatCampaign *campaign)
{
  g_autoptr (OrbatStandingsTable) table = orbat_standings_table_new (campaign);
  g_autofree char *ranking = orbat_campaign_describe_ranking (campaign);
  g_autofree char *markup = g_markup_escape_text (ranking, -1);
  gboolean detailed = table->columns->len > 0;

  gtk_label_set_text (self->score_title, orbat_campaign_get_score_title (campaign));
  orbat_clear (GTK_WIDGET (self->standings));
  for (guint i = 0; i < table->standings->len; i++)
    gtk_list_box_append (self->standings, orbat_standing_row_new (campaign, table, i));

  adw_preferences_group_set_description (self->scores_group, markup);
  adw_bin_set_child (self->scores, detailed ? orbat_score_grid_new (table) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->scores_group), detailed);
  gtk_widget_set_visible (self->front, orbat_campaign_has_map (campaign));
  gtk_widget_set_visible (self->territory, !orbat_campaign_has_map (campaign));
  gtk_widget_set_visible (GTK_WIDGET (self->map_group), orbat_campaign_can_draw_map (campaign));
  gtk_widget_set_visible (GTK_WIDGET (self->chart_group), has_territory_to_chart (campaign));
}

static int
find_game (GtkListBox *list, int from, int battle)
{
  GtkListBoxRow *row;

  for (int i = from; (row = gtk_list_box_get_row_at_index (list, i)); i++)
    if (g_variant_get_int32 (gtk_actionable_get_action_target_value (GTK_ACTIONABLE (row))) ==
        battle)
      return i;
  return -1;
}

/* A battle's row keeps itself up to date, so those that are still in order stay. */
static void
list_games (OrbatOverviewPage *self, GArray *battles)
{
  GtkListBoxRow *row;

  for (int i = 0; i < (int) battles->len; i++) {
    int battle = g_array_index (battles, int, i);
    int place = find_game (self->games, i, battle);

    if (place < 0)
      gtk_list_box_insert (self->games, orbat_battle_row_new (self->session, battle), i);
    for (; place > i; place--)
      gtk_list_box_remove (self->games,
                           GTK_WIDGET (gtk_list_box_get_row_at_index (self->games, i)));
  }
  while ((row = gtk_list_box_get_row_at_index (self->games, (int) battles->len)))
    gtk_list_box_remove (self->games, GTK_WIDGET (row));
}

/* This week's games still to play come first, then those put off or left over, then results. */
static void
show_games (OrbatOverviewPage *self, const OrbatCampaign *campaign)
{
  g_autoptr (GArray) battles = g_array_new (FALSE, FALSE, sizeof (int));
  guint n_due = 0;
  guint n_open = 0;

  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];

    if (orbat_battle_is_open (battle)) {
      gboolean due = battle->week >= campaign->week && battle->state != ORBAT_BATTLE_POSTPONED;

      g_array_insert_val (battles, due ? n_due++ : n_open, battle->id);
      n_open++;
    } else if (battle->week == campaign->week && battle->state != ORBAT_BATTLE_CANCELLED) {
      g_array_append_val (battles, battle->id);
    }
  }
  list_games (self, battles);

  gtk_widget_set_visible (self->games_group,
                          (campaign->forces->len > 1 || campaign->battles->len > 0) &&
                            !campaign->ended);
  /* Left visible, it would keep the last row from its round corners. */
  gtk_widget_set_visible (self->no_games, gtk_list_box_get_row_at_index (self->games, 0) == NULL);
  gtk_widget_set_visible (self->opponent_list, campaign->forces->len == 1);
}

/* Leaves one item to stand for every force at the cap. Gives their names, if there are several. */
static char *
gather_capped (GArray *items)
{
  GString *names = g_string_new (NULL);
  int count = 0;

  for (guint i = 0; i < items->len; i++) {
    const OrbatAttention *item = &g_array_index (items, OrbatAttention, i);

    if (item->kind != ORBAT_ATTENTION_RP_AT_CAP)
      continue;
    orbat_facts_add (names, item->force->name);
    if (++count > 1)
      g_array_remove_index (items, i--);
  }
  return g_string_free (names, count < 2);
}

static GtkWidget *
attention_row_new (const OrbatAttention *item, const char *capped)
{
  g_autofree char *text = orbat_attention_describe (item);
  GtkWidget *row;
  GtkWidget *icon;

  if (item->kind == ORBAT_ATTENTION_RP_AT_CAP && capped) {
    row = orbat_row_new (text, capped);
    icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic", "width-request",
                         36, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  } else if (item->unit) {
    row = orbat_link_row_new (text, item->force->name, "win.show-unit", item->unit->id);
    icon = orbat_symbol_new (item->unit->profile->kind, item->force);
  } else {
    row = orbat_link_row_new (text, item->force->name, "win.show-force", item->force->id);
    icon = orbat_badge_new (item->force, 28);
    g_object_set (icon, "margin-start", 4, "margin-end", 4, NULL);
  }
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), icon);
  return row;
}

static void
show_attention (OrbatOverviewPage *self)
{
  g_autoptr (GArray) items =
    orbat_campaign_list_attention (orbat_session_get_campaign (self->session));
  g_autofree char *capped = gather_capped (items);
  g_autofree char *all = g_strdup_printf (_ ("Show _All %u"), items->len);
  guint shown =
    gtk_toggle_button_get_active (self->show_all) ? items->len : MIN (items->len, FIRST_ATTENTION);

  orbat_clear (GTK_WIDGET (self->attention));
  for (guint i = 0; i < shown; i++)
    gtk_list_box_append (self->attention,
                         attention_row_new (&g_array_index (items, OrbatAttention, i), capped));

  gtk_button_set_label (GTK_BUTTON (self->show_all), all);
  gtk_widget_set_visible (GTK_WIDGET (self->show_all), items->len > FIRST_ATTENTION);
  gtk_widget_set_visible (self->attention_group,
                          items->len > 0 && !orbat_session_get_campaign (self->session)->ended);
}

/* It follows the inbox, which changes with the campaign too. */
static void
show_chase (OrbatOverviewPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_set_visible (self->chase_group, orbat_chase_fill (self->chase, self->session));
}

static void
remind_clicked_cb (OrbatOverviewPage *self)
{
  orbat_chase_copy_reminder (GTK_WIDGET (self), self->session);
}

static void
refresh (GtkWidget *widget)
{
  OrbatOverviewPage *self = ORBAT_OVERVIEW_PAGE (widget);
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);

  gtk_stack_set_visible_child_name (self->stack, campaign->forces->len > 0 ? "campaign" : "empty");
  show_week (self, campaign);
  show_games (self, campaign);
  show_standings (self, campaign);
  show_alliances (self, campaign);
  show_honours (self, campaign);
  show_unpaired (self, campaign);
  show_attention (self);
}

static void
orbat_overview_page_dispose (GObject *object)
{
  OrbatOverviewPage *self = ORBAT_OVERVIEW_PAGE (object);

  g_clear_object (&self->session);

  G_OBJECT_CLASS (orbat_overview_page_parent_class)->dispose (object);
}

static void
orbat_overview_page_class_init (OrbatOverviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_overview_page_dispose;
  g_type_ensure (ORBAT_TYPE_COLUMNS);
  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/season/overview/overview-page.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, stack);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, week_title);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, week_terms);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, week_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, opponent_list);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, games_group);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, games);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, no_games);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, standings);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, week_menu_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, standings_group);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, score_title);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, scores_group);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, scores);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, alliances_group);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, alliances);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, honours_group);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, honours);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, unpaired_list);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, unpaired_row);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, map_group);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, chart_group);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, attention_group);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, attention);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, show_all);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, chase_group);
  gtk_widget_class_bind_template_child (widget_class, OrbatOverviewPage, chase);
  gtk_widget_class_bind_template_callback (widget_class, remind_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_attention);
}

static void
orbat_overview_page_init (OrbatOverviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
orbat_overview_page_new (OrbatSession *session)
{
  OrbatOverviewPage *self = g_object_new (ORBAT_TYPE_OVERVIEW_PAGE, NULL);

  self->session = g_object_ref (session);
  self->territory = orbat_map_view_new (session);
  self->front = orbat_map_inset_new (session);
  gtk_widget_set_visible (self->front, FALSE);
  adw_preferences_group_add (self->map_group, self->territory);
  adw_preferences_group_add (self->map_group, self->front);
  adw_preferences_group_add (self->chart_group, orbat_chart_view_new (session));
  orbat_follow_session (GTK_WIDGET (self), session, refresh);
  g_signal_connect_object (orbat_session_get_inbox (session), "changed", G_CALLBACK (show_chase),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (show_chase), NULL);
  return GTK_WIDGET (self);
}
