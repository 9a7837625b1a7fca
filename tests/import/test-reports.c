/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/import/messages/report-batch.h"
#include "core/import/messages/report-check.h"
#include "core/output/site/report-form.h"
#include "tests/support/desk.h"
#include "tests/support/disk.h"
#include "tests/support/phone.h"

/* Red is force 1, with Rifles (2), HQ (10) and Tank (11). Blue is 3, with Tommies (4). */
#define PLAN 20
#define RED_HALF "author=1 winner=1 mission-1=1 lost-2=3 deed-2-shot=2 lost-10=1 leader-10=1"
#define BLUE_HALF "author=3 winner=1 lost-4=5 deed-4-assaulted=1"
#define RED_ACTION                                                                                 \
  "{'force':1,'side':1,'mission_done':true,'units':[{'unit':10,'lost':1,'leader_lost':true},"      \
  "{'unit':2,'lost':3,'deeds':{'shot':2}},{'unit':11}]}"
#define BLUE_ACTION                                                                                \
  "{'force':3,'side':2,'mission_done':false,'units':[{'unit':4,'lost':5,'deeds':{'assaulted':1}}]" \
  "}"
#define BATTLE(forces) "{'do':'battle','plan':20,'winner':1,'forces':[" forces "]}"

/* Copied from Chromium: two from a site that Orbat 1.0 published, and one from a later site. */
static const char old_red[] =
  "Report of Red v Blue, week 1\n"
  "Reported for Red\n"
  "Red won the scenario\n"
  "ORBAT-R1 0RNKX21Z XGP72M13 14151617 MVJJF819 7A1BACHJ 1E1B2CJJ 8D3F2BBC XS752637 "
  "VRYJD62D BNT OVER\n";
static const char old_blue[] =
  "Report of Red v Blue, week 1\n"
  "Reported for Blue\n"
  "Red won the scenario\n"
  "ORBAT-R1 0RNKX21Z XGP72M13 34151617 MVJJF526 37VRYJD8 193B4CJJ 8D5G1114 J4VF OVER\n";
static const char worded_red[] =
  "Report of Red v Blue, week 1\n"
  "Reported for Red\n"
  "Red won the scenario\n"
  "Played on 2026-12-29\n"
  "Red completed the mission\n"
  "HQ: Men lost 1, Leader lost\n"
  "Rifles: Men lost 3, Shot 2\n"
  "Tank: No losses\n"
  "ORBAT-R1 0RNKX21Z XGP72M13 141S2GNH 551617MV JJF8197A 1BACHJ1D 1E1B2CJJ 8D3F2BBC "
  "XS752637 VRYJDT2M ZHR7V2DW 2X8X2STK VJX1Y2HR YZTN1VXR 8WR OVER\n";

static Desk *
start (void)
{
  Desk *desk = desk_new_with_forces ();

  desk_do (desk,
           "'do': 'add-unit', 'id': 10, 'force': 'Red', 'unit': 'HQ', 'profile': {'type': 'HQ', "
           "'kind': 'officer', 'men': 2, 'ranks': [{'name': 'Lt', 'price': {'regular': 50}}]}\n"
           "'do': 'add-unit', 'id': 11, 'force': 'Red', 'unit': 'Tank', 'profile': {'type': "
           "'Tank', 'kind': 'armoured', 'damage': 8, 'price': {'regular': 90}}");
  desk_do (desk, "'do': 'plan-battle', 'id': 20, 'forces': [{'force': 'Red', 'mission': 7}, "
                 "{'force': 'Blue', 'mission': 3}]");
  return desk;
}

static GPtrArray *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return orbat_reports_read (bytes, error);
}

static GPtrArray *
sift (Desk *desk, const char *text, GPtrArray **refusals)
{
  g_autoptr (GPtrArray) reports = read_text (text, NULL);

  *refusals = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  return orbat_reports_sift (reports, desk->document, *refusals);
}

static OrbatMerge *
merge_text (Desk *desk, const char *first, const char *second)
{
  g_autofree char *text = g_strjoin ("\n", first, second, NULL);
  g_autoptr (GPtrArray) refusals = NULL;
  g_autoptr (GPtrArray) usable = sift (desk, text, &refusals);

  g_assert_cmpuint (refusals->len, ==, 0);
  return orbat_merge_new (desk_campaign (desk), usable);
}

