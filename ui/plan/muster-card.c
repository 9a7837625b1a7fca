/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/plan/muster-card.h"

#include <glib/gi18n-lib.h>

#include "core/report/words.h"
#include "ui/battles/force-picker.h"
#include "ui/battles/parts.h"
#include "ui/common/dice-entry.h"
#include "ui/common/insignia.h"
#include "ui/common/widgets.h"

struct _OrbatMusterCard {
  GtkBox parent_instance;

  /* Template children */
  AdwBin *picker;
  GtkWidget *totals;
  GtkLabel *total;
  AdwBin *bar;
  GtkBox *warnings;
  GtkBox *units;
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

/* The ticks are in the order of the party's units. */
static void
changed_cb (OrbatMusterCard *self)
{
  GtkWidget *tick = gtk_widget_get_first_child (GTK_WIDGET (self->units));

  for (guint i = 0; i < self->party->units->len; i++, tick = gtk_widget_get_next_sibling (tick)) {
    OrbatFormUnit *line = self->party->units->pdata[i];

    line->fought = gtk_check_button_get_active (GTK_CHECK_BUTTON (tick));
  }
  orbat_set_text (&self->party->mission_dice, gtk_editable_get_text (GTK_EDITABLE (self->dice)));
  g_signal_emit (self, changed_signal, 0);
}

static char *
describe_unit (const OrbatUnit *unit)
{
  GString *facts = g_string_new (NULL);

  if (unit->waiting) {
    orbat_facts_add (facts, orbat_describe_waiting ());
  } else {
    orbat_facts_add (facts, orbat_quality_get_name (unit->quality));
    orbat_facts_take (facts, orbat_unit_describe_men (unit));
  }
  return g_string_free (facts, FALSE);
}

static GtkWidget *
tick_new (OrbatMusterCard *self, const OrbatForce *force, const OrbatFormUnit *line)
{
  const OrbatUnit *unit = orbat_force_get_unit (force, line->unit);
  g_autofree char *detail = describe_unit (unit);
  g_autofree char *cost = g_strdup_printf ("%d", orbat_unit_get_cost (unit));
  g_autofree char *name = g_strdup_printf (_ ("Muster %s"), unit->name);
  GtkWidget *heading = orbat_unit_heading_new (unit, force, detail, NULL);
  GtkWidget *tick = gtk_check_button_new ();

  gtk_box_append (GTK_BOX (heading), orbat_tag_new (cost, "numeric"));
  gtk_check_button_set_child (GTK_CHECK_BUTTON (tick), heading);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (tick), line->fought);
  gtk_widget_set_sensitive (tick, line->fought || !unit->waiting);
  orbat_set_accessible_name (tick, name);
  g_signal_connect_object (tick, "toggled", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  return tick;
}

static const OrbatForce *
get_force (OrbatMusterCard *self)
{
  return orbat_campaign_get_force (orbat_session_get_campaign (self->session), self->party->force);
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

  show_mission (self);
  orbat_clear (GTK_WIDGET (self->units));
  for (guint i = 0; i < self->party->units->len; i++)
    gtk_box_append (self->units, tick_new (self, force, self->party->units->pdata[i]));
  if (force != NULL && self->party->units->len == 0)
    gtk_box_append (self->units,
                    orbat_label_new (_ ("This force has no units yet. Add them on its page."),
                                     "dim-label story-unit"));
  gtk_widget_set_visible (self->totals, force != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->mission), force != NULL);
}

static void
force_changed_cb (OrbatMusterCard *self)
{
  show_force (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
show_reminder (OrbatMusterCard *self, const OrbatForce *force, const char *total, gboolean warns)
{
  orbat_clear (GTK_WIDGET (self->reminder));
  if (force == NULL)
    return;
  gtk_box_append (self->reminder, orbat_badge_new (force, 24));
  gtk_box_append (self->reminder, orbat_label_new (total, warns ? "caption-heading numeric warning"
                                                                : "caption-heading numeric"));
}

/* This is asked of the rules apart from the preview, which needs both forces. */
static char *
show_total (OrbatMusterCard *self, const OrbatForce *force)
{
  g_autoptr (OrbatBattle) plan = orbat_form_sketch (self->form);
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

void
orbat_muster_card_show_preview (OrbatMusterCard *self, GPtrArray *effects)
{
  const OrbatForce *force = get_force (self);
  g_autofree char *total = force ? show_total (self, force) : NULL;

  show_reminder (
    self, force, total,
    orbat_effects_find (effects, ORBAT_EFFECT_OVER_POINTS, self->party->force, 0) ||
      orbat_effects_find (effects, ORBAT_EFFECT_OVER_ORDER_DICE, self->party->force, 0));
  orbat_clear (GTK_WIDGET (self->warnings));
  for (guint i = 0; force != NULL && effects != NULL && i < effects->len; i++) {
    const OrbatEffect *effect = effects->pdata[i];

    if (effect->force == force->id && orbat_effect_get_tone (effect) == ORBAT_TONE_WARNING)
      gtk_box_append (self->warnings, orbat_effect_line_new (effect));
  }
  gtk_widget_set_visible (GTK_WIDGET (self->warnings),
                          gtk_widget_get_first_child (GTK_WIDGET (self->warnings)) != NULL);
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
  g_signal_connect_object (self->dice, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  gtk_box_append (self->mission, self->dice);
}

static void
orbat_muster_card_class_init (OrbatMusterCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/plan/muster-card.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatMusterCard, picker);
  gtk_widget_class_bind_template_child (widget_class, OrbatMusterCard, totals);
  gtk_widget_class_bind_template_child (widget_class, OrbatMusterCard, total);
  gtk_widget_class_bind_template_child (widget_class, OrbatMusterCard, bar);
  gtk_widget_class_bind_template_child (widget_class, OrbatMusterCard, warnings);
  gtk_widget_class_bind_template_child (widget_class, OrbatMusterCard, units);
  gtk_widget_class_bind_template_child (widget_class, OrbatMusterCard, mission);
  gtk_widget_class_bind_template_child (widget_class, OrbatMusterCard, mission_label);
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
