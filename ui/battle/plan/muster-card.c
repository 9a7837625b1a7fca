/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/plan/muster-card.h"

#include <glib/gi18n-lib.h>

#include "core/lists/library.h"
#include "core/lists/selector-reader.h"
#include "core/output/sheets/words-line-up.h"
#include "core/words/words.h"
#include "ui/battle/form/force-picker.h"
#include "ui/battle/form/line-up-parts.h"
#include "ui/battle/form/parts.h"
#include "ui/battle/plan/muster-row.h"
#include "ui/battle/plan/platoon-bar.h"
#include "ui/widgets/dice-entry.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"

struct _OrbatMusterCard {
  GtkBox parent_instance;

  /* Template children */
  AdwBin *picker;
  GtkWidget *totals;
  GtkLabel *total;
  AdwBin *bar;
  GtkCheckButton *later;
  GtkBox *warnings;
  GtkBox *units;
  OrbatPlatoonBar *platoon_bar;
  GtkBox *mission;
  GtkLabel *mission_label;

  /* Borrowed */
  OrbatSession *session;
  OrbatForm *form;
  OrbatFormParty *party;
  GtkWidget *dice;
  GtkBox *reminder;
};

G_DEFINE_FINAL_TYPE (OrbatMusterCard, orbat_muster_card, GTK_TYPE_BOX)

static guint changed_signal;

static void
dice_changed_cb (OrbatMusterCard *self)
{
  orbat_set_text (&self->party->mission_dice, gtk_editable_get_text (GTK_EDITABLE (self->dice)));
  g_signal_emit (self, changed_signal, 0);
}

static void
later_toggled_cb (OrbatMusterCard *self)
{
  if (self->party->musters_later == gtk_check_button_get_active (self->later))
    return;

  self->party->musters_later = gtk_check_button_get_active (self->later);
  g_signal_emit (self, changed_signal, 0);
}

/* Whoever changes a muster is choosing it now. */
static void
changed_cb (OrbatMusterCard *self)
{
  self->party->musters_later = FALSE;
  gtk_check_button_set_active (self->later, FALSE);
  g_signal_emit (self, changed_signal, 0);
}

static const OrbatForce *
get_force (OrbatMusterCard *self)
{
  return orbat_campaign_get_force (orbat_session_get_campaign (self->session), self->party->force);
}

static void
add_row (OrbatMusterCard *self, OrbatFormUnit *line)
{
  GtkWidget *row =
    orbat_muster_row_new (orbat_session_get_campaign (self->session), get_force (self), line);

  g_signal_connect_object (row, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);

  /* Loans go at the top, under the button that adds them. */
  if (line->loan != NULL)
    gtk_box_prepend (self->units, row);
  else
    gtk_box_append (self->units, row);
}

static void
borrowed_cb (OrbatMusterCard *self)
{
  add_row (self, self->party->loans->pdata[self->party->loans->len - 1]);
  changed_cb (self);
}

/* A force keeps the mission that its plan gave it. */
static void
show_mission (OrbatMusterCard *self)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  const OrbatBattle *plan = orbat_campaign_get_battle (campaign, self->form->plan);
  const OrbatParty *planned = plan ? orbat_battle_find_party (plan, self->party->force) : NULL;
  g_autofree char *mission =
    orbat_describe_mission (campaign->rules, planned ? planned->mission : 0);
  g_autofree char *text = g_strdup_printf (_ ("Mission: %s"), mission);

  self->party->mission = planned ? planned->mission : 0;
  gtk_label_set_text (self->mission_label, planned ? text : _ ("Mission dice"));
  gtk_widget_set_visible (self->dice, planned == NULL);
}

static void
show_force (OrbatMusterCard *self)
{
  const OrbatForce *force = get_force (self);
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  gboolean musters =
    force != NULL && (orbat_force_has_roster (force, campaign) || self->party->loans->len > 0);
  g_autofree char *later = g_strdup_printf (_ ("%s musters later"), force ? force->name : "");

  gtk_check_button_set_active (self->later, self->party->musters_later);
  orbat_set_accessible_name (GTK_WIDGET (self->later), later);
  show_mission (self);
  orbat_clear (GTK_WIDGET (self->units));
  for (guint i = 0; i < self->party->units->len; i++)
    add_row (self, self->party->units->pdata[i]);
  if (musters && self->party->units->len == 0)
    gtk_box_append (self->units,
                    orbat_label_new (_ ("This force has no units yet. Add them on its page."),
                                     "dim-label unit-line"));
  for (guint i = 0; i < self->party->loans->len; i++)
    add_row (self, self->party->loans->pdata[i]);
  if (force != NULL)
    orbat_platoon_bar_reset (self->platoon_bar, self->session, self->party);
  gtk_widget_set_visible (GTK_WIDGET (self->platoon_bar), musters);
  gtk_widget_set_visible (self->totals, musters);
  gtk_widget_set_visible (GTK_WIDGET (self->mission),
                          force != NULL && ORBAT_USES (campaign, MISSIONS));
}

