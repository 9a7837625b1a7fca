/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/house-rules/add-on-row.h"
#include "ui/session/button-guard.h"

#include <glib/gi18n-lib.h>

#include "core/rules/table/add-ons.h"
#include "core/words/words.h"
#include "ui/session/follow.h"
#include "ui/widgets/widgets.h"

struct _OrbatAddOnRow {
  AdwActionRow parent_instance;

  GtkWidget *toggle;
  OrbatSession *session;
  OrbatAddOn add_on;
};

G_DEFINE_FINAL_TYPE (OrbatAddOnRow, orbat_add_on_row, ADW_TYPE_ACTION_ROW)

static gboolean
is_played (OrbatAddOnRow *self)
{
  return (orbat_campaign_get_add_ons (orbat_session_get_campaign (self->session)) &
          (1U << self->add_on)) != 0;
}

static void
refresh (GtkWidget *widget)
{
  OrbatAddOnRow *self = ORBAT_ADD_ON_ROW (widget);
  OrbatSetting setting = orbat_add_on_get_setting (self->add_on);
  gboolean implied =
    is_played (self) && !orbat_session_get_campaign (self->session)->settings[setting];

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self),
                               implied ? _ ("Always played in this campaign’s period.")
                                       : orbat_setting_get_help (setting));
  gtk_widget_set_sensitive (
    self->toggle,
    !implied && !orbat_document_is_read_only (orbat_session_get_document (self->session)));
  gtk_switch_set_active (GTK_SWITCH (self->toggle), is_played (self));
}

static void
toggled_cb (OrbatAddOnRow *self)
{
  gboolean wanted = gtk_switch_get_active (GTK_SWITCH (self->toggle));
  g_autoptr (JsonObject) action = orbat_build_set (orbat_add_on_get_setting (self->add_on), wanted);

  if (wanted == is_played (self))
    return;

  orbat_submit (self->session, action);
  refresh (GTK_WIDGET (self));
}

static void
orbat_add_on_row_dispose (GObject *object)
{
  g_clear_object (&ORBAT_ADD_ON_ROW (object)->session);

  G_OBJECT_CLASS (orbat_add_on_row_parent_class)->dispose (object);
}

static void
orbat_add_on_row_class_init (OrbatAddOnRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = orbat_add_on_row_dispose;
}

static void
orbat_add_on_row_init (OrbatAddOnRow *self)
{
  self->toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  adw_preferences_row_set_use_markup (ADW_PREFERENCES_ROW (self), FALSE);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (self), self->toggle);
  g_signal_connect_object (self->toggle, "notify::active", G_CALLBACK (toggled_cb), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
orbat_add_on_row_new (OrbatSession *session, OrbatAddOn add_on)
{
  OrbatAddOnRow *self = g_object_new (ORBAT_TYPE_ADD_ON_ROW, NULL);
  const char *title = orbat_setting_get_title (orbat_add_on_get_setting (add_on));
  /* Translators: %s is an add-on, such as "Airborne". */
  g_autofree char *reading = g_strdup_printf (_ ("Read the Rules of %s"), title);
  GtkWidget *button = orbat_icon_button_new ("system-search-symbolic", reading);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", orbat_add_on_to_id (add_on));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.show-reference");
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), button);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), self->toggle);
  self->session = g_object_ref (session);
  self->add_on = add_on;
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), title);
  orbat_set_accessible_name (self->toggle, title);
  orbat_follow_session (GTK_WIDGET (self), session, refresh);
  return GTK_WIDGET (self);
}
