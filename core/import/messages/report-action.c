/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Merged reports as an action, for scripts. The window puts them into its form instead. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/import/messages/report-merge.h"
#include "core/rules/actions/apply.h"
#include "core/words/words.h"

static gboolean
check_agreed (const OrbatMerge *self, const char *pairing, GError **error)
{
  g_autoptr (GString) disputes = g_string_new (NULL);

  for (guint i = 0; i < self->questions->len; i++) {
    const OrbatQuestion *question = self->questions->pdata[i];

    if (question->answers->len < 2)
      continue;
    g_string_append_printf (disputes, "\n  %s", question->title);
    for (guint j = 0; j < question->answers->len; j++) {
      const OrbatAnswer *answer = question->answers->pdata[j];

      g_string_append_printf (disputes, "\n    %s: %s", answer->source, answer->text);
    }
  }
  return disputes->len == 0 ||
         orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("The reports of %s disagree:%s"), pairing,
                     disputes->str);
}

static void
write_unit (JsonObject *party, const OrbatRuleSet *rules, int id, const OrbatReportUnit *tally)
{
  JsonObject *unit = orbat_json_append_object (party, "units");

  json_object_set_int_member (unit, "unit", id);
  if (tally->lost > 0)
    json_object_set_int_member (unit, "lost", tally->lost);
  if (tally->leader_lost)
    json_object_set_boolean_member (unit, "leader_lost", TRUE);
  for (guint i = 0; i < rules->deeds->len; i++)
    if (tally->deeds[i] > 0)
      json_object_set_int_member (orbat_json_ensure_object (unit, "deeds"),
                                  ((const OrbatDeed *) rules->deeds->pdata[i])->id,
                                  tally->deeds[i]);
}

static JsonObject *
write_party (const OrbatMerge *self, JsonObject *action, const OrbatRuleSet *rules, int side,
             int force)
{
  JsonObject *party = orbat_json_append_object (action, "forces");

  if (force != 0)
    json_object_set_int_member (party, "force", force);
  json_object_set_int_member (party, "side", side);
  for (guint i = 0; i < self->questions->len; i++) {
    const OrbatQuestion *question = self->questions->pdata[i];

    if (question->side != side || question->force != force)
      continue;
    if (question->kind == ORBAT_QUESTION_MISSION)
      json_object_set_boolean_member (party, "mission_done", question->likely->value);
    else if (question->likely->value)
      write_unit (party, rules, question->unit, &question->likely->tally);
    else
      orbat_json_ensure_array (party, "units");
  }
  return party;
}

JsonObject *
orbat_merge_to_action (const OrbatMerge *self, const OrbatCampaign *campaign, int id,
                       GError **error)
{
  const OrbatBattle *battle = orbat_campaign_get_battle (campaign, id);
  const OrbatQuestion *winner = self->questions->pdata[0];
  g_autofree char *pairing = orbat_battle_describe (campaign, battle);
  JsonObject *action;

  if (!check_agreed (self, pairing, error))
    return NULL;

  action = orbat_action_new ("battle", 0, 0);
  json_object_set_int_member (action, "plan", id);
  json_object_set_int_member (action, "winner", winner->likely->value);
  for (guint i = 0; i < battle->parties->len; i++) {
    const OrbatParty *party = battle->parties->pdata[i];

    write_party (self, action, campaign->rules, party->side, party->force);
  }
  for (int side = 1; side <= 2; side++)
    if (*battle->guests[side - 1] != '\0')
      json_object_set_string_member (write_party (self, action, campaign->rules, side, 0), "guest",
                                     battle->guests[side - 1]);
  return action;
}
