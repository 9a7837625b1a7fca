/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/record/record-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/store/unfinished.h"
#include "core/words/words.h"
#include "ui/battle/record/plan-chooser.h"
#include "ui/battle/record/result-page.h"
#include "ui/battle/record/tally-page.h"
#include "ui/battle/reports/receiving.h"
#include "ui/battle/reports/report-panel.h"
#include "ui/battle/views/not-played.h"
#include "ui/battle/views/story.h"
#include "ui/force/desk/desk-dialog.h"
#include "ui/session/dialog-frame.h"
#include "ui/share/exports.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

struct _OrbatRecordDialog {
  AdwWindow parent_instance;

  /* Template children */
  AdwWindowTitle *window_title;
  GtkWidget *cancel;
  GtkWidget *back;
  GtkWidget *next;
  GtkWidget *done;
  GtkWidget *copy;
  OrbatReportPanel *reports;
  GtkStack *stack;
  OrbatPlanChooser *plan_step;
  AdwBin *result_step;
  AdwBin *tally_step;
  AdwBin *aftermath_step;
  GtkWidget *story_scroller;
  AdwBin *story;
  GtkWidget *bar;
  AdwBin *not_played;
  GtkWidget *undo;
  GtkLabel *status;
  GtkWidget *record;

  /* Borrowed */
  OrbatForm *form;

  /* Owned */
  OrbatSession *session;
  GHashTable *forms; /* OrbatForm by plan, so that choosing another plan loses nothing. */
  char *failure;     /* Why Record failed. A refresh leaves it on show, but typing does not. */
  const char *title;
  gboolean typed_in;
  gboolean refused; /* The battle as a whole, whatever its units did. */
  gboolean recording;
  int recorded_battle;
  int recorded_step; /* The history step that recorded the battle, or 0. */
};

G_DEFINE_FINAL_TYPE (OrbatRecordDialog, orbat_record_dialog, ADW_TYPE_WINDOW)

static gboolean
is_at (OrbatRecordDialog *self, gpointer step)
{
  return gtk_stack_get_visible_child (self->stack) == step;
}

static OrbatResultPage *
get_result_page (OrbatRecordDialog *self)
{
  return ORBAT_RESULT_PAGE (adw_bin_get_child (self->result_step));
}

/* NULL until the forces are settled. */
static OrbatTallyPage *
get_tally_page (OrbatRecordDialog *self)
{
  return ORBAT_TALLY_PAGE (adw_bin_get_child (self->tally_step));
}

/* Next, Record and Done never take one another's place, so the second half of a double click
 * lands on nothing. */
static void
show_step (OrbatRecordDialog *self, gpointer step)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean at_result = step == self->result_step;
  gboolean at_tally = step == self->tally_step;
  gboolean at_aftermath = step == self->aftermath_step;
  gboolean goes_back = at_tally || (at_result && orbat_plan_chooser_has_plans (self->plan_step));
  gboolean may_call_off = at_result && adw_bin_get_child (self->not_played) != NULL;
  const char *subtitle = at_result ? _ ("Result") : at_tally ? _ ("Losses and Deeds") : "";

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_stack_set_visible_child (self->stack, step);
  adw_window_title_set_title (self->window_title, at_aftermath ? _ ("Aftermath") : self->title);
  adw_window_title_set_subtitle (self->window_title, subtitle);
  gtk_widget_set_visible (self->cancel, !goes_back && !at_aftermath);
  gtk_widget_set_visible (self->back, goes_back);
  gtk_widget_set_visible (self->next, at_result);
  gtk_widget_set_visible (self->done, at_aftermath);
  gtk_widget_set_visible (self->bar, at_tally || at_aftermath || may_call_off);
  gtk_widget_set_visible (GTK_WIDGET (self->not_played), may_call_off);
  gtk_widget_set_visible (GTK_WIDGET (self->status), !at_result);
  gtk_widget_set_visible (self->record, at_tally);
  gtk_widget_set_visible (self->undo, at_aftermath);
  gtk_widget_set_visible (self->copy, at_aftermath);
  if (at_result || at_tally)
    orbat_report_panel_show_step (self->reports, at_tally);
  else
    gtk_widget_set_visible (GTK_WIDGET (self->reports), FALSE);
  gtk_widget_action_set_enabled (widget, "record.back", goes_back);
  gtk_widget_action_set_enabled (widget, "record.next", at_result);
  gtk_widget_action_set_enabled (widget, "record.record", at_tally);
  gtk_widget_action_set_enabled (widget, "record.go-on", at_result || at_tally);
  gtk_window_set_default_widget (GTK_WINDOW (self), at_result ? self->next : NULL);
}

