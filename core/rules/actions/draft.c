/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/rules/actions/draft.h"

#include <glib/gi18n-lib.h>

#include "core/base/copy-funcs.h"

void
orbat_draft_tell (OrbatDraft *self, const OrbatForce *force, const OrbatUnit *unit,
                  OrbatEffect effect)
{
  if (force) {
    effect.force = force->id;
    effect.subject = force->name;
  }
  if (unit) {
    effect.unit = unit->id;
    effect.subject = unit->name;
  }
  effect.round = self->campaign->settings[ORBAT_SETTING_ROUND];
  orbat_effect_list_add (self->effects, &effect);
}

void
orbat_draft_settle_int (OrbatDraft *self, JsonObject *object, const char *key, int value)
{
  if (!self->context->replay)
    json_object_set_int_member (object, key, value);
}

void
orbat_draft_settle_text (OrbatDraft *self, JsonObject *object, const char *key, const char *text)
{
  if (!self->context->replay)
    json_object_set_string_member (object, key, text);
}

int
orbat_draft_take_id (OrbatDraft *self, OrbatFindFunc taken, GError **error)
{
  OrbatCampaign *campaign = self->campaign;
  int id =
    orbat_json_get_int (self->action, "id", MAX (campaign->next_id, self->context->first_id));

  if (id > ORBAT_MAX_ID)
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("The campaign has used up its ids."));
  if (id < campaign->next_id && taken (campaign, id))
    return orbat_fail (error, ORBAT_ERROR_REFUSED, _ ("The id %d is already in use."), id);

  campaign->next_id = MAX (campaign->next_id, id + 1);
  orbat_draft_settle_int (self, self->action, "id", id);
  return id;
}

OrbatForce *
orbat_draft_edit_force (OrbatDraft *self, const OrbatForce *force)
{
  gpointer *slot = &self->campaign->forces->pdata[force->position];
  OrbatForce *current = *slot;

  if (current->draft_id != self->id) {
    *slot = orbat_force_copy (current);
    orbat_force_unref (current);
    current = *slot;
    current->draft_id = self->id;
  }
  return current;
}

static void
unshare (GPtrArray **list, GPtrArray *shared, GCopyFunc copy)
{
  if (*list == shared) {
    *list = g_ptr_array_copy (shared, copy, NULL);
    g_ptr_array_unref (shared);
  }
}

/* The campaign whose lists must not be changed in place. */
static const OrbatCampaign *
get_original (OrbatDraft *self)
{
  return self->context->run_start ? self->context->run_start : self->before;
}

static void
swap_in (OrbatDraft *self, GPtrArray *list, int index, gpointer item, GDestroyNotify unref)
{
  OrbatSwap swap = { list, (guint) index, NULL, unref };

  if (swap.index == list->len)
    g_ptr_array_add (list, NULL);
  swap.old = list->pdata[index];
  list->pdata[index] = item;
  g_array_append_val (self->swaps, swap);
}

void
orbat_draft_close (OrbatDraft *self, gboolean accepted)
{
  OrbatCampaign *campaign = self->campaign;

  for (guint i = self->swaps->len; i-- > 0;) {
    const OrbatSwap *swap = &g_array_index (self->swaps, OrbatSwap, i);

    if (accepted) {
      if (swap->old)
        swap->unref (swap->old);
    } else if (swap->old) {
      swap->unref (swap->list->pdata[swap->index]);
      swap->list->pdata[swap->index] = swap->old;
    } else {
      g_ptr_array_remove_index (swap->list, swap->index);
    }
  }
  g_clear_pointer (&self->swaps, g_array_unref);

  while (accepted && campaign->closed_battles < campaign->battles->len &&
         !orbat_battle_is_open (campaign->battles->pdata[campaign->closed_battles]))
    campaign->closed_battles++;
}

void
orbat_draft_put_fallen (OrbatDraft *self, OrbatForce *force, OrbatUnit *unit)
{
  const OrbatForce *original = orbat_campaign_get_force (get_original (self), force->id);

  unshare (&force->fallen, original ? original->fallen : NULL, orbat_share);
  swap_in (self, force->fallen, unit->left, unit, (GDestroyNotify) orbat_unit_unref);
}

