/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The inbox: sorting a chat, previewing it, taking it and replying. */

#include "core/import/messages/chase.h"
#include "tests/support/desk.h"
#include "tests/support/evening.h"
#include "tests/support/phone.h"

#define SAM "[04/03/2027, 21:00:10] Sam: "

static Desk *desk;
static OrbatInbox *inbox;

static void
restart (void)
{
  g_clear_object (&inbox);
  desk_reopen (desk);
  inbox = orbat_inbox_new (desk->document);
}

static OrbatArrivals receive (const char *format, ...) G_GNUC_PRINTF (1, 2);

static OrbatArrivals
receive (const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;
  OrbatArrivals arrivals;

  FORMAT (text, format);
  bytes = g_bytes_new (text, strlen (text));
  orbat_inbox_receive (inbox, bytes, &arrivals, &error);
  g_assert_no_error (error);
  return arrivals;
}

static const OrbatItem *
item (guint index)
{
  g_assert_cmpuint (index, <, orbat_inbox_get_items (inbox)->len);
  return orbat_inbox_get_items (inbox)->pdata[index];
}

/* A letter for each item: Ready, Queried, Faulty, Taken, Done or Aside. */
#define assert_states(expected)                                                                    \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *states = list_states ();                                                      \
    g_assert_cmpstr (states, ==, expected);                                                        \
  }                                                                                                \
  G_STMT_END

static char *
list_states (void)
{
  GString *states = g_string_new (NULL);

  for (guint i = 0; i < orbat_inbox_get_items (inbox)->len; i++)
    g_string_append_c (states, "RQFTDA"[item (i)->state]);
  return g_string_free (states, FALSE);
}

static void
accept_all (void)
{
  g_assert_true (orbat_inbox_accept_all (inbox, NULL));
}

static int
get_plan (guint index)
{
  return ((const OrbatBattle *) desk_campaign (desk)->battles->pdata[index])->id;
}

static void
test_a_chat_is_taken_reports_first (void)
{
  g_autofree char *chat = evening_chat (desk_campaign (desk));
  g_autofree char *replies = NULL;
  int entries = desk_count_entries (desk);

  g_assert_cmpint (receive ("%s", chat).fresh, ==, 12);
  assert_states ("RRRRRRRRRRRR");
  g_assert_cmpstr (item (0)->title, ==, "Red beat Blue");
  assert_contains (item (0)->summary, "Dog: 2 men lost");
  g_assert_cmpint (desk_count_entries (desk), ==, entries);

  accept_all ();
  assert_states ("TTTTTTTTTTTT");
  g_assert_cmpint (desk_force (desk, "Les Chasseurs")->losses, ==, 1);
  g_assert_cmpint (desk_unit (desk, "Able")->quality, ==, ORBAT_REGULAR);
  replies = orbat_inbox_send_replies (inbox);
  assert_contains (replies, "Red beat Blue: recorded");
  assert_contains (replies, "(rolled ");
  assert_contains (replies, "XP: Able +1");
  g_assert_null (strstr (replies, " +0"));
  assert_contains (replies, "Les Chasseurs: accepted");
  assert_states ("DDDDDDDDDDDD");

  /* Neither the chat nor the replies in it do anything a second time. */
  entries = desk_count_entries (desk);
  g_assert_cmpint (receive ("%s" SAM "%s", chat, replies).fresh, ==, 0);
  restart ();
  receive ("%s" SAM "%s", chat, replies);
  assert_states ("DDDDDDDDDDDD");
  accept_all ();
  g_assert_cmpint (orbat_inbox_count_replies (inbox), ==, 0);
  g_assert_cmpint (desk_count_entries (desk), ==, entries);
}

static void
test_orders_are_previewed_after_their_report (void)
{
  g_autofree char *report = evening_report (desk_campaign (desk), 0);

  receive ("Orders for Red\nPromote Able");
  assert_states ("F");
  receive ("%s", report);
  assert_states ("RR");
  orbat_inbox_set_aside (inbox, item (0), TRUE);
  assert_states ("AF");
  orbat_inbox_set_aside (inbox, item (0), FALSE);

  g_assert_true (orbat_inbox_accept (inbox, item (1), NULL));
  assert_states ("TT");
  desk_undo (desk);
  assert_states ("TR");
  desk_undo (desk);
  assert_states ("RR");
}

