/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/page/purchase-row.h"

#include <glib/gi18n-lib.h>

#include "core/words/words-offers.h"
#include "core/words/words-season.h"
#include "core/words/words.h"
#include "ui/widgets/dice-entry.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/text-layout.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-box.h"

struct _OrbatPurchaseRow {
  GtkBox parent_instance;

  /* Template children */
  GtkLabel *title;
  GtkLabel *terms;
  OrbatWrapBox *fields;
  GtkButton *button;
  OrbatButtonGuard *guard;

  /* Borrowed; each is NULL unless this purchase can use it. */
  GtkSpinButton *price;
  GtkSpinButton *man_price;
  GtkDropDown *choice;
  OrbatDiceEntry *dice;
  OrbatDiceEntry *dilution;

  /* Owned */
  OrbatSession *session;
  OrbatUnit *unit; /* NULL while the row is hidden or being filled. */

  OrbatBuy buy;
};

G_DEFINE_FINAL_TYPE (OrbatPurchaseRow, orbat_purchase_row, GTK_TYPE_BOX)

static const struct {
  const char *verb;
  const char *way_out;
  OrbatPurchases purchase;
} buys[] = {
  [ORBAT_BUY_QUALITY] = { N_ ("Promote"), N_ ("Increase and Promote"), ORBAT_PURCHASE_QUALITY },
  [ORBAT_BUY_RANK] = { N_ ("Raise Rank"), N_ ("Increase and Raise Rank"), ORBAT_PURCHASE_RANK },
  [ORBAT_BUY_SKILL] = { N_ ("Buy Skill"), N_ ("Increase and Buy Skill"), ORBAT_PURCHASE_SKILL },
  [ORBAT_BUY_RECRUITS] = { N_ ("Recruit"), N_ ("Increase and Recruit") },
  [ORBAT_BUY_REPAIR] = { N_ ("Repair"), N_ ("Increase and Repair") },
};

gboolean
orbat_buy_is_open (OrbatBuy buy, const OrbatCampaign *campaign, const OrbatUnit *unit, gboolean now)
{
  if (!unit || unit->fate != ORBAT_FATE_SERVING)
    return FALSE;
  if (buy == ORBAT_BUY_RECRUITS)
    return unit->vacancies > 0 && orbat_campaign_offers (campaign, ORBAT_OFFER_RECRUITS);
  if (buy == ORBAT_BUY_REPAIR)
    return unit->scars->len > 0 && orbat_campaign_offers (campaign, ORBAT_OFFER_REPAIR);
  return ((now ? orbat_campaign_get_purchases (campaign, unit)
               : orbat_campaign_get_open_purchases (campaign, unit)) &
          buys[buy].purchase) != 0;
}

/* Each field sits in a box with its caption. */
static void
show_field (gpointer field, gboolean shown)
{
  gtk_widget_set_visible (orbat_field_of (field), shown);
}

static gboolean
field_is_shown (gpointer field)
{
  return field && gtk_widget_get_visible (orbat_field_of (field));
}

/* Takes @action. */
static const OrbatChange *
set_action (OrbatPurchaseRow *self, JsonObject *action)
{
  g_autoptr (JsonObject) owned = action;

  return orbat_button_guard_set_action (self->guard, owned);
}

static int
read_price (GtkSpinButton *spin)
{
  return field_is_shown (spin) ? orbat_spin_peek (spin) : ORBAT_NO_PRICE;
}

static void
add_terms (GString *terms, const OrbatOffer *offer)
{
  orbat_facts_take (terms, orbat_offer_describe_price (offer));
  orbat_facts_take (terms, orbat_offer_describe_catch (offer));
}

/* Offers of one kind differ only in the skill or the scar, so the first prices them all. */
static void
add_terms_of_kind (OrbatPurchaseRow *self, GString *terms, OrbatOfferKind kind)
{
  g_autoptr (GPtrArray) offers =
    orbat_offers_for_unit (orbat_session_get_campaign (self->session), self->unit);

  for (guint i = 0; i < offers->len; i++)
    if (((OrbatOffer *) offers->pdata[i])->kind == kind) {
      add_terms (terms, offers->pdata[i]);
      return;
    }
}

