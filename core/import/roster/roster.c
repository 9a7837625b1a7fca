/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The roster itself, and telling its formats apart. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "core/import/roster/outfit.h"
#include "core/import/roster/private.h"

#include "core/base/file-read.h"
#include "core/import/roster/unreadable.h"
#include "core/import/roster/workbook.h"

static void
free_unit (gpointer data)
{
  OrbatRosterUnit *unit = data;

  g_free (unit->name);
  g_free (unit->type);
  g_free (unit->rank);
  g_free (unit->force);
  g_free (unit->notes);
  g_ptr_array_unref (unit->skills);
  g_ptr_array_unref (unit->scars);
  g_ptr_array_unref (unit->equipment);
  g_ptr_array_unref (unit->rules);
  json_array_unref (unit->weapons);
  g_clear_pointer (&unit->match, orbat_match_free);
  g_free (unit);
}

OrbatRosterUnit *
orbat_roster_add_unit (OrbatRoster *self, GError **error)
{
  OrbatRosterUnit *unit;

  if (self->units->len >= ORBAT_MAX_ROSTER_UNITS) {
    orbat_fail (error, ORBAT_ERROR_INVALID, _ ("A roster can hold at most %d units."),
                ORBAT_MAX_ROSTER_UNITS);
    return NULL;
  }

  unit = g_new0 (OrbatRosterUnit, 1);
  unit->name = g_strdup ("");
  unit->type = g_strdup ("");
  unit->rank = g_strdup ("");
  unit->force = g_strdup ("");
  unit->notes = g_strdup ("");
  unit->skills = g_ptr_array_new_with_free_func (g_free);
  unit->scars = g_ptr_array_new_with_free_func (g_free);
  unit->equipment = g_ptr_array_new_with_free_func (g_free);
  unit->rules = g_ptr_array_new_with_free_func (g_free);
  unit->weapons = json_array_new ();
  g_ptr_array_add (self->units, unit);
  return unit;
}

static void
clear_line (gpointer line)
{
  g_free (((OrbatRosterLine *) line)->text);
}

OrbatRosterLine *
orbat_roster_add_line (OrbatRoster *self, const char *text)
{
  OrbatRosterLine line = { .text = g_strstrip (g_strdup (text)) };

  line.role = *line.text == '\0' ? ORBAT_LINE_BLANK : ORBAT_LINE_LEFT_OUT;
  g_array_append_val (self->lines, line);
  return &g_array_index (self->lines, OrbatRosterLine, self->lines->len - 1);
}

void
orbat_roster_free (OrbatRoster *self)
{
  g_free (self->name);
  g_free (self->game);
  g_free (self->nation);
  g_ptr_array_unref (self->units);
  g_array_unref (self->lines);
  g_ptr_array_unref (self->warnings);
  g_clear_pointer (&self->dropped, g_array_unref);
  g_free (self);
}

void
orbat_roster_warn (OrbatRoster *self, const char *format, ...)
{
  va_list values;

  va_start (values, format);
  g_ptr_array_add (self->warnings, g_strdup_vprintf (format, values));
  va_end (values);
}

void
orbat_roster_state_total (OrbatRoster *self, double total)
{
  if (total >= 0 && total <= ORBAT_MAX_COST)
    self->stated_total = (int) round (total);
}

void
orbat_roster_state_catalogue (OrbatRoster *self, const char *name)
{
  g_autoptr (GRegex) title = g_regex_new ("armies of (?:the +)?([^(]+)", G_REGEX_CASELESS, 0, NULL);
  g_autofree char *tidy = orbat_roster_tidy (name);
  g_autoptr (GMatchInfo) match = NULL;

  if (g_regex_match (title, tidy, 0, &match)) {
    g_autofree char *nation = g_match_info_fetch (match, 1);

    orbat_roster_set_name (&self->nation, nation);
  }
}

int
orbat_roster_get_total (const OrbatRoster *self)
{
  int total = 0;

  for (guint i = 0; i < self->units->len; i++) {
    const OrbatRosterUnit *unit = self->units->pdata[i];

    total += unit->left_out ? 0 : unit->points;
  }
  return total;
}

