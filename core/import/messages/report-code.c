/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/import/messages/report-code.h"

#define NAME_MARKS 0xfffff
#define WORDS_MARKS 0xfffffff
#define SHORT_MARKS 0xfff

guint32
orbat_report_hash (const char *text, gsize length)
{
  guint32 hash = 0x811c9dc5;

  for (gsize i = 0; i < length; i++)
    hash = (hash ^ (guchar) text[i]) * 0x01000193;
  return hash;
}

static int
mark (const char *text, guint32 marks)
{
  return (int) (orbat_report_hash (text, strlen (text)) % marks) + 1;
}

int
orbat_mark_name (const char *name)
{
  return mark (name, NAME_MARKS);
}

int
orbat_mark_words (const char *letters, gsize length)
{
  return (int) (orbat_report_hash (letters, length) % WORDS_MARKS) + 1;
}

int
orbat_mark_deeds (const OrbatRuleSet *rules)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < rules->deeds->len; i++)
    g_string_append_printf (ids, "%s ", ((const OrbatDeed *) rules->deeds->pdata[i])->id);
  return mark (ids->str, NAME_MARKS);
}

/* A new name, note or XP does not change what stood on the table. */
int
orbat_mark_unit (const OrbatUnit *unit)
{
  g_autofree char *equipment = orbat_equipment_list_join (unit->equipment);
  g_autofree char *state =
    g_strdup_printf ("%s %d %d %d %d %u %s", unit->profile->type, unit->quality, unit->rank,
                     unit->men, orbat_unit_get_cost (unit), unit->skills->len, equipment);

  return mark (state, SHORT_MARKS);
}
