/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/plan/plan-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/rules/table/add-ons.h"
#include "core/words/words-attacks.h"
#include "core/words/words.h"
#include "ui/battle/form/parts.h"
#include "ui/battle/form/region-picker.h"
#include "ui/battle/form/seating.h"
#include "ui/battle/form/sides.h"
#include "ui/battle/form/terms.h"
#include "ui/battle/plan/add-on-picker.h"
#include "ui/battle/plan/muster-card.h"
#include "ui/battle/views/briefing.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/widgets.h"

struct _OrbatPlanDialog {
  AdwWindow parent_instance;

  /* Template children */
  GtkWidget *cancel;
  GtkWidget *done;
  GtkOverlay *toasts;
  GtkStack *stack;
  GtkScrolledWindow *muster_scroller;
  AdwBin *seating;
  AdwBin *terms;
  AdwBin *add_ons;
  OrbatSides *sides;
  GtkWidget *briefing_step;
  GtkWidget *briefing_scroller;
  AdwBin *briefing;
  GtkWidget *no_forces;
  GtkRevealer *revealer;
  GtkGrid *reminders;
  GtkWidget *bar;
  GtkLabel *status;
  GtkButton *save;

  /* Borrowed */
  GtkWidget *ground;

  /* Owned */
  OrbatSession *session;
  OrbatForm *form;
  GPtrArray *cards; /* OrbatMusterCard, borrowed. */
  gboolean typed_in;
  guint reveal_source;
};

G_DEFINE_FINAL_TYPE (OrbatPlanDialog, orbat_plan_dialog, ADW_TYPE_WINDOW)

static gboolean
has_missions (OrbatPlanDialog *self)
{
  return ORBAT_USES (orbat_session_get_campaign (self->session), MISSIONS);
}

/* A long muster has its warnings out of sight, so the bar repeats any excess. */
static GString *
describe_excess (const OrbatChange *preview)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; preview != NULL && i < preview->effects->len; i++) {
    const OrbatEffect *effect = preview->effects->pdata[i];

    if (effect->unit == 0 && orbat_effect_get_tone (effect) == ORBAT_TONE_WARNING)
      orbat_facts_take (text, orbat_effect_describe (effect));
  }
  return text;
}

static void
show_ground (OrbatPlanDialog *self, const OrbatChange *preview)
{
  const OrbatEffect *headline = preview->effects->pdata[0];
  g_autofree char *ground = orbat_battle_describe_ground (
    preview->after, orbat_campaign_get_battle (preview->after, headline->battle));

  orbat_status_show (self->status, ground, "heading");
}

static void
show_add_ons (OrbatPlanDialog *self, const OrbatChange *preview)
{
  const OrbatEffect *headline = preview->effects->pdata[0];
  GtkWidget *picker = adw_bin_get_child (self->add_ons);

  orbat_add_on_picker_follow (
    ORBAT_ADD_ON_PICKER (picker),
    orbat_campaign_get_battle_add_ons (
      preview->after, orbat_campaign_get_battle (preview->after, headline->battle)));
  gtk_widget_set_visible (GTK_WIDGET (self->add_ons), gtk_widget_get_visible (picker));
}

static void
update_preview (OrbatPlanDialog *self)
{
  g_autoptr (JsonObject) action = orbat_form_to_plan (self->form);
  g_autoptr (OrbatChange) preview = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GString) excess = NULL;

  orbat_region_picker_update (ORBAT_REGION_PICKER (self->ground));
  if (orbat_form_has_forces (self->form))
    preview = orbat_session_preview (self->session, action, &error);
  if (preview != NULL)
    show_add_ons (self, preview);
  excess = describe_excess (preview);
  for (guint i = 0; i < self->cards->len; i++)
    orbat_muster_card_show_preview (self->cards->pdata[i], preview ? preview->effects : NULL,
                                    excess);

  if (error != NULL)
    orbat_status_show (self->status, error->message, "error");
  else if (excess->len > 0)
    orbat_status_show (self->status, excess->str, "warning");
  else if (preview == NULL && self->form->parties->len > 2)
    orbat_status_show (self->status,
                       _ ("Choose every force. An ally goes below its partner’s muster."),
                       "dim-label");
  else if (preview == NULL)
    orbat_status_show (self->status, _ ("Choose the forces that will fight."), "dim-label");
  else if (*self->form->region != '\0')
    show_ground (self, preview);
  else if (!has_missions (self))
    orbat_status_show (self->status, NULL, NULL);
  else if (self->form->plan != 0)
    orbat_status_show (self->status, _ ("Each force keeps its mission."), "dim-label");
  else
    orbat_status_show (self->status, _ ("Orbat rolls any mission die that you leave empty."),
                       "dim-label");
}