GPtrArray *
orbat_roster_list_forces (const OrbatRoster *self)
{
  GPtrArray *names = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->units->len; i++) {
    const OrbatRosterUnit *unit = self->units->pdata[i];

    if (g_hash_table_add (seen, orbat_fold_name (unit->force)))
      g_ptr_array_add (names, g_strdup (unit->force));
  }
  if (names->len == 1)
    g_ptr_array_set_size (names, 0);
  return names;
}

gboolean
orbat_roster_choose_force (OrbatRoster *self, const char *force, GError **error)
{
  g_autoptr (GPtrArray) names = orbat_roster_list_forces (self);
  g_autofree char *wanted = orbat_roster_tidy (force);

  if (names->len == 0)
    return TRUE;

  if (!g_ptr_array_find_with_equal_func (names, wanted, (GEqualFunc) orbat_same_name, NULL)) {
    g_autofree char *list = g_strjoinv (", ", (char **) names->pdata);

    return orbat_fail (error, ORBAT_ERROR_NOT_FOUND,
                       _ ("The spreadsheet has no rows for “%s”. It has rows for: %s."), wanted,
                       list);
  }

  for (guint i = 0; i < self->units->len; i++) {
    OrbatRosterUnit *unit = self->units->pdata[i];

    unit->left_out = !orbat_same_name (unit->force, wanted);
  }
  return TRUE;
}

void
orbat_roster_unit_correct (OrbatRosterUnit *self, OrbatKind kind, OrbatQuality quality, int men,
                           int points)
{
  int places = orbat_kind_is_vehicle (kind) ? 1 : ORBAT_MAX_MEN;

  if (kind != self->kind)
    self->guessed &= ~ORBAT_GUESSED_KIND;
  if (quality != self->quality)
    self->guessed &= ~ORBAT_GUESSED_QUALITY;
  if (men != self->men || places == 1)
    self->guessed &= ~ORBAT_GUESSED_MEN;
  if (points != self->points)
    self->guessed &= ~ORBAT_GUESSED_POINTS;

  self->kind = kind;
  self->quality = quality;
  self->men = CLAMP (men, 1, places);
  self->vacancies = MIN (self->vacancies, places - self->men);
  self->points = CLAMP (points, 0, ORBAT_MAX_POINTS);
  orbat_roster_unit_follow_match (self);
}

static void
blank (char *start, const char *end)
{
  for (; start < end; start++)
    *start = *start == '\n' ? '\n' : ' ';
}

/* libxml2 refuses a declaration after blank lines, which pasted text often has. The text is already
 * UTF-8, so the declaration is overwritten with spaces, and every line keeps its number. */
static void
blank_declaration (char *start)
{
  const char *end = g_str_has_prefix (start, "<?xml ") ? strstr (start, "?>") : NULL;

  if (end != NULL)
    blank (start, end + 2);
}

/* Chat programs keep a list's layout between lines of three backticks. */
static void
blank_fence (char *text)
{
  char *start = text + strspn (text, " \t\n");
  char *end;

  if (!g_str_has_prefix (start, "```"))
    return;

  blank (start, start + 3 + strspn (start + 3, "abcdefghijklmnopqrstuvwxyz"));
  end = g_strrstr (start, "```");
  if (end != NULL)
    blank (end, end + 3);
}

static gboolean
read_xml (OrbatRoster *self, OrbatPick *root, const char *text, GError **error)
{
  g_autoptr (xmlDoc) document = orbat_xml_parse (text, error);
  const xmlNode *node;

  if (document == NULL)
    return FALSE;

  node = xmlDocGetRootElement (document);
  if (!orbat_xml_is (node, "roster"))
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("This is not a roster: its XML begins with <%s>, not <roster>."),
                       (const char *) node->name);
  return orbat_battlescribe_read (self, root, node, error);
}

static gboolean
read_json (OrbatRoster *self, OrbatPick *root, const char *text, GError **error)
{
  g_autoptr (JsonObject) object = orbat_json_parse (text, -1, error);

  if (object == NULL)
    return FALSE;
  if (orbat_json_get_object (object, "roster") != NULL)
    return orbat_new_recruit_read (self, root, orbat_json_get_object (object, "roster"), error);
  if (orbat_json_has (object, "Platoons"))
    return orbat_easy_army_read (self, root, object, error);
  return orbat_fail (error, ORBAT_ERROR_INVALID,
                     _ ("This JSON is not a roster from Easy Army or New Recruit."));
}

