/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/battle/record/mistakes.h"

#include <glib/gi18n-lib.h>

#include "core/base/language.h"

static void
free_mistake (gpointer data)
{
  OrbatMistake *mistake = data;

  g_free (mistake->message);
  g_free (mistake);
}

static void
add_mistake (GPtrArray *mistakes, int unit, const char *field, const char *message)
{
  OrbatMistake *mistake;

  for (guint i = 0; i < mistakes->len; i++) {
    if (((OrbatMistake *) mistakes->pdata[i])->unit == unit)
      return;
  }
  mistake = g_new0 (OrbatMistake, 1);
  *mistake = (OrbatMistake){ unit, g_intern_string (field), g_strdup (message) };
  g_ptr_array_add (mistakes, mistake);
}

static gboolean
is_unreadable (gpointer id, gpointer count, gpointer data)
{
  return GPOINTER_TO_INT (count) == ORBAT_FORM_UNREADABLE;
}

/* These never reach the rules, or would pass them unnoticed. */
static void
find_slips (GPtrArray *mistakes, const OrbatFormUnit *line)
{
  if (line->lost == ORBAT_FORM_UNREADABLE)
    add_mistake (mistakes, line->unit, "lost", _ ("Type a whole number, or leave it empty."));
  else if (line->leader_lost != FALSE && line->leader_lost != TRUE)
    add_mistake (mistakes, line->unit, "leader_lost",
                 _ ("Type 1 if the leader was removed, or leave it empty."));
  else if (g_hash_table_find (line->deeds, is_unreadable, NULL))
    add_mistake (mistakes, line->unit, "deeds", _ ("Type a whole number, or leave it empty."));
  else if (line->lost > 0 && orbat_form_dice_count_typed (&line->survival_dice) > line->lost)
    add_mistake (mistakes, line->unit, "survival", _ ("There are more dice than models removed."));
  else if (line->lost > 0 && orbat_form_dice_count_typed (&line->crew_dice) > 1)
    add_mistake (mistakes, line->unit, "crew", _ ("A new crew takes one die."));
}

static gboolean
is_accepted (OrbatSession *session, JsonObject *action, GError **error)
{
  g_autoptr (OrbatChange) change = orbat_session_preview (session, action, error);

  return change != NULL;
}

/* Adds @typed to @party a key at a time, leaving out the first that is refused and all after it. */
static void
try_line (GPtrArray *mistakes, OrbatSession *session, JsonObject *action, JsonObject *party,
          JsonObject *typed)
{
  static const char *const keys[] = { "unit", "lost", "leader_lost", "deeds", "donor", "dice" };
  JsonObject *line = orbat_json_append_object (party, "units");

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autoptr (GError) error = NULL;

    if (!orbat_json_has (typed, keys[i]))
      continue;
    json_object_set_member (line, keys[i], json_object_dup_member (typed, keys[i]));
    if (is_accepted (session, action, &error))
      continue;

    add_mistake (mistakes, orbat_json_get_int (typed, "unit", 0), keys[i], error->message);
    if (i == 0)
      json_array_remove_element (orbat_json_ensure_array (party, "units"),
                                 orbat_json_get_length (party, "units") - 1);
    else
      json_object_remove_member (line, keys[i]);
    return;
  }
}

/* Builds the refused action up again from a battle without units. */
static OrbatChange *
preview_in_pieces (GPtrArray *mistakes, OrbatSession *session, JsonObject *refused)
{
  g_autoptr (JsonObject) action = orbat_json_copy (refused);
  g_autoptr (GError) error = NULL;
  guint n_parties = orbat_json_get_length (action, "forces");

  for (guint i = 0; i < n_parties; i++)
    json_object_set_array_member (orbat_json_get_object_item (action, "forces", i), "units",
                                  json_array_new ());
  if (!is_accepted (session, action, &error)) {
    add_mistake (mistakes, 0, "forces", error->message);
    return NULL;
  }

  for (guint i = 0; i < n_parties; i++) {
    JsonObject *typed = orbat_json_get_object_item (refused, "forces", i);

    for (guint j = 0; j < orbat_json_get_length (typed, "units"); j++)
      try_line (mistakes, session, action, orbat_json_get_object_item (action, "forces", i),
                orbat_json_get_object_item (typed, "units", j));
  }
  return orbat_session_preview (session, action, NULL);
}

GPtrArray *
orbat_form_find_mistakes (const OrbatForm *self, OrbatSession *session, OrbatChange **preview)
{
  g_autoptr (JsonObject) action = orbat_form_to_battle (self);
  GPtrArray *mistakes = g_ptr_array_new_with_free_func (free_mistake);

  for (guint i = 0; i < self->parties->len; i++) {
    const OrbatFormParty *party = self->parties->pdata[i];

    for (guint j = 0; j < party->units->len; j++) {
      const OrbatFormUnit *line = party->units->pdata[j];

      if (line->fought)
        find_slips (mistakes, line);
    }
  }

  *preview = orbat_session_preview (session, action, NULL);
  if (*preview == NULL)
    *preview = preview_in_pieces (mistakes, session, action);
  return mistakes;
}
