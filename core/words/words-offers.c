/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/words/words-offers.h"

#include <glib/gi18n-lib.h>

#include "core/words/words.h"

char *
orbat_offer_describe (const OrbatOffer *offer)
{
  const char *name = orbat_translate (offer->name);

  switch (offer->kind) {
  case ORBAT_OFFER_SUPPLY:
    return g_strdup (_ ("Increase Supply Limit"));
  case ORBAT_OFFER_PROMOTION:
    /* Translators: a quality or a rank. */
    return offer->after
             ? g_strdup_printf (_ ("Promote to %s"), orbat_quality_get_name (offer->after->quality))
             : g_strdup (_ ("Promote"));
  case ORBAT_OFFER_RANK:
    return offer->after ? g_strdup_printf (_ ("Promote to %s"), name)
                        : g_strdup (_ ("Promote in rank"));
  case ORBAT_OFFER_SKILL:
    return *name ? g_strdup_printf (_ ("Learn %s"), name) : g_strdup (_ ("New skill"));
  case ORBAT_OFFER_RECRUITS:
    return g_strdup (_ ("Fresh Recruits"));
  case ORBAT_OFFER_MAN:
    return g_strdup (_ ("Extra man"));
  case ORBAT_OFFER_OPTION:
    return g_strdup_printf (_ ("Rearm: add %s"), name);
  case ORBAT_OFFER_REPAIR:
    return g_strdup_printf (_ ("Repair “%s”"), offer->name);
  default:
    return g_strdup (name);
  }
}

static void
add_part (GString *text, const char *separator, char *part)
{
  if (*part)
    g_string_append_printf (text, "%s%s", text->len ? separator : "", part);
  g_free (part);
}

char *
orbat_offer_describe_price (const OrbatOffer *offer)
{
  GString *price = g_string_new (NULL);
  int points = offer->points;

  if (offer->xp)
    add_part (price, ", ", g_strdup_printf (_ ("%d XP"), offer->xp));
  if (offer->rp)
    add_part (price, ", ", g_strdup_printf (_ ("%d RP"), offer->rp));
  if (points && offer->kind == ORBAT_OFFER_RECRUITS)
    add_part (price, ", ",
              g_strdup_printf (ngettext ("up to +%d point", "up to +%d points", points), points));
  else if (offer->kind == ORBAT_OFFER_UNIT && !offer->barred)
    add_part (price, ", ", g_strdup_printf (ngettext ("%d point", "%d points", points), points));
  else if (points)
    add_part (price, ", ",
              g_strdup_printf (ngettext ("%+d point", "%+d points", ABS (points)), points));
  if (!price->len && !offer->barred)
    g_string_append (price, _ ("free"));
  return g_string_free (price, FALSE);
}

char *
orbat_offer_describe_catch (const OrbatOffer *offer)
{
  GString *text = g_string_new (NULL);

  if (offer->supply)
    add_part (text, "; ", g_strdup_printf (_ ("adds %d supply"), offer->supply));
  if (offer->refilled)
    add_part (text, "; ",
              g_strdup_printf (
                ngettext ("%d point once refilled", "%d points once refilled", offer->refilled),
                offer->refilled));
  if (offer->kind == ORBAT_OFFER_RECRUITS && offer->after)
    add_part (text, "; ",
              g_strdup_printf (
                ngettext ("%d man may join", "up to %d men may join", offer->unit->vacancies),
                offer->unit->vacancies));
  if (offer->kind == ORBAT_OFFER_MAN && offer->room > 1)
    add_part (text, "; ", g_strdup_printf (_ ("room for %d"), offer->room));
  if (offer->estimate && !offer->barred)
    add_part (text, "; ", g_strdup (_ ("estimated")));
  return g_string_free (text, FALSE);
}

char *
orbat_offer_summarise (const OrbatOffer *offer)
{
  g_autofree char *title = orbat_offer_describe (offer);
  g_autoptr (GString) terms = g_string_new (NULL);

  add_part (terms, "; ", orbat_offer_describe_price (offer));
  add_part (terms, "; ", orbat_offer_describe_catch (offer));
  return terms->len ? g_strdup_printf ("%s (%s)", title, terms->str) : g_steal_pointer (&title);
}

char *
orbat_force_describe_means (const OrbatCampaign *campaign, const OrbatForce *force)
{
  int spare = force->supply_limit - orbat_force_get_supply_used (force);

  if (!ORBAT_USES (campaign, REQUISITIONS))
    return g_strdup_printf (spare < 0 ? _ ("%d supply over the limit") : _ ("%d supply free"),
                            ABS (spare));
  return g_strdup_printf (spare < 0 ? _ ("%d RP · %d supply over the limit")
                                    : _ ("%d RP · %d supply free"),
                          force->rp, ABS (spare));
}
