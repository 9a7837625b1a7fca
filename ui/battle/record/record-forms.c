/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which battle is being typed: a plan, players' reports, or one that was left unfinished. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/store/unfinished.h"
#include "ui/battle/record/record-private.h"
#include "ui/battle/views/not-played.h"

void
orbat_record_note_typing (OrbatRecordDialog *self)
{
  self->typed_in = TRUE;
  if (!orbat_session_is_correcting (self->session))
    orbat_unfinished_keep (orbat_session_get_document (self->session), self->form);
}

void
orbat_record_forget_typing (OrbatRecordDialog *self, int plan)
{
  if (!orbat_session_is_correcting (self->session))
    orbat_unfinished_forget (orbat_session_get_document (self->session), plan);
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
void
orbat_record_edit_form (OrbatRecordDialog *self, OrbatForm *form)
{
  self->form = form;
  orbat_form_follow (form, orbat_session_get_campaign (self->session));
  orbat_report_panel_fill (self->reports, self->session, form);
  orbat_record_build_pages (self);
  offer_not_played (self);
  orbat_record_show_result (self);
}

/* Takes up a battle that was being typed when Orbat last stopped, if there is one. */
gboolean
orbat_record_resume (OrbatRecordDialog *self, int plan)
{
  OrbatForm *form = orbat_session_is_correcting (self->session)
                      ? NULL
                      : orbat_unfinished_load (orbat_session_get_document (self->session), plan);

  if (form == NULL)
    return FALSE;

  self->typed_in = TRUE;
  self->title = _ ("Unfinished Battle");
  g_hash_table_insert (self->forms, GINT_TO_POINTER (form->plan), form);
  orbat_record_edit_form (self, form);
  return TRUE;
}

void
orbat_record_choose_plan (OrbatRecordDialog *self, int id)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  const OrbatBattle *plan = orbat_campaign_get_battle (campaign, id);
  OrbatForm *form = g_hash_table_lookup (self->forms, GINT_TO_POINTER (id));

  g_clear_pointer (&self->failure, g_free);
  if (form == NULL && orbat_record_resume (self, id))
    return;
  if (form == NULL) {
    form = plan ? orbat_form_new_for_plan (campaign, plan) : orbat_form_new (campaign);

    /* A forgotten battle was fought on its week's date rather than today. */
    if (orbat_session_is_correcting (self->session))
      orbat_form_set_week (form, campaign, campaign->week);
    g_hash_table_insert (self->forms, GINT_TO_POINTER (id), form);
  }
  orbat_record_edit_form (self, form);
}

void
orbat_record_answer_chosen_cb (OrbatRecordDialog *self)
{
  GtkWidget *answer = gtk_window_get_focus (GTK_WINDOW (self));

  if (answer != NULL && !gtk_widget_is_ancestor (answer, GTK_WIDGET (self->reports)))
    answer = NULL;
  orbat_record_build_pages (self);
  if (orbat_record_is_at (self, self->tally_step))
    orbat_record_show_tally (self);
  orbat_record_form_changed_cb (self);
  if (answer != NULL)
    gtk_widget_grab_focus (answer);
}

void
orbat_record_reports_discarded_cb (OrbatRecordDialog *self)
{
  g_autoptr (OrbatForm) old = self->form;

  g_hash_table_steal (self->forms, GINT_TO_POINTER (old->plan));
  orbat_record_forget_typing (self, old->plan);
  orbat_record_choose_plan (self, old->plan);
}

/* A battle that is being worked on is not put aside for another's report. */
gboolean
orbat_record_reports_arrived_cb (gpointer dialog, int battle)
{
  OrbatRecordDialog *self = dialog;

  if (self->recorded_step != 0) {
    gtk_window_destroy (GTK_WINDOW (self));
    return FALSE;
  }

  if (!orbat_record_is_at (self, self->plan_step) && (self->typed_in || self->form->n_reports > 0))
    orbat_record_edit_form (self, self->form);
  else
    orbat_record_choose_plan (self, battle);
  return TRUE;
}

/* Another program has changed the campaign under the dialog. */
void
orbat_record_refresh_form (OrbatRecordDialog *self)
{
  gboolean tallying = orbat_record_is_at (self, self->tally_step);

  orbat_record_edit_form (self, self->form);
  if (tallying)
    gtk_widget_activate_action (GTK_WIDGET (self), "record.go-on", NULL);
}