static gboolean
read_any (OrbatRoster *self, OrbatPick *root, char *text, GError **error)
{
  char *start = text + strspn (text, " \t\n");
  g_autoptr (GError) problem = NULL;
  g_autoptr (GError) untyped = NULL;
  g_autoptr (GPtrArray) lines = NULL;

  if (*start == '\0')
    return orbat_fail (error, ORBAT_ERROR_INVALID, _ ("The roster is empty."));
  if (*start == '<') {
    blank_declaration (start);
    return read_xml (self, root, text, error);
  }
  if (orbat_text_starts_with (start, "http") && strchr (g_strchomp (start), '\n') == NULL)
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("This is a link, and Orbat does not use the network. For Easy Army, open "
                          "it in a browser with “?ps=1” added, and copy all that it shows."));
  if (*start == '{')
    return read_json (self, root, text, error);

  if (!orbat_check_size (strlen (text), ORBAT_MAX_ROSTER_TEXT, error))
    return FALSE;
  if (orbat_spreadsheet_read (self, text, &problem))
    return TRUE;
  if (problem->code != ORBAT_ERROR_NOT_FOUND)
    return orbat_fail (error, ORBAT_ERROR_INVALID, "%s", problem->message);

  lines = orbat_roster_take_lines (self, text, error);
  if (lines == NULL)
    return FALSE;
  if (orbat_pasted_detect (lines))
    return orbat_pasted_read (self, lines, error);
  if (orbat_typed_read (self, lines, &untyped))
    return TRUE;
  if (untyped->code != ORBAT_ERROR_NOT_FOUND)
    return orbat_fail (error, ORBAT_ERROR_INVALID, "%s", untyped->message);
  return orbat_fail (error, ORBAT_ERROR_INVALID, "%s %s", problem->message, untyped->message);
}

static void
warn_of_the_whole (OrbatRoster *self)
{
  int total = orbat_roster_get_total (self);

  if (*self->game != '\0' && !orbat_text_mentions (self->game, "bolt action|boltaction"))
    orbat_roster_warn (
      self,
      _ ("This roster is for another game, %s, so its kinds, qualities and men may be wrong."),
      self->game);
  if (self->stated_total != ORBAT_NO_PRICE && self->stated_total != total)
    orbat_roster_warn (self,
                       _ ("The units’ points add up to %d, but the roster gives its total as %d."),
                       total, self->stated_total);
  if (self->units->len == 0)
    orbat_roster_warn (self, _ ("The roster has no units."));
}

OrbatRoster *
orbat_roster_read (GBytes *bytes, OrbatEncoding *encoding, GError **error)
{
  g_autoptr (OrbatPick) root = orbat_pick_new_root ();
  g_autoptr (GBytes) plain = NULL;
  g_autoptr (OrbatRoster) self = NULL;
  g_autofree char *text = NULL;

  if (orbat_workbook_detect (bytes))
    return orbat_workbook_read (bytes, NULL, error);

  plain = orbat_source_unpack (bytes, error);
  if (plain == NULL || !orbat_check_readable (plain, error) ||
      !orbat_check_size (g_bytes_get_size (plain), ORBAT_MAX_SOURCE_BYTES, error))
    return NULL;

  text = orbat_text_decode (plain, encoding, error);
  if (text == NULL)
    return NULL;

  blank_fence (text);
  self = g_new0 (OrbatRoster, 1);
  self->name = g_strdup ("");
  self->game = g_strdup ("");
  self->nation = g_strdup ("");
  self->stated_total = ORBAT_NO_PRICE;
  self->units = g_ptr_array_new_with_free_func (free_unit);
  self->lines = g_array_new (FALSE, FALSE, sizeof (OrbatRosterLine));
  g_array_set_clear_func (self->lines, clear_line);
  self->warnings = g_ptr_array_new_with_free_func (g_free);
  if (!read_any (self, root, text, error) || !orbat_roster_infer (self, root, error))
    return NULL;

  orbat_roster_match (self, NULL, NULL);
  warn_of_the_whole (self);
  return g_steal_pointer (&self);
}

OrbatRoster *
orbat_roster_read_text (const char *pasted, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (pasted, strlen (pasted));

  return orbat_roster_read (bytes, NULL, error);
}