static void
form_changed_cb (OrbatPlanDialog *self)
{
  self->typed_in = TRUE;
  update_preview (self);
}

static void
show_cards (OrbatPlanDialog *self)
{
  int rows[2] = { 0, 0 };

  g_ptr_array_set_size (self->cards, 0);
  orbat_sides_clear (self->sides);
  orbat_clear (GTK_WIDGET (self->reminders));
  for (guint i = 0; i < self->form->parties->len; i++) {
    OrbatFormParty *party = self->form->parties->pdata[i];
    GtkWidget *card = orbat_muster_card_new (self->session, self->form, party);

    g_signal_connect_object (card, "changed", G_CALLBACK (form_changed_cb), self,
                             G_CONNECT_SWAPPED);
    orbat_sides_append (self->sides, party->side, card);
    gtk_grid_attach (self->reminders, orbat_muster_card_make_reminder (ORBAT_MUSTER_CARD (card)),
                     party->side - 1, rows[party->side - 1]++, 1, 1);
    g_ptr_array_add (self->cards, card);
  }
}

static void
sides_changed_cb (OrbatPlanDialog *self)
{
  show_cards (self);
  form_changed_cb (self);
}

/* A script may change the forces while the dialog is open. */
static void
session_changed_cb (OrbatPlanDialog *self)
{
  if (!gtk_widget_get_visible (self->bar) || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  orbat_form_follow (self->form, orbat_session_get_campaign (self->session));
  show_cards (self);
  update_preview (self);
}

static void
reveal_cb (gpointer data)
{
  OrbatPlanDialog *self = data;

  self->reveal_source = 0;
  gtk_revealer_set_reveal_child (
    self->revealer,
    gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (self->muster_scroller)) > 0);
}

/* A layout can scroll the page, and nothing may be shown or hidden while one is under way. */
static void
scrolled_cb (OrbatPlanDialog *self)
{
  if (self->reveal_source == 0)
    self->reveal_source = g_idle_add_once (reveal_cb, self);
}

static void
leave_form (OrbatPlanDialog *self, GtkWidget *step)
{
  self->typed_in = FALSE;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "plan.save", FALSE);
  gtk_window_set_default_widget (GTK_WINDOW (self), NULL);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_stack_set_visible_child (self->stack, step);
  gtk_widget_set_visible (GTK_WIDGET (self->revealer), FALSE);
  gtk_widget_set_visible (self->bar, FALSE);
}

static void
save_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatPlanDialog *self = ORBAT_PLAN_DIALOG (widget);
  g_autoptr (JsonObject) action = orbat_form_to_plan (self->form);
  g_autoptr (OrbatChange) change = NULL;
  g_autoptr (GError) error = NULL;
  const OrbatEffect *headline;

  if (!orbat_terms_check (ORBAT_TERMS (adw_bin_get_child (self->terms))))
    return;
  for (guint i = 0; i < self->cards->len; i++) {
    if (!orbat_muster_card_check (self->cards->pdata[i]))
      return;
  }

  g_signal_handlers_block_by_func (self->session, session_changed_cb, self);
  change = orbat_session_apply (self->session, action, &error);
  g_signal_handlers_unblock_by_func (self->session, session_changed_cb, self);
  if (change == NULL) {
    orbat_status_show (self->status, error->message, "error");
    return;
  }

  headline = change->effects->pdata[0];
  adw_bin_set_child (self->briefing, orbat_briefing_new (self->session, headline->battle));
  leave_form (self, self->briefing_step);
  orbat_echo_toasts (self->toasts, self->session);
  gtk_window_set_title (GTK_WINDOW (self), _ ("Planned Battle"));
  gtk_widget_set_visible (self->cancel, FALSE);
  gtk_widget_set_visible (self->done, TRUE);
  gtk_widget_grab_focus (self->briefing_scroller);
}

