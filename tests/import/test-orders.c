/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/import/messages/orders.h"
#include "core/rules/season/next-muster.h"
#include "tests/support/desk.h"

#define UNIT(name, type)                                                                           \
  "'do': 'add-unit', 'force': 'Dogwood Company', 'list': 'generic-2e', 'unit': '" name             \
  "', 'type': '" type "'"
#define XP(name)                                                                                   \
  "'do': 'adjust', 'force': 'Dogwood Company', 'reason': 'x', 'xp': 20, 'unit': '" name "'"

/* Dogwood has 500 supply and 5 RP. Its inexperienced squads of five cost 35 each, and 7 a man. */
static Desk *
open_club (void)
{
  Desk *desk = desk_new_with_forces ();

  desk_do (desk, "'do': 'add-force', 'force': 'Dogwood Company', 'nation': 'USA'");
  desk_do (desk,
           UNIT ("Platoon HQ", "Officer") "\n" UNIT ("Able Squad", "Rifle squad") "\n" UNIT (
             "Baker Squad",
             "Rifle squad") "\n" UNIT ("Éclaireurs: 1, 2",
                                       "Rifle squad") "\n" UNIT ("The Wrecking Crew",
                                                                 "Rifle squad") ", 'men': 10");
  desk_do (desk, XP ("Able Squad") "\n" XP ("Baker Squad") "\n" XP ("Platoon HQ"));
  desk_do (
    desk,
    "'do': 'add-scar', 'force': 'Dogwood Company', 'unit': 'Able Squad', 'scar': 'Shell shock'");
  desk_do (
    desk,
    "'do': 'battle', 'winner': 1, 'forces': [{'force': 'Red'}, {'force': 'Dogwood Company', "
    "'units': [{'unit': 'The Wrecking Crew', 'lost': 4, 'dice': {'survival': [1, 1, 1, 1]}}]}]");
  return desk;
}

static GPtrArray *
read_sets (Desk *desk, const char *text, guint expected)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *sets = orbat_orders_read (text, desk_campaign (desk), FALSE, &error);

  g_assert_no_error (error);
  if (sets->len != expected)
    g_error ("%u sets, not %u, in: %s", sets->len, expected, text);
  return sets;
}

static OrbatVerdict *
take (Desk *desk, const char *text, gboolean again)
{
  g_autoptr (GPtrArray) sets = read_sets (desk, text, 1);
  g_autoptr (GError) error = NULL;
  OrbatVerdict *verdict = orbat_orders_take (sets->pdata[0], desk->document, again, &error);

  g_assert_no_error (error);
  return verdict;
}

static void
assert_reply (Desk *desk, const char *text, gboolean taken, const char *part)
{
  g_autoptr (OrbatVerdict) verdict = take (desk, text, FALSE);
  g_autofree char *reply = orbat_verdict_to_reply (verdict);

  assert_contains (reply, part);
  g_assert_cmpint (verdict->taken, ==, taken);
}

/* The actions that the one set in @text comes to, without its receipt. */
static char *
dup_actions (Desk *desk, const char *text)
{
  g_autoptr (GPtrArray) sets = read_sets (desk, text, 1);
  g_autoptr (OrbatVerdict) verdict =
    orbat_orders_judge (sets->pdata[0], desk_campaign (desk), FALSE);
  g_autofree char *reply = orbat_verdict_to_reply (verdict);
  GString *all = g_string_new (NULL);

  if (!verdict->good)
    g_error ("%s\n%s", text, reply);
  for (guint i = 1; i < verdict->actions->len; i++) {
    g_autofree char *action = orbat_json_print (verdict->actions->pdata[i], FALSE);

    g_string_append (all, action);
  }
  return g_string_free (all, FALSE);
}

static void
assert_same_actions (Desk *desk, const char *clean, const char *other)
{
  g_autofree char *expected = dup_actions (desk, clean);
  g_autofree char *actual = dup_actions (desk, other);

  if (!g_str_equal (actual, expected))
    g_error ("%s\ngives %s\nnot %s", other, actual, expected);
}

#define HEADING "Orders for Dogwood Company\n"

static void
test_real_names (void)
{
  g_autoptr (Desk) desk = open_club ();

  assert_same_actions (desk, HEADING "Add Medium tank as Betty", HEADING "Add Sherman as Betty");
  assert_same_actions (desk, HEADING "Add First Lieutenant", HEADING "Add a 1st Lt");
  assert_same_actions (desk, HEADING "Add Rifle squad: 6 men, 2 x SMG",
                       HEADING "Add Rangers: 6 men, 2 Tommy guns");
  assert_same_actions (desk, HEADING "Rearm Able Squad: LMG", HEADING "Rearm Able Squad: Bren");
}

