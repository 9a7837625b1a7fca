/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/weeks/week-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/round.h"
#include "core/words/words-week.h"
#include "ui/season/weeks/pairing-list.h"
#include "ui/season/weeks/week-form.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/columns.h"
#include "ui/widgets/widgets.h"

struct _OrbatWeekDialog {
  AdwWindow parent_instance;

  GtkButton *apply_button;
  AdwPreferencesGroup *terms_group;
  GtkWidget *away_group;
  GtkFlowBox *away;
  OrbatPairingList *pairings;
  GtkLabel *notice;
  GtkLabel *error_label;

  OrbatSession *session;
  OrbatCampaign *seen; /* The campaign when it last changed. */
  OrbatWeekTask task;
  int week;
  GtkWidget *form;
  JsonObject *terms; /* The start-week or edit-week action; NULL when only pairing. */
};

G_DEFINE_FINAL_TYPE (OrbatWeekDialog, orbat_week_dialog, ADW_TYPE_WINDOW)

static gboolean
is_away (OrbatWeekDialog *self, const OrbatForce *force)
{
  return force->away_week == self->week;
}

static void
append_absences (OrbatWeekDialog *self, GPtrArray *actions)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  GtkFlowBoxChild *child;

  for (int i = 0; (child = gtk_flow_box_get_child_at_index (self->away, i)); i++) {
    GtkWidget *tick = gtk_flow_box_child_get_child (child);
    const OrbatForce *force = orbat_campaign_get_force (
      campaign, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (tick), "force")));
    gboolean away = gtk_check_button_get_active (GTK_CHECK_BUTTON (tick));

    if (force && away != is_away (self, force))
      g_ptr_array_add (actions, orbat_build_sit_out (force->id, away));
  }
}

/* The terms are left out, since they may be half typed and have no bearing on the pairings. */
static void
propose (OrbatWeekDialog *self)
{
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();
  g_autoptr (OrbatChange) change = NULL;
  g_autoptr (GError) error = NULL;

  if (self->task == ORBAT_WEEK_START)
    g_ptr_array_add (actions, orbat_action_new ("start-week", 0, 0));
  append_absences (self, actions);
  if (actions->len > 0)
    change = orbat_session_preview_all (self->session, actions, &error);

  orbat_label_show (self->error_label, error ? error->message : NULL);
  if (!error)
    orbat_pairing_list_propose (
      self->pairings, change ? change->after : orbat_session_get_campaign (self->session));
}

static GPtrArray *
list_actions (GtkWindow *dialog)
{
  OrbatWeekDialog *self = ORBAT_WEEK_DIALOG (dialog);
  GPtrArray *actions = orbat_action_list_new ();

  if (self->terms)
    g_ptr_array_add (actions, orbat_json_copy (self->terms));
  append_absences (self, actions);
  orbat_pairing_list_append_actions (self->pairings, actions);
  return actions;
}

static void
apply_cb (OrbatWeekDialog *self)
{
  g_autoptr (GPtrArray) actions = NULL;
  g_autoptr (OrbatChange) change = NULL;
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_sensitive (GTK_WIDGET (self->apply_button)))
    return;

  actions = list_actions (GTK_WINDOW (self));
  if (actions->len > 0)
    change = orbat_session_apply_all (self->session, actions, &error);
  if (actions->len > 0 && !change) {
    orbat_label_show (self->error_label, error->message);
    return;
  }

  gtk_widget_set_sensitive (GTK_WIDGET (self->apply_button), FALSE);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
