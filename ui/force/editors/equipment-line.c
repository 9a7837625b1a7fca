/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/editors/equipment-line.h"

#include "core/rules/model/action.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

struct _OrbatEquipmentLine {
  AdwBin parent_instance;

  /* Template children */
  GtkEditable *name;
  GtkSpinButton *points;
  GtkSpinButton *count;
  GtkCheckButton *each;
};

G_DEFINE_FINAL_TYPE (OrbatEquipmentLine, orbat_equipment_line, ADW_TYPE_BIN)

static guint changed_signal;
static guint removed_signal;

static void
changed_cb (OrbatEquipmentLine *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->count), !gtk_check_button_get_active (self->each));
  g_signal_emit (self, changed_signal, 0);
}

static void
remove_cb (OrbatEquipmentLine *self)
{
  g_signal_emit (self, removed_signal, 0);
}

static gboolean
orbat_equipment_line_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ORBAT_EQUIPMENT_LINE (widget)->name));
}

static void
orbat_equipment_line_class_init (OrbatEquipmentLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = orbat_equipment_line_grab_focus;
  changed_signal = g_signal_new ("changed", ORBAT_TYPE_EQUIPMENT_LINE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  removed_signal = g_signal_new ("removed", ORBAT_TYPE_EQUIPMENT_LINE, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/force/editors/equipment-line.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatEquipmentLine, name);
  gtk_widget_class_bind_template_child (widget_class, OrbatEquipmentLine, points);
  gtk_widget_class_bind_template_child (widget_class, OrbatEquipmentLine, count);
  gtk_widget_class_bind_template_child (widget_class, OrbatEquipmentLine, each);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, remove_cb);
}

static void
orbat_equipment_line_init (OrbatEquipmentLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_spin_button_set_range (self->points, -ORBAT_MAX_POINTS, ORBAT_MAX_POINTS);
  gtk_spin_button_set_range (self->count, 1, ORBAT_MAX_MEN);
  orbat_spin_activate_default (self->points);
  orbat_spin_activate_default (self->count);
}

GtkWidget *
orbat_equipment_line_new (const OrbatEquipment *line)
{
  OrbatEquipmentLine *self = g_object_new (ORBAT_TYPE_EQUIPMENT_LINE, NULL);

  if (line) {
    gtk_editable_set_text (self->name, line->name);
    gtk_spin_button_set_value (self->points, line->points);
    gtk_spin_button_set_value (self->count, line->count);
    gtk_check_button_set_active (self->each, line->count == ORBAT_EACH);
  }
  return GTK_WIDGET (self);
}

static gboolean
is_blank (OrbatEquipmentLine *self)
{
  return !*gtk_editable_get_text (self->name) && orbat_spin_peek (self->points) == 0;
}

void
orbat_equipment_line_write (OrbatEquipmentLine *self, JsonObject *action)
{
  OrbatEquipment line = {
    .name = (char *) gtk_editable_get_text (self->name),
    .points = orbat_spin_peek (self->points),
    .count = gtk_check_button_get_active (self->each) ? ORBAT_EACH : orbat_spin_peek (self->count),
  };

  if (!is_blank (self))
    orbat_action_add_equipment (action, &line);
}