static void
show_status (OrbatRecordDialog *self, GPtrArray *effects, GPtrArray *mistakes)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *doubt = NULL;
  g_autofree char *headline = NULL;

  if (mistakes->len > 0) {
    g_string_printf (text,
                     ngettext ("%u unit has a mistake to put right.",
                               "%u units have mistakes to put right.", mistakes->len),
                     mistakes->len);
    orbat_status_show (self->status, text->str, "error");
    return;
  }
  doubt = orbat_form_find_doubt (self->form, orbat_session_get_campaign (self->session));
  if (doubt != NULL) {
    orbat_status_show (self->status, doubt, "warning");
    return;
  }
  headline = effects ? orbat_effect_describe (effects->pdata[0]) : NULL;
  orbat_status_show (self->status, headline, "heading");
}

/* A unit keeps the first of its mistakes. */
static void
add_mistake (GPtrArray *mistakes, const GError *error)
{
  for (guint i = 0; i < mistakes->len; i++)
    if (orbat_error_get_place (mistakes->pdata[i]).unit == orbat_error_get_place (error).unit)
      return;
  g_ptr_array_add (mistakes, g_error_copy (error));
}

/* Previews all that is right. It fails only if the battle as a whole is refused. */
static OrbatChange *
preview_form (OrbatRecordDialog *self, GPtrArray *mistakes, GError **error)
{
  g_autoptr (JsonObject) action = orbat_form_to_battle (self->form);
  OrbatChange *preview;

  while (!(preview = orbat_session_preview (self->session, action, error)) &&
         orbat_battle_action_set_aside (action, *error)) {
    add_mistake (mistakes, *error);
    g_clear_error (error);
  }
  return preview;
}

static void
update_preview (OrbatRecordDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) mistakes = orbat_form_list_slips (self->form);
  g_autoptr (OrbatChange) preview =
    orbat_form_has_forces (self->form) ? preview_form (self, mistakes, &error) : NULL;
  GPtrArray *effects = preview ? preview->effects : NULL;
  const char *refusal = error ? error->message : NULL;

  self->refused = refusal != NULL;
  orbat_result_page_show_preview (get_result_page (self), effects, refusal);
  if (get_tally_page (self) != NULL)
    orbat_tally_page_show_preview (get_tally_page (self), effects, mistakes);
  if (refusal != NULL || self->failure != NULL)
    orbat_status_show (self->status, refusal ? refusal : self->failure, "error");
  else
    show_status (self, effects, mistakes);
}

static void
note_typing (OrbatRecordDialog *self)
{
  self->typed_in = TRUE;
  if (!orbat_session_is_correcting (self->session))
    orbat_unfinished_keep (orbat_session_get_document (self->session), self->form);
}

static void
forget_typing (OrbatRecordDialog *self, int plan)
{
  if (!orbat_session_is_correcting (self->session))
    orbat_unfinished_forget (orbat_session_get_document (self->session), plan);
}

static void
form_changed_cb (OrbatRecordDialog *self)
{
  note_typing (self);
  g_clear_pointer (&self->failure, g_free);
  orbat_report_panel_follow_form (self->reports);
  update_preview (self);
}

static void
forces_changed_cb (OrbatRecordDialog *self)
{
  adw_bin_set_child (self->tally_step, NULL);
}

static void
tally_finished_cb (OrbatRecordDialog *self)
{
  gtk_widget_grab_focus (self->record);
}

static void
show_result (OrbatRecordDialog *self)
{
  show_step (self, self->result_step);
  update_preview (self);
  orbat_result_page_focus_first (get_result_page (self));
}

static void
show_tally (OrbatRecordDialog *self)
{
  if (get_tally_page (self) == NULL) {
    GtkWidget *page = orbat_tally_page_new (orbat_session_get_campaign (self->session), self->form);

    g_signal_connect_object (page, "changed", G_CALLBACK (form_changed_cb), self,
                             G_CONNECT_SWAPPED);
    g_signal_connect_object (page, "finished", G_CALLBACK (tally_finished_cb), self,
                             G_CONNECT_SWAPPED);
    adw_bin_set_child (self->tally_step, page);
  }
  show_step (self, self->tally_step);
  update_preview (self);
  orbat_tally_page_focus_first (get_tally_page (self));
}