static void
assert_action (Desk *desk, const OrbatMerge *merge, const char *expected)
{
  g_autoptr (JsonObject) action = orbat_merge_to_action (merge, desk_campaign (desk), PLAN, NULL);
  g_autofree char *json = orbat_json_print (action, FALSE);

  g_assert_cmpstr (g_strdelimit (json, "\"", '\''), ==, expected);
}

static void
assert_refused (Desk *desk, const char *text, OrbatReportFault fault, const char *words)
{
  g_autoptr (GPtrArray) refusals = NULL;
  g_autoptr (GPtrArray) usable = sift (desk, text, &refusals);

  g_assert_cmpuint (usable->len, ==, 0);
  g_assert_cmpuint (refusals->len, ==, 1);
  g_assert_error ((GError *) refusals->pdata[0], ORBAT_REPORT_ERROR, (int) fault);
  assert_contains (((GError *) refusals->pdata[0])->message, words);
}

static void
test_two_halves_make_one_battle (void)
{
  g_autoptr (Desk) desk = start ();
  g_autofree char *red = phone_report (desk_campaign (desk), PLAN, RED_HALF);
  g_autofree char *blue = phone_report (desk_campaign (desk), PLAN, BLUE_HALF);
  g_autoptr (OrbatMerge) half = merge_text (desk, red, red);
  g_autoptr (OrbatMerge) whole = merge_text (desk, blue, red);

  g_assert_cmpstr (half->sources, ==, "Red");
  g_assert_cmpuint (half->notices->len, ==, 1);
  assert_contains ((char *) half->notices->pdata[0], "for Blue yet, and it has no muster");
  assert_contains ((char *) half->notices->pdata[0], "none of them earns XP");

  g_assert_cmpstr (whole->sources, ==, "Blue, Red");
  g_assert_cmpuint (whole->notices->len, ==, 0);
  assert_action (desk, whole, BATTLE (RED_ACTION "," BLUE_ACTION));
}

static void
test_disagreements_give_both_answers (void)
{
  g_autoptr (Desk) desk = start ();
  g_autofree char *blue = phone_report (desk_campaign (desk), PLAN, BLUE_HALF);
  g_autofree char *both = phone_report (desk_campaign (desk), PLAN, "author=0 winner=0 lost-4=6");
  g_autoptr (OrbatMerge) merge = merge_text (desk, blue, both);
  const OrbatQuestion *winner = merge->questions->pdata[0];
  const OrbatQuestion *tommies = merge->questions->pdata[merge->questions->len - 1];
  g_autoptr (GError) error = NULL;

  g_assert_null (orbat_merge_to_action (merge, desk_campaign (desk), PLAN, &error));
  g_assert_cmpstr (error->message, ==,
                   "The reports of Red v Blue disagree:\n"
                   "  The scenario\n    Blue: Red won\n    both sides: Draw\n"
                   "  Tommies of Blue\n    Blue: 5 men lost, Assaulted 1\n"
                   "    both sides: 6 men lost");
  g_assert_null (winner->likely);
  g_assert_cmpint (tommies->likely->tally.lost, ==, 5);
}

static void
test_a_second_report_replaces_the_first (void)
{
  g_autoptr (Desk) desk = start ();
  g_autofree char *first = phone_report (desk_campaign (desk), PLAN, BLUE_HALF);
  g_autofree char *second = phone_report (desk_campaign (desk), PLAN, "author=3 fought-4=0");
  g_autoptr (OrbatMerge) merge = merge_text (desk, first, second);
  const OrbatQuestion *tommies = merge->questions->pdata[merge->questions->len - 1];

  g_assert_cmpstr (tommies->likely->text, ==, "Did not fight");
  g_assert_cmpstr (tommies->likely->source, ==, "Blue (report 2)");
  g_assert_cmpuint (tommies->answers->len, ==, 1);
  assert_contains ((char *) merge->notices->pdata[0], "for Blue is replaced by a later one");
}

