/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/reports/report-panel.h"

#include <glib/gi18n-lib.h>

#include "core/import/messages/report-merge.h"
#include "ui/battle/reports/receiving.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

typedef struct {
  GtkCheckButton *button;
  const OrbatQuestion *question;
  const OrbatAnswer *answer;
} Choice;

struct _OrbatReportPanel {
  AdwBin parent_instance;

  /* Template children */
  GtkScrolledWindow *scroller;
  GtkLabel *heading;
  GtkBox *notices;
  GtkBox *result_disputes;
  GtkBox *unit_disputes;

  /* Borrowed */
  OrbatSession *session;
  OrbatForm *form;

  /* Owned */
  OrbatMerge *merge;
  GArray *choices;
  gboolean following;
  guint fit_source;
};

G_DEFINE_FINAL_TYPE (OrbatReportPanel, orbat_report_panel, ADW_TYPE_BIN)

static guint changed_signal;
static guint discarded_signal;

/* Answers and the form */

static GPtrArray *
get_deeds (OrbatReportPanel *self)
{
  return orbat_session_get_campaign (self->session)->rules->deeds;
}

static gboolean
form_holds (OrbatReportPanel *self, const Choice *choice)
{
  const OrbatReportUnit *tally = &choice->answer->tally;
  GPtrArray *deeds = get_deeds (self);
  OrbatFormUnit *line;
  const int *value = orbat_form_find_answer (self->form, choice->question, &line);

  if (value == NULL || *value != choice->answer->value)
    return FALSE;
  if (line == NULL || !line->fought)
    return TRUE;

  for (guint i = 0; i < deeds->len; i++)
    if (orbat_form_unit_get_deed (line, ((const OrbatDeed *) deeds->pdata[i])->id) !=
        tally->deeds[i])
      return FALSE;
  return line->lost == tally->lost && line->leader_lost == tally->leader_lost;
}

static void
write_news (OrbatReportPanel *self)
{
  for (guint i = 0; i < self->merge->questions->len; i++) {
    const OrbatQuestion *question = self->merge->questions->pdata[i];
    const OrbatAnswer *newest = question->answers->pdata[question->answers->len - 1];

    if (newest->first_report >= self->form->n_reports)
      orbat_form_take_answer (self->form, get_deeds (self), question, question->likely);
  }
}

void
orbat_report_panel_follow_form (OrbatReportPanel *self)
{
  self->following = TRUE;
  for (guint i = 0; i < self->choices->len; i++) {
    const Choice *choice = &g_array_index (self->choices, Choice, i);

    gtk_check_button_set_active (choice->button, form_holds (self, choice));
  }
  self->following = FALSE;
}

static void
choice_toggled_cb (OrbatReportPanel *self, GtkCheckButton *button)
{
  if (self->following || !gtk_check_button_get_active (button))
    return;

  for (guint i = 0; i < self->choices->len; i++) {
    const Choice *choice = &g_array_index (self->choices, Choice, i);

    if (choice->button == button)
      orbat_form_take_answer (self->form, get_deeds (self), choice->question, choice->answer);
  }
  g_signal_emit (self, changed_signal, 0);
}

static void
discard_clicked_cb (OrbatReportPanel *self)
{
  orbat_inbox_set_reports_aside (orbat_session_get_inbox (self->session), self->form->plan);
  g_signal_emit (self, discarded_signal, 0);
}

/* Building */

static GtkWidget *
line_new (const char *icon, const char *text, const char *classes)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *image =
    g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "valign", GTK_ALIGN_START, "margin-top", 2,
                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_box_append (GTK_BOX (box), image);
  gtk_box_append (GTK_BOX (box), orbat_label_new (text, classes));
  return box;
}

static void
add_dispute (OrbatReportPanel *self, const OrbatQuestion *question)
{
  GtkBox *box = question->kind == ORBAT_QUESTION_UNIT ? self->unit_disputes : self->result_disputes;
  /* Translators: %s is what they disagree about, such as "The scenario". */
  g_autofree char *title = g_strdup_printf (_ ("%s: the reports disagree"), question->title);
  GtkWidget *answers = orbat_wrap_box_new (12, 0);
  GtkCheckButton *group = NULL;

  for (guint i = 0; i < question->answers->len; i++) {
    const OrbatAnswer *answer = question->answers->pdata[i];
    /* Translators: an answer, such as "2 men lost", then whose report gives it. */
    g_autofree char *text =
      g_strdup_printf (_ ("%s, according to %s"), answer->text, answer->source);
    Choice choice = { GTK_CHECK_BUTTON (gtk_check_button_new ()), question, answer };

    gtk_check_button_set_child (choice.button, orbat_label_new (text, ""));
    orbat_set_accessible_name (GTK_WIDGET (choice.button), text);
    gtk_check_button_set_group (choice.button, group);
    group = choice.button;
    g_signal_connect_object (choice.button, "toggled", G_CALLBACK (choice_toggled_cb), self,
                             G_CONNECT_SWAPPED);
    orbat_wrap_box_append (ORBAT_WRAP_BOX (answers), GTK_WIDGET (choice.button));
    g_array_append_val (self->choices, choice);
  }
  gtk_widget_set_margin_start (answers, 20);
  gtk_box_append (box, line_new ("dialog-warning-symbolic", title, "heading"));
  gtk_box_append (box, answers);
}