static void
test_xp_stands_apart_from_a_name (void)
{
  g_autoptr (Desk) desk = open_club ();

  desk_do (desk,
           "'do': 'adjust', 'force': 'Dogwood Company', 'unit': 'Able Squad', 'reason': 'x', "
           "'xp': %d",
           17 - desk_unit (desk, "Able Squad")->xp);
  assert_reply (desk, HEADING "Supply", TRUE, "Able Squad (17)");
}

/* The list prices the squad at 35 and an LMG at 20; its player's roster said 12 more. */
static void
test_rearming_keeps_a_rosters_price (void)
{
  g_autoptr (Desk) desk = open_club ();

  desk_do (desk, "'do': 'adjust', 'force': 'Dogwood Company', 'unit': 'Able Squad', 'reason': 'x', "
                 "'equipment': [{'name': 'Roster’s price difference', 'points': 12}]");
  assert_reply (desk, HEADING "Rearm Able Squad: LMG", TRUE, "Left: 4 RP");
  g_assert_cmpint (orbat_unit_get_cost (desk_unit (desk, "Able Squad")), ==, 35 + 12 + 20);
}

static void
test_orders_without_requisitions (void)
{
  g_autoptr (Desk) desk = open_club ();

  desk_do (desk, "'do': 'set', 'setting': 'requisitions', 'value': 'off'");
  assert_reply (desk, HEADING "Supply", FALSE, "“requisitions” is off");
  assert_reply (desk, HEADING "Rearm The Wrecking Crew: 5 men, LMG", TRUE, " supply free");
  g_assert_cmpint (orbat_unit_get_cost (desk_unit (desk, "The Wrecking Crew")), ==, 35 + 20);
  g_assert_cmpint (desk_force (desk, "Dogwood Company")->rp, ==, 5);
}

static void
test_every_kind (void)
{
  g_autoptr (Desk) desk = open_club ();
  g_autofree char *before = desk_snapshot (desk);

  assert_reply (desk,
                "Orders for Dogwood Company, week 1 (10 orders)\nPromote Able Squad\n"
                "Promote rank Platoon HQ\nSkill Baker Squad\nSupply x2\nMen Able Squad: 2, SMG\n"
                "Rearm Baker Squad: LMG, 2 x SMG\nRepair Able Squad: Shell shock\n"
                "Add Medium mortar as Tube: Spotter\nRemove Éclaireurs: 1, 2\n"
                "Rename Tube: The Stovepipe\nEnd of orders\n",
                TRUE, "Left: 1 RP");
  g_assert_cmpint (desk_force (desk, "Dogwood Company")->supply_limit, ==, 600);
  g_assert_cmpint (orbat_unit_get_cost (desk_unit (desk, "Able Squad")), ==, 50 + 2 * 10 + 3);
  g_assert_cmpuint (desk_unit (desk, "Able Squad")->scars->len, ==, 0);
  g_assert_cmpint (orbat_unit_get_cost (desk_unit (desk, "Baker Squad")), ==, 35 + 20 + 2 * 3);
  g_assert_cmpuint (desk_unit (desk, "Baker Squad")->skills->len, ==, 1);
  g_assert_cmpint (desk_unit (desk, "Platoon HQ")->rank, ==, 1);
  g_assert_cmpint (orbat_unit_get_cost (desk_unit (desk, "The Stovepipe")), ==, 35 + 10);
  g_assert_cmpint (desk_unit (desk, "Éclaireurs: 1, 2")->fate, ==, ORBAT_FATE_REMOVED);
  desk_check (desk);

  desk_undo (desk);
  desk_assert_snapshot (desk, before);
}