static void
offer_promotion (OrbatPurchaseRow *self, const OrbatCampaign *campaign, GString *terms)
{
  g_autoptr (GPtrArray) offers =
    orbat_offers_for_promotion (campaign, self->unit, self->buy == ORBAT_BUY_RANK,
                                read_price (self->price), read_price (self->man_price));
  const OrbatOffer *offer = offers->pdata[0];
  g_autofree char *title = orbat_offer_describe (offer);

  gtk_label_set_text (self->title, title);
  add_terms (terms, offer);
  orbat_button_guard_set_action (self->guard, offer->action);
  if (gtk_widget_get_visible (GTK_WIDGET (self->fields)))
    g_string_append_printf (terms, "\n%s",
                            _ ("Its list has no price for this, so here is a proposal."));
}

static void
offer_skill (OrbatPurchaseRow *self, const OrbatCampaign *campaign, GString *terms)
{
  g_autoptr (GPtrArray) skills = orbat_campaign_list_open_skills (campaign, self->unit);
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *text = NULL;
  guint chosen = gtk_drop_down_get_selected (self->choice);

  gtk_label_set_text (self->title, _ ("New Skill"));
  add_terms_of_kind (self, terms, ORBAT_OFFER_SKILL);

  if (campaign->settings[ORBAT_SETTING_SKILLS] == ORBAT_SKILLS_CHOSEN && chosen < skills->len) {
    const OrbatSkill *skill = g_ptr_array_index (skills, chosen);

    set_action (self, orbat_build_buy_skill (self->unit->force, self->unit->id, skill->id, NULL));
    if (field_is_shown (self->choice))
      orbat_facts_add (terms, orbat_translate (orbat_rule_set_get_skill_effect (
                                campaign->rules, skill->id, self->unit->profile->kind)));
  } else {
    for (guint i = 0; i < skills->len; i++)
      g_string_append_printf (
        names, "%s%s", i > 0 ? ", " : "",
        orbat_translate (((const OrbatSkill *) g_ptr_array_index (skills, i))->name));
    text = g_strdup_printf (_ ("A die is rolled until it gives one of: %s."), names->str);
    if (field_is_shown (self->dice))
      orbat_facts_add (terms, text);
    set_action (self, orbat_build_buy_skill (self->unit->force, self->unit->id, NULL,
                                             gtk_editable_get_text (GTK_EDITABLE (self->dice))));
  }
}

static void
offer_recruits (OrbatPurchaseRow *self, const OrbatCampaign *campaign, GString *terms)
{
  int vacancies = self->unit->vacancies;
  int typed = orbat_dice_entry_count_typed (self->dice);
  g_autofree char *text =
    g_strdup_printf (ngettext ("A die for its %d vacancy; %d+ fills it.",
                               "A die for each of its %d vacancies; %d+ fills one.", vacancies),
                     vacancies, campaign->rules->recruit_arrives);
  const OrbatChange *preview;
  const OrbatEffect *dilution;
  OrbatRecruitOdds odds;

  preview =
    set_action (self, orbat_build_recruit (self->unit->force, self->unit->id,
                                           gtk_editable_get_text (GTK_EDITABLE (self->dice)),
                                           gtk_editable_get_text (GTK_EDITABLE (self->dilution))));
  dilution = preview ? orbat_effect_list_find (preview->effects, ORBAT_EFFECT_DILUTION) : NULL;
  show_field (self->dilution, dilution && typed > 0);

  gtk_label_set_text (self->title, _ ("Fresh Recruits"));
  add_terms_of_kind (self, terms, ORBAT_OFFER_RECRUITS);
  orbat_facts_add (terms, text);
  if (dilution)
    g_string_append_printf (
      terms, "\n%s",
      _ ("If the recruits outnumber the old hands, the unit may lose a level of quality."));
  if (typed == 0 && orbat_odds_of_recruits (campaign, self->unit, &odds)) {
    g_autofree char *chances = orbat_recruit_odds_describe (&odds);

    g_string_append_printf (terms, "\n%s", chances);
  }
  if (typed > vacancies)
    orbat_button_guard_withdraw (self->guard, _ ("There are more dice than vacancies."));
}

static void
offer_repair (OrbatPurchaseRow *self, const OrbatCampaign *campaign, GString *terms)
{
  GPtrArray *scars = self->unit->scars;
  const char *scar =
    g_ptr_array_index (scars, MIN (gtk_drop_down_get_selected (self->choice), scars->len - 1));
  g_autofree char *text = g_strdup_printf (_ ("Removes the scar “%s”."), scar);

  gtk_label_set_text (self->title, _ ("Repair and Recuperate"));
  add_terms_of_kind (self, terms, ORBAT_OFFER_REPAIR);
  orbat_facts_add (terms, text);
  set_action (self, orbat_build_repair (self->unit->force, self->unit->id, scar));
}

