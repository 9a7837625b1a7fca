/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/results/result-row.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"
#include "ui/battle/form/force-picker.h"
#include "ui/battle/form/parts.h"
#include "ui/battle/form/region-picker.h"
#include "ui/battle/form/result-parts.h"
#include "ui/battle/form/winners.h"
#include "ui/compat/announce.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

/* The first side's keys. The second's are one more, so each side has a column of the keypad. */
#define KEY_CAME 4
#define KEY_MISSION 7

/* The controls for one party. */
typedef struct {
  OrbatFormParty *party;
  GtkWidget *picker; /* NULL in a planned game. */
  GtkCheckButton *done;
  GtkWidget *destroyed;
} Seat;

struct _OrbatResultRow {
  GtkListBoxRow parent_instance;

  /* Borrowed */
  OrbatSession *session;
  OrbatWinners *winners;
  GtkCheckButton *no_show;
  GtkWidget *extras;
  GtkWidget *ground;
  GtkLabel *outcome;

  /* Owned */
  OrbatForm *form;
  GArray *seats; /* Seat */
  char *terms;
  char *spoken; /* The result in words, or what is wrong with it; or NULL. */
};

G_DEFINE_FINAL_TYPE (OrbatResultRow, orbat_result_row, GTK_TYPE_LIST_BOX_ROW)

static guint changed_signal;
static guint finished_signal;

#define SEAT(i) (&g_array_index (self->seats, Seat, i))

static gboolean
has_missions (OrbatResultRow *self)
{
  return ORBAT_USES (orbat_session_get_campaign (self->session), MISSIONS);
}

static void
name_forces (OrbatResultRow *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);

  orbat_winners_name_sides (self->winners, campaign);
  orbat_region_picker_update (ORBAT_REGION_PICKER (self->ground));
  for (guint i = 0; i < self->seats->len; i++) {
    const OrbatFormParty *party = SEAT (i)->party;
    const OrbatForce *force = orbat_campaign_get_force (campaign, party->force);
    /* Translators: %s is a force or a guest. */
    g_autofree char *done =
      g_strdup_printf (_ ("%s completed the mission"), force ? force->name : party->guest);

    orbat_set_accessible_name (GTK_WIDGET (SEAT (i)->done), done);
    orbat_set_tooltip (GTK_WIDGET (SEAT (i)->done), done);
    orbat_points_destroyed_entry_update (SEAT (i)->destroyed, campaign, party, NULL);
  }
}

static void
changed_cb (OrbatResultRow *self)
{
  self->form->no_show = gtk_check_button_get_active (self->no_show);
  gtk_widget_set_sensitive (self->extras, !self->form->no_show);
  gtk_widget_set_sensitive (self->ground, !self->form->no_show);
  for (guint i = 0; i < self->seats->len; i++)
    SEAT (i)->party->mission_done = gtk_check_button_get_active (SEAT (i)->done);
  g_signal_emit (self, changed_signal, 0);
}

static void
force_changed_cb (OrbatResultRow *self)
{
  name_forces (self);
  changed_cb (self);
}

/* Keys */

/* Goes to the first figure from seat @first on, or else to the next game. */
static void
go_on (OrbatResultRow *self, guint first)
{
  for (guint i = first; !self->form->no_show && i < self->seats->len; i++)
    if (gtk_widget_get_visible (SEAT (i)->destroyed) && gtk_widget_grab_focus (SEAT (i)->destroyed))
      return;
  g_signal_emit (self, finished_signal, 0);
  if (self->spoken != NULL)
    orbat_announce (GTK_WIDGET (self), self->spoken);
}

static void
choose (OrbatResultRow *self, int winner, gboolean no_show)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_check_button_set_active (self->no_show, no_show);
  orbat_winners_choose (self->winners, winner);
}

static void
toggle_mission (OrbatResultRow *self, int side)
{
  for (guint i = 0; i < self->seats->len; i++)
    if (SEAT (i)->party->side == side && !SEAT (i)->party->is_ally)
      gtk_check_button_set_active (SEAT (i)->done, !SEAT (i)->party->mission_done);
}

static void
clear (OrbatResultRow *self)
{
  choose (self, ORBAT_FORM_NO_WINNER, FALSE);
  for (guint i = 0; i < self->seats->len; i++) {
    gtk_check_button_set_active (SEAT (i)->done, FALSE);
    gtk_editable_set_text (GTK_EDITABLE (SEAT (i)->destroyed), "");
  }
}

static gboolean
press_digit (OrbatResultRow *self, int digit)
{
  if (digit >= 0 && digit <= 2) {
    choose (self, digit, FALSE);
    go_on (self, 0);
  } else if ((digit == KEY_CAME || digit == KEY_CAME + 1) && self->form->plan != 0) {
    choose (self, digit - KEY_CAME + 1, TRUE);
    go_on (self, 0);
  } else if ((digit == KEY_MISSION || digit == KEY_MISSION + 1) && has_missions (self)) {
    toggle_mission (self, digit - KEY_MISSION + 1);
  } else {
    return GDK_EVENT_PROPAGATE;
  }
  return GDK_EVENT_STOP;
}

