/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/import/messages/inbox.h"
#include "tests/benchmarks/figures.h"
#include "tests/support/desk.h"
#include "tests/support/evening.h"

#define LINES 5000
#define ROUNDS 7
#define TARGET_MS 300

static GBytes *
make_chat (const OrbatCampaign *campaign)
{
  static const char *const chatter[] = {
    "Is anyone bringing the river boards on Thursday? Mine are still drying.",
    "I would have won if that mortar had hit even once",
    "Add me to the list for Saturday, 500 points",
    "Orders arrived from the shop today, so the tank will be ready",
  };
  g_autofree char *evening = evening_chat (campaign);
  GString *chat = g_string_new (evening);
  int lines = 0;

  for (const char *c = evening; *c; c++)
    lines += *c == '\n';
  for (; lines < LINES; lines++)
    g_string_append_printf (chat, "[05/03/2027, 09:15:00] Sam: %s\n",
                            chatter[lines % G_N_ELEMENTS (chatter)]);
  return g_string_free_to_bytes (chat);
}

int
main (void)
{
  g_autoptr (Desk) desk = desk_new ();
  g_autoptr (GBytes) chat = NULL;
  double best = G_MAXDOUBLE;

  evening_prepare (desk->document);
  chat = make_chat (desk_campaign (desk));
  for (int round = 0; round < ROUNDS; round++) {
    g_autoptr (OrbatInbox) inbox = orbat_inbox_new (desk->document);
    double start = figures_get_time ();
    OrbatArrivals arrivals;

    g_assert_true (orbat_inbox_receive (inbox, chat, &arrivals, NULL));
    g_assert_cmpint (orbat_inbox_count (inbox, ORBAT_ITEM_READY), ==, 12);
    best = MIN (best, figures_get_time () - start);
  }

  g_print ("4 reports and 8 sets of orders amid chatter. Processor time, the best of %d:\n",
           ROUNDS);
  figures_compare ("Read and preview a chat of 5,000 lines", best, "ms", TARGET_MS);
  return 0;
}