static void
update (OrbatPurchaseRow *self)
{
  const OrbatCampaign *campaign;
  g_autoptr (GString) terms = NULL;

  if (!self->unit)
    return;

  campaign = orbat_session_get_campaign (self->session);
  terms = g_string_new (NULL);
  if (self->buy == ORBAT_BUY_SKILL)
    offer_skill (self, campaign, terms);
  else if (self->buy == ORBAT_BUY_RECRUITS)
    offer_recruits (self, campaign, terms);
  else if (self->buy == ORBAT_BUY_REPAIR)
    offer_repair (self, campaign, terms);
  else
    offer_promotion (self, campaign, terms);

  /* Most units lack the XP most of the time, which is no cause for a notice of its own. */
  if (!orbat_buy_is_open (self->buy, campaign, self->unit, TRUE)) {
    g_autofree char *reason =
      g_strdup_printf (_ ("It has %d XP, and earns more in battle."), self->unit->xp);

    orbat_facts_add (terms, reason);
    orbat_button_guard_withdraw (self->guard, NULL);
  }
  gtk_label_set_text (self->terms, terms->str);
}

static void
propose (GtkSpinButton *spin, int price, gboolean fresh)
{
  if (price != ORBAT_NO_PRICE && (fresh || !field_is_shown (spin)))
    gtk_spin_button_set_value (spin, price);
  show_field (spin, price != ORBAT_NO_PRICE);
}

static void
list_choices (OrbatPurchaseRow *self, const OrbatCampaign *campaign, const OrbatUnit *unit)
{
  GtkStringList *names = gtk_string_list_new (NULL);

  if (self->buy == ORBAT_BUY_SKILL) {
    g_autoptr (GPtrArray) skills = orbat_campaign_list_open_skills (campaign, unit);

    for (guint i = 0; i < skills->len; i++)
      gtk_string_list_append (
        names, orbat_translate (((const OrbatSkill *) g_ptr_array_index (skills, i))->name));
  } else {
    for (guint i = 0; i < unit->scars->len; i++)
      gtk_string_list_append (names, g_ptr_array_index (unit->scars, i));
  }
  orbat_picker_set (self->choice, names, 0);
}

/* What is typed stays, unless the unit is @fresh: changed since it was typed. */
static void
fill_fields (OrbatPurchaseRow *self, const OrbatUnit *unit, gboolean fresh)
{
  const OrbatCampaign *campaign = orbat_session_get_campaign (self->session);
  gboolean now = orbat_buy_is_open (self->buy, campaign, unit, TRUE);
  gboolean chosen = campaign->settings[ORBAT_SETTING_SKILLS] == ORBAT_SKILLS_CHOSEN;
  int price = ORBAT_NO_PRICE;
  int man_price = ORBAT_NO_PRICE;

  if (fresh && self->choice)
    list_choices (self, campaign, unit);
  if (fresh && self->dice)
    gtk_editable_set_text (GTK_EDITABLE (self->dice), "");

  if (self->buy == ORBAT_BUY_SKILL) {
    show_field (self->choice, now && chosen);
    show_field (self->dice, now && !chosen);
  } else if (self->buy == ORBAT_BUY_RECRUITS) {
    orbat_dice_entry_set_count (self->dice, unit->vacancies);
    if (fresh)
      gtk_editable_set_text (GTK_EDITABLE (self->dilution), "");
  } else if (self->buy == ORBAT_BUY_REPAIR) {
    show_field (self->choice, unit->scars->len > 1);
  } else {
    orbat_campaign_propose_price (campaign, unit, buys[self->buy].purchase, &price, &man_price);
    propose (self->price, price, fresh);
    propose (self->man_price, man_price, fresh);
  }
  gtk_widget_set_visible (
    GTK_WIDGET (self->fields),
    (now && (field_is_shown (self->price) || field_is_shown (self->man_price))) ||
      field_is_shown (self->choice) || field_is_shown (self->dice));
  orbat_set_style (GTK_WIDGET (self->button), "suggested-action", now && buys[self->buy].purchase);
}

void
orbat_purchase_row_show (OrbatPurchaseRow *self, const OrbatUnit *unit)
{
  g_autoptr (OrbatUnit) old = g_steal_pointer (&self->unit);

  gtk_widget_set_visible (GTK_WIDGET (self), unit != NULL);
  if (!unit) {
    orbat_button_guard_withdraw (self->guard, NULL);
    return;
  }
  fill_fields (self, unit, unit != old);
  self->unit = orbat_unit_ref (unit);
  update (self);
}

