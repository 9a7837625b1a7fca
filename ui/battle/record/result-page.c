/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/record/result-page.h"

#include <glib/gi18n-lib.h>

#include "core/lists/library.h"
#include "core/words/words.h"
#include "ui/battle/form/force-picker.h"
#include "ui/battle/form/parts.h"
#include "ui/battle/form/seating.h"
#include "ui/battle/form/sides.h"
#include "ui/battle/form/terms.h"
#include "ui/widgets/choice.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"

/* The controls for one party. */
typedef struct {
  OrbatFormParty *party;
  GtkWidget *picker;
  GtkWidget *mission; /* A choice; or a label, where a plan settled it. */
  GtkLabel *objective;
  GtkCheckButton *done;
} Card;

struct _OrbatResultPage {
  AdwBin parent_instance;

  /* Template children */
  AdwBin *seating;
  OrbatSides *sides;
  GtkToggleButton *first;
  GtkToggleButton *draw;
  GtkToggleButton *second;
  GtkLabel *headline;
  GtkBox *lines;
  AdwBin *terms;

  /* Borrowed */
  OrbatSession *session;
  OrbatForm *form;

  /* Owned */
  GArray *cards; /* Card */
};

G_DEFINE_FINAL_TYPE (OrbatResultPage, orbat_result_page, ADW_TYPE_BIN)

static guint changed_signal;
static guint forces_changed_signal;

static GtkToggleButton *
get_winner_button (OrbatResultPage *self, int winner)
{
  if (winner == 0)
    return self->draw;
  return winner == 1 ? self->first : self->second;
}

static void
name_side (OrbatResultPage *self, int side)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  g_autoptr (OrbatBattle) battle = orbat_form_sketch (self->form, orbat_library_get ());
  g_autofree char *name = orbat_campaign_name_side (campaign, battle, side);
  g_autofree char *won = NULL;
  GtkWidget *button = GTK_WIDGET (get_winner_button (self, side));

  if (*name == '\0')
    orbat_set_text (&name, side == 1 ? _ ("First Force") : _ ("Second Force"));
  won = g_strdup_printf (_ ("%s won"), name);
  gtk_button_set_child (GTK_BUTTON (button),
                        g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE, "wrap-mode",
                                      PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL));
  orbat_set_accessible_name (button, won);
}

static void
show_objectives (OrbatResultPage *self)
{
  const OrbatRuleSet *rules = orbat_session_get_campaign (self->session)->rules;

  for (guint i = 0; i < self->cards->len; i++) {
    const Card *card = &g_array_index (self->cards, Card, i);
    const OrbatMission *mission = orbat_rule_set_get_mission (rules, card->party->mission);

    gtk_widget_set_visible (card->mission, !card->party->is_guest);
    orbat_label_show (card->objective, mission && !card->party->is_guest
                                         ? orbat_translate (mission->objective)
                                         : NULL);
  }
}

