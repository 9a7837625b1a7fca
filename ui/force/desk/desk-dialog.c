/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/desk/desk-private.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"
#include "ui/force/add-unit/add-unit-dialog.h"
#include "ui/force/add-unit/refit-dialog.h"
#include "ui/force/desk/desk-figures.h"
#include "ui/force/editors/outcome.h"
#include "ui/session/button-guard.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/region-choice.h"
#include "ui/widgets/widgets.h"

#define WIDTH 1340
#define HEIGHT 760

G_DEFINE_FINAL_TYPE (OrbatDeskDialog, orbat_desk_dialog, ADW_TYPE_WINDOW)

static const OrbatUnit *
get_unit (OrbatDeskDialog *self)
{
  return orbat_campaign_get_unit (get_campaign (self), orbat_desk_row_get_unit (get_row (self)));
}

/* Showing */

static void
show_target (OrbatDeskDialog *self)
{
  const OrbatCampaign *campaign = get_campaign (self);
  g_autoptr (GPtrArray) regions = orbat_campaign_list_in_reach (campaign, get_force (self));

  if (self->choosing)
    return;
  self->choosing = TRUE;
  orbat_region_choice_show (self->target, campaign, regions,
                            orbat_campaign_find_region (campaign, get_force (self)->attack));
  self->choosing = FALSE;
  gtk_widget_set_visible (gtk_widget_get_parent (self->target), orbat_campaign_has_map (campaign));
}

static void
refresh (OrbatDeskDialog *self)
{
  /* Another program may take away a force that is on show or in the chooser. */
  if (!get_force (self) || get_campaign (self)->forces->len < self->n_forces) {
    g_signal_handlers_disconnect_by_data (self->session, self);
    gtk_window_destroy (GTK_WINDOW (self));
    return;
  }
  gtk_popover_popdown (GTK_POPOVER (self->menu));
  orbat_clear (self->outcome);
  orbat_desk_figures_show (self->figures, get_campaign (self), get_force (self));
  gtk_scrolled_window_set_child (self->headings,
                                 orbat_desk_headings_new (get_campaign (self), get_force (self)));
  orbat_desk_supply_show (self->supply, get_campaign (self), get_force (self));
  show_target (self);
  orbat_desk_show_rows (self);
}

static void
say (OrbatDeskDialog *self, const char *text, const char *tone)
{
  orbat_clear (self->outcome);
  gtk_box_append (GTK_BOX (self->outcome), orbat_label_new (text, tone));
  orbat_set_accessible_name (self->outcome, text);
}

/* A toast would cover the last rows, so its words go where outcomes do. */
static void
toast_cb (OrbatDeskDialog *self, AdwToast *toast)
{
  const char *markup = adw_toast_get_title (toast);
  g_autofree char *text = NULL;

  if (markup && pango_parse_markup (markup, -1, 0, NULL, &text, NULL, NULL))
    say (self, text, "");
}

static void
taken_cb (OrbatDeskDialog *self, const OrbatChange *change)
{
  orbat_outcome_show (self->outcome, change, TRUE);
}

/* Acting */

static void
apply (OrbatDeskDialog *self, JsonObject *action)
{
  g_autoptr (JsonObject) held = json_object_ref (action); /* The change replaces the offers. */
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatChange) change = orbat_session_apply (self->session, held, &error);

  if (change) {
    taken_cb (self, change);
  } else {
    refresh (self);
    say (self, error->message, "error");
  }
}

/* Rearming always asks, since one RP may change many things, and a unit that has not yet fought is
 * changed for nothing. */