/* The terms come from the week, so the first thing to do is to choose or tick. */
static void
map_cb (OrbatPlanDialog *self)
{
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_child_focus (GTK_WIDGET (self->sides), GTK_DIR_TAB_FORWARD);
}

static void
add_force_clicked_cb (OrbatPlanDialog *self)
{
  orbat_dialog_hand_over (GTK_WINDOW (self), "win.add-force", NULL);
}

static gboolean
orbat_plan_dialog_close_request (GtkWindow *window)
{
  OrbatPlanDialog *self = ORBAT_PLAN_DIALOG (window);

  return orbat_dialog_guard (window, self->typed_in,
                             self->form->plan ? _ ("Discard These Changes?")
                                              : _ ("Discard This Plan?"));
}

static void
orbat_plan_dialog_dispose (GObject *object)
{
  G_OBJECT_CLASS (orbat_plan_dialog_parent_class)->dispose (object);
  g_clear_handle_id (&ORBAT_PLAN_DIALOG (object)->reveal_source, g_source_remove);
}

static void
orbat_plan_dialog_finalize (GObject *object)
{
  OrbatPlanDialog *self = ORBAT_PLAN_DIALOG (object);

  g_ptr_array_unref (self->cards);
  g_clear_pointer (&self->form, orbat_form_free);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (orbat_plan_dialog_parent_class)->finalize (object);
}

static void
orbat_plan_dialog_class_init (OrbatPlanDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_plan_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = orbat_plan_dialog_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = orbat_plan_dialog_close_request;
  gtk_widget_class_install_action (widget_class, "plan.save", NULL, save_cb);

  g_type_ensure (ORBAT_TYPE_SIDES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/battle/plan/plan-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatPlanDialog, cancel);
  gtk_widget_class_bind_template_child (widget_class, OrbatPlanDialog, done);
  gtk_widget_class_bind_template_child (widget_class, OrbatPlanDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, OrbatPlanDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, OrbatPlanDialog, terms);
  gtk_widget_class_bind_template_child (widget_class, OrbatPlanDialog, add_ons);
  gtk_widget_class_bind_template_child (widget_class, OrbatPlanDialog, sides);
  gtk_widget_class_bind_template_child (widget_class, OrbatPlanDialog, briefing_step);
  gtk_widget_class_bind_template_child (widget_class, OrbatPlanDialog, briefing_scroller);
  gtk_widget_class_bind_template_child (widget_class, OrbatPlanDialog, briefing);
  gtk_widget_class_bind_template_child (widget_class, OrbatPlanDialog, no_forces);
  gtk_widget_class_bind_template_child (widget_class, OrbatPlanDialog, bar);
  gtk_widget_class_bind_template_child (widget_class, OrbatPlanDialog, muster_scroller);
  gtk_widget_class_bind_template_child (widget_class, OrbatPlanDialog, seating);
  gtk_widget_class_bind_template_child (widget_class, OrbatPlanDialog, revealer);
  gtk_widget_class_bind_template_child (widget_class, OrbatPlanDialog, reminders);
  gtk_widget_class_bind_template_child (widget_class, OrbatPlanDialog, status);
  gtk_widget_class_bind_template_child (widget_class, OrbatPlanDialog, save);
  gtk_widget_class_bind_template_callback (widget_class, add_force_clicked_cb);
}

