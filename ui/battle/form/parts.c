/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/form/parts.h"

#include <glib/gi18n-lib.h>

#include "core/words/words-attacks.h"
#include "core/words/words.h"
#include "ui/widgets/dice-entry.h"
#include "ui/widgets/insignia.h"
#include "ui/widgets/widgets.h"

char *
orbat_describe_terms (const OrbatCampaign *campaign, const OrbatBattle *battle, gboolean with_week)
{
  GString *facts = g_string_new (NULL);

  if (battle->state == ORBAT_BATTLE_POSTPONED)
    g_string_printf (facts, orbat_round_text (campaign, _ ("Postponed from week %d")),
                     battle->week);
  else if (with_week)
    orbat_facts_take (facts, orbat_round_describe (campaign, battle->week));
  orbat_facts_take (facts, orbat_date_describe (battle->date));
  if (battle->state == ORBAT_BATTLE_BYE)
    return g_string_free (facts, FALSE);
  if (battle->points > 0)
    orbat_facts_take (
      facts, g_strdup_printf (ngettext ("%d point", "%d points", battle->points), battle->points));
  orbat_facts_take (facts, orbat_battle_describe_ground (campaign, battle));
  orbat_facts_add (facts, battle->scenario);
  return g_string_free (facts, FALSE);
}

char *
orbat_describe_muster (int points, int agreed, int order_dice)
{
  GString *facts = g_string_new (NULL);

  if (agreed > 0)
    g_string_printf (facts, ngettext ("%d of %d point", "%d of %d points", agreed), points, agreed);
  else
    g_string_printf (facts, ngettext ("%d point", "%d points", points), points);
  orbat_facts_take (
    facts, g_strdup_printf (ngettext ("%d order die", "%d order dice", order_dice), order_dice));
  return g_string_free (facts, FALSE);
}

char *
orbat_describe_mission (const OrbatRuleSet *rules, int total)
{
  const OrbatMission *mission = orbat_rule_set_get_mission (rules, total);

  if (mission == NULL)
    return g_strdup (_ ("No mission"));
  return g_strdup_printf ("%d · %s", total, orbat_translate (mission->name));
}

GtkWidget *
orbat_outcome_tag_new (const OrbatBattle *battle, int side)
{
  if (battle->state == ORBAT_BATTLE_BYE)
    return orbat_tag_new (_ ("Bye"), "outcome");
  if (battle->state == ORBAT_BATTLE_NO_SHOW)
    return orbat_tag_new (battle->result == side ? _ ("Came") : _ ("No-Show"), "outcome");
  if (battle->result == side)
    return orbat_tag_new (_ ("Victory"), "outcome won");
  return orbat_tag_new (battle->result == 0 ? _ ("Draw") : _ ("Defeat"), "outcome");
}

const char *
orbat_describe_waiting (void)
{
  return _ ("Waiting for a new crew: sits this battle out");
}

static GtkWidget *
heading_new (GtkWidget *icon, GtkWidget *name, GtkWidget *detail, int spacing)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, spacing);
  GtkWidget *text = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_valign (icon, GTK_ALIGN_CENTER);
  gtk_widget_set_valign (text, GTK_ALIGN_CENTER);
  gtk_widget_set_hexpand (text, TRUE);
  gtk_widget_set_visible (detail, *gtk_label_get_text (GTK_LABEL (detail)) != '\0');
  gtk_box_append (GTK_BOX (text), name);
  gtk_box_append (GTK_BOX (text), detail);
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), text);
  return box;
}

GtkWidget *
orbat_force_heading_new (const OrbatForce *force, const char *detail)
{
  return heading_new (orbat_badge_new (force, 36), orbat_label_new (force->name, "heading"),
                      orbat_label_new (detail, "caption dim-label"), 10);
}

