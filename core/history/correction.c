/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/history/correction.h"
#include "core/history/missing.h"
#include "core/history/replay.h"

#include <glib/gi18n-lib.h>

#define SHARED_KEYS                                                                                \
  { "do", ORBAT_KEY_ANY }, { "reason", ORBAT_KEY_TEXT, FALSE, 0, ORBAT_MAX_NOTE },                 \
  {                                                                                                \
    "cascade", ORBAT_KEY_ANY                                                                       \
  }

typedef struct {
  const char *name;
  OrbatEntryKind kind;
  OrbatKey keys[6]; /* The first names the target. */
} CorrectionType;

static const CorrectionType types[] = {
  { "void", ORBAT_ENTRY_VOID, { ORBAT_ID_KEY ("entry", TRUE), SHARED_KEYS } },
  { "amend",
    ORBAT_ENTRY_AMEND,
    { ORBAT_ID_KEY ("entry", TRUE), { "with", ORBAT_KEY_OBJECT, TRUE }, SHARED_KEYS } },
  { "insert",
    ORBAT_ENTRY_INSERT,
    { ORBAT_ID_KEY ("before", TRUE), { "with", ORBAT_KEY_OBJECT, TRUE }, SHARED_KEYS } },
};

typedef struct {
  OrbatJournal *journal;
  OrbatChange *change;
  const OrbatContext *context;
  OrbatEntry *target;
  OrbatEntry *entry;    /* The correction's own. */
  int version;          /* Of the rules for its "with". */
  OrbatCampaign *start; /* The campaign just before the target. */
} Correction;

static const CorrectionType *
find_type (JsonObject *action)
{
  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    if (g_str_equal (types[i].name, orbat_action_get_name (action)))
      return &types[i];
  return NULL;
}

gboolean
orbat_action_is_correction (JsonObject *action)
{
  return find_type (action) != NULL;
}

static gboolean
check_shape (JsonObject *action, const CorrectionType *type, GError **error)
{
  JsonNode *cascade = orbat_json_get (action, "cascade");
  JsonObject *with = orbat_json_get_object (action, "with");

  if (!orbat_json_check (action, type->keys, error))
    return FALSE;
  if (cascade && !JSON_NODE_HOLDS_ARRAY (cascade) &&
      json_node_get_value_type (cascade) != G_TYPE_BOOLEAN)
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("“cascade” must be true, false or a list of entries."));
  if (with && orbat_action_is_correction (with))
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("“with” must be an ordinary action, not another correction."));
  return !with || orbat_action_check (with, error);
}

static gboolean
check_target (const OrbatEntry *target, int number, GError **error)
{
  if (!target)
    return orbat_fail (error, ORBAT_ERROR_NOT_FOUND, _ ("There is no entry %d."), number);
  if (target->status == ORBAT_STATUS_UNDONE)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("Entry %d was undone."), number);
  if (target->status == ORBAT_STATUS_VOIDED)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("Entry %d is already void."), number);
  if (number == 1)
    return orbat_fail (error, ORBAT_ERROR_REFUSED,
                       _ ("Entry 1 made the campaign, and stays as it is."));
  if (!orbat_entry_can_be_corrected (target))
    return orbat_fail (
      error, ORBAT_ERROR_REFUSED,
      _ ("Entry %d is itself a correction, an undo or a redo. Aim at the entry that it changed."),
      number);
  return TRUE;
}

static gboolean
names_campaign (JsonObject *action)
{
  return g_str_equal (orbat_action_get_name (action), "rename-campaign");
}

/* No action takes a name away, so an export could not rebuild a campaign that had lost its own. */
static gboolean
check_name_stays (const Correction *self, OrbatEntryKind kind, JsonObject *action, GError **error)
{
  JsonObject *old = orbat_journal_get_standing_action (self->journal, self->target, NULL);

  if (kind == ORBAT_ENTRY_INSERT || *self->start->name || !names_campaign (old) ||
      names_campaign (orbat_json_get_object (action, "with")))
    return TRUE;
  return orbat_fail (error, ORBAT_ERROR_REFUSED,
                     _ ("Entry %d gave the campaign its name. Rename the campaign instead."),
                     self->target->number);
}

