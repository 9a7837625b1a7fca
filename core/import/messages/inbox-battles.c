/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A battle in the inbox: what its reports say, and the reply once it is recorded. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/base/text.h"
#include "core/import/messages/inbox-private.h"
#include "core/import/messages/report-check.h"
#include "core/import/messages/report-merge.h"
#include "core/lists/library.h"
#include "core/words/words.h"

gboolean
orbat_inbox_reports_on (OrbatInbox *self, const Item *item, int force)
{
  const OrbatBattle *battle =
    orbat_campaign_get_battle (orbat_document_get_campaign (self->document), item->shown.battle);

  return battle && !item->aside && orbat_battle_is_open (battle) &&
         orbat_battle_find_party (battle, force);
}

/* The reply */

static void
append_effect (GString *text, const OrbatEffect *effect)
{
  g_autofree char *sentence = orbat_effect_describe (effect);
  g_autofree char *dice = orbat_effect_describe_dice (effect);

  g_string_append_printf (text, "\n• %s", sentence);
  if (*dice)
    g_string_append_printf (text, " (%s)", dice);
}

/* Warnings are for the organiser, a crew's line names its donor, and XP shares one line. */
static void
append_effects (GString *text, GPtrArray *effects, int force)
{
  g_autoptr (GString) xp = g_string_new (NULL);

  for (guint i = 1; i < effects->len; i++) {
    const OrbatEffect *effect = effects->pdata[i];

    if (effect->force != force || effect->code == ORBAT_EFFECT_REPRICED ||
        effect->code == ORBAT_EFFECT_MUSTERED || effect->code == ORBAT_EFFECT_CREW_GIVEN ||
        orbat_effect_get_tone (effect) == ORBAT_TONE_WARNING)
      continue;
    if (effect->code != ORBAT_EFFECT_XP_EARNED)
      append_effect (text, effect);
    else if (effect->for_deeds + effect->for_surviving > 0)
      g_string_append_printf (xp, "%s%s +%d", xp->len ? ", " : "", effect->subject,
                              effect->for_deeds + effect->for_surviving);
  }
  if (xp->len) {
    g_string_append (text, "\n• ");
    g_string_append_printf (text, _ ("XP: %s"), xp->str);
  }
}

static void
show_recorded (OrbatInbox *self, Item *item, const OrbatBattle *battle)
{
  const OrbatCampaign *campaign = orbat_document_get_campaign (self->document);
  g_autoptr (GPtrArray) effects =
    item->was_open ? orbat_document_load_effects (self->document, battle->entry, NULL) : NULL;
  g_autoptr (GString) story = g_string_new (NULL);
  g_autoptr (GString) reply = g_string_new (NULL);

  item->shown.state = effects ? ORBAT_ITEM_TAKEN : ORBAT_ITEM_DONE;
  if (!effects)
    return;

  append_effects (story, effects, 0);
  for (guint i = 0; i < battle->parties->len; i++) {
    int force = ((const OrbatParty *) battle->parties->pdata[i])->force;

    g_string_append_printf (story, "\n" ORBAT_ITEM_SECTION "%s",
                            orbat_campaign_get_force (campaign, force)->name);
    append_effects (story, effects, force);
  }
  g_string_printf (reply, _ ("%s: recorded"), item->shown.title);
  g_string_append (reply, story->str);
  orbat_item_take_text (&item->shown.summary, g_strdup (g_strchug (story->str)));
  orbat_item_take_text (&item->shown.reply, orbat_dup_printable (reply->str, TRUE));
}

/* The preview */

static gboolean
did_anything (const OrbatAnswer *answer)
{
  for (guint i = 0; i < G_N_ELEMENTS (answer->tally.deeds); i++)
    if (answer->tally.deeds[i])
      return TRUE;
  return answer->tally.lost || answer->tally.leader_lost;
}

/* All of it, since the organiser is about to publish it. */
static void
append_story (GString *text, const char *story)
{
  g_autofree char *line = orbat_text_tidy (story, ORBAT_REPORT_MAX_STORY, "…");

  g_string_append (text, "\n• ");
  g_string_append_printf (text, _ ("Account: “%s”"), line);
}

