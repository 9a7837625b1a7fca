/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/window/welcome/period-rows.h"

#include <glib/gi18n-lib.h>

#include "core/rules/actions/apply.h"
#include "core/words/words.h"

#define FIRST_YEAR 1914
#define LAST_YEAR 1918

struct _OrbatPeriodRows {
  AdwBin parent_instance;

  AdwComboRow *edition;
  AdwComboRow *year;
  AdwComboRow *month;
};

G_DEFINE_FINAL_TYPE (OrbatPeriodRows, orbat_period_rows, ADW_TYPE_BIN)

/* 0 for any. */
static int
get_year (OrbatPeriodRows *self)
{
  int place = (int) adw_combo_row_get_selected (self->year);

  if (adw_combo_row_get_selected (self->edition) != ORBAT_EDITION_GREAT_WAR || place == 0)
    return 0;
  return FIRST_YEAR + place - 1;
}

static void
update (OrbatPeriodRows *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->year),
                          adw_combo_row_get_selected (self->edition) == ORBAT_EDITION_GREAT_WAR);
  gtk_widget_set_visible (GTK_WIDGET (self->month), get_year (self) != 0);
}

static void
append_setting (GPtrArray *actions, OrbatSetting setting, int value)
{
  if (value != orbat_setting_get_info (setting)->fallback)
    g_ptr_array_add (actions, orbat_build_set (setting, value));
}

void
orbat_period_rows_append_actions (OrbatPeriodRows *self, GPtrArray *actions)
{
  append_setting (actions, ORBAT_SETTING_EDITION, (int) adw_combo_row_get_selected (self->edition));
  append_setting (actions, ORBAT_SETTING_YEAR, get_year (self));
  if (get_year (self) != 0)
    append_setting (actions, ORBAT_SETTING_MONTH,
                    1 + (int) adw_combo_row_get_selected (self->month));
}

static void
fill (OrbatPeriodRows *self)
{
  g_autoptr (GtkStringList) editions = gtk_string_list_new (NULL);
  /* Translators: any year. */
  g_autoptr (GtkStringList) years = gtk_string_list_new ((const char *[]){ _ ("Any"), NULL });
  g_autoptr (GtkStringList) months = gtk_string_list_new (NULL);

  for (int edition = 0; edition <= orbat_setting_get_info (ORBAT_SETTING_EDITION)->max; edition++)
    gtk_string_list_take (editions, orbat_setting_describe_value (ORBAT_SETTING_EDITION, edition));
  for (int year = FIRST_YEAR; year <= LAST_YEAR; year++)
    gtk_string_list_take (years, g_strdup_printf ("%d", year));
  for (int month = G_DATE_JANUARY; month <= G_DATE_DECEMBER; month++) {
    g_autoptr (GDateTime) date = g_date_time_new_utc (LAST_YEAR, month, 1, 0, 0, 0);

    gtk_string_list_take (months, g_date_time_format (date, "%OB"));
  }
  adw_combo_row_set_model (self->edition, G_LIST_MODEL (editions));
  adw_combo_row_set_model (self->year, G_LIST_MODEL (years));
  adw_combo_row_set_model (self->month, G_LIST_MODEL (months));
}

static void
orbat_period_rows_class_init (OrbatPeriodRowsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/window/welcome/period-rows.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatPeriodRows, edition);
  gtk_widget_class_bind_template_child (widget_class, OrbatPeriodRows, year);
  gtk_widget_class_bind_template_child (widget_class, OrbatPeriodRows, month);
}

static void
orbat_period_rows_init (OrbatPeriodRows *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fill (self);
  update (self);
  g_signal_connect_object (self->edition, "notify::selected", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->year, "notify::selected", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
}
