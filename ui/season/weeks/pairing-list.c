/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/weeks/pairing-list.h"

#include <glib/gi18n-lib.h>

#include "core/lists/library.h"
#include "core/rules/form/form.h"
#include "core/rules/form/pairing-actions.h"
#include "core/rules/season/attacks.h"
#include "core/rules/season/season.h"
#include "core/words/words.h"
#include "ui/widgets/in-sight.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/region-choice.h"
#include "ui/widgets/widgets.h"

#define ROW_HEIGHT 58
#define GROUND_HEIGHT 38
#define CHOICE_HEIGHT 32

typedef struct {
  int forces[2];   /* The second is 0 for a bye. */
  gboolean chosen; /* By the organiser. */
  gboolean wanted;
  const OrbatRegion *region; /* Borrowed from the campaign, or NULL. */
  int attacker;
  GtkDropDown *places[2];
  GtkWidget *ground;  /* A choice of regions; NULL without a map, and for a bye. */
  GtkWidget *attacks; /* A choice of attackers; likewise. */
  int named[2];       /* The forces that it offers. */
  GtkLabel *remark;   /* NULL until its row is filled. */
} Game;

struct _OrbatPairingList {
  AdwBin parent_instance;

  GtkListBox *list;
  GtkWidget *nobody;

  OrbatCampaign *campaign;
  GPtrArray *forces; /* What each place offers. Borrowed from the campaign. */
  GListModel *names; /* The same, for the drop-downs. */
  GArray *games;
  GPtrArray *warnings; /* OrbatEffect: what planning the games on a map would warn of. */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (OrbatPairingList, orbat_pairing_list, ADW_TYPE_BIN)

static const OrbatForce *
get_force (OrbatPairingList *self, int id)
{
  return orbat_campaign_get_force (self->campaign, id);
}

static Game *
get_game (OrbatPairingList *self, gpointer control)
{
  GtkWidget *row = gtk_widget_get_ancestor (control, GTK_TYPE_LIST_BOX_ROW);

  return &g_array_index (self->games, Game, gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)));
}

static GArray *
list_wanted (OrbatPairingList *self)
{
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (OrbatPair));

  for (guint i = 0; i < self->games->len; i++) {
    const Game *game = &g_array_index (self->games, Game, i);
    OrbatPair pair = { game->forces[0], game->forces[1], game->region, game->attacker };

    if (game->wanted)
      g_array_append_val (pairs, pair);
  }
  return pairs;
}

static char *
describe_game (OrbatPairingList *self, const Game *game)
{
  const OrbatForce *first = get_force (self, game->forces[0]);
  const OrbatForce *second = get_force (self, game->forces[1]);
  GString *facts = g_string_new (NULL);
  int before = second ? orbat_campaign_count_meetings (self->campaign, first->id, second->id)
                      : orbat_campaign_count_byes (self->campaign, first->id);

  if (before && second)
    orbat_facts_take (facts, g_strdup_printf (ngettext ("Rematch: paired %d time before",
                                                        "Rematch: paired %d times before", before),
                                              before));
  else if (before)
    orbat_facts_take (
      facts, g_strdup_printf (
               ngettext ("Has had %d bye already", "Has had %d byes already", before), before));
  if (second && *first->alliance && orbat_same_name (first->alliance, second->alliance))
    orbat_facts_add (facts, _ ("In the same alliance"));
  for (int side = 0; side < 2 && second; side++) {
    const OrbatForce *force = side ? second : first;

    if (force->units->len == 0 && orbat_campaign_tallies_units (self->campaign))
      orbat_facts_take (facts, g_strdup_printf (_ ("%s has no units yet"), force->name));
  }
  for (guint i = 0; second && game->wanted && i < self->warnings->len; i++) {
    const OrbatEffect *warning = self->warnings->pdata[i];

    if (warning->force == first->id)
      orbat_facts_take (facts, orbat_effect_describe (warning));
  }
  return g_string_free (facts, FALSE);
}

static void
name_attackers (OrbatPairingList *self, Game *game)
{
  if (game->named[0] == game->forces[0] && game->named[1] == game->forces[1])
    return;

  orbat_choice_clear (game->attacks);
  for (int side = 0; side < 2; side++) {
    g_autofree char *words =
      g_strdup_printf (_ ("%s attacks"), get_force (self, game->forces[side])->name);

    orbat_choice_add (game->attacks, side + 1, words);
    game->named[side] = game->forces[side];
  }
}

