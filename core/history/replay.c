/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/history/replay.h"

#include <glib/gi18n-lib.h>

static void
roll_kept (OrbatDice *source, OrbatDie *die)
{
  OrbatKeptDice *self = (OrbatKeptDice *) source;
  const OrbatDie *kept = orbat_dice_bag_find (self->bag, die);

  if (kept)
    *die = *kept;
  else
    self->fallback->roll (self->fallback, die);
}

void
orbat_kept_dice_init (OrbatKeptDice *self, GArray *bag, OrbatDice *fallback)
{
  *self = (OrbatKeptDice){ { roll_kept }, bag, fallback };
}

gboolean
orbat_refusal_hangs_on_dice (const GError *error)
{
  return g_error_matches (error, ORBAT_ERROR, ORBAT_ERROR_CONDITION) ||
         g_error_matches (error, ORBAT_ERROR, ORBAT_ERROR_SUPPLY) ||
         g_error_matches (error, ORBAT_ERROR, ORBAT_ERROR_NEEDS_PRICE);
}

OrbatOutcome *
orbat_replay_entry (OrbatJournal *journal, OrbatEntry *entry, const OrbatCampaign *campaign,
                    const OrbatContext *context, GError **error)
{
  g_autoptr (GArray) bag = orbat_journal_dup_standing_dice (journal, entry);
  JsonObject *action = orbat_journal_get_standing_action (journal, entry, error);
  OrbatKeptDice dice;
  OrbatContext own = {
    .library = context->library,
    .dice = &dice.source,
    .entry = entry->number,
    .version = entry->version,
    .replay = TRUE,
    .run_start = context->run_start,
    .memo = &(entry->amended_by ? orbat_journal_get (journal, entry->amended_by) : entry)->memo,
  };
  OrbatOutcome *outcome;

  orbat_kept_dice_init (&dice, bag, context->dice);
  outcome = action ? orbat_apply (campaign, action, &own, error) : NULL;
  if (!outcome)
    return NULL;

  for (guint i = 0; context->dice != orbat_dice_none () && i < outcome->dice->len; i++) {
    const OrbatDie *die = &g_array_index (outcome->dice, OrbatDie, i);

    if (!orbat_dice_bag_find (bag, die))
      orbat_journal_add_die (journal, entry, die);
  }

  if (entry->kind == ORBAT_ENTRY_INSERT)
    orbat_effect_list_add (outcome->effects,
                           &(OrbatEffect){ ORBAT_EFFECT_INSERTED, .entry = entry->target,
                                           .text = orbat_json_get_text (
                                             orbat_entry_get_action (entry, NULL), "reason", "") });
  return outcome;
}

static void
play (OrbatChange *result, OrbatJournal *journal, OrbatEntry *entry, const OrbatContext *context)
{
  g_autoptr (GError) refusal = NULL;
  g_autoptr (OrbatOutcome) outcome =
    orbat_replay_entry (journal, entry, result->after, context, &refusal);

  if (!outcome) {
    orbat_change_add_break (result, entry->number, refusal->message,
                            result->undecided && orbat_refusal_hangs_on_dice (refusal));
    return;
  }

  if (orbat_effect_list_digest (outcome->effects) != entry->digest)
    g_ptr_array_add (result->revised, orbat_account_new (entry->number, outcome->effects));
  result->undecided |= outcome->undecided;
  orbat_campaign_unref (result->after);
  result->after = orbat_campaign_ref (outcome->campaign);
}

static gboolean
refuse_entry (int entry, const char *reason, GError **error)
{
  return orbat_fail (error, ORBAT_ERROR_DAMAGED, _ ("Entry %d cannot be replayed: %s"), entry,
                     reason);
}

/* The index of @entry. NULL, or an entry that does not count, stands for the end. */
static guint
locate (GPtrArray *entries, const OrbatEntry *entry)
{
  guint index;

  return g_ptr_array_find (entries, entry, &index) ? index : entries->len;
}

static OrbatChange *
play_between (OrbatJournal *journal, const OrbatCampaign *start, const OrbatEntry *first,
              const OrbatEntry *end, const OrbatContext *context, GError **error)
{
  g_autoptr (GPtrArray) entries = orbat_journal_list_counting (journal);
  g_autoptr (OrbatCampaign) blank = start ? NULL : orbat_campaign_new ();
  g_autoptr (OrbatChange) result = orbat_change_new (start ? start : blank);
  OrbatContext own = { context->library, context->dice, .run_start = result->before };
  guint length = locate (entries, end);

  for (guint i = start ? locate (entries, first) : 0; i < length; i++) {
    OrbatEntry *entry = entries->pdata[i];
    g_autoptr (GError) cause = NULL;

    if (!orbat_journal_get_standing_action (journal, entry, &cause)) {
      refuse_entry (entry->number, cause->message, error);
      return NULL;
    }
    play (result, journal, entry, &own);
  }
  return g_steal_pointer (&result);
}

OrbatChange *
orbat_replay (OrbatJournal *journal, const OrbatCampaign *start, const OrbatEntry *first,
              const OrbatContext *context, GError **error)
{
  return play_between (journal, start, first, NULL, context, error);
}

gboolean
orbat_replay_check_whole (const OrbatChange *replay, GError **error)
{
  const OrbatBreak *broken = replay->breaks->len ? replay->breaks->pdata[0] : NULL;

  if (broken)
    return refuse_entry (broken->entry, broken->reason, error);
  if (replay->undecided)
    return orbat_fail (error, ORBAT_ERROR_DAMAGED, _ ("Some of the history’s dice are missing."));
  return TRUE;
}

OrbatCampaign *
orbat_replay_until (OrbatJournal *journal, const OrbatEntry *entry, const OrbatLibrary *library,
                    GError **error)
{
  OrbatContext context = { .library = library, .dice = orbat_dice_none () };
  g_autoptr (OrbatChange) result = play_between (journal, NULL, NULL, entry, &context, error);

  if (!result || (result->breaks->len && !orbat_replay_check_whole (result, error)))
    return NULL;
  return orbat_campaign_ref (result->after);
}

OrbatCampaign *
orbat_replay_week (OrbatJournal *journal, int week, const OrbatLibrary *library, GError **error)
{
  OrbatContext context = { .library = library, .dice = orbat_dice_none () };
  g_autoptr (GPtrArray) entries = orbat_journal_list_counting (journal);
  g_autoptr (OrbatCampaign) campaign = orbat_campaign_new ();

  for (guint i = 0; i < entries->len; i++) {
    g_autoptr (OrbatOutcome) outcome =
      orbat_replay_entry (journal, entries->pdata[i], campaign, &context, error);

    if (!outcome)
      return NULL;
    if (outcome->campaign->week > week)
      break;
    orbat_campaign_unref (campaign);
    campaign = orbat_campaign_ref (outcome->campaign);
  }
  return g_steal_pointer (&campaign);
}
