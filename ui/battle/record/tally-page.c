/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/record/tally-page.h"

#include <glib/gi18n-lib.h>

#include "ui/battle/form/line-up-parts.h"
#include "ui/battle/form/parts.h"
#include "ui/battle/form/result-parts.h"
#include "ui/battle/form/sides.h"
#include "ui/battle/record/tally-row.h"
#include "ui/widgets/widgets.h"

#define NARROW_WIDTH 440

struct _OrbatTallyPage {
  AdwBin parent_instance;

  /* Template children */
  GtkScrolledWindow *scroller;
  GtkCheckButton *dice;
  GtkWidget *reserves;
  GtkWidget *fallen_note;
  GtkWidget *territory_box;
  OrbatSides *sides;
  GtkLabel *help;
  GtkLabel *odds;

  /* Borrowed */
  OrbatForm *form;
  GtkWidget *territory;

  /* Owned */
  GPtrArray *rows;     /* OrbatTallyRow, borrowed, in the order they are typed. */
  GHashTable *figures; /* The entry for its points destroyed, by OrbatFormParty. Borrowed. */
  gboolean narrow;
  guint fit_source;
};

G_DEFINE_FINAL_TYPE (OrbatTallyPage, orbat_tally_page, ADW_TYPE_BIN)

static guint changed_signal;
static guint finished_signal;

/* The odds have a line of their own under the grid, so that no row moves while it is typed in. */
static void
show_odds (OrbatTallyPage *self, OrbatTallyRow *row)
{
  g_autofree char *odds = orbat_tally_row_describe_odds (row);

  gtk_label_set_text (self->odds, odds ? odds : "");
}

static void
row_entered_cb (OrbatTallyPage *self, GtkEventController *focus)
{
  show_odds (self, ORBAT_TALLY_ROW (gtk_event_controller_get_widget (focus)));
}

static void
row_changed_cb (OrbatTallyPage *self, OrbatTallyRow *row)
{
  show_odds (self, row);
  g_signal_emit (self, changed_signal, 0);
}

static void
territory_changed_cb (OrbatTallyPage *self, GtkEditable *entry)
{
  orbat_set_text (&self->form->territory_dice.text, gtk_editable_get_text (entry));
  g_signal_emit (self, changed_signal, 0);
}