static void
build_pages (OrbatRecordDialog *self)
{
  GtkWidget *page = orbat_result_page_new (self->session, self->form);

  g_signal_connect_object (page, "changed", G_CALLBACK (form_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "forces-changed", G_CALLBACK (forces_changed_cb), self,
                           G_CONNECT_SWAPPED);
  adw_bin_set_child (self->tally_step, NULL);
  adw_bin_set_child (self->result_step, page);
}

static void
offer_not_played (OrbatRecordDialog *self)
{
  const OrbatBattle *plan =
    orbat_campaign_get_battle (orbat_session_get_campaign (self->session), self->form->plan);
  gboolean open =
    plan != NULL && orbat_battle_is_open (plan) && !orbat_session_is_correcting (self->session);

  adw_bin_set_child (self->not_played, open ? orbat_not_played_new (self->session, plan) : NULL);
}

/* Builds the pages afresh from @form, for the forces and the reports as they are now. */
static void
edit_form (OrbatRecordDialog *self, OrbatForm *form)
{
  self->form = form;
  orbat_form_follow (form, orbat_session_get_campaign (self->session));
  orbat_report_panel_fill (self->reports, self->session, form);
  build_pages (self);
  offer_not_played (self);
  show_result (self);
}

/* Takes up a battle that was being typed when Orbat last stopped, if there is one. */
static gboolean
resume (OrbatRecordDialog *self, int plan)
{
  OrbatForm *form = orbat_session_is_correcting (self->session)
                      ? NULL
                      : orbat_unfinished_load (orbat_session_get_document (self->session), plan);

  if (form == NULL)
    return FALSE;

  self->typed_in = TRUE;
  self->title = _ ("Unfinished Battle");
  g_hash_table_insert (self->forms, GINT_TO_POINTER (form->plan), form);
  edit_form (self, form);
  return TRUE;
}

static void
choose_plan (OrbatRecordDialog *self, int id)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  const OrbatBattle *plan = orbat_campaign_get_battle (campaign, id);
  OrbatForm *form = g_hash_table_lookup (self->forms, GINT_TO_POINTER (id));

  g_clear_pointer (&self->failure, g_free);
  if (form == NULL && resume (self, id))
    return;
  if (form == NULL) {
    form = plan ? orbat_form_new_for_plan (campaign, plan) : orbat_form_new (campaign);

    /* A forgotten battle was fought on its week's date rather than today. */
    if (orbat_session_is_correcting (self->session))
      orbat_form_set_week (form, campaign, campaign->week);
    g_hash_table_insert (self->forms, GINT_TO_POINTER (id), form);
  }
  edit_form (self, form);
}

static void
answer_chosen_cb (OrbatRecordDialog *self)
{
  GtkWidget *answer = gtk_window_get_focus (GTK_WINDOW (self));

  if (answer != NULL && !gtk_widget_is_ancestor (answer, GTK_WIDGET (self->reports)))
    answer = NULL;
  build_pages (self);
  if (is_at (self, self->tally_step))
    show_tally (self);
  form_changed_cb (self);
  if (answer != NULL)
    gtk_widget_grab_focus (answer);
}

static void
reports_discarded_cb (OrbatRecordDialog *self)
{
  g_autoptr (OrbatForm) old = self->form;

  g_hash_table_steal (self->forms, GINT_TO_POINTER (old->plan));
  forget_typing (self, old->plan);
  choose_plan (self, old->plan);
}

/* A battle that is being worked on is not put aside for another's report. */
static gboolean
reports_arrived_cb (gpointer dialog, int battle)
{
  OrbatRecordDialog *self = dialog;

  if (self->recorded_step != 0) {
    gtk_window_destroy (GTK_WINDOW (self));
    return FALSE;
  }

  if (!is_at (self, self->plan_step) && (self->typed_in || self->form->n_reports > 0))
    edit_form (self, self->form);
  else
    choose_plan (self, battle);
  return TRUE;
}

static void
copy_clicked_cb (OrbatRecordDialog *self)
{
  orbat_copy_export (self->session, GTK_WIDGET (self), "text",
                     (OrbatExportScope){ .battle = self->recorded_battle });
  orbat_status_show (self->status, _ ("Copied, ready to paste into a chat"), "dim-label");
}

static void
show_plans (OrbatRecordDialog *self)
{
  show_step (self, self->plan_step);
  orbat_plan_chooser_focus_first (self->plan_step);
}

