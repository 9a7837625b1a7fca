/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/record/result-page.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"
#include "ui/battle/form/force-picker.h"
#include "ui/battle/form/parts.h"
#include "ui/battle/form/region-picker.h"
#include "ui/battle/form/result-parts.h"
#include "ui/battle/form/seating.h"
#include "ui/battle/form/sides.h"
#include "ui/battle/form/terms.h"
#include "ui/battle/form/winners.h"
#include "ui/compat/announce.h"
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
  GtkWidget *destroyed; /* NULL where the tally asks for it. */
} Card;

struct _OrbatResultPage {
  AdwBin parent_instance;

  /* Template children */
  GtkBox *page;
  AdwBin *seating;
  OrbatSides *sides;
  GtkLabel *question;
  AdwBin *winners;
  GtkLabel *headline;
  GtkBox *lines;
  AdwBin *terms;

  /* Borrowed */
  OrbatSession *session;
  OrbatForm *form;
  GtkWidget *ground;
  GtkWidget *territory; /* Its die, where no later page asks for that; or NULL. */

  /* Owned */
  GArray *cards; /* Card */
};

G_DEFINE_FINAL_TYPE (OrbatResultPage, orbat_result_page, ADW_TYPE_BIN)

static guint changed_signal;
static guint forces_changed_signal;

static OrbatWinners *
get_winners (OrbatResultPage *self)
{
  return ORBAT_WINNERS (adw_bin_get_child (self->winners));
}

static gboolean
has_missions (OrbatResultPage *self)
{
  return ORBAT_USES (orbat_session_get_campaign (self->session), MISSIONS);
}

static void
show_objectives (OrbatResultPage *self)
{
  const OrbatRuleSet *rules = orbat_session_get_campaign (self->session)->rules;

  for (guint i = 0; i < self->cards->len; i++) {
    const Card *card = &g_array_index (self->cards, Card, i);
    const OrbatMission *mission = orbat_rule_set_get_mission (rules, card->party->mission);
    gboolean shown = has_missions (self) && !card->party->is_guest;
    const OrbatForce *force =
      orbat_campaign_get_force (orbat_session_get_campaign (self->session), card->party->force);
    g_autoptr (GString) about = g_string_new (force ? force->name : NULL);

    orbat_facts_add (about, mission && shown ? orbat_translate (mission->name) : NULL);
    orbat_set_accessible_description (GTK_WIDGET (card->done), about->str);
    gtk_widget_set_visible (card->mission, shown);
    gtk_widget_set_visible (GTK_WIDGET (card->done), has_missions (self));
    orbat_label_show (card->objective,
                      mission && shown ? orbat_translate (mission->objective) : NULL);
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
  if (self->territory != NULL)
    orbat_set_text (&self->form->territory_dice.text,
                    gtk_editable_get_text (GTK_EDITABLE (self->territory)));
  show_objectives (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
force_changed_cb (OrbatResultPage *self)
{
  orbat_winners_name_sides (get_winners (self), orbat_session_get_campaign (self->session));
  g_signal_emit (self, forces_changed_signal, 0);
  changed_cb (self);
}

/* 1, 2 and 0 choose the winner, and Enter on the chosen one goes on. */
static gboolean
key_pressed_cb (OrbatResultPage *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  int digit = orbat_read_digit_key (focus, keyval, state);

  if (digit >= 0 && digit <= 2) {
    gtk_widget_grab_focus (orbat_winners_get_button (get_winners (self), digit));
    orbat_winners_choose (get_winners (self), digit);
    return GDK_EVENT_STOP;
  }
  if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter) ||
      self->form->winner == ORBAT_FORM_NO_WINNER ||
      focus != orbat_winners_get_button (get_winners (self), self->form->winner))
    return GDK_EVENT_PROPAGATE;

  gtk_widget_activate_action (GTK_WIDGET (self), "record.go-on", NULL);
  return GDK_EVENT_STOP;
}

static gboolean
explains_result (const OrbatEffect *effect)
{
  return effect->code == ORBAT_EFFECT_RESULT_MOVED ||
         effect->code == ORBAT_EFFECT_MISSIONS_CANCEL ||
         effect->code == ORBAT_EFFECT_DRAW_UNREWARDED || effect->code == ORBAT_EFFECT_UNSCORED ||
         effect->code == ORBAT_EFFECT_REGION_TAKEN || effect->code == ORBAT_EFFECT_REGION_KEPT;
}

static void
show_headline (OrbatResultPage *self, const char *text, const char *style, const char *tone)
{
  gtk_label_set_text (self->headline, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->headline), (const char *[]){ style, tone, NULL });
}

/* The chosen winner's button says what the result comes to. */
static void
speak_verdict (OrbatResultPage *self, const char *details)
{
  g_autoptr (GString) verdict = g_string_new (gtk_label_get_text (self->headline));

  orbat_facts_add (verdict, details);
  for (int winner = 0; winner <= 2; winner++)
    orbat_set_accessible_description (orbat_winners_get_button (get_winners (self), winner),
                                      winner == self->form->winner ? verdict->str : NULL);
}

