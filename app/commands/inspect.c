/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The command that says what Orbat reads in another tool's file: inspect. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/base/error.h"
#include "core/import/content.h"
#include "core/import/list-import.h"
#include "core/import/roster/match.h"
#include "core/import/roster/words-roster.h"
#include "core/words/words.h"

static gboolean json;
static char *sheet;

static void
print_warnings (GPtrArray *warnings)
{
  if (warnings->len > 0)
    g_print ("\n%s\n", _ ("Warnings:"));
  for (guint i = 0; i < warnings->len; i++)
    g_print ("  %s\n", (char *) warnings->pdata[i]);
}

static void
add_encoding_warning (GPtrArray *warnings)
{
  if (orbat_command_encoding.assumed)
    g_ptr_array_insert (warnings, 0, orbat_command_take_encoding_warning ());
}

static void
fill_match (JsonObject *object, const OrbatRosterUnit *unit, const OrbatCandidate *match)
{
  const OrbatRank *rank = match->entry->ranks->pdata[match->rank];
  int price = orbat_roster_unit_get_list_price (unit);

  json_object_set_string_member (object, "type", match->entry->type);
  if (*rank->name != '\0')
    json_object_set_string_member (object, "rank", rank->name);
  json_object_set_boolean_member (object, "doubtful", orbat_roster_unit_is_doubtful (unit));
  json_object_set_int_member (object, "list_price", price != ORBAT_NO_PRICE ? price : unit->points);
}

static void
fill_unit (JsonObject *object, const OrbatRosterUnit *unit)
{
  const OrbatCandidate *match = orbat_roster_unit_get_match (unit);
  g_autoptr (OrbatProfile) profile = orbat_roster_unit_make_profile (unit);
  JsonArray *inferred;

  json_object_set_string_member (object, "name", unit->name);
  if (*unit->force != '\0')
    json_object_set_string_member (object, "force", unit->force);
  json_object_set_string_member (object, "kind", orbat_kind_to_id (unit->kind));
  json_object_set_string_member (object, "quality", orbat_quality_to_id (unit->quality));
  json_object_set_int_member (object, "men", unit->men);
  json_object_set_int_member (object, "vacancies", unit->vacancies);
  json_object_set_int_member (object, "cost", unit->points);
  json_object_set_int_member (object, "xp", unit->xp);
  orbat_json_set_texts (object, "skills", unit->skills);
  orbat_json_set_texts (object, "equipment", unit->equipment);

  inferred = orbat_json_ensure_array (object, "inferred");
  if (unit->guessed & ORBAT_GUESSED_KIND)
    json_array_add_string_element (inferred, "kind");
  if (unit->guessed & ORBAT_GUESSED_QUALITY)
    json_array_add_string_element (inferred, "quality");
  if (unit->guessed & ORBAT_GUESSED_MEN)
    json_array_add_string_element (inferred, "men");
  if (unit->guessed & ORBAT_GUESSED_POINTS)
    json_array_add_string_element (inferred, "cost");
  if (unit->line > 0)
    json_object_set_int_member (object, "line", unit->line);
  json_object_set_object_member (object, "profile", orbat_profile_to_json (profile));
  if (match != NULL) {
    JsonObject *matched = orbat_json_ensure_object (object, "match");

    fill_match (matched, unit, match);
    json_object_set_object_member (matched, "profile", orbat_profile_to_json (match->entry));
  }
}

static const struct {
  const char *id;
  const char *name;
} roles[] = {
  [ORBAT_LINE_UNIT] = { "unit", NC_ ("line of a list", "unit") },
  [ORBAT_LINE_PART] = { "part", NC_ ("line of a list", "part") },
  [ORBAT_LINE_HEADING] = { "heading", NC_ ("line of a list", "heading") },
  [ORBAT_LINE_TOTAL] = { "total", NC_ ("line of a list", "total") },
  [ORBAT_LINE_LEFT_OUT] = { "left-out", NC_ ("line of a list", "left out") },
};

