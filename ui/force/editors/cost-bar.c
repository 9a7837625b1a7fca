/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/editors/cost-bar.h"

#include <glib/gi18n-lib.h>

#include "core/lists/library.h"
#include "core/words/words.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

struct _OrbatCostBar {
  GtkBox parent_instance;

  /* Template children */
  OrbatButtonGuard *guard;
  GtkBox *gauge;
  GtkLabel *cost;
  GtkLabel *supply;
  GtkButton *button;

  GtkWidget *bar;
  OrbatSession *session;
  int force;
};

G_DEFINE_FINAL_TYPE (OrbatCostBar, orbat_cost_bar, GTK_TYPE_BOX)

static void
show_supply (OrbatCostBar *self, int rise)
{
  const OrbatForce *force =
    orbat_campaign_get_force (orbat_session_get_campaign (self->session), self->force);
  g_autofree char *text = NULL;
  int used;

  if (!force)
    return;

  used = orbat_force_get_supply_used (force) + rise;
  text = orbat_supply_describe (used, force->supply_limit);
  gtk_label_set_text (self->supply, text);
  orbat_bar_set (self->bar, force, used - MAX (rise, 0), MAX (rise, 0), force->supply_limit, text);
}

void
orbat_cost_bar_offer (OrbatCostBar *self, JsonObject *action, int unit)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  const OrbatUnit *old = orbat_campaign_get_unit (campaign, unit);
  int old_cost = old ? orbat_unit_get_cost (old) : 0;
  g_autoptr (GError) error = NULL;
  g_autoptr (OrbatUnit) quote = orbat_quote_unit (campaign, action, orbat_library_get (), &error);
  g_autofree char *text = NULL;
  int cost;

  if (!quote) {
    orbat_cost_bar_withdraw (self, error->message);
    return;
  }

  cost = orbat_unit_get_cost (quote);
  if (old && cost != old_cost)
    text =
      g_strdup_printf (ngettext ("%d point, was %d", "%d points, was %d", cost), cost, old_cost);
  else
    text = g_strdup_printf (ngettext ("%d point", "%d points", cost), cost);
  orbat_label_show (self->cost, text);
  show_supply (self, cost - old_cost);
  orbat_button_guard_set_action (self->guard, action);
}

void
orbat_cost_bar_withdraw (OrbatCostBar *self, const char *reason)
{
  orbat_label_show (self->cost, NULL);
  show_supply (self, 0);
  orbat_button_guard_withdraw (self->guard, reason);
}

OrbatButtonGuard *
orbat_cost_bar_set_up (OrbatCostBar *self, OrbatSession *session, int force, const char *verb,
                       const char *way_out)
{
  self->session = g_object_ref (session);
  self->force = force;
  gtk_button_set_label (self->button, verb);
  gtk_window_set_default_widget (orbat_get_window (GTK_WIDGET (self)), GTK_WIDGET (self->button));
  orbat_button_guard_set_up (self->guard, session, self->button, way_out);
  return self->guard;
}

static void
orbat_cost_bar_finalize (GObject *object)
{
  g_clear_object (&ORBAT_COST_BAR (object)->session);

  G_OBJECT_CLASS (orbat_cost_bar_parent_class)->finalize (object);
}

static void
orbat_cost_bar_class_init (OrbatCostBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_cost_bar_finalize;

  g_type_ensure (ORBAT_TYPE_BUTTON_GUARD);
  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/editors/cost-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatCostBar, guard);
  gtk_widget_class_bind_template_child (widget_class, OrbatCostBar, gauge);
  gtk_widget_class_bind_template_child (widget_class, OrbatCostBar, cost);
  gtk_widget_class_bind_template_child (widget_class, OrbatCostBar, supply);
  gtk_widget_class_bind_template_child (widget_class, OrbatCostBar, button);
}

static void
orbat_cost_bar_init (OrbatCostBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->bar = orbat_bar_new ();
  gtk_box_append (self->gauge, self->bar);
}
