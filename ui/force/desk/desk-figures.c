/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/force/desk/desk-figures.h"

#include <glib/gi18n-lib.h>

#include "core/rules/actions/loan.h"
#include "core/rules/season/breaches.h"
#include "core/rules/season/next-muster.h"
#include "core/words/words-offers.h"
#include "core/words/words-week.h"
#include "core/words/words.h"
#include "ui/force/desk/offer-cell.h"
#include "ui/widgets/widgets.h"

static void
add_figure (OrbatWrapBox *box, const char *figure, const char *caption, gboolean over)
{
  GtkWidget *pair = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *below = orbat_line_new (caption, over ? "caption error" : "caption dim-label");

  gtk_box_append (GTK_BOX (pair),
                  orbat_line_new (figure, over ? "title-4 numeric error" : "title-4 numeric"));
  gtk_box_append (GTK_BOX (pair), below);
  orbat_wrap_box_append (box, pair);
}

static void
add_means (OrbatWrapBox *box, const OrbatCampaign *campaign, const OrbatForce *force)
{
  int used = orbat_force_get_supply_used (force);
  int left = force->supply_limit - used;
  g_autofree char *rp = g_strdup_printf (_ ("%d RP"), force->rp);
  g_autofree char *supply = g_strdup_printf (_ ("Supply %d of %d"), used, force->supply_limit);
  g_autofree char *room =
    left >= 0 ? g_strdup_printf (ngettext ("%d point free", "%d points free", left), left)
              : g_strdup_printf (ngettext ("%d point over", "%d points over", -left), -left);

  if (ORBAT_USES (campaign, REQUISITIONS))
    add_figure (box, rp, _ ("To spend"), FALSE);
  add_figure (box, supply, room, left < 0);
}

/* The week's limits or, while the muster breaks any, how it does. */
static void
add_limits (OrbatWrapBox *box, const OrbatForce *force, const OrbatParty *party,
            const OrbatWeek *week)
{
  g_autofree char *limits = orbat_week_describe_limits (week);
  g_autoptr (GPtrArray) units = orbat_party_dup_units (party, force);
  g_autoptr (GPtrArray) breaches = orbat_effect_list_new ();
  g_autoptr (GString) words = g_string_new (NULL);

  if (!*limits)
    return;

  orbat_effect_list_add_breaches (breaches, force, units, week);
  for (guint i = 0; i < breaches->len; i++)
    orbat_facts_take (words, orbat_effect_describe (breaches->pdata[i]));
  add_figure (box, words->len ? _ ("Over the Limits") : _ ("Within the Limits"),
              words->len ? words->str : limits, words->len > 0);
}

static void
add_muster (OrbatWrapBox *box, const OrbatCampaign *campaign, const OrbatForce *force)
{
  OrbatNextMuster next = orbat_campaign_get_next_muster (campaign, force);
  g_autofree char *week = orbat_round_describe (campaign, next.week);
  g_autofree char *game = next.battle ? orbat_battle_describe (campaign, next.battle) : NULL;
  g_autofree char *points = next.max_points
                              ? g_strdup_printf (_ ("%d of %d"), next.points, next.max_points)
                              : g_strdup_printf ("%d", next.points);
  g_autofree char *dice = next.max_order_dice
                            ? g_strdup_printf (_ ("%d of %d"), next.order_dice, next.max_order_dice)
                            : g_strdup_printf ("%d", next.order_dice);

  add_figure (box, points, _ ("Points mustered"), next.max_points && next.points > next.max_points);
  add_figure (box, dice, _ ("Order dice"),
              next.max_order_dice && next.order_dice > next.max_order_dice);
  add_figure (box, week, game ? game : _ ("No game planned yet"), FALSE);
  if (orbat_campaign_get_week (campaign, next.week))
    add_limits (box, force, next.party, orbat_campaign_get_week (campaign, next.week));
}

void
orbat_desk_figures_show (OrbatWrapBox *box, const OrbatCampaign *campaign, const OrbatForce *force)
{
  orbat_wrap_box_clear (box);
  add_means (box, campaign, force);
  add_muster (box, campaign, force);
}

void
orbat_desk_supply_show (GtkButton *button, const OrbatCampaign *campaign, const OrbatForce *force)
{
  g_autoptr (GPtrArray) offers = orbat_offers_for_supply (campaign, force);
  const OrbatOffer *offer = offers->pdata[0];
  g_autofree char *price = orbat_offer_describe_price (offer);
  g_autofree char *title = g_strdup_printf (_ ("+%d Supply for %s"), offer->supply, price);
  g_autofree char *summary = orbat_offer_summarise (offer);

  gtk_widget_set_visible (GTK_WIDGET (button),
                          orbat_campaign_offers (campaign, ORBAT_OFFER_SUPPLY));
  gtk_button_set_child (button, orbat_key_hint_new ("L", offer->barred ? _ ("Supply") : title));
  orbat_set_accessible_name (GTK_WIDGET (button), summary);
  orbat_set_tooltip (GTK_WIDGET (button), offer->refusal ? offer->refusal->message : summary);
  orbat_set_style (GTK_WIDGET (button), "dim-label", offer->refusal != NULL);
}
