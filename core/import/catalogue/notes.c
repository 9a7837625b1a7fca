/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "core/import/catalogue/notes.h"

#include <glib/gi18n-lib.h>

#include "core/import/catalogue/words.h"

static void
unit_free (gpointer data)
{
  OrbatCatalogueUnit *self = data;

  g_free (self->id);
  g_free (self->name);
  g_ptr_array_unref (self->types);
  g_ptr_array_unref (self->notes);
  g_free (self);
}

OrbatCatalogue *
orbat_catalogue_new (OrbatArmyList *list, const char *system)
{
  OrbatCatalogue *self = g_new0 (OrbatCatalogue, 1);

  self->list = list;
  self->system = cat_tidy (system);
  self->skipped = g_ptr_array_new_with_free_func (g_free);
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  self->units = g_ptr_array_new_with_free_func (unit_free);
  self->parts =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_strfreev);
  return self;
}

void
orbat_catalogue_free (OrbatCatalogue *self)
{
  g_clear_pointer (&self->list, orbat_army_list_unref);
  g_free (self->system);
  g_ptr_array_unref (self->skipped);
  g_ptr_array_unref (self->warnings);
  g_ptr_array_unref (self->units);
  g_hash_table_unref (self->parts);
  g_free (self);
}

CatAccount
cat_account_open (OrbatCatalogue *result, const char *id, const char *name)
{
  OrbatCatalogueUnit *unit = g_new (OrbatCatalogueUnit, 1);

  *unit =
    (OrbatCatalogueUnit){ g_strdup (id), g_strdup (name), g_ptr_array_new_with_free_func (g_free),
                          g_ptr_array_new_with_free_func (g_free) };
  g_ptr_array_add (result->units, unit);
  return (CatAccount){ result, unit };
}

/* Takes @reason. */
static void
add_note (const CatAccount *self, GPtrArray *sentences, const char *name, char *reason)
{
  /* Translators: the name of a unit, then a sentence about it. */
  char *sentence = g_strdup_printf (_ ("%s: %s"), name, reason);
  GStrv parts = g_new0 (char *, 3);

  parts[0] = g_strdup (name);
  parts[1] = reason;
  if (self->unit != NULL)
    g_ptr_array_add (self->unit->notes, g_strdup (sentence));
  if (!g_hash_table_contains (self->result->parts, sentence))
    g_ptr_array_add (sentences, g_strdup (sentence));
  g_hash_table_insert (self->result->parts, sentence, parts);
}

void
cat_skip (const CatAccount *self, const char *name, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  add_note (self, self->result->skipped, name, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
cat_warn (const CatAccount *self, const char *name, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  add_note (self, self->result->warnings, name, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

static void
note_free (gpointer data)
{
  OrbatCatalogueNote *self = data;

  g_free (self->reason);
  g_ptr_array_unref (self->names);
  g_free (self);
}

GPtrArray *
orbat_catalogue_group_notes (const OrbatCatalogue *self, GPtrArray *sentences)
{
  g_autoptr (GHashTable) by_reason = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *notes = g_ptr_array_new_with_free_func (note_free);

  for (guint i = 0; i < sentences->len; i++) {
    GStrv parts = g_hash_table_lookup (self->parts, sentences->pdata[i]);
    const char *reason = parts != NULL ? parts[1] : sentences->pdata[i];
    OrbatCatalogueNote *note = g_hash_table_lookup (by_reason, reason);

    if (note == NULL) {
      note = g_new (OrbatCatalogueNote, 1);
      *note = (OrbatCatalogueNote){ g_strdup (reason), g_ptr_array_new_with_free_func (g_free) };
      g_ptr_array_add (notes, note);
      g_hash_table_insert (by_reason, note->reason, note);
    }
    if (parts != NULL)
      g_ptr_array_add (note->names, g_strdup (parts[0]));
  }
  return notes;
}
