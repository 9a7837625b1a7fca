/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/history/entry.h"

static const char *const kind_ids[] = { "action", "insert", "void",   "amend",
                                        "undo",   "redo",   "attempt" };

OrbatEntry *
orbat_entry_new (void)
{
  OrbatEntry *self = g_atomic_rc_box_new0 (OrbatEntry);

  self->version = ORBAT_RULES_VERSION;
  self->dice = orbat_dice_bag_new ();
  return self;
}

OrbatEntry *
orbat_entry_ref (const OrbatEntry *self)
{
  return g_atomic_rc_box_acquire ((OrbatEntry *) self);
}

static void
clear_entry (gpointer data)
{
  OrbatEntry *self = data;

  g_free (self->time);
  g_free (self->text);
  g_array_unref (self->dice);
  g_clear_pointer (&self->action, json_object_unref);
  g_clear_pointer (&self->memo.profile, orbat_profile_unref);
  g_clear_pointer (&self->memo.rules, orbat_rule_set_unref);
}

void
orbat_entry_unref (OrbatEntry *self)
{
  g_atomic_rc_box_release_full (self, clear_entry);
}

static gboolean
check_stored_action (OrbatEntryKind kind, JsonObject *action, GError **error)
{
  if (kind == ORBAT_ENTRY_ORDINARY)
    return orbat_action_check (action, error);
  if (kind == ORBAT_ENTRY_INSERT || kind == ORBAT_ENTRY_AMEND)
    return orbat_action_check (orbat_json_get_object (action, "with"), error);
  return TRUE;
}

JsonObject *
orbat_entry_get_action (OrbatEntry *self, GError **error)
{
  if (!self->action) {
    g_autoptr (JsonObject) action = orbat_json_parse (self->text, -1, error);

    if (action && check_stored_action (self->kind, action, error))
      self->action = g_steal_pointer (&action);
  }
  return self->action;
}

const char *
orbat_entry_kind_to_id (OrbatEntryKind kind)
{
  return kind_ids[kind];
}

gboolean
orbat_entry_kind_from_id (const char *id, OrbatEntryKind *kind)
{
  for (guint i = 0; i < G_N_ELEMENTS (kind_ids); i++) {
    if (g_str_equal (kind_ids[i], id)) {
      *kind = i;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean
orbat_entry_can_be_corrected (const OrbatEntry *self)
{
  return (self->kind == ORBAT_ENTRY_ORDINARY || self->kind == ORBAT_ENTRY_INSERT) &&
         self->status == ORBAT_STATUS_COUNTS && self->number > 1;
}