static void
changed_cb (OrbatResultPage *self)
{
  for (guint i = 0; i < self->cards->len; i++) {
    const Card *card = &g_array_index (self->cards, Card, i);

    if (GTK_IS_DROP_DOWN (card->mission))
      card->party->mission = orbat_choice_get (card->mission);
    card->party->mission_done = gtk_check_button_get_active (card->done);
  }
  show_objectives (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
force_changed_cb (OrbatResultPage *self)
{
  name_side (self, 1);
  name_side (self, 2);
  g_signal_emit (self, forces_changed_signal, 0);
  changed_cb (self);
}

static void
winner_toggled_cb (OrbatResultPage *self)
{
  self->form->winner = ORBAT_FORM_NO_WINNER;
  for (int winner = 0; winner <= 2; winner++) {
    if (gtk_toggle_button_get_active (get_winner_button (self, winner)))
      self->form->winner = winner;
  }
  changed_cb (self);
}

static gboolean
explains_result (const OrbatEffect *effect)
{
  return effect->code == ORBAT_EFFECT_RESULT_MOVED ||
         effect->code == ORBAT_EFFECT_MISSIONS_CANCEL ||
         effect->code == ORBAT_EFFECT_DRAW_UNREWARDED || effect->code == ORBAT_EFFECT_UNSCORED;
}

static void
show_headline (OrbatResultPage *self, const char *text, const char *style, const char *tone)
{
  gtk_label_set_text (self->headline, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->headline), (const char *[]){ style, tone, NULL });
}

void
orbat_result_page_show_preview (OrbatResultPage *self, GPtrArray *effects, const char *refusal)
{
  gboolean decided = self->form->winner != ORBAT_FORM_NO_WINNER;

  if (refusal != NULL) {
    show_headline (self, refusal, "heading", "error");
  } else if (effects == NULL) {
    show_headline (self, _ ("Choose the forces that fought, and name any guest."), "body",
                   "dim-label");
  } else if (!decided) {
    show_headline (self, _ ("Choose the scenario’s winner, or a draw."), "body", "dim-label");
  } else {
    g_autofree char *headline = orbat_effect_describe (effects->pdata[0]);

    show_headline (self, headline, "title-3", NULL);
  }

  orbat_clear (GTK_WIDGET (self->lines));
  for (guint i = 0; effects != NULL && i < effects->len; i++) {
    const OrbatEffect *effect = effects->pdata[i];

    if ((decided && explains_result (effect)) ||
        (effect->unit == 0 && orbat_effect_get_tone (effect) == ORBAT_TONE_WARNING))
      gtk_box_append (self->lines, orbat_effect_line_new (effect));
  }
  gtk_widget_set_visible (GTK_WIDGET (self->lines),
                          gtk_widget_get_first_child (GTK_WIDGET (self->lines)) != NULL);
}

static gboolean
ask_for (OrbatResultPage *self, GtkWidget *widget)
{
  gtk_widget_remove_css_class (GTK_WIDGET (self->headline), "dim-label");
  gtk_widget_add_css_class (GTK_WIDGET (self->headline), "error");
  if (widget != NULL && gtk_widget_get_focus_child (widget) == NULL &&
      !gtk_widget_grab_focus (widget))
    gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
  return FALSE;
}

void
orbat_result_page_focus_first (OrbatResultPage *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self->sides), GTK_DIR_TAB_FORWARD);
}

gboolean
orbat_result_page_check (OrbatResultPage *self)
{
  for (guint i = 0; i < self->cards->len; i++) {
    const Card *card = &g_array_index (self->cards, Card, i);

    if (!orbat_force_picker_check (ORBAT_FORCE_PICKER (card->picker)))
      return ask_for (self, NULL);
  }
  if (self->form->winner == ORBAT_FORM_NO_WINNER)
    return ask_for (self, GTK_WIDGET (self->first));
  return orbat_terms_check (ORBAT_TERMS (adw_bin_get_child (self->terms)));
}

static GtkWidget *
mission_new (OrbatResultPage *self, const OrbatFormParty *party)
{
  const OrbatRuleSet *rules = orbat_session_get_campaign (self->session)->rules;
  const char *names[] = { _ ("First force’s mission"), _ ("Second force’s mission"),
                          _ ("First ally’s mission"), _ ("Second ally’s mission") };
  GtkWidget *choice;

  if (party->fixed) {
    g_autofree char *name = orbat_describe_mission (rules, party->mission);

    return orbat_label_new (name, "heading");
  }

  choice = orbat_choice_new (names[orbat_form_party_get_seat (party)], _ ("Mission Not Noted"));

  for (int total = ORBAT_FIRST_MISSION; total <= ORBAT_LAST_MISSION; total++) {
    g_autofree char *name = orbat_describe_mission (rules, total);

    orbat_choice_add (choice, total, name);
  }
  orbat_choice_set (choice, party->mission);
  g_signal_connect_object (choice, "notify::selected", G_CALLBACK (changed_cb), self,
                           G_CONNECT_SWAPPED);
  return choice;
}

