/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/output/sheets/sheet-offers.h"

#include <glib/gi18n-lib.h>

#include "core/lists/library.h"
#include "core/words/words-attacks.h"
#include "core/words/words-offers.h"
#include "core/words/words.h"

#define MOST_NEW_UNITS 24

/* A unit has many options, and may choose among many skills, so each of those kinds is one phrase.
 */
static char *
describe_together (GPtrArray *offers, OrbatOfferKind kind)
{
  g_autoptr (GString) names = g_string_new (NULL);
  const OrbatOffer *last = NULL;

  for (guint i = 0; i < offers->len; i++) {
    const OrbatOffer *offer = offers->pdata[i];

    if (offer->kind != kind || !*offer->name || !orbat_offer_is_in_reach (offer))
      continue;
    g_string_append_printf (names, "%s%s", last ? ", " : "", orbat_translate (offer->name));
    if (offer->points)
      g_string_append_printf (names, " %+d", offer->points);
    last = offer;
  }
  if (!last)
    return g_strdup ("");
  if (kind == ORBAT_OFFER_OPTION && !last->rp)
    return g_strdup_printf (_ ("Rearm: %s"), names->str);
  return kind == ORBAT_OFFER_SKILL
           ? g_strdup_printf (_ ("New skill (%d XP): %s"), last->xp, names->str)
           : g_strdup_printf (_ ("Rearm (%d RP): %s"), last->rp, names->str);
}

char *
orbat_unit_describe_offers (const OrbatCampaign *campaign, const OrbatUnit *unit)
{
  g_autoptr (GPtrArray) offers = orbat_offers_for_unit (campaign, unit);
  GString *line = g_string_new (NULL);

  for (guint i = 0; i < offers->len; i++) {
    const OrbatOffer *offer = offers->pdata[i];
    gboolean one_of_many =
      offer->kind == ORBAT_OFFER_OPTION || (offer->kind == ORBAT_OFFER_SKILL && *offer->name);

    if (!one_of_many && orbat_offer_is_in_reach (offer))
      orbat_facts_take (line, orbat_offer_summarise (offer));
  }
  orbat_facts_take (line, describe_together (offers, ORBAT_OFFER_SKILL));
  orbat_facts_take (line, describe_together (offers, ORBAT_OFFER_OPTION));
  return g_string_free (line, FALSE);
}

char *
orbat_force_describe_offers (const OrbatCampaign *campaign, const OrbatForce *force)
{
  g_autoptr (GPtrArray) offers = orbat_offers_for_supply (campaign, force);
  GString *line = g_string_new (NULL);

  orbat_facts_take (line, orbat_force_describe_means (campaign, force));
  if (orbat_offer_is_in_reach (offers->pdata[0]))
    orbat_facts_take (line, orbat_offer_summarise (offers->pdata[0]));
  return g_string_free (line, FALSE);
}

char *
orbat_force_describe_new_units (const OrbatCampaign *campaign, const OrbatForce *force,
                                GPtrArray *profiles)
{
  g_autoptr (GPtrArray) offers = orbat_offers_for_new_units (campaign, force, profiles);
  GString *line = g_string_new (NULL);
  int more = -MOST_NEW_UNITS;

  for (guint i = 0; i < offers->len; i++) {
    const OrbatOffer *offer = offers->pdata[i];

    if (!offer->refusal && more++ < 0)
      g_string_append_printf (line, "%s%s %d", line->len ? ", " : "", orbat_translate (offer->name),
                              offer->points);
  }
  if (more > 0)
    g_string_append_printf (line, ngettext (", and %d more", ", and %d more", more), more);
  return g_string_free (line, FALSE);
}

static char *
dup_heading (const OrbatCampaign *campaign, const OrbatOffer *offer)
{
  if (offer->unit && !ORBAT_USES (campaign, EXPERIENCE))
    return g_strdup (offer->unit->name);
  if (offer->unit)
    return g_strdup_printf (_ ("%s (%d XP)"), offer->unit->name, offer->unit->xp);
  return g_strdup (offer->kind == ORBAT_OFFER_UNIT ? _ ("New units") : _ ("Supply"));
}

static void
append_targets (GString *text, const OrbatCampaign *campaign, const OrbatForce *force)
{
  g_autoptr (GPtrArray) regions = orbat_campaign_list_in_reach (campaign, force);

  if (regions->len > 0)
    g_string_append_printf (text, "\n%s\n", _ ("Attack"));
  for (guint i = 0; i < regions->len; i++) {
    const OrbatRegion *region = regions->pdata[i];
    g_autofree char *prize = orbat_region_describe_prize (campaign, region);

    g_string_append_printf (text, "  ✓ %s (%s)\n", region->name, prize);
  }
}

char *
orbat_offers_to_text (const OrbatCampaign *campaign, const OrbatForce *force)
{
  g_autoptr (GPtrArray) profiles = orbat_library_list_profiles (campaign, force);
  g_autoptr (GPtrArray) offers = orbat_offers_for_force (campaign, force, profiles);
  g_autofree char *means = orbat_force_describe_means (campaign, force);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%s · %s\n", force->name, means);
  for (guint i = 0; i < offers->len; i++) {
    const OrbatOffer *offer = offers->pdata[i];
    const OrbatOffer *previous = i > 0 ? offers->pdata[i - 1] : NULL;
    g_autofree char *heading = dup_heading (campaign, offer);
    g_autofree char *summary = orbat_offer_summarise (offer);

    if (!previous || previous->unit != offer->unit ||
        (!offer->unit && previous->kind != offer->kind))
      g_string_append_printf (text, "\n%s\n", heading);
    if (offer->refusal)
      g_string_append_printf (text, "  ✗ %s — %s\n", summary, offer->refusal->message);
    else
      g_string_append_printf (text, "  ✓ %s\n", summary);
  }
  append_targets (text, campaign, force);
  return orbat_dup_printable (text->str, TRUE);
}