static void
test_other_wordings (void)
{
  static const char *const same[][8] = {
    { "Supply x3", "raise supply x3", "Supply ×3", "3x supply", "Increase Supply Limit three times",
      "buy supply x 3", "Nachschub x3" },
    { "Supply x1", "supply", "Please raise my supply limit.", "1. Supply",
      "Augmenter la dotation" },
    { "Promote Able Squad", "• PROMOTE able squad!", "- promote Able Squad to regular",
      "*Promote Able Squad*", "Able Squad befördern", "Promote: Able Squad 👍",
      "Able Squad: promote" },
    { "Promote rank Platoon HQ", "promote Platoon HQ in rank",
      "Promote Platoon HQ to First Lieutenant", "rank up Platoon HQ" },
    { "Skill Baker Squad", "buy a skill for Baker Squad", "New skill: Baker Squad",
      "Compétence pour Baker Squad" },
    { "Skill Baker Squad\nSkill Baker Squad", "Skill Baker Squad x2",
      "two skills for Baker Squad" },
    { "Recruits The Wrecking Crew", "Fresh Recruits on The Wrecking Crew",
      "recruits for the wrecking crew" },
    { "Men Able Squad: 2", "add 2 men to Able Squad", "Men Able Squad x2",
      "Men for Able Squad: two men" },
    { "Men Éclaireurs: 1, 2: 2, SMG", "men eclaireurs 1 2: 2 with SMG",
      "2 men for ECLAIREURS: 1, 2 with smg" },
    { "Rearm Baker Squad: LMG, 2 x SMG", "rearm Baker Squad with LMG and 2 SMG",
      "Rearm Baker Squad: lmg, smg x2", "Rearm Baker Squad - LMG + 2× SMG" },
    { "Repair Able Squad: Shell shock", "repair able squad" },
    { "Add Rifle squad as Dog: 8 men, LMG", "Buy a rifle squad called \"Dog\": 8, LMG" },
    { "Add Rifle squad as Dog: inexperienced, 8 men, LMG",
      "add inexperienced rifle squad as Dog: LMG, 8 men" },
    { "Rename Able Squad: A: the first", "rename Able Squad to A: the first",
      "Rename Able Squad -> “A: the first”" },
  };
  g_autoptr (Desk) desk = open_club ();

  for (guint i = 0; i < G_N_ELEMENTS (same); i++) {
    for (guint j = 1; same[i][j]; j++) {
      g_autofree char *clean = g_strconcat (HEADING, same[i][0], NULL);
      g_autofree char *other = g_strconcat (HEADING, same[i][j], NULL);

      assert_same_actions (desk, clean, other);
    }
  }
}

#define TWO "Promote Able Squad\nSupply x2\n"

static void
test_chats_and_mail (void)
{
  static const char *const texts[] = {
    "[12/03/2027, 19:04:11] Jo: anyone got dice?\n[12/03/2027, 19:05:02] Sam: " HEADING TWO
    "[12/03/2027, 19:06:00] Jo: add me to the list\n",
    "\xe2\x80\x8e[19:05, 12/03/2027] +44 7700 900123: " HEADING TWO "[19:06, 12/03/2027] Jo: ok\n",
    "3/12/27, 7:05\xe2\x80\xafPM - Sam: " HEADING TWO "3/12/27, 7:06\xe2\x80\xafPM - Jo left\n",
    "12.03.27, 19:05 - Sam: Befehle für Dogwood Company, Woche 1\n" TWO
    "Ende der Befehle\nbis dann\n",
    "Sam — Today at 19:05\n" HEADING TWO
    "Jo — 12/03/2027 7:06 PM\nOrders for next week are due on Friday\n",
    "[7:05 PM]Sam: **"
    "Orders for Dogwood Company**\n" TWO "[7:06 PM]\nsee you\n",
    "Sam, [12.03.27 19:05]\n" HEADING TWO "Jo, [12.03.27 19:06]\nnice\n",
    "From: Sam <sam@example.org>\nSubject: orders\n\nHi Jo,\n\n" HEADING "\n" TWO
    "\nCheers,\nSam\n",
    "Noted.\n\nOn Fri, 12 Mar 2027, Sam wrote:\n> " HEADING
    "> > Promote Able Squad\n>\n> Supply x2\n> -- \n> Sam\n",
    "Sam: " HEADING TWO "Jo: good luck\n",
    "Week 1 orders for DOGWOOD\xc2\xa0"
    "COMPANY:\n1) Promote Able Squad\n2) Supply x2\n",
    "Dogwood Company orders\n```\n" TWO "```\n",
  };
  g_autoptr (Desk) desk = open_club ();

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_same_actions (desk, HEADING TWO, texts[i]);
}