static void
show_game (OrbatPairingList *self, Game *game)
{
  g_autofree char *remark = describe_game (self, game);
  guint position;

  self->showing = TRUE;
  orbat_label_show (game->remark, remark);
  for (int side = 0; side < 2; side++)
    if (g_ptr_array_find (self->forces, get_force (self, game->forces[side]), &position))
      gtk_drop_down_set_selected (game->places[side], position);
  if (game->ground) {
    orbat_choice_set (game->ground, game->region ? game->region->position + 1 : 0);
    name_attackers (self, game);
    orbat_choice_set (game->attacks, game->attacker);
    gtk_widget_set_sensitive (game->attacks, game->region != NULL);
  }
  self->showing = FALSE;
}

static void
find_warnings (OrbatPairingList *self)
{
  g_autoptr (GArray) pairs = list_wanted (self);

  g_clear_pointer (&self->warnings, g_ptr_array_unref);
  self->warnings = orbat_pairings_list_warnings (self->campaign, pairs, orbat_library_get ());
}

/* Gives a game whose forces have changed a region that suits them. */
static void
propose_region (OrbatPairingList *self, Game *game)
{
  g_autoptr (GArray) pairs = g_array_new (FALSE, FALSE, sizeof (OrbatPair));
  g_autoptr (GArray) others = list_wanted (self);

  g_array_append_vals (pairs, &(OrbatPair){ game->forces[0], game->forces[1] }, 1);
  orbat_attacks_propose_regions (self->campaign, pairs, others);
  game->region = g_array_index (pairs, OrbatPair, 0).region;
  game->attacker = g_array_index (pairs, OrbatPair, 0).attacker;
}

static void
show_games (OrbatPairingList *self)
{
  find_warnings (self);
  for (guint i = 0; i < self->games->len; i++)
    if (g_array_index (self->games, Game, i).remark)
      show_game (self, &g_array_index (self->games, Game, i));
}

static void
place_changed_cb (OrbatPairingList *self, GParamSpec *pspec, GtkDropDown *place)
{
  const OrbatForce *wanted;
  Game *game;
  Game *source = NULL;
  int *seat;
  int displaced;

  if (self->showing || gtk_drop_down_get_selected (place) >= self->forces->len)
    return;

  wanted = self->forces->pdata[gtk_drop_down_get_selected (place)];
  game = get_game (self, place);
  seat = &game->forces[place == game->places[1]];
  displaced = *seat;
  for (guint i = 0; i < 2 * self->games->len; i++) {
    int *other = &g_array_index (self->games, Game, i / 2).forces[i % 2];

    if (*other == wanted->id) {
      *other = displaced;
      source = &g_array_index (self->games, Game, i / 2);
      source->region = NULL;
    }
  }
  *seat = wanted->id;
  game->chosen = TRUE;
  game->region = NULL;
  propose_region (self, game);
  if (source && source != game)
    propose_region (self, source);
  show_games (self);
}

static void
ground_changed_cb (OrbatPairingList *self, GParamSpec *pspec, GtkWidget *choice)
{
  Game *game;

  if (self->showing)
    return;
  game = get_game (self, choice);
  game->region = orbat_region_choice_get (game->ground, self->campaign);
  game->attacker = choice == game->attacks ? orbat_choice_get (choice) : 0;
  game->chosen = TRUE;
  show_games (self);
}

static void
tick_toggled_cb (OrbatPairingList *self, GtkCheckButton *tick)
{
  Game *game = get_game (self, tick);

  game->wanted = gtk_check_button_get_active (tick);
  game->chosen = TRUE;
  show_games (self);
}

static void
fill_force_cb (GtkWidget *box, gpointer name)
{
  const OrbatForce *force = g_object_get_data (name, "force");
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_valign (lines, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (lines), orbat_line_new (force->name, ""));
  if (*force->player)
    gtk_box_append (GTK_BOX (lines), orbat_line_new (force->player, "caption dim-label"));
  gtk_box_append (GTK_BOX (box), orbat_badge_new (force, 20));
  gtk_box_append (GTK_BOX (box), lines);
}

static void
bind_choice_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  orbat_fill_in_sight (box, CHOICE_HEIGHT, fill_force_cb, gtk_list_item_get_item (item));
  gtk_list_item_set_child (item, box);
}

