/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/views/aftermath-view.h"

#include <glib/gi18n-lib.h>

#include "core/rules/model/standings.h"
#include "core/words/words.h"
#include "ui/battle/form/line-up-parts.h"
#include "ui/battle/form/parts.h"
#include "ui/battle/form/result-parts.h"
#include "ui/battle/form/sides.h"
#include "ui/battle/views/tales.h"
#include "ui/force/desk/desk-dialog.h"
#include "ui/force/page/purchases.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"

struct _OrbatAftermathView {
  GtkBox parent_instance;

  /* Template children */
  AdwBin *banner;
  GtkBox *result;
  OrbatSides *sides;
};

G_DEFINE_FINAL_TYPE (OrbatAftermathView, orbat_aftermath_view, GTK_TYPE_BOX)

/* What it is drawn from. */
typedef struct {
  OrbatSession *session;
  const OrbatCampaign *campaign;
  const OrbatBattle *battle;
  GPtrArray *effects;
} Source;

/* The headline is in the banner, and XP beside each unit's name. Returns how many it added. */
static int
add_lines (GtkBox *box, const Source *source, int force, int unit)
{
  int count = 0;

  for (guint i = 1; i < source->effects->len; i++) {
    const OrbatEffect *effect = source->effects->pdata[i];

    if (effect->force == force && effect->unit == unit && effect->code != ORBAT_EFFECT_XP_EARNED &&
        effect->code != ORBAT_EFFECT_BYE &&
        orbat_campaign_shows_effect (source->campaign, effect)) {
      gtk_box_append (box, orbat_effect_line_new (effect));
      count++;
    }
  }
  return count;
}

static char *
describe_part (const OrbatCampaign *campaign, const OrbatUnit *unit, const OrbatMuster *muster)
{
  GPtrArray *deeds = campaign->rules->deeds;
  GString *facts = g_string_new (NULL);

  if (muster == NULL)
    orbat_facts_add (facts, _ ("Did not fight"));
  else if (muster->lost == 0)
    orbat_facts_add (facts, _ ("No losses"));
  else if (orbat_kind_is_vehicle (unit->profile->kind))
    orbat_facts_add (facts, _ ("Knocked out"));
  else
    g_string_printf (facts, _ ("Men lost: %d of %d"), muster->lost, muster->men);

  for (guint i = 0; muster != NULL && ORBAT_USES (campaign, EXPERIENCE) && i < deeds->len; i++) {
    const OrbatDeed *deed = deeds->pdata[i];
    int count = orbat_muster_count_deed (muster, deed->id);

    if (count > 0)
      orbat_facts_take (facts, g_strdup_printf (_ ("%s: %d"), orbat_translate (deed->name), count));
  }
  return g_string_free (facts, FALSE);
}

static GtkWidget *
xp_tag_new (const OrbatEffect *earned)
{
  g_autofree char *text = g_strdup_printf (_ ("+%d XP"), earned->for_deeds + earned->for_surviving);
  g_autofree char *reason = orbat_effect_describe (earned);
  GtkWidget *tag = orbat_tag_new (text, "outcome xp numeric");

  orbat_set_tooltip (tag, reason);
  orbat_set_accessible_name (tag, reason);
  return tag;
}

static gboolean
is_latest_battle (const Source *source, int force)
{
  for (guint i = 0; i < source->campaign->battles->len; i++) {
    const OrbatBattle *other = source->campaign->battles->pdata[i];

    if (other->state == ORBAT_BATTLE_FOUGHT && other->entry > source->battle->entry &&
        orbat_battle_find_party (other, force))
      return FALSE;
  }
  return TRUE;
}

static gboolean
may_spend (const Source *source, const OrbatForce *force)
{
  return (ORBAT_USES (source->campaign, EXPERIENCE) ||
          ORBAT_USES (source->campaign, REQUISITIONS)) &&
         orbat_force_has_roster (force, source->campaign) && is_latest_battle (source, force->id);
}

static gboolean
is_mentioned (const Source *source, int unit)
{
  for (guint i = 0; i < source->effects->len; i++) {
    if (((OrbatEffect *) source->effects->pdata[i])->unit == unit)
      return TRUE;
  }
  return FALSE;
}

static void
name_purchases_cb (GtkExpander *expander, OrbatSession *session)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  const OrbatUnit *unit = orbat_campaign_get_unit (
    campaign, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (expander), "unit")));
  OrbatPurchases purchases = unit ? orbat_campaign_get_purchases (campaign, unit) : 0;

  if (purchases & (ORBAT_PURCHASE_QUALITY | ORBAT_PURCHASE_RANK))
    gtk_expander_set_label (expander, _ ("Can be promoted"));
  else if (purchases != 0)
    gtk_expander_set_label (expander, _ ("Can learn a skill"));
  else
    gtk_expander_set_label (expander,
                            unit && unit->vacancies > 0 && ORBAT_USES (campaign, CASUALTIES)
                              ? _ ("Can take recruits")
                              : _ ("Requisitions"));
  orbat_set_style (gtk_expander_get_label_widget (expander), "accent", purchases != 0);
  gtk_widget_add_css_class (gtk_expander_get_label_widget (expander), "caption-heading");
}

