/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/house-rules/scoring-bar.h"

#include <glib/gi18n-lib.h>

#include "core/rules/season/rescoring.h"
#include "core/words/words-example.h"
#include "ui/session/follow.h"
#include "ui/widgets/widgets.h"

struct _OrbatScoringBar {
  AdwBin parent_instance;

  GtkLabel *message;
  GtkWidget *apply_button;
  GtkWidget *comparison;
  GtkGrid *old_standings;
  GtkGrid *new_standings;

  OrbatSession *session;
  gboolean held[ORBAT_N_SETTINGS];
  int wanted[ORBAT_N_SETTINGS]; /* For those that are held. */
  gboolean deciding;
};

G_DEFINE_FINAL_TYPE (OrbatScoringBar, orbat_scoring_bar, ADW_TYPE_BIN)

static guint changed_signal;
static guint deciding_signal;

void
orbat_scoring_bar_get_values (OrbatScoringBar *self, int *values)
{
  const int *settings = orbat_session_get_campaign (self->session)->settings;

  for (OrbatSetting setting = 0; setting < ORBAT_N_SETTINGS; setting++)
    values[setting] = self->held[setting] ? self->wanted[setting] : settings[setting];
}

static GPtrArray *
list_actions (OrbatScoringBar *self)
{
  const int *settings = orbat_session_get_campaign (self->session)->settings;
  GPtrArray *actions = orbat_action_list_new ();

  for (OrbatSetting setting = 0; setting < ORBAT_N_SETTINGS; setting++)
    if (self->held[setting] && self->wanted[setting] != settings[setting])
      g_ptr_array_add (actions, orbat_build_set (setting, self->wanted[setting]));
  return actions;
}

static void
attach_figure (GtkGrid *grid, int column, int row, const char *text, const char *classes)
{
  GtkWidget *label = orbat_tag_new (text, classes);

  gtk_widget_add_css_class (label, "numeric");
  gtk_widget_set_halign (label, GTK_ALIGN_END);
  gtk_grid_attach (grid, label, column, row, 1, 1);
}

static void
attach_standing (GtkGrid *grid, int row, const OrbatForce *force, int place, int score)
{
  g_autofree char *place_text = g_strdup_printf ("%d", place);
  g_autofree char *score_text = g_strdup_printf ("%d", score);
  GtkWidget *name = orbat_line_new (force->name, "");

  gtk_widget_set_hexpand (name, TRUE);
  attach_figure (grid, 0, row, place_text, "dim-label");
  gtk_grid_attach (grid, name, 1, row, 1, 1);
  attach_figure (grid, 2, row, score_text, "heading");
}

static int
compare_old_places (gconstpointer a, gconstpointer b)
{
  return ((const OrbatRescored *) a)->old_place - ((const OrbatRescored *) b)->old_place;
}

/* Sorts @rows. */
static void
show_standings (OrbatScoringBar *self, GArray *rows)
{
  orbat_clear (GTK_WIDGET (self->old_standings));
  orbat_clear (GTK_WIDGET (self->new_standings));
  gtk_grid_attach (self->old_standings, orbat_line_new (_ ("Now"), "caption-heading"), 0, 0, 3, 1);
  gtk_grid_attach (self->new_standings, orbat_line_new (_ ("After the change"), "caption-heading"),
                   0, 0, 4, 1);

  for (int i = 0; i < (int) rows->len; i++) {
    const OrbatRescored *row = &g_array_index (rows, OrbatRescored, i);
    int rise = row->old_place - row->place;
    g_autofree char *move = g_strdup_printf ("%s%d", rise > 0 ? "↑" : "↓", ABS (rise));

    attach_standing (self->new_standings, i + 1, row->force, row->place, row->score);
    if (rise)
      attach_figure (self->new_standings, 3, i + 1, move, rise > 0 ? "success" : "error");
  }
  g_array_sort (rows, compare_old_places);
  for (int i = 0; i < (int) rows->len; i++) {
    const OrbatRescored *row = &g_array_index (rows, OrbatRescored, i);

    attach_standing (self->old_standings, i + 1, row->force, row->old_place, row->old_score);
  }
}