static void
record (OrbatRecordDialog *self)
{
  g_autoptr (JsonObject) action = NULL;
  g_autoptr (OrbatChange) change = NULL;
  g_autoptr (GError) error = NULL;
  const OrbatEffect *headline;

  if (orbat_tally_page_focus_mistake (get_tally_page (self)))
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

  forget_typing (self, self->form->plan);
  headline = change->effects->pdata[0];
  self->recorded_battle = headline->battle;
  self->recorded_step = orbat_document_get_undo_step (orbat_session_get_document (self->session));
  adw_bin_set_child (self->story, orbat_story_new (self->session, headline->battle));
  orbat_status_show (self->status, NULL, NULL);
  show_step (self, self->aftermath_step);
  gtk_widget_set_sensitive (self->undo, TRUE);
  gtk_widget_grab_focus (self->story_scroller);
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
  note_typing (self);
  adw_bin_set_child (self->story, NULL);
  show_tally (self);
}

/* Another program has changed the campaign under the dialog. */
static void
refresh_form (OrbatRecordDialog *self)
{
  gboolean tallying = is_at (self, self->tally_step);

  edit_form (self, self->form);
  if (tallying)
    gtk_widget_activate_action (GTK_WIDGET (self), "record.go-on", NULL);
}

static void
session_changed_cb (OrbatRecordDialog *self)
{
  OrbatDocument *document = orbat_session_get_document (self->session);

  if (self->recorded_step != 0)
    gtk_widget_set_sensitive (self->undo,
                              orbat_document_get_undo_step (document) == self->recorded_step);
  else if (self->form != NULL && !self->recording)
    refresh_form (self);
}

static void
go_on_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatRecordDialog *self = ORBAT_RECORD_DIALOG (widget);

  if (is_at (self, self->tally_step))
    record (self);
  else if (is_at (self, self->result_step) && !self->refused &&
           orbat_result_page_check (get_result_page (self)))
    show_tally (self);
}

static void
back_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatRecordDialog *self = ORBAT_RECORD_DIALOG (widget);

  if (is_at (self, self->tally_step))
    show_result (self);
  else
    show_plans (self);
}

static void
spend_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrbatRecordDialog *self = ORBAT_RECORD_DIALOG (widget);
  const OrbatBattle *battle =
    orbat_campaign_get_battle (orbat_session_get_campaign (self->session), self->recorded_battle);

  if (is_at (self, self->aftermath_step) && battle)
    gtk_window_present (orbat_desk_dialog_new (self->session, GTK_WINDOW (self),
                                               ((OrbatParty *) battle->parties->pdata[0])->force));
}

static void
map_cb (OrbatRecordDialog *self)
{
  if (is_at (self, self->result_step)) {
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
    orbat_result_page_focus_first (get_result_page (self));
  }
}

/* However the dialog closes, short of a crash, what is left in it has been discarded. */
static void
unrealize_cb (OrbatRecordDialog *self)
{
  g_autoptr (GList) plans = g_hash_table_get_keys (self->forms);

  for (GList *plan = plans; plan != NULL; plan = plan->next)
    forget_typing (self, GPOINTER_TO_INT (plan->data));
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
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, story_scroller);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, story);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, bar);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, not_played);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, undo);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, status);
  gtk_widget_class_bind_template_child (widget_class, OrbatRecordDialog, record);
  gtk_widget_class_bind_template_callback (widget_class, choose_plan);
  gtk_widget_class_bind_template_callback (widget_class, undo_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, copy_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, answer_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, reports_discarded_cb);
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
  orbat_dialog_attach (GTK_WINDOW (self), parent, 940, 740);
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
    orbat_dialog_receive_reports (GTK_WINDOW (self), session, reports_arrived_cb);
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
  edit_form (self, form);
  return GTK_WINDOW (self);
}

GtkWindow *
orbat_record_dialog_new (OrbatSession *session, GtkWindow *parent, int plan)
{
  OrbatRecordDialog *self = dialog_new (session, parent, _ ("Put In a Late Battle"));

  if (plan == 0)
    orbat_plan_chooser_fill (self->plan_step, session);
  if (plan == 0 && resume (self, ORBAT_ANY_PLAN))
    return GTK_WINDOW (self);
  if (orbat_plan_chooser_has_plans (self->plan_step))
    show_plans (self);
  else
    choose_plan (self, plan);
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