static GPtrArray *
to_battles (Desk *desk, const char *first, const char *second, const char *third)
{
  g_autofree char *text = g_strjoin ("\n", first, second, third, NULL);
  g_autoptr (GPtrArray) reports = read_text (text, NULL);

  return orbat_reports_to_battles (reports, desk->document);
}

#define ITEM(battles, i) ((const OrbatReportedBattle *) (battles)->pdata[i])
#define SECOND_GAME "'do': 'plan-battle', 'id': 21, 'forces': [{'force': 'Red'}, {'force': 'Blue'}]"

static void
test_each_battle_fails_alone (void)
{
  g_autoptr (Desk) desk = start ();
  g_autofree char *red = phone_report (desk_campaign (desk), PLAN, RED_HALF);
  g_autofree char *blue = phone_report (desk_campaign (desk), PLAN, "author=3 winner=2");
  g_autofree char *other = NULL;
  g_autofree char *rest = NULL;
  g_autoptr (GPtrArray) battles = NULL;

  desk_do (desk, SECOND_GAME);
  other = phone_report (desk_campaign (desk), 21, "author=0 winner=2");
  rest = g_strconcat (other, "\nORBAT-R1 123", NULL);
  battles = to_battles (desk, red, blue, rest);

  g_assert_cmpuint (battles->len, ==, 3);
  g_assert_cmpint (orbat_json_get_int (ITEM (battles, 0)->action, "plan", 0), ==, 21);
  g_assert_cmpint (ITEM (battles, 1)->battle, ==, PLAN);
  assert_contains (ITEM (battles, 1)->refusal->message, "disagree");
  g_assert_error (ITEM (battles, 2)->refusal, ORBAT_REPORT_ERROR, ORBAT_REPORT_CUT_SHORT);
}

static void
test_two_games_of_one_force (void)
{
  g_autoptr (Desk) desk = start ();
  g_autofree char *first = phone_report (desk_campaign (desk), PLAN, "winner=1 lost-11=1 lost-4=5");
  g_autofree char *mild = NULL;
  g_autofree char *bloody = NULL;
  g_autoptr (GPtrArray) swapped = NULL;
  g_autoptr (GPtrArray) held = NULL;
  g_autoptr (GPtrArray) later = NULL;

  desk_do (desk, SECOND_GAME);
  mild = phone_report (desk_campaign (desk), 21, "winner=2");
  bloody = phone_report (desk_campaign (desk), 21, "winner=2 lost-11=1 lost-4=5");

  /* The tank may be left without a crew, so the game that it came through goes first. */
  swapped = to_battles (desk, first, mild, NULL);
  g_assert_cmpint (ITEM (swapped, 0)->battle, ==, 21);
  g_assert_nonnull (ITEM (swapped, 1)->action);

  held = to_battles (desk, bloody, first, NULL);
  g_assert_cmpint (ITEM (held, 0)->battle, ==, PLAN);
  g_assert_nonnull (ITEM (held, 0)->action);
  g_assert_true (ITEM (held, 1)->waits);
  assert_contains (ITEM (held, 1)->refusal->message, "depends on who survives");

  desk_do (desk, "'do': 'battle', 'plan': 20, 'winner': 1, 'forces': [{'force': 1, 'units': "
                 "[{'unit': 11, 'lost': 1, 'dice': {'survival': [1]}}]}, {'force': 3, 'units': "
                 "[{'unit': 4, 'lost': 4, 'dice': {'survival': [1, 1, 1, 1]}}]}]");
  later = to_battles (desk, bloody, first, NULL);
  g_assert_cmpint (ITEM (later, 0)->battle, ==, 21);
  g_assert_no_error (ITEM (later, 0)->refusal);
  g_assert_error (ITEM (later, 1)->refusal, ORBAT_REPORT_ERROR, ORBAT_REPORT_RECORDED);
}

static void
test_a_report_knows_its_lines (void)
{
  g_autoptr (Desk) desk = start ();
  g_autofree char *red = phone_report (desk_campaign (desk), PLAN, RED_HALF);
  g_autofree char *code = story_replace (strstr (red, "ORBAT"), " OVER", "\nOVER");
  g_autofree char *chat = g_strdup_printf (
    "Hello\nSam: Report of a battle\nRed won\n%s\nPromote Rifles\n> %s", code, code);
  g_autoptr (GPtrArray) reports = read_text (chat, NULL);

  g_assert_cmpint (((const OrbatReport *) reports->pdata[0])->first_line, ==, 2);
  g_assert_cmpint (((const OrbatReport *) reports->pdata[0])->last_line, ==, 5);
}

