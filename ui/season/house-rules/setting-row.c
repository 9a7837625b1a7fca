/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/season/house-rules/setting-row.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/relevance.h"
#include "core/words/words.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

/* A run of clicks on a spin button is one change. */
#define PAUSE_MS 600

struct _OrbatSettingRow {
  AdwPreferencesRow parent_instance;

  GtkBox *heading;
  GtkLabel *title;
  GtkLabel *help;
  GtkLabel *standard;
  GtkWidget *choices;
  GtkWidget *buttons;  /* For choices, or else NULL. */
  GtkSpinButton *spin; /* For a number, or else NULL. */
  GtkSwitch *toggle;   /* For a choice of on and off, or else NULL. */

  OrbatSetting setting;
  int value;
  guint pause;
};

G_DEFINE_FINAL_TYPE (OrbatSettingRow, orbat_setting_row, ADW_TYPE_PREFERENCES_ROW)

static guint edited_signal;

static void
set_value (OrbatSettingRow *self, int value)
{
  if (value == self->value)
    return;

  self->value = value;
  g_signal_emit (self, edited_signal, 0, self->setting, value);
}

void
orbat_setting_row_commit (OrbatSettingRow *self)
{
  int value = self->spin ? orbat_spin_read (self->spin) : self->value;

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
  if (gtk_spin_button_get_value_as_int (self->spin) != self->value)
    self->pause = g_timeout_add (PAUSE_MS, pause_over_cb, self);
}

static void
choice_toggled_cb (OrbatSettingRow *self, GtkCheckButton *button)
{
  if (gtk_check_button_get_active (button))
    set_value (self, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "value")));
}

/* The index of the choice "on" where the only other is "off", or else -1. */
static int
find_on (OrbatSetting setting)
{
  const OrbatSettingInfo *info = orbat_setting_get_info (setting);

  for (int value = 0; info->max == 1 && value <= 1; value++)
    if (g_strcmp0 (info->choices[value], "on") == 0)
      return value;
  return -1;
}

static void
switched_cb (OrbatSettingRow *self)
{
  int on = find_on (self->setting);

  set_value (self, gtk_switch_get_active (self->toggle) ? on : 1 - on);
}

static void
add_switch (OrbatSettingRow *self)
{
  self->toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (self->heading, GTK_WIDGET (self->toggle));
  g_signal_connect_object (self->toggle, "notify::active", G_CALLBACK (switched_cb), self,
                           G_CONNECT_SWAPPED);
}

static void
add_number (OrbatSettingRow *self, const OrbatSettingInfo *info)
{
  int step = info->max >= ORBAT_MAX_POINTS ? 10 : 1;
  GtkWidget *spin = orbat_spin_new (orbat_setting_get_title (self->setting), info->min, info->max,
                                    step, self->value);

  self->spin = GTK_SPIN_BUTTON (spin);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 5);
  gtk_spin_button_set_update_policy (self->spin, GTK_UPDATE_IF_VALID);
  gtk_box_append (self->heading, spin);
  g_signal_connect_object (spin, "value-changed", G_CALLBACK (number_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activate",
                           G_CALLBACK (orbat_setting_row_commit), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "unmap", G_CALLBACK (orbat_setting_row_commit), NULL);
}

static void
add_choices (OrbatSettingRow *self, const OrbatSettingInfo *info)
{
  GtkCheckButton *group = NULL;

  self->buttons = orbat_wrap_box_new (12, 0);
  gtk_box_append (GTK_BOX (self->choices), self->buttons);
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
    orbat_wrap_box_append (ORBAT_WRAP_BOX (self->buttons), button);
  }
  gtk_widget_set_visible (self->choices, TRUE);
}

static void
orbat_setting_row_dispose (GObject *object)
{
  OrbatSettingRow *self = ORBAT_SETTING_ROW (object);

  g_clear_handle_id (&self->pause, g_source_remove);

  G_OBJECT_CLASS (orbat_setting_row_parent_class)->dispose (object);
}

static void
orbat_setting_row_class_init (OrbatSettingRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_setting_row_dispose;
  edited_signal = g_signal_new ("edited", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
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

static GtkWidget *
get_control (OrbatSettingRow *self)
{
  if (self->spin)
    return GTK_WIDGET (self->spin);
  return self->toggle ? GTK_WIDGET (self->toggle) : self->choices;
}

GtkWidget *
orbat_setting_row_new (OrbatSetting setting)
{
  OrbatSettingRow *self = g_object_new (ORBAT_TYPE_SETTING_ROW, NULL);
  const OrbatSettingInfo *info = orbat_setting_get_info (setting);

  self->setting = setting;
  self->value = info->fallback;
  if (find_on (setting) >= 0)
    add_switch (self);
  else if (info->choices[0])
    add_choices (self, info);
  else
    add_number (self, info);
  gtk_label_set_text (self->title, orbat_setting_get_title (setting));
  gtk_label_set_text (self->help, orbat_setting_get_help (setting));
  orbat_set_accessible_name (get_control (self), orbat_setting_get_title (setting));
  return GTK_WIDGET (self);
}

void
orbat_setting_row_lock (OrbatSettingRow *self)
{
  gtk_widget_set_sensitive (get_control (self), FALSE);
}

static void
show_value (OrbatSettingRow *self, int value)
{
  int index = 0;

  /* What is being typed is left alone, unless the setting has changed from elsewhere. */
  if (value != self->value) {
    self->value = value;
    if (self->spin)
      gtk_spin_button_set_value (self->spin, value);
  }
  if (self->toggle)
    gtk_switch_set_active (self->toggle, value == find_on (self->setting));
  for (GtkWidget *choice = self->buttons ? gtk_widget_get_first_child (self->buttons) : NULL;
       choice; choice = gtk_widget_get_next_sibling (choice))
    if (index++ == value)
      gtk_check_button_set_active (GTK_CHECK_BUTTON (choice), TRUE);
}

void
orbat_setting_row_show (OrbatSettingRow *self, const int *values, const int *standard)
{
  OrbatSetting setting = self->setting;
  g_autofree char *note = NULL;

  if (standard && standard[setting] != values[setting]) {
    g_autofree char *words = orbat_setting_describe_value (setting, standard[setting]);

    note = g_strdup_printf (_ ("Changed. The standard rule is “%s”."), words);
  }
  orbat_label_show (self->standard, note);
  show_value (self, values[setting]);
  gtk_widget_set_visible (GTK_WIDGET (self), orbat_setting_matters (values, setting));
}
