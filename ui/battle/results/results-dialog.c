/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/results/results-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/round.h"
#include "core/words/words.h"
#include "ui/battle/reports/receiving.h"
#include "ui/battle/results/result-row.h"
#include "ui/compat/announce.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/widgets.h"

struct _OrbatResultsDialog {
  AdwWindow parent_instance;

  /* Template children */
  GtkScrolledWindow *scroller;
  GtkListBox *games;
  GtkLabel *keys;
  GtkLabel *status;
  GtkWidget *record;

  /* Owned */
  OrbatSession *session;
  guint scroll_source;
};

G_DEFINE_FINAL_TYPE (OrbatResultsDialog, orbat_results_dialog, ADW_TYPE_WINDOW)

/* NULL past the last. */
static OrbatResultRow *
get_row (OrbatResultsDialog *self, int index)
{
  return ORBAT_RESULT_ROW (gtk_list_box_get_row_at_index (self->games, index));
}

static gboolean
is_begun (OrbatResultsDialog *self)
{
  for (int i = 0; get_row (self, i) != NULL; i++)
    if (orbat_result_row_is_begun (get_row (self, i)))
      return TRUE;
  return FALSE;
}

/* The action of a row that the rules accept. Any other row says what is wrong with it. */
static JsonObject *
check_row (OrbatResultsDialog *self, OrbatResultRow *row)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) action =
    orbat_result_row_is_begun (row) ? orbat_result_row_to_action (row, &error) : NULL;
  g_autoptr (OrbatChange) preview =
    action ? orbat_session_preview (self->session, action, &error) : NULL;

  orbat_result_row_show_problem (row, error ? error->message : NULL);
  return preview ? g_steal_pointer (&action) : NULL;
}

/* Previews the games together, since one may change what the next scores. Gives their actions, and
 * in @wrong the first row that is begun but cannot be recorded. */
static GPtrArray *
update (OrbatResultsDialog *self, OrbatResultRow **wrong)
{
  GPtrArray *actions = orbat_action_list_new ();
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  g_autoptr (OrbatChange) preview = NULL;
  g_autofree char *count = NULL;
  int n_rows = 0;

  *wrong = NULL;
  for (OrbatResultRow *row; (row = get_row (self, n_rows)) != NULL; n_rows++) {
    JsonObject *action = check_row (self, row);

    if (action != NULL) {
      g_ptr_array_add (actions, action);
      g_ptr_array_add (rows, row);
    } else if (*wrong == NULL && orbat_result_row_is_begun (row)) {
      *wrong = row;
    }
  }

  if (actions->len > 0)
    preview = orbat_session_preview_all (self->session, actions, NULL);
  for (guint i = 0; preview != NULL && i < rows->len; i++)
    orbat_result_row_show_outcome (rows->pdata[i], preview->after,
                                   ((const OrbatAccount *) preview->accounts->pdata[i])->effects);
  for (int i = 0; i < n_rows; i++)
    orbat_result_row_describe (get_row (self, i));
  count = g_strdup_printf (ngettext ("%u of %d game", "%u of %d games", n_rows), rows->len, n_rows);
  orbat_status_show (self->status, count, "dim-label");
  return actions;
}

static void
changed_cb (OrbatResultsDialog *self)
{
  OrbatResultRow *wrong;

  g_ptr_array_unref (update (self, &wrong));
}

static void
finished_cb (OrbatResultsDialog *self, GtkListBoxRow *row)
{
  OrbatResultRow *next = get_row (self, gtk_list_box_row_get_index (row) + 1);

  if (next != NULL)
    orbat_result_row_focus (next);
  else
    gtk_widget_grab_focus (self->record);
}

static OrbatResultRow *
add_row (OrbatResultsDialog *self, const OrbatBattle *plan)
{
  GtkWidget *row = orbat_result_row_new (self->session, plan);

  g_signal_connect_object (row, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "finished", G_CALLBACK (finished_cb), self, G_CONNECT_SWAPPED);
  gtk_list_box_append (self->games, row);
  return ORBAT_RESULT_ROW (row);
}

/* A game that has just been added takes the focus before it has a place to scroll to. */
static void
scroll_cb (gpointer data)
{
  OrbatResultsDialog *self = data;
  GtkAdjustment *down = gtk_scrolled_window_get_vadjustment (self->scroller);
  GtkWidget *focused = gtk_widget_get_focus_child (GTK_WIDGET (self->games));

  self->scroll_source = 0;
  if (focused != NULL && gtk_widget_get_next_sibling (focused) == NULL)
    gtk_adjustment_set_value (down, gtk_adjustment_get_upper (down));
}

/* Nothing may be scrolled while the layout is under way. */
static void
grown_cb (OrbatResultsDialog *self)
{
  if (self->scroll_source == 0)
    self->scroll_source = g_idle_add_once (scroll_cb, self);
}

static void
add_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatResultsDialog *self = ORBAT_RESULTS_DIALOG (widget);
  OrbatResultRow *row = add_row (self, NULL);

  changed_cb (self);
  orbat_result_row_focus (row);
}