static void
test_reports_of_a_1_0_site (void)
{
  g_autoptr (Desk) desk = start ();
  g_autoptr (OrbatMerge) merge = merge_text (desk, old_red, old_blue);
  g_autoptr (GPtrArray) battles = to_battles (desk, old_red, old_blue, NULL);

  /* Red ticked that the HQ's leader was among the men lost, and counted none. */
  g_assert_cmpuint (merge->notices->len, ==, 1);
  assert_contains ((char *) merge->notices->pdata[0], "counted as one man lost");
  assert_action (desk, merge, BATTLE (RED_ACTION "," BLUE_ACTION));
  g_assert_no_error (ITEM (battles, 0)->refusal);
}

static void
test_an_edit_to_the_words_is_noticed (void)
{
  static const char *const edits[][2] = {
    { "lost 3", "lost 2" },
    { "Red won", "Blue won" },
    { "Tank: No losses\n", "" },
    { "\nORBAT", " (sorry, it blew up)\nORBAT" },
  };
  g_autoptr (Desk) desk = start ();
  g_autoptr (OrbatMerge) bare = merge_text (desk, strstr (worded_red, "ORBAT"), old_blue);

  assert_contains ((char *) bare->notices->pdata[0], "Only its code was read");
  g_assert_null (bare->edited);
  for (guint i = 0; i < G_N_ELEMENTS (edits); i++) {
    g_autofree char *edited = story_replace (worded_red, edits[i][0], edits[i][1]);
    g_autoptr (GPtrArray) alone = to_battles (desk, "Hello", edited, NULL);
    g_autoptr (GPtrArray) resent = to_battles (desk, worded_red, edited, NULL);
    g_autoptr (GPtrArray) mended = to_battles (desk, edited, worded_red, NULL);

    assert_contains (ITEM (alone, 0)->refusal->message, "changed by hand");
    g_assert_cmpint (((const OrbatReport *) ITEM (alone, 0)->reports->pdata[0])->first_line, ==, 2);
    assert_contains (ITEM (resent, 0)->refusal->message, "changed by hand");
    g_assert_no_error (ITEM (mended, 0)->refusal);
  }
}

static void
test_what_a_chat_does_is_no_edit (void)
{
  static const char *const spaces[] = { "  ", "\r\n> > ", "\u00a0", "\n", "* _" };
  g_autoptr (Desk) desk = start ();

  for (guint i = 0; i < G_N_ELEMENTS (spaces); i++) {
    g_auto (GStrv) words = g_strsplit_set (worded_red, " \n", -1);
    g_autofree char *joined = g_strjoinv (spaces[i], words);
    g_autofree char *text = g_strconcat ("[21:04] Sam: ", joined, " (edited)", NULL);
    g_autoptr (OrbatMerge) merge = merge_text (desk, text, old_blue);

    g_assert_cmpuint (merge->notices->len, ==, 0);
    g_assert_cmpstr (merge->date, ==, "2026-12-29");
  }
}

static void
test_a_date_and_a_donor (void)
{
  g_autoptr (Desk) desk = start ();
  g_autofree char *red = NULL;
  g_autofree char *both = NULL;
  g_autoptr (OrbatMerge) merge = NULL;

  desk_do (desk, "'do': 'add-unit', 'id': 12, 'force': 'Red', 'unit': 'MG', 'profile': {'type': "
                 "'MG', 'kind': 'team', 'men': 3, 'price': {'regular': 50}}\n"
                 "'do': 'replan-battle', 'plan': 20, 'forces': [{'force': 1, 'units': [12]}, "
                 "{'force': 3, 'units': [4]}]");

  /* 1 January 2000 is day 10,957. */
  both = phone_report (desk_campaign (desk), PLAN, "author=0 winner=1 date=10959 lost-12=1");
  red =
    phone_report (desk_campaign (desk), PLAN, "author=1 winner=1 date=10958 lost-12=1 donor-12=2");
  merge = merge_text (desk, both, red);
  assert_action (desk, merge,
                 "{'do':'battle','plan':20,'date':'2000-01-02','winner':1,'forces':[{'force':1,"
                 "'side':1,'mission_done':false,'units':[{'unit':12,'lost':1,'donor':2}]},"
                 "{'force':3,'side':2,'mission_done':false,'units':[{'unit':4}]}]}");
}