static void
buy (OrbatDeskDialog *self, OrbatOfferCell *cell)
{
  GPtrArray *choices = orbat_offer_cell_get_choices (cell);
  const OrbatOffer *only = choices->len == 1 ? choices->pdata[0] : NULL;
  gboolean rearms = orbat_offer_cell_get_kind (cell) == ORBAT_OFFER_OPTION;
  gboolean edits = rearms && orbat_campaign_may_edit_unit (get_campaign (self), get_unit (self));

  if (!rearms && choices->len == 0) {
    say (self, orbat_offer_cell_get_refusal (cell), "warning");
  } else if (!rearms && only && !only->refusal) {
    apply (self, only->action);
  } else {
    orbat_offer_menu_fill (self->menu, self->session, edits ? &(GPtrArray){ 0 } : choices);
    if (edits)
      orbat_offer_menu_add_link (self->menu, _ ("Edit…"),
                                 ORBAT_USES (get_campaign (self), REQUISITIONS)
                                   ? _ ("Until its first battle, changes cost no RP.")
                                   : _ ("Change its men and equipment."),
                                 "desk.refit");
    else if (rearms)
      orbat_offer_menu_add_link (self->menu, _ ("Rearm…"),
                                 _ ("Make several changes with one requisition."), "desk.refit");
    orbat_offer_menu_open (self->menu, gtk_widget_get_visible (GTK_WIDGET (cell))
                                         ? GTK_WIDGET (cell)
                                         : GTK_WIDGET (get_row (self)));
  }
}

/* Whether this click is the first of what may be a double click. */
static gboolean
is_fresh_click (OrbatDeskDialog *self)
{
  if (orbat_click_is_echo (self->session, GTK_WIDGET (self)))
    return FALSE;
  orbat_click_record (self->session);
  return TRUE;
}

void
orbat_desk_chosen_cb (OrbatDeskDialog *self, OrbatOfferCell *cell, OrbatDeskRow *row)
{
  orbat_desk_go_to_row (self, row);
  if (is_fresh_click (self))
    buy (self, cell);
}

/* Musters those who are mustered now, with @toggled put in or taken out; or given 0, all who can
 * fight. */
static void
change_muster (OrbatDeskDialog *self, int toggled)
{
  g_autoptr (GPtrArray) units = orbat_force_list_units (get_force (self), NULL);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (JsonObject) action = NULL;
  const OrbatParty *muster = get_muster (self);

  for (guint i = 0; i < units->len; i++) {
    const OrbatUnit *unit = units->pdata[i];
    gboolean mustered = orbat_party_find_unit (muster, unit->id) != NULL;

    if (unit->id == toggled ? !mustered : !unit->waiting && (mustered || !toggled))
      g_array_append_val (ids, unit->id);
  }
  action = orbat_build_muster (self->force, ids);
  apply (self, action);
}

void
orbat_desk_ticked_cb (OrbatDeskDialog *self, OrbatDeskRow *row)
{
  orbat_desk_go_to_row (self, row);
  change_muster (self, orbat_desk_row_get_unit (row));
}

static void
muster_everyone (OrbatDeskDialog *self)
{
  change_muster (self, 0);
}

static void
buy_supply (OrbatDeskDialog *self)
{
  g_autoptr (JsonObject) action = orbat_build_buy_supply (self->force);

  apply (self, action);
}

static void
supply_clicked_cb (OrbatDeskDialog *self)
{
  if (is_fresh_click (self))
    buy_supply (self);
}

static void
target_chosen_cb (OrbatDeskDialog *self)
{
  const OrbatRegion *region;
  g_autoptr (JsonObject) action = NULL;

  if (self->choosing)
    return;
  region = orbat_region_choice_get (self->target, get_campaign (self));
  action = orbat_build_attack (self->force, region ? region->name : "");
  self->choosing = TRUE;
  apply (self, action);
  self->choosing = FALSE;
}

static void
add_unit (OrbatDeskDialog *self)
{
  gtk_window_present (orbat_add_unit_dialog_new (self->session, GTK_WINDOW (self), self->force));
}

static void
refit_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatDeskDialog *self = ORBAT_DESK_DIALOG (widget);
  const OrbatUnit *unit = get_unit (self);

  gtk_popover_popdown (GTK_POPOVER (self->menu));
  gtk_window_present (orbat_refit_dialog_new (
    self->session, GTK_WINDOW (self), unit,
    orbat_campaign_may_edit_unit (get_campaign (self), unit) ? ORBAT_REFIT_EDIT
                                                             : ORBAT_REFIT_REARM));
}

static void
undo_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatDeskDialog *self = ORBAT_DESK_DIALOG (widget);

  if (g_str_equal (name, "desk.redo"))
    orbat_session_redo (self->session);
  else if (orbat_document_get_undo_step (orbat_session_get_document (self->session)) >
           self->earlier_step)
    orbat_session_undo (self->session);
  else
    say (self, _ ("Nothing done here is left to undo."), "warning");
}

