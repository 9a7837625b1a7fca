/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/window/welcome/league-form.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/relevance.h"
#include "core/rules/model/round.h"
#include "core/words/words.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

#define MOST_ROUNDS 200
#define POINTS_STEP 50

/* What some leagues change, and most do not. */
static const OrbatSetting finer_points[] = {
  ORBAT_SETTING_POINTS_BYE,   ORBAT_SETTING_SCORED_GAMES_PER_WEEK,
  ORBAT_SETTING_SCORED_GAMES, ORBAT_SETTING_POINTS_EXTRA_GAME,
  ORBAT_SETTING_MISSIONS,     ORBAT_SETTING_POINTS_MISSION,
  ORBAT_SETTING_TIE_BREAK,
};

struct _OrbatLeagueForm {
  GtkBox parent_instance;

  GtkWidget *controls[ORBAT_N_SETTINGS]; /* NULL for a setting that is not asked. */
  GtkSpinButton *first;
  GtkSpinButton *last; /* The same as `first` where armies do not grow. */
  GtkSpinButton *rounds;
  GtkLabel *outline;

  const OrbatCampaignKind *kind;
  int values[ORBAT_N_SETTINGS];
  int last_draw;
  int players;
};

G_DEFINE_FINAL_TYPE (OrbatLeagueForm, orbat_league_form, GTK_TYPE_BOX)

static guint changed_signal;

static OrbatLevels
get_levels (OrbatLeagueForm *self)
{
  return (OrbatLevels){ orbat_spin_peek (self->first), orbat_spin_peek (self->last),
                        orbat_spin_peek (self->rounds) };
}

static gboolean
is_round_robin (OrbatLeagueForm *self)
{
  return self->values[ORBAT_SETTING_PAIRING] == ORBAT_PAIRING_ROUND_ROBIN;
}

static char *
describe_outline (OrbatLeagueForm *self)
{
  OrbatLevels levels = get_levels (self);
  int cycle = orbat_count_round_robin (self->players);
  g_autoptr (GString) points = g_string_new (NULL);

  if (is_round_robin (self) && cycle)
    return g_strdup_printf (
      orbat_round_text_as (self->values[ORBAT_SETTING_ROUND],
                           ngettext ("All meet once in %d week, and twice in %d.",
                                     "All meet once in %d weeks, and twice in %d.", cycle)),
      cycle, 2 * cycle);
  if (levels.first == levels.last)
    return NULL;

  for (int round = 1; round <= levels.rounds; round++)
    g_string_append_printf (points, "%s%d", round > 1 ? ", " : "",
                            orbat_levels_get_points (&levels, round));
  /* Translators: %s is each round's points, such as "500, 750, 1000". */
  return g_strdup_printf (_ ("Armies of %s points."), points->str);
}

static void
changed_cb (OrbatLeagueForm *self)
{
  g_autofree char *outline = NULL;

  for (int i = 0; i < ORBAT_N_SETTINGS; i++)
    if (self->controls[i])
      self->values[i] = GTK_IS_SPIN_BUTTON (self->controls[i])
                          ? orbat_spin_peek (GTK_SPIN_BUTTON (self->controls[i]))
                          : orbat_choice_get (self->controls[i]);
  for (guint i = 0; i < G_N_ELEMENTS (finer_points); i++)
    if (self->controls[finer_points[i]])
      gtk_widget_set_visible (orbat_field_of (self->controls[finer_points[i]]),
                              orbat_setting_matters (self->values, finer_points[i]));

  outline = describe_outline (self);
  orbat_label_show (self->outline, outline);
  g_signal_emit (self, changed_signal, 0);
}

static GtkWidget *
spin_new (OrbatLeagueForm *self, const char *name, int min, int max, int step, int value)
{
  GtkWidget *spin = orbat_spin_new (name, min, max, step, value);

  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 4);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (spin), 4);
  g_signal_connect_object (spin, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  return spin;
}

static GtkWidget *
control_new (OrbatLeagueForm *self, OrbatSetting setting)
{
  const OrbatSettingInfo *info = orbat_setting_get_info (setting);
  const char *title = orbat_setting_get_title (setting);
  GtkWidget *choice;

  if (!info->choices[0]) {
    self->controls[setting] =
      spin_new (self, title, info->min, info->max, 1, self->values[setting]);
    return self->controls[setting];
  }

  choice = self->controls[setting] = orbat_choice_new (title, NULL);
  for (int value = 0; info->choices[value]; value++) {
    g_autofree char *words = orbat_setting_describe_value (setting, value);

    orbat_choice_add (choice, value, words);
  }
  orbat_choice_set (choice, self->values[setting]);
  gtk_widget_set_hexpand (choice, FALSE);
  gtk_widget_set_size_request (choice, orbat_scale_with_text (160), -1);
  g_signal_connect_object (choice, "notify::selected", G_CALLBACK (changed_cb), self,
                           G_CONNECT_SWAPPED);
  return choice;
}

static GtkBox *
card_new (void)
{
  return g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                       (const char *[]){ "card", "form", NULL }, NULL);
}

/* A row of @card for figures that go side by side. */
static OrbatWrapBox *
add_line (GtkBox *card)
{
  GtkWidget *line = orbat_wrap_box_new (8, 8);

  gtk_widget_add_css_class (line, "form-row");
  gtk_box_append (card, line);
  return ORBAT_WRAP_BOX (line);
}

