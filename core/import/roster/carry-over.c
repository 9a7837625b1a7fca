/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/import/roster/carry-over.h"

/* For each unit, the text of its lines and how many units before it have the same. */
static GPtrArray *
list_keys (const OrbatRoster *roster)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *keys = g_ptr_array_new_with_free_func (g_free);
  GString **texts = g_new (GString *, roster->units->len + 1);

  for (guint i = 0; i < roster->units->len; i++)
    texts[i] = g_string_new (NULL);

  for (guint i = 0; i < roster->lines->len; i++) {
    const OrbatRosterLine *line = &g_array_index (roster->lines, OrbatRosterLine, i);
    guint end = MIN (line->first_unit + line->n_units, roster->units->len);

    for (guint unit = line->first_unit; unit < end; unit++)
      g_string_append_printf (texts[unit], "%s\n", line->text);
  }

  for (guint i = 0; i < roster->units->len; i++) {
    gboolean placed = texts[i]->len > 0;
    char *text = g_string_free (texts[i], FALSE);
    guint before = GPOINTER_TO_UINT (g_hash_table_lookup (seen, text));

    g_ptr_array_add (keys, placed ? g_strdup_printf ("%s%u", text, before) : g_strdup (""));
    g_hash_table_insert (seen, text, GUINT_TO_POINTER (before + 1));
  }
  g_free (texts);
  return keys;
}

/* An edited unit is known by its place among the units and its type. */
static OrbatRosterUnit *
find_edited (const OrbatRoster *self, const OrbatRoster *old, guint index)
{
  const OrbatRosterUnit *was = old->units->pdata[index];
  OrbatRosterUnit *unit = self->units->len == old->units->len ? self->units->pdata[index] : NULL;

  return unit != NULL && orbat_same_name (unit->type, was->type) ? unit : NULL;
}

void
orbat_roster_carry_over (OrbatRoster *self, OrbatRoster *old, GHashTable *corrected)
{
  g_autoptr (GPtrArray) old_keys = list_keys (old);
  g_autoptr (GPtrArray) keys = list_keys (self);
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();

  for (guint i = 0; i < old->units->len; i++) {
    OrbatRosterUnit *was = old->units->pdata[i];
    const char *key = old_keys->pdata[i];
    OrbatRosterUnit *unit;
    guint index;

    if (!g_hash_table_contains (corrected, was))
      continue;

    if (*key != '\0' && g_ptr_array_find_with_equal_func (keys, key, g_str_equal, &index)) {
      unit = self->units->pdata[index];
      was->line = unit->line;
      self->units->pdata[index] = was;
      old->units->pdata[i] = unit;
      g_ptr_array_add (kept, was);
    } else if (was->left_out && (unit = find_edited (self, old, i)) != NULL) {
      unit->left_out = TRUE;
      g_ptr_array_add (kept, unit);
    }
  }

  g_hash_table_remove_all (corrected);
  for (guint i = 0; i < kept->len; i++)
    g_hash_table_add (corrected, kept->pdata[i]);
}
