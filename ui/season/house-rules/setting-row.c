/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/house-rules/setting-row.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"
#include "ui/session/follow.h"
#include "ui/widgets/widgets.h"

/* A run of clicks on a spin button is one change. */
#define PAUSE_MS 600

struct _OrbatSettingRow {
  AdwPreferencesRow parent_instance;

  GtkBox *heading;
  GtkLabel *title;
  GtkLabel *help;
  GtkLabel *standard;
  GtkWidget *choices;
  GtkSpinButton *spin; /* NULL if there are choices. */

  OrbatSession *session;
  OrbatSetting setting;
  guint pause;
};

G_DEFINE_FINAL_TYPE (OrbatSettingRow, orbat_setting_row, ADW_TYPE_PREFERENCES_ROW)

static int
get_value (OrbatSettingRow *self)
{
  return orbat_session_get_campaign (self->session)->settings[self->setting];
}

static void
refresh (GtkWidget *widget)
{
  OrbatSettingRow *self = ORBAT_SETTING_ROW (widget);
  int standard = orbat_session_get_campaign (self->session)->rules->settings[self->setting];
  g_autofree char *words = orbat_setting_describe_value (self->setting, standard);
  g_autofree char *note = g_strdup_printf (_ ("Changed from the standard rule: %s"), words);
  int value = get_value (self);
  int index = 0;

  orbat_label_show (self->standard, value == standard ? NULL : note);
  if (self->spin && !self->pause)
    gtk_spin_button_set_value (self->spin, value);
  for (GtkWidget *choice = gtk_widget_get_first_child (self->choices); choice;
       choice = gtk_widget_get_next_sibling (choice))
    if (index++ == value)
      gtk_check_button_set_active (GTK_CHECK_BUTTON (choice), TRUE);
}

static void
set_value (OrbatSettingRow *self, int value)
{
  g_autoptr (JsonObject) action = orbat_build_set (self->setting, value);
  g_autoptr (OrbatChange) change = NULL;

  if (value == get_value (self))
    return;

  change = orbat_session_apply (self->session, action, NULL);
  if (!change)
    refresh (GTK_WIDGET (self));
}

static void
commit_number (OrbatSettingRow *self)
{
  int value = orbat_spin_read (self->spin);

  g_clear_handle_id (&self->pause, g_source_remove);
  set_value (self, value);
}

static gboolean
pause_over_cb (gpointer data)
{
  OrbatSettingRow *self = data;

  self->pause = 0;
  set_value (self, gtk_spin_button_get_value_as_int (self->spin));
  return G_SOURCE_REMOVE;
}

static void
number_changed_cb (OrbatSettingRow *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  if (gtk_spin_button_get_value_as_int (self->spin) != get_value (self))
    self->pause = g_timeout_add (PAUSE_MS, pause_over_cb, self);
}

static void
choice_toggled_cb (OrbatSettingRow *self, GtkCheckButton *button)
{
  if (gtk_check_button_get_active (button))
    set_value (self, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "value")));
}

static void
add_number (OrbatSettingRow *self, const OrbatSettingInfo *info)
{
  int step = info->max >= ORBAT_MAX_POINTS ? 10 : 1;
  GtkWidget *spin = orbat_spin_new (orbat_setting_get_title (self->setting), info->min, info->max,
                                    step, get_value (self));

  self->spin = GTK_SPIN_BUTTON (spin);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 5);
  gtk_spin_button_set_update_policy (self->spin, GTK_UPDATE_IF_VALID);
  gtk_box_append (self->heading, spin);
  g_signal_connect_object (spin, "value-changed", G_CALLBACK (number_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activate",
                           G_CALLBACK (commit_number), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "unmap", G_CALLBACK (commit_number), NULL);
}

static void
add_choices (OrbatSettingRow *self, const OrbatSettingInfo *info)
{
  GtkCheckButton *group = NULL;

  for (int value = 0; info->choices[value]; value++) {
    g_autofree char *words = orbat_setting_describe_value (self->setting, value);
    GtkWidget *button = gtk_check_button_new ();

    gtk_check_button_set_child (GTK_CHECK_BUTTON (button), orbat_label_new (words, ""));
    gtk_check_button_set_group (GTK_CHECK_BUTTON (button), group);
    group = GTK_CHECK_BUTTON (button);
    orbat_set_accessible_name (button, words);
    g_object_set_data (G_OBJECT (button), "value", GINT_TO_POINTER (value));
    g_signal_connect_object (button, "toggled", G_CALLBACK (choice_toggled_cb), self,
                             G_CONNECT_SWAPPED);
    gtk_box_append (GTK_BOX (self->choices), button);
  }
  gtk_widget_set_visible (self->choices, TRUE);
  orbat_set_accessible_name (self->choices, orbat_setting_get_title (self->setting));
}

static void
orbat_setting_row_dispose (GObject *object)
{
  OrbatSettingRow *self = ORBAT_SETTING_ROW (object);

  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (orbat_setting_row_parent_class)->dispose (object);
}

static void
orbat_setting_row_class_init (OrbatSettingRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_setting_row_dispose;
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/season/house-rules/setting-row.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatSettingRow, heading);
  gtk_widget_class_bind_template_child (widget_class, OrbatSettingRow, title);
  gtk_widget_class_bind_template_child (widget_class, OrbatSettingRow, help);
  gtk_widget_class_bind_template_child (widget_class, OrbatSettingRow, standard);
  gtk_widget_class_bind_template_child (widget_class, OrbatSettingRow, choices);
}

static void
orbat_setting_row_init (OrbatSettingRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
orbat_setting_row_new (OrbatSession *session, OrbatSetting setting)
{
  OrbatSettingRow *self = g_object_new (ORBAT_TYPE_SETTING_ROW, NULL);
  const OrbatSettingInfo *info = orbat_setting_get_info (setting);
  gboolean writable = !orbat_document_is_read_only (orbat_session_get_document (session));

  self->session = g_object_ref (session);
  self->setting = setting;
  gtk_label_set_text (self->title, orbat_setting_get_title (setting));
  gtk_label_set_text (self->help, orbat_setting_get_help (setting));
  if (info->choices[0])
    add_choices (self, info);
  else
    add_number (self, info);
  gtk_widget_set_sensitive (self->spin ? GTK_WIDGET (self->spin) : self->choices, writable);

  orbat_follow_session (GTK_WIDGET (self), session, refresh);
  return GTK_WIDGET (self);
}
