/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/table/throw-view.h"

#include <glib/gi18n-lib.h>

#include "core/words/words-table.h"
#include "ui/table/plot.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/dice-entry.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

#define DIE_SIZE 44
#define COMPASS_POINT 45

struct _OrbatThrowView {
  GtkBox parent_instance;

  GtkWidget *top_line;
  GtkLabel *who;
  OrbatWrapBox *dice;
  GtkLabel *headline;
  GtkLabel *sentence;
  GtkWidget *glider_choices;
  GtkWidget *chute_box;
  OrbatDiceEntry *chute_entry;
  GtkWidget *passengers_button;
  OrbatWrapBox *arrow_box;
  OrbatPlot *plot;
  GtkLabel *position;
  GtkLabel *small_print;

  GtkWidget *arrow;
  OrbatRandomDice random;
  OrbatThrow throw; /* With no procedure when there is none on show. */
  int spun;         /* The bearing that chance gave it. */
};

G_DEFINE_FINAL_TYPE (OrbatThrowView, orbat_throw_view, GTK_TYPE_BOX)

static guint revised_signal, boarded_signal;

static void
show_dice (OrbatThrowView *self)
{
  orbat_wrap_box_clear (self->dice);
  for (int i = 0; i < self->throw.n_dice; i++) {
    GtkWidget *die = orbat_die_face_new (self->throw.dice[i].face, 0);

    g_object_set (die, "content-width", DIE_SIZE, "content-height", DIE_SIZE, NULL);
    orbat_set_tooltip (die, self->throw.dice[i].typed ? _ ("Typed") : _ ("Rolled by Orbat"));
    gtk_widget_add_css_class (die, "die");
    orbat_wrap_box_append (self->dice, die);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->dice), self->throw.n_dice > 0);
  gtk_widget_set_visible (self->top_line,
                          self->throw.n_dice > 0 || *gtk_label_get_text (self->who));
}

static gboolean
shows (OrbatThrowView *self, const char *id)
{
  return self->throw.procedure && orbat_procedure_is (self->throw.procedure, id);
}

static void
show_choices (OrbatThrowView *self)
{
  gtk_widget_set_visible (self->glider_choices, shows (self, "glider"));
  gtk_widget_set_visible (self->chute_box, orbat_throw_view_offers_chute (self));
  gtk_widget_set_visible (GTK_WIDGET (self->arrow_box),
                          shows (self, "scatter") && self->throw.distance > 0);
}

static void
show_throw (OrbatThrowView *self)
{
  g_autofree char *headline = orbat_throw_describe_headline (&self->throw);
  g_autofree char *sentence = orbat_throw_describe (&self->throw);
  g_autofree char *position = orbat_throw_describe_position (&self->throw);

  show_dice (self);
  show_choices (self);
  gtk_label_set_text (self->headline, headline);
  gtk_label_set_text (self->sentence, sentence);
  orbat_label_show (self->position, position);
  orbat_label_show (self->small_print, orbat_throw_get_small_print (&self->throw));
  orbat_plot_show_throw (self->plot, &self->throw);
  gtk_widget_add_css_class (GTK_WIDGET (self), "thrown");
}

static void
revise (OrbatThrowView *self, OrbatInput input, int value, const int *typed, int n_typed)
{
  OrbatInputs inputs = self->throw.inputs;

  inputs.values[input] = value;
  self->throw = orbat_throw_revise (&self->throw, &inputs, typed, n_typed, &self->random);
  show_throw (self);
  g_signal_emit (self, revised_signal, 0);
}

static void
open_chute_cb (OrbatThrowView *self)
{
  int face = 0;
  int n = orbat_dice_entry_read (self->chute_entry, &face, 1);

  gtk_editable_set_text (GTK_EDITABLE (self->chute_entry), "");
  gtk_widget_grab_focus (self->passengers_button);
  revise (self, ORBAT_INPUT_CHUTE, TRUE, &face, n);
}

static void
passengers_cb (OrbatThrowView *self)
{
  g_signal_emit (self, boarded_signal, 0);
}