show_forces (OrbatWeekDialog *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  g_autoptr (GPtrArray) ticked = orbat_action_list_new ();
  GtkFlowBoxChild *child;

  /* A script may change the forces while the dialog is open. What was ticked stays so. */
  append_absences (self, ticked);
  while ((child = gtk_flow_box_get_child_at_index (self->away, 0)))
    gtk_flow_box_remove (self->away, GTK_WIDGET (child));
  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];
    g_autofree char *name = g_strdup_printf (_ ("%s is away"), force->name);
    gboolean away = is_away (self, force);
    GtkWidget *label;
    GtkWidget *tick;

    if (force->retired)
      continue;
    for (guint j = 0; j < ticked->len; j++)
      away ^= orbat_json_get_int (ticked->pdata[j], "force", 0) == force->id;
    label = orbat_label_new (force->name, "");
    g_object_set (label, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 12,
                  "hexpand", TRUE, NULL);
    tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, "active", away, NULL);
    orbat_set_tooltip (tick, *force->player ? force->player : NULL);
    orbat_set_accessible_name (tick, name);
    g_object_set_data (G_OBJECT (tick), "force", GINT_TO_POINTER (force->id));
    g_signal_connect_object (tick, "toggled", G_CALLBACK (propose), self, G_CONNECT_SWAPPED);
    gtk_flow_box_append (self->away, tick);
    gtk_widget_set_focusable (gtk_widget_get_parent (tick), FALSE);
  }
  gtk_widget_set_visible (self->away_group,
                          gtk_flow_box_get_child_at_index (self->away, 0) != NULL);
  propose (self);
}

static gboolean
pairs_alike (const OrbatCampaign *a, const OrbatCampaign *b)
{
  if (a->forces->len != b->forces->len)
    return FALSE;
  for (guint i = 0; i < a->forces->len; i++)
    if (a->forces->pdata[i] != b->forces->pdata[i])
      return FALSE;
  return a->battles == b->battles && a->awards == b->awards && a->map == b->map &&
         a->weeks == b->weeks && a->ended == b->ended &&
         memcmp (a->settings, b->settings, sizeof a->settings) == 0;
}

/* Rolling for a scenario, or writing one, leaves alone the pairings that were made by hand. */
static void
session_changed_cb (OrbatWeekDialog *self)
{
  g_autoptr (OrbatCampaign) old = self->seen;

  self->seen = orbat_campaign_ref (orbat_session_get_campaign (self->session));
  if (!pairs_alike (old, self->seen))
    show_forces (self);
}

static void
note_open_games (OrbatWeekDialog *self, const OrbatCampaign *campaign)
{
  g_autofree char *text = NULL;
  int open = 0;

  for (guint i = 0; i < campaign->battles->len; i++)
    open += orbat_battle_is_open (campaign->battles->pdata[i]);
  text = g_strdup_printf (
    ngettext ("%d earlier game has no result yet. It can still be recorded.",
              "%d earlier games have no result yet. They can still be recorded.", open),
    open);
  orbat_label_show (self->notice, open ? text : NULL);
}

/* A week that the schedule does not cover carries on with the limits of the one before. */
static JsonObject *
propose_start (const OrbatCampaign *campaign, int number)
{
  JsonObject *action = orbat_action_new ("start-week", 0, 0);
  const OrbatWeek *scheduled = orbat_campaign_get_week (campaign, number);
  const OrbatWeek *last = orbat_campaign_get_week (campaign, number - 1);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *today = g_date_time_format (now, "%F");

  orbat_terms_set (action, "date", today);
  orbat_terms_fill (action, scheduled);
  if (!scheduled && last)
    orbat_terms_fill (action, &(OrbatWeek){ .points = last->points,
                                            .order_dice = last->order_dice,
                                            .max_damage = last->max_damage,
                                            .limits = last->limits });
  return action;
}

static void
show_form (OrbatWeekDialog *self)
{
  if (self->form)
    adw_preferences_group_remove (self->terms_group, self->form);
  self->form = orbat_week_form_new (self->session, self->terms);
  adw_preferences_group_add (self->terms_group, self->form);
}

static void
keep_limits_cb (OrbatWeekDialog *self, GtkWidget *button)
{
  g_autoptr (JsonObject) last = json_object_new ();

  orbat_terms_fill (last, orbat_campaign_get_week (self->seen, self->week - 1));
  orbat_terms_copy_limits (self->terms, last);
  show_form (self);
  gtk_widget_grab_focus (self->form);
  gtk_widget_set_visible (button, FALSE);
}

/* A schedule may lift the last week's limits on purpose, or never have been told of them. */
static void
offer_limits (OrbatWeekDialog *self)
{
  const OrbatWeek *last = orbat_campaign_get_week (self->seen, self->week - 1);
  g_autofree char *old = last ? orbat_week_describe_limits (last) : NULL;
  g_autofree char *proposed = orbat_terms_describe_limits (self->terms);
  GtkWidget *button;

  if (!old || !*old || *proposed)
    return;
  button = gtk_button_new_with_mnemonic (_ ("_Keep Last Limits"));
  gtk_widget_set_margin_start (button, 6);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_END);
  orbat_set_tooltip (button, old);
  g_signal_connect_object (button, "clicked", G_CALLBACK (keep_limits_cb), self, G_CONNECT_SWAPPED);
  adw_preferences_group_set_header_suffix (self->terms_group, button);
}