static void
orbat_plan_dialog_init (OrbatPlanDialog *self)
{
  self->cards = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

static gboolean
has_rosters (const OrbatCampaign *campaign)
{
  for (guint i = 0; i < campaign->forces->len; i++)
    if (orbat_force_has_roster (campaign->forces->pdata[i], campaign))
      return TRUE;
  return FALSE;
}

static void
propose_musters (OrbatPlanDialog *self, const OrbatCampaign *campaign)
{
  for (guint i = 0; i < self->form->parties->len; i++) {
    OrbatFormParty *party = self->form->parties->pdata[i];

    orbat_form_party_take_kept_muster (party, campaign);
    if (party->musters_later)
      orbat_form_party_propose_platoons (party, campaign);
  }
}

/* A region may bring its own scenario and add-ons. */
static void
show_terms (OrbatPlanDialog *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  GtkWidget *terms;

  terms = orbat_terms_new (self->session, self->form, FALSE);
  g_signal_connect_object (terms, "changed", G_CALLBACK (form_changed_cb), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (self->terms, terms);
  adw_bin_set_child (self->add_ons, orbat_add_on_picker_new (campaign, self->form));
  gtk_widget_set_visible (GTK_WIDGET (self->add_ons),
                          gtk_widget_get_visible (adw_bin_get_child (self->add_ons)));
  g_signal_connect_object (adw_bin_get_child (self->add_ons), "changed",
                           G_CALLBACK (form_changed_cb), self, G_CONNECT_SWAPPED);
}

static GtkWindow *
dialog_new (OrbatSession *session, GtkWindow *parent, int plan, const OrbatRegion *region)
{
  OrbatPlanDialog *self = g_object_new (ORBAT_TYPE_PLAN_DIALOG, NULL);
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  const OrbatBattle *battle = orbat_campaign_get_battle (campaign, plan);
  GtkWidget *seating;

  self->session = g_object_ref (session);
  self->form = battle ? orbat_form_new_for_plan (campaign, battle) : orbat_form_new (campaign);
  if (region != NULL)
    orbat_form_start_attack (self->form, campaign, region);
  orbat_dialog_attach (GTK_WINDOW (self), parent, 860, has_rosters (campaign) ? 740 : 420);
  if (campaign->forces->len == 0) {
    leave_form (self, self->no_forces);
    return GTK_WINDOW (self);
  }
  if (battle != NULL && !orbat_plan_has_rosters (battle, campaign)) {
    gtk_button_set_label (self->save, _ ("_Save Plan"));
  } else if (battle != NULL) {
    gtk_window_set_title (GTK_WINDOW (self),
                          /* Translators: to muster is to pick a force's units for a battle. */
                          orbat_plan_is_mustered (battle) ? _ ("Muster Again") : _ ("Muster"));
    gtk_button_set_label (self->save, _ ("Save _Muster"));
  } else if (!has_missions (self)) {
    gtk_button_set_label (self->save, _ ("_Save Plan"));
  }

  show_terms (self);
  self->ground = orbat_region_picker_new (session, self->form, TRUE);
  g_signal_connect_object (self->ground, "moved", G_CALLBACK (show_terms), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->ground, "changed", G_CALLBACK (form_changed_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->seating))),
                              self->ground, GTK_WIDGET (self->seating));
  seating = orbat_seating_new_for_plan (self->form);
  g_signal_connect_object (seating, "sides-changed", G_CALLBACK (sides_changed_cb), self,
                           G_CONNECT_SWAPPED);
  adw_bin_set_child (self->seating, seating);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->muster_scroller),
                           "value-changed", G_CALLBACK (scrolled_cb), self, G_CONNECT_SWAPPED);
  propose_musters (self, campaign);
  show_cards (self);
  update_preview (self);
  g_signal_connect_object (session, "changed", G_CALLBACK (session_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (map_cb), NULL);
  return GTK_WINDOW (self);
}

GtkWindow *
orbat_plan_dialog_new (OrbatSession *session, GtkWindow *parent, int plan)
{
  return dialog_new (session, parent, plan, NULL);
}

GtkWindow *
orbat_plan_dialog_new_for_region (OrbatSession *session, GtkWindow *parent, int position)
{
  return dialog_new (session, parent, 0,
                     orbat_session_get_campaign (session)->map->regions->pdata[position]);
}
