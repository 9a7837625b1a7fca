/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/add-unit/refit-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/lists/library.h"
#include "core/words/words.h"
#include "ui/force/add-unit/unit-form.h"
#include "ui/force/editors/cost-bar.h"
#include "ui/force/editors/equipment-editor.h"
#include "ui/force/editors/profile-form.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"

struct _OrbatRefitDialog {
  AdwWindow parent_instance;

  /* Template children */
  AdwWindowTitle *heading;
  GtkWidget *page;
  GtkLabel *ruling;
  GtkBox *men_card;
  OrbatProfileForm *profile_form;
  OrbatUnitForm *form;
  OrbatEquipmentEditor *equipment;
  OrbatCostBar *cost_bar;

  /* Owned */
  OrbatSession *session; /* NULL until it is set up, and once it has acted. */
  OrbatUnit *unit;
  char *untouched; /* The action as the dialog opened. */

  GtkSpinButton *men;
  OrbatRefit refit;
  gboolean touched;
};

G_DEFINE_FINAL_TYPE (OrbatRefitDialog, orbat_refit_dialog, ADW_TYPE_WINDOW)

static const struct {
  const char *title;
  const char *verb;
  const char *way_out;
} refits[] = {
  [ORBAT_REFIT_EDIT] = { N_ ("Edit Unit"), N_ ("_Save"), N_ ("_Increase and Save") },
  [ORBAT_REFIT_REARM] = { N_ ("Rearm and Resupply"), N_ ("_Rearm"), N_ ("_Increase and Rearm") },
  [ORBAT_REFIT_MORE_MEN] = { N_ ("More Men"), N_ ("_Add"), N_ ("_Increase and Add") },
};

static JsonObject *
build_action (OrbatRefitDialog *self, GError **error)
{
  const OrbatUnit *unit = self->unit;
  g_autoptr (OrbatProfile) profile = NULL;
  JsonObject *action;

  if (self->refit != ORBAT_REFIT_EDIT) {
    action = self->refit == ORBAT_REFIT_REARM
               ? orbat_build_rearm (unit->force, unit->id, NULL)
               : orbat_build_add_men (unit->force, unit->id, orbat_spin_peek (self->men));
    orbat_equipment_editor_write (self->equipment, action);
    return action;
  }

  if (gtk_widget_get_visible (GTK_WIDGET (self->profile_form))) {
    profile = orbat_profile_form_read (self->profile_form, error);
    if (!profile)
      return NULL;
  }
  action = orbat_build_edit_unit (unit->force, unit->id, profile);
  orbat_unit_form_write (self->form, action);
  return action;
}

static void
update (OrbatRefitDialog *self)
{
  g_autoptr (JsonObject) action = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (!self->session)
    return;

  action = build_action (self, &error);
  text = action ? orbat_json_print (action, FALSE) : g_strdup ("");
  if (!self->untouched)
    self->untouched = g_strdup (text);
  self->touched = !g_str_equal (text, self->untouched);

  if (error)
    orbat_cost_bar_withdraw (self->cost_bar, error->message);
  else if (self->refit == ORBAT_REFIT_REARM && !self->touched)
    orbat_cost_bar_withdraw (self->cost_bar, _ ("Change the equipment to see the new cost."));
  else
    orbat_cost_bar_offer (self->cost_bar, action, self->unit->id);
}

static void
profile_typed_cb (OrbatRefitDialog *self)
{
  g_autoptr (OrbatProfile) profile = NULL;

  if (!self->session)
    return;

  profile = orbat_profile_form_read (self->profile_form, NULL);
  if (profile)
    orbat_unit_form_follow (self->form, profile);
  update (self);
}