static void
test_a_guest_and_a_muster (void)
{
  g_autoptr (Desk) desk = start ();
  g_autofree char *text = NULL;
  g_autoptr (OrbatMerge) merge = NULL;

  desk_do (desk, "'do': 'replan-battle', 'plan': 20, 'forces': [{'force': 'Red', 'units': "
                 "['Tank']}, {'guest': 'Visitor'}]");
  text = phone_report (desk_campaign (desk), PLAN, "winner=1 guest-2=1 lost-11=1 fought-2=1");
  merge = merge_text (desk, text, NULL);
  assert_action (desk, merge,
                 BATTLE ("{'force':1,'side':1,'mission_done':false,'units':[{'unit':2},{'unit':11,"
                         "'lost':1}]},{'side':2,'mission_done':true,'guest':'Visitor'}"));
}

static void
test_it_survives_a_chat (void)
{
  static const char *const intrusions[] = { "\n",    "\r\n> > ", "\u200b", "\u00a0",
                                            "-\n  ", "”“",       "*_~`",   "\u00ad😀" };
  g_autoptr (Desk) desk = start ();
  g_autofree char *red = phone_report (desk_campaign (desk), PLAN, RED_HALF);
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (int round = 0; round < 40; round++) {
    g_autoptr (GString) chat = g_string_new ("[21:04] Sam: is Orbat 1.0 over yet? “");
    g_autoptr (OrbatMerge) merge = NULL;

    for (const char *c = red; *c != '\0'; c++) {
      g_string_append_c (chat, round % 2 ? g_ascii_tolower (*c) : *c);
      if (g_rand_int_range (random, 0, 9) == 0)
        g_string_append (chat, intrusions[g_rand_int_range (random, 0, G_N_ELEMENTS (intrusions))]);
    }
    merge = merge_text (desk, chat->str, "”\n[21:05] Alex: 3 cheers, over and out");
    assert_action (desk, merge, BATTLE (RED_ACTION ",{'force':3,'side':2}"));
  }
}

static void
test_every_cut_and_every_slip_is_caught (void)
{
  g_autoptr (Desk) desk = start ();
  g_autofree char *red = phone_report (desk_campaign (desk), PLAN, RED_HALF);
  gsize first = strstr (red, "ORBAT-R1 ") - red + strlen ("ORBAT-R1 ");
  gsize end = strlen (red) - strlen (" OVER");
  g_autofree char *most = g_strndup (red, end);

  for (gsize at = first; at < end; at++) {
    g_autofree char *cut = g_strdup_printf ("%.*s… Read more", (int) at, red);
    g_autofree char *slip = g_strdup (red);

    assert_refused (desk, cut, ORBAT_REPORT_CUT_SHORT, "is cut short");
    slip[at] = slip[at] == '7' ? '2' : '7';
    assert_refused (desk, slip, ORBAT_REPORT_ALTERED, "is missing or was changed");
  }
  assert_refused (desk, most, ORBAT_REPORT_CUT_SHORT, "A report of Red v Blue is cut short");
  assert_refused (desk, red + first, ORBAT_REPORT_CUT_SHORT, "A report is cut short");
}

static void
test_a_cut_report_does_not_spoil_the_next (void)
{
  g_autoptr (Desk) desk = start ();
  g_autofree char *red = phone_report (desk_campaign (desk), PLAN, RED_HALF);
  g_autofree char *text = g_strdup_printf ("%.60s %s", red, strstr (red, "ORBAT"));
  g_autoptr (GPtrArray) refusals = NULL;
  g_autoptr (GPtrArray) usable = sift (desk, text, &refusals);

  g_assert_cmpuint (usable->len, ==, 1);
  g_assert_cmpuint (refusals->len, ==, 1);
}

