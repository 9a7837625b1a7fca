/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/overview/week-dialog.h"

#include <glib/gi18n-lib.h>

#include "ui/common/widgets.h"

struct _OrbatWeekDialog {
  AdwWindow parent_instance;

  GtkListBox *list;
  GtkEditable *scenario_row;
  GtkWidget *start_button;
  GtkLabel *error_label;
  GtkSpinButton *points;
  GtkSpinButton *order_dice;

  OrbatSession *session;
};

G_DEFINE_FINAL_TYPE (OrbatWeekDialog, orbat_week_dialog, ADW_TYPE_WINDOW)

static void
start_cb (OrbatWeekDialog *self)
{
  g_autoptr (JsonObject) action = orbat_action_new ("start-week", 0, 0);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *today = g_date_time_format (now, "%F");
  g_autoptr (OrbatChange) change = NULL;
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_sensitive (self->start_button))
    return;

  json_object_set_int_member (action, "points", orbat_spin_read (self->points));
  json_object_set_int_member (action, "order_dice", orbat_spin_read (self->order_dice));
  json_object_set_string_member (action, "scenario", gtk_editable_get_text (self->scenario_row));
  json_object_set_string_member (action, "date", today);

  change = orbat_session_apply (self->session, action, &error);
  if (!change) {
    orbat_label_show (self->error_label, error->message);
    return;
  }

  gtk_widget_set_sensitive (self->start_button, FALSE);
  gtk_window_close (GTK_WINDOW (self));
}

static void
start_on_enter (OrbatWeekDialog *self, GtkSpinButton *spin)
{
  g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activate",
                           G_CALLBACK (start_cb), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
orbat_week_dialog_dispose (GObject *object)
{
  g_clear_object (&ORBAT_WEEK_DIALOG (object)->session);

  G_OBJECT_CLASS (orbat_week_dialog_parent_class)->dispose (object);
}

static void
orbat_week_dialog_class_init (OrbatWeekDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_week_dialog_dispose;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/overview/week-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatWeekDialog, list);
  gtk_widget_class_bind_template_child (widget_class, OrbatWeekDialog, scenario_row);
  gtk_widget_class_bind_template_child (widget_class, OrbatWeekDialog, start_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatWeekDialog, error_label);
  gtk_widget_class_bind_template_callback (widget_class, start_cb);
}

static void
orbat_week_dialog_init (OrbatWeekDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_insert (self->list,
                       orbat_spin_row_new (_("Points"),
                                              _("For each side; 0 for no limit"), 0,
                                                 ORBAT_MAX_POINTS, 50, 0, &self->points),
                                           0);
  gtk_list_box_insert (self->list,
                       orbat_spin_row_new (_("Order Dice"),
                                              _("For each side; 0 for no limit"), 0, ORBAT_MAX_MEN,
                                                 1, 0, &self->order_dice),
                                           1);
  start_on_enter (self, self->points);
  start_on_enter (self, self->order_dice);
}

GtkWindow *
orbat_week_dialog_new (OrbatSession *session, GtkWindow *parent)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  int number = orbat_campaign_get_next_week (campaign);
  const OrbatWeek *scheduled = orbat_campaign_get_week (campaign, number);
  const OrbatWeek *model = scheduled ? scheduled : orbat_campaign_get_week (campaign, number - 1);
  g_autofree char *title = g_strdup_printf (_("Week %d"), number);
  OrbatWeekDialog *self =
    g_object_new (ORBAT_TYPE_WEEK_DIALOG, "transient-for", parent, "title", title, NULL);

  self->session = g_object_ref (session);
  if (model) {
    gtk_spin_button_set_value (self->points, model->points);
    gtk_spin_button_set_value (self->order_dice, model->order_dice);
  }
  if (scheduled)
    gtk_editable_set_text (self->scenario_row, scheduled->scenario);
  gtk_widget_grab_focus (GTK_WIDGET (self->points));
  return GTK_WINDOW (self);
}