/* Another program may record or cancel a game meanwhile. */
static void
session_changed_cb (OrbatResultsDialog *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  OrbatResultRow *row;

  for (int i = 0; (row = get_row (self, i)) != NULL;) {
    OrbatForm *form = orbat_result_row_get_form (row);
    const OrbatBattle *plan = orbat_campaign_get_battle (campaign, form->plan);

    if (form->plan != 0 && (plan == NULL || !orbat_battle_is_open (plan))) {
      gtk_list_box_remove (self->games, GTK_WIDGET (row));
    } else {
      orbat_form_follow (form, campaign);
      i++;
    }
  }
  changed_cb (self);
}

static void
record_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatResultsDialog *self = ORBAT_RESULTS_DIALOG (widget);
  OrbatResultRow *wrong;
  g_autoptr (GPtrArray) actions = update (self, &wrong);
  g_autoptr (OrbatChange) change = NULL;
  g_autoptr (GError) error = NULL;

  if (wrong != NULL) {
    orbat_status_show (self->status, _ ("Put this game right, or clear it with Delete."), "error");
    orbat_result_row_focus (wrong);
    return;
  }
  if (actions->len == 0) {
    orbat_status_show (self->status, _ ("Choose the winner, or a draw."), "error");
    orbat_announce (widget, gtk_label_get_text (self->status));
    return;
  }

  g_signal_handlers_block_by_func (self->session, session_changed_cb, self);
  change = orbat_session_apply_all (self->session, actions, &error);
  g_signal_handlers_unblock_by_func (self->session, session_changed_cb, self);
  if (change != NULL)
    gtk_window_destroy (GTK_WINDOW (self));
  else
    orbat_status_show (self->status, error->message, "error");
}

/* Reports are taken in the inbox, which the page makes way for unless it has been typed in. */
static gboolean
reports_arrived_cb (gpointer dialog, int battle)
{
  OrbatResultsDialog *self = dialog;

  if (is_begun (self)) {
    orbat_status_show (self->status, _ ("The report is waiting in the Inbox."), "dim-label");
    return TRUE;
  }
  gtk_window_destroy (GTK_WINDOW (self));
  return FALSE;
}

static void
map_cb (OrbatResultsDialog *self)
{
  if (get_row (self, 0) != NULL)
    orbat_result_row_focus (get_row (self, 0));
}

static void
show_keys (OrbatResultsDialog *self, const OrbatCampaign *campaign)
{
  g_autoptr (GString) keys = g_string_new (_ ("1 or 2: that side won"));

  orbat_facts_add (keys, _ ("0: a draw"));
  orbat_facts_add (keys, _ ("4 or 5: only that side came"));
  if (ORBAT_USES (campaign, MISSIONS))
    orbat_facts_add (keys, _ ("7 or 8 beforehand: that side’s mission"));
  orbat_facts_add (keys, _ ("Down: skip"));
  orbat_facts_add (keys, _ ("Delete: clear"));
  gtk_label_set_text (self->keys, keys->str);
}

static gboolean
orbat_results_dialog_close_request (GtkWindow *window)
{
  return orbat_dialog_guard (window, is_begun (ORBAT_RESULTS_DIALOG (window)),
                             _ ("Discard These Results?"));
}

static void
orbat_results_dialog_dispose (GObject *object)
{
  OrbatResultsDialog *self = ORBAT_RESULTS_DIALOG (object);

  G_OBJECT_CLASS (orbat_results_dialog_parent_class)->dispose (object);
  g_clear_handle_id (&self->scroll_source, g_source_remove);
  g_clear_object (&self->session);
}

static void
orbat_results_dialog_class_init (OrbatResultsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_results_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = orbat_results_dialog_close_request;
  gtk_widget_class_install_action (widget_class, "results.add", NULL, add_cb);
  gtk_widget_class_install_action (widget_class, "results.record", NULL, record_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, GDK_CONTROL_MASK,
                                       "results.record", NULL);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/battle/results/results-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatResultsDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, OrbatResultsDialog, games);
  gtk_widget_class_bind_template_child (widget_class, OrbatResultsDialog, keys);
  gtk_widget_class_bind_template_child (widget_class, OrbatResultsDialog, status);
  gtk_widget_class_bind_template_child (widget_class, OrbatResultsDialog, record);
}

static void
orbat_results_dialog_init (OrbatResultsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (grown_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (map_cb), NULL);
}

GtkWindow *
orbat_results_dialog_new (OrbatSession *session, GtkWindow *parent)
{
  OrbatResultsDialog *self = g_object_new (ORBAT_TYPE_RESULTS_DIALOG, NULL);
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  g_autoptr (GPtrArray) plans = orbat_campaign_list_open_battles (campaign);
  g_autofree char *title =
    g_strdup_printf (orbat_round_text (campaign, _ ("Results of Week %d")), campaign->week);

  self->session = g_object_ref (session);
  gtk_window_set_title (GTK_WINDOW (self), title);
  orbat_dialog_attach (GTK_WINDOW (self), parent, 680, 680);
  orbat_dialog_receive_reports (GTK_WINDOW (self), session, reports_arrived_cb);
  g_signal_connect_object (session, "changed", G_CALLBACK (session_changed_cb), self,
                           G_CONNECT_SWAPPED);
  for (guint i = 0; i < plans->len; i++)
    add_row (self, plans->pdata[i]);
  if (plans->len == 0)
    add_row (self, NULL);
  show_keys (self, campaign);
  changed_cb (self);
  return GTK_WINDOW (self);
}