static void
test_half_a_report_holds_up_only_its_own_forces (void)
{
  g_autofree char *half = phone_report (desk_campaign (desk), get_plan (0), "author=1 winner=1");
  g_autofree char *other = phone_report (desk_campaign (desk), get_plan (0), "author=%d winner=2",
                                         desk_force (desk, "Blue")->id);

  receive (
    "%s\nOrders for Red\nSupply\nOrders for Blue\nPromote Able\nOrders for Field Greys\nSupply",
    half);
  assert_states ("QQFR");
  g_assert_cmpint (orbat_inbox_count_replies (inbox), ==, 0);
  accept_all ();
  receive ("%s", other);
  assert_states ("FQFT");
  assert_contains ((char *) item (0)->problems->pdata[0], "disagree");
}

static void
test_a_broken_report_names_its_line (void)
{
  g_autofree char *report = evening_report (desk_campaign (desk), 0);
  g_autofree char *cut = g_strndup (report, strlen (report) - 20);

  receive (SAM "Hello\n" SAM "%s\n" SAM "Orders for Red\nSupply", strstr (cut, "ORBAT-R1"));
  assert_states ("FR");
  assert_contains ((char *) item (0)->problems->pdata[0],
                   "Line 2: A report of Red v Blue is cut short");
  receive ("%s", report);
  assert_states ("DRR");
}

static void
test_only_orders_are_orders (void)
{
  /* "Field Greys won the scenario" opens as a muster does, and "Field gun" too. */
  g_autofree char *report = evening_report (desk_campaign (desk), 1);

  receive (SAM "Orders for Red\nSupply\n*Report of Field Greys v Dogwood Company, week 1*\n"
               "Field Greys won the scenario\n%s\n" SAM
               "Orders for Blue\nAdd Sniper team (50 pts)\n"
               "++ Platoon ++\nField gun [60pts]\n. 3x Crew\nRecruits [70pts]: Regular\n" SAM
               "Red: accepted\n• Promote Able\nLeft: 1 RP\n\n"
               "Week 1: still to come\n• Blue: orders\n\n"
               "Blue: refused, and nothing was changed\n✗ Line 2, “Skill Able”: No.\n"
               "Orders for Guards Rifles\n• Supply",
           strstr (report, "ORBAT-R1"));
  g_assert_cmpuint (orbat_inbox_get_items (inbox)->len, ==, 5);
  g_assert_cmpstr (item (1)->title, ==, "A roster of 130 points");
  g_assert_cmpint (item (1)->force, ==, desk_force (desk, "Red")->id);
  g_assert_cmpstr (item (2)->text, ==, "Orders for Red\nSupply");
  g_assert_cmpstr (item (3)->text, ==, "Orders for Blue\nAdd Sniper team (50 pts)");
  g_assert_cmpstr (item (4)->text, ==, "Orders for Guards Rifles\nSupply");
}

static void
test_a_lone_roster_is_left_alone (void)
{
  static const char *const rosters[] = {
    "Field gun [60pts]\nRifle squad [70pts]",
    "Unit,Points\nField gun,lots",
    "Field gun, 60",
    "{\"Platoons\": []}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (rosters); i++) {
    OrbatArrivals arrivals = receive ("%s", rosters[i]);

    g_assert_cmpint (arrivals.found, ==, 0);
    g_assert_false (arrivals.chat);
  }
  g_assert_cmpint (receive ("Add Sniper team").found, ==, 1);
}

static void
test_edited_orders_are_known_again (void)
{
  const char *sent = "Orders for Redd (3 orders)\nRemove Bakr\nSupply\nDance";

  receive ("%s", sent);
  orbat_inbox_mend (inbox, item (0), 0);
  assert_contains ((char *) item (0)->problems->pdata[0], "Line 2, “Remove Bakr”");
  orbat_inbox_mend (inbox, item (0), 0);
  g_assert_cmpstr (item (0)->text, ==, "Orders for Red (3 orders)\nRemove Baker\nSupply\nDance");
  assert_states ("F");
  orbat_inbox_edit (inbox, item (0), "Orders for Red (3 orders)\nRemove Baker\nSupply");
  accept_all ();
  g_assert_cmpuint (desk_force (desk, "Red")->units->len, ==, 3);

  g_assert_cmpint (receive ("%s", sent).fresh, ==, 0);
  restart ();
  receive ("%s", sent);
  orbat_inbox_mend (inbox, item (0), 0);
  assert_states ("D");
}