static void
orbat_week_dialog_finalize (GObject *object)
{
  OrbatWeekDialog *self = ORBAT_WEEK_DIALOG (object);

  g_clear_pointer (&self->terms, json_object_unref);

  G_OBJECT_CLASS (orbat_week_dialog_parent_class)->finalize (object);
}

static void
orbat_week_dialog_dispose (GObject *object)
{
  OrbatWeekDialog *self = ORBAT_WEEK_DIALOG (object);

  if (self->session)
    g_signal_handlers_disconnect_by_data (self->session, self);
  g_clear_object (&self->session);
  g_clear_pointer (&self->seen, orbat_campaign_unref);

  G_OBJECT_CLASS (orbat_week_dialog_parent_class)->dispose (object);
}

static void
orbat_week_dialog_class_init (OrbatWeekDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_week_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = orbat_week_dialog_finalize;
  g_type_ensure (ORBAT_TYPE_COLUMNS);
  g_type_ensure (ORBAT_TYPE_PAIRING_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/season/weeks/week-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatWeekDialog, apply_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatWeekDialog, terms_group);
  gtk_widget_class_bind_template_child (widget_class, OrbatWeekDialog, away_group);
  gtk_widget_class_bind_template_child (widget_class, OrbatWeekDialog, away);
  gtk_widget_class_bind_template_child (widget_class, OrbatWeekDialog, pairings);
  gtk_widget_class_bind_template_child (widget_class, OrbatWeekDialog, notice);
  gtk_widget_class_bind_template_child (widget_class, OrbatWeekDialog, error_label);
  gtk_widget_class_bind_template_callback (widget_class, apply_cb);
}

static void
orbat_week_dialog_init (OrbatWeekDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
orbat_week_dialog_new (OrbatSession *session, GtkWindow *parent, OrbatWeekTask task)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  int number = task == ORBAT_WEEK_START ? orbat_campaign_get_next_week (campaign) : campaign->week;
  g_autofree char *title = orbat_round_describe (campaign, number);
  OrbatWeekDialog *self = g_object_new (ORBAT_TYPE_WEEK_DIALOG, "title", title, NULL);
  gboolean pairing = task != ORBAT_WEEK_EDIT;
  GtkWidget *first = GTK_WIDGET (self->apply_button);

  self->session = g_object_ref (session);
  self->seen = orbat_campaign_ref (campaign);
  self->task = task;
  self->week = number;
  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self->away_group),
                                   orbat_round_text (campaign, _ ("Away This Week")));
  orbat_dialog_attach (GTK_WINDOW (self), parent, pairing ? 1040 : 440, pairing ? 640 : 560);
  gtk_button_set_label (self->apply_button, task == ORBAT_WEEK_START ? _ ("_Start") : _ ("_Apply"));

  if (task == ORBAT_WEEK_START) {
    self->terms = propose_start (campaign, number);
    offer_limits (self);
    note_open_games (self, campaign);
  } else if (task == ORBAT_WEEK_EDIT) {
    self->terms = orbat_action_new ("edit-week", 0, 0);
    orbat_terms_fill (self->terms, orbat_campaign_get_week (campaign, number));
  }
  if (self->terms) {
    show_form (self);
    first = self->form;
  }
  if (pairing) {
    show_forces (self);
    g_signal_connect_object (session, "changed", G_CALLBACK (session_changed_cb), self,
                             G_CONNECT_SWAPPED);
  } else
    gtk_widget_set_visible (self->away_group, FALSE);

  gtk_widget_set_visible (GTK_WIDGET (self->terms_group), self->terms != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->pairings), pairing);
  gtk_widget_grab_focus (first);
  orbat_dialog_guard_actions (GTK_WINDOW (self), list_actions, _ ("Discard These Changes?"));
  return GTK_WINDOW (self);
}