static void
test_another_campaign (void)
{
  g_autoptr (Desk) desk = start ();
  g_autoptr (Desk) renamed = start ();
  g_autoptr (Desk) namesake = start ();
  g_autofree char *before = phone_report (desk_campaign (renamed), PLAN, RED_HALF);
  g_autofree char *after = NULL;
  g_autofree char *other = NULL;
  g_autoptr (OrbatMerge) merge = NULL;

  desk_do (renamed, "'do': 'rename-campaign', 'name': 'Winter'");
  after = phone_report (desk_campaign (renamed), PLAN, RED_HALF);
  assert_refused (desk, after, ORBAT_REPORT_OTHER_CAMPAIGN, "another campaign");

  desk_do (namesake, "'do': 'rename', 'force': 'Blue', 'name': 'Green'");
  other = phone_report (desk_campaign (namesake), PLAN, RED_HALF);
  assert_refused (desk, other, ORBAT_REPORT_OTHER_CAMPAIGN, "another campaign");

  /* New names do not make it another. */
  desk_do (renamed, "'do': 'rename', 'force': 'Red', 'name': 'Crimson'\n"
                    "'do': 'rename', 'force': 'Crimson', 'unit': 'Rifles', 'name': 'First'");
  merge = merge_text (renamed, before, NULL);
  g_assert_cmpstr (merge->sources, ==, "Crimson");
  g_assert_cmpuint (merge->notices->len, ==, 1);
}

static void
test_a_battle_that_has_moved_on (void)
{
  g_autoptr (Desk) desk = start ();
  g_autofree char *red = phone_report (desk_campaign (desk), PLAN, RED_HALF);
  g_autofree char *xml = story_replace (desk_campaign (desk)->rules->xml, "\"shot\"", "\"hit\"");
  g_autoptr (JsonObject) rules = orbat_action_new ("use-rules", 0, 0);

  desk_do (desk, "'plan': 20, " RED_WINS (""));
  assert_refused (desk, red, ORBAT_REPORT_RECORDED, "already recorded, in week 1: Red beat Blue");
  desk_undo (desk);
  desk_do (desk, "'do': 'cancel-battle', 'plan': 20");
  assert_refused (desk, red, ORBAT_REPORT_CANCELLED, "Red v Blue, of week 1, was cancelled");
  desk_undo (desk);
  desk_do (desk, "'do': 'replan-battle', 'plan': 20, 'forces': [{'force': 3}, {'force': 1}]");
  assert_refused (desk, red, ORBAT_REPORT_REPLANNED, "now Blue v Red");
  desk_undo (desk);
  json_object_set_string_member (rules, "xml", xml);
  orbat_change_free (orbat_document_apply_one (desk->document, rules, NULL));
  assert_refused (desk, red, ORBAT_REPORT_OTHER_DEEDS, "deeds have changed");
  desk_undo (desk);
  desk_undo (desk);
  assert_refused (desk, red, ORBAT_REPORT_CANCELLED, "undone or voided");
}

static void
test_changed_units_are_named (void)
{
  g_autoptr (Desk) desk = start ();
  g_autofree char *red = phone_report (desk_campaign (desk), PLAN, "author=0 winner=1 lost-2=1");
  g_autoptr (OrbatMerge) merge = NULL;

  desk_do (desk, RED_WINS (", 'lost': 1, 'dice': {'survival': [1]}"));
  desk_do (desk, "'do': 'remove-unit', 'force': 'Red', 'unit': 'Tank'");
  merge = merge_text (desk, red, NULL);
  g_assert_cmpuint (merge->notices->len, ==, 2);
  assert_contains ((char *) merge->notices->pdata[0], "Rifles of Red has changed");
  assert_contains ((char *) merge->notices->pdata[1], "Tank of Red has since been removed");
  assert_action (desk, merge,
                 BATTLE ("{'force':1,'side':1,'mission_done':false,'units':[{'unit':10},{'unit':2,"
                         "'lost':1}]},{'force':3,'side':2,'mission_done':false,'units':[{'unit':4}"
                         "]}"));
}

