/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Merged reports in a battle's form, and from there as an action. */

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

static OrbatFormParty *
find_party (OrbatForm *form, const OrbatQuestion *question)
{
  for (guint i = 0; i < form->parties->len; i++) {
    OrbatFormParty *party = form->parties->pdata[i];

    if (party->side == question->side && party->force == question->force)
      return party;
  }
  return NULL;
}

int *
orbat_form_find_answer (OrbatForm *form, const OrbatQuestion *question, OrbatFormUnit **line)
{
  OrbatFormParty *party = find_party (form, question);

  *line = g_hash_table_lookup (form->units, GINT_TO_POINTER (question->unit));
  if (question->kind == ORBAT_QUESTION_WINNER)
    return &form->winner;
  if (question->kind == ORBAT_QUESTION_UNIT)
    return *line != NULL ? &(*line)->fought : NULL;
  if (party == NULL || question->kind == ORBAT_QUESTION_STORY)
    return NULL;
  return question->kind == ORBAT_QUESTION_MISSION ? &party->mission_done : &party->points_destroyed;
}

void
orbat_form_take_answer (OrbatForm *form, GPtrArray *deeds, const OrbatQuestion *question,
                        const OrbatAnswer *answer)
{
  OrbatFormParty *party = find_party (form, question);
  OrbatFormUnit *line;
  int *value = orbat_form_find_answer (form, question, &line);

  if (value != NULL)
    *value = answer != NULL ? answer->value : ORBAT_FORM_NO_WINNER;
  if (question->kind == ORBAT_QUESTION_STORY && party != NULL && answer != NULL)
    orbat_set_text (&party->story, answer->text);
  if (question->date != NULL && *form->date == '\0')
    orbat_set_text (&form->date, question->date);
  if (line == NULL || answer == NULL)
    return;

  line->lost = answer->tally.lost;
  line->leader_lost = answer->tally.leader_lost;
  if (answer->tally.donor != 0)
    line->donor = answer->tally.donor;
  for (guint i = 0; i < deeds->len; i++)
    orbat_form_unit_set_deed (line, ((const OrbatDeed *) deeds->pdata[i])->id,
                              answer->tally.deeds[i]);
}

JsonObject *
orbat_merge_to_action (const OrbatMerge *self, const OrbatCampaign *campaign, int id,
                       GError **error)
{
  const OrbatBattle *battle = orbat_campaign_get_battle (campaign, id);
  g_autofree char *pairing = orbat_battle_describe (campaign, battle);
  g_autoptr (OrbatForm) form = orbat_form_new_for_plan (campaign, battle);

  if (self->edited != NULL) {
    orbat_fail (error, ORBAT_ERROR_REFUSED, "%s", self->edited);
    return NULL;
  }
  if (!check_agreed (self, pairing, error))
    return NULL;

  form->as_planned = TRUE;
  for (guint i = 0; i < form->parties->len; i++) {
    OrbatFormParty *party = form->parties->pdata[i];

    party->mission = 0;
    party->mission_done = ORBAT_FORM_UNSAID;
    g_ptr_array_set_size (party->units, 0);
    for (guint j = 0; j < self->questions->len; j++) {
      const OrbatQuestion *question = self->questions->pdata[j];

      if (question->kind == ORBAT_QUESTION_UNIT && question->force == party->force)
        g_ptr_array_add (party->units, orbat_form_ensure_unit (
                                         form, orbat_campaign_get_unit (campaign, question->unit)));
    }
  }
  for (guint i = 0; i < self->questions->len; i++) {
    const OrbatQuestion *question = self->questions->pdata[i];

    orbat_form_take_answer (form, campaign->rules->deeds, question, question->likely);
  }
  return orbat_form_to_battle (form);
}
