/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/form/pairing-actions.h"

#include <glib/gi18n-lib.h>

#include "core/rules/form/form.h"
#include "core/rules/model/round.h"

static JsonObject *
build_game (const OrbatCampaign *campaign, OrbatPair pair)
{
  const OrbatBattle *postponed = orbat_campaign_find_postponed (campaign, pair);
  JsonObject *action;

  if (postponed)
    return orbat_plan_to_resumption (campaign, postponed);

  action = orbat_action_new ("plan-battle", 0, 0);
  orbat_action_add_party (action, pair.first, 0, NULL);
  orbat_action_add_party (action, pair.second, 0, NULL);
  return action;
}

void
orbat_pairings_append_actions (const OrbatCampaign *campaign, GArray *pairs, GPtrArray *actions)
{
  for (guint i = 0; i < pairs->len; i++) {
    OrbatPair pair = g_array_index (pairs, OrbatPair, i);

    g_ptr_array_add (actions, pair.second ? build_game (campaign, pair)
                                          : orbat_action_new ("bye", pair.first, 0));
  }
}

GPtrArray *
orbat_pairings_expand (const OrbatCampaign *campaign, JsonObject *action, GError **error)
{
  static const OrbatKey keys[] = { { "do", ORBAT_KEY_ANY }, { NULL } };
  g_autoptr (GArray) pairs = NULL;
  GPtrArray *actions;

  if (!orbat_json_check (action, keys, error))
    return NULL;

  pairs = orbat_campaign_propose_pairings (campaign);
  if (!pairs->len) {
    orbat_fail (error, ORBAT_ERROR_REFUSED,
                orbat_round_text (campaign, _ ("No force is waiting for a game in week %d.")),
                campaign->week);
    return NULL;
  }
  actions = orbat_action_list_new ();
  orbat_pairings_append_actions (campaign, pairs, actions);
  return actions;
}