void
orbat_form_party_propose_platoons (OrbatFormParty *party, const OrbatCampaign *campaign)
{
  const OrbatForce *force = orbat_campaign_get_force (campaign, party->force);

  if (force != NULL && party->platoons->len == 0)
    orbat_form_party_set_platoons (
      party, orbat_force_get_usual_platoons (force, campaign, orbat_selector_set_get (NULL)));
}

static void
force_changed_cb (OrbatMusterCard *self)
{
  orbat_form_party_propose_platoons (self->party, orbat_session_get_campaign (self->session));
  show_force (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
show_reminder (OrbatMusterCard *self, const OrbatForce *force, const char *total, gboolean warns)
{
  GtkWidget *label;

  orbat_clear (GTK_WIDGET (self->reminder));
  if (force == NULL)
    return;
  gtk_box_append (self->reminder, orbat_badge_new (force, 24));
  label =
    orbat_label_new (total, warns ? "caption-heading numeric warning" : "caption-heading numeric");
  /* A grid asks for the height that its cells would need at their narrowest. */
  gtk_label_set_width_chars (GTK_LABEL (label), 10);
  gtk_box_append (self->reminder, label);
}

/* This is asked of the rules apart from the preview, which needs both forces. */
static char *
show_total (OrbatMusterCard *self, const OrbatForce *force, const OrbatBattle *plan)
{
  const OrbatParty *party = orbat_battle_find_party (plan, force->id);
  int points =
    orbat_campaign_get_muster_points (orbat_session_get_campaign (self->session), plan, party);
  char *total =
    orbat_describe_muster (points, self->form->points, orbat_party_count_order_dice (party));

  gtk_label_set_text (self->total, total);
  gtk_widget_set_visible (GTK_WIDGET (self->bar), self->form->points > 0);
  orbat_bar_set (adw_bin_get_child (self->bar), force, points, 0, self->form->points, total);
  return total;
}

GtkWidget *
orbat_muster_card_make_reminder (OrbatMusterCard *self)
{
  self->reminder = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  return GTK_WIDGET (self->reminder);
}

static void
show_line_up (OrbatMusterCard *self, const OrbatForce *force, const OrbatBattle *plan,
              GString *summary)
{
  g_autoptr (OrbatLineUp) line_up =
    orbat_line_up_new (orbat_selector_set_get (NULL), orbat_session_get_campaign (self->session),
                       orbat_battle_find_party (plan, force->id));
  g_autoptr (GPtrArray) lines = orbat_form_party_list_mustered (self->party);
  int more = (int) line_up->findings->len - 1;

  orbat_platoon_bar_show (self->platoon_bar, line_up);
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->units)); row != NULL;
       row = gtk_widget_get_next_sibling (row)) {
    if (ORBAT_IS_MUSTER_ROW (row))
      orbat_muster_row_show (ORBAT_MUSTER_ROW (row), line_up, lines,
                             orbat_platoon_bar_asks_arrivals (self->platoon_bar));
  }

  if (self->party->musters_later)
    return;
  if (line_up->platoons->len > 0 && line_up->findings->len == 0)
    gtk_box_append (self->warnings, orbat_all_fits_line_new ());
  for (guint i = 0; i < line_up->findings->len; i++) {
    g_autofree char *words =
      orbat_finding_describe (line_up, &g_array_index (line_up->findings, OrbatFinding, i));

    gtk_box_append (self->warnings, orbat_warning_line_new (words));
    if (i == 0)
      orbat_facts_take (
        summary,
        more > 0
          /* Translators: a force's name, a warning, and how many others it has. */
          ? g_strdup_printf (ngettext ("%s: %s (and %d more)", "%s: %s (and %d more)", more),
                             force->name, words, more)
          : g_strdup_printf (_ ("%s: %s"), force->name, words));
  }
}