static void
figure_changed_cb (OrbatTallyPage *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
dice_toggled_cb (OrbatTallyPage *self)
{
  gboolean asks_dice = gtk_check_button_get_active (self->dice);

  for (guint i = 0; i < self->rows->len; i++)
    orbat_tally_row_set_asks_dice (self->rows->pdata[i], asks_dice);
}

/* Moving about */

static GtkWidget *
get_focus (OrbatTallyPage *self)
{
  return gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
}

/* The index of the row that has the focus, or -1; and the column, as the row counts them. */
static int
find_focus (OrbatTallyPage *self, int *column)
{
  GtkWidget *focus = get_focus (self);
  GtkWidget *row = focus ? gtk_widget_get_ancestor (focus, ORBAT_TYPE_TALLY_ROW) : NULL;
  guint index;

  *column = -1;
  if (row == NULL || gtk_widget_get_native (focus) != gtk_widget_get_native (row) ||
      !g_ptr_array_find (self->rows, row, &index))
    return -1;
  *column = orbat_tally_row_find_column (ORBAT_TALLY_ROW (row), focus);
  return (int) index;
}

static gboolean
focus_row_after (OrbatTallyPage *self, int index, int step, int column)
{
  for (int i = index + step; i >= 0 && i < (int) self->rows->len; i += step) {
    if (orbat_tally_row_focus_column (self->rows->pdata[i], column))
      return TRUE;
  }
  return FALSE;
}

static void
go_to_next_unit (OrbatTallyPage *self, int index)
{
  if (!focus_row_after (self, index, 1, 1))
    g_signal_emit (self, finished_signal, 0);
}

static gboolean
key_pressed_cb (OrbatTallyPage *self, guint keyval, guint keycode, GdkModifierType state)
{
  int column;
  int index = find_focus (self, &column);
  OrbatTallyRow *row = index >= 0 ? self->rows->pdata[index] : NULL;

  if (row == NULL || state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;
  if ((keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter) && GTK_IS_TEXT (get_focus (self))) {
    go_to_next_unit (self, index);
    return GDK_EVENT_STOP;
  }
  if (column < 0)
    return GDK_EVENT_PROPAGATE;

  switch (keyval) {
  case GDK_KEY_Up:
  case GDK_KEY_Down:
    focus_row_after (self, index, keyval == GDK_KEY_Up ? -1 : 1, column);
    return GDK_EVENT_STOP;
  case GDK_KEY_Left:
  case GDK_KEY_Right:
    column += (keyval == GDK_KEY_Right) ==
                  (gtk_widget_get_direction (GTK_WIDGET (self)) != GTK_TEXT_DIR_RTL)
                ? 1
                : -1;
    orbat_tally_row_focus_column (row, MAX (column, 0));
    return GDK_EVENT_STOP;
  case GDK_KEY_minus:
  case GDK_KEY_KP_Subtract:
    go_to_next_unit (self, index);
    gtk_check_button_set_active (orbat_tally_row_get_tick (row), FALSE);
    return GDK_EVENT_STOP;
  default:
    return GDK_EVENT_PROPAGATE;
  }
}

static gboolean
has_ticked_row (OrbatTallyPage *self)
{
  for (guint i = 0; i < self->rows->len; i++) {
    if (gtk_check_button_get_active (orbat_tally_row_get_tick (self->rows->pdata[i])))
      return TRUE;
  }
  return FALSE;
}

/* Tab passes over the ticks, which the arrow keys reach from any cell. */
static gboolean
orbat_tally_page_focus (GtkWidget *widget, GtkDirectionType direction)
{
  OrbatTallyPage *self = ORBAT_TALLY_PAGE (widget);
  gboolean skips = (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD) &&
                   has_ticked_row (self);
  int column;

  do {
    if (!GTK_WIDGET_CLASS (orbat_tally_page_parent_class)->focus (widget, direction))
      return FALSE;
    find_focus (self, &column);
  } while (skips && column == 0);
  return TRUE;
}

gboolean
orbat_tally_page_focus_first (OrbatTallyPage *self)
{
  return focus_row_after (self, -1, 1, 1);
}

gboolean
orbat_tally_page_focus_mistake (OrbatTallyPage *self)
{
  if (gtk_widget_has_css_class (self->territory, "error"))
    return gtk_widget_grab_focus (self->territory);
  for (guint i = 0; i < self->rows->len; i++) {
    if (orbat_tally_row_focus_mistake (self->rows->pdata[i]))
      return TRUE;
  }
  for (guint i = 0; i < self->form->parties->len; i++) {
    GtkWidget *entry = g_hash_table_lookup (self->figures, self->form->parties->pdata[i]);

    if (entry != NULL && gtk_widget_has_css_class (entry, "error"))
      return gtk_widget_grab_focus (entry);
  }
  return FALSE;
}

static void
show_figures (OrbatTallyPage *self, const OrbatChange *preview)
{
  const OrbatEffect *headline = preview->effects->pdata[0];
  GHashTableIter iter;
  gpointer party, entry;

  g_hash_table_iter_init (&iter, self->figures);
  while (g_hash_table_iter_next (&iter, &party, &entry))
    orbat_points_destroyed_entry_update (
      entry, preview->after, party, orbat_campaign_get_battle (preview->after, headline->battle));
}

void
orbat_tally_page_show_preview (OrbatTallyPage *self, const OrbatChange *preview,
                               GPtrArray *mistakes)
{
  GPtrArray *effects = preview ? preview->effects : NULL;

  if (preview != NULL)
    show_figures (self, preview);
  for (guint i = 0; i < self->rows->len; i++)
    orbat_tally_row_show_preview (self->rows->pdata[i], effects, mistakes);
}

/* Building */

static void
add_row (OrbatTallyPage *self, GtkBox *card, GtkWidget *row, OrbatTallyRow *above,
         gboolean in_reserve)
{
  GtkWidget *parts[] = { orbat_tally_row_make_headings (ORBAT_TALLY_ROW (row), above), row };
  GtkEventController *focus = gtk_event_controller_focus_new ();

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++) {
    if (parts[i] == NULL)
      continue;
    gtk_box_append (card, parts[i]);
    if (in_reserve)
      g_object_bind_property (self->reserves, "active", parts[i], "visible", G_BINDING_SYNC_CREATE);
  }
  if (in_reserve)
    gtk_widget_set_visible (self->reserves, TRUE);
  g_signal_connect_object (row, "changed", G_CALLBACK (row_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "enter", G_CALLBACK (row_entered_cb), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (row, focus);
  g_ptr_array_add (self->rows, row);
}

static void
add_figure (OrbatTallyPage *self, GtkBox *card, const OrbatCampaign *campaign,
            OrbatFormParty *party)
{
  GtkWidget *entry = orbat_points_destroyed_entry_new (party);
  GtkWidget *box = orbat_labelled_entry_new (_ ("Enemy points destroyed"), entry);

  orbat_points_destroyed_entry_update (entry, campaign, party, NULL);
  g_signal_connect_object (entry, "changed", G_CALLBACK (figure_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_hash_table_insert (self->figures, party, entry);
  gtk_widget_add_css_class (box, "card-footer");
  gtk_box_append (card, box);
}

/* A plan's sheet lists only its muster, so the rest of the force comes after it, when asked for. */
static void
add_party (OrbatTallyPage *self, const OrbatCampaign *campaign, OrbatFormParty *party)
{
  const OrbatForce *force = orbat_campaign_get_force (campaign, party->force);
  const OrbatBattle *plan = orbat_campaign_get_battle (campaign, self->form->plan);
  const OrbatParty *planned = plan ? orbat_battle_find_party (plan, party->force) : NULL;
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *heading = orbat_force_heading_new (force, force->player);

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "tally");
  gtk_widget_add_css_class (heading, "card-heading");
  gtk_box_append (GTK_BOX (card), heading);
  for (gboolean reserves = FALSE; reserves <= TRUE; reserves++) {
    OrbatTallyRow *above = NULL;

    for (guint i = 0; i < party->units->len; i++) {
      OrbatFormUnit *line = party->units->pdata[i];
      GtkWidget *row;

      if (reserves != (planned && planned->muster->len > 0 && !line->fought &&
                       !orbat_party_find_unit (planned, line->unit)))
        continue;
      row = orbat_tally_row_new (campaign, line);
      add_row (self, GTK_BOX (card), row, above, reserves);
      above = ORBAT_TALLY_ROW (row);
    }
  }
  if (party->units->len == 0)
    gtk_box_append (GTK_BOX (card),
                    orbat_label_new (_ ("This force has no units."), "dim-label card-heading"));
  if (orbat_campaign_counts_points_destroyed (campaign))
    add_figure (self, GTK_BOX (card), campaign, party);
  orbat_card_add_form_line_up (GTK_BOX (card), campaign, self->form, party->force);
  orbat_sides_append (self->sides, party->side, card);
}

static void
fit_cb (gpointer data)
{
  OrbatTallyPage *self = data;

  self->fit_source = 0;
  for (guint i = 0; i < self->rows->len; i++)
    orbat_tally_row_set_narrow (self->rows->pdata[i], self->narrow);
}

/* Nothing may be shown or hidden while the layout that changed the width is under way. */
static void
width_changed_cb (OrbatTallyPage *self, GParamSpec *pspec, GtkAdjustment *across)
{
  gboolean narrow = gtk_adjustment_get_page_size (across) < orbat_scale_with_text (NARROW_WIDTH);

  if (narrow != self->narrow && self->fit_source == 0)
    self->fit_source = g_idle_add_once (fit_cb, self);
  self->narrow = narrow;
}

static void
orbat_tally_page_dispose (GObject *object)
{
  G_OBJECT_CLASS (orbat_tally_page_parent_class)->dispose (object);
  g_clear_handle_id (&ORBAT_TALLY_PAGE (object)->fit_source, g_source_remove);
}

static void
orbat_tally_page_finalize (GObject *object)
{
  g_ptr_array_unref (ORBAT_TALLY_PAGE (object)->rows);
  g_hash_table_unref (ORBAT_TALLY_PAGE (object)->figures);
  G_OBJECT_CLASS (orbat_tally_page_parent_class)->finalize (object);
}

static void
orbat_tally_page_class_init (OrbatTallyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_tally_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = orbat_tally_page_finalize;
  widget_class->focus = orbat_tally_page_focus;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  finished_signal = g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (ORBAT_TYPE_SIDES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/battle/record/tally-page.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatTallyPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, OrbatTallyPage, dice);
  gtk_widget_class_bind_template_child (widget_class, OrbatTallyPage, reserves);
  gtk_widget_class_bind_template_child (widget_class, OrbatTallyPage, fallen_note);
  gtk_widget_class_bind_template_child (widget_class, OrbatTallyPage, territory_box);
  gtk_widget_class_bind_template_child (widget_class, OrbatTallyPage, sides);
  gtk_widget_class_bind_template_child (widget_class, OrbatTallyPage, odds);
  gtk_widget_class_bind_template_child (widget_class, OrbatTallyPage, help);
  gtk_widget_class_bind_template_callback (widget_class, dice_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void
orbat_tally_page_init (OrbatTallyPage *self)
{
  self->rows = g_ptr_array_new ();
  self->figures = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (self->scroller),
                           "notify::page-size", G_CALLBACK (width_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
orbat_tally_page_new (const OrbatCampaign *campaign, OrbatForm *form)
{
  OrbatTallyPage *self = g_object_new (ORBAT_TYPE_TALLY_PAGE, NULL);
  gboolean casualties = ORBAT_USES (campaign, CASUALTIES);
  gboolean territory = orbat_campaign_uses_territory (campaign);

  self->form = form;
  gtk_widget_set_visible (self->fallen_note, form->amending && (casualties || territory));
  gtk_widget_set_visible (GTK_WIDGET (self->dice), casualties);
  gtk_widget_set_visible (GTK_WIDGET (self->odds), casualties);
  gtk_widget_set_visible (self->territory_box, territory);
  if (!casualties && !territory)
    gtk_label_set_text (self->help,
                        _ ("Type only what happened. Tab moves to the next cell, Enter to the next "
                           "unit, and the minus key unticks a unit that did not fight."));
  self->territory = orbat_form_dice_entry_new (&form->territory_dice, _ ("Territory die"), 1);
  g_signal_connect_object (self->territory, "changed", G_CALLBACK (territory_changed_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self->territory_box), self->territory);

  for (guint i = 0; i < form->parties->len; i++) {
    OrbatFormParty *party = form->parties->pdata[i];

    if (party->is_guest)
      orbat_sides_append (
        self->sides, party->side,
        orbat_guest_card_new (party->guest, _ ("A guest has no losses or deeds to record.")));
    else
      add_party (self, campaign, party);
  }
  gtk_check_button_set_active (self->dice, form->amending && casualties);
  dice_toggled_cb (self);
  return GTK_WIDGET (self);
}
