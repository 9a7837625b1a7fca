/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/force/import/problem-chooser.h"

#include "ui/widgets/widgets.h"

#define N_WAYS 2

struct _OrbatProblemChooser {
  GtkBox parent_instance;

  GtkLabel *text;
  GtkCheckButton *ways[N_WAYS];
};

G_DEFINE_FINAL_TYPE (OrbatProblemChooser, orbat_problem_chooser, GTK_TYPE_BOX)

static guint changed_signal;

int
orbat_problem_chooser_get_way (OrbatProblemChooser *self)
{
  for (int i = 0; i < N_WAYS; i++)
    if (gtk_check_button_get_active (self->ways[i]))
      return i + 1;
  return 0;
}

static void
toggled_cb (OrbatProblemChooser *self, GtkCheckButton *way)
{
  orbat_set_style (GTK_WIDGET (self), "settled", orbat_problem_chooser_get_way (self) != 0);
  if (gtk_check_button_get_active (way))
    g_signal_emit (self, changed_signal, 0);
}

void
orbat_problem_chooser_show (OrbatProblemChooser *self, const char *text)
{
  orbat_label_show (self->text, text);
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
}

void
orbat_problem_chooser_set_way (OrbatProblemChooser *self, int way, const char *text, gboolean open)
{
  GtkCheckButton *button = self->ways[way - 1];

  gtk_widget_set_visible (GTK_WIDGET (button), text != NULL);
  gtk_label_set_text (GTK_LABEL (gtk_check_button_get_child (button)), text ? text : "");
  orbat_set_accessible_name (GTK_WIDGET (button), text ? text : "");
  gtk_widget_set_sensitive (GTK_WIDGET (button), open);
  if (!open)
    gtk_check_button_set_active (button, FALSE);
}

void
orbat_problem_chooser_choose (OrbatProblemChooser *self, int way)
{
  GtkCheckButton *button = self->ways[way - 1];

  g_signal_handlers_block_by_func (button, toggled_cb, self);
  gtk_check_button_set_active (button, TRUE);
  g_signal_handlers_unblock_by_func (button, toggled_cb, self);
  orbat_set_style (GTK_WIDGET (self), "settled", TRUE);
}

void
orbat_problem_chooser_reset (OrbatProblemChooser *self)
{
  for (int i = 0; i < N_WAYS; i++)
    gtk_check_button_set_active (self->ways[i], FALSE);
}

static void
orbat_problem_chooser_class_init (OrbatProblemChooserClass *klass)
{
  changed_signal = g_signal_new ("changed", ORBAT_TYPE_PROBLEM_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
orbat_problem_chooser_init (OrbatProblemChooser *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "problem-chooser");
  self->text = GTK_LABEL (orbat_label_new ("", "heading"));
  gtk_widget_set_margin_bottom (GTK_WIDGET (self->text), 4);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->text));

  for (int i = 0; i < N_WAYS; i++) {
    GtkWidget *label = orbat_label_new ("", "");

    gtk_widget_set_margin_start (label, 6);
    self->ways[i] = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", label, NULL);
    g_signal_connect_object (self->ways[i], "toggled", G_CALLBACK (toggled_cb), self,
                             G_CONNECT_SWAPPED);
    gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->ways[i]));
  }
  gtk_check_button_set_group (self->ways[1], self->ways[0]);
}