static gboolean
key_pressed_cb (OrbatResultRow *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  gboolean enter = keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;
  gboolean on_row = focus == GTK_WIDGET (self) ||
                    (self->form->winner != ORBAT_FORM_NO_WINNER &&
                     focus == orbat_winners_get_button (self->winners, self->form->winner));

  for (guint i = 0; enter && i < self->seats->len; i++) {
    if (gtk_widget_is_ancestor (focus, SEAT (i)->destroyed)) {
      go_on (self, i + 1);
      return GDK_EVENT_STOP;
    }
  }
  if (on_row && enter)
    gtk_widget_activate_action (GTK_WIDGET (self), "results.record", NULL);
  else if (on_row && (keyval == GDK_KEY_Delete || keyval == GDK_KEY_BackSpace))
    clear (self);
  else
    return press_digit (self, orbat_read_digit_key (focus, keyval, state));
  return GDK_EVENT_STOP;
}

void
orbat_result_row_focus (OrbatResultRow *self)
{
  for (guint i = 0; i < self->seats->len; i++)
    if (SEAT (i)->picker != NULL &&
        !orbat_force_picker_check (ORBAT_FORCE_PICKER (SEAT (i)->picker)))
      return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* The result */

OrbatForm *
orbat_result_row_get_form (OrbatResultRow *self)
{
  return self->form;
}

gboolean
orbat_result_row_is_begun (OrbatResultRow *self)
{
  for (guint i = 0; i < self->seats->len; i++)
    if (SEAT (i)->party->mission_done || SEAT (i)->party->points_destroyed != ORBAT_FORM_UNSAID)
      return TRUE;
  return self->form->winner != ORBAT_FORM_NO_WINNER || self->form->no_show;
}

JsonObject *
orbat_result_row_to_action (OrbatResultRow *self, GError **error)
{
  if (self->form->winner != ORBAT_FORM_NO_WINNER || self->form->no_show)
    return orbat_form_to_result (self->form, error);

  orbat_fail (error, ORBAT_ERROR_INVALID, _ ("Choose the winner, or a draw."));
  return NULL;
}

void
orbat_result_row_show_outcome (OrbatResultRow *self, const OrbatCampaign *after, GPtrArray *effects)
{
  const OrbatEffect *headline = effects->pdata[0];
  g_autoptr (GString) facts = g_string_new (NULL);
  g_autofree char *result = orbat_effect_describe (headline);
  gboolean warns = FALSE;
  gboolean has_scores;

  orbat_facts_add_scores (facts, after, orbat_campaign_get_battle (after, headline->battle));
  has_scores = facts->len > 0;
  if (!has_scores)
    orbat_facts_add (facts, result);
  for (guint i = 1; i < effects->len; i++) {
    const OrbatEffect *effect = effects->pdata[i];
    gboolean is_warning = effect->unit == 0 && orbat_effect_get_tone (effect) == ORBAT_TONE_WARNING;

    if (is_warning || effect->code == ORBAT_EFFECT_RESULT_MOVED ||
        effect->code == ORBAT_EFFECT_REGION_TAKEN || effect->code == ORBAT_EFFECT_REGION_KEPT)
      orbat_facts_take (facts, orbat_effect_describe (effect));
    warns |= is_warning;
  }
  orbat_status_show (self->outcome, facts->str, warns ? "warning" : NULL);
  g_free (self->spoken);
  self->spoken = has_scores ? g_strconcat (result, "\n", facts->str, NULL) : g_strdup (facts->str);
}

void
orbat_result_row_show_problem (OrbatResultRow *self, const char *problem)
{
  orbat_status_show (self->outcome, problem ? problem : self->terms,
                     problem ? "error" : "dim-label");
  g_free (self->spoken);
  self->spoken = g_strdup (problem);
}

void
orbat_result_row_describe (OrbatResultRow *self)
{
  orbat_set_accessible_description (GTK_WIDGET (self), self->spoken ? self->spoken : self->terms);
}

/* Building */

static void
follow (OrbatResultRow *self, gpointer widget, const char *signal)
{
  g_signal_connect_object (widget, signal, G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
}

static void
add_seat (OrbatResultRow *self, OrbatFormParty *party, GtkWidget *pickers, GtkWidget *column)
{
  Seat seat = { party, .done = GTK_CHECK_BUTTON (gtk_check_button_new_with_label (_ ("Mission"))),
                .destroyed = orbat_points_destroyed_entry_new (party) };

  if (self->form->plan == 0) {
    seat.picker = orbat_force_picker_new (self->session, self->form, party);
    g_signal_connect_object (seat.picker, "changed", G_CALLBACK (force_changed_cb), self,
                             G_CONNECT_SWAPPED);
    gtk_box_append (GTK_BOX (pickers), seat.picker);
  }
  follow (self, seat.done, "toggled");
  follow (self, seat.destroyed, "changed");
  gtk_widget_set_visible (GTK_WIDGET (seat.done), has_missions (self));
  orbat_wrap_box_append (ORBAT_WRAP_BOX (column), GTK_WIDGET (seat.done));
  orbat_wrap_box_append (ORBAT_WRAP_BOX (column),
                         orbat_labelled_entry_new (_ ("Points destroyed"), seat.destroyed));
  g_array_append_val (self->seats, seat);
}

static GtkWidget *
halves_new (void)
{
  return g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 12, NULL);
}

static GtkWidget *
foot_new (OrbatResultRow *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *no_show = gtk_check_button_new_with_label (_ ("No-show"));

  self->outcome = GTK_LABEL (orbat_label_new ("", ""));
  self->no_show = GTK_CHECK_BUTTON (no_show);
  gtk_widget_set_hexpand (GTK_WIDGET (self->outcome), TRUE);
  gtk_widget_set_visible (no_show, self->form->plan != 0);
  orbat_set_tooltip (no_show, _ ("Only the chosen side came"));
  follow (self, no_show, "toggled");
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->outcome));
  gtk_box_append (GTK_BOX (box), no_show);
  return box;
}

