/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/lists/library.h"
#include "core/rules/offers/offers.h"
#include "tests/support/story.h"

static GPtrArray *
list_offers (Story *story)
{
  g_autoptr (GPtrArray) profiles =
    orbat_library_list_profiles (story->campaign, story_force (story, "Red"));

  return orbat_offers_for_force (story->campaign, story_force (story, "Red"), profiles);
}

static const OrbatOffer *
find (GPtrArray *offers, OrbatOfferKind kind, const char *name)
{
  for (guint i = 0; i < offers->len; i++) {
    const OrbatOffer *offer = offers->pdata[i];

    if (offer->kind == kind && g_str_equal (offer->name, name))
      return offer;
  }
  g_error ("There is no offer of %s “%s”", orbat_offer_kind_to_id (kind), name);
}

static void
assert_price (const OrbatOffer *offer, int xp, int rp, int points)
{
  g_assert_false (offer->barred);
  g_assert_cmpint (offer->xp, ==, xp);
  g_assert_cmpint (offer->rp, ==, rp);
  g_assert_cmpint (offer->points, ==, points);
}

/* A rifle squad is 35 for five inexperienced men and 7 a man; 50 and 10 when regular. */
static void
test_depleted_squad (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (GPtrArray) offers = NULL;
  const OrbatOffer *promotion;

  story_add_unit (story, "Red", "Rifles", "Rifle squad", 9);
  story_fight (story, "{'unit': 'Rifles', 'lost': 3, 'dice': {'survival': [1, 1, 1]}}");
  offers = list_offers (story);

  promotion = find (offers, ORBAT_OFFER_PROMOTION, "");
  assert_price (promotion, story->campaign->rules->quality_xp, 0, 60 - 42);
  g_assert_cmpint (promotion->refilled, ==, 90);
  g_assert_error (promotion->refusal, ORBAT_ERROR, ORBAT_ERROR_XP);

  assert_price (find (offers, ORBAT_OFFER_RECRUITS, ""), 0, 1, 3 * 7);
  assert_price (find (offers, ORBAT_OFFER_MAN, ""), 0, 0, 7);
  g_assert_cmpint (find (offers, ORBAT_OFFER_MAN, "")->room, ==, 1);
  assert_price (find (offers, ORBAT_OFFER_OPTION, "LMG"), 0, 1, 20);
  assert_price (find (offers, ORBAT_OFFER_OPTION, "Anti-tank grenades"), 0, 1, 6 * 2);
  assert_price (find (offers, ORBAT_OFFER_SUPPLY, ""), 0, 1, 0);
  g_assert_cmpint (find (offers, ORBAT_OFFER_SUPPLY, "")->supply, ==, 50);
  assert_price (find (offers, ORBAT_OFFER_UNIT, "Rifle squad"), 0, 0, 35);
}

static void
test_why_not (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (GPtrArray) offers = NULL;

  story_add_unit (story, "Red", "Paras", "Paratroop squad", 10);
  story_do (story, "'do': 'adjust', 'force': 'Red', 'reason': 'x', 'supply': -340");
  offers = list_offers (story);

  g_assert_true (find (offers, ORBAT_OFFER_PROMOTION, "")->barred);
  assert_contains (find (offers, ORBAT_OFFER_PROMOTION, "")->refusal->message, "already veteran");
  assert_contains (find (offers, ORBAT_OFFER_MAN, "")->refusal->message, "full strength");
  g_assert_no_error (find (offers, ORBAT_OFFER_OPTION, "LMG")->refusal);
  g_assert_cmpint (
    orbat_error_get_shortfall (find (offers, ORBAT_OFFER_UNIT, "Rifle squad")->refusal), ==,
    140 + 35 - 160);
}

/* Whatever is on offer is accepted, and takes what it said. */
static void
test_offers_hold (void)
{
  g_autoptr (Story) story = story_new_with_forces ();
  g_autoptr (GRand) random = g_rand_new_with_seed (12);

  story_set (story, "skills", "choose");
  story_do (story, "'do': 'adjust', 'force': 'Red', 'reason': 'x', 'supply': 2000");
  story_add_unit (story, "Red", "Chief", "Officer", 0);
  story_do (story, "'do': 'adjust', 'force': 'Red', 'unit': 'Chief', 'reason': 'x', 'xp': 60");
  for (int bought = 0; bought < 25;) {
    g_autoptr (GPtrArray) offers = list_offers (story);
    const OrbatOffer *offer =
      offers->pdata[g_rand_int_range (random, 0, bought % 3 ? 12 : (int) offers->len)];
    int used = story_supply_used (story, "Red");
    int rp = story_force (story, "Red")->rp;

    bought++;
    if (offer->refusal)
      continue;
    story_apply (story, offer->action);
    g_assert_cmpint (story_supply_used (story, "Red"), ==, used + offer->points);
    g_assert_cmpint (story_force (story, "Red")->rp, ==, rp - offer->rp);
    if (offer->unit)
      g_assert_cmpint (story_unit (story, offer->unit->name)->xp, ==, offer->unit->xp - offer->xp);
  }
  g_assert_cmpuint (story_force (story, "Red")->units->len, >, 2);
  g_assert_cmpint (story_unit (story, "Chief")->xp, <, 60);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/offers", test_depleted_squad);
  ADD_TEST ("/offers", test_why_not);
  ADD_TEST ("/offers", test_offers_hold);
  return g_test_run ();
}