static GtkSpinButton *
add_figure (OrbatWrapBox *line, const char *caption, GtkWidget *spin)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  gtk_box_append (GTK_BOX (box), orbat_line_new (caption, "caption"));
  gtk_box_append (GTK_BOX (box), spin);
  gtk_widget_set_hexpand (box, TRUE);
  orbat_wrap_box_append (line, box);
  return GTK_SPIN_BUTTON (spin);
}

static GtkSpinButton *
add_level (OrbatLeagueForm *self, OrbatWrapBox *line, const char *caption, int points)
{
  return add_figure (line, caption,
                     spin_new (self, caption, 0, ORBAT_MAX_POINTS, POINTS_STEP, points));
}

static void
add_setting (OrbatLeagueForm *self, GtkBox *card, OrbatSetting setting)
{
  const char *hint =
    setting == ORBAT_SETTING_SCORED_GAMES_PER_WEEK ? _ ("0 for all of them") : NULL;

  gtk_box_append (
    card, orbat_field_new (orbat_setting_get_title (setting), hint, control_new (self, setting)));
}

static void
add_schedule (OrbatLeagueForm *self, GtkBox *card)
{
  const OrbatLevels *levels = &self->kind->levels;
  OrbatWrapBox *line;

  add_setting (self, card, ORBAT_SETTING_ROUND);
  line = add_line (card);
  self->rounds =
    add_figure (line, _ ("How many"),
                spin_new (self, _ ("Number of rounds"), 1, MOST_ROUNDS, 1, levels->rounds));
  if (levels->first == levels->last) {
    self->first = self->last = add_level (self, line, _ ("Army size"), levels->first);
  } else {
    self->first = add_level (self, line, _ ("First army size"), levels->first);
    self->last = add_level (self, line, _ ("Last army size"), levels->last);
  }

  self->outline = GTK_LABEL (orbat_label_new ("", "caption dim-label"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->outline));
}

/* A bye is worth a draw, until it is given points of its own. */
static void
draw_changed_cb (OrbatLeagueForm *self)
{
  int draw = self->values[ORBAT_SETTING_POINTS_DRAW];

  if (self->values[ORBAT_SETTING_POINTS_BYE] == self->last_draw)
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->controls[ORBAT_SETTING_POINTS_BYE]), draw);
  self->last_draw = draw;
}

static void
add_scoring (OrbatLeagueForm *self)
{
  GtkWidget *more = gtk_expander_new_with_mnemonic (_ ("_More Scoring Rules"));
  GtkBox *card = card_new ();
  OrbatWrapBox *line = add_line (card);

  for (int i = ORBAT_SETTING_POINTS_WIN; i <= ORBAT_SETTING_POINTS_LOSS; i++)
    add_figure (line, orbat_setting_get_title (i), control_new (self, i));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (card));

  card = card_new ();
  for (guint i = 0; i < G_N_ELEMENTS (finer_points); i++)
    add_setting (self, card, finer_points[i]);
  gtk_widget_set_margin_top (GTK_WIDGET (card), 6);
  gtk_expander_set_child (GTK_EXPANDER (more), GTK_WIDGET (card));
  gtk_box_append (GTK_BOX (self), more);

  self->last_draw = self->values[ORBAT_SETTING_POINTS_DRAW];
  g_signal_connect_object (self->controls[ORBAT_SETTING_POINTS_DRAW], "changed",
                           G_CALLBACK (draw_changed_cb), self, G_CONNECT_SWAPPED);
}

void
orbat_league_form_set_players (OrbatLeagueForm *self, int players)
{
  int proposed = orbat_count_round_robin (self->players);
  gboolean untouched =
    orbat_spin_peek (self->rounds) == (proposed ? proposed : self->kind->levels.rounds);

  proposed = orbat_count_round_robin (players);
  self->players = players;
  if (is_round_robin (self) && untouched)
    gtk_spin_button_set_value (self->rounds, proposed ? proposed : self->kind->levels.rounds);
  changed_cb (self);
}

void
orbat_league_form_append_actions (OrbatLeagueForm *self, GPtrArray *actions)
{
  OrbatLevels levels = get_levels (self);
  int usual[ORBAT_N_SETTINGS];

  orbat_campaign_kind_get_values (self->kind, usual);
  orbat_campaign_kind_append_settings (self->kind, actions);
  for (int i = 0; i < ORBAT_N_SETTINGS; i++)
    if (self->values[i] != usual[i] && orbat_setting_matters (self->values, i))
      g_ptr_array_add (actions, orbat_build_set (i, self->values[i]));
  orbat_levels_append_actions (&levels, actions);
}

static void
orbat_league_form_class_init (OrbatLeagueFormClass *klass)
{
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
orbat_league_form_init (OrbatLeagueForm *self)
{
}

GtkWidget *
orbat_league_form_new (const OrbatCampaignKind *kind)
{
  OrbatLeagueForm *self = g_object_new (ORBAT_TYPE_LEAGUE_FORM, "orientation",
                                        GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
  GtkBox *card = card_new ();

  self->kind = kind;
  orbat_campaign_kind_get_values (kind, self->values);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (card));
  add_schedule (self, card);
  if (orbat_setting_matters (self->values, ORBAT_SETTING_POINTS_WIN))
    add_scoring (self);
  changed_cb (self);
  return GTK_WIDGET (self);
}
