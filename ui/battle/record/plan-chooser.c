/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/battle/record/plan-chooser.h"

#include "core/rules/form/form.h"
#include "ui/battle/views/summary.h"

struct _OrbatPlanChooser {
  AdwBin parent_instance;

  /* Template children */
  GtkListBox *plans;
};

G_DEFINE_FINAL_TYPE (OrbatPlanChooser, orbat_plan_chooser, ADW_TYPE_BIN)

static guint chosen_signal;

static void
plan_activated_cb (OrbatPlanChooser *self, GtkListBoxRow *row)
{
  g_signal_emit (self, chosen_signal, 0,
                 orbat_summary_get_battle (ORBAT_SUMMARY (gtk_list_box_row_get_child (row))));
}

static void
unplanned_clicked_cb (OrbatPlanChooser *self)
{
  g_signal_emit (self, chosen_signal, 0, 0);
}

void
orbat_plan_chooser_fill (OrbatPlanChooser *self, OrbatSession *session)
{
  g_autoptr (GPtrArray) plans =
    orbat_campaign_list_open_battles (orbat_session_get_campaign (session));

  for (guint i = 0; i < plans->len; i++)
    gtk_list_box_append (
      self->plans, orbat_summary_new (session, ((const OrbatBattle *) plans->pdata[i])->id, FALSE));
}

gboolean
orbat_plan_chooser_has_plans (OrbatPlanChooser *self)
{
  return gtk_list_box_get_row_at_index (self->plans, 0) != NULL;
}

void
orbat_plan_chooser_focus_first (OrbatPlanChooser *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (self->plans, 0)));
}

static void
orbat_plan_chooser_class_init (OrbatPlanChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/battle/record/plan-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatPlanChooser, plans);
  gtk_widget_class_bind_template_callback (widget_class, plan_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, unplanned_clicked_cb);
}

static void
orbat_plan_chooser_init (OrbatPlanChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
