/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/record/record-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/store/unfinished.h"
#include "core/words/words.h"
#include "ui/battle/record/record-private.h"
#include "ui/battle/reports/receiving.h"
#include "ui/battle/results/results-dialog.h"
#include "ui/battle/views/aftermath-view.h"
#include "ui/compat/announce.h"
#include "ui/force/desk/desk-dialog.h"
#include "ui/session/dialog-frame.h"
#include "ui/share/exports.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

G_DEFINE_FINAL_TYPE (OrbatRecordDialog, orbat_record_dialog, ADW_TYPE_WINDOW)

static void
copy_clicked_cb (OrbatRecordDialog *self)
{
  orbat_copy_export (self->session, GTK_WIDGET (self), "text",
                     (OrbatExportScope){ .battle = self->recorded_battle });
  orbat_status_show (self->status, _ ("Copied, ready to paste into a chat"), "dim-label");
}

/* With no unit and no die to tell of, the toast says it all. */
static gboolean
has_aftermath (const OrbatCampaign *campaign)
{
  return orbat_campaign_tallies_units (campaign) || orbat_campaign_uses_territory (campaign);
}

/* The story's labels take no focus, so the page that does tells it. */
static void
speak_aftermath (OrbatRecordDialog *self, GPtrArray *effects)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < effects->len; i++) {
    g_autofree char *sentence = orbat_effect_describe (effects->pdata[i]);

    if (orbat_campaign_shows_effect (campaign, effects->pdata[i]))
      g_string_append_printf (text, "%s.\n", sentence);
  }
  orbat_set_accessible_name (GTK_WIDGET (self->aftermath_scroller), _ ("Aftermath"));
  orbat_set_accessible_description (GTK_WIDGET (self->aftermath_scroller), text->str);
}

static void
record (OrbatRecordDialog *self)
{
  g_autoptr (JsonObject) action = NULL;
  g_autoptr (OrbatChange) change = NULL;
  g_autoptr (GError) error = NULL;
  const OrbatEffect *headline;

  if (!self->form->untallied && orbat_tally_page_focus_mistake (orbat_record_get_tally_page (self)))
    return;

  action = orbat_form_to_battle (self->form);
  if (orbat_session_is_correcting (self->session)) {
    g_autoptr (GPtrArray) actions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);

    g_ptr_array_add (actions, g_steal_pointer (&action));
    orbat_session_propose (self->session, GTK_WINDOW (self), actions);
    return;
  }

  g_clear_pointer (&self->failure, g_free);
  self->recording = TRUE;
  change = orbat_session_apply (self->session, action, &error);
  self->recording = FALSE;
  if (change == NULL) {
    self->failure = g_strdup_printf (_ ("The battle was not recorded. %s"), error->message);
    orbat_status_show (self->status, self->failure, "error");
    return;
  }

  orbat_record_forget_typing (self, self->form->plan);
  if (!has_aftermath (orbat_session_get_campaign (self->session))) {
    gtk_window_destroy (GTK_WINDOW (self));
    return;
  }

  headline = change->effects->pdata[0];
  self->recorded_battle = headline->battle;
  self->recorded_step = orbat_document_get_undo_step (orbat_session_get_document (self->session));
  adw_bin_set_child (self->aftermath, orbat_aftermath_view_new (self->session, headline->battle));
  orbat_status_show (self->status, NULL, NULL);
  speak_aftermath (self, change->effects);
  orbat_record_show_step (self, self->aftermath_step);
  gtk_widget_set_sensitive (self->undo, TRUE);
  gtk_widget_grab_focus (self->aftermath_scroller);
}

static void
undo_clicked_cb (OrbatRecordDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatChange) change = NULL;

  if (self->recorded_step == 0)
    return;
  change = orbat_document_undo (orbat_session_get_document (self->session), &error);
  if (change == NULL) {
    orbat_status_show (self->status, error->message, "error");
    return;
  }
  self->recorded_step = 0;
  orbat_record_note_typing (self);
  adw_bin_set_child (self->aftermath, NULL);
  orbat_record_show_tally (self);
}

static void
session_changed_cb (OrbatRecordDialog *self)
{
  OrbatDocument *document = orbat_session_get_document (self->session);

  if (self->recorded_step != 0)
    gtk_widget_set_sensitive (self->undo,
                              orbat_document_get_undo_step (document) == self->recorded_step);
  else if (self->form != NULL && !self->recording)
    orbat_record_refresh_form (self);
}

