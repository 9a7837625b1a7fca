/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/output/exports/history-json.h"

#include "core/rules/season/rescoring.h"
#include "core/words/difference.h"
#include "core/words/words.h"

static const char *const status_ids[] = {
  [ORBAT_STATUS_COUNTS] = "counts",
  [ORBAT_STATUS_UNDONE] = "undone",
  [ORBAT_STATUS_VOIDED] = "voided",
};

static const char *const tone_ids[] = {
  [ORBAT_TONE_PLAIN] = "plain",
  [ORBAT_TONE_GOOD] = "good",
  [ORBAT_TONE_BAD] = "bad",
  [ORBAT_TONE_WARNING] = "warning",
};

static void
set_number_or_null (JsonObject *object, const char *key, int number)
{
  if (number != 0)
    json_object_set_int_member (object, key, number);
  else
    json_object_set_null_member (object, key);
}

static JsonObject *
append_die (JsonObject *owner, const OrbatDie *die)
{
  JsonObject *object = orbat_json_append_object (owner, "dice");

  set_number_or_null (object, "face", die->face);
  json_object_set_boolean_member (object, "typed", die->typed);

  return object;
}

JsonObject *
orbat_entry_to_json (const OrbatEntry *entry, JsonObject *action)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "entry", entry->number);
  json_object_set_object_member (object, "action", json_object_ref (action));
  json_object_set_boolean_member (object, "void", entry->status != ORBAT_STATUS_COUNTS);
  json_object_set_string_member (object, "status", status_ids[entry->status]);
  set_number_or_null (object, "voided_by", entry->voided_by);
  set_number_or_null (object, "amended_by", entry->amended_by);
  json_object_set_int_member (object, "step", entry->step);
  json_object_set_string_member (object, "time", entry->time);

  orbat_json_ensure_array (object, "dice");
  for (guint i = 0; i < entry->dice->len; i++) {
    const OrbatDie *die = &g_array_index (entry->dice, OrbatDie, i);
    JsonObject *item = append_die (object, die);

    json_object_set_string_member (item, "purpose", die->purpose);
    set_number_or_null (item, "for", die->subject);
    json_object_set_int_member (item, "index", die->index);
  }

  return object;
}

static void
fill_effect (JsonObject *object, const OrbatEffect *effect)
{
  json_object_set_string_member (object, "code", orbat_effect_code_to_id (effect->code));
  json_object_set_string_member (object, "tone", tone_ids[orbat_effect_get_tone (effect)]);
  set_number_or_null (object, "force", effect->force);
  set_number_or_null (object, "unit", effect->unit);
  json_object_set_string_member (object, "subject", effect->subject);
  json_object_set_string_member (object, "text", effect->text);
  json_object_set_string_member (object, "other", effect->other);
  json_object_set_int_member (object, "a", orbat_effect_get_figure (effect, 0));
  json_object_set_int_member (object, "b", orbat_effect_get_figure (effect, 1));
  json_object_set_int_member (object, "c", orbat_effect_get_figure (effect, 2));
  set_number_or_null (object, "need", effect->need);
  json_object_set_boolean_member (object, "undecided", effect->undecided);

  orbat_json_ensure_array (object, "dice");
  for (int i = 0; i < effect->n_dice; i++)
    append_die (object, &effect->dice[i]);
}

void
orbat_effects_add_to_json (GPtrArray *effects, JsonObject *object)
{
  gboolean undecided = FALSE;
  JsonArray *sentences;

  sentences = orbat_json_ensure_array (object, "sentences");
  orbat_json_ensure_array (object, "effects");

  for (guint i = 0; i < effects->len; i++) {
    const OrbatEffect *effect = effects->pdata[i];
    g_autofree char *sentence = orbat_effect_describe (effect);

    json_array_add_string_element (sentences, sentence);
    fill_effect (orbat_json_append_object (object, "effects"), effect);
    undecided = undecided || effect->undecided;
  }

  json_object_set_boolean_member (object, "undecided", undecided);
}

static void
fill_account (JsonObject *object, const OrbatAccount *account)
{
  json_object_set_int_member (object, "entry", account->entry);
  orbat_effects_add_to_json (account->effects, object);
}

static void
set_accounts (JsonObject *object, const char *key, GPtrArray *accounts)
{
  orbat_json_ensure_array (object, key);
  for (guint i = 0; i < accounts->len; i++)
    fill_account (orbat_json_append_object (object, key), accounts->pdata[i]);
}

void
orbat_correction_add_to_json (const OrbatChange *change, JsonObject *object)
{
  g_autoptr (GPtrArray) differences = orbat_campaign_compare (change->before, change->after);

  orbat_json_ensure_array (object, "changes");
  for (guint i = 0; i < differences->len; i++) {
    const OrbatDifference *difference = differences->pdata[i];
    JsonObject *item = orbat_json_append_object (object, "changes");

    set_number_or_null (item, "force", difference->force);
    set_number_or_null (item, "unit", difference->unit);
    json_object_set_string_member (item, "subject", difference->subject);
    json_object_set_string_member (item, "sentence", difference->text);
  }

  orbat_json_ensure_array (object, "breaks");
  for (guint i = 0; i < change->breaks->len; i++) {
    const OrbatBreak *broken = change->breaks->pdata[i];
    JsonObject *item = orbat_json_append_object (object, "breaks");

    json_object_set_int_member (item, "entry", broken->entry);
    json_object_set_string_member (item, "sentence", broken->reason);
    json_object_set_boolean_member (item, "undecided", broken->undecided);
  }
}

static void
add_rescoring (JsonObject *object, const OrbatChange *change)
{
  g_autoptr (GArray) rows =
    orbat_campaign_rescore (change->after, change->before->settings, change->after->settings);

  for (guint i = 0; rows && i < rows->len; i++) {
    const OrbatRescored *row = &g_array_index (rows, OrbatRescored, i);
    JsonObject *item = orbat_json_append_object (object, "rescored");

    json_object_set_int_member (item, "force", row->force->id);
    json_object_set_string_member (item, "name", row->force->name);
    json_object_set_int_member (item, "place", row->place);
    json_object_set_int_member (item, "score", row->score);
    json_object_set_int_member (item, "old_place", row->old_place);
    json_object_set_int_member (item, "old_score", row->old_score);
  }
}

JsonObject *
orbat_change_to_json (const OrbatChange *change, gboolean dry_run)
{
  JsonObject *object = json_object_new ();

  json_object_set_boolean_member (object, "dry_run", dry_run);
  json_object_set_boolean_member (object, "undecided", change->undecided);
  set_accounts (object, "entries", change->accounts);
  set_accounts (object, "revised", change->revised);
  add_rescoring (object, change);

  return object;
}