static void
test_nonsense_with_a_right_check (void)
{
  /* A unit with no party, a third side, a winner of 3, a tag with no number, a number that never
   * ends, 201 men lost and a 21st deed. */
  static const char *const codes[] = { "B1", "53", "43", "2", "2ZZZZZZZZZ", "51B1DSC", "51B1K21" };
  g_autoptr (Desk) desk = start ();

  for (guint i = 0; i < G_N_ELEMENTS (codes); i++) {
    g_autofree char *text = phone_seal (codes[i]);

    assert_refused (desk, text, ORBAT_REPORT_ALTERED, "was changed");
  }
  assert_refused (desk, "ORBAT-R2 12345678 OVER", ORBAT_REPORT_NEWER, "newer Orbat");
}

static void
test_limits (void)
{
  g_autofree char *huge = g_strnfill (ORBAT_MAX_REPORT_BYTES + 1, 'x');
  g_autoptr (GString) many = g_string_new (NULL);
  g_autoptr (GPtrArray) most = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (read_text (huge, &error));
  assert_contains (error->message, "4.0");
  g_clear_error (&error);

  for (int i = 0; i < 200; i++)
    g_string_append_printf (many, "ORBAT-R1 %d OVER\n", i);
  most = read_text (many->str, NULL);
  g_assert_cmpuint (most->len, ==, 200);
  g_assert_null (read_text (g_string_append (many, "ORBAT-R1 X OVER")->str, &error));
  assert_contains (error->message, "more than 200 reports");
}

static void
test_the_form_follows_the_rule_set_and_keeps_names_as_text (void)
{
  g_autoptr (Desk) desk = start ();
  g_autofree char *xml = story_replace (
    desk_campaign (desk)->rules->xml, "<deeds>",
    "<deeds><deed id='flag' name='&lt;Flag&gt;' xp='2' cap='4' kinds='armoured'>Flags</deed>");
  g_autoptr (JsonObject) rules = orbat_action_new ("use-rules", 0, 0);
  g_autoptr (GString) html = g_string_new (NULL);

  json_object_set_string_member (rules, "xml", xml);
  orbat_change_free (orbat_document_apply_one (desk->document, rules, NULL));
  desk_do (desk, "'do': 'rename', 'force': 'Red', 'name': '\\'><script>'");
  orbat_report_form_append_html (html, desk_campaign (desk), PLAN);

  assert_contains (html->str, "name=\"deed-11-flag\" data-tag=\"15\" min=\"0\" max=\"4\"");
  assert_contains (html->str, "&lt;Flag&gt;");
  g_assert_null (strstr (html->str, "deed-2-flag"));
  g_assert_null (strstr (html->str, "<script"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  disk_install ();
  ADD_TEST ("/reports", test_two_halves_make_one_battle);
  ADD_TEST ("/reports", test_disagreements_give_both_answers);
  ADD_TEST ("/reports", test_a_second_report_replaces_the_first);
  ADD_TEST ("/reports", test_each_battle_fails_alone);
  ADD_TEST ("/reports", test_two_games_of_one_force);
  ADD_TEST ("/reports", test_a_report_knows_its_lines);
  ADD_TEST ("/reports", test_reports_of_a_1_0_site);
  ADD_TEST ("/reports", test_an_edit_to_the_words_is_noticed);
  ADD_TEST ("/reports", test_what_a_chat_does_is_no_edit);
  ADD_TEST ("/reports", test_a_date_and_a_donor);
  ADD_TEST ("/reports", test_a_guest_and_a_muster);
  ADD_TEST ("/reports", test_it_survives_a_chat);
  ADD_TEST ("/reports", test_every_cut_and_every_slip_is_caught);
  ADD_TEST ("/reports", test_a_cut_report_does_not_spoil_the_next);
  ADD_TEST ("/reports", test_another_campaign);
  ADD_TEST ("/reports", test_a_battle_that_has_moved_on);
  ADD_TEST ("/reports", test_changed_units_are_named);
  ADD_TEST ("/reports", test_nonsense_with_a_right_check);
  ADD_TEST ("/reports", test_limits);
  ADD_TEST ("/reports", test_the_form_follows_the_rule_set_and_keeps_names_as_text);
  return g_test_run ();
}