static void
add_notice (OrbatReportPanel *self, const char *icon, const char *text)
{
  gtk_box_append (self->notices, line_new (icon, text, ""));
}

static void
show_merge (OrbatReportPanel *self, guint n_reports)
{
  g_autofree char *heading = g_strdup_printf (
    ngettext ("Filled in from the report of %s", "Filled in from the reports of %s", n_reports),
    self->merge->sources);

  gtk_label_set_text (self->heading, heading);
  for (guint i = 0; i < self->merge->notices->len; i++)
    add_notice (self, "dialog-warning-symbolic", self->merge->notices->pdata[i]);
  for (guint i = 0; i < self->merge->questions->len; i++) {
    const OrbatQuestion *question = self->merge->questions->pdata[i];

    if (question->answers->len > 1)
      add_dispute (self, question);
  }
}

void
orbat_report_panel_fill (OrbatReportPanel *self, OrbatSession *session, OrbatForm *form)
{
  OrbatInbox *inbox = orbat_session_get_inbox (session);
  g_autoptr (GPtrArray) reports = orbat_inbox_list_reports (inbox, form->plan);

  self->session = session;
  self->form = form;
  g_array_set_size (self->choices, 0);
  orbat_clear (GTK_WIDGET (self->notices));
  orbat_clear (GTK_WIDGET (self->result_disputes));
  orbat_clear (GTK_WIDGET (self->unit_disputes));
  g_clear_pointer (&self->merge, orbat_merge_free);

  if (reports->len > 0) {
    self->merge = orbat_merge_new (orbat_session_get_campaign (session), reports);
    write_news (self);
    show_merge (self, reports->len);
  }
  form->n_reports = reports->len;
  orbat_report_panel_follow_form (self);
}

/* A scrolled window asks for the height of its text unwrapped, which would hide some of it. */
static void
fit_cb (gpointer data)
{
  OrbatReportPanel *self = data;
  GtkWidget *viewport = gtk_scrolled_window_get_child (self->scroller);
  int width = 0;
  int height = 0;

  self->fit_source = 0;
  gtk_widget_measure (viewport, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  if (gtk_widget_get_width (viewport) >= width)
    gtk_widget_measure (viewport, GTK_ORIENTATION_VERTICAL, gtk_widget_get_width (viewport), NULL,
                        &height, NULL, NULL);
  gtk_scrolled_window_set_min_content_height (
    self->scroller, MIN (height, gtk_scrolled_window_get_max_content_height (self->scroller)));
}

static void
queue_fit (OrbatReportPanel *self)
{
  if (self->fit_source == 0)
    self->fit_source = g_idle_add_once (fit_cb, self);
}

static gboolean
has_children (GtkBox *box)
{
  return gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL;
}

void
orbat_report_panel_show_step (OrbatReportPanel *self, gboolean of_units)
{
  gtk_widget_set_visible (GTK_WIDGET (self), self->merge != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->notices), has_children (self->notices));
  gtk_widget_set_visible (GTK_WIDGET (self->result_disputes),
                          !of_units && has_children (self->result_disputes));
  gtk_widget_set_visible (GTK_WIDGET (self->unit_disputes),
                          of_units && has_children (self->unit_disputes));
  queue_fit (self);
}

static void
orbat_report_panel_dispose (GObject *object)
{
  G_OBJECT_CLASS (orbat_report_panel_parent_class)->dispose (object);
  g_clear_handle_id (&ORBAT_REPORT_PANEL (object)->fit_source, g_source_remove);
}

static void
orbat_report_panel_finalize (GObject *object)
{
  OrbatReportPanel *self = ORBAT_REPORT_PANEL (object);

  g_clear_pointer (&self->merge, orbat_merge_free);
  g_array_unref (self->choices);
  G_OBJECT_CLASS (orbat_report_panel_parent_class)->finalize (object);
}

static void
orbat_report_panel_class_init (OrbatReportPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_report_panel_dispose;
  G_OBJECT_CLASS (klass)->finalize = orbat_report_panel_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  discarded_signal = g_signal_new ("discarded", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/battle/reports/report-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatReportPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, OrbatReportPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, OrbatReportPanel, notices);
  gtk_widget_class_bind_template_child (widget_class, OrbatReportPanel, result_disputes);
  gtk_widget_class_bind_template_child (widget_class, OrbatReportPanel, unit_disputes);
  gtk_widget_class_bind_template_callback (widget_class, discard_clicked_cb);
}

static void
orbat_report_panel_init (OrbatReportPanel *self)
{
  self->choices = g_array_new (FALSE, FALSE, sizeof (Choice));
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (self->scroller),
                           "notify::page-size", G_CALLBACK (queue_fit), self, G_CONNECT_SWAPPED);
}
