/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/page/adjust-dialog.h"

#include <glib/gi18n-lib.h>

#include "ui/force/page/adjust-form.h"
#include "ui/session/button-guard.h"
#include "ui/session/dialog-frame.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"

struct _OrbatAdjustDialog {
  AdwWindow parent_instance;

  /* Template children */
  AdwWindowTitle *heading;
  GtkButton *confirm;
  OrbatAdjustForm *form;
  GtkEditable *reason;
  GtkWidget *effects;
  OrbatButtonGuard *guard;

  OrbatSession *session; /* NULL until it is set up, and once it has acted. */
  int force;
  int unit;
  gboolean touched;
};

G_DEFINE_FINAL_TYPE (OrbatAdjustDialog, orbat_adjust_dialog, ADW_TYPE_WINDOW)

static void
show_effects (OrbatAdjustDialog *self, const OrbatChange *preview)
{
  orbat_clear (self->effects);
  for (guint i = 0; preview && i < preview->effects->len; i++) {
    const OrbatEffect *effect = g_ptr_array_index (preview->effects, i);

    if (effect->code != ORBAT_EFFECT_ADJUSTED)
      gtk_box_append (GTK_BOX (self->effects), orbat_effect_line_new (effect));
  }
  gtk_widget_set_visible (gtk_widget_get_ancestor (self->effects, GTK_TYPE_SCROLLED_WINDOW),
                          preview != NULL);
}

static void
update (OrbatAdjustDialog *self)
{
  g_autoptr (JsonObject) action = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *reason = NULL;
  const OrbatChange *preview;
  guint bare;

  if (!self->session)
    return;

  action = orbat_action_new ("adjust", self->force, self->unit);
  bare = json_object_get_size (action);
  self->touched =
    !orbat_adjust_form_write (self->form, action, &error) || json_object_get_size (action) > bare;
  if (error || !self->touched) {
    show_effects (self, NULL);
    orbat_button_guard_withdraw (
      self->guard, error ? error->message : _ ("Type over whatever should be different."));
    return;
  }

  /* The effect shows before there is a reason, so a stand-in is previewed but never offered. */
  reason = g_strstrip (g_strdup (gtk_editable_get_text (self->reason)));
  orbat_action_set_reason (action, *reason ? reason : "-");
  preview = orbat_button_guard_set_action (self->guard, action);
  show_effects (self, preview);
  if (preview && !*reason)
    orbat_button_guard_withdraw (self->guard, _ ("Give a reason. It stays in the history."));
}

static void
done_cb (OrbatAdjustDialog *self)
{
  g_clear_object (&self->session);
  orbat_button_guard_withdraw (self->guard, NULL);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
discard_cb (GtkWidget *dialog, gpointer data)
{
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static gboolean
orbat_adjust_dialog_close_request (GtkWindow *window)
{
  if (!ORBAT_ADJUST_DIALOG (window)->touched)
    return GTK_WINDOW_CLASS (orbat_adjust_dialog_parent_class)->close_request (window);

  orbat_ask (GTK_WIDGET (window), _ ("Discard the Adjustment?"),
             _ ("Nothing has been changed yet."), _ ("_Discard"), TRUE, discard_cb, NULL);
  return GDK_EVENT_STOP;
}

static void
orbat_adjust_dialog_dispose (GObject *object)
{
  g_clear_object (&ORBAT_ADJUST_DIALOG (object)->session);

  G_OBJECT_CLASS (orbat_adjust_dialog_parent_class)->dispose (object);
}

static void
orbat_adjust_dialog_class_init (OrbatAdjustDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_adjust_dialog_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = orbat_adjust_dialog_close_request;

  g_type_ensure (ORBAT_TYPE_ADJUST_FORM);
  g_type_ensure (ORBAT_TYPE_BUTTON_GUARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/page/adjust-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatAdjustDialog, heading);
  gtk_widget_class_bind_template_child (widget_class, OrbatAdjustDialog, confirm);
  gtk_widget_class_bind_template_child (widget_class, OrbatAdjustDialog, form);
  gtk_widget_class_bind_template_child (widget_class, OrbatAdjustDialog, reason);
  gtk_widget_class_bind_template_child (widget_class, OrbatAdjustDialog, effects);
  gtk_widget_class_bind_template_child (widget_class, OrbatAdjustDialog, guard);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
orbat_adjust_dialog_init (OrbatAdjustDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
orbat_adjust_dialog_new (OrbatSession *session, GtkWindow *parent, int force, int unit)
{
  const char *title = unit ? _ ("Adjust Unit") : _ ("Adjust Force");
  OrbatAdjustDialog *self = g_object_new (ORBAT_TYPE_ADJUST_DIALOG, "title", title, NULL);
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  const OrbatForce *owner = orbat_campaign_get_force (campaign, force);
  const OrbatUnit *subject = orbat_campaign_get_unit (campaign, unit);

  orbat_dialog_place (GTK_WINDOW (self), parent, 480, unit ? 680 : 470);
  adw_window_title_set_title (self->heading, title);
  if (subject) {
    adw_window_title_set_subtitle (self->heading, subject->name);
    orbat_adjust_form_load_unit (self->form, campaign, subject);
  } else if (owner && !unit) {
    adw_window_title_set_subtitle (self->heading, owner->name);
    orbat_adjust_form_load_force (self->form, campaign, owner);
  }
  orbat_button_guard_set_up (self->guard, session, self->confirm, "");

  self->session = g_object_ref (session);
  self->force = force;
  self->unit = unit;
  update (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->form));
  g_signal_connect_object (self->guard, "taken", G_CALLBACK (done_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}
