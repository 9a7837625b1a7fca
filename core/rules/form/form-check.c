/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is wrong with a form, or looks it. Scripts are not held to these checks. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/base/language.h"
#include "core/rules/form/form.h"

static gboolean
check_line (const OrbatFormUnit *line, GError **error)
{
  const char *unreadable = _ ("Type a whole number, or leave it empty.");
  g_autoptr (GList) deeds = g_hash_table_get_keys (line->deeds);

  if (line->lost == ORBAT_FORM_UNREADABLE)
    return orbat_refuse (error, "lost", ORBAT_ERROR_INVALID, "%s", unreadable);
  if (line->leader_lost != FALSE && line->leader_lost != TRUE)
    return orbat_refuse (error, "leader_lost", ORBAT_ERROR_INVALID,
                         _ ("Type 1 if the leader was removed, or leave it empty."));
  for (GList *id = deeds; id != NULL; id = id->next)
    if (orbat_form_unit_get_deed (line, id->data) == ORBAT_FORM_UNREADABLE)
      return orbat_refuse (error, orbat_deed_key (id->data), ORBAT_ERROR_INVALID, "%s", unreadable);
  if (line->lost > 0 && orbat_form_dice_count_typed (&line->survival_dice) > line->lost)
    return orbat_refuse (error, "survival", ORBAT_ERROR_INVALID,
                         _ ("There are more dice than models removed."));
  if (line->lost > 0 && orbat_form_dice_count_typed (&line->crew_dice) > 1)
    return orbat_refuse (error, "crew", ORBAT_ERROR_INVALID, _ ("A new crew takes one die."));
  return TRUE;
}

GPtrArray *
orbat_form_list_slips (const OrbatForm *self)
{
  GPtrArray *slips = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);

  for (guint i = 0; i < self->parties->len; i++) {
    const OrbatFormParty *party = self->parties->pdata[i];

    for (guint j = 0; j < party->units->len; j++) {
      const OrbatFormUnit *line = party->units->pdata[j];
      GError *error = NULL;

      if (line->fought && !check_line (line, &error)) {
        orbat_blame (&error, party->force, line->unit, NULL);
        g_ptr_array_add (slips, error);
      }
    }
  }
  return slips;
}

gboolean
orbat_battle_action_set_aside (JsonObject *action, const GError *refusal)
{
  int unit = orbat_error_get_place (refusal).unit;

  for (guint i = 0; unit != 0 && i < orbat_json_get_length (action, "forces"); i++) {
    JsonObject *party = orbat_json_get_object_item (action, "forces", i);

    for (guint j = 0; j < orbat_json_get_length (party, "units"); j++) {
      JsonObject *item = orbat_json_get_object_item (party, "units", j);

      if (orbat_json_get_int (item, "unit", 0) != unit)
        continue;
      if (json_object_get_size (item) > 1)
        orbat_action_add_fighter (party, unit, 0, FALSE);
      json_array_remove_element (orbat_json_ensure_array (party, "units"), j);
      return TRUE;
    }
  }
  return FALSE;
}

/* 0 where it is not known, as against a guest. */
static int
count_enemies (const OrbatForm *self, int side)
{
  int count = 0;

  for (guint i = 0; i < self->parties->len; i++) {
    const OrbatFormParty *party = self->parties->pdata[i];
    g_autoptr (GPtrArray) mustered = orbat_form_party_list_mustered (party);

    if (party->side == side)
      continue;
    if (party->is_guest)
      return 0;
    count += (int) mustered->len;
  }
  return count;
}

/* The rules themselves hold a capped deed in bounds. */
static char *
doubt_line (const OrbatFormUnit *line, const OrbatCampaign *campaign, int enemies)
{
  const OrbatUnit *unit = orbat_campaign_get_unit (campaign, line->unit);

  for (guint i = 0; unit != NULL && line->fought && i < campaign->rules->deeds->len; i++) {
    const OrbatDeed *deed = campaign->rules->deeds->pdata[i];
    int count = orbat_form_unit_get_deed (line, deed->id);

    if (deed->cap == 0 && count > enemies)
      return g_strdup_printf (
        /* Translators: a unit, then a count, then a column such as "Shot". */
        ngettext ("Check %s: it has %d under “%s”, but the enemy had %d unit.",
                  "Check %s: it has %d under “%s”, but the enemy had %d units.", enemies),
        unit->name, count, orbat_translate (deed->name), enemies);
  }
  return NULL;
}

char *
orbat_form_find_doubt (const OrbatForm *self, const OrbatCampaign *campaign)
{
  char *doubt = NULL;

  for (guint i = 0; i < self->parties->len; i++) {
    const OrbatFormParty *party = self->parties->pdata[i];
    int enemies = count_enemies (self, party->side);

    for (guint j = 0; doubt == NULL && enemies > 0 && j < party->units->len; j++)
      doubt = doubt_line (party->units->pdata[j], campaign, enemies);
  }
  return doubt;
}