static void
arrow_chosen_cb (OrbatThrowView *self)
{
  int point = orbat_choice_get (self->arrow);

  if (self->throw.procedure)
    orbat_throw_view_revise (self, ORBAT_INPUT_ARROW,
                             point ? (point - 1) * COMPASS_POINT : self->spun);
}

static void
orbat_throw_view_class_init (OrbatThrowViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  revised_signal = g_signal_new ("revised", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  boarded_signal = g_signal_new ("boarded", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (ORBAT_TYPE_DICE_ENTRY);
  g_type_ensure (ORBAT_TYPE_PLOT);
  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/table/throw-view.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatThrowView, top_line);
  gtk_widget_class_bind_template_child (widget_class, OrbatThrowView, who);
  gtk_widget_class_bind_template_child (widget_class, OrbatThrowView, dice);
  gtk_widget_class_bind_template_child (widget_class, OrbatThrowView, headline);
  gtk_widget_class_bind_template_child (widget_class, OrbatThrowView, sentence);
  gtk_widget_class_bind_template_child (widget_class, OrbatThrowView, glider_choices);
  gtk_widget_class_bind_template_child (widget_class, OrbatThrowView, chute_box);
  gtk_widget_class_bind_template_child (widget_class, OrbatThrowView, chute_entry);
  gtk_widget_class_bind_template_child (widget_class, OrbatThrowView, passengers_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatThrowView, arrow_box);
  gtk_widget_class_bind_template_child (widget_class, OrbatThrowView, plot);
  gtk_widget_class_bind_template_child (widget_class, OrbatThrowView, position);
  gtk_widget_class_bind_template_child (widget_class, OrbatThrowView, small_print);
  gtk_widget_class_bind_template_callback (widget_class, open_chute_cb);
  gtk_widget_class_bind_template_callback (widget_class, passengers_cb);
}

static void
orbat_throw_view_init (OrbatThrowView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  orbat_random_dice_init (&self->random, orbat_random_seed ());
  orbat_dice_entry_set_count (self->chute_entry, 1);

  self->arrow =
    orbat_choice_new (orbat_input_get_title (ORBAT_INPUT_ARROW), _ ("as Orbat spun it"));
  for (int point = 0; point < 8; point++)
    orbat_choice_add (self->arrow, point + 1, orbat_bearing_get_name (point * COMPASS_POINT));
  gtk_widget_set_hexpand (self->arrow, FALSE);
  g_signal_connect_object (self->arrow, "notify::selected", G_CALLBACK (arrow_chosen_cb), self,
                           G_CONNECT_SWAPPED);
  orbat_wrap_box_append (self->arrow_box, self->arrow);
}

void
orbat_throw_view_show_prospect (OrbatThrowView *self, const char *who,
                                const OrbatProcedure *procedure, const OrbatInputs *inputs,
                                const OrbatThrowOdds *odds)
{
  self->throw = (OrbatThrow){ 0 };
  orbat_label_show (self->who, who);
  show_dice (self);
  show_choices (self);
  gtk_label_set_text (self->headline, orbat_procedure_get_title (procedure));
  gtk_label_set_text (self->sentence, orbat_procedure_get_help (procedure));
  orbat_label_show (self->position, NULL);
  orbat_label_show (self->small_print, NULL);
  orbat_plot_show_odds (self->plot, procedure, inputs, odds);
  gtk_widget_remove_css_class (GTK_WIDGET (self), "thrown");
}

void
orbat_throw_view_show_throw (OrbatThrowView *self, const char *who, const OrbatThrow *throw)
{
  self->throw.procedure = NULL;
  orbat_choice_set (self->arrow, 0);
  self->throw = *throw;
  self->spun = throw->inputs.values[ORBAT_INPUT_ARROW];
  orbat_label_show (self->who, who);
  show_throw (self);
}

const OrbatThrow *
orbat_throw_view_get_throw (OrbatThrowView *self)
{
  return self->throw.procedure ? &self->throw : NULL;
}

void
orbat_throw_view_revise (OrbatThrowView *self, OrbatInput input, int value)
{
  revise (self, input, value, NULL, 0);
}

gboolean
orbat_throw_view_offers_chute (OrbatThrowView *self)
{
  return shows (self, "glider") && !self->throw.inputs.values[ORBAT_INPUT_CHUTE];
}
