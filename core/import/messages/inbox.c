/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The inbox's items, and what the organiser does with them. */

#include "config.h"

#include "core/import/messages/inbox-private.h"

#include "core/import/messages/report-merge.h"

G_DEFINE_FINAL_TYPE (OrbatInbox, orbat_inbox, G_TYPE_OBJECT)

static guint changed_signal;

static void
clear_mend (gpointer mend)
{
  g_free (((OrbatMend *) mend)->text);
}

static void
free_item (gpointer data)
{
  Item *item = data;

  g_free (item->shown.sender);
  g_free (item->shown.text);
  g_free (item->shown.title);
  g_free (item->shown.summary);
  g_free (item->shown.left);
  g_free (item->shown.reply);
  g_ptr_array_unref (item->shown.problems);
  g_ptr_array_unref (item->shown.notes);
  g_array_unref (item->shown.mends);
  g_free (item->key);
  g_free (item->sent);
  g_ptr_array_unref (item->reports);
  g_free (item->refusal);
  g_clear_pointer (&item->action, json_object_unref);
  g_clear_pointer (&item->set, orbat_order_set_free);
  g_clear_pointer (&item->reduced, g_hash_table_unref);
  g_clear_pointer (&item->taken, orbat_verdict_free);
  g_free (item);
}

void
orbat_item_take_text (char **field, char *text)
{
  g_free (*field);
  *field = text;
}

Item *
orbat_inbox_add_item (OrbatInbox *self, OrbatItemKind kind, char *key, const char *sender)
{
  Item *item = g_new0 (Item, 1);

  item->shown = (OrbatItem){
    .kind = kind,
    .sender = g_strdup (sender),
    .text = g_strdup (""),
    .title = g_strdup (""),
    .problems = g_ptr_array_new_with_free_func (g_free),
    .notes = g_ptr_array_new_with_free_func (g_free),
    .mends = g_array_new (FALSE, FALSE, sizeof (OrbatMend)),
  };
  g_array_set_clear_func (item->shown.mends, clear_mend);
  item->key = key;
  item->reports = orbat_report_list_new ();
  g_ptr_array_add (self->items, item);
  return item;
}

void
orbat_inbox_changed (OrbatInbox *self)
{
  self->stale = TRUE;
  if (!self->busy)
    g_signal_emit (self, changed_signal, 0);
}

GPtrArray *
orbat_inbox_get_items (OrbatInbox *self)
{
  if (self->stale)
    orbat_inbox_preview (self);
  self->stale = FALSE;
  return self->items;
}

int
orbat_inbox_count (OrbatInbox *self, OrbatItemState state)
{
  GPtrArray *items = orbat_inbox_get_items (self);
  int count = 0;

  for (guint i = 0; i < items->len; i++)
    count += ((const OrbatItem *) items->pdata[i])->state == state;
  return count;
}

/* Taking */

static int
get_last_step (OrbatInbox *self)
{
  return orbat_document_get_undo_step (self->document);
}

static gboolean
take_battle (OrbatInbox *self, Item *item, GError **error)
{
  g_autoptr (JsonObject) action = json_object_ref (item->action);
  g_autoptr (OrbatChange) change = orbat_document_apply_one (self->document, action, error);

  return change != NULL;
}

static gboolean
take_orders (OrbatInbox *self, Item *item, GError **error)
{
  g_autoptr (OrbatVerdict) verdict =
    orbat_orders_take (item->set, self->document, item->again, error);

  if (verdict && verdict->taken) {
    g_clear_pointer (&item->taken, orbat_verdict_free);
    g_clear_pointer (&item->sent, g_free);
    item->taken = g_steal_pointer (&verdict);
    item->entry = get_last_step (self);
    item->again = FALSE;
    return TRUE;
  }
  return verdict != NULL;
}

/* Takes each of @chosen that is still no worse than @worst when its turn comes. */
static gboolean
take (OrbatInbox *self, GPtrArray *chosen, OrbatItemState worst, GError **error)
{
  gboolean saved = TRUE;

  self->busy = TRUE;
  for (guint i = 0; saved && i < chosen->len; i++) {
    Item *item = chosen->pdata[i];

    orbat_inbox_get_items (self);
    if (item->shown.state <= worst)
      saved = item->set ? take_orders (self, item, error) : take_battle (self, item, error);
    self->stale = TRUE;
  }
  self->busy = FALSE;
  orbat_inbox_changed (self);
  return saved;
}

gboolean
orbat_inbox_accept (OrbatInbox *self, const OrbatItem *item, GError **error)
{
  GPtrArray *items = orbat_inbox_get_items (self);
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();

  g_return_val_if_fail (item->kind != ORBAT_ITEM_ROSTER, FALSE);

  for (guint i = 0; item->kind == ORBAT_ITEM_ORDERS && i < items->len; i++) {
    Item *other = items->pdata[i];

    if (other->shown.state == ORBAT_ITEM_READY && orbat_inbox_reports_on (self, other, item->force))
      g_ptr_array_add (chosen, other);
  }
  g_ptr_array_add (chosen, (gpointer) item);
  return take (self, chosen, ORBAT_ITEM_QUERIED, error);
}

gboolean
orbat_inbox_accept_all (OrbatInbox *self, GError **error)
{
  GPtrArray *items = orbat_inbox_get_items (self);
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();

  for (guint i = 0; i < items->len; i++)
    if (((const OrbatItem *) items->pdata[i])->state == ORBAT_ITEM_READY)
      g_ptr_array_add (chosen, items->pdata[i]);
  return take (self, chosen, ORBAT_ITEM_READY, error);
}