static void
bind_chosen_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  bind_choice_cb (factory, item);
  orbat_fill_now (gtk_list_item_get_child (item));
}

static GtkWidget *
place_new (OrbatPairingList *self, Game *game, int side, const char *name)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkListItemFactory) list_factory = gtk_signal_list_item_factory_new ();
  GtkWidget *place;

  g_signal_connect (factory, "bind", G_CALLBACK (bind_chosen_cb), NULL);
  g_signal_connect (list_factory, "bind", G_CALLBACK (bind_choice_cb), NULL);
  place = g_object_new (GTK_TYPE_DROP_DOWN, "list-factory", list_factory, "factory", factory,
                        "model", self->names, NULL);
  game->places[side] = GTK_DROP_DOWN (place);
  orbat_set_accessible_name (place, name);
  g_signal_connect_object (place, "notify::selected", G_CALLBACK (place_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return place;
}

static GtkWidget *
ground_new (OrbatPairingList *self, Game *game, guint number)
{
  g_autofree char *region = g_strdup_printf (_ ("Game %u: region"), number);
  g_autofree char *attacker = g_strdup_printf (_ ("Game %u: attacker"), number);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);

  game->ground = orbat_choice_new (region, _ ("No region"));
  orbat_region_choice_show (game->ground, self->campaign, NULL, game->region);
  game->attacks = orbat_choice_new (attacker, _ ("Whoever does not hold it attacks"));
  game->named[0] = 0;
  for (int i = 0; i < 2; i++) {
    GtkWidget *choice = i ? game->attacks : game->ground;

    g_signal_connect_object (choice, "notify::selected", G_CALLBACK (ground_changed_cb), self,
                             G_CONNECT_SWAPPED);
    gtk_box_append (box, choice);
  }
  return GTK_WIDGET (box);
}

static void
fill_row_cb (GtkWidget *row, gpointer data)
{
  OrbatPairingList *self = data;
  Game *game = get_game (self, row);
  guint number = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)) + 1;
  gboolean bye = !game->forces[1];
  g_autofree char *title = g_strdup_printf (_ ("Plan game %u"), number);
  g_autofree char *first = g_strdup_printf (_ ("Game %u: first force"), number);
  g_autofree char *second = g_strdup_printf (_ ("Game %u: second force"), number);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 4, NULL);
  GtkBox *places =
    g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, "hexpand", TRUE, NULL);
  GtkWidget *tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", game->wanted, NULL);

  orbat_set_accessible_name (tick, bye ? _ ("Give the bye") : title);
  g_signal_connect_object (tick, "toggled", G_CALLBACK (tick_toggled_cb), self, G_CONNECT_SWAPPED);
  g_object_bind_property (tick, "active", places, "sensitive", G_BINDING_SYNC_CREATE);

  gtk_box_append (places, place_new (self, game, 0, bye ? _ ("Force with the bye") : first));
  gtk_box_append (places, bye ? orbat_label_new (_ ("Bye"), "heading dim-label bye")
                              : place_new (self, game, 1, second));
  game->remark = GTK_LABEL (orbat_label_new ("", "caption-heading warning"));

  gtk_grid_attach (grid, tick, 0, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (places), 1, 0, 1, 1);
  if (!bye && orbat_campaign_has_map (self->campaign)) {
    GtkWidget *ground = ground_new (self, game, number);

    g_object_bind_property (tick, "active", ground, "sensitive", G_BINDING_SYNC_CREATE);
    gtk_grid_attach (grid, ground, 1, 1, 1, 1);
  }
  gtk_grid_attach (grid, GTK_WIDGET (game->remark), 1, 2, 1, 1);
  gtk_widget_add_css_class (row, "pairing");
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row), GTK_WIDGET (grid));
  show_game (self, game);
}

static GListModel *
list_names (OrbatPairingList *self)
{
  GListStore *names = g_list_store_new (GTK_TYPE_STRING_OBJECT);

  for (guint i = 0; i < self->forces->len; i++) {
    const OrbatForce *force = self->forces->pdata[i];
    g_autoptr (GtkStringObject) item = gtk_string_object_new (force->name);

    g_object_set_data_full (G_OBJECT (item), "force", orbat_force_ref (force),
                            (GDestroyNotify) orbat_force_unref);
    g_list_store_append (names, item);
  }
  return G_LIST_MODEL (names);
}