static void
build (OrbatResultRow *self, const OrbatCampaign *campaign)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *pickers = halves_new ();

  self->winners = ORBAT_WINNERS (orbat_winners_new (self->form, campaign));
  follow (self, self->winners, "changed");
  self->ground = orbat_region_picker_new (self->session, self->form, FALSE);
  follow (self, self->ground, "changed");
  self->extras = halves_new ();
  for (int side = 1; side <= 2; side++) {
    GtkWidget *column = orbat_wrap_box_new (12, 4);

    gtk_widget_set_halign (column, side == 1 ? GTK_ALIGN_START : GTK_ALIGN_END);
    gtk_box_append (GTK_BOX (self->extras), column);
    for (guint i = 0; i < self->form->parties->len; i++) {
      OrbatFormParty *party = self->form->parties->pdata[i];

      if (party->side == side)
        add_seat (self, party, pickers, column);
    }
  }
  gtk_widget_set_visible (pickers, self->form->plan == 0);
  gtk_widget_set_visible (self->extras,
                          has_missions (self) || orbat_campaign_counts_points_destroyed (campaign));

  gtk_box_append (GTK_BOX (box), pickers);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->winners));
  gtk_box_append (GTK_BOX (box), self->extras);
  gtk_box_append (GTK_BOX (box), self->ground);
  gtk_box_append (GTK_BOX (box), foot_new (self));
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (self), box);
  name_forces (self);
}

static void
orbat_result_row_finalize (GObject *object)
{
  OrbatResultRow *self = ORBAT_RESULT_ROW (object);

  g_clear_pointer (&self->form, orbat_form_free);
  g_array_unref (self->seats);
  g_free (self->terms);
  g_free (self->spoken);
  G_OBJECT_CLASS (orbat_result_row_parent_class)->finalize (object);
}

static void
orbat_result_row_class_init (OrbatResultRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orbat_result_row_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  finished_signal = g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
orbat_result_row_init (OrbatResultRow *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->seats = g_array_new (FALSE, FALSE, sizeof (Seat));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (self), FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "result-row");
  gtk_event_controller_set_name (keys, "orbat-keys");
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

/* An organiser knows a game by its players. */
static char *
describe_plan (const OrbatCampaign *campaign, const OrbatBattle *plan)
{
  GString *facts = g_string_new (NULL);

  for (guint i = 0; i < plan->parties->len; i++) {
    const OrbatParty *party = plan->parties->pdata[i];

    orbat_facts_add (facts, orbat_campaign_get_force (campaign, party->force)->player);
  }
  if (plan->week != campaign->week || plan->state == ORBAT_BATTLE_POSTPONED)
    orbat_facts_take (facts, orbat_describe_terms (campaign, plan, TRUE));
  return g_string_free (facts, FALSE);
}

GtkWidget *
orbat_result_row_new (OrbatSession *session, const OrbatBattle *plan)
{
  OrbatResultRow *self = g_object_new (ORBAT_TYPE_RESULT_ROW, NULL);
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  g_autofree char *name =
    plan ? orbat_battle_describe (campaign, plan) : g_strdup (_ ("A game without a plan"));

  self->session = session;
  self->form = plan ? orbat_form_new_for_plan (campaign, plan) : orbat_form_new (campaign);
  self->terms = plan ? describe_plan (campaign, plan) : g_strdup (name);
  orbat_set_accessible_name (GTK_WIDGET (self), name);
  build (self, campaign);
  return GTK_WIDGET (self);
}