static void
force_chosen_cb (OrbatDeskDialog *self)
{
  self->force = orbat_choice_get (adw_bin_get_child (self->chooser));
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  refresh (self);
}

static void
step_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkDropDown *choice = GTK_DROP_DOWN (adw_bin_get_child (ORBAT_DESK_DIALOG (widget)->chooser));
  guint count = g_list_model_get_n_items (gtk_drop_down_get_model (choice));
  guint step = g_str_equal (name, "desk.next") ? 1 : count - 1;

  gtk_drop_down_set_selected (choice, (gtk_drop_down_get_selected (choice) + step) % count);
}

/* The keyboard */

static gboolean
act_on_key (OrbatDeskDialog *self, guint key, GtkWidget *focus)
{
  OrbatDeskRow *row = get_row (self);

  for (guint i = 0; row && i < ORBAT_N_DESK_COLUMNS; i++)
    if (key == gdk_keyval_from_name (orbat_desk_columns[i].key) &&
        orbat_campaign_offers (get_campaign (self), orbat_desk_columns[i].kind)) {
      buy (self, orbat_desk_row_get_cell (row, i));
      return TRUE;
    }
  if (key == GDK_KEY_space && row && (!focus || focus == GTK_WIDGET (row)))
    orbat_desk_ticked_cb (self, row);
  else if (key == GDK_KEY_E && row)
    muster_everyone (self);
  else if (key == GDK_KEY_L && gtk_widget_get_visible (GTK_WIDGET (self->supply)))
    buy_supply (self);
  else if (key == GDK_KEY_A)
    add_unit (self);
  else if (key == GDK_KEY_T && orbat_campaign_has_map (get_campaign (self)))
    gtk_widget_activate (self->target);
  else if (key == GDK_KEY_N)
    step_action (GTK_WIDGET (self), "desk.next", NULL);
  else
    return FALSE;
  return TRUE;
}

static gboolean
key_pressed_cb (OrbatDeskDialog *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  guint key = gdk_keyval_to_upper (keyval);

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK) ||
      (focus && gtk_widget_get_native (focus) != GTK_NATIVE (self)))
    return FALSE;

  if ((key == GDK_KEY_Up || key == GDK_KEY_Down) && get_row (self)) {
    int index = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (get_row (self)));

    orbat_desk_go_to_row (self, gtk_list_box_get_row_at_index (
                                  self->rows, MAX (0, index + (key == GDK_KEY_Up ? -1 : 1))));
    return TRUE;
  }

  /* A key that is held down buys once. Add Unit takes the keyboard, and so the release of its key.
   */
  if (key == self->held_key)
    return TRUE;
  if (!act_on_key (self, key, focus))
    return FALSE;
  self->held_key =
    key == GDK_KEY_A || key == GDK_KEY_T || gtk_widget_get_visible (GTK_WIDGET (self->menu)) ? 0
                                                                                             : key;
  return TRUE;
}

static void
key_released_cb (OrbatDeskDialog *self)
{
  self->held_key = 0;
}

static void
menu_closed_cb (OrbatDeskDialog *self)
{
  orbat_desk_go_to_row (self, get_row (self));
}

static void
orbat_desk_dialog_finalize (GObject *object)
{
  g_clear_object (&ORBAT_DESK_DIALOG (object)->session);

  G_OBJECT_CLASS (orbat_desk_dialog_parent_class)->finalize (object);
}

