/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/table/panel.h"

#include <glib/gi18n-lib.h>

#include "core/words/words-table.h"
#include "ui/table/input-form.h"
#include "ui/table/odds-view.h"
#include "ui/table/throw-view.h"
#include "ui/table/tracker.h"
#include "ui/widgets/columns.h"
#include "ui/widgets/dice-entry.h"
#include "ui/widgets/widgets.h"

#define SIDE_WIDTH 310

struct _OrbatPanel {
  AdwBin parent_instance;

  OrbatColumns *columns;
  GtkWidget *dice_bar;
  OrbatDiceEntry *entry;
  GtkButton *roll_button;
  GtkLabel *prompt;
  OrbatThrowView *throw_view;
  OrbatTracker *tracker;
  OrbatInputForm *form;
  GtkWidget *odds_group;
  GtkLabel *odds_title;
  GtkCheckButton *fractions;
  GtkBox *odds_box;

  const OrbatProcedure *procedure;
  OrbatRuleSet *rules;
  OrbatRandomDice random;
  gboolean follows_units;
  int house_fubar;
};

G_DEFINE_FINAL_TYPE (OrbatPanel, orbat_panel, ADW_TYPE_BIN)

static guint boarded_signal;

static const char *
get_who (OrbatPanel *self)
{
  return self->follows_units ? orbat_tracker_get_name (self->tracker) : NULL;
}

static gboolean
has_ended (OrbatPanel *self)
{
  return self->follows_units && orbat_tracker_get_track (self->tracker)->end;
}

/* The odds of the next throw, given the dice typed so far. Returns how many those are. */
static int
get_odds (OrbatPanel *self, OrbatThrowOdds *odds)
{
  int faces[ORBAT_MAX_THROW_DICE];
  int n = orbat_dice_entry_read (self->entry, faces, ORBAT_MAX_THROW_DICE);

  orbat_procedure_get_odds (self->procedure, self->rules, orbat_input_form_get (self->form), faces,
                            n, odds);
  return n;
}

static void
show_prompt (OrbatPanel *self, int typed, int wanted)
{
  g_autofree char *prompt = NULL;

  if (has_ended (self))
    prompt = g_strdup (_ ("This unit rolls no more. Choose or add another."));
  else if (typed == 0)
    prompt = g_strdup (_ ("Type the dice as they fall, or let Orbat roll."));
  else if (typed >= wanted)
    prompt = g_strdup (_ ("That is every die. Press Enter."));
  else
    prompt =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Type %d more die, or let Orbat roll it.",
                                    "Type %d more dice, or let Orbat roll them.", wanted - typed),
                       wanted - typed);

  gtk_label_set_text (self->prompt, prompt);
  gtk_button_set_label (self->roll_button, typed >= wanted ? _ ("Reso_lve") : _ ("Ro_ll"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->roll_button), !has_ended (self));
  orbat_dice_entry_set_count (self->entry, wanted);
}

/* Whichever odds bear on what the players decide next. */
static void
update (OrbatPanel *self)
{
  const OrbatThrow *throw = orbat_throw_view_get_throw (self->throw_view);
  const char *title = _ ("Odds");
  OrbatThrowOdds odds;
  int typed = get_odds (self, &odds);

  show_prompt (self, typed, odds.most_dice);
  gtk_widget_set_visible (self->dice_bar, odds.most_dice > 0);
  gtk_widget_set_visible (self->odds_group, odds.most_dice > 0 && !has_ended (self));

  if (typed > 0) {
    title = _ ("Odds Given These Dice");
    throw = NULL;
  } else if (self->follows_units) {
    title = _ ("Odds of the Next Roll");
    throw = NULL;
  } else if (throw &&orbat_throw_view_offers_chute (self->throw_view)) {
    OrbatInputs braked = throw->inputs;

    braked.values[ORBAT_INPUT_CHUTE] = TRUE;
    orbat_procedure_get_odds (self->procedure, self->rules, &braked,
                              (int[]){ throw->dice[0].face, throw->dice[1].face }, 2, &odds);
    title = _ ("Odds If the Chute Opens");
    throw = NULL;
  } else if (throw)
    orbat_procedure_get_odds (self->procedure, self->rules, &throw->inputs, NULL, 0, &odds);

  gtk_label_set_text (self->odds_title, title);
  orbat_odds_view_fill (self->odds_box, self->procedure, self->rules, &odds, throw,
                        gtk_check_button_get_active (self->fractions));
}

/* Clears the last throw. A look-up needs no dice, so it shows its answer at once. */
static void
start_afresh (OrbatPanel *self)
{
  const OrbatInputs *inputs = orbat_input_form_get (self->form);
  OrbatThrowOdds odds;

  orbat_procedure_get_odds (self->procedure, self->rules, inputs, NULL, 0, &odds);
  if (odds.most_dice == 0) {
    OrbatThrow answer =
      orbat_procedure_throw (self->procedure, self->rules, inputs, NULL, 0, &self->random);

    orbat_throw_view_show_throw (self->throw_view, orbat_procedure_get_title (self->procedure),
                                 &answer);
  } else
    orbat_throw_view_show_prospect (self->throw_view, get_who (self), self->procedure, inputs,
                                    &odds);
  update (self);
}

/* The FUBAR variant belongs to the game, and the rest to the unit. */
static void
load_unit (OrbatPanel *self)
{
  OrbatInputs inputs = orbat_tracker_get_track (self->tracker)->inputs;

  inputs.values[ORBAT_INPUT_FUBAR] = orbat_input_form_get (self->form)->values[ORBAT_INPUT_FUBAR];
  orbat_input_form_set (self->form, &inputs);
}

