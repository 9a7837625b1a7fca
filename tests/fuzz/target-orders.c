/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/base/text.h"
#include "core/import/messages/orders.h"
#include "tests/fuzz/club.h"
#include "tests/fuzz/targets.h"

gboolean
fuzz_orders (GBytes *input, gboolean thorough)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = orbat_text_decode (input, NULL, &error);
  g_autoptr (GPtrArray) sets =
    text ? orbat_orders_read (text, club_get_campaign (), TRUE, &error) : NULL;
  gboolean whole = TRUE;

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