/* Drops every game but those that the organiser chose and that can still be played, and takes
 * their forces out of @waiting. */
static void
keep_chosen (OrbatPairingList *self, GPtrArray *waiting)
{
  for (guint i = self->games->len; i-- > 0;) {
    const Game *game = &g_array_index (self->games, Game, i);
    gpointer first = (gpointer) get_force (self, game->forces[0]);
    gpointer second = (gpointer) get_force (self, game->forces[1]);

    if (game->chosen && g_ptr_array_find (waiting, first, NULL) &&
        (game->forces[1] ? g_ptr_array_find (waiting, second, NULL) : waiting->len % 2 == 1)) {
      g_ptr_array_remove (waiting, first);
      g_ptr_array_remove (waiting, second);
    } else
      g_array_remove_index (self->games, i);
  }
}

static int
compare_byes_last (gconstpointer a, gconstpointer b)
{
  return !((const Game *) a)->forces[1] - !((const Game *) b)->forces[1];
}

void
orbat_pairing_list_propose (OrbatPairingList *self, const OrbatCampaign *campaign)
{
  g_autoptr (GPtrArray) waiting = orbat_campaign_list_unpaired (campaign);
  g_autoptr (GArray) pairs = NULL;
  g_autoptr (GArray) chosen = NULL;

  for (guint i = 0; i < self->games->len; i++) {
    Game *game = &g_array_index (self->games, Game, i);

    game->region = game->region ? orbat_campaign_find_region (campaign, game->region->name) : NULL;
    game->remark = NULL;
    game->ground = game->attacks = NULL;
  }
  self->showing = TRUE;
  orbat_clear (GTK_WIDGET (self->list));
  self->showing = FALSE;
  g_clear_pointer (&self->forces, g_ptr_array_unref);
  g_clear_pointer (&self->campaign, orbat_campaign_unref);
  self->campaign = orbat_campaign_ref (campaign);
  self->forces = orbat_campaign_list_unpaired (campaign);

  keep_chosen (self, waiting);
  chosen = list_wanted (self);
  pairs = orbat_campaign_pair_forces (campaign, waiting, chosen);
  for (guint i = 0; i < pairs->len; i++) {
    OrbatPair pair = g_array_index (pairs, OrbatPair, i);
    Game game = { { pair.first, pair.second },
                  .wanted = campaign->forces->len > 1,
                  .region = pair.region,
                  .attacker = pair.attacker };

    g_array_append_val (self->games, game);
  }
  g_array_sort (self->games, compare_byes_last);
  find_warnings (self);

  g_clear_object (&self->names);
  self->names = list_names (self);
  for (guint i = 0; i < self->games->len; i++) {
    GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "focusable", FALSE, NULL);

    orbat_fill_in_sight (row, ROW_HEIGHT + orbat_campaign_has_map (campaign) * GROUND_HEIGHT,
                         fill_row_cb, self);
    gtk_list_box_append (self->list, row);
  }
  gtk_widget_set_visible (self->nobody, self->games->len == 0);
}

void
orbat_pairing_list_append_actions (OrbatPairingList *self, GPtrArray *actions)
{
  g_autoptr (GArray) pairs = list_wanted (self);

  orbat_pairings_append_actions (self->campaign, pairs, actions);
}

static void
orbat_pairing_list_finalize (GObject *object)
{
  OrbatPairingList *self = ORBAT_PAIRING_LIST (object);

  g_clear_pointer (&self->forces, g_ptr_array_unref);
  g_clear_pointer (&self->campaign, orbat_campaign_unref);
  g_clear_object (&self->names);
  g_clear_pointer (&self->warnings, g_ptr_array_unref);
  g_array_unref (self->games);

  G_OBJECT_CLASS (orbat_pairing_list_parent_class)->finalize (object);
}

static void
orbat_pairing_list_class_init (OrbatPairingListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_pairing_list_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/season/weeks/pairing-list.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatPairingList, list);
  gtk_widget_class_bind_template_child (widget_class, OrbatPairingList, nobody);
}

static void
orbat_pairing_list_init (OrbatPairingList *self)
{
  self->games = g_array_new (FALSE, FALSE, sizeof (Game));
  gtk_widget_init_template (GTK_WIDGET (self));
}