OrbatUnit *
orbat_draft_edit_unit (OrbatDraft *self, OrbatForce *force, const OrbatUnit *unit)
{
  OrbatUnit *copy;
  guint index = 0;

  if (unit->draft_id == self->id)
    return (OrbatUnit *) unit;

  copy = orbat_unit_copy (unit);
  copy->draft_id = self->id;
  if (unit->fate != ORBAT_FATE_SERVING) {
    orbat_draft_put_fallen (self, force, copy);
    return copy;
  }

  g_ptr_array_find (force->units, unit, &index);
  orbat_unit_unref (force->units->pdata[index]);
  force->units->pdata[index] = copy;
  return copy;
}

void
orbat_draft_put_battle (OrbatDraft *self, OrbatBattle *battle, const OrbatBattle *plan)
{
  OrbatCampaign *campaign = self->campaign;

  unshare (&campaign->battles, get_original (self)->battles, orbat_share);
  battle->draft_id = self->id;
  battle->position = plan ? plan->position : (int) campaign->battles->len;
  campaign->closed_battles = MIN (campaign->closed_battles, (guint) battle->position);
  swap_in (self, campaign->battles, battle->position, battle, (GDestroyNotify) orbat_battle_unref);
}

OrbatBattle *
orbat_draft_edit_battle (OrbatDraft *self, const OrbatBattle *battle)
{
  OrbatBattle *copy;

  if (battle->draft_id == self->id)
    return (OrbatBattle *) battle;

  copy = orbat_battle_copy (battle);
  orbat_draft_put_battle (self, copy, battle);
  return copy;
}

static gpointer
copy_week (gconstpointer data, gpointer unused)
{
  OrbatWeek *copy = g_memdup2 (data, sizeof *copy);

  copy->date = g_strdup (copy->date);
  copy->scenario = g_strdup (copy->scenario);
  copy->name = g_strdup (copy->name);
  copy->note = g_strdup (copy->note);
  copy->limits = g_strdup (copy->limits);
  return copy;
}

static gpointer
copy_award (gconstpointer award, gpointer unused)
{
  return orbat_award_copy (award);
}

void
orbat_draft_add_award (OrbatDraft *self, const OrbatAward *award)
{
  unshare (&self->campaign->awards, self->before->awards, copy_award);
  g_ptr_array_add (self->campaign->awards, orbat_award_copy (award));
}

OrbatWeek *
orbat_draft_edit_week (OrbatDraft *self, int number)
{
  GPtrArray *weeks;

  unshare (&self->campaign->weeks, self->before->weeks, copy_week);
  weeks = self->campaign->weeks;
  while (weeks->len < (guint) number)
    g_ptr_array_add (weeks, orbat_week_new ((int) weeks->len + 1));
  return weeks->pdata[number - 1];
}

OrbatForce *
orbat_draft_read_force (OrbatDraft *self, JsonObject *object, GError **error)
{
  const char *name = orbat_json_get_text (object, "force", NULL);
  int id = orbat_json_get_int (object, "force", 0);
  const OrbatForce *force = name ? orbat_campaign_find_force (self->campaign, name)
                                 : orbat_campaign_get_force (self->campaign, id);

  if (!force) {
    if (name)
      orbat_fail (error, ORBAT_ERROR_NOT_FOUND, _ ("There is no force called “%s”."), name);
    else
      orbat_fail (error, ORBAT_ERROR_NOT_FOUND, _ ("There is no force with the id %d."), id);
    orbat_blame (error, id, 0, "force");
    return NULL;
  }
  orbat_draft_settle_int (self, object, "force", force->id);
  return orbat_draft_edit_force (self, force);
}

static const OrbatUnit *
find_unit (const OrbatForce *force, const char *name)
{
  const OrbatUnit *unit = orbat_force_find_unit (force, name);
  gint64 id;

  for (guint i = force->fallen->len; !unit && i-- > 0;)
    if (orbat_same_name (((const OrbatUnit *) force->fallen->pdata[i])->name, name))
      unit = force->fallen->pdata[i];
  if (!unit && g_ascii_string_to_signed (name, 10, 1, ORBAT_MAX_ID, &id, NULL))
    unit = orbat_force_get_unit (force, (int) id);
  return unit;
}