/* A heading for each force that was reported, and under it the units with something to tell. */
static char *
describe_reports (const OrbatMerge *merge, const OrbatCampaign *campaign)
{
  GString *text = g_string_new (NULL);
  int force = 0;

  for (guint i = 0; i < merge->questions->len; i++) {
    const OrbatQuestion *question = merge->questions->pdata[i];
    const OrbatAnswer *answer = question->likely;

    if (!answer || !question->force)
      continue;
    if (question->force != force)
      g_string_append_printf (text, "\n" ORBAT_ITEM_SECTION "%s",
                              orbat_campaign_get_force (campaign, question->force)->name);
    force = question->force;
    if (question->kind == ORBAT_QUESTION_POINTS_DESTROYED)
      g_string_append_printf (text, "\n• %s", answer->text);
    else if (question->kind == ORBAT_QUESTION_MISSION)
      g_string_append_printf (
        text, "\n• %s", answer->value ? _ ("Mission completed") : _ ("Mission not completed"));
    else if (question->kind == ORBAT_QUESTION_STORY)
      append_story (text, answer->text);
    else if (did_anything (answer))
      g_string_append_printf (
        text, "\n• %s: %s", orbat_campaign_get_unit (campaign, question->unit)->name, answer->text);
  }
  return g_strchug (g_string_free (text, FALSE));
}

static void
refuse (Item *item, const char *problem, gboolean tell_player)
{
  g_autoptr (GString) reply = g_string_new (NULL);

  item->shown.state = ORBAT_ITEM_FAULTY;
  g_ptr_array_add (item->shown.problems, g_strdup (problem));
  g_string_printf (reply, _ ("%s: refused, and nothing was changed"), item->shown.title);
  g_string_append_printf (reply, "\n✗ %s", problem);
  if (tell_player)
    orbat_item_take_text (&item->shown.reply, orbat_dup_printable (reply->str, TRUE));
}

/* Whether a broken report no longer matters: it has come again whole, or its battle is over. */
static gboolean
is_made_good (OrbatInbox *self, const OrbatReport *broken)
{
  const OrbatCampaign *campaign = orbat_document_get_campaign (self->document);
  const OrbatBattle *battle = orbat_campaign_get_battle (campaign, broken->battle);
  g_autoptr (GPtrArray) reports = orbat_inbox_list_reports (self, broken->battle);

  if (broken->fault == ORBAT_REPORT_WHOLE || !battle)
    return FALSE;
  for (guint i = 0; i < reports->len; i++)
    if (((const OrbatReport *) reports->pdata[i])->author == broken->author)
      return TRUE;
  return orbat_battle_is_settled (battle);
}

static void
show_refused (OrbatInbox *self, Item *item)
{
  orbat_item_take_text (&item->shown.title,
                        *item->shown.sender
                          ? g_strdup_printf (_ ("A report from %s"), item->shown.sender)
                          : g_strdup (_ ("A battle report")));
  if (is_made_good (self, item->reports->pdata[0]))
    item->shown.state = ORBAT_ITEM_DONE;
  else
    refuse (item, item->refusal, TRUE);
}

static OrbatOutcome *
try_reports (Item *item, GPtrArray *reports, const OrbatCampaign *campaign)
{
  OrbatContext context = { .library = orbat_library_get (), .dice = orbat_dice_none () };
  g_autoptr (OrbatMerge) merge = orbat_merge_new (campaign, reports);
  g_autoptr (GError) error = NULL;
  OrbatItem *shown = &item->shown;
  OrbatOutcome *outcome;

  orbat_item_take_text (&shown->summary, describe_reports (merge, campaign));
  for (guint i = 0; i < merge->notices->len; i++)
    g_ptr_array_add (shown->notes, g_strdup (merge->notices->pdata[i]));

  item->action = orbat_merge_to_action (merge, campaign, shown->battle, &error);
  outcome = item->action ? orbat_apply (campaign, item->action, &context, &error) : NULL;
  if (!outcome) {
    refuse (item, error->message, FALSE);
    return NULL;
  }

  shown->state = shown->notes->len > 0 ? ORBAT_ITEM_QUERIED : ORBAT_ITEM_READY;
  orbat_item_take_text (&shown->title, orbat_effect_describe (outcome->effects->pdata[0]));
  return outcome;
}

OrbatCampaign *
orbat_inbox_preview_battle (OrbatInbox *self, Item *item, const OrbatCampaign *campaign)
{
  const OrbatBattle *battle = orbat_campaign_get_battle (campaign, item->shown.battle);
  g_autoptr (GPtrArray) reports =
    orbat_reports_select (item->reports, campaign, item->shown.battle);
  g_autoptr (OrbatOutcome) outcome = NULL;
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&item->action, json_object_unref);
  orbat_item_take_text (&item->shown.title, battle ? orbat_battle_describe (campaign, battle)
                                                   : g_strdup (_ ("A battle report")));
  if (item->refusal)
    show_refused (self, item);
  else if (battle && orbat_battle_is_settled (battle))
    show_recorded (self, item, battle);
  else if (reports->len > 0)
    outcome = try_reports (item, reports, campaign);
  else if (!orbat_report_check_plan (item->reports->pdata[0], campaign, &error))
    refuse (item, error->message, TRUE);

  return orbat_campaign_ref (outcome && item->shown.state == ORBAT_ITEM_READY && !item->aside
                               ? outcome->campaign
                               : campaign);
}