static void
go_on_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatRecordDialog *self = ORBAT_RECORD_DIALOG (widget);
  gboolean has_result = orbat_record_is_at (self, self->result_step) && !self->refused &&
                        orbat_result_page_check (orbat_record_get_result_page (self));

  if (orbat_record_is_at (self, self->tally_step) || (has_result && self->form->untallied))
    record (self);
  else if (has_result)
    orbat_record_show_tally (self);
}

static void
back_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatRecordDialog *self = ORBAT_RECORD_DIALOG (widget);

  if (orbat_record_is_at (self, self->tally_step))
    orbat_record_show_result (self);
  else
    orbat_record_show_plans (self);
}

static void
spend_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatRecordDialog *self = ORBAT_RECORD_DIALOG (widget);
  const OrbatBattle *battle =
    orbat_campaign_get_battle (orbat_session_get_campaign (self->session), self->recorded_battle);

  if (orbat_record_is_at (self, self->aftermath_step) && battle)
    gtk_window_present (orbat_desk_dialog_new (self->session, GTK_WINDOW (self),
                                               ((OrbatParty *) battle->parties->pdata[0])->force));
}

/* A screen reader is not told of a focus that was given before the window appeared. */
static void
map_cb (OrbatRecordDialog *self)
{
  if (orbat_record_is_at (self, self->result_step)) {
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
    orbat_result_page_focus_first (orbat_record_get_result_page (self));
  } else if (orbat_record_is_at (self, self->plan_step)) {
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
    orbat_plan_chooser_focus_first (self->plan_step);
  }
}

/* However the dialog closes, short of a crash, what is left in it has been discarded. */
static void
unrealize_cb (OrbatRecordDialog *self)
{
  g_autoptr (GList) plans = g_hash_table_get_keys (self->forms);

  for (GList *plan = plans; plan != NULL; plan = plan->next)
    orbat_record_forget_typing (self, GPOINTER_TO_INT (plan->data));
}

static gboolean
orbat_record_dialog_close_request (GtkWindow *window)
{
  OrbatRecordDialog *self = ORBAT_RECORD_DIALOG (window);

  return orbat_dialog_guard (window, self->typed_in && self->recorded_step == 0,
                             self->form && self->form->amending ? _ ("Discard Your Changes?")
                                                                : _ ("Discard This Battle?"));
}

static void
orbat_record_dialog_finalize (GObject *object)
{
  OrbatRecordDialog *self = ORBAT_RECORD_DIALOG (object);

  g_hash_table_unref (self->forms);
  g_free (self->failure);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (orbat_record_dialog_parent_class)->finalize (object);
}

static void
orbat_record_dialog_class_init (OrbatRecordDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_record_dialog_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = orbat_record_dialog_close_request;
  gtk_widget_class_install_action (widget_class, "record.back", NULL, back_cb);
  gtk_widget_class_install_action (widget_class, "record.next", NULL, go_on_cb);
  gtk_widget_class_install_action (widget_class, "record.record", NULL, go_on_cb);
  gtk_widget_class_install_action (widget_class, "record.go-on", NULL, go_on_cb);
  gtk_widget_class_install_action (widget_class, "record.spend", NULL, spend_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_m, GDK_CONTROL_MASK, "record.spend",
                                       NULL);

  g_type_ensure (ORBAT_TYPE_PLAN_CHOOSER);
  g_type_ensure (ORBAT_TYPE_REPORT_PANEL);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/battle/record/record-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, window_title);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, cancel);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, back);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, next);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, done);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, copy);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, reports);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, plan_step);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, result_step);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, tally_step);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, aftermath_step);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, aftermath_scroller);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, aftermath);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, bar);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, not_played);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, undo);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, status);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, record);
  gtk_widget_class_bind_template_callback (widget_class, orbat_record_choose_plan);
  gtk_widget_class_bind_template_callback (widget_class, undo_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, copy_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, orbat_record_answer_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, orbat_record_reports_discarded_cb);
}

