/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/history/checkpoints.h"

#define CLOSEST_SPACING 8
#define MAX_KEPT 64
#define MAX_TENTATIVE 256

typedef struct {
  guint length;
  guint64 lineage;
  OrbatCampaign *campaign;
  gboolean tentative;
} Checkpoint;

struct OrbatCheckpoints {
  GArray *items; /* The oldest first. */
};

static void
clear_checkpoint (gpointer checkpoint)
{
  orbat_campaign_unref (((Checkpoint *) checkpoint)->campaign);
}

OrbatCheckpoints *
orbat_checkpoints_new (void)
{
  OrbatCheckpoints *self = g_new (OrbatCheckpoints, 1);

  self->items = g_array_new (FALSE, FALSE, sizeof (Checkpoint));
  g_array_set_clear_func (self->items, clear_checkpoint);
  return self;
}

void
orbat_checkpoints_free (OrbatCheckpoints *self)
{
  g_array_unref (self->items);
  g_free (self);
}

guint64
orbat_lineage_extend (guint64 lineage, const OrbatEntry *entry)
{
  lineage ^= (guint64) entry->number << 32 | (guint32) entry->amended_by;
  lineage *= G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return lineage ^ lineage >> 29;
}

GArray *
orbat_lineages_list (GPtrArray *entries)
{
  GArray *lineages = g_array_sized_new (FALSE, TRUE, sizeof (guint64), entries->len + 1);

  g_array_set_size (lineages, entries->len + 1);
  for (guint i = 0; i < entries->len; i++)
    g_array_index (lineages, guint64, i + 1) =
      orbat_lineage_extend (g_array_index (lineages, guint64, i), entries->pdata[i]);
  return lineages;
}

static void
trim (OrbatCheckpoints *self)
{
  if (self->items->len > MAX_KEPT)
    g_array_remove_range (self->items, 0, self->items->len - MAX_KEPT);
}

void
orbat_checkpoints_offer (OrbatCheckpoints *self, guint length, guint total, guint64 lineage,
                         const OrbatCampaign *campaign, gboolean tentative)
{
  guint spacing = MAX (CLOSEST_SPACING, 1U << g_bit_storage ((total - length) / 4));
  Checkpoint checkpoint = { length, lineage, .tentative = tentative };

  if (length % spacing != 0 || self->items->len >= MAX_TENTATIVE)
    return;
  for (guint i = 0; i < self->items->len; i++)
    if (g_array_index (self->items, Checkpoint, i).lineage == lineage)
      return;

  checkpoint.campaign = orbat_campaign_ref (campaign);
  g_array_append_val (self->items, checkpoint);
  if (!tentative)
    trim (self);
}

const OrbatCampaign *
orbat_checkpoints_find (OrbatCheckpoints *self, GArray *lineages, guint *length)
{
  const Checkpoint *best = NULL;

  for (guint i = 0; i < self->items->len; i++) {
    const Checkpoint *item = &g_array_index (self->items, Checkpoint, i);

    if (item->length <= *length && (!best || item->length > best->length) &&
        item->lineage == g_array_index (lineages, guint64, item->length))
      best = item;
  }
  *length = best ? best->length : 0;
  return best ? best->campaign : NULL;
}

void
orbat_checkpoints_settle (OrbatCheckpoints *self, gboolean saved)
{
  for (guint i = self->items->len; i-- > 0;) {
    Checkpoint *item = &g_array_index (self->items, Checkpoint, i);

    if (item->tentative && !saved)
      g_array_remove_index (self->items, i);
    else
      item->tentative = FALSE;
  }
  trim (self);
}
