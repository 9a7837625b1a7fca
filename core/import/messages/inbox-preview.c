/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What each item of the inbox would do, if the ready ones before it were accepted. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/base/spelling.h"
#include "core/import/messages/inbox-private.h"

gboolean
orbat_inbox_is_taken (OrbatInbox *self, const Item *item)
{
  GPtrArray *entries = orbat_document_get_entries (self->document);

  return item->entry > 0 && (guint) item->entry <= entries->len &&
         ((const OrbatEntry *) entries->pdata[item->entry - 1])->status == ORBAT_STATUS_COUNTS;
}

/* The one force whose player has the name @sender, or that first name; or 0. */
static int
find_sender (const OrbatCampaign *campaign, const char *sender)
{
  g_autofree char *name = orbat_fold_words (sender);
  g_autofree char *start = g_strconcat (name, " ", NULL);
  int found = 0;
  int count = 0;

  for (guint i = 0; *name && i < campaign->forces->len; i++) {
    const OrbatForce *force = campaign->forces->pdata[i];
    g_autofree char *words = orbat_fold_words (force->player);
    g_autofree char *player = g_strconcat (words, " ", NULL);

    if (!force->retired && (g_str_has_prefix (player, start) || g_str_has_prefix (start, player))) {
      found = force->id;
      count++;
    }
  }
  return count == 1 ? found : 0;
}

static void
add_mend (OrbatItem *item, int line, const char *text)
{
  if (text)
    g_array_append_vals (item->mends, &(OrbatMend){ line, g_strdup (text) }, 1);
}

static void
show_verdict (Item *item, const OrbatVerdict *verdict)
{
  OrbatItem *shown = &item->shown;

  shown->force = verdict->force;
  orbat_item_take_text (&shown->title,
                        g_strdup (*verdict->title ? verdict->title : _ ("Unknown force")));
  g_ptr_array_extend_and_steal (verdict->good ? shown->notes : shown->problems,
                                orbat_verdict_list_problems (verdict));
  for (guint i = 0; i < verdict->warnings->len; i++)
    g_ptr_array_add (shown->notes, g_strdup (verdict->warnings->pdata[i]));
  if (verdict->good) {
    orbat_item_take_text (&shown->summary, orbat_verdict_describe (verdict));
    orbat_item_take_text (&shown->left, orbat_verdict_describe_left (verdict));
    return;
  }

  add_mend (shown, item->set->first_line, verdict->mended);
  for (guint i = 0; i < verdict->orders->len; i++) {
    const OrbatOrderVerdict *order = &g_array_index (verdict->orders, OrbatOrderVerdict, i);

    add_mend (shown, order->line, order->mended);
  }
}

static gboolean
was_accepted (const Item *item, const OrbatCampaign *campaign, int force)
{
  const OrbatForce *owner = orbat_campaign_get_force (campaign, force);

  return owner && orbat_orders_are_repeated (item->set, campaign, owner);
}

static gboolean
overlap (const Item *one, const Item *other, int week)
{
  GHashTableIter iter;
  gpointer order;

  if (!other->set || other->set->force != one->set->force ||
      (one->set->week ? one->set->week : week) != (other->set->week ? other->set->week : week))
    return FALSE;

  g_hash_table_iter_init (&iter, one->reduced);
  while (g_hash_table_iter_next (&iter, &order, NULL))
    if (g_hash_table_contains (other->reduced, order))
      return TRUE;
  return FALSE;
}

/* A player who corrects their orders sends them again, and must not get both sets. */
static const char *
find_rival (OrbatInbox *self, const Item *item)
{
  const OrbatCampaign *campaign = orbat_document_get_campaign (self->document);
  gboolean later = FALSE;

  for (guint i = 0; !item->again && i < self->items->len; i++) {
    const Item *other = self->items->pdata[i];

    later |= other == item;
    if (other == item || !overlap (item, other, campaign->week))
      continue;
    if (was_accepted (other, campaign, other->set->force))
      return _ ("Some of these orders are in a set that was already accepted.");
    if (later && !other->aside)
      return _ ("A later set repeats some of these orders, and may be meant to replace them.");
  }
  return NULL;
}

static gboolean
awaits_report (OrbatInbox *self, int force)
{
  for (guint i = 0; i < self->items->len; i++) {
    const Item *other = self->items->pdata[i];

    if (other->shown.state != ORBAT_ITEM_READY && orbat_inbox_reports_on (self, other, force))
      return TRUE;
  }
  return FALSE;
}