static void
orbat_desk_dialog_class_init (OrbatDeskDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_desk_dialog_finalize;
  gtk_widget_class_install_action (widget_class, "desk.refit", NULL, refit_action);
  gtk_widget_class_install_action (widget_class, "desk.undo", NULL, undo_action);
  gtk_widget_class_install_action (widget_class, "desk.redo", NULL, undo_action);
  gtk_widget_class_install_action (widget_class, "desk.next", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "desk.previous", NULL, step_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "desk.undo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "desk.redo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_y, GDK_CONTROL_MASK, "desk.redo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, GDK_ALT_MASK, "desk.next", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, GDK_ALT_MASK, "desk.previous",
                                       NULL);

  g_type_ensure (ORBAT_TYPE_OFFER_MENU);
  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/desk/desk-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatDeskDialog, chooser);
  gtk_widget_class_bind_template_child (widget_class, OrbatDeskDialog, figures);
  gtk_widget_class_bind_template_child (widget_class, OrbatDeskDialog, headings);
  gtk_widget_class_bind_template_child (widget_class, OrbatDeskDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, OrbatDeskDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, OrbatDeskDialog, empty);
  gtk_widget_class_bind_template_child (widget_class, OrbatDeskDialog, outcome);
  gtk_widget_class_bind_template_child (widget_class, OrbatDeskDialog, keys);
  gtk_widget_class_bind_template_child (widget_class, OrbatDeskDialog, menu);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_released_cb);
  gtk_widget_class_bind_template_callback (widget_class, menu_closed_cb);
  gtk_widget_class_bind_template_callback (widget_class, orbat_desk_realize_cb);
  gtk_widget_class_bind_template_callback (widget_class, taken_cb);
}

static GtkWidget *
add_key (OrbatDeskDialog *self, const char *key, const char *title)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", orbat_key_hint_new (key, title),
                                    "focus-on-click", FALSE, NULL);

  orbat_set_accessible_name (button, title);
  orbat_wrap_box_append (self->keys, button);
  return button;
}

static void
add_target (OrbatDeskDialog *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  self->target = orbat_choice_new (_ ("Region to attack"), _ ("No attack"));
  gtk_widget_set_size_request (self->target, 200, -1);
  gtk_widget_set_hexpand (self->target, FALSE);
  g_signal_connect_object (self->target, "notify::selected", G_CALLBACK (target_chosen_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (box), orbat_key_hint_new ("T", _ ("Attack")));
  gtk_box_append (GTK_BOX (box), self->target);
  orbat_wrap_box_append (self->keys, box);
}

static void
orbat_desk_dialog_init (OrbatDeskDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->everyone = add_key (self, "E", _ ("Muster Everyone"));
  g_signal_connect_swapped (self->everyone, "clicked", G_CALLBACK (muster_everyone), self);
  self->supply = GTK_BUTTON (add_key (self, "L", ""));
  g_signal_connect_swapped (self->supply, "clicked", G_CALLBACK (supply_clicked_cb), self);
  self->add = add_key (self, "A", _ ("Add Unit…"));
  g_signal_connect_swapped (self->add, "clicked", G_CALLBACK (add_unit), self);
  add_target (self);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (add_key (self, C_ ("key", "Ctrl+Z"), _ ("Undo"))),
                                  "desk.undo");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (add_key (self, "N", _ ("Next Force"))),
                                  "desk.next");
}

static GtkWidget *
chooser_new (const OrbatCampaign *campaign, int chosen)
{
  GtkWidget *choice = orbat_choice_new (_ ("Force"), NULL);

  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];
    g_autoptr (GString) name = g_string_new (force->name);

    orbat_facts_add (name, force->player);
    if (!force->retired || force->id == chosen)
      orbat_choice_add (choice, force->id, name->str);
  }
  orbat_choice_set (choice, chosen);
  return choice;
}

GtkWindow *
orbat_desk_dialog_new (OrbatSession *session, GtkWindow *parent, int force)
{
  OrbatDeskDialog *self = g_object_new (ORBAT_TYPE_DESK_DIALOG, NULL);
  GtkWidget *choice = chooser_new (orbat_session_get_campaign (session), force);

  self->session = g_object_ref (session);
  self->force = force;
  if (!ORBAT_USES (get_campaign (self), REQUISITIONS) &&
      !ORBAT_USES (get_campaign (self), EXPERIENCE))
    gtk_window_set_title (GTK_WINDOW (self), _ ("Muster"));
  self->earlier_step = orbat_document_get_undo_step (orbat_session_get_document (session));
  self->n_forces = get_campaign (self)->forces->len;
  orbat_dialog_attach (GTK_WINDOW (self), parent, WIDTH, HEIGHT);
  adw_bin_set_child (self->chooser, choice);
  g_signal_connect_object (choice, "notify::selected", G_CALLBACK (force_chosen_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "toast", G_CALLBACK (toast_cb), self, G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WINDOW (self);
}