gboolean
orbat_inbox_take_again (OrbatInbox *self, const OrbatItem *item, GError **error)
{
  ((Item *) item)->again = TRUE;
  self->stale = TRUE;
  return orbat_inbox_accept (self, item, error);
}

void
orbat_inbox_mark_imported (OrbatInbox *self, const OrbatItem *item)
{
  ((Item *) item)->entry = get_last_step (self);
  orbat_inbox_changed (self);
}

/* Editing */

void
orbat_inbox_set_aside (OrbatInbox *self, const OrbatItem *item, gboolean aside)
{
  /* Setting aside a second taking of some orders leaves the first as it was. */
  ((Item *) item)->aside = aside && !((Item *) item)->again;
  ((Item *) item)->again = FALSE;
  orbat_inbox_changed (self);
}

void
orbat_inbox_read_orders (OrbatInbox *self, Item *item, const char *text)
{
  orbat_item_take_text (&item->shown.text, g_strdup (text));
  g_clear_pointer (&item->set, orbat_order_set_free);
  g_clear_pointer (&item->reduced, g_hash_table_unref);
  item->set = orbat_order_set_read (item->shown.text, orbat_document_get_campaign (self->document));
  item->reduced = orbat_order_set_reduce (item->set);
  item->set->mark = item->mark;
  item->shown.unowned = item->set->force == 0;
  if (item->shown.unowned)
    item->set->force = item->chosen_force;

  /* A line that the organiser deletes is no sign of a message cut short. */
  if (item->edited)
    item->set->count = 0;
}

void
orbat_inbox_edit (OrbatInbox *self, const OrbatItem *item, const char *text)
{
  ((Item *) item)->edited = TRUE;
  orbat_inbox_read_orders (self, (Item *) item, text);
  orbat_inbox_changed (self);
}

void
orbat_inbox_mend (OrbatInbox *self, const OrbatItem *item, guint mend)
{
  const OrbatMend *chosen = &g_array_index (item->mends, OrbatMend, mend);
  g_auto (GStrv) lines = g_strsplit (item->text, "\n", -1);
  g_autofree char *text = NULL;

  orbat_item_take_text (&lines[chosen->line - 1], g_strdup (chosen->text));
  text = g_strjoinv ("\n", lines);
  orbat_inbox_read_orders (self, (Item *) item, text);
  orbat_inbox_changed (self);
}

void
orbat_inbox_choose_force (OrbatInbox *self, const OrbatItem *item, int force)
{
  ((Item *) item)->chosen_force = force;
  orbat_inbox_read_orders (self, (Item *) item, item->text);
  orbat_inbox_changed (self);
}

/* Reports */

static Item *
find_battle (OrbatInbox *self, int battle)
{
  for (guint i = 0; battle && i < self->items->len; i++)
    if (((const OrbatItem *) self->items->pdata[i])->battle == battle)
      return self->items->pdata[i];
  return NULL;
}

GPtrArray *
orbat_inbox_list_reports (OrbatInbox *self, int battle)
{
  const Item *item = find_battle (self, battle);

  return item && !item->aside
           ? orbat_reports_select (item->reports, orbat_document_get_campaign (self->document),
                                   battle)
           : orbat_report_list_new ();
}

void
orbat_inbox_set_reports_aside (OrbatInbox *self, int battle)
{
  const Item *item = find_battle (self, battle);

  if (item)
    orbat_inbox_set_aside (self, &item->shown, TRUE);
}

/* Replies */

static gboolean
owes_reply (const Item *item)
{
  return *item->shown.reply && g_strcmp0 (item->shown.reply, item->sent) != 0;
}

int
orbat_inbox_count_replies (OrbatInbox *self)
{
  GPtrArray *items = orbat_inbox_get_items (self);
  int count = 0;

  for (guint i = 0; i < items->len; i++)
    count += owes_reply (items->pdata[i]);
  return count;
}

char *
orbat_inbox_send_replies (OrbatInbox *self)
{
  GPtrArray *items = orbat_inbox_get_items (self);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++) {
    Item *item = items->pdata[i];

    if (owes_reply (item)) {
      g_string_append_printf (text, "%s%s", text->len ? "\n\n" : "", item->shown.reply);
      orbat_item_take_text (&item->sent, g_strdup (item->shown.reply));
    }
  }
  if (text->len) {
    orbat_item_take_text (&self->last_replies, g_strdup (text->str));
    orbat_inbox_changed (self);
  }
  return g_strdup (self->last_replies ? self->last_replies : "");
}

gboolean
orbat_inbox_has_sent_replies (OrbatInbox *self)
{
  return self->last_replies != NULL;
}

static void
orbat_inbox_finalize (GObject *object)
{
  OrbatInbox *self = ORBAT_INBOX (object);

  g_ptr_array_unref (self->items);
  g_free (self->last_replies);
  g_object_unref (self->document);
  G_OBJECT_CLASS (orbat_inbox_parent_class)->finalize (object);
}

static void
orbat_inbox_class_init (OrbatInboxClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orbat_inbox_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
orbat_inbox_init (OrbatInbox *self)
{
  self->items = g_ptr_array_new_with_free_func (free_item);
}

OrbatInbox *
orbat_inbox_new (OrbatDocument *document)
{
  OrbatInbox *self = g_object_new (ORBAT_TYPE_INBOX, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (orbat_inbox_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
