/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/messages/chase.h"

#include <glib/gi18n-lib.h>

#include "core/import/messages/inbox-private.h"
#include "core/import/messages/report-reader.h"
#include "core/rules/form/form.h"
#include "core/words/words.h"

static gboolean
has_sent_orders (OrbatInbox *inbox, const OrbatForce *force, int week)
{
  GPtrArray *items = orbat_inbox_get_items (inbox);

  for (guint i = 0; i < force->receipts->len; i++) {
    const OrbatReceipt *receipt = &g_array_index (force->receipts, OrbatReceipt, i);

    if (receipt->week == week || receipt->for_week == week)
      return TRUE;
  }
  for (guint i = 0; i < items->len; i++) {
    const OrbatItem *item = items->pdata[i];

    if (item->kind == ORBAT_ITEM_ORDERS && item->force == force->id &&
        item->state == ORBAT_ITEM_READY)
      return TRUE;
  }
  return FALSE;
}

static gboolean
has_reported (OrbatInbox *inbox, const OrbatBattle *battle, int force)
{
  g_autoptr (GPtrArray) reports = orbat_inbox_list_reports (inbox, battle->id);

  for (guint i = 0; i < reports->len; i++) {
    int author = ((const OrbatReport *) reports->pdata[i])->author;

    if (author == 0 || author == force)
      return TRUE;
  }
  return battle->state == ORBAT_BATTLE_FOUGHT;
}

static void
file_force (OrbatChase *self, OrbatDuty duty, const OrbatForce *force, gboolean done)
{
  g_ptr_array_add (done ? self->done[duty] : self->owing[duty], (gpointer) force);
}

static void
file_games (OrbatChase *self, OrbatInbox *inbox, const OrbatCampaign *campaign,
            const OrbatForce *force)
{
  gboolean plays = FALSE;
  gboolean mustered = TRUE;
  gboolean reported = TRUE;

  for (guint i = 0; i < campaign->battles->len; i++) {
    const OrbatBattle *battle = campaign->battles->pdata[i];
    const OrbatParty *party =
      battle->week == campaign->week ? orbat_battle_find_party (battle, force->id) : NULL;
    gboolean told;

    if (!party || (battle->state != ORBAT_BATTLE_PLANNED && battle->state != ORBAT_BATTLE_FOUGHT))
      continue;
    told = has_reported (inbox, battle, force->id);
    plays = TRUE;
    mustered &= told || party->muster->len > 0;
    reported &= told;
  }
  if (plays && orbat_force_has_roster (force, campaign))
    file_force (self, ORBAT_DUTY_MUSTER, force, mustered);
  if (plays)
    file_force (self, ORBAT_DUTY_REPORT, force, reported);
}

OrbatChase *
orbat_chase_new (OrbatInbox *inbox)
{
  const OrbatCampaign *campaign = orbat_document_get_campaign (inbox->document);
  OrbatChase *self = g_new0 (OrbatChase, 1);
  gboolean sends_orders = FALSE;

  for (int duty = 0; duty < ORBAT_N_DUTIES; duty++) {
    self->done[duty] = g_ptr_array_new ();
    self->owing[duty] = g_ptr_array_new ();
  }
  for (guint i = 0; !campaign->ended && i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];

    sends_orders |= force->receipts->len > 0;
    if (force->retired || force->away_week == campaign->week)
      continue;
    file_force (self, ORBAT_DUTY_ORDERS, force, has_sent_orders (inbox, force, campaign->week));
    file_games (self, inbox, campaign, force);
  }

  for (int duty = 0; !sends_orders && duty < ORBAT_N_DUTIES; duty++) {
    /* Whoever has played has mustered, which is no sign that the club musters beforehand. */
    guint least = duty == ORBAT_DUTY_MUSTER ? self->done[ORBAT_DUTY_REPORT]->len : 0;

    if (self->done[duty]->len <= least) {
      g_ptr_array_set_size (self->done[duty], 0);
      g_ptr_array_set_size (self->owing[duty], 0);
    }
  }
  return self;
}

void
orbat_chase_free (OrbatChase *self)
{
  for (int duty = 0; duty < ORBAT_N_DUTIES; duty++) {
    g_ptr_array_unref (self->done[duty]);
    g_ptr_array_unref (self->owing[duty]);
  }
  g_free (self);
}

char *
orbat_chase_to_reminder (const OrbatChase *self, const OrbatCampaign *campaign)
{
  const char *const duties[] = { _ ("orders"), _ ("muster"), _ ("battle report") };
  g_autofree char *heading =
    g_strdup_printf (orbat_round_text (campaign, _ ("Week %d: still to come")), campaign->week);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];
    g_autoptr (GString) owed = g_string_new (NULL);

    for (int duty = 0; duty < ORBAT_N_DUTIES; duty++)
      if (g_ptr_array_find (self->owing[duty], force, NULL))
        orbat_names_add (owed, duties[duty]);
    if (owed->len && *force->player)
      g_string_append_printf (text, "\n• %s (%s): %s", force->player, force->name, owed->str);
    else if (owed->len)
      g_string_append_printf (text, "\n• %s: %s", force->name, owed->str);
  }
  if (text->len)
    g_string_prepend (text, heading);
  return orbat_dup_printable (text->str, TRUE);
}