GtkWidget *
orbat_guest_badge_new (int size)
{
  GtkWidget *badge = g_object_new (GTK_TYPE_IMAGE, "icon-name", "avatar-default-symbolic",
                                   "pixel-size", size < 32 ? 12 : 16, "width-request", size,
                                   "height-request", size, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (badge, "guest");
  orbat_set_accessible_name (badge, _ ("Guest player"));
  return badge;
}

GtkWidget *
orbat_guest_heading_new (const char *name, const char *detail)
{
  return heading_new (orbat_guest_badge_new (36), orbat_label_new (name, "heading"),
                      orbat_label_new (detail, "caption dim-label"), 10);
}

GtkWidget *
orbat_guest_card_new (const char *name, const char *detail)
{
  GtkWidget *card = orbat_guest_heading_new (name, detail);

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "card-heading");
  return card;
}

gboolean
orbat_plan_is_mustered (const OrbatBattle *plan)
{
  for (guint i = 0; i < plan->parties->len; i++) {
    if (((const OrbatParty *) plan->parties->pdata[i])->muster->len == 0)
      return FALSE;
  }
  return TRUE;
}

gboolean
orbat_plan_has_rosters (const OrbatBattle *plan, const OrbatCampaign *campaign)
{
  for (guint i = 0; i < plan->parties->len; i++) {
    const OrbatParty *party = plan->parties->pdata[i];

    if (orbat_force_has_roster (orbat_campaign_get_force (campaign, party->force), campaign))
      return TRUE;
  }
  return FALSE;
}

GtkWidget *
orbat_unit_heading_new (const OrbatUnit *unit, const OrbatForce *force, const char *detail,
                        GtkLabel **label)
{
  GtkWidget *detail_label = orbat_label_new (detail, "caption dim-label");
  GtkWidget *name = orbat_label_new (unit->name, "");

  /* On a phone a long name shares its line with four cells. */
  gtk_label_set_width_chars (GTK_LABEL (name), 4);
  if (label != NULL)
    *label = GTK_LABEL (detail_label);
  return heading_new (orbat_symbol_new (unit->profile->kind, force), name, detail_label, 8);
}

GtkWidget *
orbat_form_dice_entry_new (const OrbatFormDice *dice, const char *name, int count)
{
  GtkWidget *entry = orbat_dice_entry_new (name, count);

  gtk_editable_set_text (GTK_EDITABLE (entry), dice->text);
  if (*dice->fell != '\0')
    gtk_entry_set_placeholder_text (GTK_ENTRY (entry), dice->fell);
  return entry;
}

const OrbatEffect *
orbat_effects_find (GPtrArray *effects, OrbatEffectCode code, int force, int unit)
{
  for (guint i = 0; effects != NULL && i < effects->len; i++) {
    const OrbatEffect *effect = effects->pdata[i];

    if (effect->code == code && effect->force == force && effect->unit == unit)
      return effect;
  }
  return NULL;
}

GtkWidget *
orbat_banner_new (const OrbatCampaign *campaign, const OrbatBattle *battle)
{
  g_autofree char *headline = orbat_battle_describe (campaign, battle);
  g_autofree char *terms = orbat_describe_terms (campaign, battle, TRUE);
  GtkWidget *banner = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *badges = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *labels[] = { orbat_label_new (headline, "title-2"),
                          orbat_label_new (terms, "dim-label") };

  for (int side = 1; side <= 2; side++) {
    for (guint i = 0; i < battle->parties->len; i++) {
      const OrbatParty *party = battle->parties->pdata[i];

      if (party->side == side)
        gtk_box_append (GTK_BOX (badges),
                        orbat_badge_new (orbat_campaign_get_force (campaign, party->force), 48));
    }
    if (*battle->guests[side - 1] != '\0')
      gtk_box_append (GTK_BOX (badges), orbat_guest_badge_new (48));
    /* Translators: "versus", between two forces' badges. */
    if (side == 1 && battle->state != ORBAT_BATTLE_BYE)
      gtk_box_append (GTK_BOX (badges), orbat_label_new (C_ ("versus", "v"), "title-4 dim-label"));
  }
  gtk_widget_set_halign (badges, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (banner), badges);
  for (guint i = 0; i < G_N_ELEMENTS (labels); i++) {
    g_object_set (labels[i], "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
    gtk_box_append (GTK_BOX (banner), labels[i]);
  }
  return banner;
}
