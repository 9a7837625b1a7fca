/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/session/button-guard.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/queries.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

#define LAST_CLICK "orbat-last-click"

struct _OrbatButtonGuard {
  GtkWidget parent_instance;

  /* Template children */
  GtkWidget *content;
  GtkLabel *reason;
  GtkButton *way_out;

  /* Owned */
  OrbatSession *session;
  GtkButton *button;
  GPtrArray *actions; /* NULL while there is nothing to take. */
  OrbatChange *preview;

  gboolean ignores_echoes;
};

G_DEFINE_FINAL_TYPE (OrbatButtonGuard, orbat_button_guard, GTK_TYPE_WIDGET)

static guint taken_signal;

gboolean
orbat_click_is_echo (OrbatSession *session, GtkWidget *widget)
{
  const gint64 *last = g_object_get_data (G_OBJECT (session), LAST_CLICK);
  int interval;

  g_object_get (gtk_widget_get_settings (widget), "gtk-double-click-time", &interval, NULL);
  return last && g_get_monotonic_time () - *last < interval * G_TIME_SPAN_MILLISECOND;
}

void
orbat_click_record (OrbatSession *session)
{
  gint64 now = g_get_monotonic_time ();

  g_object_set_data_full (G_OBJECT (session), LAST_CLICK, g_memdup2 (&now, sizeof now), g_free);
}

void
orbat_submit (OrbatSession *session, JsonObject *action)
{
  g_autoptr (OrbatSession) held = g_object_ref (session);
  OrbatChange *change = orbat_session_apply (held, action, NULL);

  g_clear_pointer (&change, orbat_change_free);
}

static void
show (OrbatButtonGuard *self, const char *reason)
{
  gtk_label_set_text (self->reason, reason ? reason : "");
  gtk_widget_set_visible (GTK_WIDGET (self), reason != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->way_out), reason && self->actions);
  gtk_widget_set_sensitive (GTK_WIDGET (self->button), !reason && self->actions);
  orbat_set_style (GTK_WIDGET (self), "way-out", reason && self->actions);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, reason ? reason : "", -1);
}

static void
take_cb (OrbatButtonGuard *self)
{
  /* The change may take this widget off the screen, and replaces its actions. */
  g_autoptr (OrbatButtonGuard) held = g_object_ref (self);
  g_autoptr (OrbatSession) session = g_object_ref (self->session);
  g_autoptr (GPtrArray) actions = NULL;
  g_autoptr (OrbatChange) change = NULL;
  g_autoptr (GError) error = NULL;

  if (!self->actions || (self->ignores_echoes && orbat_click_is_echo (session, GTK_WIDGET (self))))
    return;

  actions = g_ptr_array_ref (self->actions);
  change = orbat_session_apply_all (session, actions, &error);
  if (!change) {
    /* The rules allowed it, so the file is at fault, and the button stays for another try. */
    gtk_label_set_text (self->reason, error->message);
    gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
    return;
  }
  if (self->ignores_echoes)
    orbat_click_record (session);
  g_signal_emit (held, taken_signal, 0, change);
}

/* Puts the requisitions that make up @shortfall before @action, and says how that would go. */
static char *
find_way_out (OrbatButtonGuard *self, JsonObject *action, int shortfall)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  int steps = orbat_campaign_count_supply_steps (campaign, shortfall);
  int rp = orbat_campaign_price_supply (campaign, shortfall);
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < MIN (steps, ORBAT_MAX_ITEMS); i++)
    g_ptr_array_add (actions, orbat_build_buy_supply (orbat_json_get_int (action, "force", 0)));
  g_ptr_array_add (actions, json_object_ref (action));

  self->preview = orbat_session_preview_all (self->session, actions, &error);
  if (self->preview) {
    self->actions = g_steal_pointer (&actions);
    return g_strdup_printf (_ ("Needs %d more supply. Increase Supply Limit for %d RP?"), shortfall,
                            rp);
  }
  if (g_error_matches (error, ORBAT_ERROR, ORBAT_ERROR_RP))
    return g_strdup_printf (_ ("Needs %d more supply, and there is not enough RP to buy it. Remove "
                               "a unit, or earn RP in battle."),
                            shortfall);
  return g_strdup_printf (_ ("Needs %d more supply. Remove a unit to make room."), shortfall);
}

const OrbatChange *
orbat_button_guard_set_action (OrbatButtonGuard *self, JsonObject *action)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *reason = NULL;

  g_clear_pointer (&self->actions, g_ptr_array_unref);
  g_clear_pointer (&self->preview, orbat_change_free);

  self->preview = orbat_session_preview (self->session, action, &error);
  if (self->preview) {
    self->actions = orbat_action_list_new ();
    g_ptr_array_add (self->actions, json_object_ref (action));
  } else if (orbat_error_get_shortfall (error) > 0) {
    reason = find_way_out (self, action, orbat_error_get_shortfall (error));
  } else {
    reason = g_strdup (error->message);
  }
  show (self, reason);
  return self->preview;
}

void
orbat_button_guard_withdraw (OrbatButtonGuard *self, const char *reason)
{
  g_clear_pointer (&self->actions, g_ptr_array_unref);
  g_clear_pointer (&self->preview, orbat_change_free);
  show (self, reason);
}

void
orbat_button_guard_set_up (OrbatButtonGuard *self, OrbatSession *session, GtkButton *button,
                           const char *way_out)
{
  self->session = g_object_ref (session);
  self->button = g_object_ref (button);
  gtk_button_set_label (self->way_out, way_out);
  g_signal_connect_object (button, "clicked", G_CALLBACK (take_cb), self, G_CONNECT_SWAPPED);
  show (self, NULL);
}

void
orbat_button_guard_ignore_echoes (OrbatButtonGuard *self)
{
  self->ignores_echoes = TRUE;
}

static void
orbat_button_guard_dispose (GObject *object)
{
  OrbatButtonGuard *self = ORBAT_BUTTON_GUARD (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ORBAT_TYPE_BUTTON_GUARD);
  g_clear_object (&self->session);
  g_clear_object (&self->button);
  g_clear_pointer (&self->actions, g_ptr_array_unref);
  g_clear_pointer (&self->preview, orbat_change_free);

  G_OBJECT_CLASS (orbat_button_guard_parent_class)->dispose (object);
}

static void
orbat_button_guard_class_init (OrbatButtonGuardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_button_guard_dispose;
  taken_signal = g_signal_new ("taken", ORBAT_TYPE_BUTTON_GUARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/session/button-guard.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatButtonGuard, content);
  gtk_widget_class_bind_template_child (widget_class, OrbatButtonGuard, reason);
  gtk_widget_class_bind_template_child (widget_class, OrbatButtonGuard, way_out);
  gtk_widget_class_bind_template_callback (widget_class, take_cb);
}

static void
orbat_button_guard_init (OrbatButtonGuard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