/* Folded away, so that the offers do not drown the rest. */
static GtkWidget *
purchases_new (OrbatSession *session, int unit)
{
  GtkWidget *purchases = orbat_purchases_new (session, unit);
  GtkWidget *expander = gtk_expander_new (NULL);

  gtk_expander_set_child (GTK_EXPANDER (expander), purchases);
  g_object_bind_property (purchases, "visible", expander, "visible", G_BINDING_SYNC_CREATE);
  g_object_set_data (G_OBJECT (expander), "unit", GINT_TO_POINTER (unit));
  g_signal_connect_object (session, "changed", G_CALLBACK (name_purchases_cb), expander,
                           G_CONNECT_SWAPPED);
  name_purchases_cb (GTK_EXPANDER (expander), session);
  return expander;
}

static GtkWidget *
unit_line_new (const Source *source, const OrbatForce *force, const OrbatUnit *unit,
               const OrbatMuster *muster)
{
  const OrbatEffect *earned =
    orbat_effects_find (source->effects, ORBAT_EFFECT_XP_EARNED, force->id, unit->id);
  g_autofree char *part =
    orbat_campaign_tallies_units (source->campaign) || muster == NULL || muster->lost > 0
      ? describe_part (source->campaign, unit, muster)
      : g_strdup ("");
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *heading = orbat_unit_heading_new (unit, force, part, NULL);

  gtk_widget_add_css_class (box, "unit-line");
  if (earned != NULL && orbat_campaign_shows_effect (source->campaign, earned) &&
      earned->for_deeds + earned->for_surviving > 0)
    gtk_box_append (GTK_BOX (heading), xp_tag_new (earned));
  gtk_box_append (GTK_BOX (box), heading);
  add_lines (GTK_BOX (box), source, force->id, unit->id);
  if (orbat_effects_find (source->effects, ORBAT_EFFECT_WIPED_OUT, force->id, unit->id))
    gtk_widget_add_css_class (box, "fallen");
  if (unit->fate == ORBAT_FATE_SERVING && may_spend (source, force))
    gtk_box_append (GTK_BOX (box), purchases_new (source->session, unit->id));
  return box;
}

static char *
describe_mission (const OrbatRuleSet *rules, const OrbatParty *party)
{
  const OrbatMission *mission = orbat_rule_set_get_mission (rules, party->mission);

  if (mission == NULL)
    return g_strdup (party->mission_done ? _ ("Mission completed") : "");
  return g_strdup_printf (party->mission_done ? _ ("Mission completed: %s")
                                              : _ ("Mission not completed: %s"),
                          orbat_translate (mission->name));
}

static void
add_bystanders (GtkBox *card, const Source *source, const OrbatForce *force, GPtrArray *units)
{
  const OrbatParty *party = orbat_battle_find_party (source->battle, force->id);

  for (guint i = 0; i < units->len; i++) {
    const OrbatUnit *unit = units->pdata[i];

    if (orbat_party_find_unit (party, unit->id) == NULL && is_mentioned (source, unit->id))
      gtk_box_append (card, unit_line_new (source, force, unit, NULL));
  }
}

static void
desk_clicked_cb (GtkWidget *button, OrbatSession *session)
{
  int force = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "force"));

  gtk_window_present (orbat_desk_dialog_new (session, orbat_get_window (button), force));
}

static GtkWidget *
desk_button_new (OrbatSession *session, int force)
{
  GtkWidget *button = gtk_button_new_with_label (_ ("Spend and Muster…"));

  gtk_widget_set_halign (button, GTK_ALIGN_START);
  g_object_set_data (G_OBJECT (button), "force", GINT_TO_POINTER (force));
  g_signal_connect_object (button, "clicked", G_CALLBACK (desk_clicked_cb), session, 0);
  return button;
}

static void
add_score (GtkBox *box, const Source *source, const OrbatParty *party)
{
  g_autoptr (GString) facts = g_string_new (NULL);
  int points = orbat_battle_count_points_destroyed (source->battle, party);

  orbat_facts_take (facts, orbat_describe_score (source->campaign, source->battle, party));
  if (source->battle->state == ORBAT_BATTLE_FOUGHT &&
      orbat_campaign_counts_points_destroyed (source->campaign))
    orbat_facts_take (
      facts,
      g_strdup_printf (ngettext ("%d point destroyed", "%d points destroyed", points), points));
  if (facts->len > 0)
    gtk_box_append (box, orbat_label_new (facts->str, ""));
}