static void
test_whole_or_not_at_all (void)
{
  g_autoptr (Desk) desk = open_club ();
  g_autofree char *before = desk_checksum (desk);

  assert_reply (desk, HEADING "Supply\nFrobnicate Able Squad\n", FALSE,
                "Line 3, “Frobnicate Able Squad”");
  assert_reply (desk, HEADING "Skill Baker Squad\nSupply x6\n", FALSE,
                "Line 3, “Supply x6”: Needs 1 RP");
  assert_reply (desk, HEADING "Skill Baker Squad\nAdd Heavy tank\n", FALSE, "more supply");
  assert_reply (desk, HEADING "Skill Baker Squad: 4\n", FALSE, "is not a skill");
  assert_reply (desk, HEADING "Promote Able Squad to veteran\n", FALSE, "one step");
  assert_reply (desk, HEADING "Promote Able Squad 2\n", FALSE, "Did you mean “Able Squad”?");
  assert_reply (desk, HEADING "Promote Tommies\n", FALSE, "not a unit of Dogwood Company");
  assert_reply (desk, "Orders for Dogwood Company (3 orders)\n" TWO, FALSE, "2 of its 3");
  assert_reply (desk, "Orders for Dogwod Company\n" TWO, FALSE, "Did you mean “Dogwood Company”?");
  assert_reply (desk, TWO, FALSE, "whose");
  desk_assert_checksum (desk, before);
}

static void
test_near_miss_is_offered (void)
{
  g_autoptr (Desk) desk = open_club ();
  g_autoptr (OrbatVerdict) verdict =
    take (desk, HEADING "Rearm Bakr Squad: LMG\nMen Able Squad: 1, SMF\n", FALSE);

  g_assert_false (verdict->taken);
  g_assert_cmpstr (g_array_index (verdict->orders, OrbatOrderVerdict, 0).mended, ==,
                   "Rearm Baker Squad: LMG");
  g_assert_cmpstr (g_array_index (verdict->orders, OrbatOrderVerdict, 1).mended, ==,
                   "Men Able Squad: 1, SMG");
}

static void
test_accepted_once (void)
{
  g_autoptr (Desk) desk = open_club ();

  assert_reply (desk, "Orders for Dogwood Company, week 1\nSupply\nRemove Baker Squad", TRUE,
                "550");
  desk_reopen (desk);
  assert_reply (desk, HEADING "> raise supply x1\n> remove BAKER squad", FALSE, "already accepted");
  desk_undo (desk);
  assert_reply (desk, HEADING "Supply", TRUE, "550");
  orbat_verdict_free (take (desk, HEADING "Supply", TRUE));
  g_assert_cmpint (desk_force (desk, "Dogwood Company")->supply_limit, ==, 600);

  desk_do (desk, "'do': 'start-week'");
  assert_reply (desk, "Orders for Dogwood Company, week 1\nSupply", FALSE, "already accepted");
  assert_reply (desk, "Orders for Dogwood Company, week 1\nPromote Able Squad", TRUE,
                "earlier week");
  assert_reply (desk, HEADING "Supply", TRUE, "were accepted in week 1");
  desk_check (desk);
}

/* 56 supply is free. Each recruit takes 7, so the squad at 35 fits unless all four come. */
static void
test_own_dice_pass_a_line_over (void)
{
  int seen[2] = { 0 };

  for (guint64 seed = 1; !seen[0] || !seen[1]; seed++) {
    g_autoptr (Desk) desk = open_club ();
    g_autoptr (OrbatVerdict) verdict = NULL;
    g_autofree char *reply = NULL;
    const OrbatForce *force = desk_force (desk, "Dogwood Company");
    gboolean fits;

    g_assert_cmpuint (seed, <, 40);
    desk_do (desk, "'do': 'adjust', 'force': 'Dogwood Company', 'reason': 'x', 'supply': %d",
             orbat_force_get_supply_used (force) + 56 - 500);
    orbat_document_seed_dice (desk->document, seed);
    verdict = take (
      desk,
      HEADING
      "Recruits The Wrecking Crew\nAdd Rifle squad as Dog\nRename Dog: Easy\nSkill Able Squad\n",
      FALSE);
    reply = orbat_verdict_to_reply (verdict);
    fits = desk_unit (desk, "The Wrecking Crew")->men <= 9;
    seen[fits]++;

    g_assert_true (verdict->taken);
    g_assert_cmpuint (desk_unit (desk, "Able Squad")->skills->len, ==, 1);
    g_assert_cmpint (orbat_force_find_unit (desk_force (desk, "Dogwood Company"), "Easy") != NULL,
                     ==, fits);
    g_assert_cmpint (strstr (reply, "Line 3, “Add Rifle squad as Dog”, was passed over") == NULL,
                     ==, fits);
    desk_check (desk);
  }
}