static void
unit_chosen_cb (OrbatPanel *self)
{
  if (!self->rules)
    return;
  load_unit (self);
  start_afresh (self);
}

static void
roll_cb (OrbatPanel *self)
{
  int faces[ORBAT_MAX_THROW_DICE];
  int n = orbat_dice_entry_read (self->entry, faces, ORBAT_MAX_THROW_DICE);
  OrbatThrow throw;

  if (has_ended (self)) {
    gtk_widget_error_bell (GTK_WIDGET (self));
    return;
  }

  throw = orbat_procedure_throw (self->procedure, self->rules, orbat_input_form_get (self->form),
                                 faces, n, &self->random);
  orbat_throw_view_show_throw (self->throw_view, get_who (self), &throw);
  if (self->follows_units) {
    orbat_tracker_follow (self->tracker, &throw);
    load_unit (self);
  }
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  update (self);
}

/* What only places a throw on the table can be put right after the dice have fallen. */
static gboolean
only_places (OrbatInput input)
{
  return input == ORBAT_INPUT_BEARING || input == ORBAT_INPUT_TWIST || input == ORBAT_INPUT_MEN ||
         input == ORBAT_INPUT_OBSTACLE || input == ORBAT_INPUT_BLAST;
}

static void
input_changed_cb (OrbatPanel *self, int input)
{
  const OrbatThrow *throw = orbat_throw_view_get_throw (self->throw_view);
  const OrbatInputs *inputs = orbat_input_form_get (self->form);

  if (self->follows_units)
    orbat_tracker_set_inputs (self->tracker, inputs);
  if (throw &&throw->distance != ORBAT_NOT_MEASURED && only_places (input))
    orbat_throw_view_revise (self->throw_view, input, inputs->values[input]);
  else
    start_afresh (self);
}

static void
boarded_cb (OrbatPanel *self)
{
  OrbatInputs passenger = orbat_throw_get_passenger (orbat_throw_view_get_throw (self->throw_view));

  g_signal_emit (self, boarded_signal, 0, &passenger);
}

static gboolean
orbat_panel_grab_focus (GtkWidget *widget)
{
  OrbatPanel *self = ORBAT_PANEL (widget);

  return gtk_widget_get_visible (self->dice_bar) &&
         gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
orbat_panel_finalize (GObject *object)
{
  g_clear_pointer (&ORBAT_PANEL (object)->rules, orbat_rule_set_unref);

  G_OBJECT_CLASS (orbat_panel_parent_class)->finalize (object);
}

static void
orbat_panel_class_init (OrbatPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_panel_finalize;
  widget_class->grab_focus = orbat_panel_grab_focus;
  boarded_signal = g_signal_new ("boarded", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (ORBAT_TYPE_COLUMNS);
  g_type_ensure (ORBAT_TYPE_DICE_ENTRY);
  g_type_ensure (ORBAT_TYPE_INPUT_FORM);
  g_type_ensure (ORBAT_TYPE_THROW_VIEW);
  g_type_ensure (ORBAT_TYPE_TRACKER);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/orbat/Orbat/ui/table/panel.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatPanel, columns);
  gtk_widget_class_bind_template_child (widget_class, OrbatPanel, dice_bar);
  gtk_widget_class_bind_template_child (widget_class, OrbatPanel, entry);
  gtk_widget_class_bind_template_child (widget_class, OrbatPanel, roll_button);
  gtk_widget_class_bind_template_child (widget_class, OrbatPanel, prompt);
  gtk_widget_class_bind_template_child (widget_class, OrbatPanel, throw_view);
  gtk_widget_class_bind_template_child (widget_class, OrbatPanel, tracker);
  gtk_widget_class_bind_template_child (widget_class, OrbatPanel, form);
  gtk_widget_class_bind_template_child (widget_class, OrbatPanel, odds_group);
  gtk_widget_class_bind_template_child (widget_class, OrbatPanel, odds_title);
  gtk_widget_class_bind_template_child (widget_class, OrbatPanel, fractions);
  gtk_widget_class_bind_template_child (widget_class, OrbatPanel, odds_box);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_grab_focus);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, roll_cb);
  gtk_widget_class_bind_template_callback (widget_class, unit_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, input_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, boarded_cb);
}

static void
orbat_panel_init (OrbatPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  orbat_columns_set_side_width (self->columns, SIDE_WIDTH);
  orbat_random_dice_init (&self->random, orbat_random_seed ());
}

OrbatPanel *
orbat_panel_new (const OrbatProcedure *procedure)
{
  OrbatPanel *self = g_object_new (ORBAT_TYPE_PANEL, NULL);

  self->procedure = procedure;
  orbat_input_form_set_up (self->form, procedure);
  self->follows_units = orbat_tracker_set_up (self->tracker, procedure);
  return self;
}

void
orbat_panel_set_rules (OrbatPanel *self, const OrbatRuleSet *rules, int fubar)
{
  g_autoptr (OrbatRuleSet) old = self->rules;

  self->rules = orbat_rule_set_ref (rules);
  if (fubar != self->house_fubar) {
    OrbatInputs inputs = *orbat_input_form_get (self->form);

    inputs.values[ORBAT_INPUT_FUBAR] = self->house_fubar = fubar;
    orbat_input_form_set (self->form, &inputs);
  }
  if (rules != old)
    start_afresh (self);
}

void
orbat_panel_bring (OrbatPanel *self, const OrbatInputs *inputs)
{
  orbat_tracker_bring (self->tracker, inputs);
}