static GtkWidget *
party_card_new (const Source *source, const OrbatParty *party)
{
  const OrbatForce *force = orbat_campaign_get_force (source->campaign, party->force);
  g_autoptr (GPtrArray) units = orbat_force_list_units (force, party);
  g_autofree char *mission =
    source->battle->state == ORBAT_BATTLE_FOUGHT && ORBAT_USES (source->campaign, MISSIONS)
      ? describe_mission (source->campaign->rules, party)
      : g_strdup (force->player);
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *top = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *heading = orbat_force_heading_new (force, mission);

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (top, "card-heading");
  gtk_box_append (GTK_BOX (heading), orbat_outcome_tag_new (source->battle, party->side));
  gtk_box_append (GTK_BOX (top), heading);
  add_score (GTK_BOX (top), source, party);
  add_lines (GTK_BOX (top), source, force->id, 0);
  if (may_spend (source, force))
    gtk_box_append (GTK_BOX (top), desk_button_new (source->session, force->id));
  gtk_box_append (GTK_BOX (card), top);

  for (guint i = 0; i < units->len; i++) {
    const OrbatUnit *unit = units->pdata[i];

    gtk_box_append (GTK_BOX (card),
                    unit_line_new (source, force, unit, orbat_party_find_unit (party, unit->id)));
  }
  add_bystanders (GTK_BOX (card), source, force, force->units);
  add_bystanders (GTK_BOX (card), source, force, force->fallen);
  orbat_card_add_line_up (GTK_BOX (card), source->campaign, source->battle, party);
  return card;
}

static void
add_guest (OrbatAftermathView *self, const Source *source, int side)
{
  const OrbatBattle *battle = source->battle;
  gboolean done = battle->guest_mission_done[side - 1] && ORBAT_USES (source->campaign, MISSIONS);
  GtkWidget *card;

  if (*battle->guests[side - 1] == '\0')
    return;
  card = orbat_guest_card_new (battle->guests[side - 1],
                               done ? _ ("Guest · Mission completed") : _ ("Guest"));
  gtk_box_append (GTK_BOX (card), orbat_outcome_tag_new (battle, side));
  orbat_sides_append (self->sides, side, card);
}

static void
orbat_aftermath_view_class_init (OrbatAftermathViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ORBAT_TYPE_SIDES);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/org/orbat/Orbat/ui/battle/views/aftermath-view.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatAftermathView, banner);
  gtk_widget_class_bind_template_child (widget_class, OrbatAftermathView, result);
  gtk_widget_class_bind_template_child (widget_class, OrbatAftermathView, sides);
}

static void
orbat_aftermath_view_init (OrbatAftermathView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
orbat_aftermath_view_new (OrbatSession *session, int battle)
{
  OrbatAftermathView *self = g_object_new (ORBAT_TYPE_AFTERMATH_VIEW, NULL);
  const OrbatCampaign *campaign = orbat_session_get_campaign (session);
  Source source = { session, campaign, orbat_campaign_get_battle (campaign, battle) };
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) effects = orbat_document_load_effects (orbat_session_get_document (session),
                                                               source.battle->entry, &error);

  adw_bin_set_child (self->banner, orbat_banner_new (campaign, source.battle));
  if (effects == NULL) {
    gtk_box_append (self->result, orbat_label_new (error->message, "error"));
    return GTK_WIDGET (self);
  }

  source.effects = effects;

  /* A bye has one side, and may share its entry with the week's other pairings. */
  if (source.battle->state == ORBAT_BATTLE_BYE) {
    gtk_widget_set_visible (GTK_WIDGET (self->result), FALSE);
    gtk_widget_set_visible (GTK_WIDGET (self->sides), FALSE);
    gtk_box_append (GTK_BOX (self), party_card_new (&source, source.battle->parties->pdata[0]));
    return GTK_WIDGET (self);
  }

  gtk_widget_set_visible (GTK_WIDGET (self->result), add_lines (self->result, &source, 0, 0) > 0);
  for (guint i = 0; i < source.battle->parties->len; i++) {
    const OrbatParty *party = source.battle->parties->pdata[i];

    orbat_sides_append (self->sides, party->side, party_card_new (&source, party));
  }
  add_guest (self, &source, 1);
  add_guest (self, &source, 2);
  if (source.battle->state == ORBAT_BATTLE_FOUGHT && !orbat_session_is_correcting (session))
    gtk_box_insert_child_after (GTK_BOX (self), orbat_tales_new (session, battle),
                                GTK_WIDGET (self->result));
  return GTK_WIDGET (self);
}