OrbatUnit *
orbat_draft_read_unit (OrbatDraft *self, OrbatForce *force, JsonNode *reference, GError **error)
{
  const char *name = orbat_json_is_text (reference) ? json_node_get_string (reference) : NULL;
  int id = name ? 0 : (int) json_node_get_int (reference);
  const OrbatUnit *unit = name ? find_unit (force, name) : orbat_force_get_unit (force, id);

  if (!unit && name)
    orbat_fail (error, ORBAT_ERROR_NOT_FOUND, _ ("%s has no unit called “%s”."), force->name, name);
  else if (!unit)
    orbat_fail (error, ORBAT_ERROR_NOT_FOUND, _ ("%s has no unit with the id %d."), force->name,
                id);
  else if (unit->fate == ORBAT_FATE_WIPED_OUT)
    orbat_fail (error, ORBAT_ERROR_NOT_FOUND, _ ("%s has been wiped out."), unit->name);
  else if (unit->fate == ORBAT_FATE_REMOVED)
    orbat_fail (error, ORBAT_ERROR_NOT_FOUND, _ ("%s has been removed from its force."),
                unit->name);
  if (!unit || unit->fate != ORBAT_FATE_SERVING)
    return NULL;

  if (!self->context->replay)
    json_node_set_int (reference, unit->id);
  return orbat_draft_edit_unit (self, force, unit);
}

OrbatUnit *
orbat_draft_read_subject (OrbatDraft *self, OrbatForce **force, GError **error)
{
  OrbatUnit *unit;

  *force = orbat_draft_read_force (self, self->action, error);
  unit = *force ? orbat_draft_read_unit (self, *force, orbat_json_get (self->action, "unit"), error)
                : NULL;
  if (unit)
    orbat_draft_take_dice (self, self->action, unit->id);
  else
    orbat_blame (error, 0, 0, "unit");
  return unit;
}

void
orbat_draft_take_dice (OrbatDraft *self, JsonObject *object, int subject)
{
  JsonObject *dice = self->context->replay ? NULL : orbat_json_get_object (object, "dice");
  JsonObjectIter iter;
  const char *purpose;

  if (!dice)
    return;

  json_object_iter_init (&iter, dice);
  while (json_object_iter_next (&iter, &purpose, NULL)) {
    for (guint i = 0; i < orbat_json_get_length (dice, purpose); i++) {
      OrbatDie die = { subject, g_intern_string (purpose), (int) i,
                       (int) json_node_get_int (orbat_json_get_item (dice, purpose, i)), TRUE };

      g_array_append_val (self->typed, die);
    }
  }
  json_object_remove_member (object, "dice");
}

static void
use_die (OrbatDraft *self, OrbatDie *die)
{
  const OrbatDie *typed = orbat_dice_bag_find (self->typed, die);

  if (typed)
    *die = *typed;
  else if (!die->face)
    self->context->dice->roll (self->context->dice, die);

  if (die->face)
    g_array_append_val (self->used, *die);
  else
    self->undecided = TRUE;
}

OrbatDie
orbat_draft_roll (OrbatDraft *self, int subject, const char *purpose, int index)
{
  OrbatDie die = { subject, g_intern_static_string (purpose), index };

  use_die (self, &die);
  return die;
}

int
orbat_draft_roll_against (OrbatDraft *self, int subject, const char *purpose, int first, int n,
                          int need, OrbatDie *dice)
{
  OrbatDice *source = self->context->dice;
  const char *interned = g_intern_static_string (purpose);
  int passed = 0;

  for (int i = 0; i < n; i++)
    dice[i] = (OrbatDie){ subject, interned, first + i };
  if (source->roll_against && n > 0)
    source->roll_against (source, dice, n, need);

  for (int i = 0; i < n; i++) {
    use_die (self, &dice[i]);
    passed += dice[i].face == 0 || dice[i].face >= need;
  }
  return passed;
}
