/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/messages/report-batch.h"

#include <glib/gi18n-lib.h>

#include "core/import/messages/report-check.h"
#include "core/words/words.h"

static void
reported_battle_free (gpointer data)
{
  OrbatReportedBattle *self = data;

  g_ptr_array_unref (self->reports);
  g_clear_pointer (&self->merge, orbat_merge_free);
  g_clear_pointer (&self->action, json_object_unref);
  g_clear_error (&self->refusal);
  g_free (self);
}

/* The item for @battle or, if that is 0, for @refusal. */
static OrbatReportedBattle *
ensure_item (GPtrArray *items, int battle, const GError *refusal)
{
  OrbatReportedBattle *item;

  for (guint i = 0; i < items->len; i++) {
    item = items->pdata[i];
    if (item->battle == battle &&
        (refusal == NULL || g_str_equal (item->refusal->message, refusal->message)))
      return item;
  }

  item = g_new0 (OrbatReportedBattle, 1);
  item->reports = orbat_report_list_new ();
  item->battle = battle;
  item->refusal = refusal != NULL ? g_error_copy (refusal) : NULL;
  g_ptr_array_add (items, item);
  return item;
}

static void
make_action (OrbatReportedBattle *item, OrbatDocument *document)
{
  const OrbatCampaign *campaign = orbat_document_get_campaign (document);
  g_autoptr (OrbatChange) change = NULL;

  item->merge = orbat_merge_new (campaign, item->reports);
  item->action = orbat_merge_to_action (item->merge, campaign, item->battle, &item->refusal);
  if (item->action != NULL)
    change = orbat_document_preview_one (document, item->action, &item->refusal);
  if (change == NULL)
    g_clear_pointer (&item->action, json_object_unref);
}

/* As they were played, as far as the reports tell, and else as they were planned. */
static int
compare_items (gconstpointer a, gconstpointer b, gpointer campaign)
{
  const OrbatReportedBattle *first = *(OrbatReportedBattle *const *) a;
  const OrbatReportedBattle *second = *(OrbatReportedBattle *const *) b;
  int by_date;

  if (first->action == NULL || second->action == NULL)
    return (first->action == NULL) - (second->action == NULL);

  by_date = strcmp (first->merge->date, second->merge->date);
  return by_date != 0 ? by_date
                      : orbat_campaign_get_battle (campaign, first->battle)->position -
                          orbat_campaign_get_battle (campaign, second->battle)->position;
}

/* A copy of @item's action in which every die for a loss is a 1. */
static JsonObject *
imagine_the_worst (const OrbatReportedBattle *item, const OrbatCampaign *campaign)
{
  JsonObject *action = orbat_merge_to_action (item->merge, campaign, item->battle, NULL);

  for (guint i = 0; i < orbat_json_get_length (action, "forces"); i++) {
    JsonObject *party = orbat_json_get_object_item (action, "forces", i);

    for (guint j = 0; j < orbat_json_get_length (party, "units"); j++) {
      JsonObject *line = orbat_json_get_object_item (party, "units", j);
      g_autofree char *ones = g_strnfill (orbat_json_get_int (line, "lost", 0), '1');

      orbat_action_add_dice (line, "survival", ones);
    }
  }
  return action;
}

/* Whether the first @n of @items can be recorded in turn, however the dice fall. */
static gboolean
is_workable (GPtrArray *items, guint n, OrbatDocument *document)
{
  g_autoptr (GPtrArray) actions = orbat_action_list_new ();
  g_autoptr (OrbatChange) change = NULL;

  for (guint i = 0; i < n; i++)
    g_ptr_array_add (actions,
                     imagine_the_worst (items->pdata[i], orbat_document_get_campaign (document)));
  change = orbat_document_preview (document, actions, NULL, NULL);

  /* A preview passes over an action that it cannot decide, and leaves its battle open. */
  for (guint i = 0; change != NULL && i < n; i++)
    if (orbat_battle_is_open (orbat_campaign_get_battle (
          change->after, ((const OrbatReportedBattle *) items->pdata[i])->battle)))
      return FALSE;
  return change != NULL;
}

/* The first battle above the item at @index that shares a force with it, or NULL. */
static const OrbatBattle *
find_other_game (GPtrArray *items, guint index, const OrbatCampaign *campaign, guint *place)
{
  const OrbatReportedBattle *item = items->pdata[index];
  GPtrArray *parties = orbat_campaign_get_battle (campaign, item->battle)->parties;

  for (*place = 0; *place < index; (*place)++) {
    const OrbatBattle *other =
      orbat_campaign_get_battle (campaign, ((OrbatReportedBattle *) items->pdata[*place])->battle);

    for (guint i = 0; i < parties->len; i++)
      if (orbat_battle_find_party (other, ((const OrbatParty *) parties->pdata[i])->force))
        return other;
  }
  return NULL;
}

static void
move_item (GPtrArray *items, guint from, guint to)
{
  g_ptr_array_insert (items, (int) to, g_ptr_array_steal_index (items, from));
}

/* A force's first game may kill men that its second reports as lost, or wipe out a unit that fought
 * again. The other order may be safe; if neither is, the item at @index goes last, and waits. */
static gboolean
find_place (GPtrArray *items, guint index, OrbatDocument *document)
{
  const OrbatCampaign *campaign = orbat_document_get_campaign (document);
  OrbatReportedBattle *item = items->pdata[index];
  guint place;
  const OrbatBattle *other = find_other_game (items, index, campaign, &place);
  g_autofree char *own_name = NULL;
  g_autofree char *other_name = NULL;

  if (other == NULL || is_workable (items, index + 1, document))
    return TRUE;
  move_item (items, index, place);
  if (is_workable (items, index + 1, document))
    return TRUE;

  move_item (items, place, items->len - 1);
  own_name = orbat_battle_describe (campaign, orbat_campaign_get_battle (campaign, item->battle));
  other_name = orbat_battle_describe (campaign, other);
  g_clear_pointer (&item->action, json_object_unref);
  item->waits = TRUE;
  /* Translators: each %s says who fights whom. */
  return orbat_fail (
    &item->refusal, ORBAT_ERROR_CONDITION,
    _ ("%s depends on who survives %s. Record that battle, then read this report again."), own_name,
    other_name);
}

GPtrArray *
orbat_reports_to_battles (GPtrArray *reports, OrbatDocument *document)
{
  g_autoptr (GPtrArray) refusals = orbat_reports_list_refusals (reports, document);
  GPtrArray *items = g_ptr_array_new_with_free_func (reported_battle_free);

  for (guint i = 0; i < reports->len; i++) {
    const OrbatReport *report = reports->pdata[i];
    const GError *refusal = refusals->pdata[i];

    orbat_report_list_add (ensure_item (items, refusal ? 0 : report->battle, refusal)->reports,
                           report);
  }
  for (guint i = 0; i < items->len; i++)
    if (((OrbatReportedBattle *) items->pdata[i])->battle != 0)
      make_action (items->pdata[i], document);

  g_ptr_array_sort_with_data (items, compare_items,
                              (gpointer) orbat_document_get_campaign (document));
  for (guint i = 0; i < items->len && ((OrbatReportedBattle *) items->pdata[i])->action != NULL;)
    i += find_place (items, i, document);
  return items;
}