static void
show_repeated (Item *item, const OrbatForce *force)
{
  item->shown.state = ORBAT_ITEM_DONE;
  item->shown.force = item->set->force = force->id;
  orbat_item_take_text (&item->shown.title, g_strdup (force->name));
  orbat_item_take_text (&item->shown.summary, g_strdup (item->shown.text));
}

OrbatCampaign *
orbat_inbox_preview_orders (OrbatInbox *self, Item *item, const OrbatCampaign *campaign)
{
  const OrbatCampaign *now = orbat_document_get_campaign (self->document);
  OrbatItem *shown = &item->shown;
  int owner = item->set->force || *item->set->name ? item->set->force : shown->likely_force;
  g_autoptr (OrbatVerdict) verdict = NULL;
  const char *query;

  if (!item->again && orbat_inbox_is_taken (self, item)) {
    show_verdict (item, item->taken);
    orbat_item_take_text (&shown->reply, orbat_verdict_to_reply (item->taken));
    shown->state = ORBAT_ITEM_TAKEN;
    return orbat_campaign_ref (campaign);
  }
  if (!item->again && was_accepted (item, now, owner)) {
    show_repeated (item, orbat_campaign_get_force (now, owner));
    return orbat_campaign_ref (campaign);
  }

  verdict = orbat_orders_judge (item->set, campaign, item->again);
  show_verdict (item, verdict);
  query = !verdict->force                        ? NULL
          : awaits_report (self, verdict->force) ? _ ("This force’s battle report comes first.")
                                                 : find_rival (self, item);
  if (query)
    g_ptr_array_add (shown->notes, g_strdup (query));

  shown->state = !verdict->good                        ? ORBAT_ITEM_FAULTY
                 : query || verdict->warnings->len > 0 ? ORBAT_ITEM_QUERIED
                                                       : ORBAT_ITEM_READY;
  if (!verdict->good && !query && (verdict->force || *item->set->name))
    orbat_item_take_text (&shown->reply, orbat_verdict_to_reply (verdict));
  return orbat_campaign_ref (shown->state == ORBAT_ITEM_READY && !item->aside ? verdict->after
                                                                              : campaign);
}

static void
preview_roster (OrbatInbox *self, Item *item)
{
  item->shown.force = item->shown.likely_force;
  item->shown.state = orbat_inbox_is_taken (self, item) ? ORBAT_ITEM_DONE
                      : item->refusal                   ? ORBAT_ITEM_FAULTY
                                                        : ORBAT_ITEM_QUERIED;
  if (item->refusal)
    g_ptr_array_add (item->shown.problems, g_strdup (item->refusal));
}

static void
start_afresh (OrbatItem *item, const OrbatCampaign *campaign)
{
  item->likely_force = find_sender (campaign, item->sender);
  if (item->kind != ORBAT_ITEM_ROSTER)
    orbat_item_take_text (&item->summary, g_strdup (""));
  orbat_item_take_text (&item->left, g_strdup (""));
  orbat_item_take_text (&item->reply, g_strdup (""));
  g_ptr_array_set_size (item->problems, 0);
  g_ptr_array_set_size (item->notes, 0);
  g_array_set_size (item->mends, 0);
}

void
orbat_inbox_preview (OrbatInbox *self)
{
  g_autoptr (OrbatCampaign) campaign =
    orbat_campaign_ref (orbat_document_get_campaign (self->document));

  for (guint i = 0; i < self->items->len; i++) {
    Item *item = self->items->pdata[i];
    OrbatItem *shown = &item->shown;
    g_autoptr (OrbatCampaign) before = campaign;

    start_afresh (shown, before);
    if (shown->kind == ORBAT_ITEM_ROSTER)
      preview_roster (self, item);
    campaign = shown->kind == ORBAT_ITEM_BATTLE   ? orbat_inbox_preview_battle (self, item, before)
               : shown->kind == ORBAT_ITEM_ORDERS ? orbat_inbox_preview_orders (self, item, before)
                                                  : orbat_campaign_ref (before);

    if (shown->state == ORBAT_ITEM_TAKEN && g_strcmp0 (shown->reply, item->sent) == 0)
      shown->state = ORBAT_ITEM_DONE;
    if (item->aside && shown->state <= ORBAT_ITEM_FAULTY) {
      shown->state = ORBAT_ITEM_ASIDE;
      orbat_item_take_text (&shown->reply, g_strdup (""));
    }
  }
}
