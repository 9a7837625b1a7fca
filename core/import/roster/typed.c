/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A list as a player types it, in a chat, a forum or a letter. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/base/chat-start.h"
#include "core/import/roster/typed.h"

#define FEWEST_NUMBERED 4
#define MOST_TERMS 20000 /* Words and marks in a whole list: enough for some 2,000 lines. */

/* The length of a bare number that starts @line, or 0. */
static gsize
measure_number (const char *line)
{
  gsize digits = strspn (line, "0123456789");

  return digits < 3 && (line[digits] == ' ' || line[digits] == '\t') && line[digits + 1] != 'x'
           ? digits
           : 0;
}

/* Lines that start with 1, 2, 3, 4 and so on are numbered, and those numbers count nothing. */
static void
drop_numbering (GPtrArray *lines)
{
  int last = 0;

  for (guint i = 0; i < lines->len; i++)
    if (measure_number (lines->pdata[i]) > 0 &&
        g_ascii_strtoll (lines->pdata[i], NULL, 10) != ++last)
      return;

  for (guint i = 0; i < lines->len && last >= FEWEST_NUMBERED; i++) {
    char *line = lines->pdata[i];
    gsize digits = measure_number (line);

    if (digits > 0)
      memmove (line, line + digits + 1, strlen (line + digits));
  }
}

static gboolean
read_entries (GArray *entries, GPtrArray *lines, GError **error)
{
  guint n_terms = 0;

  for (guint i = 0; i < lines->len; i++) {
    int depth = 0;
    g_autoptr (GArray) terms = orbat_terms_split (lines->pdata[i], &depth, &n_terms);

    if (n_terms > MOST_TERMS)
      return orbat_fail (error, ORBAT_ERROR_INVALID,
                         _ ("A typed list can have at most %d words and marks."), MOST_TERMS);
    orbat_entries_add_line (entries, terms, (int) i + 1, depth);
  }
  return TRUE;
}

/* Prose is no list, though it may mention a tank or a number. */
static gboolean
holds_units (GArray *entries)
{
  for (guint i = 0; i < entries->len; i++) {
    const OrbatEntry *entry = ORBAT_ENTRY (entries, i);

    if (entry->role == ORBAT_LINE_UNIT &&
        ((entry->sense & ORBAT_SENSE_UNIT) || entry->price != ORBAT_NO_PRICE))
      return TRUE;
  }
  return FALSE;
}

/* A line of several entries is a unit's if any of them is, and is left out only if all are. */
static void
account_for (OrbatRoster *roster, const OrbatEntry *entry, guint first_unit, guint n_units)
{
  OrbatRosterLine *line = &g_array_index (roster->lines, OrbatRosterLine, entry->line - 1);

  line->role = MIN (line->role, entry->role);
  if (n_units > 0 && line->n_units == 0)
    line->first_unit = first_unit;
  if (n_units > 0)
    line->n_units = first_unit + n_units - line->first_unit;
}

/* Whatever has a number, or is not plainly talk, may have been meant as a unit. */
static gboolean
may_be_missed (const OrbatRoster *roster, const OrbatEntry *entry)
{
  const char *text = g_array_index (roster->lines, OrbatRosterLine, entry->line - 1).text;
  int start = orbat_chat_measure_start (text, NULL);

  return strpbrk (text + MAX (0, start), "0123456789") != NULL ||
         !(entry->sense & ORBAT_SENSE_TALK);
}

static gboolean
add_units (OrbatRoster *roster, GArray *entries, GError **error)
{
  gboolean priced = FALSE;
  guint first = 0;

  for (guint i = 0; i < entries->len; i++)
    priced |= orbat_entry_get_points (ORBAT_ENTRY (entries, i)) > 0;

  for (guint i = 0; i < entries->len; i++) {
    const OrbatEntry *entry = ORBAT_ENTRY (entries, i);
    gboolean owned = entry->role == ORBAT_LINE_UNIT || entry->role == ORBAT_LINE_PART;

    if (entry->role == ORBAT_LINE_UNIT) {
      first = roster->units->len;
      if (!orbat_entry_add_units (entry, roster, error)) {
        orbat_prefix_line (error, entry->line);
        return FALSE;
      }
      if (priced && entry->price == ORBAT_NO_PRICE)
        orbat_roster_warn (roster, _ ("Line %d gives no points for “%s”."), entry->line,
                           entry->name);
    } else if (entry->role == ORBAT_LINE_HEADING && roster->units->len == 0 &&
               *roster->name == '\0' &&
               !(entry->sense & (ORBAT_SENSE_GROUP | ORBAT_SENSE_SLOT | ORBAT_SENSE_TALK))) {
      orbat_roster_set_name (&roster->name, entry->name);
    }
    account_for (roster, entry, first, owned ? roster->units->len - first : 0);

    if (entry->role == ORBAT_LINE_LEFT_OUT && may_be_missed (roster, entry))
      orbat_roster_warn_of_line (roster, entry->line);
  }
  return TRUE;
}

gboolean
orbat_typed_read (OrbatRoster *roster, GPtrArray *lines, GError **error)
{
  g_autoptr (GArray) entries = orbat_entries_new ();

  drop_numbering (lines);
  if (!read_entries (entries, lines, error))
    return FALSE;

  orbat_entries_find_roles (entries);
  if (!holds_units (entries))
    return orbat_fail (error, ORBAT_ERROR_NOT_FOUND,
                       _ ("A typed list needs a unit to a line, as in “Rifle squad 70 pts”."));

  roster->format = N_ ("Typed list");
  orbat_entries_settle (entries, roster);
  return add_units (roster, entries, error);
}