/* An amendment keeps its target's ids, and the name, plan and date that it does not replace. */
static void
inherit (JsonObject *with, JsonObject *old)
{
  const char *const keys[] = { "id", "plan", "date", "week", "unit" };
  const char *name = orbat_action_get_name (with);

  if (!g_str_equal (name, orbat_action_get_name (old)))
    return;

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    gboolean is_id = i == 0;

    /* Elsewhere than in add-unit, leaving out the unit aims the action at the force. */
    if ((is_id && orbat_json_has (with, "plan")) ||
        (g_str_equal (keys[i], "unit") && !g_str_equal (name, "add-unit")))
      continue;
    if (orbat_json_has (old, keys[i]) && (is_id || !orbat_json_has (with, keys[i])))
      json_object_set_member (with, keys[i], json_node_copy (orbat_json_get (old, keys[i])));
  }
}

/* Resolves the action's "with" against the campaign as it then was. The dice typed in it, where
 * they differ from @kept, go to @typed. Nothing is rolled yet. */
static gboolean
complete (Correction *self, JsonObject *action, GArray *kept, GArray *typed, GError **error)
{
  OrbatContext context = *self->context;
  g_autoptr (OrbatOutcome) outcome = NULL;
  OrbatKeptDice dice;

  orbat_kept_dice_init (&dice, kept, orbat_dice_none ());
  context.dice = &dice.source;
  context.first_id = self->change->after->next_id;
  context.version = self->version;
  outcome = orbat_apply (self->start, orbat_json_get_object (action, "with"), &context, error);
  if (!outcome)
    return FALSE;

  self->version = outcome->version;
  json_object_set_object_member (action, "with", json_object_ref (outcome->action));
  for (guint i = 0; i < outcome->typed->len; i++) {
    const OrbatDie *die = &g_array_index (outcome->typed, OrbatDie, i);
    const OrbatDie *old = orbat_dice_bag_find (kept, die);

    if ((!old || old->face != die->face) &&
        (outcome->undecided || orbat_dice_bag_find (outcome->dice, die)))
      g_array_append_val (typed, *die);
  }
  return TRUE;
}

static void
tell_former_effects (const Correction *self, GPtrArray *effects)
{
  OrbatContext context = { .library = self->context->library, .dice = orbat_dice_none () };
  g_autoptr (OrbatOutcome) former =
    orbat_replay_entry (self->journal, self->target, self->start, &context, NULL);

  orbat_effect_list_add (effects, &(OrbatEffect){ ORBAT_EFFECT_FORMERLY });
  for (guint i = 0; former && i < former->effects->len; i++) {
    OrbatEffect effect = *(const OrbatEffect *) former->effects->pdata[i];

    /* They belong to nobody now, and so stay out of ledgers and service records. */
    effect.force = 0;
    effect.unit = 0;
    orbat_effect_list_add (effects, &effect);
  }
}

static gboolean
append (Correction *self, OrbatEntryKind kind, int step, JsonObject *given, GError **error)
{
  g_autoptr (JsonObject) action = orbat_json_copy (given);
  g_autoptr (GPtrArray) effects = orbat_effect_list_new ();
  g_autoptr (GArray) typed = orbat_dice_bag_new ();
  g_autoptr (GArray) kept =
    kind == ORBAT_ENTRY_INSERT
      ? orbat_journal_dup_attempted_dice (self->journal, self->target->number)
      : orbat_journal_dup_standing_dice (self->journal, self->target);

  orbat_effect_list_add (
    effects, &(OrbatEffect){ kind == ORBAT_ENTRY_VOID ? ORBAT_EFFECT_VOIDED : ORBAT_EFFECT_AMENDED,
                             .entry = self->target->number,
                             .text = orbat_json_get_text (action, "reason", "") });
  if (kind == ORBAT_ENTRY_AMEND) {
    JsonObject *old = orbat_journal_get_standing_action (self->journal, self->target, error);

    if (!old)
      return FALSE;
    inherit (orbat_json_get_object (action, "with"), old);
    tell_former_effects (self, effects);
    self->version = self->target->version;
  }
  if (kind != ORBAT_ENTRY_VOID && !complete (self, action, kept, typed, error))
    return FALSE;

  self->entry = orbat_journal_append (self->journal, kind, step, self->target->number, action);
  if (kind == ORBAT_ENTRY_INSERT) {
    self->entry->version = self->version;
    g_array_append_vals (typed, kept->data, kept->len);
  } else {
    orbat_change_add_account (self->change, self->entry, effects);
  }

  for (guint i = 0; i < typed->len; i++)
    if (!orbat_dice_bag_find (self->entry->dice, &g_array_index (typed, OrbatDie, i)))
      orbat_journal_add_die (self->journal, self->entry, &g_array_index (typed, OrbatDie, i));
  return orbat_journal_fold (self->journal, error);
}

