/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/page/battles-page.h"

#include <glib/gi18n-lib.h>

#include "core/rules/form/form.h"
#include "core/rules/model/round.h"
#include "ui/battle/results/results-dialog.h"
#include "ui/battle/views/summary.h"
#include "ui/session/follow.h"
#include "ui/widgets/in-sight.h"
#include "ui/widgets/widgets.h"

/* The sections of the open plans; every other section is a week. */
#define PLANNED G_MAXINT
#define POSTPONED (G_MAXINT - 1)
#define NONE_PLANNED (-1) /* In place of PLANNED, when that has no battles. */

#define CARD_HEIGHT 94

/* A line of the list: a battle or, where that is 0, its section's heading. */
typedef struct {
  int section;
  int battle;
  OrbatRound round; /* Of a heading, which is drawn again when this changes. */
} Line;

#define ORBAT_TYPE_BATTLE_ITEM (orbat_battle_item_get_type ())
G_DECLARE_FINAL_TYPE (OrbatBattleItem, orbat_battle_item, ORBAT, BATTLE_ITEM, GObject)

struct _OrbatBattleItem {
  GObject parent_instance;

  Line line;
};

G_DEFINE_FINAL_TYPE (OrbatBattleItem, orbat_battle_item, G_TYPE_OBJECT)

static void
orbat_battle_item_class_init (OrbatBattleItemClass *klass)
{
}

static void
orbat_battle_item_init (OrbatBattleItem *self)
{
}

struct _OrbatBattlesPage {
  AdwBin parent_instance;

  /* Template children */
  GtkStack *stack;
  GtkWidget *empty;
  GtkWidget *results;
  GtkWidget *scroller;
  GtkListView *list;

  /* Owned */
  OrbatSession *session;
  GListStore *items; /* OrbatBattleItem */
};

G_DEFINE_FINAL_TYPE (OrbatBattlesPage, orbat_battles_page, ADW_TYPE_BIN)

static int
get_section (const OrbatBattle *battle)
{
  if (battle->state == ORBAT_BATTLE_POSTPONED)
    return POSTPONED;
  return orbat_battle_is_open (battle) ? PLANNED : battle->week;
}

/* Plans in the order they were made; then the latest battle first. */
static int
compare_battles (gconstpointer a, gconstpointer b)
{
  const OrbatBattle *first = *(const OrbatBattle *const *) a;
  const OrbatBattle *second = *(const OrbatBattle *const *) b;

  if (get_section (first) != get_section (second))
    return get_section (first) > get_section (second) ? -1 : 1;
  return orbat_battle_is_open (first) ? first->position - second->position
                                      : second->entry - first->entry;
}

static GArray *
list_lines (const OrbatCampaign *campaign)
{
  g_autoptr (GPtrArray) battles = g_ptr_array_new ();
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (Line));
  int section = PLANNED;

  for (guint i = 0; i < campaign->battles->len; i++) {
    OrbatBattle *battle = campaign->battles->pdata[i];

    if (battle->state != ORBAT_BATTLE_CANCELLED)
      g_ptr_array_add (battles, battle);
  }
  g_ptr_array_sort (battles, compare_battles);

  /* This heading holds Plan Battle, so it is there even with no plans. */
  if (battles->len > 0) {
    section = get_section (battles->pdata[0]) == PLANNED ? PLANNED : NONE_PLANNED;
    g_array_append_vals (lines, &(Line){ section, 0, campaign->settings[ORBAT_SETTING_ROUND] }, 1);
  }
  for (guint i = 0; i < battles->len; i++) {
    const OrbatBattle *battle = battles->pdata[i];

    if (get_section (battle) != section) {
      section = get_section (battle);
      g_array_append_vals (lines, &(Line){ section, 0, campaign->settings[ORBAT_SETTING_ROUND] },
                           1);
    }
    g_array_append_vals (lines, &(Line){ section, battle->id }, 1);
  }
  return lines;
}

static gboolean
is_line_at (OrbatBattlesPage *self, guint position, const Line *line)
{
  g_autoptr (OrbatBattleItem) item = g_list_model_get_item (G_LIST_MODEL (self->items), position);

  return item->line.section == line->section && item->line.battle == line->battle &&
         item->line.round == line->round;
}

/* Only the lines that differ are replaced, which keeps the scroll position and the focus. */
static void
refresh (GtkWidget *widget)
{
  OrbatBattlesPage *self = ORBAT_BATTLES_PAGE (widget);
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  g_autoptr (GArray) lines = list_lines (campaign);
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  guint old_end = g_list_model_get_n_items (G_LIST_MODEL (self->items));
  guint new_end = lines->len;
  guint start = 0;

  while (start < MIN (old_end, new_end) &&
         is_line_at (self, start, &g_array_index (lines, Line, start)))
    start++;
  while (start < MIN (old_end, new_end) &&
         is_line_at (self, old_end - 1, &g_array_index (lines, Line, new_end - 1))) {
    old_end--;
    new_end--;
  }
  for (guint i = start; i < new_end; i++) {
    OrbatBattleItem *item = g_object_new (ORBAT_TYPE_BATTLE_ITEM, NULL);

    item->line = g_array_index (lines, Line, i);
    g_ptr_array_add (added, item);
  }
  g_list_store_splice (self->items, start, old_end - start, added->pdata, added->len);
  gtk_widget_set_visible (self->results, !orbat_campaign_tallies_units (campaign) &&
                                           !campaign->ended && campaign->forces->len > 0);
  adw_status_page_set_description (
    ADW_STATUS_PAGE (self->empty),
    ORBAT_USES (campaign, MISSIONS)
      ? _ ("Plan a battle to muster both forces, roll their missions and print their sheets. Or "
           "record one that has been fought.")
      : _ ("Plan a battle, or record one that has been fought."));
  gtk_stack_set_visible_child (self->stack, lines->len > 0 ? self->scroller : self->empty);
}