/* Returns whether there is a reason to hold the changes back. */
static gboolean
explain (OrbatScoringBar *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  g_autoptr (GPtrArray) actions = list_actions (self);
  g_autofree char *contradiction = NULL;
  g_autoptr (GArray) rows = NULL;
  int values[ORBAT_N_SETTINGS];

  gtk_widget_set_visible (gtk_widget_get_first_child (GTK_WIDGET (self)), actions->len > 0);
  if (!actions->len) {
    memset (self->held, 0, sizeof self->held);
    return FALSE;
  }

  orbat_scoring_bar_get_values (self, values);
  contradiction = orbat_settings_describe_contradiction (values);
  rows = contradiction ? NULL : orbat_campaign_rescore (campaign, campaign->settings, values);
  gtk_label_set_text (self->message, contradiction ? contradiction
                                     : rows        ? _ ("This will change the standings")
                                                   : _ ("The standings will stay as they are"));
  orbat_set_style (GTK_WIDGET (self->message), "error", contradiction != NULL);
  gtk_widget_set_sensitive (self->apply_button, !contradiction);
  gtk_widget_set_visible (self->comparison, rows != NULL);
  if (rows)
    show_standings (self, rows);
  return contradiction || rows;
}

static void
refresh (GtkWidget *widget)
{
  explain (ORBAT_SCORING_BAR (widget));
}

static void
release (OrbatScoringBar *self, gboolean apply)
{
  g_autoptr (GPtrArray) actions = list_actions (self);
  OrbatChange *change = NULL;

  memset (self->held, 0, sizeof self->held);
  if (apply && actions->len)
    change = orbat_session_apply_all (self->session, actions, NULL);
  g_clear_pointer (&change, orbat_change_free);
  explain (self);
}

void
orbat_scoring_bar_set (OrbatScoringBar *self, int setting, int value)
{
  self->held[setting] = TRUE;
  self->wanted[setting] = value;
  if (!explain (self) && !self->deciding)
    release (self, TRUE);
  g_signal_emit (self, changed_signal, 0);
}

static void
decide_cb (OrbatScoringBar *self, GtkWidget *button)
{
  gboolean apply = button == self->apply_button;

  self->deciding = TRUE;
  g_signal_emit (self, deciding_signal, 0);
  self->deciding = FALSE;

  /* What was typed last may have brought a contradiction. */
  if (!apply || gtk_widget_get_sensitive (self->apply_button))
    release (self, apply);
  g_signal_emit (self, changed_signal, 0);
}

static void
left_cb (OrbatScoringBar *self)
{
  g_autoptr (GPtrArray) actions = list_actions (self);

  if (actions->len)
    orbat_session_toast (self->session, _ ("A change in House Rules has not been applied"));
}

static void
orbat_scoring_bar_dispose (GObject *object)
{
  g_clear_object (&ORBAT_SCORING_BAR (object)->session);

  G_OBJECT_CLASS (orbat_scoring_bar_parent_class)->dispose (object);
}

static void
orbat_scoring_bar_class_init (OrbatScoringBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_scoring_bar_dispose;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  deciding_signal = g_signal_new ("deciding", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/season/house-rules/scoring-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatScoringBar, message);
  gtk_widget_class_bind_template_child (widget_class, OrbatScoringBar, apply_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatScoringBar, comparison);
  gtk_widget_class_bind_template_child (widget_class, OrbatScoringBar, old_standings);
  gtk_widget_class_bind_template_child (widget_class, OrbatScoringBar, new_standings);
  gtk_widget_class_bind_template_callback (widget_class, decide_cb);
  gtk_widget_class_bind_template_callback (widget_class, left_cb);
}

static void
orbat_scoring_bar_init (OrbatScoringBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
orbat_scoring_bar_new (OrbatSession *session)
{
  OrbatScoringBar *self = g_object_new (ORBAT_TYPE_SCORING_BAR, NULL);

  self->session = g_object_ref (session);
  orbat_follow_session (GTK_WIDGET (self), session, refresh);
  return GTK_WIDGET (self);
}
