/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/history/page/entry-list.h"

#define SPELL_USEC 3000

/* A list view makes a widget for each of its first 200 items, so those come a screenful at a time.
 */
#define SCREENFUL 20
#define MOST_WIDGETS 220

struct _OrbatEntryList {
  GObject parent_instance;

  OrbatDocument *document;
  GtkFilter *filter;
  GHashTable *items; /* From an entry's number to its item, made when first wanted. */
  GArray *matches;   /* int: entry numbers. */
  int newest;        /* The last entry that it knows of. */
  int next;          /* The entry to look at next, or 0 when there are no more. */
  guint idle;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (OrbatEntryList, orbat_entry_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static guint progress_signal;

static OrbatHistoryItem *
get_entry (OrbatEntryList *self, int number)
{
  OrbatHistoryItem *item = g_hash_table_lookup (self->items, GINT_TO_POINTER (number));

  if (!item) {
    item = orbat_history_item_new (self->document, number);
    g_hash_table_insert (self->items, GINT_TO_POINTER (number), item);
  }
  return item;
}

static gboolean
passes (OrbatEntryList *self, int number)
{
  return gtk_filter_get_strictness (self->filter) == GTK_FILTER_MATCH_ALL ||
         gtk_filter_match (self->filter, get_entry (self, number));
}

/* Looks on until @deadline, or until it has @most matches. Those found take the place of @removed
 * that the list had at its end. */
static void
look (OrbatEntryList *self, gint64 deadline, guint most, guint removed)
{
  guint had = self->matches->len;

  for (; self->next > 0 && self->matches->len < most && g_get_monotonic_time () < deadline;
       self->next--)
    if (passes (self, self->next))
      g_array_append_val (self->matches, self->next);

  if (removed > 0 || self->matches->len > had)
    g_list_model_items_changed (G_LIST_MODEL (self), had, removed, self->matches->len - had);
  g_signal_emit (self, progress_signal, 0);
}

static gboolean
look_on_cb (gpointer data)
{
  OrbatEntryList *self = data;

  look (self, g_get_monotonic_time () + SPELL_USEC,
        self->matches->len < MOST_WIDGETS ? self->matches->len + SCREENFUL : G_MAXUINT, 0);
  if (self->next > 0)
    return G_SOURCE_CONTINUE;
  self->idle = 0;
  return G_SOURCE_REMOVE;
}

static void
start_again (OrbatEntryList *self)
{
  guint removed = self->matches->len;

  g_array_set_size (self->matches, 0);
  self->next = self->newest;
  look (self, g_get_monotonic_time () + SPELL_USEC, SCREENFUL, removed);
  if (self->next > 0 && !self->idle)
    self->idle = g_idle_add (look_on_cb, self);
}

void
orbat_entry_list_update (OrbatEntryList *self)
{
  g_autoptr (GList) items = g_hash_table_get_values (self->items);
  int known = self->newest;
  guint added = 0;

  for (GList *link = items; link; link = link->next)
    orbat_history_item_update (link->data);

  self->newest = (int) orbat_document_get_entries (self->document)->len;
  if (known == 0) {
    start_again (self);
    return;
  }

  for (int number = self->newest; number > known; number--)
    if (passes (self, number))
      g_array_insert_val (self->matches, added++, number);
  if (added > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), 0, 0, added);
  g_signal_emit (self, progress_signal, 0);
}

void
orbat_entry_list_finish (OrbatEntryList *self)
{
  look (self, G_MAXINT64, G_MAXUINT, 0);
}

double
orbat_entry_list_get_progress (OrbatEntryList *self)
{
  return self->next > 0 ? 1 - (double) self->next / self->newest : 1;
}

static GType
get_item_type (GListModel *model)
{
  return ORBAT_TYPE_HISTORY_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return ORBAT_ENTRY_LIST (model)->matches->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  OrbatEntryList *self = ORBAT_ENTRY_LIST (model);

  if (position >= self->matches->len)
    return NULL;
  return g_object_ref (get_entry (self, g_array_index (self->matches, int, position)));
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
orbat_entry_list_finalize (GObject *object)
{
  OrbatEntryList *self = ORBAT_ENTRY_LIST (object);

  g_clear_handle_id (&self->idle, g_source_remove);
  g_hash_table_unref (self->items);
  g_array_unref (self->matches);
  g_object_unref (self->filter);
  g_object_unref (self->document);

  G_OBJECT_CLASS (orbat_entry_list_parent_class)->finalize (object);
}

static void
orbat_entry_list_class_init (OrbatEntryListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orbat_entry_list_finalize;
  progress_signal = g_signal_new ("progress", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
orbat_entry_list_init (OrbatEntryList *self)
{
  self->items = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  self->matches = g_array_new (FALSE, FALSE, sizeof (int));
}

OrbatEntryList *
orbat_entry_list_new (OrbatDocument *document, OrbatHistoryFilter *filter)
{
  OrbatEntryList *self = g_object_new (ORBAT_TYPE_ENTRY_LIST, NULL);

  self->document = g_object_ref (document);
  self->filter = g_object_ref (GTK_FILTER (filter));
  g_signal_connect_object (filter, "changed", G_CALLBACK (start_again), self, G_CONNECT_SWAPPED);
  return self;
}