static void
add_card (OrbatResultPage *self, OrbatFormParty *party)
{
  const char *names[] = { _ ("First force’s mission completed"),
                          _ ("Second force’s mission completed"),
                          _ ("First ally’s mission completed"),
                          _ ("Second ally’s mission completed") };
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  Card card = {
    .party = party,
    .picker = orbat_force_picker_new (self->session, self->form, party),
    .mission = mission_new (self, party),
    .objective = GTK_LABEL (orbat_label_new ("", "caption")),
    .done = GTK_CHECK_BUTTON (gtk_check_button_new_with_label (_ ("Mission completed"))),
  };

  orbat_set_accessible_name (GTK_WIDGET (card.done), names[orbat_form_party_get_seat (party)]);
  gtk_check_button_set_active (card.done, party->mission_done);
  g_object_set (card.done, "vexpand", TRUE, "valign", GTK_ALIGN_END, NULL);
  g_signal_connect_object (card.picker, "changed", G_CALLBACK (force_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (card.done, "toggled", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);

  gtk_widget_add_css_class (box, "card");
  gtk_widget_add_css_class (box, "verdict");
  gtk_box_append (GTK_BOX (box), card.picker);
  gtk_box_append (GTK_BOX (box), card.mission);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (card.objective));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (card.done));
  orbat_sides_append (self->sides, party->side, box);
  g_array_append_val (self->cards, card);
}

static void
show_cards (OrbatResultPage *self)
{
  g_array_set_size (self->cards, 0);
  orbat_sides_clear (self->sides);
  for (guint i = 0; i < self->form->parties->len; i++)
    add_card (self, self->form->parties->pdata[i]);
}

static void
show_terms (OrbatResultPage *self)
{
  GtkWidget *terms = orbat_terms_new (self->form, TRUE);

  adw_bin_set_child (self->terms, terms);
  g_signal_connect_object (terms, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
}

static void
sides_changed_cb (OrbatResultPage *self)
{
  show_cards (self);
  force_changed_cb (self);
}

static void
week_changed_cb (OrbatResultPage *self)
{
  show_terms (self);
  changed_cb (self);
}

static void
orbat_result_page_finalize (GObject *object)
{
  g_array_unref (ORBAT_RESULT_PAGE (object)->cards);
  G_OBJECT_CLASS (orbat_result_page_parent_class)->finalize (object);
}

static void
orbat_result_page_class_init (OrbatResultPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orbat_result_page_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  forces_changed_signal = g_signal_new ("forces-changed", G_TYPE_FROM_CLASS (klass),
                                        G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (ORBAT_TYPE_SIDES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/battle/record/result-page.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatResultPage, seating);
  gtk_widget_class_bind_template_child (widget_class, OrbatResultPage, sides);
  gtk_widget_class_bind_template_child (widget_class, OrbatResultPage, first);
  gtk_widget_class_bind_template_child (widget_class, OrbatResultPage, draw);
  gtk_widget_class_bind_template_child (widget_class, OrbatResultPage, second);
  gtk_widget_class_bind_template_child (widget_class, OrbatResultPage, headline);
  gtk_widget_class_bind_template_child (widget_class, OrbatResultPage, lines);
  gtk_widget_class_bind_template_child (widget_class, OrbatResultPage, terms);
  gtk_widget_class_bind_template_callback (widget_class, winner_toggled_cb);
}

static void
orbat_result_page_init (OrbatResultPage *self)
{
  self->cards = g_array_new (FALSE, FALSE, sizeof (Card));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_vexpand (GTK_WIDGET (self->sides), FALSE);
}

GtkWidget *
orbat_result_page_new (OrbatSession *session, OrbatForm *form)
{
  OrbatResultPage *self = g_object_new (ORBAT_TYPE_RESULT_PAGE, NULL);
  GtkWidget *seating = orbat_seating_new_for_result (form, orbat_session_get_campaign (session));

  self->session = session;
  self->form = form;
  adw_bin_set_child (self->seating, seating);
  g_signal_connect_object (seating, "sides-changed", G_CALLBACK (sides_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (seating, "week-changed", G_CALLBACK (week_changed_cb), self,
                           G_CONNECT_SWAPPED);
  show_cards (self);
  show_terms (self);

  name_side (self, 1);
  name_side (self, 2);
  if (form->winner != ORBAT_FORM_NO_WINNER)
    gtk_toggle_button_set_active (get_winner_button (self, form->winner), TRUE);
  show_objectives (self);
  return GTK_WIDGET (self);
}
