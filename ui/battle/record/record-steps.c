/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Record Battle's pages, and the way from one to the next. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "ui/battle/record/record-private.h"

gboolean
orbat_record_is_at (OrbatRecordDialog *self, gpointer step)
{
  return gtk_stack_get_visible_child (self->stack) == step;
}

OrbatResultPage *
orbat_record_get_result_page (OrbatRecordDialog *self)
{
  return ORBAT_RESULT_PAGE (adw_bin_get_child (self->result_step));
}

/* NULL until the forces are settled. */
OrbatTallyPage *
orbat_record_get_tally_page (OrbatRecordDialog *self)
{
  return ORBAT_TALLY_PAGE (adw_bin_get_child (self->tally_step));
}

static const char *
name_tally (OrbatRecordDialog *self)
{
  return ORBAT_USES (orbat_session_get_campaign (self->session), EXPERIENCE)
           ? _ ("Losses and Deeds")
           : _ ("Losses");
}

/* Next, Record and Done never take one another's place, so the second half of a double click
 * lands on nothing. */
void
orbat_record_show_step (OrbatRecordDialog *self, gpointer step)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean at_result = step == self->result_step;
  gboolean at_tally = step == self->tally_step;
  gboolean at_aftermath = step == self->aftermath_step;
  gboolean tallies = orbat_campaign_tallies_units (orbat_session_get_campaign (self->session));
  gboolean records = tallies ? at_tally : at_result;
  gboolean goes_back = at_tally || (at_result && orbat_plan_chooser_has_plans (self->plan_step));
  gboolean may_call_off = at_result && adw_bin_get_child (self->not_played) != NULL;
  const char *subtitle = at_result && tallies ? _ ("Result") : at_tally ? name_tally (self) : "";

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_stack_set_visible_child (self->stack, step);
  adw_window_title_set_title (self->window_title, at_aftermath ? _ ("Aftermath") : self->title);
  adw_window_title_set_subtitle (self->window_title, subtitle);
  gtk_widget_set_visible (self->cancel, !goes_back && !at_aftermath);
  gtk_widget_set_visible (self->back, goes_back);
  gtk_widget_set_visible (self->next, at_result && tallies);
  gtk_widget_set_visible (self->done, at_aftermath);
  gtk_widget_set_visible (self->bar, records || at_aftermath || may_call_off);
  gtk_widget_set_visible (GTK_WIDGET (self->not_played), may_call_off);
  gtk_widget_set_visible (GTK_WIDGET (self->status), !at_result || records);
  gtk_widget_set_visible (self->record, records);
  gtk_widget_set_visible (self->undo, at_aftermath);
  gtk_widget_set_visible (self->copy, at_aftermath);
  if (at_result || at_tally)
    orbat_report_panel_show_step (self->reports, at_tally);
  else
    gtk_widget_set_visible (GTK_WIDGET (self->reports), FALSE);
  gtk_widget_action_set_enabled (widget, "record.back", goes_back);
  gtk_widget_action_set_enabled (widget, "record.next", at_result && tallies);
  gtk_widget_action_set_enabled (widget, "record.record", records);
  gtk_widget_action_set_enabled (widget, "record.go-on", at_result || at_tally);
  gtk_window_set_default_widget (GTK_WINDOW (self), !at_result ? NULL
                                                    : tallies  ? self->next
                                                               : self->record);
}

void
orbat_record_form_changed_cb (OrbatRecordDialog *self)
{
  orbat_record_note_typing (self);
  g_clear_pointer (&self->failure, g_free);
  orbat_report_panel_follow_form (self->reports);
  orbat_record_update_preview (self);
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

void
orbat_record_show_result (OrbatRecordDialog *self)
{
  orbat_record_show_step (self, self->result_step);
  orbat_record_update_preview (self);
  orbat_result_page_focus_first (orbat_record_get_result_page (self));
}

void
orbat_record_show_tally (OrbatRecordDialog *self)
{
  if (self->form->untallied) {
    orbat_record_show_result (self);
    return;
  }
  if (orbat_record_get_tally_page (self) == NULL) {
    GtkWidget *page = orbat_tally_page_new (orbat_session_get_campaign (self->session), self->form);

    g_signal_connect_object (page, "changed", G_CALLBACK (orbat_record_form_changed_cb), self,
                             G_CONNECT_SWAPPED);
    g_signal_connect_object (page, "finished", G_CALLBACK (tally_finished_cb), self,
                             G_CONNECT_SWAPPED);
    adw_bin_set_child (self->tally_step, page);
  }
  orbat_record_show_step (self, self->tally_step);
  orbat_record_update_preview (self);
  orbat_tally_page_focus_first (orbat_record_get_tally_page (self));
}

void
orbat_record_build_pages (OrbatRecordDialog *self)
{
  GtkWidget *page = orbat_result_page_new (self->session, self->form);

  g_signal_connect_object (page, "changed", G_CALLBACK (orbat_record_form_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "forces-changed", G_CALLBACK (forces_changed_cb), self,
                           G_CONNECT_SWAPPED);
  adw_bin_set_child (self->tally_step, NULL);
  adw_bin_set_child (self->result_step, page);
}

void
orbat_record_show_plans (OrbatRecordDialog *self)
{
  orbat_record_show_step (self, self->plan_step);
  orbat_plan_chooser_focus_first (self->plan_step);
}
