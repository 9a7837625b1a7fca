/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/base/text.h"
#include "core/import/messages/inbox.h"
#include "tests/fuzz/club.h"
#include "tests/fuzz/targets.h"

static void
check_items (OrbatInbox *inbox)
{
  GPtrArray *items = orbat_inbox_get_items (inbox);

  for (guint i = 0; i < items->len; i++) {
    const OrbatItem *item = items->pdata[i];

    take_text (g_strconcat (item->title, item->summary, item->left, item->text, NULL));
    g_assert_true (item->state != ORBAT_ITEM_FAULTY || item->problems->len > 0);
  }
  take_text (orbat_inbox_send_replies (inbox));
}

/* It accepts nothing, since the club's campaign must not be changed. */
static void
fuzz_inbox (GBytes *input)
{
  g_autoptr (OrbatInbox) inbox = orbat_inbox_new (club_get_document ());
  g_autoptr (GError) error = NULL;
  OrbatArrivals arrivals;

  if (!succeeded (orbat_inbox_receive (inbox, input, &arrivals, &error), &error))
    return;
  check_items (inbox);
  g_assert_true (orbat_inbox_receive (inbox, input, &arrivals, NULL));
  g_assert_cmpint (arrivals.fresh, ==, 0);

  for (guint i = 0; i < MIN (orbat_inbox_get_items (inbox)->len, 4); i++) {
    const OrbatItem *item = orbat_inbox_get_items (inbox)->pdata[i];

    if (item->mends->len > 0)
      orbat_inbox_mend (inbox, item, 0);
    else if (item->unowned)
      orbat_inbox_choose_force (inbox, item, CLUB_RED);
  }
  check_items (inbox);
}

gboolean
fuzz_orders (GBytes *input, gboolean thorough)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = orbat_text_decode (input, NULL, &error);
  g_autoptr (GPtrArray) sets =
    text ? orbat_orders_read (text, club_get_campaign (), TRUE, &error) : NULL;
  gboolean whole = TRUE;

  fuzz_inbox (input);
  if (!succeeded (sets != NULL, &error))
    return FALSE;

  for (guint i = 0; i < sets->len; i++) {
    g_autoptr (OrbatVerdict) verdict =
      orbat_orders_judge (sets->pdata[i], club_get_campaign (), FALSE);
    g_autoptr (GPtrArray) problems = orbat_verdict_list_problems (verdict);

    take_text (orbat_verdict_to_reply (verdict));
    g_assert_true (verdict->good || problems->len > 0);
    if (verdict->good && thorough)
      club_commit (verdict->actions);
    whole &= verdict->good;
  }
  return whole && sets->len > 0;
}
