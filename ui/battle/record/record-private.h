/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "ui/battle/record/plan-chooser.h"
#include "ui/battle/record/record-dialog.h"
#include "ui/battle/record/result-page.h"
#include "ui/battle/record/tally-page.h"
#include "ui/battle/reports/report-panel.h"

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
  GtkWidget *aftermath_scroller;
  AdwBin *aftermath;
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

/* record-steps.c */
gboolean orbat_record_is_at (OrbatRecordDialog *self, gpointer step);
OrbatResultPage *orbat_record_get_result_page (OrbatRecordDialog *self);
OrbatTallyPage *orbat_record_get_tally_page (OrbatRecordDialog *self);
void orbat_record_show_step (OrbatRecordDialog *self, gpointer step);
void orbat_record_form_changed_cb (OrbatRecordDialog *self);
void orbat_record_show_result (OrbatRecordDialog *self);
void orbat_record_show_tally (OrbatRecordDialog *self);
void orbat_record_build_pages (OrbatRecordDialog *self);
void orbat_record_show_plans (OrbatRecordDialog *self);

/* record-preview.c */
void orbat_record_update_preview (OrbatRecordDialog *self);

/* record-forms.c */
void orbat_record_note_typing (OrbatRecordDialog *self);
void orbat_record_forget_typing (OrbatRecordDialog *self, int plan);
void orbat_record_edit_form (OrbatRecordDialog *self, OrbatForm *form);
gboolean orbat_record_resume (OrbatRecordDialog *self, int plan);
void orbat_record_choose_plan (OrbatRecordDialog *self, int id);
void orbat_record_answer_chosen_cb (OrbatRecordDialog *self);
void orbat_record_reports_discarded_cb (OrbatRecordDialog *self);
gboolean orbat_record_reports_arrived_cb (gpointer dialog, int battle);
void orbat_record_refresh_form (OrbatRecordDialog *self);