static void
add_lines (JsonObject *object, GArray *lines)
{
  orbat_json_ensure_array (object, "lines");
  for (guint i = 0; i < lines->len; i++) {
    const OrbatRosterLine *line = &g_array_index (lines, OrbatRosterLine, i);
    JsonObject *item;
    JsonArray *units;

    if (line->role == ORBAT_LINE_BLANK)
      continue;
    item = orbat_json_append_object (object, "lines");
    json_object_set_int_member (item, "line", i + 1);
    json_object_set_string_member (item, "text", line->text);
    json_object_set_string_member (item, "role", roles[line->role].id);
    units = orbat_json_ensure_array (item, "units");
    for (guint j = 0; j < line->n_units; j++)
      json_array_add_int_element (units, line->first_unit + j);
  }
}

static void
print_lines (GArray *lines)
{
  if (lines->len > 0)
    g_print ("\n%s\n", _ ("Lines:"));
  for (guint i = 0; i < lines->len; i++) {
    const OrbatRosterLine *line = &g_array_index (lines, OrbatRosterLine, i);
    g_autofree char *text = orbat_text_tidy (line->text, ORBAT_MAX_NAME, "…");
    const char *role;

    if (line->role == ORBAT_LINE_BLANK)
      continue;
    role = g_dpgettext2 (GETTEXT_PACKAGE, "line of a list", roles[line->role].name);
    g_print ("%6u  %s%*s  %s\n", i + 1, role, MAX (0, 8 - (int) g_utf8_strlen (role, -1)), "",
             text);
  }
}

static JsonObject *
roster_to_json (const OrbatRoster *roster)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "format", roster->format);
  json_object_set_string_member (object, "name", roster->name);
  json_object_set_string_member (object, "game", roster->game);
  json_object_set_string_member (object, "nation", roster->nation);
  json_object_set_int_member (object, "total", orbat_roster_get_total (roster));
  if (roster->stated_total != ORBAT_NO_PRICE)
    json_object_set_int_member (object, "stated_total", roster->stated_total);
  else
    json_object_set_null_member (object, "stated_total");

  orbat_json_ensure_array (object, "units");
  for (guint i = 0; i < roster->units->len; i++)
    fill_unit (orbat_json_append_object (object, "units"), roster->units->pdata[i]);
  add_lines (object, roster->lines);
  orbat_json_set_texts (object, "warnings", roster->warnings);
  return object;
}

static void
print_roster (const OrbatRoster *roster)
{
  g_autofree char *total = orbat_roster_describe_total (roster);
  const char *force = "";
  gboolean guessed = FALSE;

  g_print ("%s%s%s\n\n", _ (roster->format), *roster->name != '\0' ? ": " : "", roster->name);
  for (guint i = 0; i < roster->units->len; i++) {
    const OrbatRosterUnit *unit = roster->units->pdata[i];
    g_autofree char *facts = orbat_roster_unit_describe (unit);
    g_autofree char *match = orbat_roster_unit_describe_match (unit);

    if (!g_str_equal (force, unit->force))
      g_print ("%s\n", unit->force);
    force = unit->force;
    guessed |= unit->guessed != 0;
    g_print ("%6d  %s\n        %s\n", unit->points, unit->name, facts);
    if (match != NULL)
      g_print ("        %s\n", match);
  }

  g_print ("%s%s\n", roster->units->len > 0 ? "\n" : "", total);
  if (guessed)
    g_print ("%s\n", _ ("A question mark shows what Orbat inferred."));
  print_lines (roster->lines);
  print_warnings (roster->warnings);
}

static gboolean
inspect_roster (GBytes *bytes, GError **error)
{
  g_autoptr (OrbatRoster) roster =
    orbat_content_read_roster (bytes, &orbat_command_encoding, sheet, error);

  if (roster == NULL)
    return FALSE;

  add_encoding_warning (roster->warnings);
  if (json)
    orbat_console_take_json (roster_to_json (roster), TRUE);
  else
    print_roster (roster);
  return TRUE;
}