static gboolean
may_void (JsonObject *action, int entry)
{
  for (guint i = 0; i < orbat_json_get_length (action, "cascade"); i++) {
    JsonNode *item = orbat_json_get_item (action, "cascade", i);

    if (orbat_json_is_number (item) && json_node_get_double (item) == entry)
      return TRUE;
  }
  return orbat_json_get_flag (action, "cascade");
}

static gboolean
check_breaks (const Correction *self, OrbatChange *replay, GError **error)
{
  g_autoptr (GString) list = g_string_new (NULL);
  int count = 0;

  orbat_name_the_missing (replay, self->journal, self->change->after);
  for (guint i = 0; i < replay->breaks->len; i++) {
    const OrbatBreak *broken = replay->breaks->pdata[i];

    if (broken->entry == self->entry->number ||
        (broken->entry == self->target->number && self->entry->kind == ORBAT_ENTRY_AMEND))
      return orbat_fail (error, ORBAT_ERROR_REFUSED, "%s", broken->reason);
    if (!broken->undecided && !may_void (self->entry->action, broken->entry)) {
      g_string_append (list, "\n  ");
      g_string_append_printf (list, _ ("Entry %d: %s"), broken->entry, broken->reason);
      count++;
    }
  }
  return !count || orbat_fail (error, ORBAT_ERROR_DEPENDENTS,
                               ngettext ("A later entry would no longer hold. Void it too, with "
                                         "“cascade”, or adjust instead.%s",
                                         "Later entries would no longer hold. Void them too, with "
                                         "“cascade”, or adjust instead.%s",
                                         count),
                               list->str);
}

/* @cause is the correction whose cascade this is, or 0. */
static void
append_void (OrbatJournal *journal, OrbatChange *change, int step, JsonObject *action, int cause)
{
  g_autoptr (GPtrArray) effects = orbat_effect_list_new ();
  int target = orbat_json_get_int (action, "entry", 0);

  orbat_effect_list_add (effects,
                         &(OrbatEffect){ ORBAT_EFFECT_VOIDED, .entry = target, .cause = cause,
                                         .text = orbat_json_get_text (action, "reason", "") });
  orbat_change_add_account (
    change, orbat_journal_append (journal, ORBAT_ENTRY_VOID, step, target, action), effects);
}

static void
void_broken_entry (const Correction *self, const OrbatBreak *broken)
{
  g_autoptr (JsonObject) action = orbat_build_void (broken->entry);

  append_void (self->journal, self->change, self->entry->step, action, self->entry->number);
  orbat_change_add_break (self->change, broken->entry, broken->reason, broken->undecided);
}

static gboolean
adopt (const Correction *self, OrbatChange *replay, GError **error)
{
  OrbatChange *change = self->change;

  /* An inserted entry is the first to be replayed, and is new rather than revised. */
  if (self->entry->kind == ORBAT_ENTRY_INSERT) {
    orbat_change_add_account (change, self->entry,
                              ((OrbatAccount *) replay->revised->pdata[0])->effects);
    g_ptr_array_remove_index (replay->revised, 0);
  }
  for (guint i = 0; i < replay->breaks->len; i++)
    void_broken_entry (self, replay->breaks->pdata[i]);

  orbat_journal_adopt (self->journal, change, replay);
  return orbat_journal_fold (self->journal, error);
}