OrbatButtonGuard *
orbat_purchase_row_get_guard (OrbatPurchaseRow *self)
{
  return self->guard;
}

static void
entered_cb (OrbatPurchaseRow *self)
{
  if (gtk_widget_get_sensitive (GTK_WIDGET (self->button)))
    g_signal_emit_by_name (self->button, "clicked");
}

static gpointer
add_field (OrbatPurchaseRow *self, const char *caption, GtkWidget *field)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  if (caption) {
    GtkWidget *label = orbat_label_new (caption, "dim-label caption");

    gtk_label_set_wrap (GTK_LABEL (label), FALSE);
    gtk_box_append (GTK_BOX (box), label);
  }
  gtk_box_append (GTK_BOX (box), field);
  orbat_wrap_box_append (self->fields, box);
  g_signal_connect_object (field, GTK_IS_DROP_DOWN (field) ? "notify::selected" : "changed",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  if (GTK_IS_ENTRY (field))
    g_signal_connect_object (field, "activate", G_CALLBACK (entered_cb), self, G_CONNECT_SWAPPED);
  return field;
}

static void
add_fields (OrbatPurchaseRow *self)
{
  if (self->buy == ORBAT_BUY_SKILL || self->buy == ORBAT_BUY_REPAIR) {
    self->choice = add_field (self, NULL, orbat_picker_new ());
    orbat_set_accessible_name (GTK_WIDGET (self->choice), self->buy == ORBAT_BUY_SKILL
                                                            ? _ ("Skill to Learn")
                                                            : _ ("Scar to Remove"));
  }
  if (self->buy == ORBAT_BUY_SKILL) {
    self->dice = add_field (self, _ ("Die"), orbat_dice_entry_new (_ ("Skill Dice"), 0));
  } else if (self->buy == ORBAT_BUY_RECRUITS) {
    self->dice = add_field (self, _ ("Dice"), orbat_dice_entry_new (_ ("Recruit Dice"), 0));
    self->dilution =
      add_field (self, _ ("Quality die"), orbat_dice_entry_new (_ ("Quality Die"), 1));
  } else if (self->buy != ORBAT_BUY_REPAIR) {
    self->price =
      add_field (self, _ ("Price"), orbat_spin_new (_ ("New Price"), 0, ORBAT_MAX_POINTS, 1, 0));
    self->man_price = add_field (
      self, _ ("Extra man"), orbat_spin_new (_ ("New Price of a Man"), 0, ORBAT_MAX_POINTS, 1, 0));
  }
}

static void
orbat_purchase_row_dispose (GObject *object)
{
  OrbatPurchaseRow *self = ORBAT_PURCHASE_ROW (object);

  g_clear_pointer (&self->unit, orbat_unit_unref);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (orbat_purchase_row_parent_class)->dispose (object);
}

static void
orbat_purchase_row_class_init (OrbatPurchaseRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orbat_purchase_row_dispose;

  g_type_ensure (ORBAT_TYPE_BUTTON_GUARD);
  g_type_ensure (ORBAT_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/orbat/Orbat/ui/force/page/purchase-row.ui");
  gtk_widget_class_bind_template_child (widget_class, OrbatPurchaseRow, title);
  gtk_widget_class_bind_template_child (widget_class, OrbatPurchaseRow, terms);
  gtk_widget_class_bind_template_child (widget_class, OrbatPurchaseRow, fields);
  gtk_widget_class_bind_template_child (widget_class, OrbatPurchaseRow, button);
  gtk_widget_class_bind_template_child (widget_class, OrbatPurchaseRow, guard);
}

static void
orbat_purchase_row_init (OrbatPurchaseRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  orbat_text_layout_use (GTK_WIDGET (self));
}

GtkWidget *
orbat_purchase_row_new (OrbatSession *session, OrbatBuy buy)
{
  OrbatPurchaseRow *self = g_object_new (ORBAT_TYPE_PURCHASE_ROW, NULL);

  self->session = g_object_ref (session);
  self->buy = buy;
  gtk_button_set_label (self->button, _ (buys[buy].verb));
  orbat_button_guard_set_up (self->guard, session, self->button, _ (buys[buy].way_out));
  orbat_button_guard_ignore_echoes (self->guard);
  add_fields (self);
  return GTK_WIDGET (self);
}