static void
print_entry (const OrbatProfile *entry)
{
  for (guint i = 0; i < entry->ranks->len; i++) {
    const OrbatRank *rank = entry->ranks->pdata[i];

    for (int quality = 0; quality < ORBAT_N_QUALITIES; quality++) {
      if (rank->price[quality] != ORBAT_NO_PRICE)
        g_print ("%6d", rank->price[quality]);
      else
        g_print ("%6s", "-");
    }
    g_print ("  %s%s%s (%s", orbat_translate (entry->type), *rank->name != '\0' ? ": " : "",
             orbat_translate (rank->name), orbat_kind_get_name (entry->kind));
    if (!orbat_kind_is_vehicle (entry->kind)) {
      g_print (" · ");
      g_print (ngettext ("%d man", "%d men", entry->men), entry->men);
    }
    g_print (")\n");
  }
}

static void
show_list (const OrbatArmyList *list, GPtrArray *warnings)
{
  JsonObject *object;
  JsonArray *entries;

  add_encoding_warning (warnings);
  if (!json) {
    g_print ("%s\n", orbat_translate (list->name));
    g_print (ngettext ("%u entry, with its points as Inexperienced, Regular and Veteran:",
                       "%u entries, with their points as Inexperienced, Regular and Veteran:",
                       list->entries->len),
             list->entries->len);
    g_print ("\n\n");
    for (guint i = 0; i < list->entries->len; i++)
      print_entry (list->entries->pdata[i]);
    print_warnings (warnings);
    return;
  }

  object = json_object_new ();
  json_object_set_string_member (object, "id", list->id);
  json_object_set_string_member (object, "name", list->name);
  json_object_set_string_member (object, "nation", list->nation);
  entries = orbat_json_ensure_array (object, "entries");
  for (guint i = 0; i < list->entries->len; i++)
    json_array_add_object_element (entries, orbat_profile_to_json (list->entries->pdata[i]));
  orbat_json_set_texts (object, "warnings", warnings);
  orbat_console_take_json (object, TRUE);
}

static gboolean
inspect_list (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (OrbatCatalogue) read =
    orbat_list_read (path, bytes, &orbat_command_encoding, NULL, NULL, NULL, error);

  if (read == NULL)
    return FALSE;

  for (guint i = 0; i < read->warnings->len; i++)
    g_ptr_array_add (read->skipped, g_strdup (read->warnings->pdata[i]));
  show_list (read->list, read->skipped);
  return TRUE;
}

static gboolean
inspect (const char *path, GError **error)
{
  OrbatContent content;
  g_autoptr (GBytes) bytes = orbat_content_load (path, &content, error);

  if (bytes == NULL)
    return FALSE;
  if (content == ORBAT_CONTENT_CAMPAIGN)
    return orbat_fail (error, ORBAT_ERROR_INVALID,
                       _ ("This is no roster or army list. For a campaign, use “orbat show”."));
  return content == ORBAT_CONTENT_OTHER ? inspect_roster (bytes, error)
                                        : inspect_list (path, bytes, error);
}

static gboolean
run_inspect (char **operands, GError **error)
{
  if (sheet != NULL && !orbat_command_check_text (sheet, error))
    return FALSE;
  if (inspect (operands[0], error))
    return TRUE;

  orbat_command_warn_of_encoding (operands[0]);
  return orbat_command_blame_file (operands[0], error);
}

static const GOptionEntry options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Give it as JSON") },
  { "sheet", 0, 0, G_OPTION_ARG_FILENAME, &sheet,
    N_ ("Which sheet of an .xlsx or .ods file to read"), N_ ("NAME") },
  ORBAT_ENCODING_OPTION,
  { NULL },
};

const OrbatCommand orbat_command_inspect = {
  .name = "inspect",
  /* Translators: translate only the words in capitals. */
  .synopsis = N_ ("LIST-OR-ROSTER [--json] [--sheet NAME]"),
  .summary = N_ ("Say what Orbat reads in a roster, an army list or a catalogue"),
  .details =
    N_ ("Reads a player’s roster, an Orbat army list, or a BattleScribe catalogue with its\n"
        "game system beside it. The format is told by content. It needs no campaign."),
  .min_operands = 1,
  .max_operands = 1,
  .options = options,
  .run = run_inspect,
};
