/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/form/pairing-actions.h"

#include <glib/gi18n-lib.h>

#include "core/rules/form/form.h"
#include "core/rules/model/ownership.h"
#include "core/rules/model/round.h"

static JsonObject *
build_game (const OrbatCampaign *campaign, OrbatPair pair)
{
  const OrbatBattle *postponed = orbat_campaign_find_postponed (campaign, pair);
  JsonObject *action;

  if (postponed) {
    int attacker = pair.attacker == 1 ? pair.first : pair.second;

    action = orbat_plan_to_resumption (campaign, postponed);
    if (pair.region || *postponed->region)
      orbat_action_set_region (action, pair.region ? pair.region->name : "",
                               pair.attacker ? orbat_battle_find_party (postponed, attacker)->side
                                             : 0);
    return action;
  }

  action = orbat_action_new ("plan-battle", 0, 0);
  orbat_action_add_party (action, pair.first, 0, NULL);
  orbat_action_add_party (action, pair.second, 0, NULL);
  if (pair.region)
    orbat_action_set_region (action, pair.region->name, pair.attacker);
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

static gboolean
warns_of_map (OrbatEffectCode code)
{
  return code == ORBAT_EFFECT_THIRD_PARTY || code == ORBAT_EFFECT_OUT_OF_REACH ||
         code == ORBAT_EFFECT_OWN_GROUND || code == ORBAT_EFFECT_ATTACK_DENIED;
}

GPtrArray *
orbat_pairings_list_warnings (const OrbatCampaign *campaign, GArray *pairs,
                              const OrbatLibrary *library)
{
  g_autoptr (OrbatCampaign) state = orbat_campaign_ref (campaign);
  OrbatContext context = { .library = library, .dice = orbat_dice_none () };
  GPtrArray *warnings = orbat_effect_list_new ();

  for (guint i = 0; orbat_campaign_has_map (campaign) && i < pairs->len; i++) {
    OrbatPair pair = g_array_index (pairs, OrbatPair, i);
    g_autoptr (JsonObject) action = pair.second ? build_game (campaign, pair) : NULL;
    g_autoptr (OrbatOutcome) outcome = action ? orbat_apply (state, action, &context, NULL) : NULL;

    if (!outcome)
      continue;
    for (guint j = 0; j < outcome->effects->len; j++) {
      OrbatEffect effect = *(const OrbatEffect *) outcome->effects->pdata[j];

      effect.force = pair.first;
      if (warns_of_map (effect.code))
        orbat_effect_list_add (warnings, &effect);
    }
    orbat_campaign_unref (state);
    state = orbat_campaign_ref (outcome->campaign);
  }
  return warnings;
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
