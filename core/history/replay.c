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

static gboolean
play (OrbatChange *result, OrbatJournal *journal, OrbatEntry *entry, const OrbatContext *context)
{
  g_autoptr (GError) refusal = NULL;
  g_autoptr (OrbatOutcome) outcome =
    orbat_replay_entry (journal, entry, result->after, context, &refusal);

  if (!outcome) {
    orbat_change_add_break (result, entry->number, refusal->message);
    ((OrbatBreak *) result->breaks->pdata[result->breaks->len - 1])->undecided =
      result->undecided && orbat_refusal_hangs_on_dice (refusal);
    return FALSE;
  }

  if (orbat_effect_list_digest (outcome->effects) != entry->digest)
    g_ptr_array_add (result->revised, orbat_account_new (entry->number, outcome->effects));
  result->undecided |= outcome->undecided;
  orbat_campaign_unref (result->after);
  result->after = orbat_campaign_ref (outcome->campaign);
  return TRUE;
}

static gboolean
refuse_entry (int entry, const char *reason, GError **error)
{
  return orbat_fail (error, ORBAT_ERROR_DAMAGED, _ ("Entry %d cannot be replayed: %s"), entry,
                     reason);
}

/* The entries that count, and the campaign before the one at @next. */
typedef struct {
  GPtrArray *entries;
  GArray *lineages;
  const OrbatCampaign *start; /* NULL at the beginning. */
  guint next;
} Course;

static void
course_init (Course *self, OrbatJournal *journal)
{
  *self = (Course){ orbat_journal_list_counting (journal) };
  self->lineages = orbat_lineages_list (self->entries);
}

static void
course_clear (Course *self)
{
  g_ptr_array_unref (self->entries);
  g_array_unref (self->lineages);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Course, course_clear)

/* NULL, or an entry that does not count, stands for the end. */
static guint
course_locate (const Course *self, const OrbatEntry *entry)
{
  for (guint i = self->entries->len; entry && i-- > 0;)
    if (self->entries->pdata[i] == entry)
      return i;
  return self->entries->len;
}

static void
course_skip_towards (Course *self, OrbatJournal *journal, guint index)
{
  self->next = index;
  self->start = orbat_checkpoints_find (journal->checkpoints, self->lineages, &self->next);
}

static OrbatChange *
course_play (const Course *self, OrbatJournal *journal, guint end, const OrbatContext *context,
             GError **error)
{
  g_autoptr (OrbatCampaign) blank = self->start ? NULL : orbat_campaign_new ();
  g_autoptr (OrbatChange) result = orbat_change_new (self->start ? self->start : blank);
  guint64 lineage = g_array_index (self->lineages, guint64, self->next);
  guint length = self->next;

  for (guint i = self->next; i < end; i++) {
    OrbatEntry *entry = self->entries->pdata[i];
    g_autoptr (GError) cause = NULL;

    if (!orbat_journal_get_standing_action (journal, entry, &cause)) {
      refuse_entry (entry->number, cause->message, error);
      return NULL;
    }
    if (!play (result, journal, entry, context) || result->undecided)
      continue;

    lineage = orbat_lineage_extend (lineage, entry);
    orbat_checkpoints_offer (
      journal->checkpoints, ++length, self->entries->len, lineage, result->after,
      journal->entries->len > journal->n_saved || journal->unsaved_dice->len > 0);
  }
  return g_steal_pointer (&result);
}

OrbatChange *
orbat_replay (OrbatJournal *journal, const OrbatCampaign *start, const OrbatEntry *first,
              const OrbatContext *context, GError **error)
{
  g_auto (Course) course = { 0 };

  course_init (&course, journal);
  course.start = start;
  course.next = start ? course_locate (&course, first) : 0;
  return course_play (&course, journal, course.entries->len, context, error);
}

GArray *
orbat_replay_trace (OrbatJournal *journal)
{
  g_autoptr (GPtrArray) entries = orbat_journal_list_counting (journal);

  return orbat_lineages_list (entries);
}

OrbatChange *
orbat_replay_changes (OrbatJournal *journal, GArray *trace, const OrbatContext *context,
                      GError **error)
{
  g_auto (Course) course = { 0 };
  guint shared;

  course_init (&course, journal);
  shared = MIN (trace->len, course.lineages->len) - 1;
  while (g_array_index (trace, guint64, shared) != g_array_index (course.lineages, guint64, shared))
    shared--;
  course_skip_towards (&course, journal, shared);
  return course_play (&course, journal, course.entries->len, context, error);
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
  g_autoptr (OrbatChange) result = NULL;
  g_auto (Course) course = { 0 };
  guint end;

  course_init (&course, journal);
  end = course_locate (&course, entry);
  course_skip_towards (&course, journal, end);
  result = course_play (&course, journal, end, &context, error);
  if (!result || (result->breaks->len && !orbat_replay_check_whole (result, error)))
    return NULL;
  return orbat_campaign_ref (result->after);
}

OrbatCampaign *
orbat_replay_week (OrbatJournal *journal, int week, const OrbatLibrary *library, GError **error)
{
  OrbatContext context = { .library = library, .dice = orbat_dice_none () };
  g_autoptr (OrbatCampaign) campaign = NULL;
  g_auto (Course) course = { 0 };

  course_init (&course, journal);
  course_skip_towards (&course, journal, course.entries->len);
  while (course.start && course.start->week > week)
    course_skip_towards (&course, journal, course.next - 1);

  campaign = course.start ? orbat_campaign_ref (course.start) : orbat_campaign_new ();

  for (guint i = course.next; i < course.entries->len; i++) {
    g_autoptr (OrbatOutcome) outcome =
      orbat_replay_entry (journal, course.entries->pdata[i], campaign, &context, error);

    if (!outcome)
      return NULL;
    if (outcome->campaign->week > week)
      break;
    orbat_campaign_unref (campaign);
    campaign = orbat_campaign_ref (outcome->campaign);
  }
  return g_steal_pointer (&campaign);
}