static void
orbat_record_dialog_init (OrbatRecordDialog *self)
{
  self->forms = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) orbat_form_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "map", G_CALLBACK (map_cb), NULL);
  g_signal_connect (self, "unrealize", G_CALLBACK (unrealize_cb), NULL);
}

static OrbatRecordDialog *
dialog_new (OrbatSession *session, GtkWindow *parent, const char *correction_title)
{
  OrbatRecordDialog *self = g_object_new (ORBAT_TYPE_RECORD_DIALOG, NULL);

  self->session = g_object_ref (session);
  if (orbat_campaign_tallies_units (orbat_session_get_campaign (session))) {
    orbat_dialog_attach (GTK_WINDOW (self), parent, 940, 740);
  } else {
    orbat_dialog_attach (GTK_WINDOW (self), parent, 740, 560);
    orbat_set_tooltip (self->record, _ ("Record the battle (Enter)"));
  }
  g_signal_connect_object (session, "changed", G_CALLBACK (session_changed_cb), self,
                           G_CONNECT_SWAPPED);
  self->title = orbat_session_is_correcting (session) ? correction_title : _ ("Record Battle");
  gtk_window_set_title (GTK_WINDOW (self), self->title);
  if (orbat_session_is_correcting (session)) {
    gtk_button_set_label (GTK_BUTTON (self->record), _ ("_Review…"));
    orbat_set_tooltip (self->record, _ ("See what would change before anything does (Ctrl+Enter)"));
    g_signal_connect_object (session, "corrected", G_CALLBACK (gtk_window_destroy), self,
                             G_CONNECT_SWAPPED);
  } else {
    orbat_dialog_receive_reports (GTK_WINDOW (self), session, orbat_record_reports_arrived_cb);
  }
  return self;
}

GtkWindow *
orbat_record_dialog_new_for_action (OrbatSession *session, GtkWindow *parent, JsonObject *action)
{
  OrbatRecordDialog *self = dialog_new (session, parent, _ ("Amend Battle"));
  OrbatForm *form = orbat_form_new_for_action (orbat_session_get_campaign (session), action,
                                               orbat_session_is_correcting (session));

  g_hash_table_insert (self->forms, GINT_TO_POINTER (form->plan), form);
  orbat_record_edit_form (self, form);
  return GTK_WINDOW (self);
}

GtkWindow *
orbat_record_dialog_new (OrbatSession *session, GtkWindow *parent, int plan)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  g_autoptr (GPtrArray) open = orbat_campaign_list_open_battles (campaign);
  g_autoptr (OrbatForm) unfinished = NULL;
  gboolean is_quick =
    plan == 0 && !orbat_campaign_tallies_units (campaign) && !orbat_session_is_correcting (session);
  OrbatRecordDialog *self;

  if (is_quick)
    unfinished = orbat_unfinished_load (orbat_session_get_document (session), ORBAT_ANY_PLAN);
  if (is_quick && open->len > 1 && unfinished == NULL)
    return orbat_results_dialog_new (session, parent);

  self = dialog_new (session, parent, _ ("Put In a Late Battle"));
  if (plan == 0)
    orbat_plan_chooser_fill (self->plan_step, session);
  if (plan == 0 && orbat_record_resume (self, ORBAT_ANY_PLAN))
    return GTK_WINDOW (self);
  if (is_quick && open->len == 1)
    orbat_record_choose_plan (self, ((const OrbatBattle *) open->pdata[0])->id);
  else if (orbat_plan_chooser_has_plans (self->plan_step))
    orbat_record_show_plans (self);
  else
    orbat_record_choose_plan (self, plan);
  return GTK_WINDOW (self);
}

static void
resume_cb (GtkWidget *window, gpointer data)
{
  gtk_widget_activate_action (window, "win.record-battle", "i", 0);
}

void
orbat_propose_unfinished_battle (OrbatSession *session, GtkWindow *window)
{
  g_autoptr (OrbatForm) form =
    orbat_unfinished_load (orbat_session_get_document (session), ORBAT_ANY_PLAN);

  if (form == NULL)
    return;

  gtk_window_present (window);
  orbat_ask (
    GTK_WIDGET (window), _ ("Finish Recording the Battle?"),
    _ ("Orbat stopped while a battle was being typed. Record Battle has kept what you entered."),
    _ ("C_ontinue"), FALSE, resume_cb, NULL);
}
