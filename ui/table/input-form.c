/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/table/input-form.h"

#include "core/words/words-table.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"

struct _OrbatInputForm {
  GtkBox parent_instance;

  GtkWidget *controls[ORBAT_N_INPUTS];
  OrbatInputs inputs;
};

G_DEFINE_FINAL_TYPE (OrbatInputForm, orbat_input_form, GTK_TYPE_BOX)

static guint changed_signal, done_signal;

static int
read_control (GtkWidget *control)
{
  if (GTK_IS_SWITCH (control))
    return gtk_switch_get_active (GTK_SWITCH (control));
  if (GTK_IS_DROP_DOWN (control))
    return orbat_choice_get (control);
  return gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (control));
}

static void
write_control (GtkWidget *control, int value)
{
  if (GTK_IS_SWITCH (control))
    gtk_switch_set_active (GTK_SWITCH (control), value);
  else if (GTK_IS_DROP_DOWN (control))
    orbat_choice_set (control, value);
  else
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (control), value);
}

static void
control_changed_cb (GtkWidget *control, GParamSpec *property, OrbatInputForm *self)
{
  for (int input = 0; input < ORBAT_N_INPUTS; input++)
    if (self->controls[input] == control && self->inputs.values[input] != read_control (control)) {
      self->inputs.values[input] = read_control (control);
      g_signal_emit (self, changed_signal, 0, input);
    }
}

static void
number_entered_cb (OrbatInputForm *self)
{
  g_signal_emit (self, done_signal, 0);
}

static GtkWidget *
control_new (OrbatInput input, const char **signal)
{
  const OrbatInputInfo *info = orbat_input_get_info (input);
  int step = input == ORBAT_INPUT_BEARING ? 45 : input == ORBAT_INPUT_TWIST ? 15 : 1;
  GtkWidget *control;

  if (info->flag) {
    *signal = "notify::active";
    return gtk_switch_new ();
  }

  if (info->choices[0]) {
    control = orbat_choice_new ("", orbat_input_get_choice_name (input, 0));
    for (int i = 1; i <= info->max; i++)
      orbat_choice_add (control, i, orbat_input_get_choice_name (input, i));
    gtk_widget_set_hexpand (control, FALSE);
    *signal = "notify::selected";
    return control;
  }

  control = orbat_spin_new ("", info->min, info->max, step, info->fallback);
  gtk_editable_set_width_chars (GTK_EDITABLE (control), 3);
  *signal = "notify::value";
  return control;
}

static void
orbat_input_form_class_init (OrbatInputFormClass *klass)
{
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  done_signal = g_signal_new ("done", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);
}

static void
orbat_input_form_init (OrbatInputForm *self)
{
  self->inputs = orbat_inputs_default ();
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_add_css_class (GTK_WIDGET (self), "form");
}

/* These two are settled once the dice have been seen. */
static gboolean
comes_later (const OrbatProcedure *procedure, OrbatInput input)
{
  return input == ORBAT_INPUT_ARROW ||
         (input == ORBAT_INPUT_CHUTE && orbat_procedure_is (procedure, "glider"));
}

void
orbat_input_form_set_up (OrbatInputForm *self, const OrbatProcedure *procedure)
{
  for (OrbatInput input = 0; input < ORBAT_N_INPUTS; input++)
    if (orbat_procedure_takes (procedure, input) && !comes_later (procedure, input)) {
      const char *signal;
      GtkWidget *control = control_new (input, &signal);

      self->controls[input] = control;
      write_control (control, self->inputs.values[input]);
      g_signal_connect_object (control, signal, G_CALLBACK (control_changed_cb), self, 0);
      if (GTK_IS_EDITABLE (control))
        g_signal_connect_object (gtk_editable_get_delegate (GTK_EDITABLE (control)), "activate",
                                 G_CALLBACK (number_entered_cb), self,
                                 G_CONNECT_SWAPPED | G_CONNECT_AFTER);
      gtk_box_append (GTK_BOX (self), orbat_field_new (orbat_input_get_title (input),
                                                       orbat_input_get_hint (input), control));
    }
  gtk_widget_set_visible (GTK_WIDGET (self), procedure->inputs != 0);
}

const OrbatInputs *
orbat_input_form_get (OrbatInputForm *self)
{
  return &self->inputs;
}

void
orbat_input_form_set (OrbatInputForm *self, const OrbatInputs *inputs)
{
  self->inputs = *inputs;
  for (int input = 0; input < ORBAT_N_INPUTS; input++)
    if (self->controls[input])
      write_control (self->controls[input], inputs->values[input]);
}