static void
test_orders_with_no_heading_need_a_force (void)
{
  int limit = desk_force (desk, "Red")->supply_limit;
  int step;

  receive (SAM "supply x1");
  assert_states ("F");
  g_assert_cmpstr (item (0)->reply, ==, "");
  orbat_inbox_choose_force (inbox, item (0), item (0)->likely_force);
  accept_all ();
  step = desk_force (desk, "Red")->supply_limit - limit;
  g_assert_cmpint (step, >, 0);

  restart ();
  receive (SAM "supply x1");
  assert_states ("D");
  g_assert_true (orbat_inbox_take_again (inbox, item (0), NULL));
  g_assert_cmpint (desk_force (desk, "Red")->supply_limit, ==, limit + 2 * step);
}

static void
test_a_corrected_set_is_not_taken_as_well (void)
{
  receive ("Orders for Red\nSupply\nRemove Able\nOrders for Red\nraise supply\nRemove Baker\n"
           "Orders for Red\nMuster: Dog");
  assert_states ("QRR");
  accept_all ();
  assert_states ("QTT");
}

static void
test_last_weeks_orders_are_not_taken_unasked (void)
{
  receive ("Orders for Red\nSupply");
  accept_all ();
  desk_do (desk, "'do': 'start-week'");
  restart ();
  receive ("Orders for Red\nSupply\nOrders for Blue, week 1\nSupply");
  assert_states ("QQ");
}

static void
test_a_doubtful_attack_is_not_taken_unasked (void)
{
  desk_do (desk, "'do': 'use-map', 'regions': [{'name': 'Farm', 'owner': 'Red'}, {'name': 'Moor'}, "
                 "{'name': 'Bridge', 'owner': 'Blue', 'neighbours': ['Farm']}]");
  restart ();
  receive ("Orders for Red\nAttack Moor\nOrders for Blue\nAttack Farm");
  assert_states ("QR");
  g_assert_cmpstr (item (0)->summary, ==, "• Red will attack Moor");
  g_assert_cmpstr (item (0)->notes->pdata[0], ==, "Moor does not touch any ground that Red holds");
  accept_all ();
  assert_states ("QT");
}

static void
assert_reminder (const char *expected)
{
  g_autoptr (OrbatChase) chase = orbat_chase_new (inbox);
  g_autofree char *reminder = orbat_chase_to_reminder (chase, desk_campaign (desk));

  g_assert_cmpstr (reminder, ==, expected);
}

static void
test_the_rest_are_reminded (void)
{
  assert_reminder ("");
  for (int i = 1; i < 4; i++) {
    g_autofree char *report = evening_report (desk_campaign (desk), i);

    receive ("%s", report);
  }
  assert_reminder (
    "Week 1: still to come\n• Sam (Red): battle report\n• Priya (Blue): battle report");

  for (int i = 2; i < EVENING_FORCES; i++)
    receive ("Orders for %s\nSupply",
             ((const OrbatForce *) desk_campaign (desk)->forces->pdata[i])->name);
  receive ("Orders for Red\nMuster: Able");
  accept_all ();
  assert_reminder ("Week 1: still to come\n• Sam (Red): battle report\n"
                   "• Priya (Blue): orders, muster, battle report");
}

static void
run (gconstpointer test)
{
  desk = desk_new ();
  evening_prepare (desk->document);
  inbox = orbat_inbox_new (desk->document);
  (*(const GTestFunc *) test) ();
  g_clear_object (&inbox);
  g_clear_pointer (&desk, desk_free);
}

#define ADD(name) g_test_add_data_func ("/inbox/" #name, &(GTestFunc){ test_##name }, run)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD (a_chat_is_taken_reports_first);
  ADD (orders_are_previewed_after_their_report);
  ADD (half_a_report_holds_up_only_its_own_forces);
  ADD (a_broken_report_names_its_line);
  ADD (only_orders_are_orders);
  ADD (a_lone_roster_is_left_alone);
  ADD (edited_orders_are_known_again);
  ADD (orders_with_no_heading_need_a_force);
  ADD (a_corrected_set_is_not_taken_as_well);
  ADD (last_weeks_orders_are_not_taken_unasked);
  ADD (a_doubtful_attack_is_not_taken_unasked);
  ADD (the_rest_are_reminded);
  return g_test_run ();
}
