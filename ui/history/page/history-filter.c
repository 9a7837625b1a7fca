/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/history/page/history-filter.h"

struct _OrbatHistoryFilter {
  GtkFilter parent_instance;

  int force;
  int unit;
  GStrv words;
};

G_DEFINE_FINAL_TYPE (OrbatHistoryFilter, orbat_history_filter, GTK_TYPE_FILTER)

static gboolean
concerns (OrbatHistoryFilter *self, const OrbatEffect *effect)
{
  if (self->unit)
    return effect->unit == self->unit;
  return !self->force || effect->force == self->force;
}

static gboolean
has_every_word (OrbatHistoryFilter *self, const char *text)
{
  for (guint i = 0; self->words[i]; i++)
    if (!strstr (text, self->words[i]))
      return FALSE;
  return TRUE;
}

static gboolean
orbat_history_filter_match (GtkFilter *filter, gpointer item)
{
  OrbatHistoryFilter *self = ORBAT_HISTORY_FILTER (filter);
  GPtrArray *effects = orbat_history_item_get_effects (item);
  gboolean touched = FALSE;

  for (guint i = 0; i < effects->len && !touched; i++)
    touched = concerns (self, effects->pdata[i]);

  return touched && (!self->words[0] || has_every_word (self, orbat_history_item_get_text (item)));
}

static GtkFilterMatch
orbat_history_filter_get_strictness (GtkFilter *filter)
{
  return orbat_history_filter_is_active (ORBAT_HISTORY_FILTER (filter)) ? GTK_FILTER_MATCH_SOME
                                                                        : GTK_FILTER_MATCH_ALL;
}

static void
orbat_history_filter_finalize (GObject *object)
{
  g_strfreev (ORBAT_HISTORY_FILTER (object)->words);

  G_OBJECT_CLASS (orbat_history_filter_parent_class)->finalize (object);
}

static void
orbat_history_filter_class_init (OrbatHistoryFilterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orbat_history_filter_finalize;
  GTK_FILTER_CLASS (klass)->match = orbat_history_filter_match;
  GTK_FILTER_CLASS (klass)->get_strictness = orbat_history_filter_get_strictness;
}

static void
orbat_history_filter_init (OrbatHistoryFilter *self)
{
  self->words = g_new0 (char *, 1);
}

void
orbat_history_filter_set (OrbatHistoryFilter *self, int force, int unit, const char *search)
{
  g_autofree char *folded = g_strstrip (orbat_history_fold (search));
  g_auto (GStrv) words = g_regex_split_simple ("\\s+", folded, 0, 0);

  if (force == self->force && unit == self->unit &&
      g_strv_equal ((const char *const *) words, (const char *const *) self->words))
    return;

  self->force = force;
  self->unit = unit;
  g_strfreev (self->words);
  self->words = g_steal_pointer (&words);
  gtk_filter_changed (GTK_FILTER (self), GTK_FILTER_CHANGE_DIFFERENT);
}

int
orbat_history_filter_get_force (OrbatHistoryFilter *self)
{
  return self->force;
}

gboolean
orbat_history_filter_is_active (OrbatHistoryFilter *self)
{
  return self->force || self->unit || self->words[0];
}

gboolean
orbat_history_filter_picks (OrbatHistoryFilter *self, const OrbatEffect *effect)
{
  g_autofree char *text = NULL;

  if (!concerns (self, effect))
    return FALSE;
  if (!self->words[0])
    return TRUE;

  text = orbat_history_fold_effect (effect);
  return has_every_word (self, text);
}