static void
test_chatter_and_replies_are_no_orders (void)
{
  g_autoptr (Desk) desk = open_club ();
  g_autoptr (OrbatVerdict) verdict =
    take (desk, HEADING TWO "Skill Baker Squad\nRecruits The Wrecking Crew", FALSE);
  g_autofree char *reply = orbat_verdict_to_reply (verdict);

  g_ptr_array_unref (read_sets (desk, reply, 0));
  g_ptr_array_unref (
    read_sets (desk, "Orders for pizza?\n[19:05] Jo: Add me\n[19:06] Al: supply is short", 0));
  g_ptr_array_unref (
    read_sets (desk, HEADING TWO "Orders for Red\nSupply\nEnd\nOrders for Blue\nSupply", 3));
}

static OrbatNextMuster
get_muster (Desk *desk)
{
  return orbat_campaign_get_next_muster (desk_campaign (desk),
                                         desk_force (desk, "Dogwood Company"));
}

static void
test_musters (void)
{
  static const char *const same[] = {
    HEADING "muster platoon hq, eclaireurs: 1, 2, the wrecking crew, able squad, baker squad.",
    "> " HEADING
    "> Muster: Platoon HQ, Éclaireurs: 1, 2, The Wrecking Crew, Able Squad, Baker\n> Squad\n",
    HEADING
    "Muster: Platoon HQ,\r\nÉclaireurs: 1, 2, The Wrecking Crew,\r\nAble Squad, Baker Squad\r\n",
    HEADING "Muster:\nPlatoon HQ\nÉclaireurs: 1, 2\nThe Wrecking Crew\nAble Squad\nBaker "
            "Squad\nEnd of orders",
    HEADING
    "Muster\n- Platoon HQ\n- Éclaireurs: 1, 2\n- The Wrecking Crew\n- Able Squad\n- Baker Squad",
  };
  const char *clean =
    HEADING "Muster: Platoon HQ, Éclaireurs: 1, 2, The Wrecking Crew, Able Squad, Baker Squad";
  g_autoptr (Desk) desk = open_club ();
  g_autoptr (OrbatVerdict) verdict = NULL;
  g_autofree char *reply = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (same); i++)
    assert_same_actions (desk, clean, same[i]);

  assert_reply (desk, HEADING "Muster: Able Squad, Able Squad", FALSE,
                "Able Squad is mustered twice");
  assert_reply (desk, HEADING "Muster: Platoon HQ, Abel Squad", FALSE, "Able Squad");
  g_assert_false (get_muster (desk).mustered);
  assert_reply (desk, clean, TRUE, "kept for its next game");
  g_assert_cmpint (get_muster (desk).order_dice, ==, 5);

  assert_reply (desk, HEADING "Add Medium mortar as Tube", TRUE, "already mustered, without Tube");
  verdict = take (desk, HEADING "Add Medium mortar as Pipe\nMuster: Pipe", FALSE);
  reply = orbat_verdict_to_reply (verdict);
  g_assert_true (verdict->taken);
  g_assert_null (strstr (reply, "already mustered"));
  desk_check (desk);
}

static void
test_a_whole_week (void)
{
  g_autoptr (Desk) desk = open_club ();
  g_autofree char *before = NULL;

  desk_do (desk, UNIT ("Charlie Squad", "Rifle squad") "\n" UNIT ("Lucky Penny", "Rifle squad"));
  desk_do (
    desk,
    "'do': 'battle', 'winner': 1, 'forces': [{'force': 'Red'}, {'force': 'Dogwood Company'}]");
  for (int week = 2; week <= 5; week++)
    desk_do (desk, "'do': 'start-week', 'points': 500");
  desk_do (desk, "'do': 'plan-battle', 'forces': [{'force': 'Red'}, {'force': 'Dogwood Company'}]");
  before = desk_snapshot (desk);

  assert_reply (desk,
                "Orders for Dogwood Company, week 5\nPromote Able Squad\nPromote rank Platoon HQ\n"
                "Skill Baker Squad\nRecruits The Wrecking Crew\nSupply x2\n"
                "Men Charlie Squad: 2, SMG\nRearm Baker Squad: LMG, 2 x SMG\n"
                "Repair Able Squad: Shell shock\nAdd Medium mortar as Tube: Spotter\n"
                "Remove Lucky Penny\nRename Tube: The Stovepipe\n"
                "Muster: Platoon HQ, Able Squad, The Stovepipe\nEnd of orders\n",
                TRUE, "Left: 0 RP");
  g_assert_cmpint (desk_unit (desk, "Charlie Squad")->men, ==, 7);
  g_assert_cmpint (desk_unit (desk, "The Wrecking Crew")->men, >, 6);
  g_assert_cmpint (desk_unit (desk, "Lucky Penny")->fate, ==, ORBAT_FATE_REMOVED);
  g_assert_cmpint (get_muster (desk).battle->week, ==, 5);
  g_assert_cmpint (get_muster (desk).order_dice, ==, 3);
  g_assert_cmpint (get_muster (desk).points, ==,
                   orbat_unit_get_cost (desk_unit (desk, "Platoon HQ")) + 50 + 45);
  desk_check (desk);

  desk_undo (desk);
  desk_assert_snapshot (desk, before);
}