static void
done_cb (OrbatRefitDialog *self)
{
  g_clear_object (&self->session);
  orbat_cost_bar_withdraw (self->cost_bar, NULL);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
set_up_edit (OrbatRefitDialog *self, const OrbatCampaign *campaign)
{
  const OrbatArmyList *list =
    orbat_library_get_force_list (campaign, orbat_campaign_get_force (campaign, self->unit->force));
  const OrbatProfile *profile = self->unit->profile;

  gtk_widget_set_visible (GTK_WIDGET (self->ruling), ORBAT_USES (campaign, REQUISITIONS));
  gtk_label_set_text (self->ruling, _ ("Until its first battle a unit can be changed freely, since "
                                       "it could be removed and bought again for nothing."));
  if (profile->options->len == 0 && !orbat_army_list_find (list, profile->type)) {
    orbat_profile_form_reset (self->profile_form, list, profile);
    gtk_widget_set_visible (GTK_WIDGET (self->profile_form), TRUE);
  }
  orbat_unit_form_load (self->form, campaign, self->unit);
  gtk_widget_set_visible (GTK_WIDGET (self->form), TRUE);
}

static void
set_up_rearm (OrbatRefitDialog *self, const OrbatCampaign *campaign)
{
  g_autofree char *ruling =
    g_strdup_printf (_ ("For %d RP, the equipment chosen here replaces all that the unit has."),
                     campaign->rules->requisition_rp);

  gtk_label_set_text (self->ruling, ruling);
  orbat_equipment_editor_reset (self->equipment, self->unit->profile, self->unit->equipment);
  gtk_widget_set_visible (GTK_WIDGET (self->equipment), TRUE);
}

static void
set_up_more_men (OrbatRefitDialog *self, const OrbatCampaign *campaign)
{
  int room = orbat_campaign_get_room_for_men (campaign, self->unit);
  g_autofree char *hint =
    g_strdup_printf (ngettext ("Room for %d more", "Room for %d more", room), room);
  gboolean keeps_places = self->unit->vacancies > 0 && orbat_campaign_reserves_vacancies (campaign);

  gtk_widget_set_visible (GTK_WIDGET (self->ruling), ORBAT_USES (campaign, REQUISITIONS));
  gtk_label_set_text (
    self->ruling, keeps_places
                    ? _ ("New men cost points but no RP, and bring the equipment chosen here. They "
                         "take no dead man’s place: only Fresh Recruits fills a vacancy.")
                    : _ ("New men cost points but no RP, and bring the equipment chosen here."));
  self->men = GTK_SPIN_BUTTON (orbat_spin_new (_ ("New Men"), 1, MAX (room, 1), 1, 1));
  orbat_spin_activate_default (self->men);
  g_signal_connect_object (self->men, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  gtk_box_append (self->men_card, orbat_field_new (_ ("New Men"), hint, GTK_WIDGET (self->men)));
  gtk_widget_set_visible (GTK_WIDGET (self->men_card), TRUE);
  orbat_equipment_editor_reset (self->equipment, self->unit->profile, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->equipment), TRUE);
}

static void
discard_cb (GtkWidget *dialog, gpointer data)
{
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static gboolean
orbat_refit_dialog_close_request (GtkWindow *window)
{
  if (!ORBAT_REFIT_DIALOG (window)->touched)
    return GTK_WINDOW_CLASS (orbat_refit_dialog_parent_class)->close_request (window);

  orbat_ask (GTK_WIDGET (window), _ ("Discard the Changes?"), _ ("The unit will stay as it was."),
             _ ("_Discard"), TRUE, discard_cb, NULL);
  return GDK_EVENT_STOP;
}

static void
orbat_refit_dialog_dispose (GObject *object)
{
  OrbatRefitDialog *self = ORBAT_REFIT_DIALOG (object);

  g_clear_object (&self->session);
  g_clear_pointer (&self->unit, orbat_unit_unref);
  g_clear_pointer (&self->untouched, g_free);

  G_OBJECT_CLASS (orbat_refit_dialog_parent_class)->dispose (object);
}

static void
orbat_refit_dialog_class_init (OrbatRefitDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_refit_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = orbat_refit_dialog_close_request;

  g_type_ensure (ORBAT_TYPE_COST_BAR);
  g_type_ensure (ORBAT_TYPE_EQUIPMENT_EDITOR);
  g_type_ensure (ORBAT_TYPE_PROFILE_FORM);
  g_type_ensure (ORBAT_TYPE_UNIT_FORM);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/force/add-unit/refit-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatRefitDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, OrbatRefitDialog, page);
  gtk_widget_class_bind_template_child (widget_class, OrbatRefitDialog, ruling);
  gtk_widget_class_bind_template_child (widget_class, OrbatRefitDialog, men_card);
  gtk_widget_class_bind_template_child (widget_class, OrbatRefitDialog, profile_form);
  gtk_widget_class_bind_template_child (widget_class, OrbatRefitDialog, form);
  gtk_widget_class_bind_template_child (widget_class, OrbatRefitDialog, equipment);
  gtk_widget_class_bind_template_child (widget_class, OrbatRefitDialog, cost_bar);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, profile_typed_cb);
}

static void
orbat_refit_dialog_init (OrbatRefitDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
orbat_refit_dialog_new (OrbatSession *session, GtkWindow *parent, const OrbatUnit *unit,
                        OrbatRefit refit)
{
  OrbatRefitDialog *self =
    g_object_new (ORBAT_TYPE_REFIT_DIALOG, "title", _ (refits[refit].title), NULL);
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  OrbatButtonGuard *guard = orbat_cost_bar_set_up (
    self->cost_bar, session, unit->force, _ (refits[refit].verb), _ (refits[refit].way_out));

  self->unit = orbat_unit_ref (unit);
  self->refit = refit;
  orbat_dialog_place (GTK_WINDOW (self), parent, 500, 680);
  adw_window_title_set_title (self->heading, _ (refits[refit].title));
  adw_window_title_set_subtitle (self->heading, unit->name);

  if (refit == ORBAT_REFIT_EDIT)
    set_up_edit (self, campaign);
  else if (refit == ORBAT_REFIT_REARM)
    set_up_rearm (self, campaign);
  else
    set_up_more_men (self, campaign);

  self->session = g_object_ref (session);
  update (self);
  gtk_widget_child_focus (self->page, GTK_DIR_TAB_FORWARD);
  g_signal_connect_object (guard, "taken", G_CALLBACK (done_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}
