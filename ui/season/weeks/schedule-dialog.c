/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/weeks/schedule-dialog.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/round.h"
#include "ui/season/weeks/schedule-editor.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/widgets.h"

struct _OrbatScheduleDialog {
  AdwWindow parent_instance;

  GtkWidget *apply_button;
  OrbatScheduleEditor *editor;
  GtkLabel *error_label;

  OrbatSession *session;
};

G_DEFINE_FINAL_TYPE (OrbatScheduleDialog, orbat_schedule_dialog, ADW_TYPE_WINDOW)

static GPtrArray *
list_actions (GtkWindow *dialog)
{
  GPtrArray *actions = orbat_action_list_new ();

  orbat_schedule_editor_append_actions (ORBAT_SCHEDULE_DIALOG (dialog)->editor, actions);
  return actions;
}

static void
apply_cb (OrbatScheduleDialog *self)
{
  g_autoptr (GPtrArray) actions = list_actions (GTK_WINDOW (self));
  g_autoptr (OrbatChange) change = NULL;
  g_autoptr (GError) error = NULL;

  if (actions->len > 0)
    change = orbat_session_apply_all (self->session, actions, &error);
  if (actions->len > 0 && !change) {
    orbat_label_show (self->error_label, error->message);
    return;
  }

  gtk_widget_set_sensitive (self->apply_button, FALSE);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
orbat_schedule_dialog_dispose (GObject *object)
{
  g_clear_object (&ORBAT_SCHEDULE_DIALOG (object)->session);

  G_OBJECT_CLASS (orbat_schedule_dialog_parent_class)->dispose (object);
}

static void
orbat_schedule_dialog_class_init (OrbatScheduleDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_schedule_dialog_dispose;
  g_type_ensure (ORBAT_TYPE_SCHEDULE_EDITOR);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/season/weeks/schedule-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatScheduleDialog, apply_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatScheduleDialog, editor);
  gtk_widget_class_bind_template_child (widget_class, OrbatScheduleDialog, error_label);
  gtk_widget_class_bind_template_callback (widget_class, apply_cb);
}

static void
orbat_schedule_dialog_init (OrbatScheduleDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
orbat_schedule_dialog_new (OrbatSession *session, GtkWindow *parent)
{
  const char *title = orbat_round_text (orbat_session_get_campaign (session), _ ("Weeks to Come"));
  OrbatScheduleDialog *self = g_object_new (ORBAT_TYPE_SCHEDULE_DIALOG, "title", title, NULL);

  self->session = g_object_ref (session);
  orbat_dialog_attach (GTK_WINDOW (self), parent, 480, 640);
  orbat_schedule_editor_set_campaign (self->editor, orbat_session_get_campaign (session));
  orbat_schedule_editor_load (self->editor, session);
  orbat_dialog_guard_actions (GTK_WINDOW (self), list_actions, _ ("Discard This Schedule?"));
  gtk_widget_child_focus (GTK_WIDGET (self->editor), GTK_DIR_TAB_FORWARD);
  return GTK_WINDOW (self);
}