static char *
name_section (const OrbatCampaign *campaign, int section)
{
  switch (section) {
  case PLANNED:
    return g_strdup (_ ("Planned"));
  case NONE_PLANNED:
    return g_strdup (_ ("Nothing Planned"));
  case POSTPONED:
    return g_strdup (_ ("Postponed"));
  default:
    return orbat_round_describe (campaign, section);
  }
}

static void
results_clicked_cb (OrbatBattlesPage *self)
{
  gtk_window_present (
    orbat_results_dialog_new (self->session, orbat_get_window (GTK_WIDGET (self))));
}

static GtkWidget *
results_button_new (OrbatBattlesPage *self)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (_ ("_Enter Results…"));

  g_object_bind_property (self->results, "visible", button, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (button, "clicked", G_CALLBACK (results_clicked_cb), self,
                           G_CONNECT_SWAPPED);
  return button;
}

static GtkWidget *
heading_new (OrbatBattlesPage *self, int section)
{
  g_autofree char *title = name_section (orbat_session_get_campaign (self->session), section);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *label = orbat_label_new (title, "heading");

  gtk_widget_add_css_class (box, "section");
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (box), label);
  if (section == PLANNED || section == NONE_PLANNED) {
    GtkWidget *button = gtk_button_new_with_mnemonic (_ ("_Plan Battle…"));

    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), "win.plan-battle(0)");
    gtk_box_append (GTK_BOX (box), results_button_new (self));
    gtk_box_append (GTK_BOX (box), button);
  }
  return box;
}

static void
fill_cb (GtkWidget *card, gpointer battle)
{
  OrbatBattlesPage *self =
    ORBAT_BATTLES_PAGE (gtk_widget_get_ancestor (card, ORBAT_TYPE_BATTLES_PAGE));

  adw_bin_set_child (ADW_BIN (card),
                     orbat_summary_new (self->session, GPOINTER_TO_INT (battle), TRUE));
}

static void
bind_cb (OrbatBattlesPage *self, GtkListItem *list_item)
{
  const Line *line = &ORBAT_BATTLE_ITEM (gtk_list_item_get_item (list_item))->line;
  GtkWidget *child = line->battle ? adw_bin_new () : heading_new (self, line->section);

  if (line->battle) {
    gtk_widget_add_css_class (child, "card");
    orbat_fill_in_sight (child, CARD_HEIGHT, fill_cb, GINT_TO_POINTER (line->battle));
  }
  gtk_list_item_set_activatable (list_item, line->battle != 0);
  gtk_list_item_set_child (list_item, child);
}

static void
activate_cb (OrbatBattlesPage *self, guint position)
{
  g_autoptr (OrbatBattleItem) item = g_list_model_get_item (G_LIST_MODEL (self->items), position);

  if (item->line.battle != 0)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.show-battle", "i", item->line.battle);
}

static void
orbat_battles_page_finalize (GObject *object)
{
  OrbatBattlesPage *self = ORBAT_BATTLES_PAGE (object);

  g_clear_object (&self->session);
  g_clear_object (&self->items);
  G_OBJECT_CLASS (orbat_battles_page_parent_class)->finalize (object);
}

static void
orbat_battles_page_class_init (OrbatBattlesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_battles_page_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/battle/page/battles-page.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatBattlesPage, stack);
  gtk_widget_class_bind_template_child (widget_class, OrbatBattlesPage, empty);
  gtk_widget_class_bind_template_child (widget_class, OrbatBattlesPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, OrbatBattlesPage, list);
  gtk_widget_class_bind_template_child (widget_class, OrbatBattlesPage, results);
  gtk_widget_class_bind_template_callback (widget_class, results_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
}

static void
orbat_battles_page_init (OrbatBattlesPage *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) model = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->items = g_list_store_new (ORBAT_TYPE_BATTLE_ITEM);
  model = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->items)));
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_cb), self, G_CONNECT_SWAPPED);
  gtk_list_view_set_factory (self->list, factory);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (model));
}

GtkWidget *
orbat_battles_page_new (OrbatSession *session)
{
  OrbatBattlesPage *self = g_object_new (ORBAT_TYPE_BATTLES_PAGE, NULL);

  self->session = g_object_ref (session);
  orbat_follow_session (GTK_WIDGET (self), session, refresh);
  return GTK_WIDGET (self);
}
