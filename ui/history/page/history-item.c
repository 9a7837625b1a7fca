/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/history/page/history-item.h"

#include "core/words/words.h"

struct _OrbatHistoryItem {
  GObject parent_instance;

  OrbatDocument *document;
  gboolean expanded;
  gboolean sought;

  OrbatEntry entry; /* A copy, since the journal may change or be replaced. */
  GPtrArray *effects;
  char *text;
};

G_DEFINE_FINAL_TYPE (OrbatHistoryItem, orbat_history_item, G_TYPE_OBJECT)

static guint changed_signal;

static void
orbat_history_item_finalize (GObject *object)
{
  OrbatHistoryItem *self = ORBAT_HISTORY_ITEM (object);

  g_clear_pointer (&self->effects, g_ptr_array_unref);
  g_free (self->text);
  g_free (self->entry.time);
  g_object_unref (self->document);

  G_OBJECT_CLASS (orbat_history_item_parent_class)->finalize (object);
}

static void
orbat_history_item_class_init (OrbatHistoryItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orbat_history_item_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
orbat_history_item_init (OrbatHistoryItem *self)
{
}

OrbatHistoryItem *
orbat_history_item_new (OrbatDocument *document, const OrbatEntry *entry)
{
  OrbatHistoryItem *self = g_object_new (ORBAT_TYPE_HISTORY_ITEM, NULL);

  self->document = g_object_ref (document);
  self->entry = (OrbatEntry){ .number = entry->number,
                              .kind = entry->kind,
                              .target = entry->target,
                              .time = g_strdup (entry->time),
                              .status = entry->status,
                              .voided_by = entry->voided_by,
                              .amended_by = entry->amended_by,
                              .digest = entry->digest };
  return self;
}

gboolean
orbat_history_item_is_current (OrbatHistoryItem *self, const OrbatEntry *entry)
{
  return entry->status == self->entry.status && entry->amended_by == self->entry.amended_by &&
         entry->digest == self->entry.digest && entry->voided_by == self->entry.voided_by &&
         g_str_equal (entry->time, self->entry.time);
}

const OrbatEntry *
orbat_history_item_get_entry (OrbatHistoryItem *self)
{
  return &self->entry;
}

GPtrArray *
orbat_history_item_get_effects (OrbatHistoryItem *self)
{
  if (!self->effects)
    self->effects = orbat_document_load_effects (self->document, self->entry.number, NULL);
  if (!self->effects)
    self->effects = orbat_effect_list_new ();
  return self->effects;
}

const char *
orbat_history_item_get_text (OrbatHistoryItem *self)
{
  if (!self->text) {
    GPtrArray *effects = orbat_history_item_get_effects (self);
    GString *text = g_string_new (NULL);

    for (guint i = 0; i < effects->len; i++) {
      g_autofree char *line = orbat_history_fold_effect (effects->pdata[i]);

      g_string_append (g_string_append (text, line), "\n");
    }
    self->text = g_string_free (text, FALSE);
  }
  return self->text;
}

gboolean
orbat_history_item_get_expanded (OrbatHistoryItem *self)
{
  return self->expanded;
}

void
orbat_history_item_set_expanded (OrbatHistoryItem *self, gboolean expanded)
{
  self->expanded = expanded;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
orbat_history_item_get_sought (OrbatHistoryItem *self)
{
  return self->sought;
}

void
orbat_history_item_set_sought (OrbatHistoryItem *self, gboolean sought)
{
  if (self->sought == sought)
    return;
  self->sought = sought;
  g_signal_emit (self, changed_signal, 0);
}

char *
orbat_history_fold (const char *text)
{
  GString *folded = g_string_sized_new (strlen (text));

  for (const char *c = text; *c; c = g_utf8_next_char (c)) {
    char lower[8] = { 0 };
    g_autofree char *plain = NULL;

    if (g_unichar_to_utf8 (g_unichar_tolower (g_utf8_get_char (c)), lower) > 1)
      plain = g_str_to_ascii (lower, "C");
    g_string_append (folded, plain && *plain != '?' ? plain : lower);
  }
  return g_string_free (folded, FALSE);
}

char *
orbat_history_fold_effect (const OrbatEffect *effect)
{
  g_autofree char *sentence = orbat_effect_describe (effect);
  g_autofree char *dice = orbat_effect_describe_dice (effect);
  g_autofree char *line = g_strjoin (" ", sentence, dice, NULL);

  return orbat_history_fold (line);
}