void
orbat_result_page_show_preview (OrbatResultPage *self, const OrbatChange *preview,
                                const char *refusal)
{
  GPtrArray *effects = preview ? preview->effects : NULL;
  const OrbatBattle *battle =
    preview ? orbat_campaign_get_battle (preview->after,
                                         ((const OrbatEffect *) effects->pdata[0])->battle)
            : NULL;
  gboolean decided = self->form->winner != ORBAT_FORM_NO_WINNER;
  g_autoptr (GString) scores = g_string_new (NULL);
  g_autoptr (GString) details = g_string_new (NULL);

  orbat_region_picker_update (ORBAT_REGION_PICKER (self->ground));
  if (refusal != NULL) {
    show_headline (self, refusal, "heading", "error");
  } else if (effects == NULL) {
    show_headline (self, _ ("Choose the forces that fought, and name any guest."), "body",
                   "dim-label");
  } else if (!decided) {
    show_headline (self,
                   self->form->untallied ? _ ("Choose the winner with 1 or 2, or a draw with 0.")
                                         : _ ("Choose the scenario’s winner, or a draw."),
                   "body", "dim-label");
  } else {
    g_autofree char *headline = orbat_effect_describe (effects->pdata[0]);

    show_headline (self, headline, "title-3", NULL);
  }

  orbat_clear (GTK_WIDGET (self->lines));
  for (guint i = 0; effects != NULL && i < effects->len; i++) {
    const OrbatEffect *effect = effects->pdata[i];

    if ((decided && explains_result (effect)) ||
        (effect->unit == 0 && orbat_effect_get_tone (effect) == ORBAT_TONE_WARNING)) {
      gtk_box_append (self->lines, orbat_effect_line_new (effect));
      orbat_facts_take (details, orbat_effect_describe (effect));
    }
  }
  if (decided && battle != NULL)
    orbat_facts_add_scores (scores, preview->after, battle);
  if (scores->len > 0)
    gtk_box_prepend (self->lines, orbat_label_new (scores->str, ""));
  orbat_facts_add (details, scores->str);
  speak_verdict (self, details->str);
  for (guint i = 0; i < self->cards->len; i++) {
    const Card *card = &g_array_index (self->cards, Card, i);

    if (card->destroyed != NULL)
      orbat_points_destroyed_entry_update (
        card->destroyed, orbat_session_get_campaign (self->session), card->party, battle);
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
  if (!gtk_widget_child_focus (GTK_WIDGET (self->sides), GTK_DIR_TAB_FORWARD))
    gtk_widget_grab_focus (orbat_winners_get_button (
      get_winners (self), self->form->winner == ORBAT_FORM_NO_WINNER ? 1 : self->form->winner));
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
    return ask_for (self, orbat_winners_get_button (get_winners (self), 1));
  if (self->territory != NULL && gtk_widget_has_css_class (self->territory, "error"))
    return !gtk_widget_grab_focus (self->territory);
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
    .destroyed = self->form->untallied ? orbat_points_destroyed_entry_new (party) : NULL,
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
  if (card.destroyed != NULL) {
    g_signal_connect_object (card.destroyed, "changed", G_CALLBACK (changed_cb), self,
                             G_CONNECT_SWAPPED);
    gtk_box_append (GTK_BOX (box),
                    orbat_labelled_entry_new (_ ("Points destroyed"), card.destroyed));
  }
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
  GtkWidget *terms = orbat_terms_new (self->session, self->form, TRUE);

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
  gtk_widget_class_bind_template_child (widget_class, OrbatResultPage, page);
  gtk_widget_class_bind_template_child (widget_class, OrbatResultPage, question);
  gtk_widget_class_bind_template_child (widget_class, OrbatResultPage, winners);
  gtk_widget_class_bind_template_child (widget_class, OrbatResultPage, headline);
  gtk_widget_class_bind_template_child (widget_class, OrbatResultPage, lines);
  gtk_widget_class_bind_template_child (widget_class, OrbatResultPage, terms);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void
orbat_result_page_init (OrbatResultPage *self)
{
  self->cards = g_array_new (FALSE, FALSE, sizeof (Card));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_vexpand (GTK_WIDGET (self->sides), FALSE);
}

static void
add_territory_die (OrbatResultPage *self)
{
  self->territory = orbat_form_dice_entry_new (&self->form->territory_dice, _ ("Territory die"), 1);
  g_signal_connect_object (self->territory, "changed", G_CALLBACK (changed_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_box_insert_child_after (self->page,
                              orbat_labelled_entry_new (_ ("Territory die"), self->territory),
                              gtk_widget_get_parent (GTK_WIDGET (self->winners)));
}

GtkWidget *
orbat_result_page_new (OrbatSession *session, OrbatForm *form)
{
  OrbatResultPage *self = g_object_new (ORBAT_TYPE_RESULT_PAGE, NULL);
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  GtkWidget *seating = orbat_seating_new_for_result (form, campaign);

  self->session = session;
  self->form = form;
  adw_bin_set_child (self->seating, seating);
  g_signal_connect_object (seating, "sides-changed", G_CALLBACK (sides_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (seating, "week-changed", G_CALLBACK (week_changed_cb), self,
                           G_CONNECT_SWAPPED);
  show_cards (self);
  show_terms (self);
  self->ground = orbat_region_picker_new (session, form, TRUE);
  g_signal_connect_object (self->ground, "moved", G_CALLBACK (show_terms), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->ground, "changed", G_CALLBACK (changed_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->terms))),
                              self->ground, gtk_widget_get_prev_sibling (GTK_WIDGET (self->terms)));

  adw_bin_set_child (self->winners, orbat_winners_new (form, campaign));
  g_signal_connect_object (get_winners (self), "changed", G_CALLBACK (changed_cb), self,
                           G_CONNECT_SWAPPED);
  if (!has_missions (self))
    gtk_label_set_text (self->question, _ ("Who won?"));
  if (form->untallied && orbat_campaign_uses_territory (campaign))
    add_territory_die (self);
  show_objectives (self);
  return GTK_WIDGET (self);
}