static const OrbatEntry *
find_next (const Correction *self)
{
  g_autoptr (GPtrArray) entries = orbat_journal_list_counting (self->journal);
  guint index = 0;

  g_ptr_array_find (entries, self->target, &index);
  return index + 1 < entries->len ? entries->pdata[index + 1] : NULL;
}

static gboolean
replay_from (const Correction *self, const OrbatEntry *first, GError **error)
{
  OrbatContext dry = { .library = self->context->library, .dice = orbat_dice_none () };
  g_autoptr (OrbatChange) replay = orbat_replay (self->journal, self->start, first, &dry, error);

  /* What breaks whatever the dice say is refused before any is rolled. */
  if (!replay || !check_breaks (self, replay, error))
    return FALSE;

  if (replay->undecided && self->context->dice != orbat_dice_none ()) {
    g_clear_pointer (&replay, orbat_change_free);
    replay = orbat_replay (self->journal, self->start, first, self->context, error);
    if (!replay || !check_breaks (self, replay, error))
      return FALSE;
  }
  return adopt (self, replay, error);
}

gboolean
orbat_correct (OrbatJournal *journal, OrbatChange *change, int step, JsonObject *action,
               const OrbatContext *context, GError **error)
{
  const CorrectionType *type = find_type (action);
  int number = orbat_json_get_int (action, type->keys[0].name, 0);
  Correction self = { journal, change, context, orbat_journal_get (journal, number) };
  g_autoptr (OrbatCampaign) start = NULL;
  const OrbatEntry *next;

  if (!check_shape (action, type, error) || !orbat_journal_fold (journal, error) ||
      !check_target (self.target, number, error))
    return FALSE;

  self.start = start = orbat_replay_until (journal, self.target, context->library, error);
  next = find_next (&self);
  if (!start || !check_name_stays (&self, type->kind, action, error) ||
      !append (&self, type->kind, step, action, error))
    return FALSE;

  if (type->kind == ORBAT_ENTRY_VOID)
    return replay_from (&self, next, error);
  return replay_from (&self, type->kind == ORBAT_ENTRY_INSERT ? self.entry : self.target, error);
}

static gboolean
is_plain_void (GPtrArray *actions, guint index)
{
  JsonObject *action = index < actions->len ? actions->pdata[index] : NULL;

  return action && find_type (action) == &types[0] && !orbat_json_has (action, "cascade") &&
         check_shape (action, &types[0], NULL);
}

/* Marks the targets void, until the journal is next folded, and counts them. */
static guint
try_voids (OrbatJournal *journal, GPtrArray *actions, guint first)
{
  guint count = 0;

  for (; is_plain_void (actions, first + count); count++) {
    OrbatEntry *target =
      orbat_journal_get (journal, orbat_json_get_int (actions->pdata[first + count], "entry", 0));

    if (!target || !orbat_entry_can_be_corrected (target) ||
        names_campaign (orbat_journal_get_standing_action (journal, target, NULL)))
      break;
    target->status = ORBAT_STATUS_VOIDED;
  }
  return count;
}

guint
orbat_void_together (OrbatJournal *journal, OrbatChange *change, int step, GPtrArray *actions,
                     guint first, const OrbatLibrary *library)
{
  OrbatContext dry = { .library = library, .dice = orbat_dice_none () };
  g_autoptr (OrbatChange) replay = NULL;
  guint count;

  if (!is_plain_void (actions, first) || !is_plain_void (actions, first + 1) ||
      !orbat_journal_fold (journal, NULL))
    return 0;

  count = try_voids (journal, actions, first);
  replay = count > 1 ? orbat_replay (journal, NULL, NULL, &dry, NULL) : NULL;
  if (!replay || !orbat_replay_check_whole (replay, NULL))
    count = 0;

  for (guint i = first; i < first + count; i++) {
    g_autoptr (JsonObject) action = orbat_json_copy (actions->pdata[i]);

    append_void (journal, change, step, action, 0);
  }
  if (count > 0)
    orbat_journal_adopt (journal, change, replay);
  orbat_journal_fold (journal, NULL);
  return count;
}