void
orbat_muster_card_show_preview (OrbatMusterCard *self, GPtrArray *effects, GString *summary)
{
  const OrbatForce *force = get_force (self);
  g_autoptr (OrbatBattle) plan = orbat_form_sketch (self->form, orbat_library_get ());
  g_autofree char *total = force ? show_total (self, force, plan) : NULL;

  show_reminder (
    self, force, total,
    orbat_effects_find (effects, ORBAT_EFFECT_OVER_POINTS, self->party->force, 0) ||
      orbat_effects_find (effects, ORBAT_EFFECT_OVER_ORDER_DICE, self->party->force, 0));
  orbat_clear (GTK_WIDGET (self->warnings));
  if (force != NULL)
    show_line_up (self, force, plan, summary);
  for (guint i = 0; force != NULL && effects != NULL && i < effects->len; i++) {
    const OrbatEffect *effect = effects->pdata[i];

    if (effect->force == force->id && orbat_effect_get_tone (effect) == ORBAT_TONE_WARNING) {
      g_autofree char *words = orbat_effect_describe (effect);

      gtk_box_append (self->warnings, orbat_warning_line_new (words));
    }
  }
  gtk_widget_set_visible (GTK_WIDGET (self->warnings),
                          gtk_widget_get_first_child (GTK_WIDGET (self->warnings)) != NULL);
}

/* Where the force is settled, Tab goes straight to the ticks; Shift+Tab reaches the platoons. */
static gboolean
orbat_muster_card_focus (GtkWidget *widget, GtkDirectionType direction)
{
  OrbatMusterCard *self = ORBAT_MUSTER_CARD (widget);
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->units));

  if (direction == GTK_DIR_TAB_FORWARD && gtk_widget_get_focus_child (widget) == NULL &&
      (gtk_widget_child_focus (GTK_WIDGET (self->picker), direction) ||
       (row != NULL && gtk_widget_child_focus (row, direction))))
    return TRUE;
  return GTK_WIDGET_CLASS (orbat_muster_card_parent_class)->focus (widget, direction);
}

gboolean
orbat_muster_card_check (OrbatMusterCard *self)
{
  if (!orbat_force_picker_check (ORBAT_FORCE_PICKER (adw_bin_get_child (self->picker))))
    return FALSE;
  if (gtk_widget_is_visible (self->dice) && gtk_widget_has_css_class (self->dice, "error")) {
    gtk_widget_grab_focus (self->dice);
    return FALSE;
  }
  return TRUE;
}

static void
add_mission_dice (OrbatMusterCard *self)
{
  const char *names[] = { _ ("First force’s mission dice"), _ ("Second force’s mission dice"),
                          _ ("First ally’s mission dice"), _ ("Second ally’s mission dice") };

  self->dice = orbat_dice_entry_new (names[orbat_form_party_get_seat (self->party)], 2);
  gtk_editable_set_text (GTK_EDITABLE (self->dice), self->party->mission_dice);
  g_signal_connect_object (self->dice, "changed", G_CALLBACK (dice_changed_cb), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (self->mission, self->dice);
}

static void
orbat_muster_card_class_init (OrbatMusterCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = orbat_muster_card_focus;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  g_type_ensure (ORBAT_TYPE_PLATOON_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/battle/plan/muster-card.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatMusterCard, picker);
  gtk_widget_class_bind_template_child (widget_class, OrbatMusterCard, totals);
  gtk_widget_class_bind_template_child (widget_class, OrbatMusterCard, total);
  gtk_widget_class_bind_template_child (widget_class, OrbatMusterCard, bar);
  gtk_widget_class_bind_template_child (widget_class, OrbatMusterCard, warnings);
  gtk_widget_class_bind_template_child (widget_class, OrbatMusterCard, units);
  gtk_widget_class_bind_template_child (widget_class, OrbatMusterCard, mission);
  gtk_widget_class_bind_template_child (widget_class, OrbatMusterCard, mission_label);
  gtk_widget_class_bind_template_child (widget_class, OrbatMusterCard, platoon_bar);
  gtk_widget_class_bind_template_child (widget_class, OrbatMusterCard, later);
  gtk_widget_class_bind_template_callback (widget_class, later_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, borrowed_cb);
}

static void
orbat_muster_card_init (OrbatMusterCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_bin_set_child (self->bar, orbat_bar_new ());
}

GtkWidget *
orbat_muster_card_new (OrbatSession *session, OrbatForm *form, OrbatFormParty *party)
{
  OrbatMusterCard *self = g_object_new (ORBAT_TYPE_MUSTER_CARD, NULL);
  GtkWidget *picker = orbat_force_picker_new (session, form, party);

  self->session = session;
  self->form = form;
  self->party = party;
  adw_bin_set_child (self->picker, picker);
  g_signal_connect_object (picker, "changed", G_CALLBACK (force_changed_cb), self,
                           G_CONNECT_SWAPPED);
  add_mission_dice (self);
  show_force (self);
  return GTK_WIDGET (self);
}