static void
test_limits (void)
{
  g_autoptr (Desk) desk = open_club ();
  g_autoptr (GString) text = g_string_new (HEADING);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i <= ORBAT_MAX_ORDERS; i++)
    g_string_append (text, "Supply\n");
  assert_reply (desk, text->str, FALSE, "at most 100 orders");

  g_string_printf (text, HEADING "Muster: %*s.", ORBAT_MAX_ORDER_LENGTH, "x");
  assert_reply (desk, text->str, FALSE, "at most 4000 characters");

  for (int i = 0; i < ORBAT_MAX_ORDER_SETS; i++)
    g_string_append (text, "\n" HEADING TWO);
  g_assert_null (orbat_orders_read (text->str, desk_campaign (desk), FALSE, &error));
  assert_contains (error->message, "more than 200 sets");
}

static void
test_attacks (void)
{
  g_autoptr (Desk) desk = open_club ();

  assert_reply (desk, HEADING "Attack Caen", FALSE,
                "Line 2, “Attack Caen”: This campaign has no map");
  desk_do (
    desk,
    "'do': 'use-map', 'regions': [{'name': 'Omaha', 'owner': 'Dogwood Company', 'neighbours': "
    "['Saint-Lô']}, {'name': 'Saint-Lô', 'owner': 'Red'}, {'name': 'The Ford'}]");
  assert_same_actions (desk, HEADING "Attack Saint-Lô", HEADING "We will attack saint lo!");
  assert_same_actions (desk, HEADING "Attack Saint-Lô", HEADING "Angriff auf Saint-Lô");
  assert_same_actions (desk, HEADING "Attack Saint-Lô", HEADING "Ich greife Saint-Lô an");
  assert_same_actions (desk, HEADING "Attack Saint-Lô", HEADING "J’attaque Saint-Lô");
  assert_reply (desk, HEADING "Attack Omaah", FALSE, "Did you mean “Omaha”?");

  assert_reply (desk, HEADING "Attack Saint-Lô", TRUE,
                "• Dogwood Company will attack Saint-Lô\nLeft");
  assert_reply (desk, HEADING "Attack the Ford", TRUE, "The Ford does not touch any ground");
  g_assert_cmpstr (desk_force (desk, "Dogwood Company")->attack, ==, "The Ford");
  assert_reply (desk, HEADING "Attack nothing", TRUE, "called off its attack");

  /* A unit in a muster's list is no attack, whatever it is called. */
  desk_do (desk, UNIT ("Attack Group", "Rifle squad"));
  assert_same_actions (desk, HEADING "Muster: Able Squad, Attack Group\nAttack The Ford",
                       HEADING "Muster:\nAble Squad\nAttack Group\nAttack The Ford");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_TEST ("/orders", test_every_kind);
  ADD_TEST ("/orders", test_other_wordings);
  ADD_TEST ("/orders", test_chats_and_mail);
  ADD_TEST ("/orders", test_whole_or_not_at_all);
  ADD_TEST ("/orders", test_near_miss_is_offered);
  ADD_TEST ("/orders", test_accepted_once);
  ADD_TEST ("/orders", test_own_dice_pass_a_line_over);
  ADD_TEST ("/orders", test_chatter_and_replies_are_no_orders);
  ADD_TEST ("/orders", test_real_names);
  ADD_TEST ("/orders", test_rearming_keeps_a_rosters_price);
  ADD_TEST ("/orders", test_orders_without_requisitions);
  ADD_TEST ("/orders", test_musters);
  ADD_TEST ("/orders", test_a_whole_week);
  ADD_TEST ("/orders", test_attacks);
  ADD_TEST ("/orders", test_limits);
  g_test_add_func ("/orders/xp-stands-apart-from-a-name", test_xp_stands_apart_from_a_name);
  return g_test_run ();
}
